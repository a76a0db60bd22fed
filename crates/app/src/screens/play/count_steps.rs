//! A count that is shown one area at a time.

use rules::{Color, Game, PointSet, Scoring};
use text::{commentary, say};

use crate::board::BoardView;
use crate::session::GameSession;
use crate::widgets::Prompt;

pub struct CountStep {
    color: Color,
    /// The case of the message `count-step`.
    what: &'static str,
    /// They are numbered on the board. Komi and prisoners have none.
    points: PointSet,
    worth: f32,
    /// The side's points with this step.
    total: f32,
    /// The last step compares the totals.
    result: Option<String>,
}

/// Black's areas and stones, and then White's with the komi.
pub fn of(session: &GameSession) -> Vec<CountStep> {
    let (game, mut steps) = (session.game(), Vec::new());
    let Some(dead) = session.phase().dead() else { return steps };
    let score = game.score(dead);
    for color in Color::BOTH {
        let mut total = 0.0;
        let mut add = |what, points: PointSet, more: f32| {
            let worth = points.len() as f32 + more;
            total += worth;
            steps.extend((worth != 0.0).then_some(CountStep {
                color,
                what,
                points,
                worth,
                total,
                result: None,
            }));
        };
        game.territory(dead)[color].regions().for_each(|area| {
            add(if area.intersects(dead) { "area-dead" } else { "area" }, area, 0.0)
        });
        match score.scoring {
            Scoring::Area => add("stones", game.board().stones()[color] - dead, 0.0),
            Scoring::Territory => {
                add("prisoners", PointSet::EMPTY, score.tally[color].prisoners as f32)
            }
        }
        if color == Color::White {
            add("komi", PointSet::EMPTY, score.komi);
            add("handicap", PointSet::EMPTY, score.handicap.into());
        }
    }
    if let Some(last) = steps.last_mut() {
        let [black, white] = Color::BOTH.map(|color| score.total(color));
        let lead =
            commentary::counted_lead(score.winner().map_or("nobody", Color::name), score.margin());
        last.result = Some(say!("count-result", black = black, white = white, lead = lead));
    }
    steps
}

impl CountStep {
    pub fn board(&self, game: &Game, dead: PointSet) -> BoardView {
        let mut view = BoardView::of_count(game, dead);
        view.territory[self.color] -= self.points;
        view.labels =
            self.points.into_iter().zip(1..).map(|(at, n)| (at, format!("{n}"))).collect();
        view
    }

    pub fn prompt(&self) -> Prompt {
        let color = self.color.name();
        Prompt::plain(
            say!("count-step", what = self.what, color = color, points = self.worth),
            self.result
                .clone()
                .unwrap_or_else(|| say!("count-total", color = color, points = self.total)),
        )
    }
}
