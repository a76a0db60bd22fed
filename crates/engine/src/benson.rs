//! Benson's algorithm for pass-alive stones, which live even if their owner always passes.

use rules::{Board, Color, PointSet};

/// `color`'s unconditionally living stones, and the regions among them where the opponent cannot
/// make two eyes.
pub fn pass_alive_area(board: &Board, color: Color) -> PointSet {
    let (stones, empty) = (board.stones()[color], board.empty_points());
    let touched = stones.grown();
    // A region can be an eye only if all its empty points touch our stones.
    let others = board.size().all() - stones;
    let small = others - (empty - touched).flood(others);
    let mut eyes: Vec<PointSet> = small.regions().collect();
    if eyes.len() < 2 {
        return PointSet::EMPTY;
    }

    // Strike out the chains with fewer than two eyes, and the eyes beside them, until none is left.
    let mut alive = stones;
    let mut chains: Vec<PointSet> = board.chains(color).map(|c| c.stones().collect()).collect();
    loop {
        let before = alive;
        chains.retain(|&chain| {
            let reach = chain.grown();
            let is_vital =
                |&&eye: &&PointSet| eye.intersects(reach) && (eye & empty).is_subset(reach);
            let lives = eyes.iter().filter(is_vital).nth(1).is_some();
            if !lives {
                alive -= chain;
            }
            lives
        });
        if alive == before || alive.is_empty() {
            break;
        }
        let beside_struck = (before - alive).grown();
        eyes.retain(|eye| !eye.intersects(beside_struck));
    }
    if alive.is_empty() {
        return alive;
    }

    // An eye of the opponent's needs a point that touches none of our stones.
    let enclosed = others - ((stones - alive).grown() & others).flood(others);
    let safe = enclosed.regions().filter(|&region| (region - touched).len() <= 1);
    safe.fold(alive, |area, region| area | region)
}
