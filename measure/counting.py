"""Counts games between levels as the site does, and compares the winners with KataGo's."""

import re

from peers import OUT, Engine, hoshi, katago, match

# Below Hard nobody resigns, so every game is counted.
PAIRS = [(2, 1), (4, 3), (6, 5), (7, 6), (9, 8)]
GAMES = {9: 24, 13: 10, 19: 6}


def main() -> None:
    judge, agreed, total = Engine(katago("g170e-b10c128", "maxVisits=100")), 0, 0
    for size, games in GAMES.items():
        for a, b in PAIRS:
            name = f"counting-{a}-{b}"
            match(name, hoshi(f"--level {a}"), hoshi(f"--level {b}"), size=size, games=games)
            for path in sorted((OUT / f"{name}-{size}x{size}-{games}").glob("*.sgf")):
                judge.ask(f"loadsgf {path}")
                ours, theirs = (
                    re.findall(r"RE\[(.*?)\]", path.read_text())[0],
                    judge.ask("final_score"),
                )
                agreed, total = agreed + (ours[0] == theirs[0]), total + 1
                if ours[0] != theirs[0]:
                    print(f"{path}: {ours}, but KataGo says {theirs}")
    print(f"The winner agrees in {agreed} of {total} games")


if __name__ == "__main__":
    main()
