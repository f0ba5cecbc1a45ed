name: sequential_seeds
overrides: [study=sequential, 'methods=[sequential]', 'seed=0,1,2,3,4', name=sequential_seeds]
scale: laptop
methods:
  oracle:
    seeds: [0, 1, 2, 3, 4]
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
    seeds: [0, 1, 2, 3, 4]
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
    seeds: [0, 1, 2, 3, 4]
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
    seeds: [0, 1, 2, 3, 4]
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
    seeds: [0, 1, 2, 3, 4]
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
  sequential:
    seeds: [0, 1, 2, 3, 4]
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
