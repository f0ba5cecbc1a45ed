# AOCC on the first 100 problems of the MA-BBOB competition, whose three CSV files are in the data folder.
common:
  - suite=mabbob
  - suite.path=${oc.env:OPTSCAPE_DATA}/mabbob/competition
  - suite.functions=1-100
  - suite.dimensions=[2,5]
  - suite.instances=1
  - performance=traces
  - performance.solvers=[portfolio]
  - performance.budget_per_dimension=2000
  - performance.functions_per_job=50
