# `minimize` on constrained test problems, beside restarted SLSQP and COBYQA. The slow peer `nomad` may be added.
# bbob-constrained gives one function for each of its nine objectives. All other problems are for development.
common:
  - suite=[bbob_constrained,g,cutest]
  - suite.bbob_constrained.functions=[1,8,15,22,29,36,37,44,51]
  - suite.bbob_constrained.dimensions=[5]
  - suite.g.functions=[2,4,6,8,10,14,16,18,24]
  - suite.cutest.functions=[HS43,HS99,HS61,HS73,LUKVLI13,ZY2,HS118,HS62,ALJAZZAF,WACHBIEG,KIWCRESC]
  - suite.instances=[1]
  - performance=traces
  - performance.solvers=[portfolio,constrained_slsqp,cobyqa]
  - performance.runs=3
  - performance.budget_per_dimension=100
  - performance.checkpoints=[20]
  - performance.relative_to=optimum
  - performance.targets=[1e-2,1e-4,1e-6]
  - performance.stop_at_target=true
  - performance.functions_per_job=100
