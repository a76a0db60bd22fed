//! The rule sets, and the five ways in which they differ.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A rule set by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    #[default]
    Chinese,
    Japanese,
    Korean,
    Aga,
    NewZealand,
    TrompTaylor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scoring {
    /// Living stones and the points that they surround.
    Area,
    /// Surrounded points and prisoners. A group in seki has no points.
    Territory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum KoRule {
    /// A ko may not be retaken at once. A longer cycle [ends the game](crate::Game::is_in_long_cycle).
    Simple,
    /// No position may come back.
    Positional,
    /// No position may come back with the same side to move.
    Situational,
}

/// White's points for Black's handicap stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Compensation {
    None,
    AllButOne,
    All,
}

/// The rules of one game. Komi is apart, in the [`Game`](crate::Game).
/// ```
/// use rules::{RuleSet, Rules};
/// assert_eq!("jp".parse::<Rules>(), Ok(RuleSet::Japanese.rules()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// The set that these rules are, or are nearest to.
    pub name: RuleSet,
    pub scoring: Scoring,
    pub ko: KoRule,
    /// Of two stones or more. A single stone's suicide would change nothing, and is never legal.
    pub allows_suicide: bool,
    /// Whether dead stones are lifted at the end. Otherwise they must be captured.
    pub removes_dead_stones: bool,
    pub compensation: Compensation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules are chinese, japanese, korean, aga, new-zealand and tromp-taylor")]
pub struct UnknownRules;

/// How the names in records and commands begin, in lower case and without punctuation.
const SPELLINGS: [(RuleSet, &[&str]); 6] = [
    (RuleSet::Chinese, &["chin", "cn", "simpleing", "中国", "中國", "중국"]),
    (RuleSet::Japanese, &["jap", "jp", "日本", "일본"]),
    (RuleSet::Korean, &["kor", "kr", "韩国", "韓国", "韓國", "한국"]),
    (RuleSet::Aga, &["aga", "american", "bga", "british", "french"]),
    // Ing's rules are nearest to these: area, with suicide.
    (RuleSet::NewZealand, &["nz", "newzealand", "goe", "ing"]),
    (RuleSet::TrompTaylor, &["tromp", "tt"]),
];

impl RuleSet {
    pub const ALL: [Self; 6] = [
        Self::Chinese,
        Self::Japanese,
        Self::Korean,
        Self::Aga,
        Self::NewZealand,
        Self::TrompTaylor,
    ];

    pub fn rules(self) -> Rules {
        use {KoRule::*, Scoring::*};
        let (scoring, ko, compensation) = match self {
            Self::Chinese => (Area, Positional, Compensation::All),
            Self::Japanese | Self::Korean => (Territory, Simple, Compensation::None),
            Self::Aga => (Area, Situational, Compensation::AllButOne),
            Self::NewZealand => (Area, Situational, Compensation::None),
            Self::TrompTaylor => (Area, Positional, Compensation::None),
        };
        let allows_suicide = matches!(self, Self::NewZealand | Self::TrompTaylor);
        let removes_dead_stones = self != Self::TrompTaylor;
        Rules { name: self, scoring, ko, allows_suicide, removes_dead_stones, compensation }
    }

    /// The usual komi of an even game.
    pub fn komi(self) -> f32 {
        match self {
            Self::Japanese | Self::Korean => 6.5,
            Self::NewZealand => 7.0,
            _ => 7.5,
        }
    }

    /// As flags and addresses have it, such as `new-zealand`.
    pub fn id(self) -> &'static str {
        ["chinese", "japanese", "korean", "aga", "new-zealand", "tromp-taylor"][self as usize]
    }
}

impl Compensation {
    pub fn points(self, handicap: u16) -> u16 {
        match self {
            Self::None => 0,
            Self::AllButOne => handicap.saturating_sub(1),
            Self::All => handicap,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        RuleSet::default().rules()
    }
}

impl Rules {
    /// These rules under the name of the set that is most like them.
    pub fn renamed(self) -> Self {
        let differences = |set: &RuleSet| {
            let other = set.rules();
            [
                self.scoring != other.scoring,
                self.removes_dead_stones != other.removes_dead_stones,
                self.allows_suicide != other.allows_suicide,
                self.compensation != other.compensation,
                self.ko != other.ko,
            ]
        };
        Self { name: RuleSet::ALL.into_iter().min_by_key(differences).unwrap_or(self.name), ..self }
    }

    /// Reads KataGo's form, such as `kosimplescoreareataxnonesui1whbn1`.
    fn parse_parts(text: &str) -> Option<Self> {
        let kos = [
            ("kosimple", KoRule::Simple),
            ("kopositional", KoRule::Positional),
            ("kosituational", KoRule::Situational),
        ];
        let is_territory = text.contains("scoreterritory");
        let rules = Self {
            name: RuleSet::default(),
            scoring: if is_territory { Scoring::Territory } else { Scoring::Area },
            ko: kos.into_iter().find(|(name, _)| text.starts_with(name))?.1,
            allows_suicide: text.contains("sui1"),
            removes_dead_stones: is_territory || text.contains("fpok1"),
            compensation: match text.split_once("whbn") {
                Some((_, rest)) if rest.starts_with('1') => Compensation::AllButOne,
                Some(_) => Compensation::All,
                None => Compensation::None,
            },
        };
        Some(rules.renamed())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let mut name = text.to_ascii_lowercase();
        name.retain(|c| !c.is_ascii() || c.is_ascii_alphanumeric());
        // KaTrain writes `ko` for Korean.
        let name = if name == "ko" { "korean" } else { &name };
        let named = SPELLINGS.iter().find(|(_, starts)| starts.iter().any(|s| name.starts_with(s)));
        named.map(|(set, _)| set.rules()).or_else(|| Self::parse_parts(name)).ok_or(UnknownRules)
    }
}

/// As SGF's `RU` has them. Rules without a name are written in KataGo's form.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == self.name.rules() {
            let names = ["Chinese", "Japanese", "Korean", "AGA", "NZ", "Tromp-Taylor"];
            return f.write_str(names[self.name as usize]);
        }
        let ko = ["SIMPLE", "POSITIONAL", "SITUATIONAL"][self.ko as usize];
        let scoring = ["AREAtaxNONE", "TERRITORYtaxSEKI"][self.scoring as usize];
        let compensation = ["", "whbN-1", "whbN"][self.compensation as usize];
        let removal = if self.removes_dead_stones { "fpok1" } else { "" };
        write!(f, "ko{ko}score{scoring}sui{}{compensation}{removal}", u8::from(self.allows_suicide))
    }
}
