//! Game records on disk, alone or in an archive.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use archive::Files;
use sgf::encoding::{self, Encoding};
use sgf::{Cause, Fault, Opened};

#[derive(Clone, Copy, clap::Args)]
pub struct Reader {
    /// The encoding of the records, such as gbk, big5, shift_jis or euc-kr [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = Encoding::for_label_no_replacement(label.as_bytes());
    known.ok_or("expected an encoding such as utf-8, gbk, big5, shift_jis, euc-kr or latin1")
}

impl Reader {
    /// An archive is read as one collection. Its files that fail are named on standard error.
    pub fn read(self, path: &Path) -> anyhow::Result<Opened> {
        // A device or a pipe has no length to check first.
        let mut bytes = Vec::new();
        File::open(path)?.take(sgf::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(&bytes)?;
        let (files, mut all) = (Files::of(bytes), None::<Opened>);
        let is_alone = files.len() == 1;
        for file in files {
            match (self.open(file.bytes), &mut all) {
                (opened, _) if is_alone => return opened,
                (Err(error), _) => eprintln!("hoshi: {}: {:?}: {error}", path.display(), file.name),
                (Ok(opened), None) => all = Some(opened),
                (Ok(opened), Some(all)) => {
                    all.games.extend(opened.games);
                    all.fault = all.fault.take().or(opened.fault);
                }
            }
        }
        all.context("the archive holds no game")
    }

    fn open(self, bytes: Result<Vec<u8>, archive::Fault>) -> anyhow::Result<Opened> {
        let bytes = bytes?;
        check_size(&bytes)?;
        let encoding = self.encoding.unwrap_or_else(|| encoding::detect(&bytes));
        Ok(sgf::read(&encoding::decode_as(&bytes, encoding))?)
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Fault> {
    if bytes.len() > sgf::MOST_BYTES { Err(Cause::TooLarge.into()) } else { Ok(()) }
}

/// Prints each file's report. A file that fails is named, and the rest go on.
/// `done` ends the closing error, as in "2 of 5 files could not be read".
pub fn for_each_file(
    files: &[PathBuf],
    done: &str,
    mut report: impl FnMut(&Path) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let mut failures = 0;
    for path in files {
        match report(path) {
            Ok(report) => write!(std::io::stdout(), "{report}")?,
            Err(error) => {
                eprintln!("hoshi: {}: {error:#}", path.display());
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} files could not be {done}", files.len());
    Ok(())
}
