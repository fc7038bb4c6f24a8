"""Lay named arrays, such as X, y, Xtest and ytest, side by side as a table."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.files.limits import MAX_COLUMNS, check_size
from engine.files.readers.cells import read_column
from engine.files.sheet import LIKELY_LABEL_NAMES, MAX_CLASSES, Field, Sheet, column_keys, folded
from engine.refusal import Checkpoint

Array: TypeAlias = NDArray[Any]
Arrays: TypeAlias = dict[str, Array]

_TRAIN = re.compile(r"train(ing)?|trn|(^|(?<=[xy_.]))tr($|(?=[xy_.]))")
_TEST = re.compile(
    r"test(ing)?|tst|val(id(ation)?)?|(^|(?<=[xy_.]))(te|ts|cv|dev)($|(?=[xy_.]))|(?<=^[xy])[tv]$"
)
_LABEL = re.compile(rf"[ytl]|.*({'|'.join(LIKELY_LABEL_NAMES)}|lab|lbl)s?")
_COLUMN_NAMES = ("feature_names", "features", "columns", "names")
_CLASS_NAMES = ("target_names", "class_names", "label_names")
_FEW_FEATURES = 10


@np.errstate(all="ignore")
def sheets_of(arrays: Mapping[str, Array], checkpoint: Checkpoint) -> list[Sheet]:
    """A sheet for each number of rows. Test and validation sets follow their training set."""
    check_size(0, len(arrays))
    tables = _tables(arrays)
    column_names = _pop_names(tables, _COLUMN_NAMES)
    class_names = _pop_names(tables, _CLASS_NAMES)
    _turn_upright(tables)
    training = {_stem(name, _TRAIN) for name in tables if not _TEST.search(name.lower())}
    held_out: dict[str, Arrays] = defaultdict(dict)
    groups: dict[int, Arrays] = defaultdict(dict)
    for name, table in tables.items():
        found = _TEST.search(name.lower())
        if found and _stem(name, _TEST) in training:
            held_out[found[0]][_stem(name, _TEST)] = table
        else:
            groups[len(table)][name] = table
    sheets = [
        _sheet(
            _in_column_order(group), list(held_out.values()), column_names, class_names, checkpoint
        )
        for group in _data_sets(list(groups.values()))
    ]
    return sheets if len(sheets) != 1 else [replace(sheets[0], name="")]


def _tables(arrays: Mapping[str, Array]) -> Arrays:
    """The vectors and matrices of numbers or text, all as matrices. A record gives its fields."""
    tables: Arrays = {}
    for name, array in arrays.items():
        if array.dtype.names:
            fields = {f"{name}.{field}".lstrip("."): array[field] for field in array.dtype.names}
            tables |= _tables(fields)
        elif array.dtype.kind in "biufUST" and array.size > 1 and array.squeeze().ndim <= 2:
            array = array.squeeze()
            tables[name] = array.reshape(len(array), -1)
    structs = {name.rpartition(".")[0] for name in tables}
    return {n.rpartition(".")[2]: t for n, t in tables.items()} if len(structs) == 1 else tables


def _pop_names(tables: Arrays, names: tuple[str, ...]) -> list[str]:
    for name, table in tables.items():
        if folded(name) in names and _is_text(table) and table.shape[1] == 1:
            words = _words(table[: MAX_COLUMNS + 1, 0])
            if len(set(words)) == len(words):
                del tables[name]
                return words
    return []


def _turn_upright(tables: Arrays) -> None:
    """MATLAB's users often give each point a column. The labels' length shows it, or the shape."""
    lengths = {len(table) for table in tables.values() if table.shape[1] == 1}
    one_hot = [table for table in tables.values() if _is_one_hot(table.T)]
    lengths |= {table.shape[1] for table in one_hot if table.shape[1] > len(table)}
    for name, table in tables.items():
        rows, columns = table.shape
        is_long = rows <= _FEW_FEATURES < columns or (rows <= 3 and columns > 4)
        if rows not in lengths and (columns in lengths or is_long):
            tables[name] = table.T


def _data_sets(groups: list[Arrays]) -> list[Arrays]:
    """Beside labelled points, a w or a grid of some other length is no table."""
    labelled = [g for g in groups if len(g) > 1 and any(map(_is_named_as_label, g))]
    return labelled or _one_array_for_each_class(groups) or groups


def _one_array_for_each_class(groups: list[Arrays]) -> list[Arrays]:
    """Matrices with two columns and no labels beside them, such as `cats` and `dogs`."""
    tables = {name: table for group in groups for name, table in group.items()}
    if len(tables) < 2 or any(t.shape[1] != 2 or _is_text(t) for t in tables.values()):
        return []
    labels = np.repeat(list(tables), [len(table) for table in tables.values()])
    return [{"X": np.concatenate(list(tables.values())), "class": labels[:, None]}]


def _in_column_order(group: Arrays) -> Arrays:
    """With one-hot labels decoded. Matrices come first, so their columns keep their numbers."""
    group = {name: _as_labels(name, table) for name, table in group.items()}
    return dict(sorted(group.items(), key=lambda item: item[1].shape[1] == 1))


def _as_labels(name: str, table: Array) -> Array:
    """Labels with a column for each class become that column's number."""
    is_coded = _is_named_as_label(name) and _is_one_hot(table)
    return table.argmax(axis=1)[:, None] + 1 if is_coded else table


