"""The engine's part: rules, tree search and files. entry.cpp is the other end."""

import ctypes
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"
THREADS = (os.cpu_count() or 1) // 3 + 1  # For each hall. About three advance at a time.

SIDES = 6
PARTS = "lines gates region hidden value policy deep focus judge context verdict".split()

# Positions, as the arrays of a sheet by their names.
Batch = dict[str, Tensor]

LIBRARY = Path(__file__).parents[3] / "build/release/lib/libpentad-tutor.so"
_library = ctypes.CDLL(str(LIBRARY))
_library.takeError.restype = _library.describeShape.restype = ctypes.c_char_p
_library.openHall.restype = _library.openGames.restype = ctypes.c_void_p


class EngineError(Exception):
    pass


def _call(name: str, *arguments: object) -> Any:
    def passed(argument: object) -> object:
        if isinstance(argument, Tensor):
            return ctypes.c_void_p(argument.data_ptr())
        return bytes(argument) if isinstance(argument, Path) else argument

    result = getattr(_library, name)(*map(passed, arguments))
    if error := _library.takeError():
        raise EngineError(error.decode(errors="replace"))
    return result


class _SheetHead(ctypes.Structure):
    _fields_ = [
        ("width", ctypes.c_int),
        ("rows", ctypes.c_int),
        ("rows_claimed", ctypes.c_int),
        ("arrays", ctypes.c_void_p * 6),
    ]


class Sheet:
    """Room for positions that the engine writes. sheet.h describes the arrays."""

    def __init__(self, width: int, rows: int) -> None:
        def array(kind: torch.dtype, *shape: int) -> Tensor:
            return torch.zeros(rows, *shape, dtype=kind, pin_memory=ON_GPU)

        self.width = width
        self.arrays = {
            "looks": array(torch.uint8, width, width, 6),
            "lines": array(torch.int16, width, width, 4),
            "appeals": array(torch.float32, width, width),
            "policy": array(torch.float32, width, width),
            "facts": array(torch.float32, 18),
            "chances": array(torch.float32),
        }
        self._head = _SheetHead(width, rows, 0, tuple(map(Tensor.data_ptr, self.arrays.values())))
        self.address = ctypes.byref(self._head)

    def send(self, names: Sequence[str], rows: int | None = None) -> Batch:
        """Starts to copy the arrays to the device. They must stay as they are until it is done."""
        return {
            name: self.arrays[name][:rows].to(DEVICE, non_blocking=True, copy=True)
            for name in names
        }

    def take(self, names: Sequence[str]) -> Batch:
        """Sends the rows that the engine has claimed, and frees them."""
        rows, self._head.rows_claimed = self._head.rows_claimed, 0
        return self.send(names, rows)


def is_move(looks: Tensor) -> Tensor:
    """For each cell of each position, row by row."""
    return (looks[..., 5] & 15 == 3).flatten(1)


class Hall:
    """Games that wait for the tutor's answers, as hall.h describes."""

    def __init__(self, width: int, games: int, for_pupil: bool, seed: int) -> None:
        self.questions = Sheet(width, games)
        self.lessons = Sheet(width, games + 1000)
        self.games_ended = 0
        self._hall = ctypes.c_void_p(
            _call("openHall", self.questions.address, self.lessons.address, for_pupil, seed)
        )

    def __del__(self) -> None:
        _call("closeHall", self._hall)

    def advance(self) -> None:
        self.games_ended += _call("advanceHall", self._hall, THREADS)


def read_lessons(
    paths: Sequence[Path], sheets: Sequence[Sheet], weights: Path | None = None
) -> Iterator[int]:
    """Writes the lessons of self-play files, a few games at a time, and yields how many games."""
    most_lessons_of_a_game = 400  # On average. What does not fit is dropped.
    at_once = max(len(sheets[0].arrays["facts"]) // most_lessons_of_a_game, 1)
    files = ctypes.c_void_p(_call("openGames"))
    try:
        games = max(_call("addGames", files, path) for path in paths)
        for first in range(0, games, at_once):
            count = min(at_once, games - first)
            for sheet in sheets:
                _call("readGames", files, first, count, weights, sheet.address, THREADS)
            yield count
    finally:
        _call("closeGames", files)


@dataclass(frozen=True)
class Shape:
    """One of the shapes of network_shape.h."""

    numbers: tuple[int, ...]
    parts: dict[str, tuple[int, int]]  # The inputs and outputs of each.

    def write(self, path: Path, weights: Tensor, games: int) -> None:
        numbers = torch.tensor(self.numbers, dtype=torch.int32)
        _call("writeWeights", path, numbers, weights.detach().cpu().contiguous(), games)


def shapes() -> dict[str, Shape]:
    found: dict[str, Shape] = {}
    numbers = torch.zeros(5, dtype=torch.int32)
    sizes = torch.zeros(len(PARTS), 2, dtype=torch.int32)
    while name := _call("describeShape", len(found), numbers, sizes):
        parts = {part: (size[1], size[0]) for part, size in zip(PARTS, sizes.tolist(), strict=True)}
        found[name.decode()] = Shape(tuple(numbers.tolist()), parts)
    return found


def describe_lines(count: int) -> tuple[Tensor, Tensor]:
    """For each line: its eight cells, and the number of the line with the colours swapped."""
    lines = torch.zeros(count, 9, dtype=torch.int64)
    _call("describeLines", lines)
    return lines[:, :8], lines[:, 8]
