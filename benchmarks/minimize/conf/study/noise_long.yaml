# Noise at a larger budget. Solvers plan by their budget, so these are runs of their own.
common:
  - suite=[bbob_noisy,added_noise]
  - suite.bbob_noisy.functions=[102,104,106,108,110,112,114,116,118,120,122,124,126,128,130]
  - suite.bbob_noisy.dimensions=5
  - suite.bbob_noisy.instances=1-2
  - performance=traces
  - performance.verdict=regret
  - performance.targets=[10,1,0.1,0.01,0.001]
  - performance.functions_per_job=200
  - performance.solvers=[portfolio_told,portfolio,pybads,pycma_mean,pycma_noise_handler]
  - performance.ours=[portfolio_told,portfolio]
  - performance.budget=1000
