"""Reading JSON that anyone may have written: each field is checked before it is used."""

import json
import math
from collections.abc import Callable
from numbers import Integral, Real
from typing import Any, TypeAlias

from engine.files.causes import FileCause
from engine.refusal import Refusal

Fields: TypeAlias = dict[str, Any]

MAX_VALUES = 4_000_000
MAX_CONTAINERS = 200_000
NOT_FINITE = ("inf", "-inf", "nan")


def is_small_enough(text: str) -> bool:
    """No lecture comes near these counts, and parsing past them could take gigabytes."""
    return text.count(",") <= MAX_VALUES and text.count("[") + text.count("{") <= MAX_CONTAINERS


def parse_object(text: str) -> Fields:
    if not is_small_enough(text):
        raise Refusal(FileCause.NOT_A_SCENE)
    try:
        # A Python hook gives other threads their turn, which the C parser alone never does.
        data = json.loads(text, parse_float=lambda digits: float(digits))
    except json.JSONDecodeError as error:
        raise Refusal(FileCause.DAMAGED_SCENE, line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(FileCause.NOT_A_SCENE) from error
    if not isinstance(data, dict):
        raise Refusal(FileCause.NOT_A_SCENE)
    return data


def plain(value: Any) -> Any:
    """Python's own numbers in place of numpy's, and words for those that JSON lacks."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, Real) and not isinstance(value, bool):
        return float(value) if math.isfinite(value) else repr(float(value))
    return value


def required(data: Fields, key: str, is_valid: Callable[[Any], object]) -> Any:
    if key not in data or not is_valid(data[key]):
        raise Refusal(FileCause.BAD_SCENE_FIELD, field=key)
    return data[key]


def optional(data: Fields, key: str, is_valid: Callable[[Any], object], default: Any = None) -> Any:
    """A field that may be null or left out."""
    return default if data.get(key) is None else required(data, key, is_valid)


def is_list(value: Any, *types: type) -> bool:
    return type(value) is list and set(map(type, value)) <= set(types)


def is_finite(value: Any, length: int) -> bool:
    """A list of so many finite numbers."""
    try:
        return (
            is_list(value, int, float) and len(value) == length and all(map(math.isfinite, value))
        )
    except OverflowError:
        return False


def is_index(value: Any, count: int) -> bool:
    return type(value) is int and 0 <= value < count


def are_indices(value: Any, count: int) -> bool:
    return is_list(value, int) and all(0 <= each < count for each in value)


def is_text(value: Any) -> bool:
    """JSON can spell half of a surrogate pair, which no other file can hold."""
    return type(value) is str and value.encode(errors="replace").decode() == value


def is_bool(value: Any) -> bool:
    return type(value) is bool


def is_object(value: Any) -> bool:
    return type(value) is dict
