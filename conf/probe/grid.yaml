# A regular grid on a random two-variable slice of the box.
_target_: optscape.probes.grid.Grid
side: ${scaled:20,300,300}
