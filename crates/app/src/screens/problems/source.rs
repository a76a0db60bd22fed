//! Finds the problem that a route names.

use problems::{Exercise, Kind};
use rules::Point;
use sgf::Tree;
use text::{commentary, say};

use super::attempt::Attempt;
use super::why;
use crate::context::{Context, Navigation};
use crate::route::{ProblemRoute, Route};
use crate::storage::database::Key;
use crate::storage::format::{self, Entry};

/// The problem, and the other games of its file.
pub type Found = (Attempt, Vec<Tree>);

fn redirect(route: Route, cx: &mut Context) -> Option<Found> {
    cx.navigation = Some(Navigation::Replace(route));
    None
}

/// Returns `None` while it waits, and where it leads to another route.
pub fn find(route: &ProblemRoute, index: usize, cx: &mut Context) -> Option<Found> {
    match route {
        ProblemRoute::Shipped(kind, id) => shipped(*kind, id.as_deref(), cx),
        ProblemRoute::Daily(id) => shipped(None, Some(id), cx),
        ProblemRoute::Card(id) => card(id, cx),
        ProblemRoute::File(id) => file(id, index, cx),
        ProblemRoute::Why(point) => dead_group(point, cx).or_else(|| redirect(Route::Play, cx)),
    }
}

fn shipped(kind: Option<Kind>, id: Option<&str>, cx: &mut Context) -> Option<Found> {
    let has_progress = cx.store.load(&Key::problems()) || cx.store.is_unavailable();
    if !cx.problems.load(&mut cx.effects) || !has_progress {
        return None;
    }
    if let Some(tree) = id.and_then(|id| cx.problems.open(id)) {
        return Some((Attempt::new(Exercise::read(tree.clone())), Vec::new()));
    }
    if id.is_some() {
        cx.toast(say!("problem-missing"));
    }
    let id = cx.problems.pick(kind, &cx.progress(), &mut cx.rng)?;
    redirect(Route::Problems(ProblemRoute::Shipped(kind, Some(id))), cx)
}

fn card(id: &str, cx: &mut Context) -> Option<Found> {
    match cx.todays_card(id).and_then(|card| card.tree()) {
        Some(tree) => Some((Attempt::new(Exercise::read(tree)), Vec::new())),
        None if !cx.store.load(&Key::logbook()) => None,
        None => {
            cx.skipped_cards.push(id.into());
            redirect(Route::Practice(None), cx)
        }
    }
}

fn file(id: &str, index: usize, cx: &mut Context) -> Option<Found> {
    let is_loaded = cx.store.load(&Key::game(id));
    let file = match cx.store.get(&Key::game(id)).map(|row| format::read_entry(id, &row)) {
        None if !is_loaded => return None,
        Some(Ok(Entry::File(file))) => sgf::read(&file.sgf).map_err(|why| commentary::fault(&why)),
        _ => Err(say!("study-missing")),
    };
    match file {
        Ok(file) => {
            file.fault.inspect(|fault| cx.toast(commentary::fault(fault)));
            let tree = file.games.get(index).or(file.games.first())?.clone();
            Some((Attempt::new(Exercise::read(tree)), file.games))
        }
        Err(why) => {
            cx.toast(why);
            redirect(Route::Library, cx)
        }
    }
}

fn dead_group(point: &str, cx: &Context) -> Option<Found> {
    let (board, dead) = (cx.session().game().board(), cx.session().phase().dead()?);
    let dead = dead - cx.session().unsettled;
    let point = Point::parse(point, board.size())?;
    let group = why::dead_groups(board, dead).into_iter().find(|group| group.contains(point))?;
    Some((Attempt::of_dead_group(why::exercise(board, dead, group)?), Vec::new()))
}
