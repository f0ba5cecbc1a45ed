# The papers' exact sizes, with a job per fold.
sizes: paper
jobs_per_fit: 1000
