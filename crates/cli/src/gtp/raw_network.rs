//! `kata-raw-nn`: the network's raw output for the current position, in KataGo's layout.

use engine::neural::{History, Inference, NetOutput, Symmetry, View};
use net::Kernel;
use rules::{Color, Move, Point, Size};

use super::arguments::Arguments;
use super::session::Session;

pub fn command(session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    let numbers = arguments.next("a symmetry from 0 to 7, or all", |word| match word.parse() {
        Ok(number @ 0..8) => Some(number..number + 1),
        _ => word.eq_ignore_ascii_case("all").then_some(0..8),
    })?;
    arguments.end()?;
    let network = session.network.clone();
    let (game, mut inference) = (&session.game, Inference::new(network, Kernel::best()));
    for &symmetry in &Symmetry::ALL[numbers.clone()] {
        let view = View { symmetry, history: History::Shown };
        inference.push(game, game.to_move(), game.legal_points(game.to_move()), view);
    }
    let reports = numbers.zip(inference.run()).map(|(n, output)| report(n, &output, game.size()));
    Ok(reports.collect::<Vec<_>>().join("\n"))
}

fn report(symmetry: usize, output: &NetOutput, size: Size) -> String {
    let grid = |cell: &dyn Fn(Point) -> String| {
        let cells: Vec<String> = size.points().map(cell).collect();
        cells.chunks(size.lines().into()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
    };
    let prior = |play| match output.moves.iter().find(|&&(legal, _)| legal == play) {
        Some((_, prior)) => format!("{prior:8.6}"),
        None => format!("{:>8}", "NAN"),
    };
    [
        format!("symmetry {symmetry}"),
        format!("whiteWin {:.6}", (1.0 - output.win) / 2.0),
        format!("whiteLoss {:.6}", (1.0 + output.win) / 2.0),
        format!("noResult {:.6}", 0.0),
        format!("whiteLead {:.3}", -output.lead),
        format!("whiteScoreSelfplay {:.3}", -output.score),
        format!("policy\n{}", grid(&|point| prior(Move::Place(point)))),
        format!("policyPass {}", prior(Move::Pass)),
        "whiteOwnership".into(),
        grid(&|point| format!("{:9.7}", output.ownership.of(Color::White, point))),
    ]
    .join("\n")
}
