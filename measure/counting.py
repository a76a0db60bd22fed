"""Compares the winners of games between levels, as the site counts them, with KataGo's."""

import re

from ladder import play
from peers import Engine, katago

# Each against the level below. None of them resigns, so every game is counted.
LEVELS = [2, 4, 6, 7, 9]
GAMES = {9: 24, 13: 10, 19: 6}


def main() -> None:
    judge, agreed, total = Engine(katago("g170e-b10c128", "maxVisits=100")), 0, 0
    for size, games in GAMES.items():
        for level in LEVELS:
            for path in sorted(play(level, level - 1, size).folder.glob("*.sgf"))[:games]:
                judge.ask(f"loadsgf {path}")
                ours = re.findall(r"RE\[(.*?)\]", path.read_text())[0]
                theirs = judge.ask("final_score")
                agreed, total = agreed + (ours[0] == theirs[0]), total + 1
                if ours[0] != theirs[0]:
                    print(f"{path}: {ours}, but KataGo says {theirs}")
    print(f"The winner agrees in {agreed} of {total} games")


if __name__ == "__main__":
    main()
