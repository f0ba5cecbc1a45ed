name: quickstart
overrides: []
scale: laptop
methods:
  oracle:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    model: {_target_: model/oracle, hedge: false}
  single_best:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  interleaved:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    model: {_target_: model/single_best, hedge: false, solvers: 2, parts: 2, or_fewer: false, per_dimension: false}
  static_schedule:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  full_schedule:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    model: {_target_: model/full_schedule, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true,
      reserve: 0.2}
  ela_mlp:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    probe: {_target_: probe/lhs, repetitions: 4, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 40, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: cost_sensitive, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 256, dropout: 0.1, batch_norm: true}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_recogniser:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    probe: {_target_: probe/lhs, repetitions: 4, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 20, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 60, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  sequential:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5]
      instances: [1, 2, 3, 4, 5]
    performance:
      _target_: performance/live
      penalty: null
      solvers:
        brent_step: {_target_: optimizer/brent_step, patience: 150}
        cmaes: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
        de: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
        lbfgsb: {_target_: optimizer/lbfgsb, step: 1.0e-09}
        nelder_mead: {_target_: optimizer/nelder_mead, size: 0.25}
        slsqp: {_target_: optimizer/slsqp, step: 1.0e-09}
      budget_per_dimension: 1000
      runs: 5
      target: 0.01
      measure: ert
    probe: {_target_: probe/lines, repetitions: 4, stored: false, lines: 8}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.2}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
