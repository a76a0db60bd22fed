//! The New game form.

use rules::{Color, Size};
use text::say;
use worker::Level;

use super::{DialogInput, Field, Layout, more_options};
use crate::context::Context;
use crate::input::Input;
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
        choice(say!("level", level = name), Choices { level, ..form })
            .with_note(say!("level-note", level = name))
    };
    let numbered = |level: Level| {
        choice(level.number().to_string(), Choices { level: Some(level), ..form })
            .with_note(level.name().map(|name| say!("level", level = name)))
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
        Field::More {
            summary: say!("more-levels"),
            starts_open: cx.settings.new_game.level.is_some_and(|level| level.name().is_none()),
            fields: vec![Field::radios(
                say!("more-levels-note"),
                Layout::Grid,
                Level::all().map(numbered),
            )],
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
    warning.into_iter().chain(fields).collect()
}
