# A fitness cloud: each point with its nearest neighbours.
_target_: optscape.representations.cloud.Cloud
