"""Exploratory landscape analysis (ELA): 61 features in eight sets, with one module per set.

Each set's `compute` takes `Samples`, and returns its features by name. No two sets share a name. Shapes use B
samples, n points, D variables and V views of y.
"""
