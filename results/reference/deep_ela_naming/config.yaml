name: deep_ela_naming
overrides: [study=prager2022, performance=identity, split=instance, split.scope=per_dimension, probe.points_per_dimension=25,
  'representation=ela,deep_ela', 'model=knn,rf,recogniser', name=deep_ela_naming]
scale: laptop
methods:
  ela_knn:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: per_dimension, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/identity}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_rf:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: per_dimension, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/identity}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_recogniser:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: per_dimension, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/identity}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_knn:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: per_dimension, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/identity}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: large, points_per_dimension: 25, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_rf:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: per_dimension, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/identity}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: large, points_per_dimension: 25, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_recogniser:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: per_dimension, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/identity}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: large, points_per_dimension: 25, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
