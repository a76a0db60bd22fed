//! Dispatches to the screen that is shown.

use rules::{Game, Move, Point};
use text::say;
use worker::{Answer, Level, Query};

use super::editor::{Editor, EditorInput, EditorView};
use super::learn::LearnView;
use super::lesson::{self, Lesson, LessonInput, LessonView};
use super::library::{self, Library, LibraryView};
use super::play::{Play, PlayView};
use super::practice::{MistakeCard, Practice};
use super::problems::{ProblemInput, ProblemScreen, ProblemView};
use super::progress::ProgressView;
use super::study::{Study, StudyInput, StudyLoader, StudyScreen, StudyView};
use crate::board::BoardView;
use crate::context::Context;
use crate::dialog::{DialogView, Page};
use crate::history::Position;
use crate::input::Input;
use crate::route::{Route, Start};
use crate::session::{GameSession, Opponent};
use crate::share::Shareable;
use crate::storage::database::Key;
use crate::widgets::Stage;

pub enum Screen {
    Play(Play),
    Learn,
    Lesson(Box<Lesson>),
    Problem(Box<ProblemScreen>),
    /// The next card is being looked for.
    Practice(Practice),
    Card(Box<MistakeCard>),
    Progress,
    Library(Box<Library>),
    /// A record is being read from the store.
    Loading(StudyLoader),
    Study(Box<StudyScreen>),
    Editor(Box<Editor>),
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum ScreenView {
    Play(Stage, PlayView),
    Learn(LearnView),
    Lesson(Stage, LessonView),
    Problem(Stage, ProblemView),
    Progress(ProgressView),
    Library(LibraryView),
    /// With the reason, once a record turns out to be out of reach.
    Loading(Option<String>),
    Study(Stage, StudyView),
    Editor(Stage, EditorView),
}

impl ScreenView {
    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        match self {
            Self::Play(stage, _)
            | Self::Lesson(stage, _)
            | Self::Problem(stage, _)
            | Self::Editor(stage, _)
            | Self::Study(stage, _) => Some(stage),
            _ => None,
        }
    }
}

impl Screen {
    pub fn open(route: &Route, position: Position, cx: &mut Context) -> Self {
        match route {
            Route::Play => Self::Play(Play::new(position)),
            Route::Learn => Self::Learn,
            &Route::Lesson(topic) => Self::Lesson(Box::new(lesson::open(topic, &position, cx))),
            Route::Problems(route) => {
                Self::Problem(Box::new(ProblemScreen::new(route.clone(), &position)))
            }
            Route::Practice(id) => Self::Practice(Practice(id.clone())),
            Route::Progress => Self::Progress,
            Route::Library => Self::Library(Box::new(Library::new(&position))),
            Route::Editor(link) => Self::Editor(Box::new(Editor::open(link, &position, cx))),
            _ => Self::Loading(StudyLoader::new(route.clone(), position)),
        }
    }

