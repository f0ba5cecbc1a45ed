# Compares solvers with no selector: run-time distributions, data profiles, AOCC and ranks.
common:
  - performance=traces
  - performance.solvers=[portfolio,cmaes]
  - performance.budget_per_dimension=${scaled:50,1000,10000}
  - performance.functions_per_job=${scaled:24,6,1}
  - suite.functions=${scaled:[1,8,15,21],null,null}
  - suite.dimensions=${scaled:[2,3],[2,5,10],[2,3,5,10,20,40]}
  - suite.instances=${scaled:1-2,1-3,1-15}
