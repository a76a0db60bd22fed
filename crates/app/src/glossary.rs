//! Finds the Go terms in a text, so that they can be tapped.

use crate::dialog::{Dialog, DialogInput};
use crate::input::Input;
use crate::term::Term;
use crate::widgets::Button;

/// The text in pieces. Each term's first use is a piece with an input, which explains it.
pub fn pieces(text: &str) -> Vec<Button> {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let plain = |text: &str| Button { label: text.into(), input: None, is_main: false };
    let mut unused: Vec<_> = Term::all().map(|term| (term, term.stem())).collect();
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (at, _) in text.char_indices() {
        let is_word_start = at >= done && !text[..at].ends_with(is_letter);
        let found =
            unused.iter().position(|(_, stem)| is_word_start && text[at..].starts_with(stem));
        let Some((term, stem)) = found.map(|place| unused.remove(place)) else { continue };
        let end = text.len() - text[at + stem.len()..].trim_start_matches(is_letter).len();
        let open = Input::Dialog(DialogInput::Open(Dialog::Term(term)));
        pieces.extend([plain(&text[done..at]), Button::new(text[at..end].into(), open)]);
        done = end;
    }
    pieces.push(plain(&text[done..]));
    pieces
}
