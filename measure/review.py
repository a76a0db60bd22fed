"""Compares `hoshi review` with KataGo's view of kyu players' games."""

import argparse
import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from typing import Any

from judge import Game, Judge, View, kyu_games
from peers import HOSHI, OUT

# For each size: the games, the site's visits, and the judge's in its first pass over a game.
SAMPLES = {9: (20, 152, 24), 19: (10, 80, 6)}
# This many of that pass's largest swings, and all our mistakes, get the judge's full visits.
SHORTLIST = 3
# Reasons that say that the marked points are the opponent's after the mistake, and those that also
# say that they are the mover's after the better move.
LOST = {"ran-in-ladder", "chased-in-vain", "useless-atari", "overplay"}
DECIDED = {"left-in-atari", "group-died", "two-eyes", "missed-kill"}
# Reasons that say that the better move does more for the marked points.
AT_STAKE = {"weak-group", "missed-attack", "invasion", "reduction", "too-slow"}
NEEDLESS = {"needless-defence", "took-dead-stones", "own-area"}


def review_of(game: Game, visits: int) -> Any:
    folder = OUT / "review"
    command = [HOSHI, "review", "--json", f"--visits={visits}", f"--out={folder / 'reviewed'}"]
    return json.loads(subprocess.check_output([*command, game.save(folder)]))


class Case:
    """One of our mistakes, and the judge's view of it. Values are the mover's."""

    def __init__(self, judge: Judge, game: Game, mistake: Any, visits: int) -> None:
        self.judge, self.game, self.mistake, self.visits = judge, game, mistake, visits
        self.turn = mistake["move"] - 1
        self.sign = 1 if game.color(self.turn) == "B" else -1
        self.played, self.better = mistake["played"], mistake["better"][0]

    def after(self, *moves: str) -> View:
        return self.judge.view(self.game, [*self.game.moves[: self.turn], *moves], self.visits)

    def gain(self, move: str, over: str) -> float:
        return self.sign * (self.after(move).lead - self.after(over).lead)

    def loss(self) -> float:
        return self.sign * (self.after().lead - self.after(self.played).lead)

    def ownership(self, move: str) -> float:
        places = [self.game.place(point) for point in self.mistake["marked"] or [self.played]]
        values = [self.after(move).ownership[y * self.game.size + x] for x, y in places]
        return self.sign * sum(values) / len(values)

    def is_good_answer(self, move: str, answer: str) -> bool:
        """Whether the opponent's `answer` to `move` loses less than half as much as the mistake."""
        lost = self.sign * (self.after(move, answer).lead - self.after(move).lead)
        return bool(lost < max(1.5, self.mistake["points_lost"] / 2))

    def statements(self) -> Iterator[tuple[str, bool]]:
        """What the reason claims beyond facts of the board, and whether the judge agrees."""
        kind, played, better = self.mistake["kind"], self.played, self.better
        is_best = next(iter(self.after().moves), None) == better
        yield "the better move is better", is_best or self.gain(better, played) > 0
        if kind in LOST | DECIDED | {"cannot-live"}:
            yield "the stones are lost", self.ownership(played) < 0
        if kind in DECIDED:
            yield "the better move decides the stones", self.ownership(better) > 0
        if kind in AT_STAKE:
            yield "the points are at stake", self.ownership(better) > self.ownership(played)
        if kind in NEEDLESS:
            yield "the points were safe", self.ownership(better) > 0.5
        if kind == "small-move":
            *small, large = map(int, re.findall(r"about (\d+)", self.mistake["reason"]))
            for move, said in [(played, sum(small)), (better, large)]:
                size = self.gain(move, "pass")
                yield (
                    f"{move} is worth {said}, not {size:.1f}",
                    abs(size - said) <= max(3, said / 2),
                )
        if kind == "missed-sente":
            yield "the answer is needed", self.is_good_answer(better, self.mistake["better"][1])
        if kind in {"lost-sente", "key-point"}:
            yield "the answer is good", self.is_good_answer(played, self.mistake["punishment"][0])


def largest_swing(judge: Judge, game: Game, ours: list[int], visits: tuple[int, int]) -> int:
    """The turn whose move lost the most winning chance."""

    def swing(turn: int, visits: int) -> float:
        before, after = (judge.view(game, game.moves[:n], visits).chance for n in (turn, turn + 1))
        return before - after if game.color(turn) == "B" else after - before

    turns = sorted(range(len(game.moves)), key=lambda turn: -swing(turn, visits[0]))
    return max([*turns[:SHORTLIST], *ours], key=lambda turn: swing(turn, visits[1]))


def measure(size: int, first: int, visits: int) -> None:
    (count, own_visits, quick), judge = SAMPLES[size], Judge(size)
    kinds: Counter[str | None] = Counter()
    confirmed = statements = false = found = found_or_repeated = 0
    for game in kyu_games(size)[first : first + count]:
        mistakes = review_of(game, own_visits)["mistakes"]
        cases = [Case(judge, game, mistake, visits) for mistake in mistakes]
        for case in cases:
            kinds[case.mistake["kind"]] += 1
            confirmed += case.loss() >= case.mistake["points_lost"] / 2
            for claim, holds in case.statements():
                statements, false = statements + 1, false + (not holds)
                if not holds:
                    print(
                        f"{game.id}, move {case.turn + 1}, {case.mistake['kind']}: not so that {claim}"
                    )
        ours = [case.turn for case in cases]
        swing = largest_swing(judge, game, ours, (quick, visits))
        found += swing in ours
        found_or_repeated += swing in ours or any(swing + 1 in one["repeats"] for one in mistakes)
    total = kinds.total()
    print(f"{size} x {size}: {total - kinds[None]} of {total} mistakes have a reason: {kinds}")
    print(f"The judge denies {false} of {statements} statements")
    print(f"It finds at least half the loss in {confirmed} of {total} mistakes")
    print(f"Its largest swing is among them in {found} of {count} games", end=", ")
    print(f"or among their repeats in {found_or_repeated}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=list(SAMPLES))
    parser.add_argument("--first", type=int, default=0, help="tune on the games from 100 on")
    parser.add_argument("--visits", type=int, default=400, help="the judge's")
    options = parser.parse_args()
    for size in options.sizes:
        measure(size, options.first, options.visits)


if __name__ == "__main__":
    main()
