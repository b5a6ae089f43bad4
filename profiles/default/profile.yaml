# Snakemake reads this by itself. After a kill its own lock and its marks on incomplete files would
# block the next run; the workflow holds a lock that dies with its process instead.
nolock: true
rerun-incomplete: true
