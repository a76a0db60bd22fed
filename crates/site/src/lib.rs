//! The built site, as files in memory. `build/` compiles it to WebAssembly and bundles it.

/// One file, as it is and compressed both ways.
pub struct File {
    /// From the site's root, with no leading slash.
    pub path: &'static str,
    pub media_type: &'static str,
    /// A hash of the content.
    pub hash: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

impl File {
    /// Whether its name changes with its content, so that it may be cached for ever.
    pub fn is_immutable(&self) -> bool {
        self.path.contains(self.hash)
    }
}

pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(test)]
mod tests {
    use super::*;

    /// What one browser downloads, if it takes the largest build of the worker.
    fn download(is_wanted: fn(&str) -> bool) -> usize {
        let with = |build: &str| {
            let files = FILES.iter().filter(|file| is_wanted(file.path));
            let files = files.filter(|f| !f.path.contains("/worker-") || f.path.contains(build));
            files.map(|file| file.brotli.len()).sum()
        };
        ["relaxed", "simd", "plain"].map(with).into_iter().max().unwrap()
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "only a release is compressed fully")]
    fn downloads_keep_to_their_budgets() {
        let program = download(|path| !path.contains("/network-") && !path.contains("/decoder-"));
        let network = download(|path| path.contains("/network-"));
        println!("the page and the worker take {program} bytes, and the network {network}");
        assert!(program < 500_000 && network <= 800_000);
    }

    #[test]
    fn only_the_index_keeps_its_name_between_builds() {
        let mutable = FILES.iter().filter(|file| !file.is_immutable());
        assert_eq!(mutable.map(|file| file.path).collect::<Vec<_>>(), ["index.html"]);
    }
}
