//! A glance at how a game against a low level stands, with which the site guides its ending.

use rules::{Color, Game, PointSet, territory};
use worker::{Analysis, AnalysisRequest, Budget, Query, Question};

const VISITS: u32 = 16;
/// A point is a side's if its ownership is above this, and a chain is dead if it is the other's.
const FIRM: f32 = 0.5;
/// A border is open if this many of the player's points behind it would not count.
const LEAST_AT_STAKE: usize = 2;
/// A game is decided once a lead is this share of the board, and this share of it has been played.
const DECISIVE_LEAD: f32 = 0.3;
const LATE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// The gaps through which the opponent touches the player's area.
    pub open_borders: PointSet,
    /// Whether every point has its owner.
    pub is_finished: bool,
    /// The side that cannot catch up any more.
    pub hopeless: Option<Color>,
}

impl Outlook {
    /// There is nothing to ask until a quarter of the board has stones.
    pub fn query(game: &Game) -> Option<Query> {
        let request =
            AnalysisRequest { color: game.to_move(), budget: Budget::Visits(VISITS), focus: None };
        (4 * game.board().occupied().len() >= game.size().area())
            .then(|| Query { game: game.clone(), question: Question::Analysis(request) })
    }

    /// The player is to move.
    pub fn of(game: &Game, analysis: &Analysis) -> Self {
        let (board, player, area) = (game.board(), game.to_move(), game.size().area() as f32);
        let is_owned = |color: Color, points| analysis.ownership.mean(color, points) > FIRM;
        let dead = Color::BOTH.into_iter().flat_map(|color| {
            board.stones()[color].regions().filter(move |&chain| is_owned(!color, chain))
        });
        let dead: PointSet = dead.flatten().collect();
        let areas = territory(board, dead);
        let neutral = (board.empty_points() | dead) - areas[Color::Black] - areas[Color::White];
        let is_leaking = |region: &PointSet| {
            region.into_iter().filter(|&at| is_owned(player, at.into())).count() >= LEAST_AT_STAKE
        };
        let leaking: PointSet = neutral.regions().filter(is_leaking).flatten().collect();
        let is_sure = |color| areas[color].into_iter().all(|at| is_owned(color, at.into()));
        let is_decided = analysis.lead.abs() > DECISIVE_LEAD * area
            && analysis.win.abs() > 0.98
            && game.turns().len() as f32 > LATE * area;
        Self {
            open_borders: leaking & board.empty_points() & (board.stones()[!player] - dead).grown(),
            is_finished: neutral.is_empty() && Color::BOTH.into_iter().all(is_sure),
            hopeless: is_decided.then_some(if analysis.lead < 0.0 { player } else { !player }),
        }
    }
}
