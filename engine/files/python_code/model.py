"""The code that fits `model`, and the other fits that the picture shows."""

import math
import textwrap

import numpy as np

from engine.files.python_code import estimators
from engine.files.python_code.fits import Fits
from engine.files.python_code.literals import LINE_LENGTH
from engine.files.python_code.precision import Estimator
from engine.fit import Fit
from engine.settings import KERNEL_PARAMETERS
from engine.table import format_exact

_TIE = 1e-3
"""SVC's margins are good to this, so a margin closer to the threshold could fall on either side."""
_BALANCED = '''\
def balanced(y):
    """Set once from all the points, so that dropping some does not change it."""
    return {label: len(y) / (2 * np.sum(y == label)) for label in (-1, 1)}'''
_CCCP = """\
# CCCP{minimises}: fit, drop the points whose margin is below {threshold}, and fit again.
# Every point is judged afresh in each round, so a dropped one can come back.
rounds, kept_in = [], []
kept = np.ones(len(y), dtype=bool)
while not any(np.array_equal(kept, earlier) for earlier in kept_in){limit}:
    rounds.append(fit_hinge(X[kept], y[kept]{weights}))
    kept_in.append(kept)
    kept = y * rounds[-1].decision_function(X) >= {threshold}{tie}
    if len(set(y[kept])) < 2:  # A whole class would be dropped.
        break"""


def model_code(fits: Fits) -> str:
    definitions = _definitions(fits)
    if fits.ramp is None and fits.clean is None:
        steps = [f"{_remarks(fits)}model = {_estimator(fits, 0)}\nmodel.fit(X, y)"]
    else:
        parameters = "X, y, class_weight" if _rebalances(fits) else "X, y"
        body = f"{_remarks(fits)}svm = {_estimator(fits, 4)}\nreturn svm.fit(X, y)"
        definitions.append(f"def fit_hinge({parameters}):\n    " + body.replace("\n", "\n    "))
        steps = _fitting(fits)
    return "\n\n\n".join([*definitions, "\n\n".join([*steps, _results(fits)])])


def svm_in_model(fits: Fits) -> str:
    """The expression for the estimator itself, which ends a pipeline."""
    return "model[-1]" if _transformers(fits) else "model"


def _definitions(fits: Fits) -> list[str]:
    settings, precise = fits.scene.settings, fits.uses_interior_point
    definitions = []
    if settings.kernel == "quadratic":
        definitions.append(estimators.QUADRATIC_FEATURES)
    if settings.kernel == "poly" and precise:
        definitions.append(estimators.POLYNOMIAL_FEATURES.format(**_kernel_parameters(fits)))
    if fits.estimator is Estimator.REFINED_SVC:
        kernel_matrix = estimators.KERNEL_MATRICES[settings.kernel]
        definitions.append(estimators.REFINED_SVC.format(kernel_matrix=kernel_matrix))
    elif precise or fits.b_is_an_interval:
        own = estimators.PRECISE_SVM if precise else estimators.MIDDLE_SVC
        definitions += [estimators.BEST_SHIFT, own]
    if _rebalances(fits):
        definitions.append(_BALANCED)
    return definitions


def _kernel_parameters(fits: Fits) -> dict[str, str]:
    settings = fits.scene.settings
    return {
        name: format_exact(getattr(settings, name)) for name in KERNEL_PARAMETERS[settings.kernel]
    }


def _transformers(fits: Fits) -> list[str]:
    settings, precise = fits.scene.settings, fits.uses_interior_point
    steps = []
    if settings.kernel == "quadratic" or (settings.kernel == "poly" and precise):
        steps.append("FunctionTransformer(features)")
    if settings.kernel == "rbf" and precise:
        steps.append(f'KernelPCA(kernel="rbf", gamma={format_exact(settings.gamma)})')
    if fits.needs_centring:
        steps.append("StandardScaler(with_std=False)")
    return steps


def _remarks(fits: Fits) -> str:
    settings, remarks = fits.scene.settings, ""
    if settings.hard_margin:
        remarks += "# A hard margin: any C above the largest alpha gives the same fit.\n"
    if fits.needs_centring:
        remarks += "# Centring saves digits, and leaves f as it is. Nothing is rescaled.\n"
    if settings.kernel == "rbf" and fits.uses_interior_point:
        remarks += "# The dot product of all the kernel's components is the kernel itself.\n"
    return remarks


