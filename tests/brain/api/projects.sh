#!/usr/bin/env bash
# Builds the example project outside the checkout: with the installed release build, and with a
# fetched Pentad that can find neither OpenMP nor what the tools need.
set -euo pipefail
cd "$(dirname "$0")/../../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install build/release --prefix "$work/installed" >/dev/null
cp -r tools/examples/library "$work/example"
git init -q -b main "$work/origin"
git ls-files -z | xargs -0 cp --parents -t "$work/origin"
cd "$work"
git -C origin add -A
git -C origin -c user.name=test -c user.email=test commit -q -m "The files as they are"

play() {
    cmake -S example -B "$1" -G Ninja --log-level=WARNING --no-warn-unused-cli "${@:2}"
    cmake --build "$1"
    "$1/self-play" >"$1.txt"
}
play found -DCMAKE_PREFIX_PATH="$work/installed"
play fetched -DPENTAD_GIT="file://$work/origin" -DPENTAD_WERROR=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,CLI11,Eigen3,GTest,nlohmann_json,OpenMP,spdlog}=ON

grep 'Black wins' found.txt
diff found.txt fetched.txt
if ldd fetched/self-play | grep omp || find fetched -name '*pentad_protocol*' | grep .; then
    echo "The fetched library does not stand alone." && exit 1
fi
echo "The installed and the fetched library play the same game."
