//! GIB, NGF and UGF, whole and broken.

use sgf::{Cause, read, write};

const GIB: &str = "\\HS\n\\[GAMEWHITENAME=Ann (4D)\\]\n\\[BUSERINFO=BID:b,BLV:17,BNICK:Bo\\]\n\
    \\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:5,LINE:9\\]\n\\[GAMETAG=C2020:9:5:11\\]\n\\HE\n\
    \\GS\nINI 0 1 2 &4\nSTO 0 2 2 4 4\nSKI 0 3\nSTO 0 4 2 0 1\n\\GE\n";
const NGF: &str = "\n9\nAnn   4D*\nBo    1k*\nsite\n2\n0\n0.5\n20200905 [11:09]\n5\n\
    White wins by 3.5!\n3\nPMABWFFFF\nPMACBAAAA\nPMADWBCCB\n";
const OLD_NGF: &str = "GI\nGIAnn 4D\nGIBo 1k\nGI\nGI\nGI2020-09-05\nGI9\nGI2\nGI0\nGI0.5\nGI3\n\
    PMABWFFFF\nPMACBAAAA\nPMADWBCCB\nIDB[3] 白胜3目半[EndTxt]\n";
const UGF: &str = "[Header]\nSize=9\nHdcp=2,0.50\nRule=JPN\nDate=2020/09/05,11:09\nWinner=W,3.50\n\
    CoordinateType=IGS\nPlayerB=Bo,1k,,\nPlayerW=Ann,4D,,\n[Data]\nCC,B1,0,0\nGG,B1,0,0\n\
    EE,W1,1,0\nYA,B1,2,0\nAH,W1,3,0\n[Figure]\n";

#[test]
fn every_format_gives_the_same_game_with_any_line_ends() {
    let wanted = "(;SZ[9]KM[0.5]HA[2]AB[gc][cg];W[ee];B[];W[ab])";
    let wanted = &read(wanted).unwrap().games[0];
    let wanted = wanted.replay(wanted.end()).game;
    let ends = ["\n", "\r\n", "\r", " \n"];
    for text in
        [GIB, NGF, OLD_NGF, UGF].into_iter().flat_map(|t| ends.map(|end| t.replace('\n', end)))
    {
        let opened = read(&format!("\u{feff}{text}")).unwrap();
        assert_eq!(opened.fault, None, "{text}");
        let tree = &read(&write(&opened.games)).unwrap().games[0];
        let game = tree.replay(tree.end()).game;
        assert_eq!((game.board(), game.turns()), (wanted.board(), wanted.turns()), "{text}");
        assert_eq!((game.komi(), game.handicap(), game.compensation()), (0.5, 2, 0), "{text}");
        let facts = ["PB", "BR", "PW", "WR", "DT", "RE"].map(|name| tree.info(name).unwrap());
        assert_eq!(facts, ["Bo", "1k", "Ann", "4D", "2020-09-05", "W+3.5"], "{text}");
    }
}

#[test]
fn a_result_in_words_names_the_winner() {
    let cases = [
        ("Black wins by  resign!", "B+R"),
        ("White loses on time", "B+T"),
        ("Black wins by 34win >> White(58):Black(92)", "B+34"),
        ("211수 흑 불계승", "B+R"),
        ("백 반집승", "W+0.5"),
        ("白中押し勝ち", "W+R"),
    ];
    for (words, result) in cases {
        let opened = read(&NGF.replace("White wins by 3.5!", words)).unwrap();
        assert_eq!(opened.games[0].info("RE").unwrap(), result);
    }
}

#[test]
fn a_file_that_is_cut_among_its_moves_opens_and_says_so() {
    for (text, cut_before) in [(GIB, "2 0 1"), (GIB, "SKI"), (NGF, "WBCCB"), (UGF, ",3,0")] {
        let opened = read(&text[..text.rfind(cut_before).unwrap()]).unwrap();
        assert_eq!(opened.fault.unwrap().cause, Cause::EndsEarly, "{cut_before}");
    }
    let off_the_board = read(&GIB.replace("2 4 4", "2 4 40")).unwrap().fault.unwrap();
    assert_eq!(off_the_board.to_string(), "line 9: STO 0 2 2 4 40 is not a point of this board");
}

#[test]
fn whatever_opens_after_random_damage_can_be_saved() {
    let (mut rng, mut opened_count) = (fastrand::Rng::with_seed(3), 0);
    for text in [GIB, NGF, OLD_NGF, UGF].repeat(2500) {
        let mut chars: Vec<char> = text.chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..chars.len());
            match rng.choice("\n\\[],:=-09AZ白é .".chars().collect::<Vec<_>>()) {
                Some('.') => chars.truncate(at + 1),
                Some(' ') if chars.len() > 1 => _ = chars.remove(at),
                other => chars[at] = other.unwrap(),
            }
        }
        let Ok(opened) = read(&chars.into_iter().collect::<String>()) else { continue };
        let [first, again] = [&opened, &read(&opened.write()).unwrap()].map(|o| o.games[0].clone());
        assert_eq!(first.replay(first.end()), again.replay(again.end()));
        opened_count += 1;
    }
    assert!(opened_count > 5000);
}
