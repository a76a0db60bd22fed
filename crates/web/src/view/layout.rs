//! The frame of every screen: the bar, the screen itself, and the dialog.

use app::View;
use app::screens::ScreenView;
use tachys::html::element::{div, main};
use tachys::prelude::*;
use tachys::view::any_view::AnyView;

use super::widgets::{heading, paragraph, toast};
use super::{bar, dialog, editor, learn, lesson, library, play, problem, progress, study};
use crate::board;

pub fn page(view: &View) -> AnyView {
    let toast = toast(view.toast.as_ref());
    let (class, actions, screen) = match &view.screen {
        ScreenView::Play(stage, play) => (
            "page with-board play",
            vec![bar::new_game(&play.new_game), bar::share()],
            play::play(stage, play, toast),
        ),
        ScreenView::Study(stage, study) => (
            "page with-board study",
            vec![bar::analysis(study.is_analysis_on, study.is_deepening), bar::share()],
            study::study(stage, study, toast),
        ),
        ScreenView::Editor(stage, editor) => {
            ("page with-board editor", vec![bar::share()], editor::editor(stage, editor, toast))
        }
        ScreenView::Lesson(stage, lesson) => {
            ("page with-board lesson", Vec::new(), lesson::lesson(stage, lesson, toast))
        }
        ScreenView::Problem(stage, problem) => {
            ("page with-board problem", Vec::new(), problem::problem(stage, problem, toast))
        }
        ScreenView::Learn(learn) => ("page learn", Vec::new(), learn::learn(learn, toast)),
        ScreenView::Progress(view) => {
            ("page progress", Vec::new(), progress::progress(view, toast))
        }
        ScreenView::Library(library) => {
            ("page library", Vec::new(), library::library(library, view.language, toast))
        }
        ScreenView::Loading(reason) => {
            let content = (
                toast,
                heading("spoken", view.title.clone()),
                reason.as_deref().map(|reason| paragraph("", reason)),
            );
            ("page", Vec::new(), main().class("article").child(content).into_any())
        }
    };
    let page = div().class(class).child((bar::bar(view.section, actions), screen));
    (board::paints(), page, dialog::dialog(view.dialog.as_ref())).into_any()
}
