"""An author's own image files, made small enough to go in every frame."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

# The longer side, in pixels. A picture is seldom drawn wider than this.
LONGEST_SIDE = 480


class SmallImage(NamedTuple):
    # The file's name, as the lesson gives it.
    name: str
    width: int
    height: int
    # A WebP file, in base 64.
    data: str


class Album:
    """Finds a lesson's images. The site has no folder, and is given those that its build read."""

    def __init__(self, folder: str = ".", images: tuple[SmallImage, ...] = ()) -> None:
        self._folder, self._given = folder, {image.name: image for image in images}
        self.read: dict[str, SmallImage] = {}

    def find(self, name: str) -> SmallImage:
        """Raises an `OSError` if the file is missing, or is no image."""
        if name in self._given:
            return self._given[name]
        path = Path(self._folder, name).expanduser().resolve()
        image = self.read[name] = _shrunk(name, path, path.stat().st_mtime_ns)
        return image


@contextmanager
def images_from(folder: Path) -> Iterator[None]:
    token = current_album.set(Album(str(folder)))
    try:
        yield
    finally:
        current_album.reset(token)


# A kernel has just one Page, and runs in the lesson's folder, so its cells need no context.
_KERNEL_ALBUM = Album()
current_album = ContextVar("album", default=_KERNEL_ALBUM)


@lru_cache(maxsize=128)
def _shrunk(name: str, path: Path, modified: int) -> SmallImage:
    """Saving only the pixels also drops a photo's date and place."""
    # Pillow is imported late, as few lessons need it and the site has none.
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as opened:
            opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (Image.DecompressionBombError, ValueError, SyntaxError) as error:
        raise OSError(error) from error
    upright.info.clear()
    upright.save(file := BytesIO(), "WEBP", quality=75)
    return SmallImage(name, upright.width, upright.height, b64encode(file.getvalue()).decode())
