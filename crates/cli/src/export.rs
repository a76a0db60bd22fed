//! `hoshi export`: the embedded site as files, for any static host.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};

/// Marks a folder as an export, and lists the files that belong to it.
const LIST: &str = ".hoshi-export";

#[derive(clap::Args)]
pub struct Options {
    /// A new or empty folder, or an earlier export
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Options { folder }: &Options) -> Result<()> {
    export(folder).with_context(|| format!("cannot export to {}", folder.display()))?;
    println!("The site is in {}", folder.display());
    Ok(())
}

/// Each file, after its compressed forms.
fn files() -> impl Iterator<Item = (String, &'static [u8])> {
    site::FILES.iter().flat_map(|file| {
        let forms = file.compressed().map(|form| (form.suffix, form.bytes));
        forms
            .chain([("", file.plain)])
            .map(|(suffix, bytes)| (format!("{}{suffix}", file.path), bytes))
    })
}

/// A host may be serving the folder, so no file names another before that one is there.
fn export(folder: &Path) -> Result<()> {
    let (old, new) = (earlier_files(folder)?, files().map(|(path, _)| path).collect());
    let write_list = |paths: &BTreeSet<String>| {
        let lines: String = paths.iter().map(|path| format!("{path}\n")).collect();
        replace(&folder.join(LIST), lines.as_bytes())
    };
    fs::create_dir_all(folder)?;
    write_list(&(&old | &new))?;
    fs::create_dir_all(folder.join("assets"))?;
    files().try_for_each(|(path, bytes)| replace(&folder.join(path), bytes))?;
    for stale in &old - &new {
        match fs::remove_file(folder.join(&stale)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error).context(stale),
            _ => {}
        }
    }
    write_list(&new)
}

fn earlier_files(folder: &Path) -> Result<BTreeSet<String>> {
    if !folder.try_exists()? || fs::read_dir(folder)?.next().is_none() {
        return Ok(BTreeSet::new());
    }
    let Ok(list) = fs::read_to_string(folder.join(LIST)) else {
        bail!("it holds other files, and is not an earlier export. Choose a new or empty folder");
    };
    // Whatever the list says, nothing is removed but from the two folders that an export has.
    let is_ours = |line: &&str| {
        let parts: Vec<_> = Path::new(line.trim_start_matches("assets/")).components().collect();
        matches!(parts[..], [Component::Normal(_)])
    };
    Ok(list.lines().filter(is_ours).map(String::from).collect())
}

/// In one move, so that no reader sees half a file.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_added_extension("part");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| path.display().to_string())
}
