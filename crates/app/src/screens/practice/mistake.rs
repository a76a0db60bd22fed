//! The screen of a mistake's card. It is a review's exercise, in a position that has been turned.

use rules::{Game, IllegalMove, Move, Point};
use text::{commentary, say};
use worker::review::Review;
use worker::{Answer, Query};

use super::DailySet;
use crate::board::BoardView;
use crate::context::{Context, Navigation};
use crate::effect::{Effect, Timer};
use crate::input::Input;
use crate::screens::problems::{ProblemInput, ProblemView};
use crate::screens::study::{Exercise, Step};
use crate::storage::database::Key;
use crate::widgets::{Button, Prompt, Tone};

/// The wait for a card of this id, or for whatever comes next today.
pub struct Practice(pub Option<String>);

impl Practice {
    pub fn poll(&self, cx: &mut Context) -> Option<MistakeCard> {
        let is_loaded = cx.store.load(&Key::logbook()) & cx.store.load(&Key::problems());
        if !is_loaded && !cx.store.is_unavailable() {
            return None;
        }
        let found = self.0.as_ref().and_then(|id| MistakeCard::open(id, cx));
        if found.is_none() {
            cx.skipped_cards.extend(self.0.clone());
            cx.navigation = DailySet::of(cx).next(cx).map(Navigation::Replace);
        }
        found
    }
}

pub struct MistakeCard {
    id: String,
    game: Game,
    exercise: Exercise,
    /// Finds the mistake's reason again, while the player thinks.
    review: Review,
    refusal: Option<(Point, IllegalMove)>,
    /// The number of the timer for the next move of a line.
    playback: Option<u32>,
}

impl MistakeCard {
    fn open(id: &str, cx: &mut Context) -> Option<Self> {
        let (game, mistake) = cx.todays_card(id)?.mistake()?;
        let mut after = game.clone();
        after.play(mistake.color, mistake.played).ok()?;
        let review = Review::of_last_move(after, Review::usual_visits(&game)).with_checks();
        let exercise = Exercise { mistake, step: Step::Trying(None) };
        let card = Self { id: id.into(), game, exercise, review, refusal: None, playback: None };
        cx.announce(card.prompt().announcement());
        Some(card)
    }

    pub fn update(&mut self, input: ProblemInput, cx: &mut Context) {
        self.refusal = None;
        match (input, &self.exercise.step) {
            (ProblemInput::Next, _) => return cx.leave_card(&self.id),
            (ProblemInput::Play(play), Step::Trying(_)) => self.play(play, cx),
            (ProblemInput::Play(_), Step::Showing(_)) => self.exercise.step = Step::Answer(None),
            (ProblemInput::ShowSolution, Step::Answer(_) | Step::Showing(_)) => {
                self.exercise.step = Step::Showing(1)
            }
            (ProblemInput::ShowSolution, _) => self.exercise.step = Step::Answer(None),
            (ProblemInput::TryAgain, _) => self.exercise.step = Step::Trying(None),
            _ => return,
        }
        self.changed(cx);
    }

    fn play(&mut self, play: Move, cx: &mut Context) {
        let mut after = self.game.clone();
        match after.play(after.to_move(), play) {
            Err(why) => self.refusal = play.point().map(|at| (at, why)),
            Ok(()) => {
                after.turns().last().inspect(|&&turn| cx.stone_placed(turn));
                self.exercise.attempt(play, after);
            }
        }
    }

    pub fn query(&self) -> Option<Query> {
        let reason = || self.review.question().map(|(game, question)| Query { game, question });
        self.exercise.query().or_else(reason)
    }

    pub fn take(&mut self, answer: Answer, cx: &mut Context) {
        if self.exercise.query().is_some() {
            self.exercise.take(answer);
            return self.changed(cx);
        }
        self.review.take_answer(answer);
        if let Some(explained) = self.review.mistakes().pop() {
            let loss = self.exercise.mistake.loss;
            self.exercise.mistake = worker::review::Mistake { loss, ..explained };
        }
    }

    pub fn play_back(&mut self, timer: u32, cx: &mut Context) {
        if self.playback == Some(timer) {
            self.exercise.advance();
            self.schedule(cx);
        }
    }

    fn schedule(&mut self, cx: &mut Context) {
        self.playback = self.exercise.pause().map(|pause| {
            let timer = cx.rng.u32(..);
            cx.effects.push(Effect::StartTimer(Timer::Playback(timer), pause));
            timer
        });
    }

    fn changed(&mut self, cx: &mut Context) {
        match self.exercise.step {
            Step::Answer(found) => cx.answer_card(&self.id, found.is_some()),
            Step::Trying(Some(_)) => cx.answer_card(&self.id, false),
            _ => {}
        }
        self.schedule(cx);
        if self.exercise.query().is_none() {
            cx.announce(self.prompt().announcement());
        }
    }

    pub fn board(&self) -> BoardView {
        let mut view = self.exercise.board(&self.game);
        self.refusal.inspect(|&(at, why)| view.show_refusal(&self.game, at, why));
        view
    }

    pub fn prompt(&self) -> Prompt {
        if let Some((_, why)) = self.refusal {
            return Prompt::new(commentary::illegal_move(why, self.game.rules()), Tone::Bad);
        }
        let (mut prompt, mistake) = (self.exercise.prompt(&self.game), &self.exercise.mistake);
        if matches!(self.exercise.step, Step::Trying(None) | Step::Answer(None)) {
            prompt.headline = say!("practice-mistake", points = mistake.loss.round());
        }
        prompt
    }

    pub fn view(&self, cx: &Context) -> ProblemView {
        let button = |label, input| Button::new(say!(label), Input::Problem(input));
        let is_answered = matches!(self.exercise.step, Step::Answer(_) | Step::Showing(_));
        let (show, next) =
            if is_answered { ("show-me", "problem-next") } else { ("show-answer", "problem-skip") };
        let first = match !is_answered && self.exercise.needs_pass_button() {
            true => button("pass", ProblemInput::Play(Move::Pass)),
            false => button("try-again", ProblemInput::TryAgain).enabled_if(is_answered),
        };
        ProblemView {
            title: say!("practice"),
            choices: Default::default(),
            place: DailySet::of(cx).place(),
            standing: say!("practice-turned"),
            can_step: [false; 2],
            buttons: [
                first,
                button(show, ProblemInput::ShowSolution),
                button(next, ProblemInput::Next).main_if(is_answered),
            ],
        }
    }
}
