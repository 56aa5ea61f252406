"""Thumbnails for storage and display, blurred for privacy except around the pothole."""

import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from inspection.capture.frame_types import FrameInfo
from inspection.image_ops import compute_bounding_box, crop_image, resize_image
from inspection.sightings import View

THUMBNAIL_SIZE_PX = (640, 400)
BLUR_CELL_COUNT = 24
"""Horizontal resolution of the blurred background: too low to identify a face."""
SHARP_MARGIN_FRACTION = 0.35
POLYGON_COLOR = (255, 214, 0)


def _compute_thumbnail_window(box: np.ndarray, frame_size: np.ndarray) -> np.ndarray:
    scale = max(
        ((box[2:] - box[:2]) * 2.6 / THUMBNAIL_SIZE_PX).max(),
        frame_size.max() / 5 / THUMBNAIL_SIZE_PX[0],
    )
    size = np.minimum(scale * np.array(THUMBNAIL_SIZE_PX), frame_size).clip(1).astype(int)
    corner = np.clip((box[:2] + box[2:] - size) / 2, 0, frame_size - size).astype(int)
    return np.concatenate([corner, corner + size])


def _encode_jpeg(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


def _build_sharpness_mask(polygon: np.ndarray, width: int, height: int) -> np.ndarray:
    """Build a blend mask that is 1 on the polygon and its margin, and falls off to 0."""
    step = 4
    outside = np.ones((height // step + 1, width // step + 1), np.uint8)
    cv2.fillConvexPoly(outside, cv2.convexHull((polygon / step).astype(np.int32)), (0,))
    margin = np.clip(SHARP_MARGIN_FRACTION * np.sqrt(np.ptp(polygon, axis=0).prod()), 16, 40) / step
    fade = (2.5 - 1.5 * cv2.distanceTransform(outside, cv2.DIST_L2, 3) / margin).clip(0, 1)
    return cv2.resize(fade.astype(np.float32), (width, height))


def build_view(frame: np.ndarray, polygon: np.ndarray, frame_info: FrameInfo) -> View:
    polygon, frame_size = np.asarray(polygon, float), np.array(frame.shape[1::-1])
    window = _compute_thumbnail_window(compute_bounding_box(polygon), frame_size)
    scale = (THUMBNAIL_SIZE_PX / (window[2:] - window[:2])).min()
    width, height = ((window[2:] - window[:2]) * scale).round().clip(1).astype(int)
    sharp = resize_image(crop_image(frame, window), width, height)
    # Subsampling could preserve detail by aliasing; area averaging removes it.
    cells = resize_image(sharp, BLUR_CELL_COUNT, max(1, BLUR_CELL_COUNT * height // width))
    blurred = cv2.resize(cv2.GaussianBlur(cells, (3, 3), 0), (width, height))
    sharpness = _build_sharpness_mask((polygon - window[:2]) * scale, width, height)
    image = cv2.blendLinear(sharp, blurred, sharpness, 1 - sharpness)
    left, top, right, bottom = window.tolist()
    return View(
        frame_info=frame_info,
        frame_size=(frame.shape[1], frame.shape[0]),
        polygon=tuple((x, y) for x, y in polygon.round(1).tolist()),
        window=(left, top, right, bottom),
        jpeg=_encode_jpeg(Image.fromarray(image)),
    )


def annotate_thumbnail(
    jpeg: bytes, window: Sequence[int], polygon: Sequence[Sequence[float]], caption: str
) -> bytes:
    """Draw `polygon` and `caption` on the thumbnail `jpeg`, which shows `window` of the frame."""
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    draw = ImageDraw.Draw(image)
    if len(polygon):
        scale = np.divide(image.size, np.subtract(window[2:], window[:2]))
        points = ((np.array([*polygon, polygon[0]]) - window[:2]) * scale).ravel().tolist()
        draw.line(points, "black", 4, joint="curve")
        draw.line(points, POLYGON_COLOR, 2, joint="curve")
    if caption:
        caption = caption.replace("–", "-")  # The default font has no en dash.
        font = ImageFont.load_default(22)
        _, _, right, bottom = draw.textbbox((10, 6), caption, font)
        draw.rectangle((0, 0, right + 10, bottom + 6), "black")
        draw.text((10, 6), caption, "white", font)
    return _encode_jpeg(image)
