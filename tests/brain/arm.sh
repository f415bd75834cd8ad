#!/usr/bin/env bash
# Cross-builds the brain for 64-bit ARM, and runs it under qemu beside the release build.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh build arm
cmake --preset arm --log-level=WARNING
cmake --build --preset arm --target pbrain-pentad pentad-bench

nodes=$(build/release/bin/pentad bench --json | grep -o '"nodes":[0-9]*,')
qemu-aarch64 build/arm/bin/pentad-bench | grep "$nodes.*neon"

printf 'START 15\nINFO thread_num 2\nINFO max_depth 6\nTURN 7,7\n' |
    qemu-aarch64 build/arm/bin/pbrain-pentad | grep -E '^[0-9]+,[0-9]+$'
echo "The ARM build searches as the release build does."
