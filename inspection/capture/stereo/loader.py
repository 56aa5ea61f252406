"""Load, rectify and validate a stereo pair, or a photo with its disparity or depth image."""

from dataclasses import dataclass
from typing import BinaryIO

import cv2
import numpy as np
from PIL import Image

from inspection.capture import file_io
from inspection.capture.file_io import get_stream_size
from inspection.capture.frame_types import DepthSource, DepthSourceKind, OpenFile
from inspection.capture.photos import DECODE_ERRORS, DecodedPhoto, decode_photo
from inspection.capture.stereo.rectification import (
    WORKING_WIDTH_PX,
    Rectifier,
    build_rectifier,
    compute_alignment_offsets_px,
    estimate_road_alignment,
)
from inspection.errors import InputError, check_limit

KITTI_DISPARITY_SCALE = 256
RANGE_IMAGE_FORMATS = ("PNG", "TIFF", "PPM")
"""Pillow format names. Pillow reads PFM with its PPM plugin."""

DEPTH_CAMERA_BASELINE_M = 0.1
"""Virtual baseline used to convert a depth image to disparity."""
MIN_DISPARITY_PX = 2.0
MAX_ROW_ERROR_FRACTION = 0.004
"""Maximum row misalignment that matching corrects, as a fraction of the image width."""


def has_raw_values(stream: BinaryIO) -> bool:
    """Return whether `stream` is a single-channel image, unlike a photo named "depth"."""
    try:
        return Image.open(stream, formats=RANGE_IMAGE_FORMATS).mode[0] in "IFL"
    except (*DECODE_ERRORS, Image.DecompressionBombError):
        return False


def _read_raw_values(stream: BinaryIO, size: tuple[int, int]) -> np.ndarray:
    check_limit(get_stream_size(stream) / 2**20, file_io.MAX_PHOTO_BYTES / 2**20, "MiB for a photo")
    try:
        image = Image.open(stream, formats=RANGE_IMAGE_FORMATS)
        if image.size != size:
            raise InputError(
                f"Mismatched: the pictures are {size[0]} × {size[1]} and "
                f"{image.width} × {image.height}."
            )
        values = np.asarray(image)
    except (*DECODE_ERRORS, Image.DecompressionBombError) as error:
        raise InputError("The depth or disparity image is not a whole PNG, TIFF or PFM.") from error
    if values.ndim > 2 or image.mode == "P":
        raise InputError(
            "The depth or disparity image is coloured for viewing. Save its raw values."
        )
    return values


def read_range_image(
    stream: BinaryIO, depth_source: DepthSource, size: tuple[int, int]
) -> np.ndarray:
    """Return disparity in pixels or inverse depth in 1/m, with NaN for unknown values."""
    values, calibration = _read_raw_values(stream, size), depth_source.calibration
    scale = (
        calibration.depth_unit_m
        if depth_source.kind == DepthSourceKind.DEPTH
        else calibration.disparity_scale
    )
    if values.itemsize == 1 and not scale:
        raise InputError(
            "Uncalibrated: an 8-bit depth or disparity image has no known scale. Save it in 16 "
            "bits, or give depth_unit_mm or disparity_scale."
        )
    is_integer = values.dtype.kind != "f"
    is_valid = np.isfinite(values) & (values > 0) & (values != 2**16 - 1)
    if not is_valid.any():
        raise InputError("The depth or disparity image holds no values.")
    values = np.where(is_valid, values, np.nan).astype(np.float32)
    if depth_source.kind == DepthSourceKind.DISPARITY:
        return values / (scale or (KITTI_DISPARITY_SCALE if is_integer else 1))
    return 1 / (values * (scale or (0.001 if is_integer or np.nanmedian(values) > 100 else 1)))


class SwappedPairError(InputError):
    pass


class CorruptImageError(InputError):
    pass


@dataclass(frozen=True, eq=False)
class RectifiedPair:
    """A rectified grayscale stereo pair."""

    left: np.ndarray
    right: np.ndarray
    alignment: np.ndarray
    """Affine transform from `estimate_road_alignment`."""


@dataclass(frozen=True, eq=False)
class StereoView:
    photo: DecodedPhoto
    rectifier: Rectifier
    rgb: np.ndarray
    """The rectified left image."""
    baseline_m: float
    source: RectifiedPair | np.ndarray
    """A pair to match, or a disparity map in the pixels of `rgb`, with NaN for unknown values."""


