# Published selectors on the 12-solver table: the mean evaluations that each probes, and its mean relERT.
credit: Prager et al. (2022), Table 1.
performance: kerschke2019
split: instance
# Our figures stand beside these only if the table is the same in all of this.
measured_on:
  suite: bbob
  functions: 24
  dimensions: [2, 3, 5, 10]
  solvers: [BSqi, BSrr, CMA-CSA, HCMA, HMLSL, IPOP400D, MCS, MLSL, OQNLP, SMAC-BBOB, fmincon, fminunc]
  penalty: 36690.32
points:
  ELA and MLP: [250, 5.72]
  PCT-100: [100, 7.78]
  MC map: [250, 8.81]
  PCT-500: [500, 14.68]
