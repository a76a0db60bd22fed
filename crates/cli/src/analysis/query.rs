//! Reads a query into a search for each turn that it names.

use std::rc::Rc;
use std::time::Duration;

use rules::{Board, Color, Game, Move, Point, PointSet, Rules, Size, Stones, implied_handicap};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::katago_rules;

const MOST_MOVES: usize = 5000;

/// The field that is wrong, and why.
pub type Failure = (&'static str, String);

#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a Value);

impl Fields<'_> {
    pub fn optional<T: DeserializeOwned>(self, name: &'static str) -> Result<Option<T>, Failure> {
        serde_json::from_value(self.0[name].clone())
            .map_err(|error| (name, format!("{error:.200}")))
    }

    pub fn required<T: DeserializeOwned>(self, name: &'static str) -> Result<T, Failure> {
        self.optional(name)?.ok_or((name, "it is required".into()))
    }

    fn seconds(self, name: &'static str) -> Result<Option<Duration>, Failure> {
        let duration = |seconds: f64| Duration::try_from_secs_f64(seconds.min(1e9));
        self.optional(name)?.map(duration).transpose().map_err(|error| (name, error.to_string()))
    }

    fn moves(self, name: &'static str, size: Size) -> Result<Vec<(Color, Move)>, Failure> {
        let pairs: Vec<(String, String)> = self.optional(name)?.unwrap_or_default();
        let read = |(color, place): &(String, String)| {
            Ok((player(name, color)?, vertex(name, place, size)?))
        };
        pairs.iter().map(read).collect()
    }
}

/// What the searches of one query share.
pub struct Query {
    pub id: String,
    game: Game,
    pub visits: u32,
    pub time: Duration,
    pub report_every: Option<Duration>,
    /// The points where each side's first move may be, if they are narrowed.
    focus: Vec<(Color, PointSet)>,
    /// Whose view the values take. `None` is the side to move's.
    pub view: Option<Color>,
    pub longest_line: usize,
    pub with_ownership: bool,
    pub with_policy: bool,
}

pub struct Search {
    pub query: Rc<Query>,
    pub turn: usize,
    pub priority: i64,
}

impl Search {
    pub fn game(&self) -> Game {
        self.query.game.rewound(self.turn)
    }

    pub fn focus(&self, color: Color) -> Option<PointSet> {
        let own = self.query.focus.iter().filter(|(player, _)| *player == color);
        own.map(|&(_, points)| points).reduce(|a, b| a & b)
    }
}

fn player(field: &'static str, text: &str) -> Result<Color, Failure> {
    Color::parse(text).ok_or((field, format!("{text:.20} is not B or W")))
}

/// A vertex as in GTP, or as `(x,y)` from the top left.
fn vertex(field: &'static str, text: &str, size: Size) -> Result<Move, Failure> {
    let pair = || {
        let (x, y) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?, size).map(Move::Place)
    };
    Move::parse(text, size).or_else(|error| pair().ok_or((field, format!("{text:.20} is {error}"))))
}

/// Returns the searches, and any warning about the rules.
pub fn read(
    id: &str,
    fields: Fields,
    visits: u32,
) -> Result<(Vec<Search>, Option<&'static str>), Failure> {
    let (rules, warning) = katago_rules::read(&fields.0["rules"]).map_err(|why| ("rules", why))?;
    let (game, settings) = (game(fields, rules)?, Fields(&fields.0["overrideSettings"]));
    let moves = game.turns().len();
    let turns: Vec<usize> = fields.optional("analyzeTurns")?.unwrap_or(vec![moves]);
    if let Some(turn) = turns.iter().find(|&&turn| turn > moves) {
        return Err(("analyzeTurns", format!("there is no turn {turn}")));
    }
    let priority = fields.optional("priority")?.unwrap_or(0);
    let priorities = fields.optional("priorities")?.unwrap_or(vec![priority; turns.len()]);
    if priorities.len() != turns.len() {
        return Err(("priorities", "there must be one for each of analyzeTurns".into()));
    }
    let view = settings.optional::<String>("reportAnalysisWinratesAs")?;
    let query = Rc::new(Query {
        id: id.into(),
        visits: fields.optional("maxVisits")?.or(settings.optional("maxVisits")?).unwrap_or(visits),
        time: settings.seconds("maxTime")?.unwrap_or(Duration::MAX),
        report_every: fields.seconds("reportDuringSearchEvery")?,
        focus: focus(fields, game.size())?,
        view: view.map_or(Some(Color::Black), |name| Color::parse(&name)),
        longest_line: fields.optional("analysisPVLen")?.unwrap_or(15usize).saturating_add(1),
        with_ownership: fields.optional("includeOwnership")?.unwrap_or(false),
        with_policy: fields.optional("includePolicy")?.unwrap_or(false),
        game,
    });
    let search = |(turn, priority)| Search { query: query.clone(), turn, priority };
    Ok((turns.into_iter().zip(priorities).map(search).collect(), warning))
}

fn game(fields: Fields, mut rules: Rules) -> Result<Game, Failure> {
    let size: Size = fields.required("boardXSize")?;
    if size != fields.required("boardYSize")? {
        return Err(("boardYSize", "the board must be square".into()));
    }
    let mut stones = Stones::default();
    for (color, play) in fields.moves("initialStones", size)? {
        let point = play.point().ok_or(("initialStones", "a pass is not a stone".into()))?;
        stones[!color].remove(point);
        stones[color].insert(point);
    }
    let moves = fields.moves("moves", size)?;
    if moves.len() > MOST_MOVES || fields.0["moves"].is_null() {
        return Err(("moves", format!("it must be a list of up to {MOST_MOVES} moves")));
    }
    if let Some(name) = fields.optional::<Value>("whiteHandicapBonus")? {
        let failure = ("whiteHandicapBonus", "it must be 0, N or N-1".into());
        rules.compensation = katago_rules::compensation(&name).ok_or(failure)?;
    }
    let komi = fields.optional("komi")?.unwrap_or(rules.name.komi());
    if !(-400.0..=400.0).contains(&komi) {
        return Err(("komi", "it must be from -400 to 400".into()));
    }

    let mut game = Game::from_board(Board::with_stones(size, &stones));
    game.set_rules(rules);
    game.set_komi(komi);
    if stones[Color::White].is_empty() {
        game.set_handicap(implied_handicap(stones[Color::Black].len(), moves.iter().copied()));
    }
    if let Some(name) = fields.optional::<String>("initialPlayer")? {
        game.set_to_move(player("initialPlayer", &name)?);
    }
    for (number, (color, play)) in moves.into_iter().enumerate() {
        // KaTrain looks for these words.
        let illegal = |why| ("moves", format!("Illegal move {number}: {}: {why}", play.name(size)));
        game.check_leniently(color, play).map_err(illegal)?;
        game.play_unchecked(color, play);
    }
    Ok(game)
}

/// `allowMoves` and `avoidMoves` bind the first move only, whatever their depth.
fn focus(fields: Fields, size: Size) -> Result<Vec<(Color, PointSet)>, Failure> {
    let mut focus = Vec::new();
    for (name, allows) in [("allowMoves", true), ("avoidMoves", false)] {
        for entry in fields.optional::<Vec<Value>>(name)?.unwrap_or_default() {
            let mut points = PointSet::EMPTY;
            for text in Fields(&entry).required::<Vec<String>>("moves")? {
                points |= vertex(name, &text, size)?.point().into_iter().collect();
            }
            let color = player(name, &Fields(&entry).required::<String>("player")?)?;
            focus.push((color, if allows { points } else { size.all() - points }));
        }
    }
    Ok(focus)
}
