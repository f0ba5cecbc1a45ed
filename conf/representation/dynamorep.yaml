# Each iteration's mean, deviation, minimum and maximum of every variable and of y.
_target_: optscape.representations.dynamorep.DynamoRep
