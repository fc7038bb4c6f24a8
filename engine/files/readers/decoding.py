"""Turn a file's bytes into text."""

from engine.files.causes import FileCause
from engine.files.sheet import shown
from engine.refusal import Refusal

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_GUESSED = ("cp1250", "cp1251", "cp1252", "gb18030", "big5", "cp932", "cp949")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and its encoding if that was given or could be wrong: "" for Unicode."""
    used = encoding or _detect(data)
    try:
        text = data.decode(used)
    except LookupError as error:
        raise Refusal(FileCause.UNKNOWN_ENCODING, encoding=shown(used)) from error
    except ValueError as error:
        if encoding is None:
            raise Refusal(FileCause.NOT_TEXT) from error
        raise Refusal(FileCause.WRONG_ENCODING, encoding=shown(used)) from error
    return text, encoding or ("" if used in _UNICODE or text.isascii() else used)


def _detect(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data),
        include_encodings=_UNICODE + _GUESSED,
        prefer_superset=True,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"
