name: contour
overrides: [study=contour]
scale: laptop
methods:
  oracle:
    seeds: [0, 1, 2]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
      problem_reserved:
        _target_: split/problem_reserved
        scope: pooled
        folds: 96
        validate_every: 96
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 96}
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
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
      problem_reserved:
        _target_: split/problem_reserved
        scope: pooled
        folds: 96
        validate_every: 96
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 96}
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
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
      problem_reserved:
        _target_: split/problem_reserved
        scope: pooled
        folds: 96
        validate_every: 96
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 96}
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
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
      problem_reserved:
        _target_: split/problem_reserved
        scope: pooled
        folds: 96
        validate_every: 96
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 96}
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
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
      problem_reserved:
        _target_: split/problem_reserved
        scope: pooled
        folds: 96
        validate_every: 96
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  oracle[folds=24]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/oracle, hedge: false}
  single_best[folds=24]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension[folds=24]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  interleaved[folds=24]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 2, parts: 2, or_fewer: false, per_dimension: false}
  static_schedule[folds=24]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    model: {_target_: model/single_best, hedge: false, solvers: 3, parts: 10, or_fewer: true, per_dimension: true}
  contour_combined[pixels=64]:
    seeds: [0, 1, 2]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 100, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: combined, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined[pixels=128]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 128, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 100, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: combined, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined[pixels=300]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 300, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 100, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: combined, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate[pixels=64]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 100, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: separate, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate[pixels=128]:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 128, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 100, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: separate, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_blank:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 100, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: true, joining: combined,
      width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_shorter:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 40, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: combined, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_log:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 40, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: log_regression, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: combined, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_longer:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 300}
    representation: {_target_: representation/contour, pixels: 64, levels: 16, view: linear, augment: false}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.005, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 16, epochs: 160, keep: last, patience: null, teraflops: null, mixed_precision: false,
      compiled: false, hedge: false, loss: gamma, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: combined, width: 4, cells: 16}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
      problem_reserved:
        _target_: split/problem_reserved
        scope: pooled
        folds: 96
        validate_every: 96
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016,
          1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033,
          1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050,
          1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067,
          1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084,
          1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100]
      function: {_target_: split/function, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 32}
    representation: {_target_: representation/contour, pixels: 32, levels: 256, view: log, augment: true}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.01, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 64, epochs: 4, keep: last, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      joining: averaged, width: 16, cells: null}
    train: {mark: null, rows: null, instances: 250, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_knn:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 1, stored: true, design: lhs, points_per_dimension: 25, points: null}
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
      problem: {_target_: split/problem, scope: pooled, folds: 24, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/lhs, repetitions: 1, stored: true, design: lhs, points_per_dimension: 25, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: large, points_per_dimension: 25, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned_blank:
    seeds: [0]
    splits:
      problem: {_target_: split/problem, scope: pooled, folds: 96, validate_every: 96}
    suite:
      _target_: suite/bbob
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
      dimensions: [2, 3, 5, 10]
      instances: [1, 2, 3, 4, 5]
    performance: {_target_: performance/kerschke2019, penalty: null}
    probe: {_target_: probe/grid, repetitions: 1, stored: false, side: 32}
    representation: {_target_: representation/contour, pixels: 32, levels: 256, view: log, augment: true}
    model: {_target_: model/cnn, algorithm: adam, lr: 0.01, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 64, epochs: 4, keep: last, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: true,
      joining: averaged, width: 16, cells: null}
    train: {mark: null, rows: null, instances: 25, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
