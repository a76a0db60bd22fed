//! The part of New game that waits behind "More options": any size, the rules, komi and clocks.

use rules::{Overtime, RuleSet, Size, TimeControl};
use text::say;

use super::{DialogInput, EntryKind, Field, Number};
use crate::context::Context;
use crate::input::Input;
use crate::session::{Choices, Terms};
use crate::settings::Setting;
use crate::widgets::Choice;

/// Each kind of clock, as the form first offers it.
const CLOCKS: [(&str, f64, Overtime); 4] = [
    ("absolute", 600.0, Overtime::None),
    ("fischer", 300.0, Overtime::Fischer { increment: 10.0 }),
    ("byo-yomi", 300.0, Overtime::ByoYomi { period: 30.0, periods: 3 }),
    ("canadian", 300.0, Overtime::Canadian { period: 300.0, stones: 25 }),
];

impl Number {
    /// The least, the most and the step.
    fn range(self, form: Choices) -> [f64; 3] {
        let has_periods = matches!(
            form.terms.clock.map(|clock| clock.overtime),
            Some(Overtime::ByoYomi { .. } | Overtime::Canadian { .. })
        );
        match self {
            Self::Komi => [(-Terms::MOST_KOMI).into(), Terms::MOST_KOMI.into(), 0.5],
            Self::MainMinutes => [if has_periods { 0.0 } else { 0.5 }, 600.0, 0.5],
            Self::Seconds => [1.0, 3600.0, 1.0],
            Self::Count => [1.0, 99.0, 1.0],
        }
    }

    /// Takes the nearest value in range. What is no number changes nothing.
    pub(super) fn set(self, text: &str, form: &mut Choices) {
        let Some(typed) = text.parse::<f32>().ok().filter(|number| number.is_finite()) else {
            return;
        };
        let [least, most, step] = self.range(*form);
        // Adding zero turns a negative zero into a plain one.
        let value = ((f64::from(typed) / step).round() * step).clamp(least, most) + 0.0;
        let Some(TimeControl { main, overtime }) =
            form.terms.clock.as_mut().filter(|_| self != Self::Komi)
        else {
            let usual = Choices { terms: Terms { komi: None, ..form.terms }, ..*form }.komi();
            return form.terms.komi = Some(value as f32).filter(|&komi| komi != usual);
        };
        match (self, overtime) {
            (Self::MainMinutes, _) => *main = 60.0 * value,
            (Self::Seconds, Overtime::Fischer { increment }) => *increment = value,
            (
                Self::Seconds,
                Overtime::ByoYomi { period, .. } | Overtime::Canadian { period, .. },
            ) => *period = value,
            (
                _,
                Overtime::ByoYomi { periods: count, .. } | Overtime::Canadian { stones: count, .. },
            ) => *count = value as u32,
            _ => {}
        }
    }

    fn field(self, label: &str, value: f64, form: Choices) -> Field {
        Field::Entry {
            label: say!(label),
            kind: EntryKind::Number(self.range(form)),
            value: value.to_string(),
            input: Input::Dialog(DialogInput::Type(self, String::new())),
        }
    }
}

fn edit(label: String, is_chosen: bool, edited: Choices) -> Choice {
    Choice::new(label, is_chosen, Input::Dialog(DialogInput::EditNewGame(edited)))
}

pub fn field(form: Choices, cx: &Context) -> Field {
    let terms = form.terms;
    let size = |size: Size| {
        edit(say!("size-name", size = size.lines()), size == form.size, Choices { size, ..form })
            .with_value(size)
    };
    let rule_set = |rules: RuleSet| {
        let edited = Choices { terms: Terms { rules, ..terms }, ..form };
        edit(say!("rule-set", rules = rules.id()), rules == terms.rules, edited)
            .with_value(rules.id())
    };
    let toggled = Choices { terms: Terms { free_handicap: !terms.free_handicap, ..terms }, ..form };
    let fields = [
        Field::Select {
            label: say!("any-size"),
            note: None,
            choices: (2..=19).flat_map(Size::try_from).map(size).collect(),
        },
        Field::Select {
            label: say!("rules"),
            note: None,
            choices: RuleSet::ALL.map(rule_set).into(),
        },
        Field::Note(say!("rules-note", rules = terms.rules.id())),
        Number::Komi.field("komi", form.komi().into(), form),
        Field::Checkboxes(vec![edit(say!("free-handicap"), terms.free_handicap, toggled)]),
    ];
    let last = cx.settings.new_game;
    Field::More {
        summary: say!("more-options"),
        starts_open: !last.terms.are_plain() || !Size::USUAL.contains(&last.size),
        fields: fields.into_iter().chain(clock_fields(form, cx)).collect(),
    }
}

fn clock_fields(form: Choices, cx: &Context) -> Vec<Field> {
    let kind =
        |clock: Option<TimeControl>| clock.map(|clock| std::mem::discriminant(&clock.overtime));
    let choice = |(name, clock): (&str, _)| {
        let edited = Choices { terms: Terms { clock, ..form.terms }, ..form };
        edit(say!("clock-kind", kind = name), kind(clock) == kind(form.terms.clock), edited)
            .with_value(name)
    };
    let clocks = CLOCKS.map(|(name, main, overtime)| (name, Some(TimeControl { main, overtime })));
    let choices = [("none", None)].into_iter().chain(clocks).map(choice).collect();
    let mut fields = vec![Field::Select { label: say!("clock"), note: None, choices }];
    let Some(TimeControl { main, overtime }) = form.terms.clock else { return fields };
    fields.push(Number::MainMinutes.field("clock-main", main / 60.0, form));
    let periods = |period, label, count: u32| {
        vec![
            Number::Seconds.field("clock-period", period, form),
            Number::Count.field(label, count.into(), form),
        ]
    };
    fields.extend(match overtime {
        Overtime::None => Vec::new(),
        Overtime::Fischer { increment } => {
            vec![Number::Seconds.field("clock-increment", increment, form)]
        }
        Overtime::ByoYomi { period, periods: count } => periods(period, "clock-periods", count),
        Overtime::Canadian { period, stones } => periods(period, "clock-stones", stones),
    });
    fields.push(Field::Note(say!("clock-note")));
    let is_silent = cx.settings.silent_clock;
    let toggle = Input::Dialog(DialogInput::Set(Setting::SilentClock(!is_silent)));
    fields.push(Field::Checkboxes(vec![Choice::new(say!("clock-sound"), !is_silent, toggle)]));
    fields
}
