"""Ask whether a selector that learns on some suites picks good solvers on another."""

import sys

import optscape

results = optscape.run(
    "name=across_suites",
    "suite=[bbob,cec2017,mabbob]",
    # With one dimension for all, it cannot give a suite away.
    "suite.dimensions=10",
    "suite.instances=1-2",
    "suite.mabbob.functions=1-24",
    # Targets relative to each problem's range rank the solvers even where none reaches the optimum.
    "performance=relative",
    "performance.solvers=[cmaes,de,slsqp]",
    "performance.budget_per_dimension=200",
    "split=suite",  # Each suite is held out in turn.
    "model=rf",
    *sys.argv[1:],  # Any further settings, such as model=rf,svm
    cores=2,
)

# relERT is the cost of the choices, probing included, over that of the best solver for each problem.
scores = results["scores"].query("metric == 'relert' and group == 'all'")
print(scores[["method", "value", "low", "high"]].round(2).to_string(index=False))
