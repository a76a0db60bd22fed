"""The programs that the measurements run. `scripts/measure` puts them on PATH."""

import os
import random
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
HOSHI = os.environ.get("HOSHI", str(ROOT / "target/release/hoshi"))
# Games at once.
JOBS = os.environ.get("JOBS", "2")
OUT = ROOT / "target/measure"
COLUMNS = "ABCDEFGHJKLMNOPQRST"
BEGINNER = shlex.join([sys.executable, str(ROOT / "measure/beginner.py")])
# A column and a row.
Point = tuple[int, int]


def hoshi(flags: str) -> str:
    return f"{shlex.quote(HOSHI)} gtp {flags}"


def gnugo(level: int) -> str:
    return f"gnugo --mode gtp --chinese-rules --positional-superko --level {level}"


def katago_network(name: str) -> str:
    """The network of conda-forge's package whose name begins so."""
    prefix = Path(shutil.which("katago") or "katago").parent.parent
    return shlex.quote(str(next(prefix.rglob(f"{name}*.bin.gz"))))


def katago(network: str, settings: str) -> str:
    config = shlex.quote(str(ROOT / "scripts/lib/katago.cfg"))
    return (
        f"katago gtp -model {katago_network(network)} -config {config} -override-config {settings}"
    )


@dataclass(frozen=True)
class Match:
    """From the first side's view."""

    folder: Path
    wins: int
    losses: int
    interval: str

    def __str__(self) -> str:
        return f"{self.wins} of {self.wins + self.losses} ({self.interval})"


def match(name: str, a: str, b: str, *, size: int, games: int, flags: Sequence[str] = ()) -> Match:
    """A match that was finished earlier is not played again."""
    folder = OUT / f"{name}-{size}x{size}-{games}"
    path = folder / "report.txt"
    if not path.exists():
        shutil.rmtree(folder, ignore_errors=True)
        flags = [*flags, f"--size={size}", f"--games={games}", f"--out={folder}", f"--jobs={JOBS}"]
        path.write_text(subprocess.check_output([HOSHI, "match", a, b, *flags], text=True))
    report = path.read_text()
    wins, losses = re.findall(r"A won (\d+) of \d+ games and B won (\d+)", report)[0]
    low, high = re.findall(r"interval (\S+)% to (\S+)%", report)[0]
    return Match(folder, int(wins), int(losses), f"{float(low):.0f}% to {float(high):.0f}%")


class Engine:
    """A GTP program."""

    def __init__(self, command: str) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        words = shlex.split(command)
        self.process = subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=nowhere, text=True)

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        lines = []
        while line := self.process.stdout.readline().strip():
            lines.append(line)
        reply = "\n".join(lines)
        if not reply.startswith("="):
            raise RuntimeError(f"{command}: {reply}")
        return reply[1:].strip()


def serve(choose: Callable[[Engine, int, str, str | None], str]) -> None:
    """Speaks GTP for a scripted player, which gets Hoshi for the rules, the size, its colour and the last move."""
    rules, size, last = Engine(hoshi("")), 19, None
    random.seed(os.getpid())
    for line in sys.stdin:
        command, *arguments = line.split()
        if command == "genmove":
            reply = choose(rules, size, arguments[0], last)
            rules.ask(f"play {arguments[0]} {reply}")
        else:
            size = int(arguments[0]) if command == "boardsize" else size
            last = arguments[1].upper() if command == "play" else None
            reply = rules.ask(line.strip())
        print(f"= {reply}\n", flush=True)
