"""A 3 x 3 convolution as matrix products, by Winograd's method. In floats it beats PyTorch's own."""

from functools import cache

import numpy as np
import torch
from torch import Tensor

TILE = 5
# A tile with its border is a polynomial, which is evaluated at these points and at infinity.
POINTS = [0, 1, -1, 2, -2, 0.5]
SPAN = TILE + 2


@cache
def transforms(side: int) -> tuple[Tensor, Tensor, Tensor]:
    """From a line of the board to its padded tiles, the way back, and that of a filter's taps."""

    def powers(count: int) -> np.ndarray:
        return np.vstack([np.vander(POINTS, count, increasing=True), np.eye(count)[-1]])

    tiles = -(-side // TILE)
    there, back = np.zeros((SPAN, tiles, tiles * TILE + 2)), np.zeros((tiles * TILE, SPAN, tiles))
    for tile, start in enumerate(range(0, side, TILE)):
        there[:, tile, start : start + SPAN] = np.linalg.inv(powers(SPAN)).T
        back[start : start + TILE, :, tile] = powers(TILE).T
    return (
        torch.tensor(there[..., 1 : side + 1]).float().flatten(0, 1),
        torch.tensor(back[:side]).float().flatten(1),
        torch.tensor(np.kron(powers(3), powers(3))).float(),
    )


def convolve(x: Tensor, weight: Tensor) -> Tensor:
    """`x` is by row, column, position and channel; `weight` by row, column, input and output."""
    side, _, count, inputs = x.shape
    there, back, taps = transforms(side)
    filters = (taps @ weight.transpose(0, 1).reshape(9, -1)).view(SPAN**2, inputs, -1)
    x = there.expand(side, -1, -1).bmm(x.reshape(side, side, -1))
    x = there.expand(SPAN, -1, -1).bmm(x.view(side, SPAN, -1).transpose(0, 1))
    x = x.view(SPAN**2, -1, inputs).bmm(filters)
    x = back.expand(SPAN, -1, -1).bmm(x.view(SPAN, len(there), -1))
    x = back.expand(side, -1, -1).bmm(x.transpose(0, 1).reshape(side, len(there), -1))
    return x.view(side, side, count, -1)
