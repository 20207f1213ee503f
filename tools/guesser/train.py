"""Trains the guesser on Quick, Draw!, and writes its weights. It needs PyTorch, and two cores.

    python -m tools.guesser.train PATH [--steps N] [--seed N] [--to FILE]

PATH is one of Google's simplified `.ndjson` files, gzipped or not, or a folder of them.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from time import perf_counter

import numpy as np
import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, IterableDataset

from kit.coach.guesser.ink import ink_map
from kit.coach.guesser.network import WEIGHTS, save_layers
from kit.coach.guesser.words import data_labels
from tools.guesser.model import Model, Muon
from tools.guesser.quickdraw import Doodle, read_doodles
from tools.guesser.reducing import distort, measure, reduce, scribble

BATCH = 256
NOTHING = len(data_labels())  # The last answer.
SCRIBBLES = 0.015  # For each real drawing.

Batch = tuple[torch.Tensor, torch.Tensor]


class Examples(IterableDataset):
    """An endless supply of ink maps with their answers. No drawing is twice reduced alike."""

    def __init__(self, doodles: list[Doodle], seed: int) -> None:
        self.measured = [(each.answer, list(map(measure, each.strokes))) for each in doodles]
        self.seed = seed

    def __iter__(self) -> Iterator[tuple[np.ndarray, int]]:
        random = Random(self.seed)
        while True:
            for answer, strokes in random.sample(self.measured, len(self.measured)):
                if random.random() < SCRIBBLES:
                    yield ink_map(scribble(random)), NOTHING
                yield ink_map(distort(reduce(strokes, random), random)), answer


def train(examples: Examples, tuning: list[Batch], steps: int) -> Model:
    model = Model(NOTHING + 1).to(memory_format=torch.channels_last)
    filters = [each for each in model.parameters() if each.ndim == 4]
    others = [each for each in model.parameters() if each.ndim < 4]
    optimisers = [Muon(filters, 0.035, 0.04), torch.optim.AdamW(others, 0.004, weight_decay=0.03)]

    def pace(step: int) -> float:
        return min((step + 1) / 30, 1, (1 - step / steps) / 0.8)

    schedules = [torch.optim.lr_scheduler.LambdaLR(each, pace) for each in optimisers]
    began = perf_counter()
    batches = DataLoader(examples, BATCH, num_workers=1)
    for step, (maps, answers) in enumerate(islice(batches, steps), start=1):
        model.train().zero_grad()
        cross_entropy(model(maps), answers, label_smoothing=0.1).backward()
        for each in (*optimisers, *schedules):
            each.step()
        if step % 500 == 0 or step == steps:
            scores, answers = _scored(model, tuning)
            right = (scores.argmax(dim=1) == answers).float().mean()
            minutes = (perf_counter() - began) / 60
            print(f"Step {step}, {minutes:.0f} min: {right:.1%} right in tuning", flush=True)
    return model


@torch.no_grad()
def calibrate(model: Model, tuning: list[Batch]) -> None:
    """Scale the scores so that a probability says how often such a guess is right."""
    scores, answers = _scored(model, tuning)
    scale = min(torch.linspace(0.5, 2, 31), key=lambda by: cross_entropy(scores * by, answers))
    for each in model.last.parameters():
        each.mul_(scale)


@torch.no_grad()
def _scored(model: Model, batches: list[Batch]) -> Batch:
    model.eval()
    maps, answers = zip(*batches, strict=True)
    return torch.cat([model(each) for each in maps]), torch.cat(answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("path", type=Path)
    parser.add_argument("--steps", type=int, default=5500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    if not given.path.exists():
        parser.error(f"There is nothing at {given.path}.")
    training, tuning = (read_doodles(given.path, part) for part in ("training", "tuning"))
    if not (training and tuning):
        parser.error(f"{given.path} has too few drawings of the guesser's words.")

    torch.manual_seed(given.seed)
    torch.set_num_threads(1)  # The other core reduces drawings, and sums always round alike.
    torch.set_flush_denormal(True)
    batches = list(islice(DataLoader(Examples(tuning, given.seed), BATCH), 12))
    model = train(Examples(training, given.seed), batches, given.steps)
    calibrate(model, batches)
    save_layers(model.layers(), given.to)


if __name__ == "__main__":
    main()
