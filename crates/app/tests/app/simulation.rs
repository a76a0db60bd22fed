//! A seeded, impatient player in two tabs, on a device where everything fails now and then.
//!
//! After each round the device recovers. Then the database must hold all that the pages have shown,
//! and no screen may still be waiting.

use std::collections::BTreeMap;
use std::ops::Range;

use app::board::Pointer;
use app::dialog::DialogInput;
use app::screens::ScreenView;
use app::screens::lesson::LessonInput;
use app::screens::library::{LibraryInput, Row};
use app::screens::play::PlayInput;
use app::session::Action;
use app::{Direction, Event, Input, Route, Setting, View};
use rules::{Point, Size, Turn};
use text::say;

use crate::browser::Browser;
use crate::indexed_db::Health;
use crate::ledger::Ledger;
use crate::player::{bar, controls, stage};

const EVENTS_PER_SEED: usize = 2500;
const STEPS_PER_ROUND: usize = 60;

struct Simulation {
    browser: Browser,
    ledger: Ledger,
    /// How often each kind of thing has happened, to show that the run reaches them.
    seen: BTreeMap<&'static str, usize>,
}

fn turns(view: &View) -> &[Turn] {
    if let ScreenView::Play(_, play) = &view.screen { &play.moves.turns } else { &[] }
}

fn takes_back(input: &Input) -> bool {
    matches!(
        input,
        Input::Play(PlayInput::TakeBack | PlayInput::Act(Action::Undo | Action::PlayItOut))
    )
}

fn depth(view: &View) -> Option<usize> {
    if let ScreenView::Study(_, study) = &view.screen { Some(study.graph.depth) } else { None }
}

