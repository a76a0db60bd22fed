//! A player's card: whose turn it is and the captures, or the score.

use leptos::prelude::*;
use rules::Color;
use table::{narration, say};

use crate::app::App;

pub fn card(app: App, color: Color) -> impl IntoView {
    let card = Memo::new(move |_| narration::card(&app.table.read(), color));
    let line = move |at: usize| move || card.read().lines[at].clone();
    view! {
        <section
            class=format!("card {}", color.name())
            class:lit=move || card.read().is_lit
            class:thinking=move || card.read().is_thinking
            class:counted=move || card.read().total.is_some()
            aria-label=say!("plays-color", color = color.name())
        >
            <p class="name">{move || card.read().name.clone()}</p>
            <p class="state">{line(0)}</p>
            <p class="detail">{line(1)}</p>
            <p class="total">{move || card.read().total.map(|points| say!("total", points = points))}</p>
        </section>
    }
}
