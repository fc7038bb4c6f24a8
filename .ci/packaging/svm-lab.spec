# The PyInstaller recipe for Linux, Windows and macOS. build.py prepares its inputs and runs it.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from engine.version import VERSION

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
PREPARED = ROOT / "build" / "prepared"
WHOLE_PACKAGES = ("engine", "gui", "chardet")  # they import some modules by name
UNUSED_MODULES = [
    *("tkinter", "setuptools", "pytest", "matplotlib", "sklearn", "yaml", "cffi", "OpenGL"),
    *("readline", "ssl", "numba.np.ufunc.tbbpool", "numba.np.ufunc.omppool"),
    *(f"scipy.{name}" for name in ("linalg", "special", "ndimage", "stats", "sparse.linalg")),
    *("scipy.sparse.csgraph", "PySide6.QtNetwork", "PIL.AvifImagePlugin", "PIL._avif"),
]
UNUSED_FILES = re.compile(
    r"scipy\.libs/.*openblas"  # scipy only reads MATLAB files
    r"|/translations/qt(?!base_zh_CN)"
    r"|opengl32sw"
    r"|(^|/)(mscms|icuuc|icu..\d+|bcryptprimitives|ucrtbase|api-ms-win-.*)\.dll$"  # Windows has them
)

analysis = Analysis(
    [HERE / "launcher.py"],
    pathex=[ROOT],
    hookspath=[HERE / "hooks"],
    hiddenimports=[each for name in WHOLE_PACKAGES for each in collect_submodules(name)] + ["assets"],
    excludes=UNUSED_MODULES,
    datas=[
        (ROOT / "assets", "assets"),
        (PREPARED / "solver", "solver"),
        # python-pptx reaches its templates through this folder.
        (HERE / "licences" / "README.txt", "pptx/oxml"),
    ],
)
files = [
    entry
    for entry in analysis.binaries + analysis.datas
    if not UNUSED_FILES.search(Path(entry[0]).as_posix()) and "__pycache__" not in entry[0]
]
# build.py takes the system libraries' licences from this list.
(PREPARED / "sources.txt").write_text("\n".join(entry[1] for entry in files), "utf-8")
archive = PYZ(analysis.pure)


def program(name, *, console):
    icon = {"win32": PREPARED / "svm-lab.ico", "darwin": PREPARED / "svm-lab.icns"}
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon.get(sys.platform),
    )


programs = [program("svm-lab", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("SVM Lab", console=False))
folder = COLLECT(*programs, files, name="svm-lab")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="SVM Lab.app",
        icon=str(PREPARED / "svm-lab.icns"),
        bundle_identifier="org.svm-lab.svm-lab",
        version=VERSION,
        info_plist={
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": "org.svm-lab.scene",
                    "UTTypeDescription": "SVM Lab scene",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["svmlab"]},
                }
            ],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": name,
                    "CFBundleTypeRole": role,
                    "LSHandlerRank": rank,
                    "LSItemContentTypes": [kind],
                }
                for name, kind, role, rank in (
                    ("SVM Lab scene", "org.svm-lab.scene", "Editor", "Owner"),
                    ("Data file", "public.data", "Viewer", "None"),  # accepts drops only
                )
            ],
        },
    )
