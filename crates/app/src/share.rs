//! The game on the screen as a file, a link or a picture.

use sgf::Tree;
use text::say;

use crate::board::BoardView;
use crate::context::Context;
use crate::dialog::Dialog;
use crate::effect::Effect;
use crate::input::ShareFormat;
use crate::route::{Route, Start};

pub struct Shareable {
    pub tree: Tree,
    /// A link holds the line through this node, and opens at `start`.
    pub node: sgf::NodeId,
    pub start: Start,
    /// The whole file, of which `tree` may be one game.
    pub sgf: String,
    pub board: BoardView,
}

pub fn share(
    format: ShareFormat,
    Shareable { tree, node, start, sgf, board }: Shareable,
    cx: &mut Context,
) {
    let name = |extension| format!("{}.{extension}", file_stem(&tree));
    let effect = match format {
        ShareFormat::Sgf => {
            Effect::Download { name: name("sgf"), media_type: "application/x-go-sgf", text: sgf }
        }
        ShareFormat::Picture => {
            let board = Box::new(BoardView { coordinates: cx.settings.coordinates, ..board });
            Effect::DownloadPicture { name: name("png"), board }
        }
        ShareFormat::Link => match sgf::link::encode(&tree, node) {
            Some(link) => {
                Effect::CopyLink(cx.device.address.clone() + &Route::Shared(link, start).fragment())
            }
            None => return cx.toast(say!("link-too-long")),
        },
    };
    cx.effects.push(effect);
}

/// A link that could not be copied is shown instead. There is no clipboard without HTTPS.
pub fn link_copied(link: String, is_copied: bool, cx: &mut Context) {
    if is_copied {
        cx.toast(say!("link-copied"));
    } else {
        cx.dialog = Some(Dialog::Link(link));
    }
}

/// A name for a file, with no extension. Whatever a record holds, it is only letters and digits.
fn file_stem(tree: &Tree) -> String {
    let facts: Vec<_> = ["DT", "PB", "PW"].into_iter().filter_map(|name| tree.info(name)).collect();
    let text = facts.join(" ");
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    ["go"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(60).collect()
}
