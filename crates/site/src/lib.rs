//! The built site, as files in memory. `build/` compiles it to WebAssembly and bundles it.

/// One file, as it is and compressed both ways.
pub struct File {
    /// From the site's root, with no leading slash.
    pub path: &'static str,
    pub media_type: &'static str,
    /// Its `ETag`, which is weak because it stands for every encoding.
    pub tag: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

/// A compressed form of a file.
pub struct Encoded {
    /// As `Content-Encoding` has it.
    pub encoding: &'static str,
    /// What a static host expects after the file's name.
    pub suffix: &'static str,
    pub bytes: &'static [u8],
}

impl File {
    /// The forms that are smaller than the file, the best first.
    pub fn compressed(&self) -> impl Iterator<Item = Encoded> {
        let brotli = Encoded { encoding: "br", suffix: ".br", bytes: self.brotli };
        let gzip = Encoded { encoding: "gzip", suffix: ".gz", bytes: self.gzip };
        [brotli, gzip].into_iter().filter(|form| form.bytes.len() < self.plain.len())
    }

    /// Whether its name changes with its content, so that it may be cached for ever.
    pub fn is_immutable(&self) -> bool {
        self.path.starts_with("assets/")
    }
}

/// Each comes after the files that it names.
pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(test)]
mod tests {
    use super::*;

    const ON_DEMAND: [&str; 3] = ["/webgpu-", "/problems-", ".png"];

    /// What one browser downloads, if it takes the largest worker and the largest translation.
    fn download(left_out: &[&str], size: fn(&File) -> usize) -> usize {
        let total = |part: &str| -> usize {
            let is_counted = |file: &&File| !left_out.iter().any(|name| file.path.contains(name));
            FILES.iter().filter(|file| file.path.contains(part)).filter(is_counted).map(size).sum()
        };
        let spared = |choices: [&str; 3]| {
            let sizes = choices.map(total);
            sizes.iter().sum::<usize>() - sizes.iter().max().unwrap()
        };
        total("") - spared(["-relaxed-", "-simd-", "-plain-"]) - spared(["/zh-", "/ja-", "/ko-"])
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "only a release is compressed fully")]
    fn downloads_keep_to_their_budgets() {
        let program = download(
            &["network-", "/webgpu-", "/problems-", "/decoder-", "/unpacker-", ".png"],
            |file| file.brotli.len(),
        );
        let whole = download(&ON_DEMAND, |file| file.brotli.len());
        // `service-worker.js` leaves the unpacker for later where a host has no Brotli.
        let with_gzip =
            download(&[&ON_DEMAND[..], &["/unpacker-"]].concat(), |file| file.gzip.len());
        println!(
            "page and worker: {program} bytes; a first visit: {whole}, or {with_gzip} with gzip"
        );
        assert!(whole.max(with_gzip) <= 1_500_000);
        let bytes = |name| FILES.iter().find(|file| file.path.contains(name)).unwrap().plain.len();
        assert!(bytes("/network-") <= 700_000);
    }

    #[test]
    fn only_what_browsers_look_up_keeps_its_name_between_builds() {
        let fixed: Vec<_> = FILES.iter().filter(|f| !f.is_immutable()).map(|f| f.path).collect();
        assert_eq!(fixed, ["manifest.json", "index.html", "service-worker.js"]);
    }
}
