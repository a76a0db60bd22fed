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

    #[test]
    fn the_page_and_the_worker_download_in_under_500_kb() {
        let bytes: usize = FILES.iter().map(|file| file.gzip.len()).sum();
        let brotli: usize = FILES.iter().map(|file| file.brotli.len()).sum();
        println!("the site is {bytes} bytes with gzip, and {brotli} with Brotli");
        assert!(bytes < 500_000, "{bytes} bytes");
    }

    #[test]
    fn only_the_index_keeps_its_name_between_builds() {
        let mutable = FILES.iter().filter(|file| !file.is_immutable());
        assert_eq!(mutable.map(|file| file.path).collect::<Vec<_>>(), ["index.html"]);
    }
}
