//! The serialised form of a game, for sending between threads of one build. It is not a stored
//! format.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Color, Game, Move, Rules, Size, Stones};

#[derive(Serialize, Deserialize)]
struct Record {
    size: Size,
    #[serde(default)]
    rules: Rules,
    komi: f32,
    handicap: u16,
    steps: Vec<Step>,
    to_move: Color,
}

#[derive(Serialize, Deserialize)]
enum Step {
    Play(Color, Move),
    SetUp(Box<Stones>),
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer).map(Self::from)
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        // Setup stones show as positions that the moves alone do not lead to.
        let mut replay = Game::new(game.size());
        let mut steps = Vec::new();
        for moves in 0..=game.turns().len() {
            let stones = game.stones_after(moves);
            if stones != replay.board().stones() {
                replay.set_up(stones);
                steps.push(Step::SetUp(Box::new(*stones)));
            }
            if let Some(turn) = game.turns().get(moves) {
                replay.play_unchecked(turn.color, turn.play);
                steps.push(Step::Play(turn.color, turn.play));
            }
        }
        Self {
            size: game.size(),
            rules: game.rules(),
            komi: game.komi(),
            handicap: game.handicap(),
            steps,
            to_move: game.to_move(),
        }
    }
}

impl From<Record> for Game {
    fn from(record: Record) -> Self {
        let mut game = Self::from_board(Board::new(record.size));
        game.set_rules(record.rules);
        game.set_komi(record.komi);
        game.set_handicap(record.handicap);
        for step in record.steps {
            match step {
                Step::Play(color, play) => game.play_unchecked(color, play),
                Step::SetUp(stones) => game.set_up(&stones),
            }
        }
        game.set_to_move(record.to_move);
        game
    }
}
