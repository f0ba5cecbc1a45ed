# The mean relHV figures in Table III of Yuan et al.
credit: >-
  Y. Yuan, X. Shi and M. Misir, Beyond Numerical Features: CNN-Driven Algorithm Selection via Contour Plots
  for Continuous Black-Box Optimization, Table III.
performance: hypervolume
split: repetition
# Our figures stand beside these only if the table is the same in all of this.
measured_on:
  suite: biobjective
  functions: 33
  bbob_instances: [3, 4]
  solvers: [higa_mo, moead, mogsa, mole, nsga2, omni, sms_emoa]
  budget: 20000
  points: 100

tables:
  - title: "Table III: relHV by family"
    caption: >-
      The paper's figures come from other runs of other implementations of the solvers, so they compare
      with ours only in kind. Without a suffix, Deep-ELA is medium on 50·D points.
      contour_tuned is ours, and stands beside the paper's best. A dash is a method that did not run here.
    metric: relhv
    whole: true
    columns:
      - {title: BiBBOB, group: fg=4}
      - {title: DTLZ, group: fg=2}
      - {title: MMF, group: fg=3}
      - {title: ZDT, group: fg=1}
      - {title: All}
    lines:
      contour_tuned: [1.000, 0.981, 0.917, 1.000, 0.974]  # as contour_separate_300
      contour_combined_64: [1.000, 0.819, 0.886, 0.960, 0.933]
      contour_combined_128: [1.000, 0.914, 0.941, 1.000, 0.964]
      contour_combined_300: [1.000, 0.876, 0.907, 1.000, 0.946]
      contour_separate_64: [1.000, 0.924, 0.969, 1.000, 0.973]
      contour_separate_128: [1.000, 0.924, 0.960, 1.000, 0.971]
      contour_separate_300: [1.000, 0.981, 0.917, 1.000, 0.974]
      deep_ela_knn_large_25d: [1.000, 0.914, 0.892, -0.079, 0.682]
      deep_ela_rf_large_25d: [1.000, 0.457, 0.463, -0.087, 0.458]
      deep_ela_knn_large_50d: [1.000, 1.000, 0.931, 0.041, 0.743]
      deep_ela_rf_large_50d: [1.000, 0.651, 0.609, 0.209, 0.617]
      deep_ela_knn_medium_25d: [1.000, 1.000, 0.929, 0.688, 0.904]
      deep_ela_rf_medium_25d: [1.000, 0.651, 0.764, 0.185, 0.650]
      deep_ela_knn: [1.000, 1.000, 1.000, 0.616, 0.904]
      deep_ela_rf: [1.000, 0.822, 0.933, 0.745, 0.875]
