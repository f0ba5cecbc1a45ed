name: solver
overrides: [study=solver]
scale: laptop
methods:
  oracle:
    seeds: [0]
    splits:
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/wide
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
      dimensions: [1, 2, 3, 5, 10, 20, 40]
      instances: [1]
    performance:
      _target_: performance/relative
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        dual_annealing: {_target_: optimizer/dual_annealing}
        hopping: {_target_: optimizer/hopping, partial: 0.7}
        lshade: {_target_: optimizer/lshade, members_per_dimension: 4, planned_per_dimension: 300}
        quadratic: {_target_: optimizer/quadratic, radius: 0.22, centred: true}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
        surrogate_cmaes: {_target_: optimizer/surrogate_cmaes, sigma: 0.2, trust: 0.8}
      budget_per_dimension: 300
      most: 3000
      runs: 1
    model: {_target_: model/oracle, hedge: false}
  single_best:
    seeds: [0]
    splits:
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/wide
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
      dimensions: [1, 2, 3, 5, 10, 20, 40]
      instances: [1]
    performance:
      _target_: performance/relative
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        dual_annealing: {_target_: optimizer/dual_annealing}
        hopping: {_target_: optimizer/hopping, partial: 0.7}
        lshade: {_target_: optimizer/lshade, members_per_dimension: 4, planned_per_dimension: 300}
        quadratic: {_target_: optimizer/quadratic, radius: 0.22, centred: true}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
        surrogate_cmaes: {_target_: optimizer/surrogate_cmaes, sigma: 0.2, trust: 0.8}
      budget_per_dimension: 300
      most: 3000
      runs: 1
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension:
    seeds: [0]
    splits:
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/wide
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
      dimensions: [1, 2, 3, 5, 10, 20, 40]
      instances: [1]
    performance:
      _target_: performance/relative
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        dual_annealing: {_target_: optimizer/dual_annealing}
        hopping: {_target_: optimizer/hopping, partial: 0.7}
        lshade: {_target_: optimizer/lshade, members_per_dimension: 4, planned_per_dimension: 300}
        quadratic: {_target_: optimizer/quadratic, radius: 0.22, centred: true}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
        surrogate_cmaes: {_target_: optimizer/surrogate_cmaes, sigma: 0.2, trust: 0.8}
      budget_per_dimension: 300
      most: 3000
      runs: 1
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  interleaved:
    seeds: [0]
    splits:
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/wide
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
      dimensions: [1, 2, 3, 5, 10, 20, 40]
      instances: [1]
    performance:
      _target_: performance/relative
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        dual_annealing: {_target_: optimizer/dual_annealing}
        hopping: {_target_: optimizer/hopping, partial: 0.7}
        lshade: {_target_: optimizer/lshade, members_per_dimension: 4, planned_per_dimension: 300}
        quadratic: {_target_: optimizer/quadratic, radius: 0.22, centred: true}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
        surrogate_cmaes: {_target_: optimizer/surrogate_cmaes, sigma: 0.2, trust: 0.8}
      budget_per_dimension: 300
      most: 3000
      runs: 1
    model: {_target_: model/single_best, hedge: false, solvers: 2, parts: 2, or_fewer: false, per_dimension: false}
  static_schedule:
    seeds: [0]
    splits:
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/wide
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
      dimensions: [1, 2, 3, 5, 10, 20, 40]
      instances: [1]
    performance:
      _target_: performance/relative
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        dual_annealing: {_target_: optimizer/dual_annealing}
        hopping: {_target_: optimizer/hopping, partial: 0.7}
        lshade: {_target_: optimizer/lshade, members_per_dimension: 4, planned_per_dimension: 300}
        quadratic: {_target_: optimizer/quadratic, radius: 0.22, centred: true}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
        surrogate_cmaes: {_target_: optimizer/surrogate_cmaes, sigma: 0.2, trust: 0.8}
      budget_per_dimension: 300
      most: 3000
      runs: 1
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  sequential:
    seeds: [0]
    splits:
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/wide
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
        53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
      dimensions: [1, 2, 3, 5, 10, 20, 40]
      instances: [1]
    performance:
      _target_: performance/relative
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        dual_annealing: {_target_: optimizer/dual_annealing}
        hopping: {_target_: optimizer/hopping, partial: 0.7}
        lshade: {_target_: optimizer/lshade, members_per_dimension: 4, planned_per_dimension: 300}
        quadratic: {_target_: optimizer/quadratic, radius: 0.22, centred: true}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
        surrogate_cmaes: {_target_: optimizer/surrogate_cmaes, sigma: 0.2, trust: 0.8}
      budget_per_dimension: 300
      most: 3000
      runs: 1
    probe: {_target_: probe/lines, repetitions: 10, stored: false, lines: 4}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: true, reserve: 0.0}
    train: {mark: null, rows: null, instances: 10, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
