# A random forest that classifies the best option.
_target_: optscape.models.forest.Forest
trees: ${scaled:10,100,100}
