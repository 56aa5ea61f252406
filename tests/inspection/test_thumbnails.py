import io

import numpy as np
from PIL import Image

from inspection.capture.frame_types import FrameInfo
from inspection.thumbnails import POLYGON_COLOR, annotate_thumbnail, build_view

POLYGON = np.array([(900, 700), (1020, 700), (1020, 760), (900, 760)])


def decode_jpeg(jpeg):
    return np.asarray(Image.open(io.BytesIO(jpeg))).astype(int)


def build_striped_view():
    """Build a view of stripes as wide as the character strokes of a nearby license plate."""
    stripes = (np.arange(1920) // 6 % 2 * 255).astype(np.uint8)
    return build_view(
        np.tile(stripes[None, :, None], (1080, 1, 3)), POLYGON, FrameInfo("drive.mp4", 1)
    )


def test_build_view_blurs_background_but_not_pothole():
    image = decode_jpeg(build_striped_view().jpeg)
    assert np.ptp(image[180:220, 280:360]) > 200
    for background in (image[:70], image[-70:], image[:, :140], image[:, -140:]):
        assert np.ptp(background) < 40


def test_annotate_thumbnail_draws_polygon_at_pothole_position():
    view = build_striped_view()
    annotated = decode_jpeg(annotate_thumbnail(view.jpeg, view.window, view.polygon, ""))
    rows, columns = np.nonzero(abs(annotated - POLYGON_COLOR).sum(-1) < 160)
    scale = 640 / (view.window[2] - view.window[0])
    extent = np.array([(columns.min(), rows.min()), (columns.max(), rows.max())])
    assert abs(extent / scale + view.window[:2] - POLYGON[[0, 2]]).max() < 2