def _load_photo(name: str, open_file: OpenFile) -> DecodedPhoto:
    with open_file(name) as stream:
        photo = decode_photo(stream)
    if photo is None:
        raise CorruptImageError(f"{name} is damaged, or is not a JPEG, PNG or HEIC picture.")
    return photo


def _resize_to_working_size(photo: DecodedPhoto, rectifier: Rectifier) -> np.ndarray:
    return cv2.resize(photo.to_rgb(rectifier.size[0]), rectifier.size)


def _rectify_and_align(left: np.ndarray, right: np.ndarray, rectifier: Rectifier) -> RectifiedPair:
    left, right = rectifier.rectify_image(left, 0), rectifier.rectify_image(right, 1)
    alignment = estimate_road_alignment(left, right)
    if alignment is None:
        raise InputError("Mismatched: the pictures show different road, or too little detail.")
    disparity_px, row_error_px = compute_alignment_offsets_px(alignment, *rectifier.size)
    if row_error_px > max(1.5, MAX_ROW_ERROR_FRACTION * rectifier.size[0]):
        raise InputError(
            f"Mismatched: the rows are {row_error_px / rectifier.scale:.0f} pixels out of line. "
            "The pictures were not taken together, or are not rectified by this calibration."
        )
    if disparity_px < MIN_DISPARITY_PX:
        raise InputError("Mismatched: both pictures were taken from the same place.")
    return RectifiedPair(left, right, alignment)


def _build_rectified_pair(
    left: np.ndarray, right: np.ndarray, rectifier: Rectifier
) -> RectifiedPair:
    left, right = (cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) for image in (left, right))
    try:
        return _rectify_and_align(left, right, rectifier)
    except InputError as error:
        # A swapped pair can fail any check, but passes with the images exchanged.
        try:
            _rectify_and_align(right, left, rectifier)
        except InputError:
            raise error from None
    raise SwappedPairError("Swapped: the left picture is the right camera's. Exchange their names.")


def load_stereo_view(name: str, depth_source: DepthSource, open_file: OpenFile) -> StereoView:
    """Load and rectify a view; raise `InputError` if it is swapped, mismatched or corrupt."""
    photo = _load_photo(name, open_file)
    size = photo.width, photo.height
    rectifier = build_rectifier(depth_source.calibration, *size)
    rgb = _resize_to_working_size(photo, rectifier)
    baseline_m = depth_source.calibration.baseline_m or DEPTH_CAMERA_BASELINE_M
    source: RectifiedPair | np.ndarray
    if depth_source.kind == DepthSourceKind.RIGHT:
        right = _load_photo(depth_source.file, open_file)
        if (right.width, right.height) != size:
            raise InputError(
                f"Mismatched: the pictures are {size[0]} × {size[1]} and "
                f"{right.width} × {right.height}."
            )
        source = _build_rectified_pair(rgb, _resize_to_working_size(right, rectifier), rectifier)
    else:
        with open_file(depth_source.file) as stream:
            range_image = read_range_image(stream, depth_source, size)
        range_image = cv2.resize(range_image, rectifier.size, interpolation=cv2.INTER_NEAREST_EXACT)
        source = cv2.remap(
            range_image, rectifier.source_maps[0], None, cv2.INTER_NEAREST, borderValue=np.nan
        )
        is_depth = depth_source.kind == DepthSourceKind.DEPTH
        source = source * (rectifier.focal_px * baseline_m if is_depth else rectifier.scale)
    return StereoView(photo, rectifier, rectifier.rectify_image(rgb), baseline_m, source)


def is_likely_stereo_pair(first_name: str, second_name: str, open_file: OpenFile) -> bool:
    """Return whether two uncalibrated images show the same road on nearly the same rows."""
    try:
        photos = [_load_photo(name, open_file) for name in (first_name, second_name)]
    except CorruptImageError:
        return False
    left, right = (
        cv2.cvtColor(photo.to_rgb(WORKING_WIDTH_PX), cv2.COLOR_RGB2GRAY) for photo in photos
    )
    alignment = estimate_road_alignment(left, right) if left.shape == right.shape else None
    if alignment is None:
        return False
    height, width = left.shape
    _, row_error_px = compute_alignment_offsets_px(alignment, width, height)
    return row_error_px < 0.05 * height
