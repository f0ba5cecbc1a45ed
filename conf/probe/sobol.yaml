# A scrambled Sobol sample of the box.
_target_: optscape.probes.sample.Sample
design: sobol
