name: sequential
overrides: [study=sequential]
scale: laptop
methods:
  oracle:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: null, validate_every: 6}
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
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
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: null, validate_every: 6}
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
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
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: null, validate_every: 6}
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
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
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: null, validate_every: 6}
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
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
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: null, validate_every: 6}
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  oracle[performance=live,budget_per_dimension=1000,folds=6]:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
  single_best[performance=live,budget_per_dimension=1000,folds=6]:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
  by_dimension[performance=live,budget_per_dimension=1000,folds=6]:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
  interleaved[performance=live,budget_per_dimension=1000,folds=6]:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
  static_schedule[performance=live,budget_per_dimension=1000,folds=6]:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
  sequential:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: null, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: null, validate_every: 6}
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lines, repetitions: 10, stored: false, lines: 16}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.0}
    train: {mark: null, rows: null, instances: 400, only_further: true, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_tuned:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
    probe: {_target_: probe/lhs, repetitions: 10, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear, log, rank]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 300, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  sequential_live:
    seeds: [0]
    splits:
      instance: {_target_: split/instance, scope: pooled, folds: 6, validate_every: 6}
      function: {_target_: split/function, scope: pooled, folds: 6, validate_every: 6}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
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
    probe: {_target_: probe/lines, repetitions: 10, stored: false, lines: 16}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.0}
    train: {mark: null, rows: null, instances: 400, only_further: true, probe: null}
    test: {mark: null, rows: null, seen: false}
