"""Compares the winners of games between levels, as the site counts them, with KataGo's."""

import re

from ladder import RUNGS, rung_match
from peers import Engine, katago

# Of each rung against the one below. None of them resigns, so every game is counted.
GAMES = {9: 18, 13: 7, 19: 4}


def main() -> None:
    judge, agreed, total = Engine(katago("g170e-b10c128", "maxVisits=100")), 0, 0
    for size, games in GAMES.items():
        for rung in range(1, len(RUNGS)):
            for path in sorted(rung_match(rung, size=size, games=games).folder.glob("*.sgf")):
                judge.ask(f"loadsgf {path}")
                ours = re.findall(r"RE\[(.*?)\]", path.read_text())[0]
                theirs = judge.ask("final_score")
                agreed, total = agreed + (ours[0] == theirs[0]), total + 1
                if ours[0] != theirs[0]:
                    print(f"{path}: {ours}, but KataGo says {theirs}")
    print(f"The winner agrees in {agreed} of {total} games")


if __name__ == "__main__":
    main()