def _estimator(fits: Fits, indent: int) -> str:
    settings = fits.scene.settings
    arguments = {"C": format_exact(_finite_C(fits))}
    if _rebalances(fits):
        arguments["class_weight"] = "class_weight"
    elif settings.class_weight == "balanced" and not settings.hard_margin:
        arguments["class_weight"] = '"balanced"'
    elif isinstance(settings.class_weight, tuple) and not settings.hard_margin:
        negative, positive = map(format_exact, settings.class_weight)
        arguments["class_weight"] = f"{{-1: {negative}, 1: {positive}}}"
    name = _class_name(fits)
    if not fits.uses_interior_point:
        kernel = "linear" if settings.kernel == "quadratic" else settings.kernel
        arguments = {
            "kernel": f'"{kernel}"',
            **_kernel_parameters(fits),
            **arguments,
            "tol": "1e-6",
        }
    if fits.estimator is Estimator.REFINED_SVC:
        arguments["shrinking"] = "False"  # It can cost a hundred times the steps here.
    listed = ", ".join(f"{key}={value}" for key, value in arguments.items())
    if steps := _transformers(fits):
        return (
            "make_pipeline(\n" + "".join(f"    {s},\n" for s in [*steps, f"{name}({listed})"]) + ")"
        )
    if indent + len(f"model = {name}({listed})") <= LINE_LENGTH:
        return f"{name}({listed})"
    return f"{name}(\n{textwrap.indent(textwrap.fill(listed, LINE_LENGTH - indent - 4), '    ')}\n)"


def _class_name(fits: Fits) -> str:
    if fits.uses_interior_point:
        return "PreciseSVM"
    if fits.b_is_an_interval:
        return "MiddleSVC"
    return "RefinedSVC" if fits.estimator is Estimator.REFINED_SVC else "SVC"


def _finite_C(fits: Fits) -> float:
    if not fits.scene.settings.hard_margin:
        return fits.scene.settings.C
    largest = max(each.alpha.max() for each in fits.rounds)
    return 10.0 ** max(math.ceil(math.log10(largest)) + 1, 0 if fits.uses_interior_point else 6)


def _rebalances(fits: Fits) -> bool:
    """Whether scikit-learn's "balanced" would change from round to round, as the lab's does not."""
    return fits.scene.settings.class_weight == "balanced" and fits.ramp is not None


def _fitting(fits: Fits) -> list[str]:
    steps = []
    if fits.ramp is None:
        steps.append("model = fit_hinge(X, y)")
    else:
        index = 0
        if fits.scene.settings.loss == "ramp":
            index = -1 if fits.shown is fits.ramp.final else fits.ramp.rounds.index(fits.shown)
        remark = "  # Round 1 is the plain hinge fit." if index == 0 else ""
        chosen = f"model, kept = rounds[{index}], kept_in[{index}]{remark}"
        steps.append(f"{_cccp(fits, fits.ramp)}\n{chosen}")
    if fits.clean:
        weights = ", balanced(y[clean])" if _rebalances(fits) else ""
        steps.append(
            "clean = np.delete(np.arange(len(y)), outliers)\n"
            f"clean_only = fit_hinge(X[clean], y[clean]{weights})"
        )
    return steps


def _cccp(fits: Fits, ramp: Fit) -> str:
    settings = fits.scene.settings
    shortfalls = np.concatenate([settings.drop_below - each.margins for each in ramp.rounds])
    tie = ""
    if ((shortfalls <= 0) & (shortfalls > -_TIE)).any():
        allowance = min(_TIE, shortfalls[shortfalls > 0].min(initial=1) / 2)
        tie = f" - {allowance:.1g}  # A tie is kept."
    return _CCCP.format(
        minimises=f", for the ramp capped at {format_exact(settings.cap)}"
        if settings.is_ramp
        else "",
        threshold=format_exact(settings.drop_below),
        limit=f" and len(rounds) < {len(ramp.rounds)}" if ramp.stop == "round_limit" else "",
        weights=", balanced(y)" if _rebalances(fits) else "",
        tie=tie,
    )


def _results(fits: Fits) -> str:
    svm = svm_in_model(fits)
    rows = f"np.flatnonzero(kept)[{svm}.support_]" if fits.ramp else f"{svm}.support_"
    expected = " ".join(f"{value:.6g}" for value in fits.shown.values[:3].round(3) + 0.0)
    lines = [
        "alpha = np.zeros(len(y))",
        f"alpha[{rows}] = np.abs({svm}.dual_coef_[0])",
        f'print("f:", model.decision_function(X[:3]).round(3))  # SVM Lab has {expected}',
        'print("Accuracy on the training points:", model.score(X, y))',
    ]
    if fits.scene.test.any():
        lines.append('print("Accuracy on the test points:", model.score(X_test, y_test))')
    return "\n".join(lines)
