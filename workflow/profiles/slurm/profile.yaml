# snakemake results/tables --profile workflow/profiles/slurm --config photos=PATH
#
# Each rule asks for its own memory and time, and for more at each retry. Segmenting, training and
# predicting also ask for a GPU, unless the config says `gpu: false`. Copy this folder to change it.
executor: slurm
jobs: 100
retries: 2          # a retry goes on from the last finished photograph or checkpoint
keep-going: true
latency-wait: 60    # seconds for a job's files to appear on a shared file system
nolock: true        # the workflow holds a lock that dies with its process
rerun-incomplete: true
slurm-status-command: squeue  # works without accounting

default-resources:
  mem_mb: 4000
  runtime: 60
  # slurm_account: my_account
  # slurm_partition: cpu

# set-resources:
#   segment_shard:
#     slurm_partition: gpu
# set-threads:
#   segment_shard: 16
