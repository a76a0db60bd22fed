//! `loadsgf` and `printsgf`.

use std::path::Path;

use sgf::{ROOT, Tree};

use super::arguments::Arguments;
use super::session::Session;

/// Sets up the position before the numbered move, or the last one, and says whose turn it is. A broken
/// file loads as far as it is readable, and its fault goes to standard error.
pub fn load(session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    if arguments.is_empty() {
        return Err("syntax error: expected a file name".into());
    }
    let name = arguments.joined(usize::from(arguments.ends_with_a_number()));
    let number: usize = if arguments.is_empty() { usize::MAX } else { arguments.integer()? };
    let opened =
        session.reader.read(Path::new(&name)).map_err(|e| format!("cannot load file: {e}"))?;
    if let Some(fault) = &opened.fault {
        eprintln!("hoshi: {name}: {fault}");
    }
    let tree = &opened.games[0];
    session.set_komi(tree.komi().unwrap_or(session.game.komi()));
    session.start(tree.replay(tree.end()).game.rewound(number.saturating_sub(1)));
    session.game.set_rules(tree.rules().unwrap_or(session.rules));
    Ok(session.game.to_move().name().into())
}

/// Writes the game to a file, or with no name or `-`, as the reply.
pub fn print(session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    let mut tree = Tree::of_game(&session.game, &[]);
    tree[ROOT].set("AP", concat!("Hoshi:", env!("CARGO_PKG_VERSION")));
    let text = sgf::write(&[tree]);
    match &arguments.joined(0)[..] {
        "" | "-" => Ok(text.trim_end().into()),
        name => std::fs::write(name, text)
            .map(|()| String::new())
            .map_err(|e| format!("cannot write file: {e}")),
    }
}
