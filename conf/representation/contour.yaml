# Contour plots of a grid, one per instance.
_target_: optscape.representations.contour.Contour
pixels: 64
