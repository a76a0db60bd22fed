"""Plays the matches whose results have targets. Arguments choose matches by name.

With OTHER_HOSHI set to a binary of commit d0278a1, Hard plays that too.
"""

import os
import shlex
import sys

from peers import BEGINNER, gnugo, hoshi, katago, katago_network, match

HARD, MEDIUM, EASY = hoshi("--time 0.25"), hoshi("--level medium"), hoshi("--level easy")
KATAGO = katago("g170-b6c96", "maxTime=0.2")
# The two sides, and for each size the games and the least and most that the first should win.
MATCHES: dict[str, tuple[str, str, dict[int, tuple[int, float, float]]]] = {
    "same-network": (
        hoshi(f"--time 0.2 --network {katago_network('g170-b6c96')}"),
        KATAGO,
        {9: (100, 0.5, 1.0)},
    ),
    "hard-katago": (hoshi("--time 0.2"), KATAGO, {9: (100, 0.5, 1.0), 19: (40, 0.65, 1.0)}),
    "hard-teacher": (
        hoshi("--time 0.5"),
        katago("g170e-b10c128", "maxTime=0.5"),
        {9: (100, 0.7, 1.0)},
    ),
    "hard-gnugo": (HARD, gnugo(10), {9: (100, 0.98, 1), 13: (20, 0.95, 1), 19: (20, 0.95, 1)}),
    "hard-medium": (HARD, MEDIUM, dict.fromkeys([9, 13, 19], (50, 0.9, 1.0))),
    "medium-easy": (MEDIUM, EASY, dict.fromkeys([9, 13, 19], (50, 0.9, 1.0))),
    "medium-gnugo": (
        MEDIUM,
        gnugo(10),
        {9: (40, 0.2, 0.55)},
    ),
    "8k-gnugo": (hoshi("--level 8k"), gnugo(10), {19: (40, 0.25, 0.75)}),
    "beginner-30k": (BEGINNER, hoshi("--level 30k"), {9: (100, 0.6, 1.0)}),
    "beginner-easy": (BEGINNER, EASY, {9: (60, 0.2, 1.0)}),
    "beginner-15k": (BEGINNER, hoshi("--level 15k"), {9: (100, 0.0, 0.05)}),
    "easy-random": (EASY, f"{sys.executable} measure/random_player.py", {9: (60, 0.8, 1.0)}),
}
if other := os.environ.get("OTHER_HOSHI"):
    MATCHES["hard-other"] = (
        hoshi("--time 0.2"),
        f"{shlex.quote(other)} gtp --time 0.2",
        {9: (200, 0.7, 1.0), 13: (60, 0.7, 1.0), 19: (60, 0.7, 1.0)},
    )


def main() -> None:
    missed = False
    for name, (a, b, sizes) in MATCHES.items():
        for size, (games, least, most) in sizes.items():
            if sys.argv[1:] and not {name, f"{name}-{size}"} & set(sys.argv):
                continue
            result = match(name, a, b, size=size, games=games)
            is_met = least <= result.wins / games <= most
            verdict = "" if is_met else f", MISSED: the target is {least:.0%} to {most:.0%}"
            print(f"{name} on {size} x {size}: {result}{verdict}", flush=True)
            missed |= not is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
