# A support vector machine that classifies the best option.
_target_: optscape.models.svm.Svm
