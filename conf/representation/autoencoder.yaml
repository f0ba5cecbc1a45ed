# An autoencoder's code for a scaled population: the embedded Opt2Vec representation.
_target_: optscape.representations.autoencoder.Autoencoder
algorithm: adamax
batch_size: ${scaled:256,256,1024}
epochs: ${scaled:2,300,300}
patience: 30
teraflops: ${scaled:null,0.8,null}