    /// Catches up with the store and the game.
    pub fn poll(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.poll(cx),
            Self::Learn | Self::Progress | Self::Card(_) => _ = cx.store.load(&Key::problems()),
            Self::Practice(practice) => {
                if let Some(card) = practice.poll(cx) {
                    *self = Self::Card(Box::new(card));
                }
            }
            Self::Problem(problem) => problem.poll(cx),
            Self::Library(library) => library.poll(cx),
            Self::Study(study) => study.poll(cx),
            Self::Editor(editor) => editor.poll(cx),
            Self::Loading(loader) => {
                if let Some(study) = loader.poll(cx) {
                    *self = Self::Study(Box::new(study));
                }
            }
            _ => {}
        }
    }

    /// An input that is meant for another screen does nothing.
    pub fn update(&mut self, input: Input, cx: &mut Context) {
        match (self, input) {
            (Self::Play(play), Input::Play(input)) => play.update(input, cx),
            (Self::Play(play), Input::Step(direction)) => play.step(direction, cx),
            (Self::Lesson(state), Input::Lesson(input)) => lesson::update(state, input, cx),
            (Self::Problem(problem), Input::Problem(input)) => problem.update(input, cx),
            (Self::Problem(problem), Input::Step(direction)) => problem.step(direction, cx),
            (Self::Card(card), Input::Problem(input)) => card.update(input, cx),
            (Self::Library(library), Input::Library(input)) => library.update(input, cx),
            (Self::Study(study), Input::Study(input)) => study.update(input, cx),
            (Self::Study(study), Input::Step(direction)) => study.step(direction, cx),
            (Self::Editor(editor), Input::Editor(input)) => editor.update(input, cx),
            (Self::Study(screen), Input::PlayFromHere(level)) => {
                play_from(screen.study.game(), level, cx)
            }
            (Self::Editor(editor), Input::PlayFromHere(level)) => {
                play_from(&editor.game(), level, cx)
            }
            _ => {}
        }
    }

    pub fn tap(&mut self, point: Point, cx: &mut Context) {
        match self {
            Self::Play(play) => play.tap(point, cx),
            _ => self.enter(Move::Place(point), cx),
        }
    }

    /// Takes a typed move.
    pub fn enter(&mut self, play: Move, cx: &mut Context) {
        match self {
            Self::Play(screen) => screen.enter(play, cx),
            Self::Lesson(state) => {
                lesson::update(state, play.point().map_or(LessonInput::Pass, LessonInput::Tap), cx);
            }
            Self::Problem(problem) => problem.update(ProblemInput::Play(play), cx),
            Self::Card(card) => card.update(ProblemInput::Play(play), cx),
            Self::Study(study) => study.update(StudyInput::Play(play), cx),
            Self::Editor(editor) => {
                play.point().into_iter().for_each(|at| editor.update(EditorInput::Tap(at), cx))
            }
            _ => {}
        }
    }

    pub fn play_back(&mut self, timer: u32, cx: &mut Context) {
        match self {
            Self::Problem(problem) => problem.play_back(timer, cx),
            Self::Card(card) => card.play_back(timer, cx),
            Self::Study(study) => study.play_back(timer, cx),
            _ => {}
        }
    }

    pub fn undo_expired(&mut self, id: &str, number: u32, cx: &mut Context) {
        let library = if let Self::Library(library) = self { Some(&mut **library) } else { None };
        library::finish_deletion(library, id, number, cx);
    }

    /// What the engine should be working on. A game waits while another screen is shown.
    pub fn query(&self, cx: &Context) -> Option<Query> {
        match self {
            Self::Play(play) => play.query(cx),
            Self::Card(card) => card.query(),
            Self::Problem(problem) => problem.attempt.as_ref()?.query(),
            _ => self.study()?.query(cx.timekeeper.is_page_hidden),
        }
    }

    /// Takes the answer to [`Self::query`].
    pub fn take(&mut self, answer: Answer, cx: &mut Context) {
        match self {
            Self::Play(play) => play.take(answer, cx),
            Self::Problem(problem) => problem.take(answer, cx),
            Self::Card(card) => card.take(answer, cx),
            Self::Study(study) => study.take(answer, cx),
            _ => {}
        }
    }

    /// `None` until the screen has its content.
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::Play(play) => Some(play.position()),
            Self::Learn | Self::Progress | Self::Card(_) => Some(Position::default()),
            Self::Lesson(lesson) => {
                Some(Position { index: Some(lesson.at), ..Position::default() })
            }
            Self::Problem(problem) => problem.position(),
            Self::Library(library) => library.position(),
            Self::Loading(_) | Self::Practice(_) => None,
            Self::Editor(editor) => editor.position(),
            Self::Study(screen) => Some(screen.study.position()),
        }
    }

    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        match self {
            Self::Play(play) => Some(play.board(cx)),
            Self::Lesson(lesson) => Some(lesson.board()),
            Self::Problem(problem) => Some(problem.attempt.as_ref()?.board()),
            Self::Card(card) => Some(card.board()),
            Self::Editor(editor) => Some(editor.board()),
            _ => Some(self.study()?.board(cx.settings.move_numbers)),
        }
    }

    pub fn shareable(&self, cx: &Context) -> Option<Shareable> {
        let board = self.board(cx)?;
        let tree = match self {
            Self::Play(_) => cx.record_of(cx.session()),
            Self::Editor(editor) => editor.tree(),
            _ => return Some(self.study()?.shareable(board)),
        };
        Some(Shareable {
            sgf: sgf::write([&tree]),
            tree,
            node: sgf::ROOT,
            start: Start::End,
            board,
        })
    }

    pub fn dialog(&self, page: Page) -> Option<DialogView> {
        match self {
            Self::Editor(editor) => Some(editor.dialog()),
            _ => Some(self.study()?.dialog(page)),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Play(_) => say!("title-game"),
            Self::Learn => say!("title-help"),
            Self::Lesson(lesson) => say!("title-lesson", lesson = lesson.topic.title()),
            Self::Problem(problem) => say!("title-lesson", lesson = problem.title()),
            Self::Practice(_) | Self::Card(_) => say!("title-lesson", lesson = say!("practice")),
            Self::Progress => say!("title-lesson", lesson = say!("progress")),
            Self::Library(_) => say!("title-library"),
            Self::Editor(_) => say!("title-lesson", lesson = say!("editor")),
            Self::Loading(_) | Self::Study(_) => say!("title-study"),
        }
    }

    pub fn view(&self, cx: &Context) -> ScreenView {
        match self {
            Self::Play(play) => ScreenView::Play(
                Stage::new(play.board(cx), play.prompt(cx)),
                PlayView::of(play, cx),
            ),
            Self::Editor(editor) => {
                ScreenView::Editor(Stage::new(editor.board(), editor.prompt()), editor.view())
            }
            Self::Learn => ScreenView::Learn(LearnView::of(cx)),
            Self::Lesson(lesson) => {
                ScreenView::Lesson(Stage::new(lesson.board(), lesson.prompt()), lesson.view())
            }
            Self::Problem(problem) => problem
                .view(cx)
                .map_or_else(ScreenView::Loading, |(stage, view)| ScreenView::Problem(stage, view)),
            Self::Practice(_) => ScreenView::Loading(Some(say!("problems-loading"))),
            Self::Card(card) => {
                ScreenView::Problem(Stage::new(card.board(), card.prompt()), card.view(cx))
            }
            Self::Progress => ScreenView::Progress(ProgressView::of(cx)),
            Self::Library(library) => ScreenView::Library(LibraryView::of(library, cx)),
            Self::Loading(_) => {
                ScreenView::Loading(cx.store.is_unavailable().then(|| say!("library-unavailable")))
            }
            Self::Study(screen) => {
                let study = &screen.study;
                ScreenView::Study(
                    Stage::new(study.board(cx.settings.move_numbers), study.prompt()),
                    screen.view(),
                )
            }
        }
    }

    fn study(&self) -> Option<&Study> {
        if let Self::Study(screen) = self { Some(&screen.study) } else { None }
    }
}

fn play_from(game: &Game, level: Level, cx: &mut Context) {
    let opponent = Opponent::Computer { level, color: !game.to_move() };
    let session = GameSession::from_position(cx.new_id(), cx.now, game, opponent);
    cx.switch_game(session.with_aids_of(cx.session()), None);
    cx.go(Route::Play);
}
