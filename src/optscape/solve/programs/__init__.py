"""Outside programs as functions: their commands, input templates, folders and outputs."""
