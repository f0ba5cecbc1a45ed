# What to run. See docs/reference/configuration.md, and `optscape list` for the choices.
study: quickstart
scale: laptop
name: null  # the folder in results/; by default, the study's name
methods: null  # by default, all of the study's

# What a method uses where its study does not say. Each name is a file in that group's folder.
seed: 0
suite: bbob
performance: live
split: instance
probe: lhs
representation: ela
model: mlp
