#!/usr/bin/env bash
# Lints the tutor's Python, checks its types and tests it, with or without a GPU. The release preset
# must be built.
set -euo pipefail
cd "$(dirname "$0")/../../../.."

if ! python3 -c 'import mypy, pytest, torch' 2>/dev/null || ! command -v ruff >/dev/null; then
    python=${XDG_CACHE_HOME:-$HOME/.cache}/pentad/python
    [ -x "$python/bin/ruff" ] ||
        micromamba create -y -q -p "$python" -c conda-forge python=3.12 pytorch-cpu=2.10 numpy mypy pytest ruff
    PATH=$python/bin:$PATH
fi
cmake --build --preset release --target pentad-tutor
ruff format --check
ruff check
python3 -m mypy
python3 -m pytest
