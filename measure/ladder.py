"""Plays levels that are five ranks apart in even games, and four apart with four handicap stones."""

import sys

from peers import Match, hoshi, match

RUNGS = ["30k", "25k", "20k", "15k", "10k", "5k", "1d", "5d"]
GAMES = {9: 40, 19: 12}
HANDICAPS, HANDICAP_GAMES = [("16k", "20k"), ("8k", "12k"), ("1k", "5k")], 20


def steps(rank: str) -> int:
    return 30 - int(rank[:-1]) if rank.endswith("k") else 29 + int(rank[:-1])


def rung_match(rung: int, *, size: int, games: int, name: str = "ladder") -> Match:
    """Against the rung below."""
    a, b = RUNGS[rung], RUNGS[rung - 1]
    players = hoshi(f"--level {a}"), hoshi(f"--level {b}")
    return match(f"{name}-{a}-{b}", *players, size=size, games=games)


def handicap_match(a: str, b: str, *, games: int, name: str = "ladder") -> Match:
    """The second rank gets a stone for each rank between them."""
    flags = [f"--handicap={steps(a) - steps(b)}", "--komi=0.5", "--opening=0"]
    players = hoshi(f"--level {a}"), hoshi(f"--level {b}")
    return match(f"{name}-handicap-{a}-{b}", *players, size=19, games=games, flags=flags)


def main() -> None:
    parts = sys.argv[1:] or ["9", "19", "handicap"]
    for size in (size for size in GAMES if str(size) in parts):
        for rung in range(1, len(RUNGS)):
            result = rung_match(rung, size=size, games=GAMES[size])
            print(f"{size} x {size}, {RUNGS[rung]} against {RUNGS[rung - 1]}: {result}", flush=True)
    for a, b in HANDICAPS if "handicap" in parts else []:
        print(
            f"{a} against {b} with four stones: {handicap_match(a, b, games=HANDICAP_GAMES)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
