//! The daily practice. `daily.rs` chooses what comes next, and `mistake.rs` is the screen of a
//! mistake's card. The screen of problems shows the rest.

mod daily;
mod mistake;

pub(crate) use daily::DailySet;
pub(crate) use mistake::{MistakeCard, Practice};
