# Two objectives: SMS-EMOA, which selects by hypervolume.
_target_: optscape.optimizers.biobjective.sms_emoa.SmsEmoa
