"""A student as a network file: KataGo's model version 10, with 8-bit weights or with floats."""

import gzip
import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from losses import FLATTENING
from positions import GLOBALS, PLANES
from student import POOLED, Activation, Block, Filter, Pooling, Shape, Student

MODEL_VERSION = 10
# Smaller blocks of weights stay floats.
FEWEST_FOR_8_BITS = 1000

# A line of text, or a block of weights. A block is a view of the student's own where it has any.
Parts = Iterator[str | Tensor]


def convolution(weight: Tensor) -> Parts:
    taps, inputs, outputs = weight.shape
    side = round(taps**0.5)
    yield from (f"conv {side} {side} {inputs} {outputs} 1 1", weight)


def dense(weight: Tensor, bias: Tensor | None = None) -> Parts:
    yield from (f"dense {weight.shape[1]} {weight.shape[2]}", weight)
    if bias is not None:
        yield from (f"bias {len(bias)}", bias)


def activation(layer: Activation) -> Parts:
    """As a batch norm with a mean of zero and a variance of one."""
    width = len(layer.bias)
    yield from (
        f"norm {width} 1e-20 0 1",
        torch.zeros(width),
        torch.ones(width),
        layer.bias,
        "relu",
    )


def with_pooling(entry: Filter, pooling: Pooling) -> Parts:
    yield from convolution(entry.weight[..., :-POOLED])
    yield from convolution(entry.weight[..., -POOLED:])
    yield from activation(pooling.activation)
    yield from dense(pooling.to_bias.weight)


def blocks(stack: nn.Sequential) -> Parts:
    for block in stack:
        assert isinstance(block, Block)
        if block.inner:
            yield f"nested_bottleneck_block block {len(block.inner)}"
        else:
            yield "gpool_block block" if block.pooling else "ordinary_block block"
        yield from activation(block.entry_activation)
        if block.pooling:
            yield from with_pooling(block.entry, block.pooling)
        else:
            yield from convolution(block.entry.weight)
        yield from blocks(block.inner)
        yield from activation(block.exit_activation)
        yield from convolution(block.exit.weight)


def parts(student: Student, outcome: Tensor, scores: Tensor) -> Parts:
    shape = student.shape
    yield f"hoshi-{shape} {MODEL_VERSION} {PLANES} {GLOBALS}"
    yield f"trunk {shape.blocks}{f' {shape.channels}' * 3} {POOLED} {POOLED}"
    yield from convolution(student.first.weight)
    yield from dense(student.globals.weight)
    yield from blocks(student.blocks)
    yield from activation(student.tip)

    yield "policy"
    yield from with_pooling(student.policy_entry, student.policy_pooling)
    yield from activation(student.policy_activation)
    yield from convolution(student.to_points.weight[..., :1])
    yield from dense(student.to_pass.weight[..., :1])

    yield "value"
    yield from convolution(student.value_entry.weight)
    yield from activation(student.value_activation)
    yield from dense(student.value_hidden.weight, student.hidden_activation.bias)
    yield "relu"
    yield from dense(outcome, torch.tensor([0.0, 0.0, -30.0]))
    yield from dense(scores, torch.zeros(scores.shape[2]))
    yield from convolution(student.to_ownership.weight)


def value_outputs(student: Student) -> tuple[Tensor, Tensor]:
    """A win, a loss and no result. Then the score, its spread, the lead, time left and errors."""
    win, lead, *errors = student.to_values.weight.unbind(2)
    none = torch.zeros_like(win)
    return torch.stack([win, none, none], 2), torch.stack([lead, none, lead, none, *errors], 2)


def encode(part: str | Tensor, most: int, *, for_katago: bool) -> bytes:
    if isinstance(part, str):
        return part.encode()
    if part.numel() >= FEWEST_FOR_8_BITS:
        scales = part.abs().amax((0, 1)).clamp(min=1e-9) / most
        steps = (part / scales).round()
        if not for_katago:
            return b"@INT@" + scales.numpy().tobytes() + steps.to(torch.int8).numpy().tobytes()
        part = steps * scales
    return b"@BIN@" + part.numpy().tobytes()


def write(path: Path, student: Student, most: int, *, for_katago: bool) -> None:
    """Each output's largest weight becomes the integer `most`. A lower one packs smaller."""
    all_parts = parts(student.requires_grad_(False), *value_outputs(student))
    data = b"".join(encode(part, most, for_katago=for_katago) + b"\n" for part in all_parts)
    path.write_bytes(gzip.compress(data, mtime=0))


def read(path: Path) -> Student:
    """Reads what `write` wrote. The flatter policy is not in the file, and is made anew."""
    file = io.BytesIO(gzip.decompress(path.read_bytes()))
    name, version = file.getvalue()[:40].decode().split()[:2]
    student = Student(Shape.parse(name.removeprefix("hoshi-"))).requires_grad_(False)
    outcome, scores = value_outputs(student)
    # Version 8 has no errors among its scores, so those keep their random weights.
    stored_scores = scores[..., :4] if version == "8" else scores

    def numbers(count: int, kind: str) -> Tensor:
        return torch.tensor(np.frombuffer(file.read(count * int(kind[-1])), kind))

    for part in parts(student, outcome, stored_scores):
        if isinstance(part, Tensor):
            is_8_bit = file.read(5) == b"@INT@"
            scales = numbers(part.shape[-1], "f4") if is_8_bit else 1.0
            part.copy_(numbers(part.numel(), "i1" if is_8_bit else "f4").view(part.shape) * scales)
        file.readline()
    student.to_values.weight.copy_(torch.cat([outcome[..., :1], scores[..., [2, 4, 5]]], 2))
    for policies in (student.to_points.weight, student.to_pass.weight):
        policies[..., 1] = policies[..., 0] * FLATTENING
    return student
