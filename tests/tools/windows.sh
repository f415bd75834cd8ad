#!/usr/bin/env bash
# Builds the Windows entry and package, and runs them under wine beside the release build.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh wine
tools/make-entry.sh
cmake --build --preset windows --target package

build=$PWD/build
pentad=$build/release/bin/pentad
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
cd "$work"
mkdir wine
wineserver --persistent
wineboot --init

entry=$build/windows/pbrain-pentad.zip
[ "$(stat -c %s "$entry")" -lt 8000000 ]
[ "$(cmake -E tar tf "$entry" | grep -i '\.exe$')" = pbrain-pentad64.exe ]
cmake -E tar xf "$entry"
cmake -E tar xf "$build"/windows/packages/pentad-*.zip
mv pentad-*/*.exe .

if x86_64-w64-mingw32-objdump -p ./*.exe | grep 'DLL Name' |
    grep -viE ' (advapi32|bcrypt|kernel32|msvcrt|mswsock|psapi|shell32|user32|ws2_32)\.dll'; then
    echo "Windows does not have these DLLs." && exit 1
fi

"$pentad" check "wine pbrain-pentad64.exe"
nodes() { "$@" bench --json | grep -o '"nodes":[0-9]*'; }
[ "$(nodes wine pentad.exe)" = "$(nodes "$pentad")" ]

# With node limits, both runners must see the very same games.
flags=(--games 6 --concurrency 2 --nodes 3000 --max-moves 80 --json)
wine pentad.exe match --engine pbrain-pentad64.exe --engine pbrain-pentad.exe --with nodes=500 \
    "${flags[@]}" --out played >windows.json
"$pentad" match --engine "$build/release/bin/pbrain-pentad" --engine "$build/release/bin/pbrain-pentad" \
    --with nodes=500 "${flags[@]}" >linux.json
grep -q '"games":6,' linux.json
diff windows.json linux.json
"$pentad" rate --json played | diff - linux.json
echo "The Windows build plays as the Linux build does."
