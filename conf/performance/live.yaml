# Expected running times, measured by running solvers on the suite.
_target_: optscape.performance.live.Live
solvers: [brent_step, cmaes, de, lbfgsb, nelder_mead, slsqp]
runs: ${scaled:2,5,5}
