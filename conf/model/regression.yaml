# One forest per solver predicts its cost, and the cheapest is chosen.
_target_: optscape.models.regression.Regression
trees: ${scaled:5,50,50}
