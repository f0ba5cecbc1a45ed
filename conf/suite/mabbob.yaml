# Mixtures of BBOB functions: drawn, or published ones from suite.path.
_target_: optscape.problems.mabbob.Mabbob
