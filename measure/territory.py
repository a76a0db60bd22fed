"""Plays Hard against GNU Go under Japanese rules, and checks the end of each game.

GNU Go must agree on the dead stones. KataGo judges each stone that Hard puts in a territory once
the last dame is filled: the move throws a point away if a pass would have scored more.
"""

import re
from pathlib import Path

from peers import Engine, hoshi, katago, match

GAMES = 40
GNU_GO = "gnugo --mode gtp --japanese-rules --level 10 --never-resign"
LETTERS = "ABCDEFGHJ"
# KataGo's leads are estimates, so a smaller difference is noise.
LEAST_LOSS = 0.5


def moves_of(path: Path) -> list[tuple[str, str]]:
    def vertex(at: str) -> str:
        return f"{LETTERS[ord(at[0]) - 97]}{106 - ord(at[1])}" if at else "pass"

    return [(color, vertex(at)) for color, at in re.findall(r";([BW])\[(\w*)\]", path.read_text())]


def white_lead(judge: Engine, color: str) -> float:
    """With `color` to move."""
    report = judge.ask(f"kata-search_analyze {color} rootInfo true")
    lead = float(re.findall(r"info move .*? scoreLead (\S+)", report)[0])
    return lead if color == "W" else -lead


def wasted_moves(judge: Engine, gnugo: Engine, path: Path, own: str) -> tuple[int, list[str]]:
    """How many stones Hard played after the last dame, and those that lost points."""
    moves, other = moves_of(path), "W" if own == "B" else "B"
    # `loadsgf` stops before the move that it names, so this finds the last one that had a dame.
    start = len(moves)
    while start > 0:
        gnugo.ask(f"loadsgf {path} {start}")
        if gnugo.ask("final_status_list dame"):
            break
        start -= 1
    late = [at for at in range(start, len(moves)) if moves[at][0] == own and moves[at][1] != "pass"]
    wasted = []
    for at in late:
        leads = []
        for vertex in ("pass", moves[at][1]):
            judge.ask(f"loadsgf {path} {at + 1}")
            judge.ask(f"play {own} {vertex}")
            leads.append(white_lead(judge, other) * (1 if own == "W" else -1))
        if leads[0] - leads[1] > LEAST_LOSS:
            wasted.append(f"{path.name}: move {at + 1}, {moves[at][1]}, {leads[0] - leads[1]:.1f}")
    return len(late), wasted


def main() -> None:
    hard = hoshi("--visits 400")
    result = match("japanese", hard, GNU_GO, size=9, games=GAMES, flags=["--rules=japanese"])
    judge = Engine(katago("g170e-b10c128", "maxVisits=100,allowResignation=false"))
    own, gnugo = Engine(hard), Engine(GNU_GO)
    late, disputes = 0, []
    wasted: list[str] = []
    for path in sorted(result.folder.glob("*.sgf")):
        count, found = wasted_moves(
            judge, gnugo, path, "W" if "PB[gnugo" in path.read_text() else "B"
        )
        late, wasted = late + count, wasted + found
        for engine in (own, gnugo):
            engine.ask(f"loadsgf {path}")
        dead = [set(engine.ask("final_status_list dead").split()) for engine in (own, gnugo)]
        if dead[0] != dead[1]:
            disputes.append(f"{path.name}: {sorted(dead[0] ^ dead[1])}")
    print(f"Hard won {result}")
    print(f"{len(wasted)} of its {late} stones after the last dame lost points", *wasted, sep="\n")
    print(f"{len(disputes)} games had a dispute", *disputes, sep="\n")


if __name__ == "__main__":
    main()
