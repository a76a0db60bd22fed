use crate::program::{hoshi, text};

#[test]
fn the_manual_and_the_completions_know_the_commands_flags() {
    let manual = text(&hoshi(&["manual"]).stdout);
    assert!(manual.contains(".TH hoshi 1") && manual.contains("HOSHI GTP"), "{manual}");
    assert!(manual.contains(r"\-\-visits"), "{manual}");
    for shell in ["bash", "zsh", "fish"] {
        assert!(text(&hoshi(&["completions", shell]).stdout).contains("visits"), "{shell}");
    }
}
