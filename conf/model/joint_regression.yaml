# One forest predicts the costs of all solvers, and the cheapest is chosen. It suits many solvers.
_target_: optscape.models.regression.JointRegression
trees: ${scaled:5,50,50}
