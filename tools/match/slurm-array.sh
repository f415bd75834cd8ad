#!/usr/bin/env bash
# Plays one shard of a match in each task of a Slurm job array. Submitting it again resumes.
#
#   sbatch --array=1-20 tools/match/slurm-array.sh results --config match.ini
#   pentad rate results/shard-*
#
# The first argument is the folder; the rest go to `pentad match`. PENTAD names the program if it
# is not on the PATH. The array must be 1-N; to repeat only some of its tasks, set SHARDS=N.
#SBATCH --job-name=pentad-match
#SBATCH --cpus-per-task=1
set -euo pipefail

folder=${1:?usage: sbatch --array=1-N slurm-array.sh FOLDER MATCH-FLAG...}
shard=${SLURM_ARRAY_TASK_ID:?this script must be submitted with sbatch --array=1-N}
exec "${PENTAD:-pentad}" match "${@:2}" --concurrency "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$shard/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" --out "$folder/shard-$shard"
