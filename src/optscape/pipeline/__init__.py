"""From a configuration to jobs, and from jobs to artefacts in the store."""
