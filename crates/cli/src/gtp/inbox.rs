//! The controller's lines, read on a thread of their own so that an analysis can notice the next.

use std::io::{self, BufRead};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

use super::line::Line;

pub struct Inbox {
    lines: Receiver<io::Result<Line>>,
    noticed: Option<io::Result<Line>>,
}

impl Inbox {
    pub fn new(mut input: impl BufRead + Send + 'static) -> Self {
        let (sender, lines) = sync_channel(1);
        std::thread::spawn(move || {
            while let Some(line) = Line::read(&mut input).transpose()
                && sender.send(line).is_ok()
            {}
        });
        Self { lines, noticed: None }
    }

    /// Waits for a line. Returns `None` at the end of the input.
    pub fn take(&mut self) -> io::Result<Option<Line>> {
        self.noticed.take().or_else(|| self.lines.recv().ok()).transpose()
    }

    /// Whether [`Self::take`] would return at once.
    pub fn has_input(&mut self) -> bool {
        self.noticed.is_some()
            || self.lines.try_recv().map(|line| self.noticed = Some(line))
                != Err(TryRecvError::Empty)
    }
}
