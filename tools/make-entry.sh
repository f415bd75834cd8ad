#!/usr/bin/env bash
# Cross-builds the Windows brain and packs it as a Gomocup entry.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/install-packages.sh build windows
cmake --preset windows --log-level=WARNING
cmake --build --preset windows --target entry
echo "The entry is build/windows/pbrain-pentad.zip"
