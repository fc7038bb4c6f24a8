"""The words for a picture that shows nothing useful, and for its remedy."""

from engine.analysis.classes import class_sizes
from engine.analysis.diagnosis import Diagnosis, spread_ratio
from engine.analysis.remedy import Remedy
from engine.fit import Round
from engine.scene import Scene
from engine.table import format_short
from gui.i18n import labelled, listed, tr


def diagnosis_sentence(diagnosis: Diagnosis, scene: Scene, shown: Round) -> str:
    return labelled(_symptom(diagnosis, scene, shown), _reason(diagnosis, scene, shown))


def remedy_title(remedy: Remedy) -> str:
    """For its button."""
    changes = remedy.changes
    steps = {
        tr("use the RBF kernel"): "kernel" in changes,
        tr("standardise the columns"): remedy.standardise,
        # With new units or a new kernel, it goes without saying that γ follows.
        tr("set γ to scale"): remedy.scale_gamma
        and not (remedy.standardise or "kernel" in changes),
        tr("balance the classes"): "class_weight" in changes,
        tr("raise C to {C}").format(C=format_short(changes.get("C", 0))): "C" in changes,
    }
    text = listed(step for step, taken in steps.items() if taken)
    return text[:1].upper() + text[1:]


def _symptom(diagnosis: Diagnosis, scene: Scene, shown: Round) -> str:
    total = len(shown.y)
    match diagnosis.symptom:
        case "one_class":
            name = scene.class_name(shown.values[0])
            if shown.norm_w == 0:
                return tr("w is 0, so every point is called {name}").format(name=name)
            return tr("Every training point is called {name}").format(name=name)
        case "all_support" if shown.n_support == total:
            return tr("All {n:,} training points are support vectors").format(n=total)
        case "all_support":
            text = tr("{n:,} of {total:,} training points are support vectors")
            return text.format(n=shown.n_support, total=total)
        case "column_ignored":
            narrow = scene.axis_names[1 - spread_ratio(shown)[0]]
            return tr("The fit all but ignores {column}").format(column=narrow)
        case "guessing":
            text = tr("With {n:,} errors in {total:,}, this fit is hardly better than a guess")
            return text.format(n=shown.errors, total=total)


def _reason(diagnosis: Diagnosis, scene: Scene, shown: Round) -> str:
    settings = shown.settings
    C, gamma = (format_short(value, scale=0) for value in (settings.C, settings.gamma))
    match diagnosis.reason:
        case "units":
            wide, ratio = spread_ratio(shown)
            text = tr("{column} spreads {ratio} times as wide as the other column")
            if diagnosis.symptom == "column_ignored":
                text = tr("{column} spreads {ratio} times as wide")
            rounded = float(f"{ratio:.2g}")
            return text.format(column=scene.axis_names[wide], ratio=f"{rounded:,.0f}")
        case "gamma_large":
            return tr("γ = {gamma} is too large for this data").format(gamma=gamma)
        case "gamma_small":
            return tr("γ = {gamma} is too small for this data").format(gamma=gamma)
        case "unequal_classes":
            few, many = sorted(class_sizes(shown.y))
            return tr("the classes are unequal, {many:,} against {few:,}").format(
                many=many, few=few
            )
        case "small_C" if diagnosis.symptom == "all_support":
            return tr("at C = {C} slack is so cheap that the street takes them in").format(C=C)
        case "small_C":
            return tr("at C = {C} errors cost too little").format(C=C)
        case "weights":
            return tr("with these class weights, one class outweighs the other")
        case "ramp":
            return tr("dropping points has given up on a class")
        case "no_shape" if settings.kernel == "linear":
            return tr("no straight line splits these classes")
        case "no_shape":
            return tr("this kernel finds no boundary between these classes")
