# The best option of the nearest training rows.
_target_: optscape.models.knn.Knn
