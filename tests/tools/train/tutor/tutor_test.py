import itertools
import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from distil import NAMES, distil
from engine import DEVICE, Sheet, is_move, read_lessons, shapes
from lessons import Pool
from pupil import LARGEST_LAG_TO_JUDGE, Pupil
from teach import Trainer, new_tutor, orthogonal, turned

ROOT = Path(__file__).parents[4]


def pentad(*arguments):
    command = [ROOT / "build/release/bin/pentad", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def run_tutor(*arguments):
    command = [sys.executable, ROOT / "tools/train/tutor", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def lessons_in(path, width=15, weights=None):
    sheet = Sheet(width, 20_000)
    next(read_lessons([path], [sheet], weights))
    return sheet.take(NAMES)


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)
    torch.manual_seed(1)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "games.txt"
    pentad("selfplay", "--games", 20, "--nodes", 500, "--threads", 1, "--out", path)
    return path


@pytest.mark.parametrize("width", [15, 20])
@pytest.mark.parametrize("shape", shapes())
def test_a_pupil_says_what_the_engine_says_with_its_weights(games, tmp_path, shape, width):
    pupil = Pupil(shapes()[shape]).to(DEVICE).requires_grad_(False)
    for terms in pupil.own.values():
        terms.uniform_(-0.15, 0.15)
    pupil.shared["value"].uniform_(-0.6, 0.6)
    pupil.shape.write(tmp_path / "weights.bin", pupil.numbers(), 1)
    engine = lessons_in(games, width, tmp_path / "weights.bin")
    value, unjudged, judged = pupil(engine)

    # The engine's rounding grows with the weights, as the correction does.
    correction = (value - engine["facts"][:, 16]).abs().mean()
    assert (value.clamp(-4.5, 4.5) - engine["chances"].logit()).abs().mean() < correction / 10
    # Rounding decides whether a move on the border is judged.
    lag = unjudged.max(1, keepdim=True).values - unjudged
    is_clear = is_move(engine["looks"]) & ((lag - LARGEST_LAG_TO_JUDGE).abs() > 0.2)
    errors = (judged - engine["policy"].flatten(1))[is_clear].abs()
    assert errors.quantile(0.99) < 0.15


def test_a_turned_lesson_is_that_of_the_turned_game(tmp_path):
    def lesson_after(cells):
        moves = "".join(f"{chr(ord('a') + x)}{y + 1}" for x, y in cells)
        path = tmp_path / "game.txt"
        path.write_text(f'{{"format":"pentad-selfplay","version":1}}\n0 4 15x15 b {moves} 0\n')
        return lessons_in(path)

    def key(lesson):
        return str([lesson["looks"].tolist(), lesson["policy"].tolist()])

    cells = [(3, 4), (4, 4), (4, 5), (5, 4), (3, 6), (7, 9), (6, 7)]
    real = set()
    for swaps, left, up in itertools.product((False, True), repeat=3):
        mirrored = [(14 - x if left else x, 14 - y if up else y) for x, y in cells]
        real.add(key(lesson_after([(y, x) if swaps else (x, y) for x, y in mirrored])))
    lesson = lesson_after(cells)
    assert len(real) == 8
    assert {key(turned(lesson)) for _ in range(100)} == real


def test_orthogonal_evens_out_the_singular_values():
    values = torch.linalg.svdvals(orthogonal(torch.randn(2, 8, 72) * torch.logspace(-1, 0, 72)))
    assert 0.6 < values.min() and values.max() < 1.3


def test_a_pool_forgets_its_oldest_lessons():
    pool = Pool(10)
    for first in range(0, 24, 4):
        pool.add({"chances": torch.arange(first, first + 4, device=DEVICE)})
    assert set(pool.draw(500)["chances"].tolist()) == set(range(14, 24))
    assert set(pool.draw(500, 0.25)["chances"].tolist()) == set(range(18, 24))


def test_the_tutor_learns_and_a_pupil_learns_from_it(games):
    pool = Pool(20_000)
    pool.add(lessons_in(games))
    trainer = Trainer(new_tutor(1, 16), 32)
    losses = torch.stack([trainer.step(pool.draw(32), 1) for _ in range(800)])
    assert (losses[-50:].mean(0) < 0.85 * losses[:50].mean(0)).all()

    pupil = Pupil(shapes()["medium"]).to(DEVICE)
    asked = pool.draw(500)
    with torch.no_grad():
        value, policy = trainer.tutor(asked["looks"])
    asked |= {"chances": value.sigmoid(), "policy": policy.softmax(1)}
    before = pupil.losses(asked)[1]
    distil(trainer.tutor, {"medium": pupil}, 20, 16, 3)
    assert (pupil.losses(asked)[1] < before).all()


def test_the_commands_make_weights_that_play(games, tmp_path):
    tutor = tmp_path / "tutor.pt"
    small = ["--batch", 8, "--minutes", 0.02]
    new = ["--blocks", 1, "--channels", 16, "--study", games]
    assert run_tutor("teach", tutor, *small, *new).returncode == 0
    resumed = run_tutor("teach", tutor, *small)
    assert int(re.search(r"(\d+) games", resumed.stderr)[1]) >= 20
    assert run_tutor("distil", tutor, *small, "--out", tmp_path).returncode == 0
    assert pentad("analyze", "h8i9", "--nodes", 1000, "--weights", tmp_path / "medium.bin")["best"]


def test_a_file_that_is_no_tutor_is_named_and_kept(games):
    before = games.read_bytes()
    result = run_tutor("teach", games)
    assert (result.returncode, games.read_bytes()) == (2, before)
    assert f"{games} is not a tutor" in result.stderr
