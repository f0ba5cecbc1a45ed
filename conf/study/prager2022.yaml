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
    - model.missing=drop
    - model.layers=3
    - model.width=${scaled:32,256,1024}
    - model.dropout=${scaled:0.5,0.5,0.1}
    - model.lr=0.01
    - model.lr_schedule=one_cycle
    - model.max_gradient_norm=10
    - model.epochs=${scaled:2,60,500}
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
  map_pca: [representation=map, representation.projection=pca, model=shufflenet, split=instance]
  map_pca_func: [representation=map, representation.projection=pca_func, model=shufflenet, split=instance]
  map_mc: [representation=map, representation.projection=mc, model=shufflenet, split=instance]
  map_rmc: [representation=map, representation.projection=rmc, model=shufflenet, split=instance]
  map_conv_rmc:
    [representation=map, representation.projection=mc, model=shufflenet, model.reduce_channels=true, split=instance]
  pct_100: [probe.points=100, representation=cloud, model=transformer, split=instance]
  pct_500:
    - probe.points=500
    - representation=cloud
    - model=transformer
    - model.batch_size=${scaled:64,32,64}
    - model.epochs=${scaled:1,4,50}
    - split=instance
  pct_50d:
    - representation=cloud
    - model=transformer
    - model.epochs=${scaled:1,5,50}
    - split=instance
  deep_ela_knn: [probe.points_per_dimension=25, representation=deep_ela, model=knn, split=instance]
  deep_ela_rf: [probe.points_per_dimension=25, representation=deep_ela, model=rf, split=instance]
  deep_ela_recogniser: [probe.points_per_dimension=25, representation=deep_ela, model=recogniser, split=instance]
  map_tuned:
    - representation=map
    - representation.projection=distance
    - representation.colours=[linear,log,linear_misfit,separable_misfit,quadratic_misfit]
    - representation.pixels=${scaled:16,32,64}
    - model=shufflenet
    - model.size=0.5x
    - model.max_gradient_norm=null
    - model.loss=recognition
    - model.lr=0.004
    - model.lr_schedule=one_cycle
    - model.batch_size=128
    - model.epochs=${scaled:1,16,100}
    - train.instances=${scaled:5,300,300}
    - train.only_further=true
    - split=instance
  map_cnn_tuned:
    - representation=map
    - representation.projection=distance
    - representation.colours=[linear,log,linear_misfit,separable_misfit,quadratic_misfit]
    - representation.pixels=${scaled:16,32,64}
    - model=cnn_recogniser
    - model.joining=ordered
    - model.width=24
    - train.instances=${scaled:5,300,300}
    - train.only_further=true
    - split=instance
  pct_tuned:
    - representation=cloud
    - representation.colours=[linear,log,linear_misfit,separable_misfit,quadratic_misfit]
    - representation.k=2
    - representation.tokens=${scaled:16,64,null}
    - representation.augment=true
    - model=transformer
    - model.layers=${scaled:1,2,4}
    - model.pooling=max_and_mean
    - model.max_gradient_norm=null
    - model.loss=recognition
    - model.lr=0.004
    - model.lr_schedule=one_cycle
    - model.batch_size=128
    - model.epochs=${scaled:1,12,100}
    - train.instances=${scaled:5,300,300}
    - train.only_further=true
    - split=instance

variants:
  # The controls: a network of each family, fed blank inputs.
  blank:
    methods: [ela_mlp, map_rmc, pct_100]
    overrides: [model.blind=true, split=instance]