def _sheet(
    group: Arrays,
    held_out: list[Arrays],
    column_names: list[str],
    class_names: list[str],
    checkpoint: Checkpoint,
) -> Sheet:
    stems = {name: _stem(name, _TRAIN) for name in group}
    parts = [group, *filter(None, (_matching(each, group, stems) for each in held_out))]
    sizes = [len(next(iter(part.values()))) for part in parts]
    check_size(sum(sizes), sum(table.shape[1] for table in group.values()))
    matrices = [name for name, table in group.items() if table.shape[1] > 1]
    fields: list[Field] = []
    for name, table in group.items():
        for column, heading in enumerate(_headings(name, table, len(matrices), column_names)):
            pieces = [
                part[name][:, column] if name in part else np.full(size, np.nan)
                for part, size in zip(parts, sizes, strict=True)
            ]
            fields.append(_field(heading, pieces, checkpoint))
    width = len(fields) - len(group) + len(matrices)
    # Among vectors alone, y may be a coordinate, so they are chosen from as in any table.
    labels = _label_places(fields, range(width, len(fields))) if matrices else []
    for place in labels:
        fields[place] = _with_class_names(fields[place], class_names)
    if len(parts) > 1:
        split = ["train"] * sizes[0] + ["test"] * sum(sizes[1:])
        fields.append(Field.of_words("split", "", split))
    keys = column_keys([field.name for field in fields])
    keyed = tuple(replace(field, key=key) for field, key in zip(fields, keys, strict=True))
    lines = np.arange(1, sum(sizes) + 1)
    return Sheet(" ".join(group), keyed, lines, tuple(keyed[i] for i in labels), keyed[:width])


def _matching(held_out: Arrays, group: Arrays, stems: dict[str, str]) -> Arrays:
    """The test arrays under the names of their training arrays, if they fit those."""
    part = {
        name: _as_labels(name, held_out[stem]) for name, stem in stems.items() if stem in held_out
    }
    fits = all(table.shape[1] == group[name].shape[1] for name, table in part.items())
    return part if fits and len({len(table) for table in part.values()}) == 1 else {}


def _headings(name: str, table: Array, matrices: int, column_names: list[str]) -> list[str]:
    width = table.shape[1]
    if width == 1:
        return [name]
    if matrices > 1:
        return [f"{name}:{number}" for number in range(1, width + 1)]
    return column_names if len(column_names) == width else [""] * width


def _field(name: str, pieces: list[Array], checkpoint: Checkpoint) -> Field:
    if any(map(_is_text, pieces)):
        return read_column(name, [word for piece in pieces for word in _words(piece)], checkpoint)
    return Field.of_numbers(name, "", np.concatenate(pieces, dtype=float, casting="unsafe"))


def _label_places(fields: list[Field], vectors: range) -> list[int]:
    """The vectors that are named as labels or else those with few values."""
    few = [place for place in vectors if 1 < fields[place].variety <= MAX_CLASSES]
    named = [place for place in vectors if _is_named_as_label(fields[place].name)]
    return [place for place in named if place in few] or few or named


def _with_class_names(field: Field, names: list[str]) -> Field:
    """scikit-learn's data sets number their classes from 0, and name them in another array."""
    if not names or not np.isin(field.numbers, np.arange(len(names))).all():
        return field
    return Field.of_words(field.name, "", [names[int(number)] for number in field.numbers])


def _stem(name: str, split: re.Pattern[str]) -> str:
    """What X_train, Xtest and X have in common."""
    return re.sub(r"[\W_]", "", split.sub("", name.lower(), count=1))


def _is_named_as_label(name: str) -> bool:
    last = _stem(name.rpartition(".")[2], _TRAIN)
    return bool(_LABEL.fullmatch(last.rstrip("0123456789")) or _LABEL.fullmatch(_stem(last, _TEST)))


def _is_one_hot(table: Array) -> bool:
    if _is_text(table) or table.shape[1] < 2 or not np.isin(table, (0, 1)).all():
        return False
    return bool((table.sum(axis=1) == 1).all())


def _is_text(array: Array) -> bool:
    return array.dtype.kind in "UST"


def _words(vector: Array) -> list[str]:
    if vector.dtype.kind == "U":  # In a damaged file, not every code is a character.
        codes = vector.astype(vector.dtype.newbyteorder("<")).tobytes()
        text, width = codes.decode("utf-32-le", "replace"), vector.itemsize // 4
        cells = [text[row * width : (row + 1) * width] for row in range(len(vector))]
    else:
        cells = vector.tolist()
    texts = (c.decode(errors="replace") if isinstance(c, bytes) else str(c) for c in cells)
    return [text.replace("\0", "").strip() for text in texts]
