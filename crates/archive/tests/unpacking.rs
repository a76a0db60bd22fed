//! Whole, cut and oversized archives.

use std::io::{Cursor, Write};

use archive::{Fault, Files};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zip(names: &[&str]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(name.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn unpacked(bytes: &[u8]) -> Vec<Result<String, Fault>> {
    Files::of(bytes.to_vec()).map(|file| Ok(String::from_utf8(file.bytes?).unwrap())).collect()
}

#[test]
fn an_archive_gives_its_files_without_the_clutter() {
    let names = ["club/", "club/a.sgf", "__MACOSX/club/._a.sgf", ".DS_Store", "b.gib"];
    assert_eq!(unpacked(&zip(&names)), [Ok("club/a.sgf".into()), Ok("b.gib".into())]);
    assert_eq!(unpacked(&gzip(b"(;)")), [Ok("(;)".into())]);
    assert_eq!(unpacked(b"(;)"), [Ok("(;)".into())]);
}

#[test]
fn a_download_that_was_cut_anywhere_is_called_that() {
    for whole in [zip(&["a.sgf", "b.sgf"]), gzip(b"(;SZ[9];B[aa];W[bb])")] {
        for end in 4..whole.len() {
            assert_eq!(unpacked(&whole[..end]), [Err(Fault::Truncated)], "{end}");
        }
    }
}

#[test]
fn an_archive_past_its_limits_is_refused() {
    assert_eq!(unpacked(&gzip(&[0; 1_000_000]).repeat(101)), [Err(Fault::TooLarge)]);
    let mut lying = zip(&["a.sgf"]);
    let size = lying.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    for stated in [1u32, 1 << 30] {
        lying[size..size + 4].copy_from_slice(&stated.to_le_bytes());
        assert_eq!(unpacked(&lying), [Err(Fault::TooLarge)]);
    }
}
