"""A tiny run from end to end, taught by Hoshi's own network. `scripts/test-training` runs it."""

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
from student import convolve_directly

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
    options = ["--seed=1", "--parts=1", "--points=100000"]
    step("generate.py", OWN, folder, *options, "--labeller", ROOT / "target/release/labeller")
    return folder


def test_labels_turn_with_their_planes(data):
    for seed in range(16):
        batch = Positions(data, 9).draw(32, np.random.default_rng(seed))
        stones = (batch.planes[..., 1] - batch.planes[..., 2]).flatten(1)
        assert (batch.policy[:, :-1][stones != 0] == -1).all()
        assert (batch.ownership * stones).sum() > 0.2 * stones.abs().sum()


@pytest.mark.parametrize("side", [2, 5, 9, 16, 19])
def test_winograd_agrees_with_a_plain_convolution(side):
    torch.manual_seed(side)
    x, weight = torch.randn(3, side, side, 4), torch.randn(3, 3, 4, 6)
    quick = winograd.convolve(x.movedim(0, 2), weight).movedim(2, 0)
    assert torch.allclose(quick, convolve_directly(x, weight), atol=1e-3)


def test_threads_change_nothing_that_is_learnt(data, tmp_path):
    for threads in "12":
        options = ["--shape=b1c32n32", "--steps=3", "--threads", threads]
        step("train.py", data, tmp_path / threads, *options)
    one, two = (checkpoint.load(tmp_path / threads)[0].state_dict() for threads in "12")
    assert all(one[name].equal(two[name]) for name in one)


def test_a_student_learns_resumes_grows_and_plays(data, tmp_path):
    saved, network = tmp_path / "student.pt", tmp_path / "student.bin.gz"
    first = step("train.py", data, saved, "--shape=b1c32n32", "--steps=10")
    second = step("train.py", data, saved, "--shape=b2c32n32", "--steps=40", "--cool=10")
    before, after = (float(re.search(r"policy ([\d.]+)", log)[1]) for log in (first, second))
    assert after < before and checkpoint.load(saved)[1] == 40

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
    engine = raw_output(HOSHI, "gtp")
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
    assert raw_output(HOSHI, "gtp") == pytest.approx(theirs, abs=2e-3, nan_ok=True)
