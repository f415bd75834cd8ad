"""Trains a large network on a GPU, and teaches the engine's network what it knows."""

import argparse
import random
import sys
from pathlib import Path

import torch
from distil import distil
from engine import DEVICE, EngineError, shapes
from pupil import Pupil
from schedule import Schedule
from teach import Trainer, new_tutor, practise, study
from tutor import Tutor


def run_teach(options: argparse.Namespace) -> None:
    path: Path = options.tutor
    tutor = Tutor.load(path) if path.exists() else new_tutor(options.blocks, options.channels)
    trainer = Trainer(tutor, options.batch)
    if options.study:
        study(trainer, options.study)
    tutor.save(path)
    practise(trainer, Schedule(60 * options.minutes, options.cooling), path)
    tutor.save(path)


def run_distil(options: argparse.Namespace) -> None:
    tutor = Tutor.load(options.tutor)
    options.out.mkdir(parents=True, exist_ok=True)
    pupils = {name: Pupil(shapes()[name]).to(DEVICE) for name in options.shape}
    games = distil(tutor, pupils, 60 * options.minutes, options.batch, options.uses)
    for name, pupil in pupils.items():
        pupil.shape.write(options.out / f"{name}.bin", pupil.numbers(), games)


def parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("tutor", type=Path, help="the tutor's file")
    common.add_argument("--minutes", type=float, default=10)
    common.add_argument("--batch", type=int, default=1024, help="the games in each of five halls")
    common.add_argument("--seed", type=int)

    top = argparse.ArgumentParser(prog="tutor", description=__doc__)
    commands = top.add_subparsers(required=True)
    teach = commands.add_parser("teach", parents=[common], help="make or improve a tutor")
    teach.add_argument("--study", type=Path, nargs="+", help="self-play files to learn from first")
    teach.add_argument("--cooling", type=float, default=0.3, help="the share of the time")
    teach.add_argument("--blocks", type=int, default=6, help="of a new tutor")
    teach.add_argument("--channels", type=int, default=128, help="of a new tutor")
    teach.set_defaults(run=run_teach)
    pupils = commands.add_parser("distil", parents=[common], help="fit weights for the engine")
    pupils.add_argument("--shape", nargs="+", choices=shapes(), default=["medium"])
    pupils.add_argument("--uses", type=int, default=3, help="how often a position is drawn")
    pupils.add_argument("--out", type=Path, required=True, help="a folder, for SHAPE.bin")
    pupils.set_defaults(run=run_distil)
    return top


def main() -> None:
    options = parser().parse_args()
    random.seed(options.seed)
    torch.manual_seed(random.getrandbits(63))
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    try:
        options.run(options)
    except (EngineError, OSError) as error:
        print(f"tutor: {error}", file=sys.stderr)
        sys.exit(2)


main()
