//! What the library's search knows of each game. It is read from the store when it is first needed,
//! a few rows at a time, so that the page stays responsive.

use std::collections::HashMap;
use std::time::Duration;

use rules::{Color, Size};
use sgf::Tree;

use crate::effect::{Effect, Timer};
use crate::session::GameSession;
use crate::storage::Store;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Entry};

const ROWS_AT_A_TIME: usize = 100;

/// Writes a time as `YYYY-MM-DD`.
type IsoDate = fn(f64) -> String;

pub struct Facts {
    /// The players and the event, in lower case.
    pub names: String,
    /// As `YYYY-MM-DD`.
    pub date: String,
    pub size: Size,
    /// The values of the result's filter that the game has.
    pub results: Vec<&'static str>,
    /// A level, `none` for two people, or `file`.
    pub opponent: String,
}

impl Facts {
    fn of_session(session: &GameSession, iso_date: IsoDate) -> Self {
        let (winner, computer) = (session.winner(), session.setup().computer());
        let results = match winner {
            _ if !session.is_over() => vec!["unfinished"],
            None => vec!["draw"],
            Some(winner) => {
                let own = computer.map(|computer| if computer == winner { "lost" } else { "won" });
                own.into_iter().chain([winner.name()]).collect()
            }
        };
        Self {
            names: crate::session::player_names(session).join("\n").to_lowercase(),
            date: iso_date(session.started),
            size: session.game().size(),
            results,
            opponent: session.setup().level().map_or("none".into(), |level| level.to_string()),
        }
    }

    fn of_record(tree: &Tree, added: &str) -> Self {
        let written = tree.info("RE").filter(|text| text != "?");
        let winner = |text: String| Some(text::commentary::decided(&text)?.0);
        let result = written.map_or("unfinished", |text| winner(text).map_or("draw", Color::name));
        let names = ["PB", "PW", "EV"].map(|name| tree.info(name).unwrap_or_default());
        Self {
            names: names.join("\n").to_lowercase(),
            date: date_of(tree).unwrap_or_else(|| added.into()),
            size: tree.size(),
            results: vec![result],
            opponent: "file".into(),
        }
    }
}

/// The first day that a record's `DT` names, as `YYYY-MM-DD`.
pub fn date_of(tree: &Tree) -> Option<String> {
    let written = tree.info("DT")?;
    let mut numbers = written.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let year = numbers.next().filter(|year| year.len() == 4)?;
    let [month, day] = [(); 2].map(|()| numbers.next().filter(|n| n.len() <= 2).unwrap_or("1"));
    Some(format!("{year}-{month:0>2}-{day:0>2}"))
}

#[derive(Default)]
pub struct Index {
    /// For each id, the row and the games in it.
    rows: HashMap<String, (Value, Vec<Facts>)>,
    /// The ids, the newest first.
    order: Vec<String>,
    /// The store's revision at which every row was known.
    complete_at: Option<u64>,
    /// Grows whenever `rows` changes.
    pub revision: u64,
}

impl Index {
    pub fn is_complete(&self) -> bool {
        self.complete_at.is_some()
    }

    /// The rows that have a wanted game, the newest first.
    pub fn find(&self, is_wanted: impl Fn(&Facts) -> bool) -> Vec<String> {
        let is_found =
            |id: &&String| self.rows.get(*id).is_some_and(|row| row.1.iter().any(&is_wanted));
        self.order.iter().filter(is_found).cloned().collect()
    }

    /// Takes in the next rows that are new or have changed.
    pub fn advance(&mut self, store: &mut Store, iso_date: IsoDate, effects: &mut Vec<Effect>) {
        if self.complete_at == Some(store.revision()) {
            return;
        }
        let (mut read, mut asked) = (0, 0);
        self.order = store.game_ids().into_iter().rev().collect();
        for id in &self.order {
            let key = Key::game(id);
            match (self.rows.get(id), store.get(&key)) {
                (Some((known, _)), Some(value)) if *known == value => {}
                (_, Some(value)) if read < ROWS_AT_A_TIME => {
                    read += 1;
                    self.rows.insert(id.clone(), (value.clone(), games_in(id, &value, iso_date)));
                }
                (_, Some(_)) => break,
                (_, None) => asked += usize::from(!store.load(&key)),
            }
            if asked == ROWS_AT_A_TIME {
                break;
            }
        }
        let is_complete = read < ROWS_AT_A_TIME && asked == 0 && store.has_game_ids();
        self.complete_at = is_complete.then_some(store.revision());
        self.revision += 1;
        if read == ROWS_AT_A_TIME && asked == 0 {
            effects.push(Effect::StartTimer(Timer::Index, Duration::ZERO));
        }
    }
}

fn games_in(id: &str, value: &Value, iso_date: IsoDate) -> Vec<Facts> {
    match format::read_entry(id, value) {
        Ok(Entry::Played(session)) => vec![Facts::of_session(&session, iso_date)],
        Ok(Entry::File(file)) => {
            let games = sgf::read(&file.sgf).map(|opened| opened.games).unwrap_or_default();
            let added = iso_date(file.added);
            games.iter().map(|tree| Facts::of_record(tree, &added)).collect()
        }
        Err(_) => Vec::new(),
    }
}
