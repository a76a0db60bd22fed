//! Uses the front tab as a player does: by the labels of its controls, with a pause after each press.

use app::board::{BoardView, Pointer};
use app::dialog::{Dialog, DialogInput, Field};
use app::screens::ScreenView;
use app::screens::library::{LibraryView, Row};
use app::screens::play::PlayView;
use app::screens::study::{StudyInput, StudyView};
use app::storage::database::Handle;
use app::widgets::{Button, Choice, Prompt, Stage};
use app::{Effect, Event, Input, PickedFile, Press, Route, Target, View, glossary};
use rules::{Move, Point, Size, Turn};
use worker::Answer;

use crate::browser::Browser;

/// In milliseconds: enough for the database and the computer's reply, and too little for a toast to leave.
const PAUSE: u64 = 700;

pub fn point(name: &str) -> Point {
    Point::parse(name, Size::NINE).unwrap()
}

pub fn names(turns: &[Turn]) -> String {
    turns.iter().map(|turn| turn.play.name(Size::NINE)).collect::<Vec<_>>().join(" ")
}

pub fn stage(view: &View) -> Option<&Stage> {
    match &view.screen {
        ScreenView::Play(stage, _)
        | ScreenView::Lesson(stage, _)
        | ScreenView::Problem(stage, _)
        | ScreenView::Editor(stage, _)
        | ScreenView::Study(stage, _) => Some(stage),
        _ => None,
    }
}

fn as_button(choice: &Choice) -> Button {
    Button::new(choice.label.clone(), choice.input.clone())
}

fn field_controls(field: &Field) -> Vec<Button> {
    match field {
        Field::Radios { choices, .. }
        | Field::Select { choices, .. }
        | Field::Checkboxes(choices) => choices.iter().map(as_button).collect(),
        Field::Buttons(buttons) => buttons.clone(),
        Field::More { fields, .. } => fields.iter().flat_map(field_controls).collect(),
        Field::Network { remove, .. } => remove.iter().cloned().collect(),
        _ => Vec::new(),
    }
}

fn entry(fields: &[Field], wanted: &str) -> Option<Input> {
    fields.iter().find_map(|field| match field {
        Field::Entry { label, input, .. } if label == wanted => Some(input.clone()),
        Field::More { fields, .. } => entry(fields, wanted),
        _ => None,
    })
}

fn row_controls(row: &Row) -> Vec<Button> {
    match row {
        Row::Game { buttons, delete, .. } => buttons.iter().chain([delete]).cloned().collect(),
        Row::Unreadable { delete: button } | Row::Deleted { undo: button } => vec![button.clone()],
    }
}

/// What the screen itself offers, or else the dialog that covers it.
pub fn controls(view: &View) -> Vec<Button> {
    if let Some(dialog) = &view.dialog {
        return dialog
            .buttons
            .iter()
            .cloned()
            .chain(dialog.fields.iter().flat_map(field_controls))
            .collect();
    }
    match view.screen.clone() {
        ScreenView::Play(_, play) => play
            .controls
            .into_iter()
            .flatten()
            .chain([play.new_game, play.tools])
            .chain(play.offers)
            .collect(),
        ScreenView::Learn(learn) => learn
            .lessons
            .into_iter()
            .map(|lesson| lesson.button)
            .chain([learn.problems])
            .chain(learn.daily)
            .chain(learn.next)
            .collect(),
        ScreenView::Lesson(_, lesson) => lesson.buttons,
        ScreenView::Problem(_, problem) => problem
            .buttons
            .into_iter()
            .chain(problem.choices.1.iter().take(3).map(as_button))
            .collect(),
        ScreenView::Library(library) => {
            let filter = library.filter.iter().flat_map(field_controls);
            library.rows.iter().flat_map(row_controls).chain(library.more).chain(filter).collect()
        }
        ScreenView::Progress(page) => page.practice.into_iter().chain([page.play]).collect(),
        ScreenView::Loading(_) => Vec::new(),
        ScreenView::Study(stage, study) => {
            let toolbar = study.toolbar.into_iter().flat_map(|bar| {
                [bar.buttons.into(), bar.tools.iter().map(as_button).collect::<Vec<_>>()]
            });
            let terms = stage.prompt.has_terms.then(|| glossary::pieces(&stage.prompt.text));
            let lists = [
                study.buttons,
                study.variations,
                study.suggestions,
                study.lesson.into_iter().collect(),
                study.games.iter().map(as_button).collect(),
                study.menus.into_iter().flatten().collect(),
                study.story.into_iter().filter_map(|(_, show)| show).collect(),
                terms.unwrap_or_default(),
                vec![
                    study.play_from_here,
                    Button::new("Analyse".into(), Input::Study(StudyInput::ToggleAnalysis)),
                ],
            ];
            lists.into_iter().chain(toolbar).flatten().collect()
        }
        ScreenView::Editor(_, editor) => {
            let choices =
                [editor.tools, editor.to_move].into_iter().flat_map(|field| field_controls(&field));
            choices.chain(editor.buttons).chain([editor.options, editor.undo]).collect()
        }
    }
}

