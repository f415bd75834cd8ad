#!/usr/bin/env bash
# Plays one match whole, on a one-node Slurm on loopback, and under GNU parallel, and compares the
# results; then runs `learn` on that Slurm. Slurm's daemons need root. Usage: tests/tools/cluster.sh BIN-FOLDER
set -euo pipefail
bin=$(realpath "$1")
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT
cd "$work"

export PATH=$bin:$PATH:/usr/sbin SLURM_CONF=$work/slurm.conf
cat >slurm.conf <<END
ClusterName=pentad
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
SchedulerParameters=batch_sched_delay=0
StateSaveLocation=$work
SlurmdSpoolDir=$work
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=1 State=UNKNOWN
PartitionName=all Nodes=ALL Default=YES State=UP
END
cat >match.ini <<END
games = 12
max-moves = 60
[engine]
command = pbrain-pentad
nodes = 500
[engine]
command = pbrain-pentad
nodes = 2000
END

slurmctld -D >slurmctld.log 2>&1 &
slurmd -D -N localhost >slurmd.log 2>&1 &
timeout 120 sbatch --wait --array=1-3 "$root/tools/match/slurm-array.sh" slurm --config match.ini ||
    { tail ./*.log ./*.out; exit 1; }
seq 3 | parallel pentad match --config match.ini --shard {}/3 --out parallel/shard-{} >/dev/null
pentad match --config match.ini --json >whole.json

grep -q '"games":12,' whole.json
pentad rate --json slurm/shard-* | diff whole.json -
pentad rate --json parallel/shard-* | diff whole.json -
echo "Slurm and GNU parallel both gave the games of the unsharded match."

GAMES=15 NODES=500 timeout 120 sbatch --wait --array=1-3 "$root/tools/train/slurm-learn.sh" school \
    --generations 1 --games 30 --match-games 4 || { tail ./*.log ./*.out; exit 1; }
[ "$(cat school/games/slurm-*.txt | grep -vc format)" = 30 ]
pentad learn --dir school --generations 1 --json | grep -q '"generation":1,"games":30,'
echo "Pentad learnt from the shards of a Slurm job array."
