# A uniform random sample of the box.
_target_: optscape.probes.sample.Sample
design: uniform
