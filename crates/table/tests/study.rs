//! Studies, the library's export and games that are taken up from a record.

use std::collections::BTreeMap;

use rules::{Color, Move, Point, Size};
use table::study::{Step, Study};
use table::{Action, Opponent, Setup, Table, library, narration, stored};
use worker::{Level, Reply, Request, Service};

const RECORD: &str =
    "(;SZ[5]KM[6]AB[aa];W[cc](;B[bb]TR[cc];B[dd];AE[aa];W[])(;B[bc]LB[aa:x]))(;SZ[4];B[aa];W[aa])";

/// Wording a message that is missing, or that lacks an argument, panics in a test.
#[test]
fn random_steps_and_answers_always_leave_a_study_that_can_be_shown_and_saved() {
    let (mut rng, mut service) = (fastrand::Rng::with_seed(2), Service::new(2));
    let (mut study, mut puzzles) = (Study::new(sgf::read(RECORD).unwrap(), None), 0);
    for id in 0..6000 {
        let point = Point::new(rng.u8(..4), rng.u8(..4), Size::NINE).unwrap();
        let offered = study
            .panel()
            .steps
            .into_iter()
            .map(|(_, step)| step)
            .filter(|&step| step != Step::StopReview);
        let step = match rng.u16(..600) {
            0 => Step::ChooseGame(rng.usize(..3)),
            1 => Step::StopReview,
            2..10 => Step::GoTo(rng.usize(..9)),
            10..20 => Step::Sideways { down: rng.bool() },
            20..30 => Step::Enter(rng.usize(..3)),
            30..200 => Step::Play(Move::Place(point)),
            _ => rng.choice(offered.collect::<Vec<_>>()).unwrap_or(Step::Back),
        };
        study.apply(step);
        puzzles += usize::from(step == Step::TryAgain);
        if let Some(query) = study.query() {
            service.handle(Request::Ask { id, query: Box::new(query) });
            let answer =
                |reply| if let Reply::Answer { answer, .. } = reply { Some(answer) } else { None };
            study.take(
                std::iter::repeat_with(|| service.work()).flatten().find_map(answer).unwrap(),
            );
        }
        assert!(!study.heading().players.is_empty() && !study.graph_summary().is_empty());
        assert!(
            study.picture().size == study.game().size()
                && study.leads().len() <= study.place().1 + 1
        );
    }
    assert!(puzzles > 0);
    assert_eq!(sgf::read(&study.to_sgf()).unwrap().fault, None);
}

#[test]
fn a_game_from_a_record_keeps_its_ko_its_turn_and_its_komi() {
    let opened = sgf::read("(;SZ[7]KM[2]AB[ba][ab]AW[ca][bb];W[aa]PL[B])").unwrap();
    let game = opened.games[0].replay(opened.games[0].end()).game;
    let opponent = Opponent::Computer { level: Level::EASY, color: Color::White };
    let text = stored::write_game(&Table::from_position("id".into(), 0.0, &game, opponent));
    let mut table = stored::read_game("id".into(), &text).unwrap();
    assert_eq!(table.game(), &game);
    table.apply(Action::Place(Point::parse("B7", game.size()).unwrap()));
    assert!(narration::prompt(&table).headline.starts_with("Ko") && !table.offers(Action::Undo));
}

#[test]
fn an_import_replaces_nothing_and_adds_nothing_twice() {
    let game = |started| stored::write_game(&Table::new("id".into(), started, Setup::default()));
    let games = [("a", game(1.0)), ("b", game(2.0)), ("c", "{".into()), ("<d>", game(4.0))];
    let archive = library::export(games.map(|(id, game)| (id.to_owned(), game)).into());
    let mut kept = BTreeMap::from([("a".to_owned(), game(1.0)), ("b".to_owned(), game(3.0))]);
    let import = library::import(&archive, &kept).unwrap();
    assert_eq!((import.known, import.unreadable), (1, 2));
    assert_eq!(import.new, [("bx".to_owned(), game(2.0))].into());
    kept.extend(import.new);
    assert_eq!(library::import(&archive, &kept).unwrap().known, 2);
    assert!(library::import(&archive[..archive.len() / 2], &kept).is_err());
}

#[test]
fn an_export_of_format_1_imports_whole() {
    let import =
        library::import(include_str!("fixtures/v1/library.json"), &BTreeMap::new()).unwrap();
    assert_eq!((import.new.len(), import.unreadable), (1, 0));
    let (id, text) = import.new.into_iter().next().unwrap();
    let table = stored::read_game(id, &text).unwrap();
    assert_eq!(stored::write_game(&table), text);
    assert!(
        table.aids().coach && table.is_overruled() && table.game().board().occupied().len() == 3
    );
}
