//! The commands of GoGui's Analyze window.

use engine::{Analysis, AnalysisRequest, Answer, Question};
use rules::Color;

use super::arguments::Arguments;
use super::session::Session;

/// Each is the type of the reply, a label and the command.
const MENU: [&str; 9] = [
    "gfx/Best Moves/hoshi-best_moves",
    "var/Principal Variation/hoshi-variation",
    "dboard/Ownership/hoshi-ownership",
    "string/Final Score/final_score",
    "plist/Dead Stones/final_status_list dead",
    "plist/Stones in Seki/final_status_list seki",
    "plist/Legal Moves/all_legal %c",
    "string/Rules/kata-get-rules",
    "none/Clear Cache/clear_cache",
];
const MOST_MOVES: usize = 5;

pub fn menu(_: &mut Session, _: &mut Arguments) -> Result<String, String> {
    Ok(MENU.join("\n"))
}

fn analyse(session: &mut Session) -> Analysis {
    let color = session.game.to_move();
    let request = AnalysisRequest { color, budget: session.budget(color), focus: None };
    match session.engine.answer(&session.game, Question::Analysis(request)) {
        Answer::Analysis(analysis) => analysis,
        _ => unreachable!("an analysis was asked for"),
    }
}

/// Labels each move with its win rate in percent.
pub fn best_moves(session: &mut Session, _: &mut Arguments) -> Result<String, String> {
    let (analysis, size) = (analyse(session), session.game.size());
    let tried = analysis.lines.iter().map(|line| line.candidate).filter(|c| c.visits > 0);
    let labels = tried.take(MOST_MOVES).filter_map(|candidate| {
        let point = candidate.play.point()?.name(size);
        Some(format!("LABEL {point} {:.0}\n", 100.0 * crate::win_rate::of(candidate.win)))
    });
    Ok(format!("{}TEXT Black's lead: {:.1}", labels.collect::<String>(), analysis.black_lead()))
}

pub fn variation(session: &mut Session, _: &mut Arguments) -> Result<String, String> {
    let (analysis, size) = (analyse(session), session.game.size());
    let moves = analysis.lines.iter().take(1).flat_map(|line| &line.moves);
    Ok(moves.map(|play| play.name(size)).collect::<Vec<_>>().join(" "))
}

/// From 1 for Black to -1 for White, in rows.
pub fn ownership(session: &mut Session, _: &mut Arguments) -> Result<String, String> {
    let (ownership, size) = (analyse(session).ownership, session.game.size());
    let cells: Vec<_> =
        size.points().map(|p| format!("{:.2}", ownership.of(Color::Black, p))).collect();
    Ok(cells.chunks(size.lines().into()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"))
}