impl Simulation {
    fn roll(&mut self, sides: u32) -> u32 {
        self.browser.rng.u32(..sides)
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn step(&mut self) {
        match self.roll(100) {
            0..6 => self.browser.front = 1 - self.browser.front,
            6..9 => self.browser.reload(),
            9..12 => self.browser.go(-1),
            12 => self.browser.go(1),
            13..21 => self.break_something(),
            _ => {
                if let Some(view) = self.browser.view_of(self.browser.front) {
                    self.act(&view);
                }
            }
        }
        let pause = [0, 3, 40, 500, 500, 500, 1500][self.roll(7) as usize];
        self.browser.wait(pause);
    }

    fn break_something(&mut self) {
        let is_heard = self.browser.rng.bool();
        match self.roll(9) {
            0 => self.browser.database.health = Health::Slow(self.browser.rng.u64(200..7000)),
            1 => self.browser.database.health = Health::Full,
            2 => self.browser.database.health = Health::Blocked,
            3 => self.browser.close_database(is_heard),
            4 => self.browser.kill_worker(is_heard),
            5 => self.browser.is_online = is_heard,
            _ => self.browser.database.health = Health::Sound,
        }
    }

    fn act(&mut self, view: &View) {
        let Some(input) = self.choose(view) else { return };
        let x = 100.0 * f64::from(self.roll(1000));
        if !self.press(x, input.clone(), view) || self.roll(5) > 0 {
            return;
        }
        self.note("double taps");
        self.browser.wait(120);
        let now = self.browser.view();
        if self.press(x, input.clone(), &now) {
            let place =
                |view: &View| (view.entry, view.dialog.as_ref().map(|dialog| dialog.title.clone()));
            assert_eq!(place(view), place(&now), "a second tap got through after {input:?}");
        }
    }

    fn choose(&mut self, view: &View) -> Option<Input> {
        let board = stage(view).filter(|_| view.dialog.is_none()).map(|stage| stage.board.size);
        // A small corner, so that captures, suicide and ko are common.
        let corner = Point::new(self.roll(4) as u8, self.roll(4) as u8, Size::NINE)?;
        let buttons = match (self.roll(20), board) {
            (0..7, Some(_)) => return Some(Input::Tap(corner, Pointer::Mouse)),
            (7, Some(size)) => return Some(Input::Type(corner.name(size))),
            (8, Some(_)) => {
                return self
                    .browser
                    .rng
                    .choice([Direction::Back, Direction::Forward, Direction::Down])
                    .map(Input::Step);
            }
            (9, _) if view.dialog.is_none() && self.roll(3) == 0 => return Some(self.new_file()),
            (10 | 11, _) if view.dialog.is_none() => bar(),
            (12..17, _) if view.dialog.is_some() => view.dialog.clone()?.buttons,
            _ => controls(view),
        };
        let front = self.browser.front;
        // Each tab has a setting of its own, so that the last change to it is known.
        let is_allowed = |input: &Input| match input {
            Input::Dialog(DialogInput::Set(Setting::Theme(_))) => front == 0,
            Input::Dialog(DialogInput::Set(Setting::ThinkSeconds(_))) => front == 1,
            // The catalogue is the thread's, which the two tabs share here.
            Input::Dialog(DialogInput::Set(Setting::Language(_))) => false,
            // The ledger knows moves alone, and a clock would keep the page from coming to rest.
            Input::Dialog(DialogInput::EditNewGame(form)) => {
                form.size.lines() >= 5 && form.terms.clock.is_none() && !form.terms.free_handicap
            }
            _ => true,
        };
        let inputs: Vec<_> =
            buttons.into_iter().filter_map(|button| button.input).filter(is_allowed).collect();
        self.browser.rng.choice(inputs)
    }

    fn new_file(&mut self) -> Input {
        Input::Paste(format!(
            "(;SZ[9]PB[p{:08x}]AB[hh];B[ee](;W[gc];B[cg]C[x])(;W[];B[gg]))(;SZ[5];B[cc])",
            self.browser.rng.u32(..)
        ))
    }

    /// Returns whether the press counted.
    fn press(&mut self, x: f64, input: Input, before: &View) -> bool {
        let counts = self.browser.touch(x, input.clone());
        if counts {
            self.record(&input, before, &self.browser.view());
        }
        counts
    }

    fn record(&mut self, input: &Input, before: &View, after: &View) {
        match input {
            Input::Paste(text) => self.ledger.files.push(text[10..19].into()),
            Input::Library(LibraryInput::Delete(id)) => {
                let ScreenView::Library(library) = &before.screen else { return };
                for row in &library.rows {
                    if let Row::Game { summary, delete, .. } = row
                        && delete.input.as_ref() == Some(input)
                    {
                        self.note("deletions");
                        self.ledger.delete(id, summary, &self.browser.held_games);
                    }
                }
            }
            Input::Dialog(DialogInput::Set(Setting::Theme(theme))) => {
                self.ledger.theme = Some(*theme)
            }
            Input::Dialog(DialogInput::Set(Setting::ThinkSeconds(seconds))) => {
                self.ledger.think_seconds = Some(*seconds)
            }
            Input::Tap(point, _) if depth(after) > depth(before) => {
                if let Route::Stored(id) | Route::Review(id) = Route::parse(self.browser.fragment())
                {
                    self.note("tried moves");
                    self.ledger
                        .tried_moves
                        .push((id, point.name(stage(after).unwrap().board.size)));
                }
            }
            Input::Play(PlayInput::Act(Action::Confirm)) => self.note("counted games"),
            Input::Library(LibraryInput::Resume(_)) => self.note("resumed games"),
            _ if takes_back(input) => self.ledger.take_back(turns(before), turns(after).len()),
            Input::Tap(..) | Input::Type(_) | Input::Play(PlayInput::Pass)
                if turns(after).len() > turns(before).len() =>
            {
                self.note("moves");
                self.ledger.games.push(turns(after).into());
            }
            _ => {}
        }
    }

    /// Few random players would get through a lesson.
    fn finish_a_lesson(&mut self) {
        let (lesson, answers) =
            [("capture", ["D3", "E1", "D3"]), ("passing", ["C4", "pass", "D1"])]
                [self.browser.front];
        let inputs = answers
            .into_iter()
            .flat_map(|answer| [Input::Lesson(LessonInput::Next), Input::Type(answer.into())]);
        for input in [Route::Learn, Route::parse(&format!("#/lessons/{lesson}"))]
            .map(Input::Go)
            .into_iter()
            .chain(inputs)
        {
            self.browser.send(Event::Input(input));
        }
        self.ledger.lessons.insert(lesson);
    }

    fn round(&mut self) {
        if self.roll(6) == 0 && self.browser.view_of(self.browser.front).is_some() {
            self.finish_a_lesson();
        }
        (0..STEPS_PER_ROUND).for_each(|_| self.step());
        (self.browser.database.health, self.browser.is_online) = (Health::Sound, true);
        self.browser.wait_for_rest();
        self.ledger.check(&self.browser.database);
        (0..2).for_each(|tab| assert_at_rest(self.browser.view_of(tab).expect("the page shows")));
    }
}

fn assert_at_rest(view: View) {
    assert_eq!(view.toast, None);
    let waits = [
        "estimating",
        "finding-hints",
        "estimating-score",
        "coach-checking",
        "study-counting",
        "puzzle-checking",
        "explaining",
        "life-reading",
        "problem-checking",
    ];
    assert!(
        stage(&view).is_none_or(|stage| waits.iter().all(|id| stage.prompt.headline != say!(id))),
        "{view:?}"
    );
    match view.screen {
        ScreenView::Play(_, play) => assert!(play.cards.iter().all(|card| !card.is_thinking)),
        ScreenView::Study(_, study) => assert_eq!(study.progress, None),
        ScreenView::Library(library) => assert!(
            ![say!("library-loading"), say!("library-unavailable")].contains(&library.status)
        ),
        ScreenView::Loading(_) => panic!("a record never loads"),
        ScreenView::Editor(..)
        | ScreenView::Learn(_)
        | ScreenView::Progress(_)
        | ScreenView::Lesson(..)
        | ScreenView::Problem(..) => {}
    }
}

fn simulate(seeds: Range<u64>) {
    let mut seen = BTreeMap::new();
    for seed in seeds {
        println!("seed {seed}");
        let mut simulation =
            Simulation { browser: Browser::new(seed), ledger: Ledger::default(), seen };
        simulation.browser.open_tab("?level=none");
        simulation.browser.open_tab("");
        while simulation.browser.events < EVENTS_PER_SEED {
            simulation.round();
        }
        seen = simulation.seen;
    }
    for what in
        ["moves", "tried moves", "deletions", "resumed games", "counted games", "double taps"]
    {
        assert!(seen.contains_key(what), "the run had no {what}: {seen:?}");
    }
}

/// Two tests, so that the 100,000 events use two cores.
#[test]
fn nothing_is_lost_and_no_screen_waits_in_50_000_events() {
    simulate(0..20);
}

#[test]
fn nor_in_50_000_more() {
    simulate(20..40);
}

#[test]
#[ignore = "takes minutes"]
fn nor_in_five_million() {
    simulate(40..2040);
}
