"""Trains a student up to a step. Run again, it goes on from its checkpoint."""

import argparse
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from tqdm import trange

import checkpoint
from losses import WEIGHTS, losses
from muon import Muon
from positions import Batch, Positions
from student import Shape, Student

# The size and the positions of each batch in a step. Two steps in four also have an unusual size.
BATCHES = [(19, 22), (19, 22), (9, 64), (13, 24)]
UNUSUAL_BATCHES = {0: [(7, 24)], 1: [(16, 6)]}
WARM_UP_STEPS = 40
SAVE_STEPS = 100
# Adam's rate, for what is not a hidden matrix, as a share of Muon's.
ADAM_SHARE = 0.4


def set_up_thread() -> None:
    """A batch is too small to share between cores, so each thread takes batches of its own."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def losses_and_gradients(
    student: Student, precision: torch.dtype, batch: Batch
) -> tuple[dict[str, Tensor], tuple[Tensor, ...]]:
    """The batch's losses, and their gradient for each weight."""
    parts = losses(student(batch.planes.to(precision), batch.globals), batch)
    total = torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()
    # A position's weight grows with the board's side, though its cost grows with the area.
    count, size = batch.planes.shape[:2]
    return parts, torch.autograd.grad(total * count * size / 2000, list(student.parameters()))


def train(student: Student, start: int, args: argparse.Namespace) -> None:
    weights = dict(student.named_parameters())
    hidden = {
        n for n, w in weights.items() if w.dim() == 3 and w.shape[2] > 2 and "globals" not in n
    }
    muon = Muon([weight for name, weight in weights.items() if name in hidden])
    others = [weight for name, weight in weights.items() if name not in hidden]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    means: dict[str, list[float]] = defaultdict(list)
    data: dict[int, Positions] = {}
    precision = torch.bfloat16 if args.bfloat16 else torch.float32
    threads = ThreadPoolExecutor(args.threads, initializer=set_up_thread)

    for step in (progress := trange(start, args.steps, initial=start, total=args.steps)):
        rng = np.random.default_rng([args.seed, step])
        plan = BATCHES + UNUSUAL_BATCHES.get(step % 4, [])
        data |= {size: Positions(args.data, size) for size, _ in plan if size not in data}
        batches = [data[size].draw(count, rng) for size, count in plan]
        results = list(threads.map(partial(losses_and_gradients, student, precision), batches))
        for at, weight in enumerate(weights.values()):
            weight.grad = torch.stack([gradients[at] for _, gradients in results]).sum(0)
        for parts, _ in results:
            for name, part in parts.items():
                means[name].append(part.item())
        torch.nn.utils.clip_grad_norm_(student.parameters(), 10.0)

        warming, cooling = (step - start + 1) / WARM_UP_STEPS, (args.steps - step) / args.cool
        rate = args.rate * min(1.0, warming, cooling)
        adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        muon.step(rate)
        adam.step()

        if (step + 1) % SAVE_STEPS == 0 or step + 1 == args.steps:
            checkpoint.save(args.checkpoint, student, step + 1)
            report = ", ".join(f"{name} {np.mean(parts):.4f}" for name, parts in means.items())
            progress.write(f"step {step + 1}: {report}")
            means.clear()
            # Labelling may go on beside the training.
            data.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of positions")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--steps", type=int, required=True, help="in all, earlier rounds included")
    parser.add_argument(
        "--cool", type=int, default=1, help="the last steps, as the rate falls to 0"
    )
    parser.add_argument("--rate", type=float, default=0.012)
    parser.add_argument("--shape", type=Shape.parse, help="of a new student, or to add blocks")
    parser.add_argument("--start", type=Path, help="a network to go on from, without a checkpoint")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="faster on a CPU that has it")
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    set_up_thread()
    if args.checkpoint.exists():
        train(*checkpoint.load(args.checkpoint, args.shape), args)
    elif args.start:
        train(*checkpoint.load(args.start, args.shape), args)
    elif args.shape:
        train(Student(args.shape), 0, args)
    else:
        parser.error(f"there is no {args.checkpoint} yet, so a --shape or a --start is needed")


if __name__ == "__main__":
    main()
