"""Says what was taken from a data file, and why the lab asks."""

from engine.files.causes import FileCause
from engine.files.importing import Reading
from engine.files.sheet import shown
from engine.refusal import Cause, Refusal
from engine.scene import Scene
from gui.i18n import tr
from gui.state.origin import Origin


def columns_text(origin: Origin) -> str:
    """The columns and classes that were used, or "" if the points are not from a data file."""
    reading = origin.table.reading if origin.table else None
    if reading is None:
        return ""
    x, label = _column(reading.x), _column(reading.label)
    if reading.y is None:
        axes = tr("Along a line: {x}").format(x=x)
    else:
        axes = tr("Across: {x} · Up: {y}").format(x=x, y=_column(reading.y))
    names = origin.opened.class_names
    if names == Scene.class_names:
        return tr("{axes} · Classes −1 and +1: {label}").format(axes=axes, label=label)
    text = tr("{axes} · Classes {negative} (−1) and {positive} (+1): {label}")
    return text.format(axes=axes, negative=shown(names[0]), positive=shown(names[1]), label=label)


def guessed_encoding_text(reading: Reading) -> str:
    text = tr("The text is not Unicode. It was read as {encoding}, which is a guess.")
    return text.format(encoding=encoding_title(reading.guessed_encoding))


def question_text(question: Refusal) -> str:
    """The command line's questions name its flags. The chooser only says what is open."""
    texts: dict[Cause, str] = {
        FileCause.WHICH_SHEET: tr("The file holds several tables."),
        FileCause.WHICH_COLUMNS: tr("Choose the two columns to plot, and the column of classes."),
        FileCause.WHICH_LABEL: tr("Several columns could hold the classes."),
        FileCause.NO_LABELS: tr("No column clearly holds the classes. Are they in another file?"),
        FileCause.IS_IT_A_COUNTER: tr(
            "Column {column} runs 1, 2, 3 …, so it may be a measurement or only number the rows."
        ),
        FileCause.WHICH_CLASSES: tr(
            "Column {column} holds {count:,} classes. Choose two, or one against all the others."
        ),
    }
    return texts.get(question.cause, "").format(**question.details)


def encodings() -> dict[str, str]:
    """The titles of those that the chooser offers, by Python's names for them."""
    return {
        "utf-8": "Unicode (UTF-8)",
        "cp1252": tr("Western European (cp1252)"),
        "gb18030": tr("Simplified Chinese (gb18030, GBK)"),
        "big5hkscs": tr("Traditional Chinese (Big5)"),
        "cp932": tr("Japanese (cp932, Shift JIS)"),
        "cp949": tr("Korean (cp949)"),
        "cp1250": tr("Central European (cp1250)"),
        "cp1251": tr("Cyrillic (cp1251)"),
        "cp1253": tr("Greek (cp1253)"),
        "cp1254": tr("Turkish (cp1254)"),
        "cp1255": tr("Hebrew (cp1255)"),
        "cp1256": tr("Arabic (cp1256)"),
        "cp1257": tr("Baltic (cp1257)"),
        "cp1258": tr("Vietnamese (cp1258)"),
        "cp874": tr("Thai (cp874)"),
        "mac-roman": tr("Western European on a Mac (mac-roman)"),
    }


def encoding_title(encoding: str) -> str:
    return encodings().get(encoding, encoding)


def _column(column: str | int) -> str:
    return shown(column) if isinstance(column, str) else tr("column {number}").format(number=column)
