"""Plays the levels against their anchors, and moves the strengths in `levels/ladder.rs` toward them.

On 9 x 9, the scripted beginner anchors 30k and GNU Go anchors Medium, and the other rungs are spaced
evenly. On 19 x 19 the levels up to 5k play as people do, and above that a rank is a handicap stone.
"""

import hashlib
import json
import re

import numpy as np

from ladder import RUNGS, handicap_match, rung_match
from peers import BEGINNER, ROOT, Match, gnugo, hoshi, match

LADDER = ROOT / "crates/engine/src/levels/ladder.rs"
MEDIUM = RUNGS.index("10k")
# How often 30k should beat the beginner, and Medium GNU Go.
AGAINST_BEGINNER, AGAINST_GNU_GO = 0.25, 0.38
# The matches are short, so a strength moves only this share of the way.
DAMPING = 0.5


def elo(winrate: float) -> float:
    return float(400 * np.log10(winrate / (1 - winrate)))


def elo_of(result: Match) -> float:
    return elo((result.wins + 1) / (result.wins + result.losses + 2))


def small_board(strengths: np.ndarray, name: str) -> np.ndarray:
    gaps = [elo_of(rung_match(rung, size=9, games=30, name=name)) for rung in range(1, len(RUNGS))]
    ratings = np.cumsum([0, *np.maximum(gaps, 20)])
    weakest = match(f"{name}-beginner", hoshi("--level 30k"), BEGINNER, size=9, games=60)
    medium = match(f"{name}-gnugo", hoshi("--level medium"), gnugo(10), size=9, games=20)
    anchors = [
        ratings[0] + elo(AGAINST_BEGINNER) - elo_of(weakest),
        ratings[MEDIUM] + elo(AGAINST_GNU_GO) - elo_of(medium),
        # The top stays, since its thinking time limits it.
        ratings[-1],
    ]
    wanted = np.interp(range(len(RUNGS)), [0, MEDIUM, len(RUNGS) - 1], anchors)
    slopes = np.gradient(strengths) / np.gradient(ratings)
    return np.asarray(strengths + DAMPING * slopes * (wanted - ratings))


def large_board(strengths: np.ndarray, name: str) -> np.ndarray:
    gaps = np.diff(strengths)
    for rung in range(RUNGS.index("5k"), len(RUNGS) - 1):
        result = handicap_match(RUNGS[rung + 1], RUNGS[rung], games=12, name=name)
        gaps[rung] *= 2 ** (-DAMPING * elo_of(result) / 200)
    return np.cumsum([strengths[0], *gaps])


def main() -> None:
    source = LADDER.read_text()
    # Finished matches are kept by their names, so each version of the levels has its own.
    weights = LADDER.with_name("fitted.rs").read_text()
    name = "calibrate-" + hashlib.sha256((source + weights).encode()).hexdigest()[:8]
    rows = re.findall(r"^    (\[.*\]),$", source, re.MULTILINE)
    for row, calibrated in zip(rows, [small_board, large_board], strict=True):
        strengths = calibrated(np.array(json.loads(row)), name).round(1).tolist()
        print(f"{row} becomes {strengths}", flush=True)
        source = source.replace(row, str(strengths))
    LADDER.write_text(source)


if __name__ == "__main__":
    main()
