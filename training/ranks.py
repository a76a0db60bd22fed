"""Fits how people of each rank choose their moves, and the estimate of a rank from a game.

It writes `crates/engine/src/levels/fitted.rs`. `scripts/fit-ranks` runs it.
"""

import argparse
import gzip
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

ROOT = Path(__file__).parent.parent
SIZES = [9, 19]
# The labeller uses the same numbers.
HELD_OUT, COMPARED, POSITION_INPUTS = 4, 12, 7
# These are in `levels/estimate.rs`.
PRIOR_MOVES, FEWEST_MOVES = 8, 5
MIDDLE_RANK, RANK_SPREAD = 17.0, 10.0
# A least-squares fit leans toward the middle rank, and a mean over several games keeps that bias.
STRETCH = 1.12
UNITS, STEPS, SIDES_PER_STEP = 16, 2500, 64


def steps_of(rank: str | None) -> float:
    """The ranks above 30 kyu."""
    if not rank:
        return np.nan
    return 30 - int(rank[:-1]) if rank.endswith("k") else 29 + int(rank[:-1])


@dataclass(frozen=True)
class Rows:
    """The labeller's rows of the players whose rank is known."""

    # Twice the game's line, plus the colour.
    sides: Tensor
    ranks: Tensor
    values: Tensor

    @staticmethod
    def read(path: Path, width: int, ranks: Tensor) -> "Rows":
        rows = torch.from_numpy(np.fromfile(path, "<f4")).view(-1, 2 + width)
        sides = (2 * rows[:, 0] + rows[:, 1]).long()
        known = ~ranks[sides].isnan()
        return Rows(sides[known], ranks[sides][known], rows[known, 2:])


def fit_choices(rows: Rows) -> Tensor:
    """Each feature's weight at 30 kyu, and its gain for each rank, by a conditional logit."""
    values = rows.values.view(-1, COMPARED, rows.values.shape[1])
    features, log_draw_weight = values[..., :-1] - values[:, :1, :-1], values[..., -1]
    ranks = (rows.ranks[::COMPARED, None] - MIDDLE_RANK) / RANK_SPREAD
    weights = torch.zeros(features.shape[-1], 2, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        middle, slope = (features @ weights).unbind(-1)
        # The alternatives were not drawn evenly, which this corrects.
        logits = middle + ranks * slope - log_draw_weight
        penalty = weights[:, 0].square().sum() + 30 * weights[:, 1].square().sum()
        total = (penalty - logits.log_softmax(-1)[:, 0].sum()) / len(logits)
        total.backward()
        return total

    optimizer.step(loss)
    middle, slope = weights.detach().T
    return torch.stack([middle - slope * MIDDLE_RANK / RANK_SPREAD, slope / RANK_SPREAD], 1)


class Estimator(torch.nn.Module):
    """The network of `levels/estimate.rs`, on standardised inputs."""

    def __init__(self, moves: Tensor) -> None:
        super().__init__()
        self.mean, self.spread = moves.mean(0), moves.std(0) + 0.05
        self.hidden = torch.nn.Linear(moves.shape[1], UNITS)
        self.output = torch.nn.Parameter(torch.zeros(UNITS))

    def forward(self, sides: list[Tensor]) -> Tensor:
        counts = torch.tensor([len(side) for side in sides])
        units = self.hidden((torch.cat(sides) - self.mean) / self.spread).tanh()
        owners = torch.arange(len(sides)).repeat_interleave(counts)
        sums = torch.zeros(len(sides)).index_add(0, owners, units @ self.output)
        return MIDDLE_RANK + 4 * RANK_SPREAD * sums / (counts + PRIOR_MOVES)

    def units(self) -> list[tuple[int, int, list[int]]]:
        """For raw inputs, in thousandths."""
        weights = self.hidden.weight / self.spread
        parts = [4 * RANK_SPREAD * self.output, self.hidden.bias - weights @ self.mean, weights]
        return list(zip(*((1000 * part).round().int().tolist() for part in parts), strict=True))


def train(sides: list[Tensor], ranks: Tensor) -> Estimator:
    torch.manual_seed(1)
    model = Estimator(torch.cat(sides))
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(sides), [SIDES_PER_STEP])
        optimizer.zero_grad()
        (model([sides[at] for at in batch]) - ranks[batch]).square().mean().backward()
        optimizer.step()
        schedule.step()
    model.output.data *= STRETCH
    return model


def fit_estimator(rows: Rows) -> str:
    """Returns it as Rust. Its error is that on the games that are held out."""
    numbers, counts = rows.sides.unique_consecutive(return_counts=True)
    sides, ranks = rows.values.split(counts.tolist()), rows.ranks[counts.cumsum(0) - 1]
    is_held_out, is_long = numbers // 2 % HELD_OUT == 0, counts >= FEWEST_MOVES
    fitted, tested = ((part & is_long).nonzero()[:, 0] for part in [~is_held_out, is_held_out])
    model = train([sides[at] for at in fitted], ranks[fitted])
    error = (model([sides[at] for at in tested]) - ranks[tested]).square().mean().sqrt().item()
    print(f"The estimate is off by {error:.2f} ranks on {len(tested)} sides that were held out")
    units = "".join(f"        {unit},\n" for unit in model.units())
    return (
        f"    Estimator {{ mean_rank: {MIDDLE_RANK}, error: {error:.1f}, "
        f"usual_moves: {counts.median()}.0, units: &[\n{units}    ] }},\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path, help="people's games, as JSON lines in gzip")
    parser.add_argument("--work", type=Path, default=ROOT / "target/ranks")
    parser.add_argument("--out", type=Path, default=ROOT / "crates/engine/src/levels/fitted.rs")
    parser.add_argument("--reuse", action="store_true", help="keep the last run's descriptions")
    options = parser.parse_args()
    games = map(json.loads, gzip.decompress(options.records.read_bytes()).splitlines())
    ranks = torch.tensor(
        [steps_of(game[f"{c}_rank"]) for game in games for c in ["black", "white"]]
    )

    models = estimators = ""
    for size in SIZES:
        folder = options.work / str(size)
        folder.mkdir(parents=True, exist_ok=True)
        if not options.reuse:
            flags = [f"--size={size}", f"--records={options.records.resolve()}"]
            flags.append(f"--describe={ROOT / 'network/hoshi.bin.gz'}")
            subprocess.check_call([ROOT / "target/release/labeller", *flags], cwd=folder)
        names = (folder / "features").read_text().splitlines()
        weights = fit_choices(Rows.read(folder / "choices", len(names) + 1, ranks))
        lines = zip(weights.tolist(), names, strict=True)
        table = "".join(f"        [{a:6.3f}, {b:7.4f}], // {name}\n" for (a, b), name in lines)
        models += f"    [\n{table}    ],\n"
        width = 2 * len(names) + POSITION_INPUTS
        estimators += fit_estimator(Rows.read(folder / "moves", width, ranks))
    options.out.write_text(
        "//! The numbers for 9 x 9 and 19 x 19, as `training/ranks.py` fits and writes them.\n\n"
        "use super::weights::{Estimator, Weights};\n\n"
        '#[allow(clippy::approx_constant, reason = "a weight may happen to look like one")]\n'
        f"#[rustfmt::skip]\npub static WEIGHTS: [Weights; 2] = [\n{models}];\n\n"
        f"#[rustfmt::skip]\npub static ESTIMATORS: [Estimator; 2] = [\n{estimators}];\n"
    )


if __name__ == "__main__":
    main()
