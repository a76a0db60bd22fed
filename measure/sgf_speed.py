"""Times GTP's `loadsgf` beside sgfmill's parser, on a branching file and on ten times as much."""

import random
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sgfmill import sgf

from peers import OUT, Engine, hoshi


def dictionary(nodes: int) -> bytes:
    """Lines of ten moves, each with a comment, like a joseki dictionary's."""
    rng, lines = random.Random(1), "abcdefghijklmnopqrs"

    def move(number: int) -> str:
        return f";{'BW'[number % 2]}[{rng.choice(lines)}{rng.choice(lines)}]"

    branches = ("".join(map(move, range(10))) for _ in range(nodes // 10))
    return f"(;SZ[19]{''.join(f'({line}C[A fair result.]LB[aa:A])' for line in branches)})".encode()


def fastest(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_megabytes(engine: Engine) -> float:
    status = Path(f"/proc/{engine.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    for nodes in [100_000, 1_000_000]:
        path, data, engine = OUT / "dictionary.sgf", dictionary(nodes), Engine(hoshi(""))
        path.write_bytes(data)
        engine.ask("name")
        idle, ours = peak_megabytes(engine), fastest(partial(engine.ask, f"loadsgf {path}"))
        theirs = fastest(partial(sgf.Sgf_game.from_bytes, data))
        memory = f"{peak_megabytes(engine) - idle:.0f} MB"
        print(
            f"{nodes} nodes: {ours:.3f} s and {memory}, sgfmill {theirs:.3f} s ({theirs / ours:.1f}x)"
        )


if __name__ == "__main__":
    main()
