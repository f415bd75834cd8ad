#!/usr/bin/env bash
# Installs what is missing of the named groups in packages.txt. Without apt it names the needs.
# Usage: tools/install-packages.sh GROUP...
set -euo pipefail

groups=$(IFS='|' && echo "$*")
needs=()
while read -r need; do needs+=("$need"); done < <(sed -nE "s/^($groups) +//p" "$(dirname "$0")/packages.txt")

if ! command -v apt-get >/dev/null; then
    missing=$(for program in c++ cmake ninja; do command -v "$program" >/dev/null || echo "$program"; done)
    {
        echo "This is not Debian or Ubuntu, so nothing is installed for you. You need the like of:"
        printf '  %s\n' "${needs[@]}"
        [ -z "$missing" ] || echo "Missing programs: ${missing//$'\n'/, }"
    } >&2
    [ -z "$missing" ] # CMake names any library that is missing.
    exit
fi

missing=()
for need in "${needs[@]}"; do
    IFS='|' read -ra choices <<<"$need"
    for choice in "${choices[@]}"; do
        read -r package _ least <<<"${choice//[()]/}"
        version=$(dpkg-query -Wf '${db:Status-Status} ${Version}' "$package" 2>/dev/null || true)
        if [[ $version == installed* ]] && dpkg --compare-versions "${version#* }" ge "${least:-0}"; then
            continue 2
        fi
    done
    missing+=("$need")
done
[ ${#missing[@]} -gt 0 ] || exit 0

printf 'Installing %s\n' "${missing[@]}" >&2
as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq >&2
"${as_root[@]}" apt-get satisfy -y -qq --no-install-recommends "${missing[@]}" >&2
