"""The programs that the measurements run. `scripts/measure` puts them on PATH."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent
HOSHI = str(ROOT / "target/release/hoshi")
OUT = ROOT / "target/measure"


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


def match(name: str, a: str, b: str, *, size: int, games: int) -> tuple[int, int]:
    """Returns the wins of `a` and of `b`. A match that was finished earlier is not played again."""
    folder = OUT / f"{name}-{size}x{size}-{games}"
    report = folder / "report.txt"
    if not report.exists():
        flags = [f"--size={size}", f"--games={games}", f"--out={folder}", "--jobs=2"]
        report.write_text(subprocess.check_output([HOSHI, "match", a, b, *flags], text=True))
    wins = re.search(r"A won (\d+) of \d+ games and B won (\d+)", report.read_text())
    assert wins
    return int(wins[1]), int(wins[2])


def interval(wins: int, games: int) -> str:
    """Wilson's, at 95%."""
    share, z = wins / games, 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    spread = z * (share * (1 - share) / games + z * z / (4 * games**2)) ** 0.5 / (1 + z * z / games)
    return f"{wins} of {games} ({abs(middle - spread):.0%} to {middle + spread:.0%})"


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
