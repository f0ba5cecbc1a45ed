name: contour
overrides: [study=contour]
scale: laptop
methods:
  oracle:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/oracle, hedge: false}
  single_best:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  interleaved:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 2, parts: 2, or_fewer: false, per_dimension: false}
  static_schedule:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  oracle[folds=96,validate_every=32]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/oracle, hedge: false}
  single_best[folds=96,validate_every=32]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension[folds=96,validate_every=32]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  interleaved[folds=96,validate_every=32]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 2, parts: 2, or_fewer: false, per_dimension: false}
  static_schedule[folds=96,validate_every=32]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  contour_combined[pixels=64]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model:
      _target_: model/cnn
      algorithm: adam
      lr: 0.001
      lr_schedule: exponential
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 10
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: regression
      scaled_loss: false
      entropy: 0.0
      search:
        loss: [regression, log_regression]
        lr: [0.003]
      blind: false
      joining: combined
      width: 8
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined[pixels=128]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 128, levels: 16, view: linear, augment: false}
    model:
      _target_: model/cnn
      algorithm: adam
      lr: 0.001
      lr_schedule: exponential
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 10
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: regression
      scaled_loss: false
      entropy: 0.0
      search:
        loss: [regression, log_regression]
        lr: [0.003]
      blind: false
      joining: combined
      width: 8
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined[pixels=300]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 300, levels: 16, view: linear, augment: false}
    model:
      _target_: model/cnn
      algorithm: adam
      lr: 0.001
      lr_schedule: exponential
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 10
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: regression
      scaled_loss: false
      entropy: 0.0
      search:
        loss: [regression, log_regression]
        lr: [0.003]
      blind: false
      joining: combined
      width: 8
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate[pixels=64]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model:
      _target_: model/cnn
      algorithm: adam
      lr: 0.001
      lr_schedule: exponential
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 10
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: regression
      scaled_loss: false
      entropy: 0.0
      search:
        loss: [regression, log_regression]
        lr: [0.003]
      blind: false
      joining: separate
      width: 8
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate[pixels=128]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 128, levels: 16, view: linear, augment: false}
    model:
      _target_: model/cnn
      algorithm: adam
      lr: 0.001
      lr_schedule: exponential
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 10
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: regression
      scaled_loss: false
      entropy: 0.0
      search:
        loss: [regression, log_regression]
        lr: [0.003]
      blind: false
      joining: separate
      width: 8
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 32}
    representation: {_target_: representation/contour, pixels: 32, levels: 256, view: log, augment: true}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.01, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 4, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: averaged, width: 16}
    train: {mark: null, rows: null, instances: 250, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_knn:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 1, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, size: large, points_per_dimension: 25, width: 48, heads: 1, blocks: 2, functions: 3000, temperature: 0.05,
      permutations: 2}
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_rf:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 12, validate_every: 12}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 1, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, size: large, points_per_dimension: 25, width: 48, heads: 1, blocks: 2, functions: 3000, temperature: 0.05,
      permutations: 2}
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned_blank:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 32}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 32}
    representation: {_target_: representation/contour, pixels: 8, levels: 256, view: log, augment: true}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.01, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 4, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: true,
      joining: averaged, width: 16}
    train: {mark: null, rows: null, instances: 250, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
