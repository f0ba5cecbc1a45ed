name: transfer
overrides: [study=transfer]
scale: laptop
methods:
  oracle[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  single_best[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  by_dimension[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  interleaved[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  static_schedule[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  oracle[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  single_best[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  by_dimension[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  interleaved[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  static_schedule[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  oracle[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  single_best[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  by_dimension[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  interleaved[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  static_schedule[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  oracle:
    seeds: [0]
    splits:
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
  ela_rf[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_rf[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_rf[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_rf:
    seeds: [0]
    splits:
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_tuned[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear, log, rank]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_tuned[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear, log, rank]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_tuned[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear, log, rank]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_tuned:
    seeds: [0]
    splits:
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear, log, rank]
    model: {_target_: model/mlp, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.01,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: quantile, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 3, width: 256, dropout: 0.2, batch_norm: false}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  pct_tuned[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/cloud
      colours: [linear, log, linear_misfit, separable_misfit, quadratic_misfit]
      augment: true
      variables: 10
      k: 2
      p: 2.0
      delta_max: null
      tokens: 64
    model: {_target_: model/transformer, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      layers: 2, width: 32, heads: 1, pooling: max_and_mean}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  pct_tuned[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/cloud
      colours: [linear, log, linear_misfit, separable_misfit, quadratic_misfit]
      augment: true
      variables: 10
      k: 2
      p: 2.0
      delta_max: null
      tokens: 64
    model: {_target_: model/transformer, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      layers: 2, width: 32, heads: 1, pooling: max_and_mean}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  pct_tuned[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/cloud
      colours: [linear, log, linear_misfit, separable_misfit, quadratic_misfit]
      augment: true
      variables: 10
      k: 2
      p: 2.0
      delta_max: null
      tokens: 64
    model: {_target_: model/transformer, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      layers: 2, width: 32, heads: 1, pooling: max_and_mean}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  pct_tuned:
    seeds: [0]
    splits:
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lhs, repetitions: 2, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/cloud
      colours: [linear, log, linear_misfit, separable_misfit, quadratic_misfit]
      augment: true
      variables: 10
      k: 2
      p: 2.0
      delta_max: null
      tokens: 64
    model: {_target_: model/transformer, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.0,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, loss: recognition, scaled_loss: false, entropy: 0.0, search: null, blind: false,
      layers: 2, width: 32, heads: 1, pooling: max_and_mean}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  trajectory[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe:
      _target_: probe/history
      repetitions: 2
      stored: false
      optimizer: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
      randomize: false
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      iterations: 50
    representation: {_target_: representation/trajectory}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.003, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.1,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 512, dropout: 0.4, batch_norm: true}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  trajectory[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe:
      _target_: probe/history
      repetitions: 2
      stored: false
      optimizer: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
      randomize: false
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      iterations: 50
    representation: {_target_: representation/trajectory}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.003, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.1,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 512, dropout: 0.4, batch_norm: true}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  trajectory[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe:
      _target_: probe/history
      repetitions: 2
      stored: false
      optimizer: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
      randomize: false
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      iterations: 50
    representation: {_target_: representation/trajectory}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.003, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.1,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 512, dropout: 0.4, batch_norm: true}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  trajectory:
    seeds: [0]
    splits:
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe:
      _target_: probe/history
      repetitions: 2
      stored: false
      optimizer: {_target_: optimizer/cmaes, population: null, sigma: 0.2}
      randomize: false
      configs: 2
      budget_per_dimension: 10000
      patience: 100
      target: 1.0e-08
      iterations: 50
    representation: {_target_: representation/trajectory}
    model: {_target_: model/mlp, algorithm: adam, lr: 0.003, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.1,
      max_gradient_norm: null, batch_size: 256, epochs: 30, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, scaling: standard, missing: impute, loss: recognition, scaled_loss: false,
      entropy: 0.0, search: null, blind: false, layers: 2, width: 512, dropout: 0.4, batch_norm: true}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  sequential[train=bbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [bbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lines, repetitions: 2, stored: false, lines: 16}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.0}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  sequential[train=cec2022]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [cec2022]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lines, repetitions: 2, stored: false, lines: 16}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.0}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  sequential[train=mabbob]:
    seeds: [0]
    splits:
      suite:
        _target_: split/suite
        scope: pooled
        train: [mabbob]
        apart: false
        validate_every: 6
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lines, repetitions: 2, stored: false, lines: 16}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.0}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  sequential:
    seeds: [0]
    splits:
      reserved:
        _target_: split/reserved
        scope: pooled
        folds: null
        validate_every: 6
        instances: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010]
    suite:
      _target_: suite/combined
      members:
        bbob:
          _target_: suite/bbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        cec2022:
          _target_: suite/cec2022
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
        mabbob:
          _target_: suite/mabbob
          functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50,
            51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
          dimensions: [10]
          instances: [1, 2, 3, 4, 5]
          path: null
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
    probe: {_target_: probe/lines, repetitions: 2, stored: false, lines: 16}
    representation: {_target_: representation/profiles}
    model: {_target_: model/sequential, algorithm: adam, lr: 0.006, lr_schedule: one_cycle, lr_decay: 1.0, weight_decay: 0.05,
      max_gradient_norm: null, batch_size: 128, epochs: 12, keep: best, patience: null, teraflops: null, mixed_precision: true,
      compiled: false, hedge: false, width: 96, geometric: false, reserve: 0.0}
    train: {mark: null, rows: null, instances: 100, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
