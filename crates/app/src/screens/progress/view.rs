//! What the progress page shows.

use text::{commentary, say};
use worker::{Level, Rank};

use crate::context::Context;
use crate::dialog::DialogInput;
use crate::input::Input;
use crate::logbook::{PLACEMENT_GAMES, Standing, even_game};
use crate::route::Route;
use crate::screens::practice::DailySet;
use crate::widgets::Button;

/// The last is that of a mistake with no reason.
const THEMES: [&str; 8] =
    ["atari", "life", "weak-groups", "cuts", "shape", "big-moves", "borders", ""];
/// The table's columns: the mistakes that are at least and less than this many days old.
const PERIODS: [(&str, [u64; 2]); 3] =
    [("week", [0, 7]), ("month", [7, 30]), ("earlier", [30, u64::MAX])];
const DAY: u64 = 86_400_000;
/// A chart has this many of the latest values.
const MOST_VALUES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressView {
    /// Such as "About 12 kyu", and what that rests on.
    pub rank: [String; 2],
    pub ranks: Option<Chart>,
    pub play: Button,
    pub today: String,
    pub practice: Option<Button>,
    pub problems: String,
    pub ratings: Option<Chart>,
    /// A row of headings, and one for each kind of mistake that has been made.
    pub mistakes: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// From 0 at the bottom to 1 at the top.
    pub values: Vec<f32>,
    /// Of the top and the bottom.
    pub labels: [String; 2],
    /// The same in words, for a screen reader.
    pub summary: String,
}

impl Chart {
    /// Its ends are multiples of `unit`. It takes two values to draw one.
    fn of(values: &[f32], unit: f32, name: fn(f32) -> String) -> Option<Self> {
        let values = &values[values.len().saturating_sub(MOST_VALUES)..];
        let [first, .., last] = *values else { return None };
        let low = (values.iter().copied().fold(first, f32::min) / unit).floor() * unit;
        let high = (values.iter().copied().fold(first, f32::max) / unit).floor() * unit + unit;
        Some(Self {
            values: values.iter().map(|value| (value - low) / (high - low)).collect(),
            labels: [high, low].map(name),
            summary: say!("chart", first = name(first), last = name(last), count = values.len()),
        })
    }
}

/// An even game on the board that the player last chose. A player without a rank gets Easy.
pub fn play_my_level(cx: &Context) -> Button {
    let easy = Level::EASY.rank().map_or(0, Rank::steps);
    let steps = Standing::history(&cx.logbook.games).pop().map_or(easy.into(), |own| own.steps);
    let size = Some(cx.settings.new_game.size).filter(|size| size.lines() >= 9);
    let choices = even_game(steps, size.unwrap_or(rules::Size::NINE));
    let start = DialogInput::PlayGame(choices.setup(rules::Color::Black));
    Button::new(say!("play-my-level"), Input::Dialog(start))
}

impl ProgressView {
    pub(crate) fn of(cx: &Context) -> Self {
        let (history, progress) = (Standing::history(&cx.logbook.games), cx.progress());
        let rank = match history.last() {
            None => [say!("rank-none"), say!("rank-placing", games = PLACEMENT_GAMES)],
            Some(standing) => [
                say!("rank-about", rank = commentary::rank(standing.rank())),
                match standing.is_provisional {
                    true => say!("rank-placing", games = PLACEMENT_GAMES - history.len()),
                    false => say!("rank-games", games = history.len()),
                },
            ],
        };
        let steps: Vec<f32> =
            history.iter().skip(PLACEMENT_GAMES - 1).map(|own| own.steps.max(0.0)).collect();
        let set = DailySet::of(cx);
        let practice = Button::new(say!("practice-start"), Input::Go(Route::Practice(None)));
        Self {
            rank,
            ranks: Chart::of(&steps, 2.0, |steps| commentary::rank(Rank::nearest(steps))),
            play: play_my_level(cx).main_if(set.left() == 0),
            today: say!("practice-left", left = set.left()),
            practice: (set.left() > 0).then(|| practice.main_if(true)),
            problems: say!(
                "problems-standing",
                solved = progress.solved(),
                rating = progress.rating()
            ),
            ratings: Chart::of(&progress.ratings(), 100.0, |rating| (rating as u32).to_string()),
            mistakes: mistakes(cx),
        }
    }
}

fn mistakes(cx: &Context) -> Vec<Vec<String>> {
    let row = |theme: &str| {
        let cards = cx.logbook.cards.iter().filter(|card| card.is_mistake && card.kind == theme);
        let ages = cards.map(|card| (cx.now as u64).saturating_sub(card.time) / DAY);
        let counts = PERIODS.map(|(_, [least, most])| {
            ages.clone().filter(|age| (least..most).contains(age)).count()
        });
        let name = say!("mistake-kind", theme = theme);
        (counts != [0; 3])
            .then(|| [name].into_iter().chain(counts.map(|n| n.to_string())).collect())
    };
    let periods = PERIODS.map(|(period, _)| say!("mistakes-period", period = period));
    let headings = [say!("mistakes-kind")].into_iter().chain(periods).collect();
    [headings].into_iter().chain(THEMES.into_iter().filter_map(row)).collect()
}
