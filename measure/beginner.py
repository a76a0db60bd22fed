"""A GTP engine that knows only capturing and atari, as a person does after one lesson."""

import random
from collections.abc import Iterator

from peers import COLUMNS, Engine, Point, serve


class Board:
    def __init__(self, size: int, own: set[Point], other: set[Point]) -> None:
        self.size, self.own, self.other = size, own, other

    def neighbors(self, point: Point) -> Iterator[Point]:
        x, y = point
        around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return (near for near in around if 0 <= min(near) <= max(near) < self.size)

    def liberties(self, stone: Point) -> set[Point]:
        stones, chain = self.own if stone in self.own else self.other, {stone}
        while grown := {near for at in chain for near in self.neighbors(at)} & stones - chain:
            chain |= grown
        return {near for at in chain for near in self.neighbors(at)} - self.own - self.other

    def touches_atari(self, point: Point, stones: set[Point]) -> bool:
        return any(len(self.liberties(at)) == 1 for at in self.neighbors(point) if at in stones)

    def is_safe(self, point: Point) -> bool:
        """Whether a stone there is not in atari, and fills no eye."""
        after = Board(self.size, self.own | {point}, self.other)
        return len(after.liberties(point)) > 1 and not set(self.neighbors(point)) <= self.own


def choose(rules: Engine, size: int, color: str, last: str | None) -> str:
    def point(vertex: str) -> Point:
        return COLUMNS.index(vertex[0]), int(vertex[1:]) - 1

    def is_near(vertex: str) -> bool:
        return (
            sum(abs(a - b) for a, b in zip(point(vertex), point(last or vertex), strict=True)) <= 2
        )

    sides = [color, "w" if color.lower().startswith("b") else "b"]
    own, other = (set(map(point, rules.ask(f"list_stones {side}").split())) for side in sides)
    board, legal = Board(size, own, other), rules.ask(f"all_legal {color}").split()
    safe = [move for move in legal if board.is_safe(point(move))]
    return random.choice(
        [move for move in legal if board.touches_atari(point(move), other)]
        or [move for move in safe if board.touches_atari(point(move), own)]
        or (["pass"] if last == "PASS" else [])
        or list(filter(is_near, safe))
        or safe
        or ["pass"]
    )


if __name__ == "__main__":
    serve(choose)
