use std::fs;
use std::path::Path;
use std::process::Output;

use crate::program::{hoshi, text};

fn export(folder: &Path) -> Output {
    hoshi(&["export", folder.to_str().unwrap()])
}

#[test]
fn an_export_replaces_an_earlier_one_and_touches_nothing_else() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("www/go");
    assert!(export(&folder).status.success());
    for path in ["assets/old.js", "CNAME", "../outside", "index.html"] {
        fs::write(folder.join(path), "earlier").unwrap();
    }
    fs::write(folder.join(".hoshi-export"), "assets/old.js\nassets/gone.js\n../outside\n").unwrap();

    assert!(export(&folder).status.success());
    for file in site::FILES {
        assert_eq!(fs::read(folder.join(file.path)).unwrap(), file.plain);
    }
    let exist = ["assets/old.js", "CNAME", "../outside"].map(|path| folder.join(path).exists());
    assert_eq!(exist, [false, true, true]);
}

#[test]
fn a_folder_with_other_files_is_refused_and_so_is_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("index.html");
    fs::write(&own, "mine").unwrap();
    for (target, cause) in [(folder.path(), "not an earlier export"), (&own, "cannot export to")] {
        let output = export(target);
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
}
