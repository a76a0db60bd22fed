//! The list of a game's moves, for looking back. It is one stop for Tab, and the arrow keys step in it.

use std::cell::RefCell;

use app::screens::play::{MoveList, PlayInput};
use app::{Direction, Input};
use rules::Turn;
use tachys::html::element::{div, small};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use tachys::view::keyed::keyed;
use text::{commentary, say};
use web_sys::MouseEvent;

use super::stage::step_button;
use super::widgets::{group, paragraph};
use crate::dom::{closest, find};
use crate::events::send;

pub fn moves(MoveList { size, turns, shown }: &MoveList) -> AnyView {
    let (size, shown, all, label) = (*size, *shown, turns.clone(), say!("moves"));
    let option = move |at: usize, _| {
        let number = at + 1;
        let turn = all[number - 1];
        let name = turn.play.point().map_or_else(|| "–".into(), |point| point.name(size));
        let option = div()
            .class(turn.color.name())
            .attr("role", "option")
            .attr("id", format!("move-{number}"))
            .attr("aria-label", commentary::position(&all[..number], size))
            .attr("aria-selected", if number == shown { "true" } else { "false" })
            .child((small().child(number.to_string()), name));
        (drop, option)
    };
    // Only an option whose key has changed is made again. The label stands for the language.
    let key = |(number, turn): (usize, &Turn)| {
        (number, turn.color.name(), turn.play.name(size), number == shown, label.clone())
    };
    let keys: Vec<_> = (1..).zip(turns).map(key).collect();
    let on_click = |event: MouseEvent| {
        let number = closest(&event, "[role=option]")
            .and_then(|option| option.id().strip_prefix("move-")?.parse().ok());
        number.map(PlayInput::ShowMove).map(Input::Play).into_iter().for_each(send);
    };
    let list = match turns[..] {
        [] => paragraph("empty", &say!("no-moves")),
        _ => div()
            .attr("role", "listbox")
            .attr("tabindex", "0")
            .attr("aria-label", label)
            .attr("aria-activedescendant", (shown > 0).then(|| format!("move-{shown}")))
            .on(ev::click, on_click)
            .child(keyed(keys, Clone::clone, option))
            .into_any(),
    };
    let (back, forward) = (
        step_button(Direction::Back, shown > 0),
        step_button(Direction::Forward, shown < turns.len()),
    );
    group("moves", vec![back, group("list", vec![list]), forward])
}

/// Scrolls the list when another move is shown, and leaves it to the player in between.
pub fn reveal_shown_move() -> Option<()> {
    thread_local! {
        static REVEALED: RefCell<Option<String>> = const { RefCell::new(None) };
    }
    let option = find(".moves [aria-selected=true]");
    let id = option.as_ref().map(|option| option.id());
    let has_changed = REVEALED.replace(id.clone()) != id;
    let (option, list) = (option.filter(|_| has_changed)?, find(".moves [role=listbox]")?);
    list.set_scroll_left(option.offset_left() - (list.client_width() - option.offset_width()) / 2);
    list.set_scroll_top(option.offset_top() - (list.client_height() - option.offset_height()) / 2);
    Some(())
}
