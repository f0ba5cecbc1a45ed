# Deep-ELA features, from an encoder that the workflow trains on random functions.
_target_: optscape.representations.deep_ela.representation.DeepEla
width: ${scaled:16,48,null}
heads: ${scaled:1,1,null}
blocks: ${scaled:1,2,6}
functions: ${scaled:32,3000,1000000}
epochs: ${scaled:1,8,250}
batch_size: ${scaled:16,64,1024}
permutations: ${scaled:1,2,10}
lr: ${scaled:0.004,0.004,0.002}
lr_schedule: one_cycle
