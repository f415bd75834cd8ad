#!/usr/bin/env bash
# Unpacks each kind of Linux installation away from the checkout, and plays a match with it.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh package
cmake --build --preset release --target package

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install build/release --prefix "$work/installed" >/dev/null
dpkg-deb --extract build/release/packages/pentad_*.deb "$work/deb"
tar -xf build/release/packages/pentad-*.tar.gz -C "$work"

cd /
for bin in "$work"/{installed,deb/usr,pentad-*}/bin; do
    PATH=$bin pentad match --engine pbrain-pentad --engine pbrain-pentad --games 2 --nodes 1000 \
        --json | grep '"games":2,.*"forfeits":0.*"forfeits":0' >/dev/null
    [ -f "$bin/../share/pentad/openings/renju15.txt" ]
done
echo "The installed folder, the .deb and the tarball all play."
