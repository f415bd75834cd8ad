"""The clock of a run, which sets the pace of learning and says when to report."""

import sys
import time

import torch
from torch import Tensor

SECONDS_BETWEEN_REPORTS = 20


class Schedule:
    def __init__(self, seconds: float | None, cooling: float = 0) -> None:
        """The pace falls to nothing in the last share `cooling` of the time."""
        self._seconds = seconds or float("inf")
        self._cooling = cooling
        self._start = self._reported = time.monotonic()
        self._losses: dict[str, list[Tensor]] = {}

    def share_done(self) -> float:
        return min((time.monotonic() - self._start) / self._seconds, 1)

    def is_over(self) -> bool:
        return self.share_done() == 1

    def pace(self) -> float:
        left = 1 - self.share_done()
        return left / self._cooling if left < self._cooling else 1

    def note(self, learner: str, losses: Tensor) -> None:
        self._losses.setdefault(learner, []).append(losses)

    def report(self, progress: str) -> bool:
        """Does so, and says so, only if it is time to."""
        now = time.monotonic()
        if now - self._reported < SECONDS_BETWEEN_REPORTS and not self.is_over():
            return False
        for learner, losses in self._losses.items():
            value, policy = torch.stack(losses).mean(0).tolist()
            progress += f"; {learner}: {len(losses)} steps, value {value:.4f}, policy {policy:.4f}"
        print(f"{now - self._start:.0f} s: {progress}", file=sys.stderr, flush=True)
        self._reported = now
        self._losses.clear()
        return True
