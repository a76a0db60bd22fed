"""Runs `hoshi analysis` under KaTrain's own engine class and game tree."""

import os
import shlex
import time
from pathlib import Path

import pytest

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1")

from katrain.core.constants import OUTPUT_ERROR
from katrain.core.engine import KataGoEngine
from katrain.core.game_node import GameNode
from pysgf import Move

HOSHI = Path(__file__).parent.parent / "target/release/hoshi"


class Window:
    """What KaTrain's engine class needs of its window."""

    def __init__(self):
        self.errors = []

    def log(self, message, level):
        if level == OUTPUT_ERROR:
            self.errors.append(message)


@pytest.fixture
def engine():
    config = {
        "altcommand": f"exec {shlex.quote(str(HOSHI))} analysis",
        "allow_recovery": False,
        "max_visits": 40,
        "fast_visits": 10,
        "max_time": 8.0,
        "wide_root_noise": 0.04,
        "_enable_ownership": True,
    }
    window = Window()
    engine = KataGoEngine(window, config)
    yield engine
    errors = list(window.errors)
    engine.shutdown(finish=False)
    assert errors == []


def wait_until(is_done):
    deadline = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def game(rules, moves):
    nodes = [GameNode(properties={"SZ": 9, "KM": 6.5, "RU": rules})]
    for number, name in enumerate(moves.split()):
        nodes.append(nodes[-1].play(Move.from_gtp(name, "BW"[number % 2])))
    return nodes


@pytest.mark.parametrize("rules", ["jp", "cn", "ko", "aga", "tt", "nz", "stone_scoring"])
def test_it_finds_a_blunder_under_each_rule_set(engine, rules):
    nodes = game(rules, "E5 A1")
    for node in nodes:
        node.analyze(engine)
    wait_until(lambda: all(node.analysis_complete for node in nodes))
    last = nodes[-1]
    assert last.score > 3 and last.points_lost > 3 and last.winrate > 0.5
    assert len(last.ownership) == 81 and last.ownership[40] > 0
    assert last.policy_ranking[0][0] > 0.03
    assert last.candidate_moves[0]["pointsLost"] < 2


def test_pondering_holds_up_no_other_query_and_stops(engine):
    root, first = game("japanese", "E5")
    first.analyze(engine, ponder=True, time_limit=False, priority=1000)
    wait_until(lambda: first.root_visits > 100)
    root.analyze(engine, region_of_interest=[0, 1, 0, 1])
    wait_until(lambda: root.analysis["moves"].keys() & {"A1", "A2", "B1", "B2"})
    engine.stop_pondering()
    wait_until(lambda: first.analysis_complete and engine.is_idle())
