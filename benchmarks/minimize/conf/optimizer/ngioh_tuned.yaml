# Nevergrad's NgIohTuned. It needs `pip install nevergrad 'numpy<2.3'`.
_target_: peers.NgIohTuned
