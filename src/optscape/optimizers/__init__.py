"""The budgeted objective, and one module per solver."""
