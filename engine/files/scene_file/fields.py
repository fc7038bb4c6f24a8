"""A scene, how it is shown, and a slide, as the fields of a .svmlab file."""

from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from functools import partial
from typing import Any

from engine.display import Before, Display
from engine.files.scene_file.json_fields import (
    NOT_FINITE,
    Fields,
    are_indices,
    is_bool,
    is_finite,
    is_index,
    is_list,
    is_object,
    is_text,
    optional,
    plain,
    required,
)
from engine.files.scene_file.point_pool import PointPool
from engine.lecture import FIGURES, KINDS, Slide
from engine.scene import Note, Recipe, Scene
from engine.settings import Settings
from engine.vary import Vary

MAX_ROUND = 10**6
MAX_GUIDES = 20
MAX_OPTION = 10**9
SPANS = (1e-302, 1e302)
"""Just beyond the furthest that the plot zooms. Past them, its arithmetic overflows."""
_WORDS = ("title", "speaker_notes", "text")


def describe(scene: Scene) -> Fields:
    """The settings and names. The points table carries these too."""
    return {
        "settings": plain(asdict(scene.settings)),
        "axis_names": scene.axis_names,
        "class_names": scene.class_names,
    }


def read_description(data: Fields) -> dict[str, Any]:
    """The `Scene` arguments that `describe` wrote."""
    written = required(data, "settings", is_object)
    settings: dict[str, Any] = {}
    for name in (field.name for field in fields(Settings)):
        if name == "class_weight":
            weight = optional(written, name, lambda v: _is_word(v) or is_finite(v, 2))
            settings[name] = tuple(weight) if type(weight) is list else weight
        else:
            value = required(written, name, _is_word if name in ("loss", "kernel") else _is_number)
            settings[name] = float(value) if value in NOT_FINITE else value
    names = {
        key: tuple(required(data, key, lambda v: is_list(v, str) and len(v) == 2))
        for key in ("axis_names", "class_names")
    }
    return {"settings": Settings(**settings), **names}


def scene_fields(scene: Scene, pool: PointPool) -> Fields:
    return {
        "points": pool.add(scene),
        **describe(scene),
        "recipe": scene.recipe and plain(asdict(scene.recipe)),
        "imported": bool(scene.imported),
        **_without_empty(notes=[_without_empty(**asdict(note)) for note in scene.notes]),
    }


def read_scene(data: Fields, point_sets: Sequence[Scene]) -> Scene:
    points = point_sets[required(data, "points", partial(is_index, count=len(point_sets)))]
    recipe = optional(data, "recipe", _is_recipe)
    notes = optional(data, "notes", lambda v: is_list(v, dict), [])
    return replace(
        points,
        recipe=recipe and Recipe(**recipe),
        imported=required(data, "imported", is_bool),
        notes=tuple(_read_note(note, points.size) for note in notes),
        **read_description(data),
    )


def display_fields(display: Display, scene: Scene, pool: PointPool) -> Fields:
    view_range, before = plain(display.view_range), display.before
    return {
        "view_range": view_range if _is_range(view_range) else None,
        "layers": _sorted(display.layers),
        **_without_empty(
            round=plain(display.round),
            view=display.view,
            options=plain(dict(display.options)),
            vary=display.vary and str(display.vary),
            before=before and _before_fields(before, pool),
            selection=[int(row) for row in display.selection if row < scene.size],
            ringed=[int(row) for row in display.ringed if row < scene.size],
            guides=plain(display.guides),
            hide_fit=display.hide_fit or None,
        ),
    }


