"""3 x 3 convolutions as matrix products, in the `net` crate's 5 x 5 tiles.

On a CPU this trains faster than `conv2d`, and autograd finds the backward pass by itself.
"""

from functools import cache

import numpy as np
import torch
from torch import Tensor

SAMPLES = [0.0, 1.0, -1.0, 2.0, -2.0, 0.5]
TILE, TERMS = 5, 7


def powers(count: int) -> np.ndarray:
    """A row for each sample, and a last one for infinity."""
    return np.vstack([np.vander(SAMPLES, count, increasing=True), np.eye(count)[-1]])


FILTER = torch.tensor(np.kron(powers(3), powers(3)), dtype=torch.float32)


@cache
def transforms(size: int) -> tuple[Tensor, Tensor]:
    """From a line of the board to its tiles' terms, and from their products back to the line."""
    tiles = -(-size // TILE)
    spread = np.zeros((TERMS, tiles, tiles * TILE + 2))
    gather = np.zeros((tiles * TILE, TERMS, tiles))
    for tile in range(tiles):
        start = tile * TILE
        spread[:, tile, start : start + TERMS] = np.linalg.inv(powers(TERMS)).T
        gather[start : start + TILE, :, tile] = powers(TILE).T
    on_board = spread.reshape(TERMS * tiles, -1)[:, 1 : size + 1]
    return torch.tensor(on_board).float(), torch.tensor(gather[:size]).flatten(1).float()


def convolve(x: Tensor, weight: Tensor) -> Tensor:
    """`x` is by row, column, position and channel, and `weight` by tap, input and output."""
    size, _, count, inputs = x.shape
    spread, gather = transforms(size)
    lines = len(spread)
    terms = spread.expand(lines, -1, -1).bmm((spread @ x.view(size, -1)).view(lines, size, -1))
    filters = (FILTER @ weight.flatten(1)).view(TERMS, 1, TERMS, inputs, -1)
    filters = filters.expand(-1, lines // TERMS, -1, -1, -1).flatten(0, 2)
    products = terms.view(lines * TERMS, -1, inputs).bmm(filters).view(lines, lines, -1)
    rows = gather.expand(lines, -1, -1).bmm(products)
    return (gather @ rows.view(lines, -1)).view(size, size, count, -1)
