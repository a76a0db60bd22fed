"""Compares the levels' moves with people's in the same 19 x 19 positions, and `hoshi rank` with their ranks.

It takes only the games that `training/ranks.py` holds out.
"""

import json
import math
import random
import subprocess
import sys
from collections import defaultdict
from statistics import fmean

from judge import Game, Judge, all_games
from ladder import steps
from peers import HOSHI, OUT, Engine, hoshi

LEVELS, POSITIONS, VISITS = ["22k", "12k", "3k"], 600, 1
# People within this many ranks of a level stand for it.
NEAR = 2
LARGE_MISTAKE = 5
HELD_OUT = 4

Side = tuple[Game, str, int]


def sides() -> list[Side]:
    """Each player whose rank is known, with their colour and their steps above 30 kyu."""
    games = [game for game in all_games(19) if game.line % HELD_OUT == 0]
    ranks = ((game, *own) for game in games for own in zip("BW", game.ranks, strict=True))
    return [(game, color, steps(rank)) for game, color, rank in ranks if rank]


def compare_moves(level: str, judge: Judge) -> None:
    rng, engine = random.Random(1), Engine(hoshi(f"--level {level} --seed 1"))
    positions = [
        (game, turn)
        for game, color, rank in sides()
        for turn, move in enumerate(game.moves)
        if abs(rank - steps(level)) <= NEAR and game.color(turn) == color and move != "pass"
    ]
    policies, losses = defaultdict(list), defaultdict(list)
    for game, turn in rng.sample(positions, POSITIONS):
        engine.ask(f"loadsgf {game.save(OUT / 'ranks')} {turn + 1}")
        moves = {"people": game.moves[turn], level: engine.ask(f"genmove {game.color(turn)}")}
        before, sign = game.moves[:turn], 1 if game.color(turn) == "B" else -1
        view = judge.view(game, before, VISITS)
        for who, move in moves.items():
            x, y = (0, game.size) if move == "pass" else game.place(move)
            policies[who].append(math.log(max(view.policy[y * game.size + x], 1e-6)))
            losses[who].append(sign * (view.lead - judge.view(game, [*before, move], VISITS).lead))
    for who, lost in losses.items():
        large = fmean(loss > LARGE_MISTAKE for loss in lost)
        print(
            f"{level}, {who}: log policy {fmean(policies[who]):.2f}, "
            f"{fmean(max(loss, 0) for loss in lost):.2f} points lost, {large:.1%} large mistakes",
            flush=True,
        )


def check_estimates() -> None:
    players = sides()
    files = sorted({str(game.save(OUT / "ranks")) for game, _, _ in players})
    lines = subprocess.check_output([HOSHI, "rank", "--json", *files]).splitlines()
    estimates = {line["file"]: line for line in map(json.loads, lines)}
    errors, inside = defaultdict(list), []
    for game, color, rank in players:
        line, name = estimates[str(game.save(OUT / "ranks"))], "black" if color == "B" else "white"
        if line[f"{name}_rank"]:
            errors[rank].append(steps(line[f"{name}_rank"]) - rank)
            low, high = map(steps, line[f"{name}_range"])
            inside.append(low <= rank <= high)
    for games in [1, 5]:
        starts = (
            (own, at) for own in errors.values() for at in range(0, len(own) - games + 1, games)
        )
        means = [fmean(own[at : at + games]) for own, at in starts]
        mean, root = fmean(map(abs, means)), math.sqrt(fmean(error**2 for error in means))
        print(f"{len(means)} sets of {games}: mean error {mean:.2f}, root mean square {root:.2f}")
    print(f"The range holds the rank for {fmean(inside):.0%}")


def main() -> None:
    parts = sys.argv[1:] or ["moves", "estimates"]
    if "moves" in parts:
        judge = Judge(19, "g170-b6c96")
        for level in LEVELS:
            compare_moves(level, judge)
    if "estimates" in parts:
        check_estimates()


if __name__ == "__main__":
    main()
