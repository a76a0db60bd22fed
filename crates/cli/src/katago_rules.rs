//! Rules in KataGo's JSON, which GTP and the analysis protocol share.

use rules::{Compensation, KoRule, RuleSet, Rules, Scoring};
use serde_json::{Value, json};

const KO_RULES: [(&str, KoRule); 3] = [
    ("SIMPLE", KoRule::Simple),
    ("POSITIONAL", KoRule::Positional),
    ("SITUATIONAL", KoRule::Situational),
];
const SCORINGS: [(&str, Scoring); 2] = [("AREA", Scoring::Area), ("TERRITORY", Scoring::Territory)];
const COMPENSATIONS: [(&str, Compensation); 3] =
    [("0", Compensation::None), ("N-1", Compensation::AllButOne), ("N", Compensation::All)];
const NO_TAX: &str =
    "Hoshi has no button and no group tax, and only territory scoring takes seki's points";

/// The rules, and what they leave out of those that were asked for.
pub type Nearest = (Rules, Option<&'static str>);

fn tax(scoring: Scoring) -> &'static str {
    if scoring == Scoring::Territory { "SEKI" } else { "NONE" }
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> Option<&'static str> {
    names.iter().find(|(_, known)| *known == value).map(|(name, _)| *name)
}

fn value_of<T: Copy>(names: &[(&str, T)], name: &Value) -> Option<T> {
    let name = name.as_str().map_or_else(|| name.to_string(), str::to_uppercase);
    names.iter().find(|(known, _)| *known == name).map(|(_, value)| *value)
}

pub fn compensation(name: &Value) -> Option<Compensation> {
    value_of(&COMPENSATIONS, name)
}

pub fn write(rules: Rules) -> Value {
    json!({
        "friendlyPassOk": rules.removes_dead_stones,
        "hasButton": false,
        "ko": name_of(&KO_RULES, rules.ko),
        "scoring": name_of(&SCORINGS, rules.scoring),
        "suicide": rules.allows_suicide,
        "tax": tax(rules.scoring),
        "whiteHandicapBonus": name_of(&COMPENSATIONS, rules.compensation),
    })
}

/// Takes a name, an object, or an object in a string. What an object leaves out is as in
/// Tromp-Taylor rules.
pub fn read(value: &Value) -> Result<Nearest, String> {
    let fields = match value {
        Value::Object(fields) => fields,
        Value::String(text) if text.starts_with('{') => {
            return read(&serde_json::from_str(text).map_err(|error| error.to_string())?);
        }
        Value::String(name) if name.starts_with("stone") => {
            return Ok((Rules::default(), Some(NO_TAX)));
        }
        _ => {
            let name = value.as_str().unwrap_or_default();
            let rules = name.parse::<Rules>().map_err(|error| error.to_string())?;
            return Ok((rules, name.ends_with("button").then_some(NO_TAX)));
        }
    };
    let mut rules = RuleSet::TrompTaylor.rules();
    for (key, value) in fields {
        let is_read = match &key[..] {
            "ko" => value_of(&KO_RULES, value).map(|ko| rules.ko = ko),
            "scoring" | "score" => {
                value_of(&SCORINGS, value).map(|scoring| rules.scoring = scoring)
            }
            "whiteHandicapBonus" => compensation(value).map(|points| rules.compensation = points),
            "suicide" => value.as_bool().map(|is_so| rules.allows_suicide = is_so),
            "friendlyPassOk" => value.as_bool().map(|is_so| rules.removes_dead_stones = is_so),
            "tax" | "hasButton" | "komi" => Some(()),
            _ => None,
        };
        is_read.ok_or_else(|| format!("{key:.40} cannot be {:.40}", value.to_string()))?;
    }
    rules.removes_dead_stones |= rules.scoring == Scoring::Territory;
    let is_exact = value["hasButton"] != true
        && value["tax"].as_str().is_none_or(|name| name.eq_ignore_ascii_case(tax(rules.scoring)));
    Ok((rules.renamed(), (!is_exact).then_some(NO_TAX)))
}
