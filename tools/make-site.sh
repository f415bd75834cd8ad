#!/usr/bin/env bash
# Builds the board as static files, with the engine as WebAssembly. Usage: tools/make-site.sh [FOLDER]
set -euo pipefail
site=$(realpath -m "${1:-$(dirname "$0")/../build/site/public}")
cd "$(dirname "$0")/.."

if ! command -v emcmake >/dev/null; then
    echo "This needs Emscripten 4 on the PATH: see docs/board.md." >&2
    exit 2
fi
tools/install-packages.sh build
emcmake cmake --preset site --log-level=WARNING
cmake --build --preset site

# The site's own transport.js comes later, and so replaces the server's.
files=(tools/serve/web/* tools/serve/site/*.js build/site/bin/pentad.{js,wasm})
mkdir -p "$site"
for file in "${files[@]}"; do cp "$file" "$site"; done
id=$(cat "${files[@]}" | sha256sum | cut -c 1-16)
names=$(basename -a "${files[@]}" | sort -u | sed "s/.*/'&'/" | paste -sd ,)
echo "self.build = { id: '$id', files: [$names] };" >"$site/build.js"
echo "The site is in $site"
