name: prager2022_seeds
overrides: [study=prager2022, 'methods=[ela_mlp,map_rmc,pct_100]', split=instance, 'seed=0,1,2', name=prager2022_seeds]
scale: laptop
methods:
  oracle:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/oracle, hedge: false}
  single_best:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  interleaved:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 2, parts: 2, or_fewer: false, per_dimension: false}
  static_schedule:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  ela_mlp:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: false
      views: [linear]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.01, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: 10.0, batch_size: 256, epochs: 60, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: drop, loss: cost_sensitive, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.5, batch_norm: true}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  map_rmc:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/map
      colours: [linear]
      augment: false
      variables: 10
      projection: rmc
      pixels: 24
    model: {_target_: model/shufflenet, algorithm: adam, lr: 0.005, lr_schedule: exponential, lr_decay: 0.8, weight_decay: 0.0,
      max_gradient_norm: 100.0, batch_size: 64, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: cost_sensitive, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      size: 0.5x, reduce_channels: false}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  pct_100:
    seeds: [0, 1, 2]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 50, points: 100}
    representation:
      _target_: representation/cloud
      colours: [linear]
      augment: false
      variables: 10
      k: 5
      p: 2.0
      delta_max: null
      tokens: null
    model: {_target_: model/transformer, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: 10.0, batch_size: 64, epochs: 6, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: cost_sensitive, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      layers: 4, width: 32, heads: 1, pooling: max}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
