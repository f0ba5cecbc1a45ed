"""The probes, which decide where a problem is evaluated, one module each."""
