#!/usr/bin/env bash
# Builds and runs the tests. Usage: tests/run.sh [release|debug|sanitize] [CTEST ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/.."
preset=${1:-release}

tools/install-packages.sh build test
cmake --preset "$preset" --log-level=WARNING -DCMAKE_REQUIRE_FIND_PACKAGE_GTest=ON \
    -DCMAKE_REQUIRE_FIND_PACKAGE_rapidcheck=ON
cmake --build --preset "$preset" --target all pentad_tests
ctest --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
