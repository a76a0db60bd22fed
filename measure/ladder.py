"""Plays each level against the next and Medium against GNU Go, and fits one rating to each."""

import sys

import numpy as np

from peers import Match, gnugo, hoshi, match

GAMES = {9: 60, 13: 20, 19: 20}
LEVELS = range(1, 13)
MEDIUM, GNU_GO = 5, 0
ELO = 400 / np.log(10)


def player(level: int) -> str:
    if level == GNU_GO:
        return gnugo(10)
    return hoshi("--time 0.25" if level == LEVELS[-1] else f"--level {level}")


def play(a: int, b: int, size: int) -> Match:
    # `strength.py` has this match too.
    name = "medium-gnugo" if b == GNU_GO else f"ladder-{a}-{b}"
    return match(name, player(a), player(b), size=size, games=GAMES[size])


def fit(results: dict[tuple[int, int], Match]) -> tuple[np.ndarray, np.ndarray]:
    """Bradley-Terry ratings above GNU Go, and their 95% margins. Each match gets one drawn game."""
    ratings = np.zeros(len(LEVELS) + 1)
    unit = np.eye(len(ratings))[:, 1:]
    design = np.array([unit[a] - unit[b] for a, b in results])
    wins, losses = np.array([(m.wins, m.losses) for m in results.values()]).T + 0.5
    for _ in range(50):
        winrate = 1 / (1 + np.exp(-design @ ratings[1:]))
        information = design.T * ((wins + losses) * winrate * (1 - winrate)) @ design
        ratings[1:] += np.linalg.solve(information, design.T @ (wins - (wins + losses) * winrate))
    return ELO * ratings, 1.96 * ELO * np.sqrt([0, *np.diag(np.linalg.inv(information))])


def main() -> None:
    for size in map(int, sys.argv[1:] or GAMES):
        pairs = [(level, level - 1) for level in LEVELS[1:]] + [(MEDIUM, GNU_GO)]
        results = {(a, b): play(a, b, size) for a, b in pairs}
        ratings, margins = fit(results)
        print(f"\n{size} x {size}: Medium won {results[MEDIUM, GNU_GO]} against GNU Go")
        print("| Level | Wins against the level below | Elo above GNU Go |\n|---|---|---|")
        for level in LEVELS:
            wins = results.get((level, level - 1), "")
            print(f"| {level} | {wins} | {ratings[level]:+.0f} ± {margins[level]:.0f} |")


if __name__ == "__main__":
    main()
