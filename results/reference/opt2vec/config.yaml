name: opt2vec
overrides: [study=opt2vec]
scale: laptop
methods:
  opt2vec_raw:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_9:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_16:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 16}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_25:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 25}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_36:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 36}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_49:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 49}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_64:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 64}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_81:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 81}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_100:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  iela:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  conventional_ela:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 1000, keep: best, patience: 100, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train:
      mark: null
      rows: 30000
      instances: 0
      only_further: false
      probe: {_target_: probe/lhs, repetitions: 10, stored: false, design: sobol, points_per_dimension: 50, points: null}
    test: {mark: null, rows: null, seen: false}
  dynamorep:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/history
      repetitions: 25
      stored: false
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      iterations: 30
    representation: {_target_: representation/dynamorep, iterations: 30}
    model: {_target_: model/rf, hedge: false, scaling: standard, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  trajectory:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 3, tests: 10}
      transformed: {_target_: split/transformed, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/history
      repetitions: 25
      stored: false
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      iterations: 200
    representation: {_target_: representation/trajectory}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.003, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.1,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 512, dropout: 0.4, batch_norm: true}
    train: {mark: null, rows: 30000, instances: 200, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  trajectory_one_population:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 3}
      config: {_target_: split/config, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 3, tests: 10}
      transformed: {_target_: split/transformed, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 3,
        tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/trajectory}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.003, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.1,
      max_gradient_norm: null, batch_size: 256, epochs: 10, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 512, dropout: 0.4, batch_norm: true}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_raw_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_raw_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_9_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_9_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_16_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 16}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_16_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 16}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_25_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 25}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_25_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 25}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_36_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 36}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_36_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 36}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_49_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 49}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_49_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 49}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_64_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 64}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_64_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 64}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_81_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 81}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_81_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 81}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_100_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_100_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  iela_pooled[dimensions=[10,30]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  iela_pooled[dimensions=[10,30,50]]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: pooled, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10, 30, 50]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_raw_threshold[mark=0.1]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.1, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: null, seen: false}
  opt2vec_raw_threshold[mark=0.3]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.3, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.3, rows: null, seen: false}
  opt2vec_raw_threshold[mark=0.5]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.5, rows: null, seen: false}
  opt2vec_9_threshold[mark=0.1]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.1, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: null, seen: false}
  opt2vec_9_threshold[mark=0.3]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.3, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.3, rows: null, seen: false}
  opt2vec_9_threshold[mark=0.5]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.5, rows: null, seen: false}
  opt2vec_100_threshold[mark=0.1]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.1, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: null, seen: false}
  opt2vec_100_threshold[mark=0.3]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.3, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.3, rows: null, seen: false}
  opt2vec_100_threshold[mark=0.5]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.5, rows: null, seen: false}
  iela_threshold[mark=0.1]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.1, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: null, seen: false}
  iela_threshold[mark=0.3]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.3, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.3, rows: null, seen: false}
  iela_threshold[mark=0.5]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: drop, loss: cross_entropy, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.5, rows: null, seen: false}
  opt2vec_raw_transfer[seen=true]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: 50000, seen: true}
  opt2vec_raw_transfer[seen=false]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: 50000, seen: false}
  opt2vec_9_transfer[seen=true]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: 50000, seen: true}
  opt2vec_9_transfer[seen=false]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 9}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: 50000, seen: false}
  opt2vec_100_transfer[seen=true]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: 50000, seen: true}
  opt2vec_100_transfer[seen=false]:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 1}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [30]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      scaling: shared
      thresholds: [0.1, 0.3, 0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: 0.5, rows: 30000, instances: 0, only_further: false, probe: null}
    test: {mark: 0.1, rows: 50000, seen: false}
  opt2vec_raw_unstopped:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 10000
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/population}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 100000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  opt2vec_100_unstopped:
    seeds: [0]
    splits:
      run: {_target_: split/run, scope: per_dimension, validation_share: 0.12, test_share: 0.06, repeats: 3}
      transformed: {_target_: split/transformed, scope: per_dimension, validation_share: 0.12, test_share: 0.06,
        repeats: 3, tests: 10}
    suite:
      _target_: suite/cec2014
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30]
      dimensions: [10]
      instances: [1]
    performance: {_target_: performance/identity}
    probe:
      _target_: probe/trajectory
      repetitions: 25
      stored: true
      optimizer: {_target_: optimizer/de, population: null, strategy: best/2/bin, f: 0.5, cr: 0.9}
      randomize: true
      configs: 2
      budget_per_dimension: 10000
      patience: 10000
      target: 1.0e-08
      scaling: shared
      thresholds: [0.5]
    representation: {_target_: representation/autoencoder, algorithm: adamax, lr: 0.001, lr_schedule: exponential,
      lr_decay: 1.0, weight_decay: 0.0, max_gradient_norm: null, batch_size: 256, epochs: 300, keep: best, patience: 30,
      teraflops: 0.8, mixed_precision: true, compiled: false, size: 100}
    model: {_target_: model/mlp, algorithm: adamax, lr: 0.001, lr_schedule: exponential, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 256, epochs: 100, keep: best, patience: 10, teraflops: 1.5, mixed_precision: true,
      compiled: false, hedge: false, scaling: none, missing: impute, loss: cross_entropy, scaled_loss: false, entropy: 0.0,
      search: null, blind: false, layers: 1, width: null, dropout: 0.0, batch_norm: false}
    train: {mark: null, rows: 100000, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
