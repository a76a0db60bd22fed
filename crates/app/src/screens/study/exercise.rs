//! One mistake of a review: the player tries first, and then gets the answer and its lines.

use std::time::Duration;

use rules::{Game, Move};
use text::commentary::move_name;
use text::{catalogue, review, say};
use worker::review::{Mistake, Review, is_good_enough};
use worker::{Answer, Query};

use crate::board::BoardView;
use crate::widgets::{Prompt, Tone};

const PACE: Duration = Duration::from_millis(800);
/// The end of the punishment stays this long.
const REST: Duration = Duration::from_millis(2200);

pub enum Step {
    /// With the last try that failed, and what it lost.
    Trying(Option<(Move, f32)>),
    Checking(Box<Review>),
    /// With the player's move, if it was good.
    Answer(Option<Move>),
    /// This many moves of the punishment have been played, or past its end of the better line.
    Showing(usize),
}

/// Each method's `game` is the position before the mistake.
pub struct Exercise {
    pub mistake: Mistake,
    pub step: Step,
}

impl Exercise {
    /// Takes a legal move, and the game after it.
    pub fn attempt(&mut self, play: Move, after: Game) {
        self.step = match play {
            _ if self.mistake.better.first() == Some(&play) => Step::Answer(Some(play)),
            _ if self.mistake.played == play => Step::Trying(Some((play, self.mistake.loss))),
            _ => {
                let visits = Review::usual_visits(&after);
                Step::Checking(Box::new(Review::of_last_move(after, visits)))
            }
        };
    }

    pub fn query(&self) -> Option<Query> {
        let Step::Checking(review) = &self.step else { return None };
        review.question().map(|(game, question)| Query { game, question })
    }

    pub fn take(&mut self, answer: Answer) {
        let Step::Checking(review) = &mut self.step else { return };
        review.take_answer(answer);
        if let (Some(loss), Some(turn)) = (review.last_loss(), review.game().turns().last()) {
            self.step = match is_good_enough(loss, self.mistake.loss) {
                true => Step::Answer(Some(turn.play)),
                false => Step::Trying(Some((turn.play, loss))),
            };
        }
    }

    fn punishment(&self) -> Vec<Move> {
        [&[self.mistake.played][..], &self.mistake.punishment_line].concat()
    }

    /// The line that is being shown, how many of its moves are on the board, and whether it is the
    /// better one.
    fn shown(&self) -> Option<(Vec<Move>, usize, bool)> {
        let (&Step::Showing(count), punishment) = (&self.step, self.punishment()) else {
            return None;
        };
        Some(match count.checked_sub(punishment.len()) {
            Some(count @ 1..) => (self.mistake.better.clone(), count, true),
            _ => (punishment, count, false),
        })
    }

    /// How long until the next move of a line, if there is one.
    pub fn pause(&self) -> Option<Duration> {
        match self.shown()? {
            (line, count, _) if count < line.len() => Some(PACE),
            (.., is_better) => (!is_better).then_some(REST),
        }
    }

    pub fn advance(&mut self) {
        if let Step::Showing(count) = &mut self.step {
            *count += 1;
        }
    }

    pub fn board(&self, game: &Game) -> BoardView {
        let mut view = BoardView::of_game(game);
        match &self.step {
            Step::Trying(_) => {
                view.mistake = self.mistake.played.point();
                view.allow_moves(game);
            }
            Step::Checking(review) => view = BoardView::of_game(review.game()),
            Step::Answer(found) => {
                view.explain(&self.mistake);
                let best = self.mistake.better.first().copied();
                view.suggest(best.into_iter().chain(found.filter(|&found| Some(found) != best)));
            }
            Step::Showing(_) => {
                let (mut after, (line, count, _)) =
                    (game.clone(), self.shown().unwrap_or_default());
                _ = line.iter().take(count).try_for_each(|&play| after.play(after.to_move(), play));
                view = BoardView::of_game(&after);
                view.number_moves(&after.turns()[game.turns().len()..]);
                let stones = self.mistake.reason.map(|reason| reason.stones()).unwrap_or_default();
                view.highlighted = stones & view.occupied();
            }
        }
        view
    }

    /// Whether the better move is a pass, which no tap on the board can play.
    pub fn needs_pass_button(&self) -> bool {
        self.mistake.better.first() == Some(&Move::Pass)
    }

    pub fn prompt(&self, game: &Game) -> Prompt {
        let (mistake, size) = (&self.mistake, game.size());
        let name = |play| move_name(play, size);
        let headline = say!(
            "exercise",
            number = mistake.turn + 1,
            play = name(mistake.played),
            points = mistake.loss.round()
        );
        let explanation = || {
            let sentences =
                [review::explanation(mistake, size)].into_iter().chain(review::repeats(mistake));
            sentences.collect::<Vec<_>>().join(" ")
        };
        let words = match self.step {
            Step::Trying(None) => (headline, say!("puzzle-advice", color = mistake.color.name())),
            Step::Trying(Some((play, loss))) => (
                say!("puzzle-failed", play = name(play), points = loss.round()),
                say!("puzzle-retry"),
            ),
            Step::Checking(_) => (say!("puzzle-checking"), String::new()),
            Step::Answer(None) => (headline, explanation()),
            Step::Answer(Some(play)) => {
                let reason = mistake.reason.map(|_| explanation()).unwrap_or_default();
                let text = say!("puzzle-in-game", play = name(mistake.played), reason = reason);
                return Prompt::new((say!("puzzle-solved", play = name(play)), text), Tone::Good)
                    .with_terms();
            }
            Step::Showing(_) => {
                let (line, _, is_better) = self.shown().unwrap_or_default();
                let id = if is_better { "line-better" } else { "line-punishment" };
                (say!(id, play = name(line[0])), catalogue::list(line.into_iter().map(name)))
            }
        };
        Prompt::new(words, Tone::Plain).with_terms()
    }
}
