"""Compares `hoshi review` with KataGo's view of each move in some SGF files."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from peers import HOSHI, OUT, Engine, katago


def review_of(path: Path) -> dict[str, Any]:
    """Of the file's first game, with the site's budget."""
    visits = "256" if re.search(rb"SZ\[(\d|1[0-3])\]", path.read_bytes()) else "128"
    command = [HOSHI, "review", "--json", "--visits", visits, "--out", str(OUT / "review")]
    return dict(json.loads(subprocess.check_output([*command, path]).splitlines()[0]))


def katago_losses(engine: Engine, path: Path, count: int) -> list[float]:
    """The points that each move loses. They take long to find, so they are kept."""
    kept = OUT / "review" / f"{path.parent.name}-{path.stem}.json"
    if not kept.exists():
        movers, leads = [], []
        for number in range(count + 1):
            engine.ask(f"loadsgf {path} {number + 1}" if number < count else f"loadsgf {path}")
            movers.append("B" if "Next player: Black" in engine.ask("showboard") else "W")
            report = engine.ask(f"kata-search_analyze {movers[-1]}")
            lead = float(re.findall(r"scoreLead (\S+)", report.splitlines()[-2])[0])
            leads.append(lead if movers[-1] == "B" else -lead)
        signs = [1 if mover == "B" else -1 for mover in movers]
        kept.write_text(json.dumps([signs[n] * (leads[n] - leads[n + 1]) for n in range(count)]))
    return list(map(float, json.loads(kept.read_text())))


def main() -> None:
    engine = Engine(katago("g170e-b10c128", "maxVisits=200,reportAnalysisWinratesAs=SIDETOMOVE"))
    flagged = confirmed = explained = largest = found = 0
    for path in map(Path, sys.argv[1:]):
        review = review_of(path)
        losses = katago_losses(engine, path, len(review["black_leads"]) - 1)
        ours = {mistake["move"] - 1: mistake for mistake in review["mistakes"]}
        theirs = sorted(range(len(losses)), key=lambda number: -losses[number])[:3]
        flagged += len(ours)
        confirmed += sum(losses[n] >= mistake["points_lost"] / 2 for n, mistake in ours.items())
        explained += sum(mistake["reason"] is not None for mistake in ours.values())
        largest, found = largest + len(theirs), found + len(ours.keys() & theirs)
    print(f"KataGo finds at least half the loss in {confirmed} of our {flagged} mistakes")
    print(f"Our top five hold {found} of KataGo's {largest} largest mistakes")
    print(f"{explained} of our {flagged} mistakes have a reason in words")


if __name__ == "__main__":
    main()
