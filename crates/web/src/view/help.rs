//! The "How to play" page.

use leptos::prelude::*;
use table::guide::{Figure, Section, sections};
use table::say;

use super::lesson;
use crate::app::App;
use crate::board;
use crate::route::Route;

const NOTICE: &str = include_str!("../../../../network/NOTICE");

pub fn help(app: App) -> impl IntoView {
    let figure = |Figure { picture, caption }| {
        view! { <figure>{board::diagram(picture)}<figcaption>{caption}</figcaption></figure> }
    };
    let section = |Section { title, text, figures }| {
        view! {
            <section>
                <h2>{title}</h2>
                <p>{text}</p>
                <div class="figures">{figures.into_iter().map(figure).collect_view()}</div>
            </section>
        }
    };
    let back =
        |class| view! { <a class=class href=Route::Game.fragment()>{say!("back-to-game")}</a> };
    view! {
        <main class="help">
            <header><h1 tabindex="-1">{say!("how-to-play")}</h1>{back("button")}</header>
            <p class="lead">{say!("help-intro")}</p>
            {lesson::list(app)}
            {sections().into_iter().map(section).collect_view()}
            <section>
                <h2>{say!("credits")}</h2>
                <p>{say!("credits-text")}</p>
                <details><summary>{say!("credits-notice")}</summary><pre lang="en">{NOTICE}</pre></details>
            </section>
            {back("button main")}
        </main>
    }
}
