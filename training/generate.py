"""Has a teacher label a round of positions. Files that are there already are kept."""

import argparse
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from tqdm import tqdm

ROOT = Path(__file__).parent.parent
# Each size's share of the board points. It follows the batches of `train.py`.
SHARES = {9: 0.22, 13: 0.14, 19: 0.61, 7: 0.01, 16: 0.02}


def label(labeller: Path, teacher: Path, size: int, count: int, seed: int, path: Path) -> None:
    if path.exists():
        return
    unfinished = path.with_suffix(".part")
    options = ["--size", str(size), "--positions", str(count), "--seed", str(seed)]
    with unfinished.open("wb") as file:
        subprocess.run([str(labeller), str(teacher), *options], stdout=file, check=True)
    unfinished.rename(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path, help="a network in KataGo's format")
    parser.add_argument("data", type=Path, help="the folder for the positions")
    parser.add_argument("--seed", type=int, required=True, help="a new one for each round")
    parser.add_argument("--parts", type=int, default=8, help="files of each size")
    parser.add_argument("--points", type=int, default=8_000_000, help="board points in a part")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--labeller", type=Path, default=ROOT / "target/release/labeller")
    args = parser.parse_args()

    def make(part: int, size: int) -> None:
        seed = int(np.random.default_rng([args.seed, part, size]).integers(2**63))
        count = round(args.points * SHARES[size] / size**2)
        path = args.data / f"{size}x{size}-{args.seed}-{part}.bin"
        label(args.labeller, args.teacher, size, count, seed, path)

    args.data.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(args.jobs) as pool:
        jobs = [pool.submit(make, part, size) for part in range(args.parts) for size in SHARES]
        for job in tqdm(jobs, unit="file"):
            job.result()


if __name__ == "__main__":
    main()
