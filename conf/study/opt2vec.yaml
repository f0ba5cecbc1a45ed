# Korošec and Eftimov (2024): naming the CEC 2014 function from what differential evolution sees of it.
published: korosec2024

common:
  - suite=cec2014
  - suite.functions=${scaled:[1,9,17],null,null}
  - performance=identity
  - probe=trajectory
  - probe.randomize=true
  - probe.repetitions=${scaled:3,25,25}
  - probe.budget_per_dimension=${scaled:100,10000,10000}
  - model=classifier
  - model.scaling=none
  - split=run,config,transformed
  - split.scope=per_dimension
  - split.repeats=${scaled:1,3,10}
  - split.tests=${scaled:1,10,25}
  - train.rows=${scaled:null,30000,null}

methods:
  opt2vec_raw: [representation=population]
  opt2vec_9: [representation=autoencoder, representation.size=9]
  opt2vec_16: [representation=autoencoder, representation.size=16]
  opt2vec_25: [representation=autoencoder, representation.size=25]
  opt2vec_36: [representation=autoencoder, representation.size=36]
  opt2vec_49: [representation=autoencoder, representation.size=49]
  opt2vec_64: [representation=autoencoder, representation.size=64]
  opt2vec_81: [representation=autoencoder, representation.size=81]
  opt2vec_100: [representation=autoencoder, representation.size=100]
  iela: [representation=ela, model.scaling=standard, model.missing=drop]
  # Appendix A: fitted on Sobol samples of the whole box, and tested on populations.
  conventional_ela:
    - representation=ela
    - model.scaling=standard
    - model.missing=drop
    - split=run
    - train.probe=sobol
    - train.probe.stored=false
    - train.probe.points_per_dimension=${scaled:3,50,50}
    - train.probe.repetitions=${scaled:5,10,10000}
    - model.epochs=${scaled:2,1000,300}
    - model.patience=${scaled:30,100,30}
  dynamorep:
    - probe=history
    - probe.iterations=30
    - representation=dynamorep
    - model=rf
    - model.scaling=standard
  trajectory:
    - probe=history
    - representation=trajectory
    - model=run_recogniser
    - model.scaling=standard
    - split.scope=pooled
    - train.instances=${scaled:5,200,2000}
  # The same statistics of a single population, on the rows that Opt2Vec is scored on.
  trajectory_one_population:
    - representation=trajectory
    - model=run_recogniser
    - model.scaling=standard
    - model.epochs=${scaled:2,10,30}
    - split.scope=pooled

# Each runs the named methods again with further overrides, as <method>_<variant>.
variants:
  pooled:
    methods: [opt2vec_*, iela]
    overrides:
      - suite.dimensions=[10,30],[10,30,50]
      - split=run
      - split.scope=pooled
      - split.repeats=${scaled:1,1,10}
  threshold:
    methods: ${scaled:[opt2vec_9],[opt2vec_raw,opt2vec_9,opt2vec_100,iela],[opt2vec_*,iela]}
    overrides:
      - suite.dimensions=30
      - probe.thresholds=[0.1,0.3,0.5]
      - train.mark=0.1,0.3,0.5
      - test.mark=${train.mark}
      - split=run
      - split.repeats=${scaled:1,1,10}
  # The paper scores the transfer on all runs, those that it trained on included.
  transfer:
    methods: ${scaled:[opt2vec_9],[opt2vec_raw,opt2vec_9,opt2vec_100],[opt2vec_*]}
    overrides:
      - suite.dimensions=30
      - probe.thresholds=[0.1,0.3,0.5]
      - train.mark=0.5
      - test.mark=0.1
      - test.seen=true,false
      - test.rows=${scaled:null,50000,null}
      - split=run
      - split.repeats=${scaled:1,1,10}
  # Only without the rule of 100 idle iterations do the runs yield as many populations as the paper counts.
  unstopped:
    methods: [opt2vec_raw, opt2vec_100]
    overrides:
      - suite.dimensions=10
      - probe.patience=10000
      - split=run,transformed
      - train.rows=${scaled:null,100000,null}
