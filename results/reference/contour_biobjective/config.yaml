name: contour_biobjective
overrides: [study=contour_biobjective]
scale: laptop
methods:
  oracle:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    model: {_target_: model/oracle, hedge: false}
  single_best:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  oracle[budget=500,runs=160]:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    model: {_target_: model/oracle, hedge: false}
  single_best[budget=500,runs=160]:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension[budget=500,runs=160]:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  oracle[budget=2000,runs=40]:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    model: {_target_: model/oracle, hedge: false}
  single_best[budget=2000,runs=40]:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: false}
  by_dimension[budget=2000,runs=40]:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    model: {_target_: model/single_best, hedge: false, solvers: 1, parts: 1, or_fewer: true, per_dimension: true}
  contour_combined_64:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_128:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 128, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 4
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_300:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 300, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 15
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 9
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_64:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_128:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 128, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 4
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_300:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 300, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 15
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 9
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_blank:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: true
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_64_recognition:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: recognition
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 24, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 24, levels: 256}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.01
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 32
      epochs: 8
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: recognition
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: paired
      width: 16
      blocks: [1, 1]
      stride: 2
    train:
      mark: null
      rows: null
      instances: 0
      only_further: false
      probe: {_target_: probe/windows, repetitions: 300, stored: false, side: 24, windows: 5, scale: 0.1}
    test: {mark: null, rows: null, seen: false}
  deep_ela_knn:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: medium, points_per_dimension: 50, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_rf:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: medium, points_per_dimension: 50, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_knn:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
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
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 20000
      runs: 5
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_64_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_128_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 128, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 4
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_300_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 300, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 15
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 9
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_64_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_128_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 128, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 4
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_300_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 300, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 15
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 9
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_blank_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: true
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_64_recognition_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: recognition
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 24, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 24, levels: 256}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.01
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 32
      epochs: 8
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: recognition
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: paired
      width: 16
      blocks: [1, 1]
      stride: 2
    train:
      mark: null
      rows: null
      instances: 0
      only_further: false
      probe: {_target_: probe/windows, repetitions: 300, stored: false, side: 24, windows: 5, scale: 0.1}
    test: {mark: null, rows: null, seen: false}
  deep_ela_knn_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: medium, points_per_dimension: 50, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_rf_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: medium, points_per_dimension: 50, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_knn_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_rf_at_500:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 500
      runs: 160
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_combined_64_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_separate_64_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: separate
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_blank_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 300, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 64, levels: 16}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.003
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 16
      epochs: 30
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: log_regression
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: true
      joining: combined
      width: 8
      blocks: [2, 2, 2, 2]
      stride: 2
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  contour_tuned_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/windows, repetitions: 20, stored: false, side: 24, windows: 5, scale: 0.1}
    representation: {_target_: representation/windows, pixels: 24, levels: 256}
    model:
      _target_: model/resnet
      algorithm: adam
      lr: 0.01
      lr_schedule: one_cycle
      lr_decay: 1.0
      weight_decay: 0.0
      max_gradient_norm: null
      batch_size: 32
      epochs: 8
      keep: best
      patience: null
      teraflops: null
      mixed_precision: true
      compiled: false
      hedge: false
      loss: recognition
      scaled_loss: false
      entropy: 0.0
      search: null
      blind: false
      joining: paired
      width: 16
      blocks: [1, 1]
      stride: 2
    train:
      mark: null
      rows: null
      instances: 0
      only_further: false
      probe: {_target_: probe/windows, repetitions: 300, stored: false, side: 24, windows: 5, scale: 0.1}
    test: {mark: null, rows: null, seen: false}
  deep_ela_knn_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: medium, points_per_dimension: 50, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  deep_ela_rf_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation: {_target_: representation/deep_ela, algorithm: adam, lr: 0.004, lr_schedule: one_cycle, lr_decay: 1.0,
      weight_decay: 0.0, max_gradient_norm: null, batch_size: 64, epochs: 8, keep: best, patience: null, teraflops: null,
      mixed_precision: true, compiled: false, size: medium, points_per_dimension: 50, width: 48, heads: 1, blocks: 2,
      functions: 3000, temperature: 0.05, permutations: 2}
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_knn_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/knn, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      neighbours: 5}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
  ela_rf_at_2000:
    seeds: [0]
    splits:
      repetition: {_target_: split/repetition, scope: pooled, test_share: 0.25, validate_every: 5}
      function: {_target_: split/function, scope: pooled, folds: 4, validate_every: 6}
    suite:
      _target_: suite/biobjective
      functions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 32, 33]
      dimensions: [2]
      instances: [1]
      bbob_instances: [3, 4]
      best_known:
        ZDT1: [11.0, 11.0, 120.666458805]
        ZDT2: [11.0, 11.0, 120.333245227]
        ZDT3: [10.2266309877, 10.2266309877, 111.763887249]
        ZDT4: [11.0, 11.0, 120.666337704]
        ZDT6: [11.0, 11.0, 117.517784964]
        DTLZ1: [11.0, 11.0, 120.874988941]
        DTLZ2: [11.0, 11.0, 120.214420697]
        DTLZ3: [11.0, 11.0, 120.214559076]
        DTLZ4: [11.0, 11.0, 120.214237129]
        DTLZ5: [11.0, 11.0, 120.214420697]
        DTLZ6: [11.0, 11.0, 120.214406194]
        DTLZ7: [1.85940089323, 5.0, 4.04314858296]
        MMF1: [2.0, 2.0051448178, 3.67654054217]
        MMF1e: [2.0, 2.0010072814, 3.66803774977]
        MMF1z: [2.0, 2.61191414335, 4.89012384242]
        MMF2: [2.0, 2.0, 3.66578784937]
        MMF3: [2.0, 2.0, 3.66582077806]
        MMF4: [2.0, 2.00000000121, 3.33291198789]
        MMF5: [2.0, 2.00010059856, 3.66645378651]
        MMF6: [2.0, 2.00003359312, 3.66633419144]
        MMF7: [2.0, 2.00105404032, 3.66840434204]
        MMF8: [2.0, 2.0, 3.21429879214]
        MMF9: [2.1, 11.0, 18.6917463569]
        MMF10: [2.1, 8.05687785312, 13.7775556982]
        MMF11: [2.1, 11.2078042563, 19.0380992878]
        MMF12: [1.81753645368, 2.02078042563, 3.67710433614]
        MMF14: [3.0, 3.0, 5.85776839177]
        MMF14a: [3.0, 3.0, 5.85745779669]
        MMF15: [3.02046135317, 3.02046135317, 5.91618596478]
        MMF15a: [3.02094374026, 3.02094374026, 5.91854091582]
        BiObjBBOB1: [18.0749568555, 99.3232337063, 4405.53567988]
        BiObjBBOB2: [6.86324323233, 50.356298954, 657.137818206]
        BiObjBBOB3: [282.652661172, 46.1525753188, 77.7007633873]
    performance:
      _target_: performance/hypervolume
      solvers:
        higa_mo: {_target_: optimizer/higa_mo, population: 100, step: 0.1, difference: 1.0e-08}
        moead: {_target_: optimizer/moead, population: 100, crossover: 1.0, crossover_index: 20.0, mutation: 0.5,
          mutation_index: 20.0, neighbours: 20}
        mogsa: {_target_: optimizer/mogsa, basins: 50, exploration_steps: 400, descent_points: 100, scale: 0.5,
          step: 0.2, difference: 1.0e-06}
        mole: {_target_: optimizer/mole, starts: 100, step: 0.1, turn: 45.0, gap: 2.0e-05, difference: 1.0e-08}
        nsga2: {_target_: optimizer/nsga2, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0}
        omni: {_target_: optimizer/omni, population: 100, crossover: 0.6, crossover_index: 20.0, mutation: 0.1,
          mutation_index: 20.0, delta: 0.001, variable_crowding: false}
        sms_emoa: {_target_: optimizer/sms_emoa, population: 100, crossover: 1.0, crossover_index: 5.0, mutation: 0.2,
          mutation_index: 10.0, offspring: null}
      budget: 2000
      runs: 40
      long_budget: 100000
      points: 100
    probe: {_target_: probe/lhs, repetitions: 20, stored: true, design: lhs, points_per_dimension: 50, points: null}
    representation:
      _target_: representation/ela
      scaled: true
      views: [linear]
    model: {_target_: model/rf, hedge: false, scaling: quantile, missing: impute, select: null, select_rows: null,
      trees: 100, select_trees: null}
    train: {mark: null, rows: null, instances: 0, only_further: false, probe: null}
    test: {mark: null, rows: null, seen: false}
