"""Re-encoding of crew photos, which validates the image and strips its metadata.

Decoding runs in a process that has no database, so this module imports models lazily.
"""

import uuid
from io import BytesIO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from inspection.capture.photos import decode_photo, open_photo
from inspection.errors import InputError, check_limit
from webapp.core.isolation import run_in_subprocess
lazy from webapp.jobs.file_deletion import track_uncommitted_file

MAX_PHOTO_BYTES = 40 * 10**6
MAX_PHOTO_SIDE_PX = 1600
MAX_NON_JPEG_PIXELS = 52_000_000
"""Only a JPEG can be decoded at a lower scale. This admits a phone's 50 MP HEIC."""
UNREADABLE_MESSAGE = "The photo can't be read. Take another, or send without it."


def _reencode_jpeg(content: bytes) -> bytes:
    try:
        image = open_photo(BytesIO(content))
        if not isinstance(image, JpegImageFile):
            check_limit(image.width * image.height, MAX_NON_JPEG_PIXELS, "pixels")
    except InputError as error:
        raise InputError(f"{UNREADABLE_MESSAGE} {error}") from error
    if (photo := decode_photo(BytesIO(content), MAX_PHOTO_SIDE_PX)) is None:
        raise InputError(UNREADABLE_MESSAGE)
    jpeg = BytesIO()
    Image.fromarray(photo.to_rgb()).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def store_photo(content: bytes) -> str:
    """Re-encode and store the photo in `content`, and return its storage key."""
    jpeg = ContentFile(run_in_subprocess(_reencode_jpeg, content))
    track_uncommitted_file(key := f"crews/{uuid.uuid4().hex}.jpg")
    return str(default_storage.save(key, jpeg))
