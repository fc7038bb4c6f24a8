"""Find the scene that an exported picture carries."""

from io import BytesIO

from PIL import PngImagePlugin

from engine.files.causes import FileCause
from engine.files.scene_file import PNG_SCENE_KEY
from engine.refusal import Refusal

MAX_PIXELS = 8192 * 8192

# Pillow unpacks 1 MB of text at most. The largest scene takes 15 MB.
PngImagePlugin.MAX_TEXT_CHUNK = 32 * 2**20


def scene_text(picture: bytes) -> str:
    try:
        with PngImagePlugin.PngImageFile(BytesIO(picture)) as image:
            text = image.info.get(PNG_SCENE_KEY)
            # Some editors move text behind the pixels, which must be decoded to reach it.
            if text is None and image.width * image.height <= MAX_PIXELS:
                text = image.text.get(PNG_SCENE_KEY)
    except Exception as error:  # Pillow has no one exception for a damaged file.
        raise Refusal(FileCause.DAMAGED_PNG) from error
    if text is None:
        raise Refusal(FileCause.PNG_WITHOUT_SCENE)
    return str(text)
