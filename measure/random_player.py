"""A GTP engine that plays any legal move which does not fill an eye of its own."""

import random

from peers import COLUMNS, Engine, serve


def is_eye(vertex: str, own: set[str], size: int) -> bool:
    x, y = COLUMNS.index(vertex[0]), int(vertex[1:]) - 1
    around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return all(f"{COLUMNS[x]}{y + 1}" in own for x, y in around if 0 <= x < size and 0 <= y < size)


def choose(rules: Engine, size: int, color: str, _last: str | None) -> str:
    own = set(rules.ask(f"list_stones {color}").split())
    legal = rules.ask(f"all_legal {color}").split()
    return random.choice([point for point in legal if not is_eye(point, own, size)] or ["pass"])


if __name__ == "__main__":
    serve(choose)
