"""Plays each level against the next and Medium against GNU Go, and fits one rating to each."""

import sys

import numpy as np

from peers import gnugo, hoshi, interval, match

GAMES = {9: 60, 13: 20, 19: 20}
LEVELS = range(1, 13)
MEDIUM, GNU_GO = 6, 0
ELO = 400 / np.log(10)

Results = dict[tuple[int, int], tuple[int, int]]


def player(level: int) -> str:
    if level == GNU_GO:
        return gnugo(10)
    return hoshi("--time 0.25" if level == LEVELS[-1] else f"--level {level}")


def fit(results: Results) -> tuple[np.ndarray, np.ndarray]:
    """Bradley-Terry ratings above GNU Go, and their 95% margins. Each match gets one drawn game."""
    ratings = np.zeros(len(LEVELS) + 1)
    design = np.array([np.eye(len(ratings))[a] - np.eye(len(ratings))[b] for a, b in results])[
        :, 1:
    ]
    wins, losses = np.array(list(results.values())).T + 0.5
    for _ in range(50):
        chance = 1 / (1 + np.exp(-design @ ratings[1:]))
        information = design.T * ((wins + losses) * chance * (1 - chance)) @ design
        ratings[1:] += np.linalg.solve(information, design.T @ (wins - (wins + losses) * chance))
    return ELO * ratings, 1.96 * ELO * np.sqrt([0, *np.diag(np.linalg.inv(information))])


def main() -> None:
    for size in map(int, sys.argv[1:] or GAMES):
        pairs = [(level, level - 1) for level in LEVELS[1:]] + [(MEDIUM, GNU_GO)]
        results = {
            (a, b): match(f"ladder-{a}-{b}", player(a), player(b), size=size, games=GAMES[size])
            for a, b in pairs
        }
        ratings, margins = fit(results)
        print(f"\n{size} x {size}: Medium won {interval(results[MEDIUM, GNU_GO][0], GAMES[size])}")
        print("| Level | Wins against the level below | Elo above GNU Go |\n|---|---|---|")
        for level in LEVELS:
            wins = interval(results[level, level - 1][0], GAMES[size]) if level > 1 else ""
            print(f"| {level} | {wins} | {ratings[level]:+.0f} ± {margins[level]:.0f} |")


if __name__ == "__main__":
    main()
