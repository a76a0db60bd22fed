//! Files as they are really written, broken ones, and the limits.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};
use rules::{Color, Game, Move, Point, RuleSet, Size};
use sgf::encoding::{decode, decode_as};
use sgf::{Cause, ROOT, Tree, link, read, write};

fn end(tree: &Tree) -> Game {
    tree.replay(tree.end()).game
}

fn clean(text: &str) -> Tree {
    let mut opened = read(text).unwrap();
    assert_eq!(opened.fault, None, "{text}");
    opened.games.remove(0)
}

#[test]
fn every_way_to_write_a_game_gives_the_same_position() {
    let end = |tree: &Tree| (end(tree).board().clone(), end(tree).turns().to_vec());
    let wanted = end(&clean("(;SZ[9]AB[aa][ab];W[cc];B[];W[dd])"));
    for text in [
        "\u{feff}(;SZ[9]AB[aa:ab];W[cc];B[tt];W[dd])",
        "Hi (all) (;-) see (this[1])\r\n( ;\r\nSiZe [9]\r\nAddBlack[aa] [ab];White[cc];Black[pass];W[dd]\r\n)\r\n-- bye",
        "(;c37XY[]W[cc]B[]SZ[9]AB[aa][ab];W[dd])",
        "(;AB[aa][ab]W[cc]B[];SZ[9]W[dd])",
        "(SZ[9];AB[aa]AB[ab];W[cc];B[];W[dd])",
        "(;sz[9]ab[ab:aa];w[CC];b[];w[ dd ])",
        "(;SZ[9:9]MULTIGOGM[1]AB[aa][ab][ee];AE[ee];W[cc](;B[](;W[dd]))(;B[ff]))(;SZ[13])",
        "(;GM[1];SZ[9]AB[aa][ab]C[Ann [3k]: hi (a[1]) :)\nBob [2k]: [x]];W[cc]B[];W[dd]C[back\\\\])\0\0",
    ] {
        let tree = clean(text);
        assert_eq!(end(&tree), wanted, "{text}");
        assert_eq!(end(&clean(&write(&[tree]))), wanted, "{text} saved again");
    }
}

