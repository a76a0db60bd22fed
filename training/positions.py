"""Model-labelled positions on disk, and batches of them in random symmetries."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

PLANES = 22
GLOBALS = 19


def layout(size: int) -> np.dtype[np.void]:
    """One position as the labeller writes it. All values are from the mover's view."""
    area = size * size
    floats = {"globals": GLOBALS, "policy": area + 1, "ownership": area, "values": 2}
    return np.dtype([("planes", "<u4", area), *((name, "<f4", n) for name, n in floats.items())])


@dataclass
class Batch:
    planes: Tensor  # position, row, column, plane
    globals: Tensor  # position, input
    policy: Tensor  # position, point and then pass; -1 where a move is illegal
    ownership: Tensor  # position, point
    values: Tensor  # position; the win from -1 to 1, and the lead


class Positions:
    """All the files of one board size in a folder."""

    def __init__(self, folder: Path, size: int) -> None:
        self.size = size
        paths = sorted(folder.glob(f"{size}x{size}-*.bin"))
        if not paths:
            raise SystemExit(f"{folder} has no {size} x {size} positions: run generate.py first")
        self.files = [np.memmap(path, layout(size), "r") for path in paths]

    def __len__(self) -> int:
        return sum(map(len, self.files))

    def draw(self, count: int, rng: np.random.Generator) -> Batch:
        lengths = np.array([len(file) for file in self.files])
        counts = rng.multinomial(count, lengths / lengths.sum())
        picks = zip(self.files, counts, strict=True)
        rows = np.concatenate([file[rng.integers(len(file), size=n)] for file, n in picks if n])

        size, area = self.size, self.size**2
        grid = np.rot90(np.arange(area).reshape(size, size), int(rng.integers(4)))
        order = (grid.T if rng.integers(2) else grid).flatten()
        words = np.ascontiguousarray(rows["planes"][:, order]).view(np.uint8)
        bits = np.unpackbits(words.reshape(count, size, size, 4), -1, PLANES, "little")
        return Batch(
            planes=torch.from_numpy(bits).float(),
            globals=torch.tensor(rows["globals"]),
            policy=torch.tensor(rows["policy"][:, np.append(order, area)]),
            ownership=torch.tensor(rows["ownership"][:, order]),
            values=torch.tensor(rows["values"]),
        )
