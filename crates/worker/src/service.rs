//! Serves requests in short slices, so that a new one is never kept waiting.

use std::time::Duration;

use engine::Engine;

use crate::{Reply, Request};

/// Well under the 100 ms in which a search must stop.
const SLICE: Duration = Duration::from_millis(20);
const SLICES_PER_SIGN_OF_LIFE: u32 = 20;

pub struct Service {
    engine: Engine,
    /// The id of the query being worked on.
    working_on: Option<u32>,
    slices: u32,
}

impl Service {
    pub fn new(seed: u64) -> Self {
        Self { engine: Engine::new(1, seed), working_on: None, slices: 0 }
    }

    pub fn handle(&mut self, request: Request) {
        match request {
            Request::Ask { id, query } => {
                self.engine.ask(&query.game, query.question);
                self.working_on = Some(id);
            }
            Request::Stop => {
                self.engine.stop();
                self.working_on = None;
            }
        }
    }

    /// Whether [`Self::work`] should be called again.
    pub fn is_busy(&self) -> bool {
        self.working_on.is_some()
    }

    /// Thinks for one slice.
    pub fn work(&mut self) -> Option<Reply> {
        let id = self.working_on?;
        if let Some(answer) = self.engine.think(SLICE) {
            self.working_on = None;
            return Some(Reply::Answer { id, answer });
        }
        self.slices = (self.slices + 1) % SLICES_PER_SIGN_OF_LIFE;
        (self.slices == 0).then_some(Reply::Thinking)
    }
}

#[cfg(test)]
mod tests {
    use engine::{Budget, Level, MoveRequest, Question};
    use rules::{Color, Game, Size};

    use super::*;
    use crate::{Query, decode, encode};

    fn ask(id: u32, visits: u32) -> Request {
        let request = MoveRequest::new(Color::Black, Level::Hard, Budget::Visits(visits));
        let query = Query { game: Game::new(Size::NINE), question: Question::Move(request) };
        decode(&encode(&Request::Ask { id, query: Box::new(query) })).unwrap()
    }

    #[test]
    fn a_new_query_replaces_one_that_would_never_end() {
        let mut service = Service::new(1);
        service.handle(ask(1, u32::MAX));
        assert_eq!(service.work(), None);
        service.handle(ask(2, 10));
        let reply =
            std::iter::repeat_with(|| service.work()).flatten().find(|r| *r != Reply::Thinking);
        assert!(matches!(reply, Some(Reply::Answer { id: 2, .. })));
        assert!(!service.is_busy());
    }

    #[test]
    fn a_stopped_service_does_no_more_work() {
        let mut service = Service::new(1);
        service.handle(ask(1, u32::MAX));
        service.handle(Request::Stop);
        assert!(!service.is_busy());
        assert_eq!(service.work(), None);
    }
}
