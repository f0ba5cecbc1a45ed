# Submits each job to SLURM. Put your site's account and partitions in a second profile: see docs/guides/cluster.md.
executor: slurm
jobs: 200
retries: 3  # each asks for more memory and twice the time, and a fit resumes from its checkpoint
latency-wait: 120  # a shared file system shows another node's files late

# The most that one job asks for.
resources:
  runtime: 1440
  mem_mb: 64000
