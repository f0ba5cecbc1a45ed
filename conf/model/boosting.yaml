# Gradient-boosted trees that classify the best option.
_target_: optscape.models.boosting.Boosting
rounds: ${scaled:5,100,100}
