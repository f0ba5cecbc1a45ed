# The 41 classic and practical boxes that `minimize` was designed on: boxes_development without BBOB.
_target_: development.WithoutBbob
