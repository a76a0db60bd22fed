"""A student's weights, and how far it has been trained."""

from pathlib import Path
from typing import Any

import torch

import network_file
from student import Shape, Student


def save(path: Path, student: Student, step: int) -> None:
    """Replaces the file in one move, so an interruption leaves the earlier one whole."""
    weights = {name: weight.half() for name, weight in student.state_dict().items()}
    unfinished = path.with_suffix(".part")
    torch.save({"shape": str(student.shape), "step": step, "weights": weights}, unfinished)
    unfinished.replace(path)


def load(path: Path, shape: Shape | None = None) -> tuple[Student, int]:
    """`shape` may have more blocks than the file. They start at zero. A network is step 0."""
    saved: dict[str, Any]
    if path.suffix == ".gz":
        network = network_file.read(path)
        saved = {"shape": str(network.shape), "step": 0, "weights": network.state_dict()}
    else:
        saved = torch.load(path, weights_only=True)
    student = Student(shape or Shape.parse(saved["shape"]))
    if student.load_state_dict(saved["weights"], strict=False).unexpected_keys:
        raise ValueError(f"{path} holds a {saved['shape']}, which does not fit {student.shape}")
    return student, saved["step"]
