# Two cores, within an hour.
sizes: laptop
jobs_per_fit: 5
