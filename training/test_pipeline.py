"""A tiny run from end to end, taught by Hoshi's own network. `scripts/test-training` runs it."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

import checkpoint
import network_file
import winograd
from positions import Positions
from student import Shape, Student, convolve_directly
from teacher import Teacher

ROOT = Path(__file__).parent.parent
HOSHI, OWN = ROOT / "target/release/hoshi", ROOT / "network/hoshi.bin.gz"


def step(script, *arguments):
    command = [sys.executable, ROOT / "training" / script, *arguments]
    return subprocess.check_output(list(map(str, command)), text=True)


def raw_output(*command):
    moves = "boardsize 9\nkomi 7.5\nplay b E5\nplay w C4\nkata-raw-nn 0\n"
    reply = subprocess.check_output(list(map(str, command)), input=moves, text=True)
    keys = ["whiteWin", "policy", "whiteOwnership"]
    fields = [re.search(rf"\n{key}\s([-\d.NA\s]+)", reply)[1] for key in keys]
    return np.array(" ".join(fields).split(), dtype=float)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    record = {"size": 9, "komi": 0.5, "handicap_stones": ["C3", "G7"], "moves": "E5 pass G3"}
    records = folder / "records.jsonl.gz"
    records.write_bytes(gzip.compress(f"{json.dumps(record)}\n".encode() * 2))
    step("label.py", OWN, folder, "--points=150000", "--records", records)
    return folder


def test_labels_turn_with_their_planes(data):
    torch.manual_seed(1)
    batch = Positions.read(data, 9).draw(512)
    stones = (batch.planes[..., 1] - batch.planes[..., 2]).flatten(1)
    assert (batch.policy[:, :-1][stones != 0] == -1).all()
    assert (batch.ownership * stones).sum() > 0.2 * stones.abs().sum()


def test_a_teacher_and_a_grown_student_compute_what_the_student_does(data, tmp_path):
    torch.manual_seed(1)
    batch, student = Positions.read(data, 9).draw(8), network_file.read(OWN)
    network_file.write(tmp_path / "own.bin.gz", student, 127, for_katago=False)
    student = network_file.read(tmp_path / "own.bin.gz")
    grown = Student(Shape(student.shape.blocks + 1, 160, 80))
    grown.grow_from(student)
    taught = Teacher(tmp_path / "own.bin.gz")(batch.planes, batch.globals)
    for each in (student, grown):
        guess = each(batch.planes, batch.globals)
        values = [(guess.win / 2).tanh(), guess.lead, guess.win_error, guess.lead_error]
        row = [guess.policies[..., 0], guess.ownership.tanh(), torch.stack(values, 1)]
        assert torch.allclose(torch.cat(row, 1), taught, atol=0.02)


@pytest.mark.parametrize("side", [2, 5, 9, 16, 19])
def test_winograd_agrees_with_a_plain_convolution(side):
    torch.manual_seed(side)
    x, weight = torch.randn(3, side, side, 4), torch.randn(3, 3, 4, 6)
    quick = winograd.convolve(x.movedim(0, 2), weight).movedim(2, 0)
    assert torch.allclose(quick, convolve_directly(x, weight), atol=1e-3)


def test_a_student_learns_resumes_grows_and_plays(data, tmp_path):
    saved, network = tmp_path / "student.pt", tmp_path / "student.bin.gz"
    log = step("train.py", data, tmp_path / "first.pt", "--shape=b1c32n32", "--steps=150")
    losses = re.findall(r"19: policy ([\d.]+)", log)
    assert float(losses[-1]) < 0.9 * float(losses[0])

    student, progress = checkpoint.load(tmp_path / "first.pt")
    assert progress == 1
    checkpoint.save(saved, student, 0.75)
    assert "100%, step 2\n" in step("train.py", data, saved, "--shape=b2c48n32", "--steps=8")

    step("export.py", saved, network)
    options = ["--sizes=5", "--games=2", "--time=0.002", "--hoshi", HOSHI]
    assert "of 2 games" in step("compare.py", network, OWN, tmp_path / "match", *options)


def test_the_engine_computes_what_the_student_does():
    student = network_file.read(OWN)
    planes, globals_ = torch.zeros(1, 9, 9, 22), torch.zeros(1, 19)
    for row, column, plane in [(4, 4, 1), (4, 4, 18), (4, 4, 10), (5, 2, 2), (5, 2, 19), (5, 2, 9)]:
        planes[0, row, column, plane] = 1
    planes[..., 0], globals_[0, [5, 6, 7, 18]] = 1, torch.tensor([-7.5 / 20, 1, 0.5, -0.5])
    prediction = student(planes, globals_)
    engine = raw_output(HOSHI, "gtp", "--network", OWN)
    assert engine[0] == pytest.approx(1 - prediction.win.sigmoid().item(), abs=1e-3)
    assert engine[-81:] == pytest.approx(-prediction.ownership.tanh().flatten().numpy(), abs=1e-3)


def test_katago_agrees_about_the_export(tmp_path):
    if not shutil.which("katago"):
        if "HOSHI_REQUIRE_PEERS" in os.environ:
            pytest.fail("HOSHI_REQUIRE_PEERS is set, but katago is not on PATH")
        pytest.skip("katago is not on PATH")
    exported, config = tmp_path / "floats.bin.gz", ROOT / "scripts/lib/katago.cfg"
    step("export.py", OWN, exported, "--katago")
    theirs = raw_output("katago", "gtp", "-model", exported, "-config", config)
    assert raw_output(HOSHI, "gtp", "--network", OWN) == pytest.approx(
        theirs, abs=2e-3, nan_ok=True
    )
