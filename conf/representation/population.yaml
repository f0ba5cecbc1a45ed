# A scaled population as it is: the original Opt2Vec representation.
_target_: optscape.representations.population.Population
