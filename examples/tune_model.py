"""Tune a classifier by cross-validation, over real, integer and categorical settings."""

from sklearn.datasets import load_breast_cancer
from sklearn.decomposition import PCA
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import optscape

X_train, X_test, y_train, y_test = train_test_split(*load_breast_cancer(return_X_y=True), random_state=0)

space = {
    "components": optscape.Integer(1, 30),
    "kernel": optscape.Choice(["rbf", "sigmoid"]),
    "C": optscape.Real(1e-2, 1e3, log=True),
    "gamma": optscape.Real(1e-5, 1, log=True),
}


def model(components, **settings):
    return make_pipeline(StandardScaler(), PCA(components), SVC(**settings))


def accuracy(settings):
    return cross_val_score(model(**settings), X_train, y_train, cv=3).mean()


result = optscape.minimize(accuracy, space, budget=40, maximize=True)

# The best of many cross-validations flatters the model, so judge it on data that the search never saw.
test_accuracy = model(**result.x).fit(X_train, y_train).score(X_test, y_test)
print(result.x)
print(f"Accuracy: {result.fun:.1%} in cross-validation, {test_accuracy:.1%} on the test set")
