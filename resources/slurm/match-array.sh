#!/bin/bash
# Plays one shard of a match in each task of a Slurm job array:
#
#   sbatch --array=1-8 --cpus-per-task=4 match-array.sh DIR PLAYER PLAYER [FLAG...]
#   cinque-cli merge DIR/shard-* --out DIR/all
#
# The same sbatch command goes on where the tasks stopped. To run only some tasks again, name the
# number of shards: CINQUE_SHARDS=8 sbatch --array=3,5 ...
#
# CINQUE_CLI   the program, if it is not on the PATH
# CINQUE_JOBS  the games that a task plays at once; by default one for each of its CPUs
#
#SBATCH --job-name=cinque
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

if [[ $# -lt 3 || -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    echo "Usage: sbatch --array=1-N match-array.sh DIR PLAYER PLAYER [FLAG...]" >&2
    exit 2
fi
if [[ -z ${CINQUE_SHARDS:-} ]] &&
    ((SLURM_ARRAY_TASK_MIN != 1 || SLURM_ARRAY_TASK_MAX != SLURM_ARRAY_TASK_COUNT)); then
    echo "Use --array=1-N, or set CINQUE_SHARDS to the number of shards." >&2
    exit 2
fi

folder=$1
shift
# With exec, Slurm's signal at the time limit reaches the match itself.
exec "${CINQUE_CLI:-cinque-cli}" match "$@" \
    --jobs "${CINQUE_JOBS:-${SLURM_CPUS_PER_TASK:-1}}" \
    --shard "$SLURM_ARRAY_TASK_ID/${CINQUE_SHARDS:-$SLURM_ARRAY_TASK_COUNT}" \
    --out "$folder/shard-$SLURM_ARRAY_TASK_ID"
