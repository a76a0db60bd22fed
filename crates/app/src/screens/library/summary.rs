//! What the library says of one game.

use rules::{PointSet, Rules};
use text::{commentary, say};

use crate::board::BoardView;
use crate::screens::play::result;
use crate::session::GameSession;
use crate::storage::annotations::Property;
use crate::storage::format::{Entry, StoredFile};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub board: BoardView,
    pub title: String,
    pub details: Vec<String>,
    /// In milliseconds since 1970.
    pub date: f64,
    /// A record's own date as `YYYY-MM-DD`, which is shown instead.
    pub played_on: Option<String>,
    pub can_resume: bool,
}

impl Summary {
    /// `None` is a file that is no longer read as SGF.
    pub(super) fn of(entry: &Entry, edits: &[Property]) -> Option<Self> {
        match entry {
            Entry::Played(session) => Some(Self::of_session(session)),
            Entry::File(file) => Self::of_file(file, edits),
        }
    }

    fn of_session(session: &GameSession) -> Self {
        let game = session.game();
        let level = session.setup().level().map_or("none".into(), commentary::level);
        let opponent = say!("library-opponent", size = game.size().lines(), level = level);
        Self {
            board: BoardView {
                dead: session.phase().dead().unwrap_or(PointSet::EMPTY),
                ..BoardView::of_board(game.board())
            },
            title: result(session)
                .unwrap_or_else(|| say!("library-unfinished", moves = game.turns().len())),
            details: [opponent]
                .into_iter()
                .chain((game.rules() != Rules::default()).then(|| commentary::rules(game.rules())))
                .chain(session.was_helped.then(|| say!("library-helped")))
                .collect(),
            date: session.started,
            played_on: None,
            can_resume: !session.is_over(),
        }
    }

    fn of_file(file: &StoredFile, edits: &[Property]) -> Option<Self> {
        let mut games = sgf::read(&file.sgf).ok()?.games;
        edits.iter().for_each(|edit| edit.apply(&mut games[0][sgf::ROOT]));
        let tree = games.first()?;
        let details = [
            Some(say!("size-name", size = tree.size().lines())),
            tree.info("RE").map(|written| commentary::result(&written)),
            (games.len() > 1).then(|| say!("library-count", count = games.len())),
        ];
        Some(Self {
            board: BoardView::of_board(tree.replay(tree.end()).game.board()),
            title: commentary::players(tree),
            details: details.into_iter().flatten().collect(),
            date: file.added,
            played_on: super::index::date_of(tree),
            can_resume: false,
        })
    }
}
