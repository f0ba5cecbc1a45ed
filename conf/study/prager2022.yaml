# Prager et al. (2022): selection among 12 published solvers on BBOB, from 50·D points.
published: prager2022

common:
  - performance=kerschke2019
  - suite.dimensions=${scaled:[2,3],[2,3,5,10],[2,3,5,10]}
  - split=instance,function
  - split.folds=${scaled:3,null,null}
  - probe.repetitions=${scaled:1,10,10}

methods:
  ela_mlp:
    - representation.scaled=false
    - model=mlp
    - model.scaling=standard
    - model.missing=drop
    - model.layers=3
    - model.width=${scaled:32,1024,1024}
    - model.lr=0.01
    - model.lr_decay=0.99
    - model.epochs=${scaled:2,40,500}
  ela_rf:
    - representation.scaled=false
    - model=rf
    - model.scaling=standard
    - model.missing=drop
    - model.select=${scaled:2,15,15}
    - model.select_trees=${scaled:1,5,100}
    - model.select_rows=${scaled:50,1000,null}
  ela_tuned:
    - representation.views=[linear,log,rank]
    - model=recogniser
    - train.instances=${scaled:5,300,300}
