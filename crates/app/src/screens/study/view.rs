//! What the screen of a record shows around its board.

use text::{commentary, say};

use super::state::Focus;
use super::{Step, Study, StudyInput, Toolbar, TreeView};
use crate::dialog::{Dialog, DialogInput};
use crate::input::Input;
use crate::route::Route;
use crate::screens::lesson::Topic;
use crate::widgets::{Button, Choice};

/// A larger collection is listed a block at a time, with one entry for each other block.
const GAMES_IN_A_BLOCK: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyView {
    /// Black's name and White's.
    pub players: [String; 2],
    /// The file's own result, its rules and its komi.
    pub result: String,
    /// The file's games, if it has several.
    pub games: Vec<Choice>,
    pub play_from_here: Button,
    /// Whether the analysis is switched on, and whether it is still deepening.
    pub is_analysis_on: bool,
    pub is_deepening: bool,
    pub graph: Graph,
    pub tree: TreeView,
    /// The last move's grade, and the score.
    pub status: String,
    /// What is wrong with the file, or unusual about it.
    pub notes: Vec<String>,
    /// The sentences of a review's summary, each perhaps with a way to its move.
    pub story: Vec<(String, Option<Button>)>,
    pub variations: Vec<Button>,
    /// Leads to the lesson on a mistake's reason.
    pub lesson: Option<Button>,
    /// The analysis's best moves.
    pub suggestions: Vec<Button>,
    /// Says what their figures are.
    pub legend: Option<String>,
    /// Edit and More, which the plain record has before its buttons.
    pub menus: Option<[Button; 2]>,
    /// It takes the place of the buttons.
    pub toolbar: Option<Toolbar>,
    /// The last is the main one.
    pub buttons: Vec<Button>,
    /// From 0 to 1, while a review runs.
    pub progress: Option<f32>,
}

/// The slider along the present line, with the score as its track. Positions are depths.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub depth: usize,
    pub last: usize,
    /// Black's, as far as the review has come.
    pub leads: Vec<f32>,
    pub mistakes: Vec<usize>,
    pub summary: String,
}

impl Study {
    pub fn view(&self) -> StudyView {
        let game = self.game();
        let result = self.tree().info("RE").map(|written| commentary::result(&written));
        let play_from_here = Input::Dialog(DialogInput::Open(Dialog::PlayFromHere(game.to_move())));
        let show = |turn: usize| {
            Button::new(say!("show-move"), Input::Study(StudyInput::GoToMove(turn + 1)))
        };
        let (is_plain, toolbar) = (self.is_plain(), self.toolbar());
        StudyView {
            players: commentary::player_names(self.tree()),
            result: result
                .into_iter()
                .chain([commentary::terms(game)])
                .collect::<Vec<_>>()
                .join(" · "),
            games: self.games(),
            play_from_here: Button::new(say!("play-from-here"), play_from_here),
            is_analysis_on: self.analysis.is_some(),
            is_deepening: is_plain
                && self.analysis.as_ref().is_some_and(|analysis| analysis.is_running()),
            graph: self.graph(),
            tree: self.tree_view(),
            status: self.status(),
            notes: if is_plain { self.notes() } else { Vec::new() },
            story: self
                .story()
                .into_iter()
                .map(|(sentence, turn)| (sentence, turn.map(show)))
                .collect(),
            variations: if is_plain { self.variation_buttons() } else { Vec::new() },
            lesson: self.lesson(),
            suggestions: self.suggestion_buttons(),
            legend: self.findings().map(|_| say!("analysis-legend", color = game.to_move().name())),
            menus: self.menus(),
            buttons: self.buttons(),
            progress: self
                .running_review()
                .filter(|_| is_plain && toolbar.is_none())
                .map(|review| review.progress()),
            toolbar,
        }
    }

    fn lesson(&self) -> Option<Button> {
        let Focus::Mistake(exercise) = &self.focus else { return None };
        let topic = Topic::for_mistake(&exercise.mistake, self.game().size())?;
        matches!(exercise.step, Step::Answer(_)).then(|| {
            Button::new(
                say!("lesson-link", lesson = topic.title()),
                Input::Go(Route::Lesson(topic)),
            )
        })
    }

    fn games(&self) -> Vec<Choice> {
        let games =
            Some(&self.outline.file.games[..]).filter(|games| games.len() > 1).unwrap_or_default();
        let choice = |(at, tree)| {
            let label = match at / GAMES_IN_A_BLOCK == self.outline.chosen / GAMES_IN_A_BLOCK {
                true => format!("{}. {}", at + 1, commentary::players(tree)),
                false if at % GAMES_IN_A_BLOCK > 0 => return None,
                false => say!(
                    "study-games",
                    first = at + 1,
                    last = games.len().min(at + GAMES_IN_A_BLOCK)
                ),
            };
            Some(
                Choice::new(
                    label,
                    at == self.outline.chosen,
                    Input::Study(StudyInput::ChooseGame(at)),
                )
                .with_value(at),
            )
        };
        games.iter().enumerate().filter_map(choice).collect()
    }

    fn graph(&self) -> Graph {
        let leads =
            self.reviewed.as_ref().map(|reviewed| reviewed.review.leads()).unwrap_or_default();
        let every = leads.len().div_ceil(8).max(1);
        let samples =
            leads.iter().enumerate().filter(|(at, _)| at % every == 0 || at + 1 == leads.len());
        let sentences = samples.map(|(number, &lead)| {
            say!("graph-point", number = number, lead = commentary::lead(lead))
        });
        let is_on_line = |(depth, id): &(usize, _)| self.line.get(*depth) == Some(id);
        Graph {
            depth: self.depth,
            last: self.line.len() - 1,
            leads: self.leads(),
            mistakes: self
                .mistake_nodes()
                .into_iter()
                .filter(is_on_line)
                .map(|(depth, _)| depth)
                .collect(),
            summary: [say!("graph")].into_iter().chain(sentences).collect::<Vec<_>>().join(" "),
        }
    }
}
