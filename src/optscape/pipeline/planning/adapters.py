"""Wraps a `_target_` that is no component: a function as a representation, or an estimator as a model.

While overrides are applied, its parameters are keys like any others. Then it is wrapped.
"""

import inspect
import math
from typing import Any

from optscape.core.catalog import defaults, is_component
from optscape.core.errors import InputError
from optscape.core.foreign import CALL, Foreign
from optscape.core.targets import name_of, resolve
from optscape.models.foreign import ForeignClassifier, ForeignRegressor
from optscape.representations.function import FunctionRepresentation

_WRAPPERS: dict[str, type[Foreign]] = {"representation": FunctionRepresentation, "model": ForeignClassifier}
#: How many arguments optscape itself passes.
_PASSED = {"representation": 2, "model": 0}


def keys_of(group: str, target: str) -> dict[str, Any]:
    """Return the keys and defaults of whatever a file of this group names."""
    if is_component(kind := resolve(target)):
        return defaults(kind)
    if group not in _WRAPPERS or not callable(kind):
        base = group.capitalize() or "Component"
        raise InputError(f"_target_ '{target}' should be a subclass of {base}; see docs/guides/tutorial.md")
    own = {key: value for key, value in defaults(_WRAPPERS[group]).items() if key not in Foreign.model_fields}
    return own | _parameters(group, target)


def adapted(tree: dict[str, Any]) -> dict[str, Any]:
    """Return a method's settings with every `_target_` a component."""
    foreign = (group for group in _WRAPPERS if not is_component(resolve(tree[group]["_target_"])))
    return tree | {group: _wrapped(group, dict(tree[group])) for group in foreign}


def _wrapped(group: str, settings: dict[str, Any]) -> dict[str, Any]:
    target, wrapper = settings.pop("_target_"), _WRAPPERS[group]
    parameters = _parameters(group, target)
    own = {key: settings.pop(key) for key in (set(wrapper.model_fields) - set(parameters)) & set(settings)}
    changed = {key: value for key, value in settings.items() if value != parameters.get(key, ...)}
    arguments = _deferred(changed)
    call = wrapper(call=target, arguments=arguments).bound()
    try:
        inspect.signature(resolve(target)).bind(*[None] * _PASSED[group], **arguments)
    except TypeError as error:
        given = " with (X, y)" * (group == "representation")
        valid = ", ".join(keys_of(group, target))
        raise InputError(f"{group}: cannot call {target}{given}: {error}; valid keys: {valid}") from None
    if group == "model":
        wrapper = _estimator_wrapper(target, call())
    return {"_target_": name_of(wrapper), "call": target, "arguments": arguments, **own}


def _estimator_wrapper(target: str, estimator: Any) -> type[Foreign]:
    from sklearn.base import BaseEstimator, is_classifier, is_regressor

    if not (hasattr(estimator, "__sklearn_tags__") and (is_classifier(estimator) or is_regressor(estimator))):
        raise InputError(f"model: {target} gives neither a scikit-learn classifier nor a regressor")
    # scikit-learn checks arguments only when it fits, and has no public way to ask sooner.
    for part in (estimator, *estimator.get_params().values()):
        if isinstance(part, BaseEstimator) and hasattr(part, "_parameter_constraints"):
            try:
                part._validate_params()
            except ValueError as error:
                raise InputError(f"model: {error}") from None
    return ForeignRegressor if is_regressor(estimator) else ForeignClassifier


def _parameters(group: str, target: str) -> dict[str, Any]:
    """A default that YAML cannot hold shows as null, and stays in force unless the key is set."""
    try:
        parameters = list(inspect.signature(resolve(target)).parameters.values())[_PASSED[group] :]
    except ValueError:
        raise InputError(f"{target} has no signature: call it from a function of your own") from None
    return {
        part.name: part.default if _is_plain(part.default) else None
        for part in parameters
        if part.kind in (part.POSITIONAL_OR_KEYWORD, part.KEYWORD_ONLY)
    }


def _is_plain(value: Any) -> bool:
    return type(value) in (bool, int, str) or (type(value) is float and math.isfinite(value))


def _deferred(value: Any) -> Any:
    if isinstance(value, dict):
        return {CALL if key == "_target_" else key: _deferred(part) for key, part in value.items()}
    return list(map(_deferred, value)) if isinstance(value, list) else value
