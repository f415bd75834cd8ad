#!/usr/bin/env bash
# A launcher that shuts an entry in with bubblewrap: no network, no other processes, and no files but
# the system's programs, its own folder, which it can only read, and a /tmp that goes when it ends.
#
#   pentad match --engines entries --launcher tools/match/confine.sh --out results
#
# Give each entry a subfolder, since one that lies loose in the folder can read all the others.
set -euo pipefail

system=()
for folder in /usr /bin /lib /lib32 /lib64 /etc/alternatives /etc/ld.so.cache /etc/java*; do
    system+=(--ro-bind-try "$folder" "$folder")
done
exec bwrap --unshare-all --cap-drop ALL --die-with-parent --new-session \
    --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp \
    "${system[@]}" --proc /proc --dev /dev --size $((70 << 20)) --tmpfs /tmp \
    --ro-bind "$PWD" "$PWD" --chdir "$PWD" --remount-ro / -- "$@"
