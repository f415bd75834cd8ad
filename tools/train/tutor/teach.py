"""Trains the tutor: on self-play files, and on its own games."""

import copy
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from engine import DEVICE, ON_GPU, Batch, Hall, Sheet, read_lessons
from lessons import WIDTHS, Pool, mark, play, policy_loss, value_loss
from schedule import Schedule
from torch import Tensor
from tutor import Tutor

NAMES = ("looks", "policy", "chances")
KERNEL_RATE = 0.004
KERNEL_DECAY = 0.04
OTHER_RATE = 0.0015
MOMENTUM = 0.95
VALUE_SHARE = 3
STEPS_AVERAGED = 200
STEPS_TO_WARM_UP = 200
USES_OF_A_LESSON = 5
BATCHES_IN_POOL = 2500
NEWEST_SHARE = 0.6  # Of its own games, that the tutor learns from.


def orthogonal(matrices: Tensor) -> Tensor:
    """The nearest orthogonal ones, roughly: Muon's Newton-Schulz steps (Jordan, 2024)."""
    x: Tensor = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    x = x.bfloat16() if ON_GPU else x
    for _ in range(5):
        square = x @ x.mT
        x = x.baddbmm(square.baddbmm(square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


def turned(batch: Batch) -> Batch:
    """In a random one of the eight symmetries, each of which swaps some directions."""
    looks, policy = batch["looks"], batch["policy"]
    order = [0, 1, 2, 3, 4, 5]
    if random.getrandbits(1):
        looks, policy = looks.transpose(1, 2), policy.transpose(1, 2)
        order[:2] = 1, 0
    axes = [axis for axis in (1, 2) if random.getrandbits(1)]
    if len(axes) == 1:
        order[2:4] = 3, 2
    looks = torch.stack([looks[..., byte] for byte in order], -1)
    return {**batch, "looks": looks.flip(axes), "policy": policy.flip(axes)}


class Trainer:
    """Trains a copy of the tutor, and keeps the tutor at the mean of its latest weights."""

    def __init__(self, tutor: Tutor, batch_size: int) -> None:
        self.tutor = tutor
        self.batch_size = batch_size
        self.copy = copy.deepcopy(tutor)
        others = [each for each in self.copy.parameters() if each is not self.copy.kernels]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
        self.momentum = torch.zeros_like(tutor.kernels)
        self.steps = 0

    def new_pools(self) -> dict[int, Pool]:
        room = BATCHES_IN_POOL * self.batch_size // len(WIDTHS)
        return {width: Pool(room * WIDTHS.count(width)) for width in set(WIDTHS)}

    def step(self, batch: Batch, pace: float) -> Tensor:
        batch = turned(batch)
        value, policy = self.copy(batch["looks"])
        losses = value_loss(value, batch["chances"]), policy_loss(policy, batch["policy"])
        (slopes, *others) = torch.autograd.grad(
            VALUE_SHARE * losses[0] + losses[1],
            [self.copy.kernels, *self.adam.param_groups[0]["params"]],
        )
        self.steps += 1
        pace *= min(self.steps / STEPS_TO_WARM_UP, 1)
        for weights, slope in zip(self.adam.param_groups[0]["params"], others, strict=True):
            weights.grad = slope.contiguous()
        self.adam.param_groups[0]["lr"] = OTHER_RATE * pace
        self.adam.step()
        with torch.no_grad():
            self.momentum.lerp_(slopes, 1 - MOMENTUM)
            ahead = slopes.lerp(self.momentum, MOMENTUM).flatten(3).flatten(0, 1)
            self.copy.kernels.mul_(1 - KERNEL_RATE * pace * KERNEL_DECAY)
            self.copy.kernels.sub_(orthogonal(ahead).view_as(slopes), alpha=KERNEL_RATE * pace)
            for mean, latest in zip(self.tutor.parameters(), self.copy.parameters(), strict=True):
                mean.lerp_(latest, max(1 / STEPS_AVERAGED, 8 / (self.steps + 7)))
        return torch.stack(losses).detach()


def study(trainer: Trainer, paths: Sequence[Path]) -> None:
    """As many lessons as the files hold, drawn from a pool that runs ahead."""
    sheets = [Sheet(width, 64 * trainer.batch_size) for width in set(WIDTHS)]
    pools = trainer.new_pools()
    owed = dict.fromkeys(pools, 0.0)
    schedule = Schedule(None)
    for games in read_lessons(paths, sheets):
        trainer.tutor.games += games
        for sheet in sheets:
            lessons = sheet.take(NAMES)
            pools[sheet.width].add(lessons)
            owed[sheet.width] += len(lessons["chances"]) / trainer.batch_size
        sent = mark()
        while max(owed.values()) >= 1:
            width = random.choices(list(owed), [int(each) for each in owed.values()])[0]
            owed[width] -= 1
            schedule.note("tutor", trainer.step(pools[width].draw(trainer.batch_size), 1))
        if sent:
            sent.synchronize()
        schedule.report(f"{trainer.tutor.games} games")


def practise(trainer: Trainer, schedule: Schedule, path: Path) -> None:
    """Plays and learns in turn, and saves the tutor whenever it reports."""
    tutor, size = trainer.tutor, trainer.batch_size
    halls = [Hall(width, size, False, random.getrandbits(31)) for width in WIDTHS]
    pools = trainer.new_pools()
    owed = dict.fromkeys(pools, 0.0)
    games_before, questions = tutor.games, 0
    for width, _, lessons in play(tutor, halls, NAMES):
        questions += size
        pools[width].add(lessons)
        # The first games to end are the shortest, and too few to be drawn from.
        if pools[width].added > pools[width].room // 20:
            owed[width] += USES_OF_A_LESSON * len(lessons["chances"]) / size
        if owed[width] >= 1:
            owed[width] -= 1
            batch = pools[width].draw(size, NEWEST_SHARE)
            schedule.note("tutor", trainer.step(batch, schedule.pace()))
        tutor.games = games_before + sum(hall.games_ended for hall in halls)
        taught = sum(pool.added for pool in pools.values())
        if schedule.report(f"{tutor.games} games, {taught} lessons, {questions} questions"):
            tutor.save(path)
        if schedule.is_over():
            return


def new_tutor(blocks: int, channels: int) -> Tutor:
    return Tutor(blocks, channels).to(DEVICE)
