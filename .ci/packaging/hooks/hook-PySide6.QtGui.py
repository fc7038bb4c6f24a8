"""Only the Qt plugins that the lab uses. The others would bring GTK, QML and more with them."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED_FOLDERS = {"egldeviceintegrations", "generic", "xcbglintegrations"}
UNUSED_FOLDERS |= {"wayland-graphics-integration-client"}
UNUSED_PLUGINS = ("gtk3", "virtualkeyboard", "eglfs", "linuxfb", "minimal", "vkkhr", "vnc")
UNUSED_PLUGINS += ("direct2d", "qpdf", "qtga", "qtiff", "qwbmp", "qwebp", "opengl32sw")

hiddenimports, found, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, folder)
    for source, folder in found
    if Path(folder).name not in UNUSED_FOLDERS
    and not any(name in Path(source).name for name in UNUSED_PLUGINS)
]
