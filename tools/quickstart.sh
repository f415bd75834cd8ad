#!/usr/bin/env bash
# Builds Pentad and lets it play itself. Further arguments go to `pentad match`.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/install-packages.sh build
cmake --preset release --log-level=WARNING
cmake --build --preset release

brain=build/release/bin/pbrain-pentad
build/release/bin/pentad match --engine $brain --engine $brain \
    --games 1 --turn-ms 300 --max-moves 120 --shuffle --seed "$RANDOM" --watch "$@"
