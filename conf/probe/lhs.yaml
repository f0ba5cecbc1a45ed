# A Latin hypercube sample of the box.
_target_: optscape.probes.sample.Sample
design: lhs
