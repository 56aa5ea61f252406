from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from PIL import Image

from inspection.errors import InputError
from webapp.crews.photos import store_photo


def encode_image(size, image_format):
    Image.new("1", size).save(content := BytesIO(), image_format)
    return content.getvalue()


@pytest.mark.parametrize(
    ("size", "image_format", "expected_size"),
    [
        ((100, 4000), "PNG", (40, 1600)),
        ((300, 200), "PNG", (300, 200)),
        ((9000, 6750), "JPEG", (1600, 1200)),
    ],
)
def test_store_photo_limits_both_sides_and_never_upscales(db, size, image_format, expected_size):
    with default_storage.open(store_photo(encode_image(size, image_format))) as file:
        assert Image.open(file).size == expected_size


@pytest.mark.parametrize(
    ("size", "message"), [((10900, 10900), "52,000,000 pixels"), ((1, 5000), "shorter side")]
)
def test_store_photo_rejects_oversized_png(size, message):
    with pytest.raises(InputError, match=message):
        store_photo(encode_image(size, "PNG"))