/// The bar, which `web` draws on every screen.
pub fn bar() -> Vec<Button> {
    let open = |dialog| Input::Dialog(DialogInput::Open(dialog));
    let inputs = [
        ("Play", Input::Go(Route::Play)),
        ("Learn", Input::Go(Route::Learn)),
        ("Games", Input::Go(Route::Library)),
        ("Settings", open(Dialog::Settings)),
        ("Save and share", open(Dialog::Share)),
        ("Export all", Input::Export),
    ];
    inputs.map(|(label, input)| Button::new(label.into(), input)).into()
}

impl Browser {
    /// A first visit to an address.
    pub fn at(address: &str) -> Self {
        let mut browser = Self::new(1);
        browser.visit(address);
        browser
    }

    pub fn visit(&mut self, address: &str) {
        self.open_tab(address);
        self.wait(PAUSE);
    }

    pub fn reload_and_wait(&mut self) {
        self.reload();
        self.wait(PAUSE);
    }

    pub fn view(&self) -> View {
        self.view_of(self.front).expect("the page shows")
    }

    pub fn prompt(&self) -> Prompt {
        stage(&self.view()).unwrap().prompt.clone()
    }

    pub fn board(&self) -> BoardView {
        stage(&self.view()).unwrap().board.clone()
    }

    pub fn play_view(&self) -> PlayView {
        let ScreenView::Play(_, play) = self.view().screen else { panic!("not the play screen") };
        play
    }

    pub fn study(&self) -> StudyView {
        let ScreenView::Study(_, study) = self.view().screen else { panic!("not a record") };
        study
    }

    pub fn saved_sgf(&mut self) -> String {
        self.press(&["Save and share", "Save SGF"]);
        self.download().replace('\n', "")
    }

    pub fn questions(&self) -> usize {
        self.count(|effect| matches!(effect, Effect::AskEngine(worker::Request::Ask { .. })))
    }

    pub fn library(&self) -> LibraryView {
        let ScreenView::Library(library) = self.view().screen else { panic!("not the library") };
        library
    }

    pub fn moves(&self) -> String {
        names(&self.play_view().moves.turns)
    }

    pub fn stored_moves(&self) -> Vec<String> {
        self.database.played().iter().map(|turns| names(turns)).collect()
    }

    pub fn toast(&self) -> String {
        self.view().toast.map(|toast| toast.text).unwrap_or_default()
    }

    pub fn count(&self, is_wanted: impl Fn(&Effect) -> bool) -> usize {
        self.tab().effects.iter().filter(|effect| is_wanted(effect)).count()
    }

    /// The text of the last file that was saved.
    pub fn download(&self) -> String {
        let text = |effect: &Effect| {
            if let Effect::Download { text, .. } = effect { Some(text.clone()) } else { None }
        };
        self.tab().effects.iter().rev().find_map(text).expect("a file was saved")
    }

    pub fn control(&self, label: &str) -> Option<Button> {
        controls(&self.view()).into_iter().chain(bar()).find(|button| button.label == label)
    }

    /// A finger goes down and up at `x`, over a control with this input. Returns whether that counted.
    pub fn touch(&mut self, x: f64, input: Input) -> bool {
        let is_on_board = matches!(input, Input::Tap(..));
        let press = Press {
            time: self.now as f64,
            target: Target::Pointer { x, y: 0.0, is_finger: true, is_on_board },
        };
        self.send(Event::Press(press));
        self.send(Event::Release(self.now as f64)) && self.send(Event::Input(input))
    }

    pub fn input(&mut self, input: Input) {
        assert!(self.touch(0.0, input));
        self.wait(PAUSE);
    }

    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            let input = self.control(label).and_then(|button| button.input);
            self.input(
                input.unwrap_or_else(|| panic!("no {label:?} among {:?}", controls(&self.view()))),
            );
        }
    }

    /// Taps each point, and presses Pass for a pass.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            match Point::parse(name, self.board().size) {
                Some(point) => self.input(Input::Tap(point, Pointer::Mouse)),
                None => self.press(&["Pass"]),
            }
        }
    }

    /// Sets the computer's next moves on 9 x 9.
    pub fn expect_replies(&mut self, moves: &str) {
        let reply =
            |name| Answer::Move { play: Move::parse(name, Size::NINE).unwrap(), resign: false };
        self.engine.script.extend(moves.split(' ').map(reply));
    }

    pub fn paste(&mut self, text: &str) {
        self.input(Input::Paste(text.into()));
    }

    /// Chooses files at once. Each is a name, and the files that it unpacks to.
    pub fn open_files(&mut self, files: &[(&str, Vec<Vec<u8>>)]) {
        for (name, content) in files {
            let handle = Handle(self.disk.len());
            self.disk.push(content.clone());
            self.send(Event::Input(Input::OpenFile(PickedFile {
                handle,
                name: (*name).into(),
                bytes: 1,
            })));
        }
    }

    /// Types into the field with this label.
    pub fn fill(&mut self, label: &str, text: &str) {
        let fields =
            self.view().dialog.map_or_else(|| self.library().filter, |dialog| dialog.fields);
        let input =
            entry(&fields, label).unwrap_or_else(|| panic!("no {label:?} among {fields:?}"));
        self.input(input.with_text(text.into()));
    }

    /// Solves a lesson from its start, with one answer for each problem.
    pub fn solve(&mut self, lesson: &str, answers: &str) {
        self.input(Input::Go(Route::parse(&format!("#/lessons/{lesson}"))));
        for answer in answers.split(' ') {
            if self.control("Next problem").is_some() {
                self.press(&["Next problem"]);
            }
            self.play(answer);
        }
    }
}
