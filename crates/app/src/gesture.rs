//! Decides which presses count, for every control of the site.
//!
//! The second half of a double tap would land on whatever the first half brought to the screen. So a
//! press is dropped if it comes soon after another in the same spot, unless that one's input allowed a
//! repeat, as Undo does. A press anywhere else counts at once.

/// In milliseconds, from the end of the first press to the start of the second.
const DOUBLE_TAP_TIME: f64 = 450.0;
/// In CSS pixels.
const FINGER_SLOP: f64 = 28.0;
const MOUSE_SLOP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    /// In milliseconds, by a steady clock.
    pub time: f64,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Pointer {
        x: f64,
        y: f64,
        is_finger: bool,
        is_on_board: bool,
    },
    /// A second finger.
    Pinch,
    /// Enter or Space. `cursor` changes whenever the player moves the focus or types.
    Key {
        cursor: u32,
        is_held: bool,
    },
}

/// What gives a press its meaning. If it changes before the release, the press is dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    /// A hash of the screen, the dialog, and the game and its phase.
    pub screen: u64,
    /// It matters only to a press on the board.
    pub moves: usize,
}

#[derive(Default)]
pub struct PressFilter {
    /// The last press that counted, with the time of its end.
    last: Option<Press>,
    last_may_repeat: bool,
    /// Whether the latest press came soon after the one before, in its spot.
    is_repeat: bool,
    /// A pointer that is down, and its scene if it may still count.
    down: Option<(Target, Option<Scene>)>,
}

impl PressFilter {
    /// Returns whether the press counts so far.
    pub fn press(&mut self, press: Press, scene: Scene) -> bool {
        self.is_repeat = self.last.is_some_and(|last| press.repeats(last));
        let is_double = self.is_repeat && !self.last_may_repeat;
        let counts = !is_double && press.target != Target::Pinch;
        self.last_may_repeat &= !counts;
        match press.target {
            Target::Key { .. } if counts => self.last = Some(press),
            Target::Key { .. } => {}
            target => self.down = Some((target, counts.then_some(scene))),
        }
        counts
    }

    /// Returns whether the click counts.
    pub fn release(&mut self, time: f64, now: Scene) -> bool {
        let Some((target, scene)) = self.down.take() else { return true };
        let is_on_board = matches!(target, Target::Pointer { is_on_board: true, .. });
        let counts =
            scene.is_some_and(|then| then == now || !is_on_board && then.screen == now.screen);
        if counts {
            self.last = Some(Press { time, target });
        }
        counts
    }

    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// Says that the last press left the same control in its spot, and that pressing it again is safe.
    pub fn allow_repeat(&mut self) {
        self.last_may_repeat = true;
    }
}

impl Press {
    fn repeats(self, earlier: Self) -> bool {
        let is_soon = self.time - earlier.time < DOUBLE_TAP_TIME;
        match (self.target, earlier.target) {
            (Target::Pointer { x, y, is_finger, .. }, Target::Pointer { x: x0, y: y0, .. }) => {
                let slop = if is_finger { FINGER_SLOP } else { MOUSE_SLOP };
                is_soon && (x - x0).powi(2) + (y - y0).powi(2) < slop * slop
            }
            (Target::Key { cursor, is_held }, Target::Key { cursor: before, .. }) => {
                is_held || is_soon && cursor == before
            }
            _ => false,
        }
    }
}
