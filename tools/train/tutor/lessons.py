"""Lessons on the device: where they come from, where they wait, and what they cost."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import torch
import torch.nn.functional as F
from engine import DEVICE, ON_GPU, Batch, Hall
from torch import Tensor
from tutor import Tutor

# A hall for each, so that the processor advances some while the GPU answers others.
WIDTHS = (15, 15, 15, 15, 20)


def mark() -> torch.cuda.Event | None:
    """Something to sleep on until the device has done all that it has been given."""
    return (
        torch.cuda.current_stream().record_event(torch.cuda.Event(blocking=True))
        if ON_GPU
        else None
    )


def play(
    tutor: Tutor, halls: Sequence[Hall], names: Sequence[str]
) -> Iterator[tuple[int, Batch, Batch]]:
    """Answers one hall after another, and yields its width, its questions and its lessons."""

    def advance(hall: Hall, answered: torch.cuda.Event | None) -> Hall:
        if answered:
            answered.synchronize()
        hall.advance()
        return hall

    asked = [name for name in names if name not in ("policy", "chances")]
    with ThreadPoolExecutor(len(halls)) as workers:
        waiting = [workers.submit(advance, hall, None) for hall in halls]
        while True:
            ready = min(wait(waiting, return_when=FIRST_COMPLETED).done, key=waiting.index)
            waiting.remove(ready)
            hall = ready.result()
            questions, lessons = hall.questions.send(asked), hall.lessons.take(names)
            with torch.no_grad():
                value, policy = tutor(questions["looks"])
            questions["chances"] = value.sigmoid()
            questions["policy"] = policy.softmax(1).view_as(hall.questions.arrays["policy"])
            for name in ("policy", "chances"):
                hall.questions.arrays[name].copy_(questions[name], non_blocking=True)
            waiting.append(workers.submit(advance, hall, mark()))
            yield hall.questions.width, questions, lessons


class Pool:
    """The latest lessons of one board."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.added = 0
        self._arrays: Batch = {}

    def add(self, batch: Batch) -> None:
        count = len(batch["chances"])
        places = torch.arange(self.added, self.added + count, device=DEVICE) % self.room
        for name, array in batch.items():
            if name not in self._arrays:
                self._arrays[name] = array.new_empty(self.room, *array.shape[1:])
            self._arrays[name][places] = array
        self.added += count

    def draw(self, count: int, share: float = 1) -> Batch:
        """From at most the latest `share` of all that were ever added."""
        ages = torch.randint(min(int(self.added * share), self.room), (count,), device=DEVICE)
        places = (self.added - 1 - ages) % self.room
        return {name: array[places] for name, array in self._arrays.items()}


def value_loss(logits: Tensor, chances: Tensor) -> Tensor:
    """The divergence, to which an unknown chance adds nothing."""
    known = chances.nan_to_num(0.5)
    entropy = -torch.xlogy(known, known) - torch.xlogy(1 - known, 1 - known)
    loss = F.binary_cross_entropy_with_logits(logits, known, reduction="none") - entropy
    return (loss * ~chances.isnan()).mean()


def policy_loss(logits: Tensor, shares: Tensor) -> Tensor:
    shares = shares.flatten(1)
    return (torch.xlogy(shares, shares) - shares * logits.log_softmax(1)).sum(1).mean()
