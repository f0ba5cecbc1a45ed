# About a minute, to check that a study runs.
sizes: smoke
jobs_per_fit: 1
