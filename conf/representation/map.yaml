# A fitness map: the sample as a picture.
_target_: optscape.representations.maps.FitnessMap
pixels: ${scaled:16,24,224}
