"""Turns a stranger's picture into a small JPEG that keeps nothing but its pixels."""

import io
import threading

from PIL import Image, ImageOps

SIZE = (640, 480)
MAX_PIXELS = 16_000_000
MAX_JPEG_PIXELS = 50_000_000  # these are scaled down while they are decoded
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_decoding = threading.Lock()  # one at a time bounds the memory, and leaves a core for the replies


class PictureError(Exception):
    pass


def thumbnail(content: bytes) -> bytes:
    try:
        with _decoding, Image.open(io.BytesIO(content), formats=_FORMATS) as picture:
            _refuse_past(MAX_JPEG_PIXELS, picture)
            picture.draft(None, SIZE)
            _refuse_past(MAX_PIXELS, picture)
            small = _on_white(ImageOps.exif_transpose(picture))
    except PictureError:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds
        raise PictureError("it is no whole JPEG, PNG, WebP or GIF picture") from error
    small.save(encoded := io.BytesIO(), "JPEG", quality=80)
    return encoded.getvalue()


def _refuse_past(pixels: int, picture: Image.Image) -> None:
    if picture.width * picture.height > pixels:
        raise PictureError(f"it has more than {pixels:,} pixels")


def _on_white(picture: Image.Image) -> Image.Image:
    """A new image, so no comment or position of the original is passed on."""
    if picture.mode == "I;16":
        picture = picture.point(lambda grey: grey / 256)  # converting would clip it to white
    picture = picture.convert("RGBA")
    picture.thumbnail(SIZE)
    ground = Image.new("RGB", picture.size, "white")
    ground.paste(picture, mask=picture)
    return ground
