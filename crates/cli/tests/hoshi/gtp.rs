use crate::program::{Program, hoshi, text};

/// Each line of `gtp.txt` is a command, ` -> ` and its whole reply.
#[test]
fn the_transcript_plays_as_written() {
    let mut engine = Program::gtp(&[]);
    for line in
        include_str!("gtp.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (command, reply) = line.split_once(" -> ").expect(line);
        assert_eq!(engine.raw(command), reply.replace("\\n", "\n"), "{command}");
    }
}

#[test]
fn lines_are_cleaned_and_no_bytes_stop_the_engine() {
    let mut engine = Program::gtp(&[]);
    engine.send(b"\xef\xbb\xbf\r\n  # a comment\n\t7\tna\x01me # another\r\n");
    assert_eq!(engine.reply(), "=7 Hoshi");
    for bad in [&b"\xff\xfe\x00play"[..], b"12", "play b é".as_bytes(), &[b'x'; 1_000_000]] {
        engine.send(&[bad, b"\n"].concat());
        assert!(engine.reply().starts_with('?'));
    }
    assert_eq!(engine.ask("protocol_version"), "2");
}

#[test]
fn every_listed_command_is_known_and_survives_bad_arguments() {
    let mut engine = Program::gtp(&[]);
    engine.ask("boardsize 5");
    for command in engine
        .ask("list_commands")
        .lines()
        .filter(|&command| !["quit", "printsgf"].contains(&command))
    {
        assert_eq!(engine.ask(&format!("known_command {command}")), "true");
        for arguments in ["", "-1", "99999999999999999999", "b", "b Z99", "nan nan nan", "w 1e30 1"]
        {
            // The blank line ends an analysis.
            assert!(engine.raw(&format!("{command} {arguments}\n")).starts_with(['=', '?']));
        }
    }
}

#[test]
fn a_seed_repeats_a_game_at_every_level() {
    for level in ["easy", "medium", "hard"] {
        let game = || {
            let mut engine = Program::gtp(&["--level", level]);
            engine.ask("boardsize 9");
            ["b", "w"]
                .repeat(15)
                .iter()
                .map(|color| engine.ask(&format!("genmove {color}")))
                .collect::<Vec<_>>()
        };
        assert_eq!(game(), game());
    }
}

#[test]
fn genmove_takes_either_colour_at_any_time_and_after_two_passes() {
    let mut engine = Program::gtp(&["--threads", "2"]);
    let stones = engine
        .ask("boardsize 9;genmove w;genmove w;play b pass;play w pass;genmove w;list_stones w");
    assert_eq!(stones.split(' ').count(), 3);
}

#[test]
fn free_handicap_places_as_many_stones_as_are_asked_for() {
    let mut engine = Program::gtp(&[]);
    for (size, count) in [(19, 13), (9, 80), (5, 2), (2, 3)] {
        let stones = engine.ask(&format!("boardsize {size};place_free_handicap {count}"));
        assert_eq!(stones.split(' ').count(), count);
        assert_eq!(engine.ask("list_stones black"), stones);
    }
}

#[test]
fn bad_flags_name_their_cause() {
    for (flag, value, cause) in [
        ("--level", "expert", "easy, medium, hard"),
        ("--time", "0", "seconds above 0"),
        ("--time", "inf", "seconds above 0"),
        ("--visits", "0", "0 is not in"),
        ("--threads", "0", "0 is not in"),
    ] {
        let output = hoshi(&["gtp", flag, value]);
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn bench_reports_each_size() {
    let report = text(&hoshi(&["bench", "--time", "0.01"]).stdout);
    assert_eq!(report.matches("playouts/s").count(), 3, "{report}");
}

#[test]
fn a_client_may_choose_the_name_and_the_version() {
    let mut engine = Program::gtp(&["--name", "KataGo", "--gtp-version", "1.16.4"]);
    assert_eq!([engine.ask("name"), engine.ask("version")], ["KataGo", "1.16.4"]);
}

#[test]
fn reg_genmove_and_gogui_commands_leave_the_board_alone() {
    let mut engine = Program::gtp(&[]);
    let (board, time) = (engine.ask("boardsize 7;play b D4;showboard"), engine.ask("cputime"));
    assert_eq!(engine.ask("reg_genmove w").len(), 2);
    for entry in engine.ask("gogui-analyze_commands").lines() {
        engine.ask(&entry.rsplit('/').next().unwrap().replace("%c", "b"));
    }
    assert_eq!(engine.ask("hoshi-ownership").lines().count(), 7);
    assert_eq!(engine.ask("showboard"), board);
    assert!(engine.ask("cputime").parse::<f32>().unwrap() > time.parse().unwrap());
}
