//! Finds a mistake's reason. Each reason is a claim that has been checked on the board, by the
//! solver or by a search, and the first that holds is given.

mod areas;
mod context;
mod explain;
mod groups;
mod shape;
mod size;
mod stakes;
mod tactics;

pub(super) use areas::is_border;
pub(super) use explain::explain;
pub(super) use stakes::{Stakes, within};
pub(super) use tactics::{is_cutting_point, saved};
