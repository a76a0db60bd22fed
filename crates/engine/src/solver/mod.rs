//! Life and death: a proof search within a region, and a likely answer where that runs out.
//!
//! `survey.rs` finds the problem, `region.rs` draws its region, `reader.rs` turns proofs into
//! verdicts and moves, and `solve.rs` shares the budget among them.

mod capture;
mod count;
mod effort;
mod fight;
mod guide;
mod likely;
mod meter;
mod order;
mod proof;
mod question;
mod reader;
mod region;
mod reply;
mod solve;
mod survey;
mod verdict;

pub(crate) use count::{Count, count};
pub use effort::effort;
pub(crate) use guide::Net;
pub(crate) use meter::{Task, finish, pause};
pub use question::{Problem, Reply, ReplyRequest, Solution, SolveRequest};
pub use verdict::Verdict;

use rules::Game;

use crate::{Answer, Question};

/// The work on a question, if it is one for the solver.
pub(crate) fn task(game: &Game, question: Question, net: Option<Net>) -> Option<Task<Answer>> {
    match question {
        Question::Solve(request) => {
            let solution = solve::solve(game.clone(), request, net);
            Some(Task::new(async { Answer::Solution(solution.await.map(Box::new)) }))
        }
        Question::Reply(request) => {
            let reply = reply::reply(game.clone(), request, net);
            Some(Task::new(async { Answer::Reply(reply.await) }))
        }
        _ => None,
    }
}
