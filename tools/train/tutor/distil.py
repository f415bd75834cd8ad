"""Fits the engine's network to what the tutor says about the positions of its hasty games."""

import random
from collections.abc import Callable, Mapping

import torch
from engine import DEVICE, ON_GPU, Batch, Hall
from lessons import WIDTHS, Pool, play
from pupil import Pupil
from schedule import Schedule
from torch import Tensor
from tutor import Tutor

NAMES = ("looks", "lines", "appeals", "policy", "facts", "chances")
RATE = 0.006
STEPS_TO_WARM_UP = 300
BATCHES_IN_POOL = 2000
COOLING = 0.8

# Without a leak at the start, many units fall silent for good.
FIRST_LEAK = 0.2
SHARE_WITH_LEAK = 0.3


class Trainer:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil
        habits = [  # The pace and the decay of each kind of term.
            (pupil.line_network, 0.4, 0.02),
            (pupil.shared, 1, 0.01),
            (pupil.own, 0.3, 0.05),
        ]
        groups = [
            {"params": list(terms.parameters()), "pace": pace, "weight_decay": decay}
            | {"lr": torch.zeros((), device=DEVICE)}
            for terms, pace, decay in habits
        ]
        self.adam = torch.optim.AdamW(
            groups, betas=(0.9, 0.995), eps=3e-7, fused=True, capturable=ON_GPU
        )
        self.losses = torch.compile(pupil.losses, dynamic=False, disable=not ON_GPU)
        self.steps = 0

    def follow(self, schedule: Schedule) -> None:
        self.steps += 1
        self.pupil.leak.fill_(FIRST_LEAK * max(1 - schedule.share_done() / SHARE_WITH_LEAK, 0))
        pace = schedule.pace() * min(self.steps / STEPS_TO_WARM_UP, 1)
        for group in self.adam.param_groups:
            group["lr"].fill_(RATE * group["pace"] * pace)

    def step(self, batch: Batch) -> Tensor:
        self.adam.zero_grad()
        loss, parts = self.losses(batch)
        loss.backward()
        self.adam.step()
        return parts


def recorded(trainer: Trainer, batch: Batch) -> Callable[[], Tensor]:
    """A step on whatever `batch` then holds. Its many small kernels are launched as one graph."""
    if not ON_GPU:
        return lambda: trainer.step(batch)
    graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(2):  # To compile it, while the pace is still zero.
            trainer.step(batch)
    trainer.adam.zero_grad()
    with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
        losses = trainer.step(batch)

    def replay() -> Tensor:
        graph.replay()
        return losses.clone()

    return replay


def distil(tutor: Tutor, pupils: Mapping[str, Pupil], seconds: float, size: int, uses: int) -> int:
    """All pupils get the same batches, of twice `size`. Returns how many games were played."""
    halls = [Hall(width, size, True, random.getrandbits(31)) for width in WIDTHS]
    room = BATCHES_IN_POOL * 2 * size // len(WIDTHS)
    pools = {width: Pool(room * WIDTHS.count(width)) for width in set(WIDTHS)}
    trainers = {name: Trainer(pupil) for name, pupil in pupils.items()}

    def fill() -> int:
        width, questions, wins = next(answers)
        pools[width].add(questions)
        pools[width].add(wins)
        return width

    answers = play(tutor, halls, NAMES)
    while any(pool.added < pool.room // 10 for pool in pools.values()):
        fill()
    batches = {width: pool.draw(2 * size) for width, pool in pools.items()}
    steps = {
        width: {name: recorded(trainer, batch) for name, trainer in trainers.items()}
        for width, batch in batches.items()
    }
    schedule = Schedule(seconds, COOLING)
    while not schedule.is_over():
        fill()
        fill()
        for width in random.choices(WIDTHS, k=uses):
            for name, array in pools[width].draw(2 * size).items():
                batches[width][name].copy_(array)
            for name, trainer in trainers.items():
                trainer.follow(schedule)
                schedule.note(name, steps[width][name]())
        schedule.report(f"{sum(pool.added for pool in pools.values())} positions")
    return sum(hall.games_ended for hall in halls)
