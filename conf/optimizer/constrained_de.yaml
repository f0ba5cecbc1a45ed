# L-SHADE under constraints, with a falling tolerance for their violation.
_target_: optscape.optimizers.constrained.de.ConstrainedDe
