#!/usr/bin/env bash
# Teaches Pentad on a cluster. The last task of a Slurm job array runs `pentad learn`; each of the
# others plays a shard of games into its folder, with the best network so far. Submitting it again
# goes on from there.
#
#   sbatch --array=1-20 --cpus-per-task=8 tools/train/slurm-learn.sh school --hours 12
#
# The first argument is the folder, which all nodes must share; the rest go to `pentad learn`.
# PENTAD names the program if it is not on the PATH. GAMES and NODES are for each shard.
#SBATCH --job-name=pentad-learn
set -euo pipefail

folder=${1:?usage: sbatch --array=1-N slurm-learn.sh FOLDER LEARN-FLAG...}
task=${SLURM_ARRAY_TASK_ID:?this script must be submitted with sbatch --array=1-N}
flags=(--threads "${SLURM_CPUS_PER_TASK:-1}" --nodes "${NODES:-2500}")
if [ "$task" = "$SLURM_ARRAY_TASK_MAX" ]; then
    exec "${PENTAD:-pentad}" learn --dir "$folder" "${flags[@]}" "${@:2}"
fi
[ ! -e "$folder/best.bin" ] || flags+=(--weights "$folder/best.bin")
exec "${PENTAD:-pentad}" selfplay "${flags[@]}" --games "${GAMES:-20000}" \
    --seed "$((SLURM_ARRAY_JOB_ID * 1000000 + task))" \
    --out "$folder/games/slurm-$SLURM_ARRAY_JOB_ID-$task.txt"
