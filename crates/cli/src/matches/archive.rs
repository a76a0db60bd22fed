//! The folder that a match writes its games to.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

pub struct Archive {
    folder: PathBuf,
    next: u32,
}

impl Archive {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Self { folder: folder.into(), next: 1 })
    }

    /// Writes to the next free name, so that an earlier match's games are kept.
    pub fn add(&mut self, sgf: &str) -> anyhow::Result<PathBuf> {
        loop {
            let path = self.folder.join(format!("game-{:04}.sgf", self.next));
            self.next += 1;
            match File::create_new(&path).and_then(|mut file| file.write_all(sgf.as_bytes())) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => {
                    return Err(error).context(format!("cannot write {}", path.display()));
                }
            }
        }
    }
}
