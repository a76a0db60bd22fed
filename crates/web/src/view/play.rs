//! The play screen. Its parts keep their place and size in every phase.

use app::screens::play::{Card, ClockView, PlayView};
use app::widgets::Stage;
use tachys::html::element::{main, p, section};
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::widgets::{group, heading, icon_button, link_or_button, paragraph, slot};
use super::{icons, moves, stage};

pub fn play(stage: &Stage, view: &PlayView, toast: AnyView) -> AnyView {
    let offer = Some(group(
        "offers",
        view.offers.iter().map(|offer| link_or_button("offer", offer)).collect(),
    ));
    let tools = icon_button("", icons::BULB, view.tools.clone());
    let controls =
        [tools].into_iter().chain(view.controls.iter().map(|button| slot(button.as_ref())));
    let content = (
        heading("spoken", say!("app-name")),
        group("cards", view.cards.iter().map(card).collect()),
        stage::board(stage, true),
        group("controls", controls.collect()),
        stage::messages(toast, &stage.prompt, Vec::new(), offer),
        moves::moves(&view.moves),
    );
    main().child(content).into_any()
}

fn card(card: &Card) -> AnyView {
    let flags = [
        (card.is_lit, " lit"),
        (card.is_thinking, " thinking"),
        (card.total.is_some(), " counted"),
    ];
    let flags: String =
        flags.into_iter().filter_map(|(is_so, class)| is_so.then_some(class)).collect();
    let lines = vec![
        paragraph("name", &card.name),
        paragraph("state", &card.lines[0]),
        paragraph("detail", &card.lines[1]),
        paragraph("total", card.total.as_deref().unwrap_or_default()),
        paragraph("note", card.note.as_deref().unwrap_or_default()),
        card.clock.as_ref().map(clock).into_any(),
    ];
    let label = say!("plays-color", color = card.color.name());
    section()
        .class(format!("card {}{flags}", card.color.name()))
        .attr("aria-label", label)
        .child(lines)
        .into_any()
}

fn clock(clock: &ClockView) -> AnyView {
    p().class(if clock.is_low { "clock low" } else { "clock" })
        .attr("role", "timer")
        .attr("aria-label", clock.label.clone())
        .child(clock.text.clone())
        .into_any()
}
