"""Tell what a file is from its first bytes, and say how to convert one that the lab cannot read."""

import re
from contextlib import suppress
from io import BytesIO
from typing import Literal, TypeAlias
from zipfile import BadZipFile, ZipFile

from engine.files.causes import FileCause
from engine.refusal import Refusal

Format: TypeAlias = Literal["png", "workbook", "matlab", "numpy", "text"]

_TO_CSV = '.to_csv("data.csv", index=False)'
_SAVE_V7 = "save('data.mat', 'X', 'y', '-v7')"
_CONVERSIONS = {
    "R": ("R", 'write.csv(get(load("data.rda")), "data.csv", row.names = FALSE)'),
    "RDS": ("R", 'write.csv(readRDS("data.rds"), "data.csv", row.names = FALSE)'),
    "MATLAB 7.3": ("MATLAB", _SAVE_V7),
    "Octave": ("Octave", _SAVE_V7),
    "HDF5": ("Python", 'numpy.savez("data.npz", **h5py.File("data.h5"))'),
    "pickle": ("Python", 'numpy.savez("data.npz", X=X, y=y)'),
    "PyTorch": ("Python", 'numpy.savez("data.npz", X=X.numpy(), y=y.numpy())'),
    "Parquet": ("Python", f'pandas.read_parquet("data.parquet"){_TO_CSV}'),
    "Feather": ("Python", f'pandas.read_feather("data.feather"){_TO_CSV}'),
    "SPSS": ("Python", f'pandas.read_spss("data.sav"){_TO_CSV}'),
    "Stata": ("Python", f'pandas.read_stata("data.dta"){_TO_CSV}'),
    "SAS": ("Python", f'pandas.read_sas("data.sas7bdat"){_TO_CSV}'),
    "JSON": ("Python", f'pandas.read_json("data.json"){_TO_CSV}'),
    "XML": ("Python", f'pandas.read_xml("data.xml"){_TO_CSV}'),
    "SQLite": ("sqlite3", 'sqlite3 -header -csv data.db "SELECT * FROM t" > data.csv'),
}
_ARCHIVES = ("zip", "gzip", "bzip2", "xz", "zstd", "7z", "RAR", "tar")
_SIGNATURES = {
    "R": rb"RD[XAB][23]\n",
    "RDS": rb"X\n\0\0\0[\x02\x03]",
    "MATLAB 7.3": rb"MATLAB 7\.3|MATLAB.{118}\0\x02IM",
    "Octave": rb"Octave-1-|# Created by Octave|# name: \S+\r?\n# type: ",
    "HDF5": rb"\x89HDF",
    "pickle": rb"\x80[\x02-\x05]|\((dp|lp|cnumpy)\w*\n|cnumpy\.",
    "Parquet": rb"PAR1[\0-\x1f]",
    "Feather": rb"ARROW1\0|FEA1\0",
    "SPSS": rb"\$FL[23]@",
    "Stata": rb"<stata_dta>|[\x71-\x73][\x01\x02]\x01\0",
    "SAS": rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}",
    "SQLite": rb"SQLite format 3",
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh\d1AY",
    "xz": rb"\xfd7zXZ",
    "zstd": rb"\x28\xb5\x2f\xfd",
    "7z": rb"7z\xbc\xaf",
    "RAR": rb"Rar!\x1a",
    "tar": rb".{257}ustar[\0 ]",
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "Jupyter": rb'\s*\{\s*"(cells|nbformat)"',
    "HTML": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|head|table)\b",
    "XML": rb"(\xef\xbb\xbf)?\s*<\?xml",
    "Git LFS": rb"version https://git-lfs",
}
_BY_SUFFIX = {".rda": "R", ".rdata": "R", ".rds": "RDS", ".doc": "Word", ".ppt": "PowerPoint"}
"""These share their first bytes with archives, or with old workbooks."""
_BY_MEMBER = {"word/": "Word", "ppt/": "PowerPoint", "Index/": "Numbers", "data.pkl": "PyTorch"}


def format_of(data: bytes, suffix: str) -> Format:
    """Refuses a format that is known but cannot be read."""
    if suffix in _BY_SUFFIX and b"\0" in data[:1000]:
        raise refusal_of(_BY_SUFFIX[suffix])
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data[:1000], re.DOTALL):
            raise refusal_of(kind)
    if data.startswith(b"\x89PNG"):
        return "png"
    if data.startswith(b"\x93NUMPY"):
        return "numpy"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return "workbook"
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _format_of_archive(data, suffix)
    # Version 4 has no signature, but its first bytes hold a zero.
    is_matlab = data[124:128] in (b"\0\x01IM", b"\x01\0MI") or (suffix == ".mat" and 0 in data[:4])
    return "matlab" if is_matlab or data.startswith(b"MATLAB 5.0 MAT") else "text"


def refusal_of(kind: str) -> Refusal:
    if kind in _CONVERSIONS:
        tool, command = _CONVERSIONS[kind]
        return Refusal(FileCause.OTHER_FORMAT, kind=kind, tool=tool, command=command)
    if kind in _ARCHIVES:
        return Refusal(FileCause.ARCHIVE, kind=kind)
    causes = {"HTML": FileCause.WEB_PAGE, "Git LFS": FileCause.LFS_POINTER}
    return Refusal(causes.get(kind, FileCause.DOCUMENT), kind=kind)


def _format_of_archive(data: bytes, suffix: str) -> Format:
    with suppress(BadZipFile, NotImplementedError, UnicodeError), ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if any(name.startswith("xl/") or name == "content.xml" for name in names):
            return "workbook"
        if names and all(name.endswith(".npy") for name in names):
            return "numpy"
        for part, kind in _BY_MEMBER.items():
            if any(name.startswith(part) or name.endswith(part) for name in names):
                raise refusal_of(kind)
        raise refusal_of("zip")
    return "numpy" if suffix == ".npz" else "workbook"  # Its reader will call it damaged.
