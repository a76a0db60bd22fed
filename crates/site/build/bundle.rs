//! Names files by their content, compresses them, and lists them for `src/lib.rs` to include.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, bail, ensure};
use libdeflater::{CompressionLvl, Compressor};
use sha2::{Digest, Sha256};

/// Browsers look for these under the same name in every build.
const FIXED_NAMES: [&str; 3] = ["manifest.json", "index.html", "service-worker.js"];

pub struct Bundle {
    out: PathBuf,
    /// What each `{{name}}` stands for. For a file, that is its name in this build.
    names: Vec<(String, String)>,
    paths: Vec<String>,
    listing: String,
    /// Files are compressed in the background, while the next ones compile.
    writers: Vec<JoinHandle<Result<()>>>,
}

impl Bundle {
    pub fn new(out: &Path) -> Self {
        Self {
            out: out.into(),
            names: Vec::new(),
            paths: Vec::new(),
            listing: String::new(),
            writers: Vec::new(),
        }
    }

    pub fn define(&mut self, name: &str, text: String) {
        self.names.push((name.into(), text));
    }

    pub fn paths(&self) -> &[String] {
        &self.paths
    }

    /// Of all the files so far, whose names hold their own hashes.
    pub fn hash(&self) -> String {
        hash(self.names.iter().map(|(_, built)| &built[..]).collect::<String>().as_bytes())
    }

    /// Adds a file, with each `{{name}}` filled in.
    pub fn add_linked(&mut self, name: &str, template: &str) -> Result<()> {
        let fill = |text: String, (name, built): &(String, String)| {
            text.replace(&format!("{{{{{name}}}}}"), built)
        };
        let text = self.names.iter().fold(template.to_owned(), fill);
        ensure!(!text.contains("{{"), "{name} names a file that is not in the bundle:\n{text}");
        self.add(name, text.as_bytes())
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').context("a file needs an extension")?;
        let hash = hash(bytes);
        let built = format!("{stem}-{hash}.{extension}");
        let path =
            if FIXED_NAMES.contains(&name) { name.into() } else { format!("assets/{built}") };
        let (media_type, tag) = (media_type(extension)?, format!("W/\"{hash}\""));
        self.listing +=
            &format!("File {{ path: {path:?}, media_type: {media_type:?}, tag: {tag:?}, ");
        let files = ["plain", "gzip", "brotli"].map(|field| {
            let file = self.out.join(format!("{name}.{field}"));
            self.listing += &format!("{field}: include_bytes!({file:?}), ");
            file
        });
        let bytes = bytes.to_vec();
        self.writers.push(thread::spawn(move || write_encodings(files, &bytes)));
        self.listing += "},\n";
        self.define(name, built);
        self.paths.push(path);
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        for writer in self.writers {
            writer.join().expect("compressing does not panic")?;
        }
        Ok(fs::write(self.out.join("files.rs"), format!("&[\n{}]", self.listing))?)
    }
}

fn write_encodings([plain, gzipped, brotlied]: [PathBuf; 3], bytes: &[u8]) -> Result<()> {
    fs::write(plain, bytes)?;
    fs::write(gzipped, gzip(bytes)?)?;
    Ok(fs::write(brotlied, brotli(bytes)?)?)
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn media_type(extension: &str) -> Result<&'static str> {
    Ok(match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/manifest+json",
        "ftl" | "sgf" | "wgsl" => "text/plain; charset=utf-8",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "bin" => "application/octet-stream",
        "wasm" => "application/wasm",
        _ => bail!("no media type is known for .{extension}"),
    })
}

/// libdeflate packs about 4% tighter than zlib.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    // A high quality is slow, so only a release gets it. Quality 11 is slower still, for 3% less.
    let quality = if std::env::var("PROFILE")? == "release" { 10 } else { 1 };
    let settings = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
    Ok(packed)
}