#[test]
fn names_are_right_unless_the_file_names_another_encoding_and_moves_always_are() {
    let games = [
        (SHIFT_JIS, "井山裕太", "黒の構想が素晴らしい。ゾッとする一手で、逆転も可能"),
        (GBK, "柯洁", "黑棋这一手是败着，白棋形势已经领先了"),
        (EUC_KR, "이세돌", "백의 이 수는 신의 한 수라고 불린다"),
        (BIG5, "周俊勳", "黑棋這一手是敗著，白棋形勢已經領先了，成功"),
        (WINDOWS_1252, "Jan Hrabánek", "Très bien joué, après café"),
    ];
    for (encoding, name, comment) in games {
        let honest = ["", encoding.name(), "nonsense"];
        for declared in honest.into_iter().chain(["UTF-8", "ISO-8859-1", "GB2312", "Shift_JIS"]) {
            let text = format!("(;CA[{declared}]PB[{name}];B[dd]C[{comment}];W[pp])");
            let utf16 = |unit: fn(u16) -> [u8; 2], mark| {
                format!("{mark}{text}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
            };
            let unicode = [
                text.clone().into_bytes(),
                utf16(u16::to_le_bytes, ""),
                utf16(u16::to_be_bytes, "\u{feff}"),
            ];
            unicode.iter().for_each(|bytes| assert_eq!(decode(bytes), text));
            let legacy = encoding.encode(&text).0;
            assert_eq!(end(&clean(&decode(&legacy))).turns().len(), 2, "{name} as {declared}");
            assert!(!honest.contains(&declared) || decode(&legacy) == text, "{name} as {declared}");
            assert_eq!(decode_as(&legacy, encoding), text);
        }
    }
}

#[test]
fn half_a_character_that_is_a_backslash_costs_no_move() {
    for (encoding, name) in
        [(SHIFT_JIS, "こんにちはソ"), (SHIFT_JIS, "能"), (BIG5, "功"), (GBK, "乗")]
    {
        let text = format!("(;PB[{name}];B[aa])");
        assert_eq!(end(&clean(&decode(&encoding.encode(&text).0))).turns().len(), 1, "{name}");
    }
}

#[test]
fn a_character_that_is_cut_in_half_costs_no_move() {
    for declared in ["", "CA[UTF-8]"] {
        for (name, cut) in
            ["黑方", "이세돌", "山田", "José"].into_iter().flat_map(|n| [(n, 1), (n, 2)])
        {
            let name = &name.as_bytes()[..name.len() - cut];
            let parts =
                [b"(;", declared.as_bytes(), b"PB[", name, b"]SZ[9];B[cc]C[", name, b"];W[gg])"];
            let game = end(&clean(&decode(&parts.concat())));
            assert_eq!((game.size(), game.turns().len()), (Size::NINE, 2), "{name:?}");
        }
    }
}

#[test]
fn komi_is_in_points_however_it_was_written() {
    let cases = [
        ("375", 7.5),
        ("325", 6.5),
        ("650", 6.5),
        ("750", 7.5),
        ("3.75", 7.5),
        ("6,5", 6.5),
        ("-59.5", -59.5),
        ("3.5", 3.5),
        ("50", 50.0),
    ];
    for (written, komi) in cases {
        assert_eq!(clean(&format!("(;KM[{written}])")).komi(), Some(komi), "{written}");
    }
    assert_eq!(clean("(;KM[50]AP[foxwq])").komi(), Some(0.5));
    assert_eq!(clean("(;KM[NaN])").komi(), None);
    let others = [
        ("KO[6.5]", 6.5),
        ("KM[5.5]KM[5.5]", 5.5),
        ("AP[foxwq]KM[0]HA[0]RU[Chinese]", 7.5),
        ("AP[foxwq]KM[0]RU[Japanese]RE[W+R]", 6.5),
        ("AP[foxwq]KM[0]HA[1]", 0.0),
        ("AP[foxwq]KM[0]RE[B+4]", 0.0),
        ("AP[foxwq]KM[0];B[dd];B[pp];W[dp]", 0.0),
    ];
    for (properties, komi) in others {
        assert_eq!(clean(&format!("(;{properties})")).komi(), Some(komi), "{properties}");
    }
}

#[test]
fn handicap_stones_count_as_setup_in_any_node_or_as_moves() {
    for start in ["AB[dd][pp]", ";AB[dd][pp]", ";B[dd];B[pp]", ";B[dd];W[];B[pp]"] {
        let game = end(&clean(&format!("(;HA[2]KM[0.5]{start})")));
        assert_eq!((game.white_bonus(), game.to_move()), (2.5, Color::White), "{start}");
    }
    assert_eq!(end(&clean("(;HA[2];B[dd];W[pp])")).handicap(), 0);
    assert_eq!(end(&clean("(;HA[0];B[dd];B[pp];W[dp])")).handicap(), 2);
    let implied = clean("(;HA[4];W[qf])");
    for tree in [link::decode(&link::encode(&implied, ROOT).unwrap()).unwrap(), implied] {
        assert_eq!((end(&tree).handicap(), end(&tree).board().occupied().len()), (4, 5));
    }
}

#[test]
fn the_side_to_move_holds_until_a_move_is_made() {
    for (text, color) in [("PL[W]", "W"), ("PL[W];C[Hm];", "W"), ("PL[W];W[aa];", "B")] {
        let game = end(&clean(&format!("(;AB[dd]{text})")));
        assert_eq!(Some(game.to_move()), Color::parse(color), "{text}");
    }
}

#[test]
fn a_repeated_property_is_saved_with_one_value() {
    let saved = write(&[clean("(;KM[6.5]KM[0]AP[a:1]AP[foxwq]PB[Ann]PB[Ann]C[x][y]TR[aa]TR[bb])")]);
    let wanted = "KM[6.5]AP[a:1\nfoxwq]PB[Ann]C[x\ny]TR[aa][bb])\n";
    assert_eq!(saved.strip_prefix("(;FF[4]GM[1]CA[UTF-8]"), Some(wanted));
}

#[test]
fn a_move_that_the_rules_forbid_is_played_and_noted() {
    let cases = [
        ("AW[ba][bb][ac]AB[aa];B[ab]", Some(1), 3),
        ("RU[NZ]AW[ba][bb][ac]AB[aa];B[ab]", None, 3),
        ("RU[Japanese]AB[ba][ab]AW[ca][bb];W[aa];B[ba]", Some(2), 4),
        ("RU[Japanese]AB[ba][ab]AW[ca][bb];W[aa];B[];W[];B[ba]", None, 4),
        (";B[aa];W[aa]", Some(2), 1),
        ("AB[ba][ab]AW[ca][bb];W[aa];B[ba]", Some(2), 4),
        (";B[aa];B[bb];W[];B[]", None, 2),
    ];
    for (moves, forbidden, stones) in cases {
        let tree = clean(&format!("(;SZ[9]{moves})"));
        let replay = tree.replay(tree.end());
        assert_eq!(
            (replay.forbidden_move, replay.game.board().occupied().len()),
            (forbidden, stones),
            "{moves}"
        );
    }
}

#[test]
fn a_broken_file_opens_as_far_as_it_goes_and_names_the_line() {
    let cases = [
        (";W[bb]\n", "line 3: the file ends in the middle of a game", 2),
        (";W[bb];B[c", "line 3: the file ends in the middle of a game", 2),
        (";W[bb]\nC[never closed)", "line 4: the value of C has no closing bracket", 2),
        ("C[fine] <br>\n;W[bb])", "line 3: \"<br>\" does not belong here", 1),
        (";W[zz];B[cc])", "line 3: W[zz] is not a point of this board", 3),
        (");W[bb])", "line 3: \")\" does not belong here", 1),
    ];
    for (ending, message, moves) in cases {
        let opened = read(&format!("(;SZ[9]\n;B[aa]\n{ending}")).unwrap();
        assert_eq!(opened.fault.unwrap().to_string(), message);
        assert_eq!(end(&opened.games[0]).turns().len(), moves, "{message}");
    }
}

#[test]
fn what_cannot_be_shown_is_named() {
    let cases = [
        ("", "no SGF game"),
        ("<html>(hello)</html>", "no SGF game"),
        ("(;GM[11]SZ[11];B[a1])", "of Hex"),
        ("(;SZ[25])", "25 x 25"),
        ("(;SZ[19:9])", "19 x 9"),
    ];
    for (text, cause) in cases {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn deep_files_open_without_recursion_up_to_the_limits() {
    let nested = |depth: usize| "(;B[aa];W[aa]".repeat(depth) + &")".repeat(depth);
    let tree = clean(&nested(100_000));
    assert_eq!(end(&clean(&write(&[tree]))).turns().len(), 200_000);
    assert_eq!(read(&nested(sgf::DEEPEST_NESTING + 1)).unwrap_err().cause, Cause::TooDeep);
    assert_eq!(
        read(&format!("({})", ";".repeat(sgf::MOST_NODES + 1))).unwrap_err().cause,
        Cause::TooManyNodes
    );
    assert_eq!(read(&" ".repeat(sgf::MOST_BYTES + 1)).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn saving_keeps_variations_unknown_properties_and_the_text_around() {
    let text = "Dear Ann (;FF[3]CA[GBK]XY[1\\:2]AB[aa]AB[bb](;B[cc]LB[dd:a\\]]C[so\\\nft])(;B[ee]))(;SZ[9])";
    let opened = read(text).unwrap();
    let saved = "(;FF[4]GM[1]CA[UTF-8]XY[1\\:2]AB[aa][bb]GC[Dear Ann]\n(;B[cc]LB[dd:a\\]]C[so\\\nft])\n(;B[ee]))\n\
                 (;FF[4]GM[1]CA[UTF-8]SZ[9])\n";
    assert_eq!(write(&opened.games), saved);
    let tree = &opened.games[0];
    let node = &tree[tree.line(ROOT)[1]];
    assert_eq!(
        (&node.labels(tree.size())[0].1[..], node.text("C").unwrap()),
        ("a]", "soft".into())
    );
}

#[test]
fn random_games_come_back_from_sgf_and_from_links() {
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..200 {
        let size = Size::try_from(rng.u8(2..=19)).unwrap();
        let mut game = Game::new(size);
        game.set_komi(f32::from(rng.i8(-20..20)) / 4.0);
        game.set_rules(rng.choice(RuleSet::ALL).unwrap().rules());
        for _ in 0..rng.usize(..80) {
            let color = if rng.u8(..10) == 0 { !game.to_move() } else { game.to_move() };
            let point = Point::new(rng.u8(..=size.lines()), rng.u8(..size.lines()), size);
            let mut stones = *game.board().stones();
            match point.filter(|&point| rng.u8(..12) == 0 && !stones[!color].contains(point)) {
                Some(point) => {
                    stones[color] = stones[color] ^ point.into();
                    game.set_up(&stones);
                }
                None => _ = game.play(color, point.map_or(Move::Pass, Move::Place)),
            }
        }
        game.set_to_move(rng.choice(Color::BOTH).unwrap());
        let tree = Tree::of_game(&game, &[("RE", "B+3.5")]);
        let address = link::encode(&tree, ROOT).unwrap();
        for back in [clean(&write(&[tree])), link::decode(&address).unwrap()] {
            let (end, result) = (end(&back), back.info("RE").unwrap());
            assert_eq!(
                (end.board(), end.turns(), end.komi(), &result[..]),
                (game.board(), game.turns(), game.komi(), "B+3.5")
            );
            assert_eq!(
                (end.rules(), end.to_move(), end.handicap()),
                (game.rules(), game.to_move(), 0)
            );
        }
        assert!(link::decode(&address[..address.len() - rng.usize(1..8)]).is_err());
    }
}

/// Links are shared for ever, so this one must keep opening.
#[test]
fn a_link_of_format_1_opens() {
    let game = end(&link::decode("1~9~0.5~2~W_R~XgcXcgWeettZ.").unwrap());
    assert_eq!((game.board().occupied().len(), game.passes(), game.white_bonus()), (3, 1, 2.5));
}

#[test]
fn a_link_of_format_2_opens() {
    let game = end(&link::decode("2~9~6.5~0~~Japanese~W~XccZ").unwrap());
    assert_eq!((game.rules().name, game.to_move()), (RuleSet::Japanese, Color::White));
}

#[test]
fn a_collection_is_saved_with_the_games_that_cannot_be_shown() {
    let opened =
        read("(;SZ[25];B[xy])(;SZ[9];B[cc])(;GM[3];W[e2e4])(;SZ[9:5])(;B[dd]) Bye").unwrap();
    assert_eq!(opened.games.len(), 2);
    let saved = opened.write().replace("FF[4]", "").replace("CA[UTF-8]", "").replace('\n', "");
    let wanted = "(;GM[1]SZ[25];B[xy])(;GM[1]SZ[9];B[cc])(;GM[3];W[e2e4])(;GM[1]SZ[9:5])";
    assert_eq!(saved, format!("{wanted}(;GM[1]B[dd]GC[Bye])"));
}
