//! An analysis in the protocol's JSON.

use engine::{Analysis, Line};
use rules::Move;
use serde_json::{Value, json};

use super::query::Search;
use crate::win_rate;

/// Without an analysis, the search was ended before it began.
pub fn of(search: &Search, analysis: Option<&Analysis>, is_during_search: bool) -> Value {
    let query = &search.query;
    let mut report =
        json!({ "id": query.id, "turnNumber": search.turn, "isDuringSearch": is_during_search });
    let Some(analysis) = analysis else {
        report["noResults"] = true.into();
        return report;
    };
    let (size, view) = (analysis.ownership.size(), query.view.unwrap_or(analysis.to_move));
    let (sign, stdev) = (view.sign() * analysis.to_move.sign(), analysis.score_stdev());
    let values = |visits: u32, win: f32, lead: f32| {
        let (lcb, lead) = (0.5 + sign * (win_rate::lcb(win, visits) - 0.5), sign * lead);
        json!({
            "visits": visits, "winrate": win_rate::of(sign * win), "lcb": lcb, "utility": sign * win,
            "scoreLead": lead, "scoreMean": lead, "scoreSelfplay": lead, "scoreStdev": stdev,
        })
    };
    let move_info = |(order, Line { candidate, moves }): (usize, &Line)| {
        let mut info = values(candidate.visits, candidate.win, candidate.lead);
        (info["move"], info["order"]) = (candidate.play.name(size).into(), order.into());
        (info["prior"], info["edgeVisits"]) = (candidate.prior.into(), candidate.visits.into());
        info["pv"] = moves.iter().take(query.longest_line).map(|play| play.name(size)).collect();
        info
    };
    let tried = analysis.lines.iter().filter(|line| line.candidate.visits > 0).count();
    report["moveInfos"] =
        analysis.lines.iter().take(tried.max(1)).enumerate().map(move_info).collect();
    report["rootInfo"] = values(analysis.visits, analysis.win, analysis.lead);
    report["rootInfo"]["currentPlayer"] = analysis.to_move.letter().to_string().into();
    if query.with_ownership {
        report["ownership"] =
            size.points().map(|point| analysis.ownership.of(view, point)).collect();
    }
    if query.with_policy {
        let game = search.game();
        let prior = |play: Move| {
            let line = analysis.lines.iter().find(|line| line.candidate.play == play);
            let is_legal = game.check(analysis.to_move, play).is_ok();
            line.map_or(if is_legal { 0.0 } else { -1.0 }, |line| line.candidate.prior)
        };
        report["policy"] = size.points().map(Move::Place).chain([Move::Pass]).map(prior).collect();
    }
    report
}
