"""Detect 360° video, to which the pinhole camera model does not apply."""

from contextlib import suppress

import av
import numpy as np
from av.video.stream import VideoStream

from inspection.capture.timestamps import parse_path

SPHERICAL_SUFFIXES = (".360", ".insv", ".osv")
"""The unstitched formats of GoPro, Insta360 and DJI."""
THUMBNAIL_SIZE_PX = (512, 256)
SEAM_REFERENCE_COLUMN = 32
MAX_SEAM_RATIO = 0.75
MAX_ZENITH_STD = 4.0
MIN_POLE_SMOOTHNESS = 3.0
"""Minimum ratio of the horizontal gradient below the horizon to that at the nadir."""


def is_spherical_video(name: str, video: VideoStream, first_packet: av.Packet) -> bool:
    """Return whether the suffix, the metadata or the first frame shows a 360° projection."""
    if parse_path(name).suffix.lower() in SPHERICAL_SUFFIXES:
        return True
    if "spherical" in video.cctx.coded_side_data:
        return True
    if video.cctx.width != 2 * video.cctx.height:
        return False
    # Editors drop the metadata, but some phones also record flat video at 2:1.
    with suppress(av.FFmpegError, IndexError):
        frame = [*video.cctx.decode(first_packet), *video.cctx.decode(None)][0]
        return _is_equirectangular(frame.reformat(*THUMBNAIL_SIZE_PX, "gray").to_ndarray())
    return False


def _is_equirectangular(image: np.ndarray) -> bool:
    """Return whether `image` wraps around horizontally, and its outer rows show the poles."""
    image = image.astype(float)
    seam_difference = abs(image[:, 0] - image[:, -1]).mean()
    reference_difference = min(
        abs(image[:, 0] - image[:, SEAM_REFERENCE_COLUMN]).mean(),
        abs(image[:, -1] - image[:, -1 - SEAM_REFERENCE_COLUMN]).mean(),
    )
    row_gradients = abs(np.diff(image)).mean(1)
    ground_gradient = row_gradients[len(image) // 2 : len(image) * 3 // 4].mean()
    return bool(
        seam_difference < MAX_SEAM_RATIO * reference_difference
        and image[0].std() < MAX_ZENITH_STD
        and MIN_POLE_SMOOTHNESS * row_gradients[-1] < ground_gradient
    )
