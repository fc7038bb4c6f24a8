"""Makes a PDF's text read back as it was written, for searching and copying.

Qt names each glyph after the lowest code point that has it. A space then reads back as a tab, 支 as
a radical that looks the same, and a tabular digit as a private character.
"""

import re
from collections.abc import Iterable

from PySide6.QtGui import QFont, QTextLayout

_PLAIN_NUMBER = re.compile(r"[0-9.,%°]+")
_TABLE = re.compile(rb"(?<=beginbfrange\n)[][<>0-9A-F \n]*(?=endbfrange)")
_LETTERS = re.compile(rb"\[[^]]*\]|(?<=>) <[0-9A-F]{4}>\n")
_CODE = re.compile(rb"(?<=<)[0-9A-F]{4}(?=>)")


def readable_font(font: QFont, text: str = "") -> QFont:
    """Tabular and contextual forms of signs, such as + and (, have no code point at all."""
    font = QFont(font)
    if not _PLAIN_NUMBER.fullmatch(text):
        font.setFeature(QFont.Tag("tnum"), 0)
    for feature in ("calt", "liga"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


def with_true_letters(pdf: bytes, written: Iterable[str], font: QFont) -> bytes:
    """The file keeps its length, so its index stays right."""
    letters = {letter for letter in written if letter.isprintable() and ord(letter) <= 0xFFFF}
    by_glyph = {_glyph(letter, font): letter for letter in sorted(letters)}

    def true_code(code: re.Match[bytes]) -> bytes:
        named = " " if code[0] == b"0009" else chr(int(code[0], 16))
        if named not in letters and int(code[0], 16):
            named = by_glyph.get(_glyph(named, font), named)
        return b"%04X" % ord(named)

    def true_table(table: re.Match[bytes]) -> bytes:
        return _LETTERS.sub(lambda named: _CODE.sub(true_code, named[0]), table[0])

    return _TABLE.sub(true_table, pdf)


def _glyph(letter: str, font: QFont) -> tuple[object, ...]:
    layout = QTextLayout(letter, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return tuple((run.rawFont().familyName(), *run.glyphIndexes()) for run in layout.glyphRuns())
