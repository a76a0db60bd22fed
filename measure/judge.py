"""People's games, and KataGo's view of their positions. Its answers take long, so they are kept."""

import gzip
import hashlib
import json
import random
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from peers import COLUMNS, OUT, ROOT, katago_network

GAMES = ROOT.parent / "shared/data/ranked-games.jsonl.gz"
SETTINGS = (
    "numAnalysisThreads=1,numSearchThreads=1,numEigenThreadsPerModel=1,nnMaxBatchSize=1,"
    "nnCacheSizePowerOfTwo=17,reportAnalysisWinratesAs=BLACK,logToStderr=false"
)


@dataclass(frozen=True)
class Game:
    id: str
    size: int
    komi: float
    rules: str
    handicap: list[str]
    moves: list[str]
    # Black's and White's, and the game's line in the file.
    ranks: list[str | None]
    line: int

    def color(self, turn: int) -> str:
        return "BW"[(turn + bool(self.handicap)) % 2]

    def place(self, vertex: str) -> tuple[int, int]:
        """The column and the row, from the top left."""
        return COLUMNS.index(vertex[0]), self.size - int(vertex[1:])

    def save(self, folder: Path) -> Path:
        def value(vertex: str) -> str:
            return "" if vertex == "pass" else "".join(chr(97 + at) for at in self.place(vertex))

        root = f"SZ[{self.size}]KM[{self.komi}]RU[{self.rules}]HA[{len(self.handicap)}]"
        stones = "".join(f"AB[{value(stone)}]" for stone in self.handicap)
        moves = "".join(f";{self.color(n)}[{value(move)}]" for n, move in enumerate(self.moves))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{self.id}.sgf").write_text(f"(;AP[Hoshi:]{root}{stones}{moves})")
        return folder / f"{self.id}.sgf"


def all_games(size: int) -> list[Game]:
    games = []
    for line, text in enumerate(gzip.decompress(GAMES.read_bytes()).splitlines()):
        row = json.loads(text)
        ranks, moves = [row["black_rank"], row["white_rank"]], row["moves"].split()
        if row["size"] == size:
            rules = "japanese" if row["rules"] == "japanese" else "chinese"
            komi, stones = round(2 * row["komi"]) / 2, row["handicap_stones"]
            games.append(Game(row["id"], size, komi, rules, stones, moves, ranks, line))
    return games


def kyu_games(size: int) -> list[Game]:
    """The games between two kyu players, always in the same random order."""
    games = [game for game in all_games(size) if all("k" in (rank or "") for rank in game.ranks)]
    random.Random(size).shuffle(games)
    return games


@dataclass(frozen=True)
class View:
    """Values are Black's."""

    lead: float
    chance: float
    ownership: list[float]
    # The lead after each move that was searched, best first.
    moves: dict[str, float]
    # Row by row from the top, and then the pass.
    policy: list[float]


class Judge:
    def __init__(self, size: int, network: str = "g170e-b10c128") -> None:
        self.network = network
        command = (
            f"katago analysis -model {katago_network(network)} -config /dev/null "
            f"-override-config {SETTINGS},maxBoardXSizeForNNBuffer={size},"
            f"maxBoardYSizeForNNBuffer={size},requireMaxBoardSize=true"
        )
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        words = shlex.split(command)
        self.process = subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=nowhere, text=True)

    def view(self, game: Game, moves: Sequence[str], visits: int) -> View:
        query = {
            "id": self.network,
            "boardXSize": game.size,
            "boardYSize": game.size,
            "komi": game.komi,
            "rules": game.rules,
            "initialStones": [["B", stone] for stone in game.handicap],
            "initialPlayer": game.color(0),
            "moves": [[game.color(turn), move] for turn, move in enumerate(moves)],
            "maxVisits": visits,
            "includeOwnership": True,
            "includePolicy": True,
        }
        answer = self.ask(json.dumps(query))
        best = (answer["moveInfos"] or [answer["rootInfo"]])[0]
        leads = {info["move"]: info["scoreLead"] for info in answer["moveInfos"]}
        return View(
            best["scoreLead"], best["winrate"], answer["ownership"], leads, answer["policy"]
        )

    def ask(self, query: str) -> Any:
        kept = OUT / "judge" / hashlib.sha256(query.encode()).hexdigest()
        if not kept.exists():
            assert self.process.stdin and self.process.stdout
            print(query, file=self.process.stdin, flush=True)
            while "warning" in (answer := json.loads(self.process.stdout.readline())):
                pass
            if "error" in answer:
                raise RuntimeError(answer["error"])
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_text(json.dumps(answer))
        return json.loads(kept.read_text())
