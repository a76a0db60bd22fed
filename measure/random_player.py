"""A GTP engine that plays any legal move which does not fill an eye of its own."""

import random
import sys

from peers import Engine, hoshi

COLUMNS = "ABCDEFGHJKLMNOPQRST"


def is_eye(vertex: str, own: set[str], size: int) -> bool:
    x, y = COLUMNS.index(vertex[0]), int(vertex[1:]) - 1
    around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return all(f"{COLUMNS[x]}{y + 1}" in own for x, y in around if 0 <= x < size and 0 <= y < size)


def main() -> None:
    board, size, rng = Engine(hoshi("")), 19, random.Random(1)
    for line in sys.stdin:
        command, *arguments = line.split()
        if command == "genmove":
            own = set(board.ask(f"list_stones {arguments[0]}").split())
            legal = board.ask(f"all_legal {arguments[0]}").split()
            reply = rng.choice(
                [point for point in legal if not is_eye(point, own, size)] or ["pass"]
            )
            board.ask(f"play {arguments[0]} {reply}")
        else:
            size = int(arguments[0]) if command == "boardsize" else size
            reply = board.ask(line.strip())
        print(f"= {reply}\n", flush=True)


if __name__ == "__main__":
    main()
