//! The New game form.

use rules::{Color, Size};
use text::{commentary, say};
use worker::Level;

use super::{DialogInput, Field, Layout, more_options};
use crate::context::Context;
use crate::input::Input;
use crate::screens::progress::play_my_level;
use crate::session::{Choices, Setup};
use crate::widgets::Choice;

pub fn fields(form: Choices, cx: &Context) -> Vec<Field> {
    let choice = |label, edited| {
        Choice::new(label, edited == form, Input::Dialog(DialogInput::EditNewGame(edited)))
    };
    let size = |size: Size| {
        choice(say!("size-name", size = size.lines()), Choices { size, ..form })
            .with_note(say!("size-note", size = size.lines()))
    };
    let opponent = |level: Option<Level>| {
        let name = level.and_then(Level::name).unwrap_or("none");
        let rank = level.and_then(Level::rank).map(commentary::rank).unwrap_or_default();
        choice(say!("level", level = name), Choices { level, ..form }).with_note(say!(
            "level-note",
            level = name,
            rank = rank
        ))
    };
    let ranked = |level: Level| {
        let label = level.rank().map_or_else(|| say!("level", level = "hard"), commentary::rank);
        choice(label, Choices { level: Some(level), ..form })
    };
    let color = |color: Option<Color>| {
        choice(
            say!("color-name", color = color.map_or("random", Color::name)),
            Choices { color, ..form },
        )
    };
    let handicap = |handicap: u8| {
        choice(say!("handicap-stones", stones = handicap), Choices { handicap, ..form })
            .with_value(handicap)
    };

    let warning = cx.session().is_in_progress().then(|| Field::Warning(say!("ask-replace-detail")));
    let opponents = Level::NAMED.map(Some).into_iter().chain([None]);
    let fields = [
        Field::radios(say!("board-size"), Layout::Row, Size::USUAL.map(size)),
        Field::radios(say!("opponent"), Layout::Column, opponents.map(opponent)),
        Field::Slider {
            label: say!("opponent-rank"),
            note: say!("ranks-note"),
            choices: Level::ladder().map(ranked).collect(),
        },
        Field::Radios {
            legend: say!("your-color"),
            layout: Layout::Row,
            is_enabled: form.level.is_some(),
            choices: [Some(Color::Black), Some(Color::White), None].map(color).into(),
        },
        Field::Select {
            label: say!("handicap"),
            note: Some(say!("handicap-note")),
            choices: [0]
                .into_iter()
                .chain(2..=Setup::most_handicap(form.size))
                .map(handicap)
                .collect(),
        },
        more_options::field(form, cx),
    ];
    let mine = play_my_level(cx).closing_dialog();
    let mine = (!cx.logbook.games.is_empty()).then(|| Field::Buttons(vec![mine]));
    warning.into_iter().chain(mine).chain(fields).collect()
}
