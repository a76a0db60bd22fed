//! The names of rule sets, handicaps and clocks.

use rules::{
    Clock, Color, Compensation, Game, KoRule, Move, Overtime, PointSet, RuleSet, Rules, Size,
    TimeControl, handicap_points, implied_handicap,
};

#[test]
fn any_rules_come_back_from_their_text() {
    for set in RuleSet::ALL {
        assert_eq!(set.id().parse(), Ok(set.rules()));
        assert_eq!(set.rules().to_string().parse(), Ok(set.rules()));
        for compensation in [Compensation::None, Compensation::AllButOne, Compensation::All] {
            let changed = Rules { ko: KoRule::Simple, compensation, ..set.rules() }.renamed();
            assert_eq!(changed.to_string().parse(), Ok(changed));
        }
    }
    assert!("".parse::<Rules>().is_err() && "house rules".parse::<Rules>().is_err());
}

#[test]
fn each_rule_set_has_its_compensation() {
    let mut game = Game::with_handicap(Size::NINE, handicap_points(Size::NINE, 3).unwrap());
    let leads = RuleSet::ALL.map(|set| {
        game.set_rules(set.rules());
        let lead = game.score(PointSet::EMPTY).black_lead();
        assert_eq!(lead, 81.0 - game.white_bonus());
        lead
    });
    assert_eq!(leads, [77.5, 77.5, 77.5, 78.5, 80.5, 80.5]);
}

/// A capital is a stone, and a small letter a pass.
#[test]
fn a_run_of_black_moves_is_a_handicap_unless_white_has_one_too() {
    let cases = [
        (0, "BWB", 0),
        (0, "BB", 2),
        (0, "BBBWB", 3),
        (0, "BwBwBW", 3),
        (0, "BwBwBw", 0),
        (0, "BBBWW", 0),
        (4, "WB", 4),
        (4, "WW", 0),
    ];
    for (set_up, moves, handicap) in cases {
        let turn = |(letter, point): (char, _)| {
            let play = if letter.is_uppercase() { Move::Place(point) } else { Move::Pass };
            (Color::parse(&letter.to_string()).unwrap(), play)
        };
        let turns = moves.chars().zip(Size::NINE.points()).map(turn);
        assert_eq!(implied_handicap(set_up, turns), handicap, "{moves}");
    }
}

#[test]
fn each_kind_of_clock_runs_out_when_it_should() {
    let byo_yomi = Overtime::ByoYomi { period: 10.0, periods: 2 };
    let canadian = Overtime::Canadian { period: 10.0, stones: 2 };
    // The main time is 20 s. Only the last move of each takes too long.
    let cases: [(_, &[f64]); 6] = [
        (Overtime::None, &[12.0, 7.0, 1.0]),
        (Overtime::Fischer { increment: 5.0 }, &[19.0, 5.0, 6.0]),
        (byo_yomi, &[29.0, 9.0, 19.0, 9.0, 10.0]),
        (byo_yomi, &[40.0]),
        (canadian, &[25.0, 4.0, 5.0, 5.0]),
        (canadian, &[30.0]),
    ];
    for (overtime, moves) in cases {
        let mut clock = Clock::new(TimeControl { main: 20.0, overtime });
        for (number, &seconds) in (1..).zip(moves) {
            assert_eq!(clock.after(seconds).has_run_out(), number == moves.len(), "{clock:?}");
            clock = clock.after(seconds).pressed();
        }
    }
}
