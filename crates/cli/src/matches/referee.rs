//! Plays one game between two engines, and checks each move by the game's rules.

use std::time::{Duration, Instant};

use engine::Engine;
use fastrand::Rng;
use rules::{ByColor, Color, Game, Move, Point, PointSet, Rules, Score, Size};

use super::player::{Fault, Player};

/// Who says which stones are dead.
pub enum Judge {
    Own(Box<Engine>),
    Outside(Player),
}

/// How a game ended.
pub enum Ending {
    Counted(Score),
    /// It has no result, and counts as a draw.
    LongCycle,
    Resigned {
        loser: Color,
    },
    /// An illegal move, or a clock that runs out, loses the game.
    Forfeited {
        loser: Color,
        fault: Fault,
    },
    /// An engine or the judge (`None`) failed, so the game counts for neither side.
    Void {
        culprit: Option<Color>,
        fault: Fault,
    },
}

impl Ending {
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Counted(score) => score.winner(),
            Self::Resigned { loser } | Self::Forfeited { loser, .. } => Some(!*loser),
            Self::Void { .. } | Self::LongCycle => None,
        }
    }

    /// The value of SGF's `RE`.
    pub fn result(&self) -> String {
        match self {
            Self::Counted(score) => score.to_string(),
            Self::Resigned { loser } => format!("{}+R", (!*loser).letter()),
            Self::Forfeited { loser, fault: Fault::OutOfTime } => {
                format!("{}+T", (!*loser).letter())
            }
            Self::Forfeited { loser, .. } => format!("{}+F", (!*loser).letter()),
            Self::Void { .. } | Self::LongCycle => "Void".into(),
        }
    }
}

/// A few random stones on the third and fourth lines, apart from each other, so that no two pairs
/// of games are alike and none is decided.
pub fn opening(mut game: Game, moves: usize, rng: &mut Rng) -> Game {
    let size = game.size();
    let lines = if size.lines() <= 9 { 3..=5 } else { 3..=4 };
    for _ in 0..moves {
        let free = size.all() - game.board().occupied().grown();
        let points: Vec<Point> =
            free.into_iter().filter(|p| lines.contains(&p.line(size))).collect();
        let Some(point) = rng.choice(points) else { break };
        game.play_unchecked(game.to_move(), Move::Place(point));
    }
    game
}

fn set_up(player: &mut Player, game: &Game) -> Result<(), Fault> {
    player.ask(&format!("boardsize {}", game.size()))?;
    player.ask("clear_board")?;
    // Other engines take their rules from their own flags.
    if game.rules() != Rules::default() && player.ask("known_command kata-set-rules")? == "true" {
        player.ask(&format!("kata-set-rules {}", game.rules()))?;
    }
    player.ask(&format!("komi {}", game.komi()))?;
    if game.handicap() > 0 {
        let stones = game.stones_after(0)[Color::Black].into_iter();
        let names: Vec<_> = stones.map(|stone| stone.name(game.size())).collect();
        player.ask(&format!("set_free_handicap {}", names.join(" ")))?;
    }
    game.turns().iter().try_for_each(|turn| tell(player, turn.color, turn.play, game.size()))
}

fn tell(player: &mut Player, color: Color, play: Move, size: Size) -> Result<(), Fault> {
    player.ask(&format!("play {} {}", color.letter(), play.name(size))).map(drop)
}

/// Plays `game` to its end. `clock` is each side's seconds.
pub fn play(
    game: &mut Game,
    players: ByColor<&mut Player>,
    judge: &mut Judge,
    clock: Option<u32>,
) -> Ending {
    if let Err(ending) = play_to_two_passes(game, players, clock) {
        return ending;
    }
    let dead = match judge {
        Judge::Outside(judge) => ask_for_dead_stones(judge, game),
        Judge::Own(engine) => Ok(engine.status(game).dead),
    };
    dead.map_or_else(
        |fault| Ending::Void { culprit: None, fault },
        |dead| Ending::Counted(game.score(dead)),
    )
}

fn play_to_two_passes(
    game: &mut Game,
    mut players: ByColor<&mut Player>,
    clock: Option<u32>,
) -> Result<(), Ending> {
    let size = game.size();
    let void = |color| move |fault| Ending::Void { culprit: Some(color), fault };
    for color in Color::BOTH {
        set_up(players[color], game).map_err(void(color))?;
        if let Some(seconds) = clock {
            players[color].ask(&format!("time_settings {seconds} 0 0")).map_err(void(color))?;
        }
    }
    let mut spent = ByColor::<Duration>::default();
    // Engines that never pass are counted where they stand.
    while game.passes() < 2 && game.turns().len() < 4 * size.area() {
        let color = game.to_move();
        let start = Instant::now();
        let reply =
            players[color].ask(&format!("genmove {}", color.letter())).map_err(void(color))?;
        spent[color] += start.elapsed();
        if clock.is_some_and(|seconds| spent[color].as_secs_f64() > seconds.into()) {
            return Err(Ending::Forfeited { loser: color, fault: Fault::OutOfTime });
        }
        if reply.eq_ignore_ascii_case("resign") {
            return Err(Ending::Resigned { loser: color });
        }
        let Some(play) =
            Move::parse(&reply, size).ok().filter(|&play| game.play(color, play).is_ok())
        else {
            let fault = Fault::Illegal(reply.chars().take(40).collect());
            return Err(Ending::Forfeited { loser: color, fault });
        };
        if game.is_in_long_cycle() {
            return Err(Ending::LongCycle);
        }
        tell(players[!color], color, play, size).map_err(void(!color))?;
    }
    Ok(())
}

fn ask_for_dead_stones(judge: &mut Player, game: &Game) -> Result<PointSet, Fault> {
    set_up(judge, game)?;
    let reply = judge.ask("final_status_list dead")?;
    let stones = reply.split_whitespace().map(|vertex| Point::parse(vertex, game.size()));
    stones.collect::<Option<_>>().ok_or(Fault::Unreadable)
}
