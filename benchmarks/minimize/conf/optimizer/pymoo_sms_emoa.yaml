_target_: front_peers.Pymoo
algorithm: sms_emoa
