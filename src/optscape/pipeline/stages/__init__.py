"""One module per kind of job: its settings, and how it turns input artefacts into its own."""