def read_display(data: Fields, scene: Scene, point_sets: Sequence[Scene]) -> Display:
    view_range = optional(data, "view_range", _is_range)
    vary, before = optional(data, "vary", is_text), optional(data, "before", is_object)
    are_rows = partial(are_indices, count=scene.size)
    return Display(
        view_range=view_range and tuple(view_range),
        layers=_read_layers(data),
        round=_read_round(data),
        view=optional(data, "view", _is_word),
        options=optional(data, "options", _are_options, {}),
        vary=None if vary is None else Vary.parse(vary),
        before=None if before is None else _read_before(before, point_sets),
        selection=tuple(optional(data, "selection", are_rows, ())),
        ringed=tuple(optional(data, "ringed", are_rows, ())),
        guides=tuple(map(tuple, optional(data, "guides", _are_guides, ()))),
        hide_fit=optional(data, "hide_fit", is_bool, False),
    )


def slide_fields(slide: Slide, pool: PointPool) -> Fields:
    return {
        **{key: getattr(slide, key) for key in (*_WORDS, "figure", "kind")},
        **scene_fields(slide.scene, pool),
        **display_fields(slide.display, slide.scene, pool),
    }


def read_slide(data: Fields, point_sets: Sequence[Scene]) -> Slide:
    scene = read_scene(data, point_sets)
    return Slide(
        scene,
        read_display(data, scene, point_sets),
        figure=optional(data, "figure", lambda v: v in FIGURES, "plot"),
        kind=optional(data, "kind", lambda v: v in KINDS, "figure"),
        **{key: optional(data, key, is_text, "") for key in _WORDS},
    )


def _before_fields(before: Before, pool: PointPool) -> Fields:
    shown = _without_empty(round=plain(before.round), follows=before.follows)
    return {**scene_fields(before.scene, pool), "layers": _sorted(before.layers), **shown}


def _read_before(data: Fields, point_sets: Sequence[Scene]) -> Before:
    follows = optional(data, "follows", is_bool, False)
    return Before(read_scene(data, point_sets), _read_round(data), _read_layers(data), follows)


def _read_note(data: Fields, size: int) -> Note:
    is_place = partial(is_finite, length=2)
    return Note(
        required(data, "text", is_text),
        required(data, "at", is_place),
        optional(data, "row", partial(is_index, count=size)),
        optional(data, "place", is_place),
    )


def _read_layers(data: Fields) -> frozenset[str] | None:
    layers = optional(data, "layers", lambda v: is_list(v, str))
    return None if layers is None else frozenset(layers)


def _read_round(data: Fields) -> Any:
    return optional(data, "round", partial(is_index, count=MAX_ROUND))


def _without_empty(**values: Any) -> Fields:
    return {key: value for key, value in values.items() if value not in (None, [], {})}


def _sorted(layers: frozenset[str] | None) -> list[str] | None:
    return None if layers is None else sorted(layers)


def _is_word(value: Any) -> bool:
    return type(value) is str and value.isalpha() and len(value) < 40


def _is_number(value: Any) -> bool:
    return value in NOT_FINITE or is_finite([value], 1)


def _is_range(value: Any) -> bool:
    if not is_finite(value, 4):
        return False
    spans = value[1] - value[0], value[3] - value[2]
    return all(SPANS[0] < span < SPANS[1] for span in spans)


def _is_recipe(value: Any) -> bool:
    return (
        is_object(value)
        and value.keys() == {field.name for field in fields(Recipe)}
        and type(value["shape"]) is str
        and is_list([value["size"], value["seed"]], int)
        and is_finite([value["noise"], value["positive_share"]], 2)
        and min(value["size"], value["seed"], value["noise"]) >= 0
        and 0 < value["positive_share"] < 1
    )


def _are_options(value: Any) -> bool:
    """Each view checks its own options. Here they only have to be single values."""
    return is_object(value) and all(
        each is None
        or is_bool(each)
        or is_text(each)
        or (is_finite([each], 1) and abs(each) <= MAX_OPTION)
        for each in value.values()
    )


def _are_guides(value: Any) -> bool:
    return (
        is_list(value, list)
        and len(value) <= MAX_GUIDES
        and all(is_finite(v[1:], 4) and is_text(v[0]) and v[1:3] != v[3:] for v in value)
    )
