//! Short messages that leave by themselves, and alerts that stay while their cause does.

use std::time::Duration;

use crate::effect::{Effect, Timer};

/// Enough for a slow reader.
const SHORTEST: Duration = Duration::from_secs(3);
const PER_BYTE: Duration = Duration::from_millis(50);
const LONGEST: Duration = Duration::from_secs(9);

#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    pub text: String,
    pub offers_export: bool,
}

#[derive(Default)]
pub struct Toasts {
    latest: Option<Toast>,
    number: u32,
    /// What is wrong right now, the most urgent first.
    alerts: Vec<Toast>,
    dismissed: Vec<Toast>,
}

impl Toasts {
    /// One shows at a time. A message goes before an alert, since it will soon leave.
    pub fn shown(&self) -> Option<&Toast> {
        self.latest.as_ref().or(self.alerts.iter().find(|alert| !self.dismissed.contains(alert)))
    }

    pub fn show(&mut self, toast: Toast, effects: &mut Vec<Effect>) {
        let time = LONGEST.min(SHORTEST + PER_BYTE * toast.text.len().min(1000) as u32);
        (self.latest, self.number) = (Some(toast), self.number + 1);
        effects.push(Effect::StartTimer(Timer::ToastExpiry(self.number), time));
    }

    pub fn expire(&mut self, number: u32) {
        self.latest.take_if(|_| number == self.number);
    }

    pub fn clear(&mut self) {
        self.latest = None;
    }

    /// An alert that was dismissed shows again only if its cause goes and comes back.
    pub fn set_alerts(&mut self, alerts: Vec<Toast>) {
        self.dismissed.retain(|alert| alerts.contains(alert));
        self.alerts = alerts;
    }

    pub fn dismiss(&mut self) {
        if self.latest.take().is_none() {
            self.dismissed.extend(self.shown().cloned());
        }
    }
}
