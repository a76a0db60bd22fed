//! Names files by their content, compresses them, and lists them for `src/lib.rs` to include.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

pub struct Bundle {
    out: PathBuf,
    /// Each file's plain name, and its name in this build.
    names: Vec<(String, String)>,
    listing: String,
}

impl Bundle {
    pub fn new(out: &Path) -> Self {
        Self { out: out.into(), names: Vec::new(), listing: String::new() }
    }

    /// Replaces each `{{name}}` with that file's name in this build.
    pub fn link(&self, template: &str) -> Result<String> {
        let fill = |text: String, (name, built): &(String, String)| {
            text.replace(&format!("{{{{{name}}}}}"), built)
        };
        let text = self.names.iter().fold(template.to_owned(), fill);
        ensure!(!text.contains("{{"), "a template names a file that is not in the bundle:\n{text}");
        Ok(text)
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').context("a file needs an extension")?;
        let hash: String = Sha256::digest(bytes)[..8].iter().map(|b| format!("{b:02x}")).collect();
        let built = format!("{stem}-{hash}.{extension}");
        let path = if name == "index.html" { name.into() } else { format!("assets/{built}") };
        let media_type = media_type(extension)?;
        self.listing +=
            &format!("File {{ path: {path:?}, media_type: {media_type:?}, hash: {hash:?}, ");
        for (field, bytes) in
            [("plain", bytes), ("gzip", &gzip(bytes)?), ("brotli", &brotli(bytes)?)]
        {
            let file = self.out.join(format!("{name}.{field}"));
            fs::write(&file, bytes)?;
            self.listing += &format!("{field}: include_bytes!({file:?}), ");
        }
        self.listing += "},\n";
        self.names.push((name.into(), built));
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        Ok(fs::write(self.out.join("files.rs"), format!("&[\n{}]", self.listing))?)
    }
}

fn media_type(extension: &str) -> Result<&'static str> {
    Ok(match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "bin" => "application/octet-stream",
        "wasm" => "application/wasm",
        _ => bail!("no media type is known for .{extension}"),
    })
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    // The best quality is slow, so only a release gets it.
    let quality = if std::env::var("PROFILE")? == "release" { 11 } else { 1 };
    let settings = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
    Ok(packed)
}
