//! Games in the Smart Game Format, FF[4].
//!
//! ```
//! use rules::{Color, Game, Move, Size};
//!
//! let mut game = Game::new(Size::NINE);
//! game.play(Color::Black, Move::parse("C7", Size::NINE)?)?;
//! let text = sgf::write(&game, &[("PB", "Hoshi [easy]")]);
//! assert_eq!(text, "(;FF[4]GM[1]CA[UTF-8]SZ[9]RU[Chinese]KM[7.5]PB[Hoshi [easy\\]]\n;B[cc])\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use rules::{Color, Game, Point};

/// One game as SGF, with further root properties such as the players' names and the result.
pub fn write(game: &Game, info: &[(&str, &str)]) -> String {
    let mut text =
        format!("(;FF[4]GM[1]CA[UTF-8]SZ[{}]RU[Chinese]KM[{}]", game.size(), game.komi());
    if game.handicap() > 0 {
        text += &format!("HA[{}]", game.handicap());
    }
    for (name, value) in info {
        text += &format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    }
    for color in Color::BOTH {
        let stones = game.stones_after(0)[color];
        if !stones.is_empty() {
            text += &format!("A{}", color.letter());
            text.extend(stones.into_iter().map(|stone| format!("[{}]", letters(stone))));
        }
    }
    for (number, turn) in game.turns().iter().enumerate() {
        let point = turn.play.point().map(letters).unwrap_or_default();
        let line_break = if number % 12 == 0 { "\n" } else { "" };
        text += &format!("{line_break};{}[{point}]", turn.color.letter());
    }
    text + ")\n"
}

fn letters(point: Point) -> String {
    [point.column(), point.row()].iter().map(|&line| char::from(b'a' + line)).collect()
}
