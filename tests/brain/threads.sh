#!/usr/bin/env bash
# Plays with each kind of parallel search under ThreadSanitizer. It takes Clang, because the
# sanitizer cannot see the locks of GCC's OpenMP.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh build threads
cmake --preset threads --log-level=WARNING
cmake --build --preset threads

export TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1"
for search in 'parallel shared' 'parallel split' 'algorithm parallel'; do
    for rule in 0 4; do
        printf '%s\n' 'START 15' 'INFO thread_num 2' 'INFO max_node 30000' 'INFO timeout_turn 60000' \
            "INFO rule $rule" "INFO $search" 'TURN 7,7' BOARD 7,7,1 8,8,2 9,7,1 8,6,2 DONE |
            build/threads/bin/pbrain-pentad | grep -cE '^[0-9]+,[0-9]+$' | grep -qx 2
    done
done
echo "ThreadSanitizer finds no race."
