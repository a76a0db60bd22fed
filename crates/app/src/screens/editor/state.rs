//! A position that is being set up. The history entry and the store keep it as a link.

use rules::{Board, Color, Game, PointSet, Rules, Size, Stones};
use sgf::{ROOT, Tree, link};
use text::say;

use super::EditorInput;
use crate::board::BoardView;
use crate::board::aria;
use crate::context::Context;
use crate::history::Position;
use crate::session::{GameSession, Terms};
use crate::storage::Edit;
use crate::storage::database::Key;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setup {
    pub size: Size,
    pub stones: Stones,
    pub to_move: Color,
    pub rules: Rules,
    pub komi: f32,
}

impl Setup {
    pub fn of(game: &Game) -> Self {
        // A position has no handicap and no prisoners, so their points join the komi.
        let (stones, komi) = (*game.board().stones(), GameSession::without_history(game).komi());
        Self { size: game.size(), stones, to_move: game.to_move(), rules: game.rules(), komi }
    }
}

pub struct Editor {
    pub(super) setup: Setup,
    pub(super) color: Option<Color>,
    pub(super) earlier: Vec<Setup>,
    /// Whether the last position that was set up should still come from the store.
    is_restoring: bool,
}

impl Editor {
    pub fn open(link: &str, position: &Position, cx: &mut Context) -> Self {
        let link = if position.line.is_empty() { link } else { &position.line };
        let game =
            link::decode(link).map(|tree| tree.replay(tree.end()).game).unwrap_or_else(|_| {
                if !link.is_empty() {
                    cx.toast(say!("study-bad-link"));
                }
                Game::new(cx.session().game().size())
            });
        Self {
            setup: Setup::of(&game),
            color: Some(Color::Black),
            earlier: Vec::new(),
            is_restoring: link.is_empty(),
        }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        if self.is_restoring && cx.store.load(&Key::editor()) {
            let link = cx.store.get_text(&Key::editor()).unwrap_or_default();
            *self = Self {
                color: self.color,
                is_restoring: false,
                ..Self::open(&link, &Position::default(), cx)
            };
        }
    }

    /// The link that opens the editor on a game's position.
    pub fn link_to(game: &Game) -> String {
        Self { setup: Setup::of(game), color: None, earlier: Vec::new(), is_restoring: false }
            .link()
    }

    pub fn position(&self) -> Option<Position> {
        (!self.is_restoring).then(|| Position { line: self.link(), ..Position::default() })
    }

    pub fn game(&self) -> Game {
        let Setup { size, stones, to_move, rules, komi } = self.setup;
        let mut game = Game::from_board(Board::with_stones(size, &stones));
        game.set_rules(rules);
        game.set_komi(komi);
        game.set_to_move(to_move);
        game
    }

    pub fn tree(&self) -> Tree {
        Tree::of_game(&self.game(), &[])
    }

    pub(super) fn link(&self) -> String {
        link::encode(&self.tree(), ROOT).expect("one position fits in a link")
    }

    /// The stones that have no liberties, with which no game can go on.
    pub(super) fn smothered(&self) -> PointSet {
        let board = Board::with_stones(self.setup.size, &self.setup.stones);
        board
            .occupied()
            .into_iter()
            .filter(|&stone| board.chain(stone).liberty_count() == 0)
            .collect()
    }

    pub fn board(&self) -> BoardView {
        let view = BoardView::of_game(&self.game());
        let playable = self.color.map(|color| (color, view.size.all() - view.occupied()));
        BoardView { highlighted: self.smothered(), playable, ..view }
    }

    pub fn update(&mut self, input: EditorInput, cx: &mut Context) {
        let (before, setup, is_undo) = (self.setup, &mut self.setup, input == EditorInput::Undo);
        match input {
            EditorInput::Tap(point) if setup.size.all().contains(point) => {
                let placed = self.color.filter(|&color| !setup.stones[color].contains(point));
                Color::BOTH.into_iter().for_each(|color| setup.stones[color].remove(point));
                placed.inspect(|&color| _ = setup.stones[color].insert(point));
                cx.announce(aria::point_name(&self.board(), point));
                cx.presses.allow_repeat();
            }
            EditorInput::Tap(_) => {}
            EditorInput::Choose(color) => self.color = color,
            EditorInput::ToMove(color) => setup.to_move = color,
            EditorInput::Size(size) => {
                (setup.size, setup.stones) =
                    (size, *Board::with_stones(size, &setup.stones).stones());
            }
            EditorInput::Rules(rules) => {
                if setup.komi == setup.rules.name.komi() {
                    setup.komi = rules.komi();
                }
                setup.rules = rules.rules();
            }
            EditorInput::Komi(text) => {
                setup.komi = Terms::nearest_komi(&text).unwrap_or(setup.komi)
            }
            EditorInput::Clear => setup.stones = Stones::default(),
            EditorInput::Undo => {
                *setup = self.earlier.pop().unwrap_or(before);
                cx.presses.allow_repeat();
            }
        }
        if before != self.setup {
            self.earlier.extend((!is_undo).then_some(before));
            self.is_restoring = false;
            cx.store.edit(Key::editor(), Edit::Put(Some(self.link()[..].into())));
        }
    }
}
