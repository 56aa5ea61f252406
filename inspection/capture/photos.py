"""Read a photo's metadata (time, position, lens) and decode its pixels upright."""

__lazy_modules__ = ["pygeomag"]

import math
import re
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from fractions import Fraction
from typing import Any, BinaryIO

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from pillow_heif import register_heif_opener
from pygeomag import GeoMag

from inspection.capture import file_io
from inspection.capture.gps.fixes import Fix, Fixes, filter_valid_fixes
from inspection.capture.timestamps import VALID_GPS_YEARS
from inspection.errors import InputError, check_limit
from inspection.image_ops import Orientation, compute_scaled_size

DECODE_ERRORS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)
"""Exceptions that Pillow and libheif raise for corrupt data."""
EXIF_TAG_ERRORS = (KeyError, TypeError, AttributeError, ArithmeticError, *DECODE_ERRORS)
MAX_ASPECT_RATIO = 50
"""Bounds the height of a photo that is resized to a given width."""
FULL_FRAME_DIAGONAL_MM = 43.27
MAGNETIC_MODEL_YEARS = (2010, 2029)
XMP_GPS_PATTERN = re.compile(rb"""exif:GPS(\w{1,20})(?:=["']|>)(-?[\d.,/]{1,40}[NSEW]?|M)""")
"""GPS tags that editors move to XMP. A regex avoids running an XML parser on uploads."""
XMP_SPHERICAL_PATTERN = re.compile(rb"""GPano:ProjectionType(?:=["']|>)equirectangular""")

EXIF_ORIENTATIONS = {
    2: Orientation(flip_x=True),
    3: Orientation(flip_x=True, flip_y=True),
    4: Orientation(flip_y=True),
    5: Orientation(swap_axes=True),
    6: Orientation(swap_axes=True, flip_x=True),
    7: Orientation(swap_axes=True, flip_x=True, flip_y=True),
    8: Orientation(swap_axes=True, flip_y=True),
}

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


@dataclass(frozen=True)
class PhotoMetadata:
    fixes: Fixes
    """Zero or one fix."""
    taken_at: datetime | None = None
    """Capture time by the camera's clock; naive if the time zone is unknown."""
    heading_deg: float | None = None
    hfov_deg: float | None = None
    is_spherical: bool = False


def open_photo(stream: BinaryIO) -> Image.Image:
    """Open the photo in `stream`, reading only its header."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(stream, formats=("JPEG", "PNG", "AVIF", "HEIF", "WEBP"))
        pixel_count: float = image.width * image.height
    except Image.DecompressionBombError:
        pixel_count = math.inf
    except DECODE_ERRORS as error:
        raise InputError("The photo is damaged, and can't be opened.") from error
    check_limit(pixel_count, file_io.MAX_PHOTO_PIXELS, "pixels")
    check_limit(max(image.size) / min(image.size), MAX_ASPECT_RATIO, "times its shorter side")
    return image


def read_exif(image: Image.Image) -> Image.Exif:
    with suppress(*EXIF_TAG_ERRORS), warnings.catch_warnings(action="ignore"):
        # The PNG override of `getexif` would decode the whole image.
        return Image.Image.getexif(image)
    return Image.Exif()


def read_photo_metadata(stream: BinaryIO) -> PhotoMetadata:
    image = open_photo(stream)
    exif = read_exif(image)
    camera_tags: dict[int, Any] = {}
    gps_tags: dict[int, Any] = {}
    with suppress(*EXIF_TAG_ERRORS), warnings.catch_warnings(action="ignore"):
        camera_tags = exif.get_ifd(IFD.Exif)
        gps_tags = exif.get_ifd(IFD.GPSInfo)
    taken_at = _parse_capture_time(camera_tags, gps_tags)
    fixes = []
    heading_deg = hfov_deg = None
    heading_reference = gps_tags.get(GPS.GPSImgDirectionRef)
    accuracy_m = math.nan
    with suppress(*EXIF_TAG_ERRORS):
        accuracy_m = float(gps_tags[GPS.GPSHPositioningError])
    with suppress(*EXIF_TAG_ERRORS):
        latitude = _parse_degrees(gps_tags[GPS.GPSLatitude], gps_tags.get(GPS.GPSLatitudeRef))
        longitude = _parse_degrees(gps_tags[GPS.GPSLongitude], gps_tags.get(GPS.GPSLongitudeRef))
        if gps_tags.get(GPS.GPSStatus) != "V":
            fixes.append(Fix(latitude, longitude, taken_at, accuracy_m=accuracy_m))
        if 0 <= (direction := float(gps_tags[GPS.GPSImgDirection])) <= 360:
            heading_deg = direction % 360
    if not gps_tags.get(GPS.GPSLatitude):
        with suppress(*EXIF_TAG_ERRORS):
            xmp = {
                key.decode(): value.decode()
                for key, value in XMP_GPS_PATTERN.findall(image.info["xmp"])
            }
            fixes.append(
                Fix(
                    _parse_xmp_degrees(xmp["Latitude"]),
                    _parse_xmp_degrees(xmp["Longitude"]),
                    taken_at,
                )
            )
            heading_deg = float(Fraction(xmp["ImgDirection"])) % 360
            heading_reference = xmp.get("ImgDirectionRef")
    with suppress(*EXIF_TAG_ERRORS):
        upright_width = image.height if exif.get(Base.Orientation) in (5, 6, 7, 8) else image.width
        sensor_width_mm = FULL_FRAME_DIAGONAL_MM * upright_width / math.hypot(*image.size)
        if (focal_mm := float(camera_tags[Base.FocalLengthIn35mmFilm])) > 0:
            hfov_deg = 2 * math.degrees(math.atan(sensor_width_mm / 2 / focal_mm))
    valid_fixes = filter_valid_fixes(fixes)
    if heading_deg is not None and str(heading_reference).upper().startswith("M"):
        heading_deg = _convert_to_true_heading(heading_deg, valid_fixes, taken_at)
    is_spherical = bool(XMP_SPHERICAL_PATTERN.search(image.info.get("xmp") or b""))
    return PhotoMetadata(valid_fixes, taken_at, heading_deg, hfov_deg, is_spherical)


def _convert_to_true_heading(
    magnetic_deg: float, fixes: Fixes, taken_at: datetime | None
) -> float | None:
    """Add the World Magnetic Model's declination; return None if there is no position."""
    if not fixes:
        return None
    year = int(np.clip((taken_at or datetime.now(UTC)).year, *MAGNETIC_MODEL_YEARS))
    field = GeoMag(base_year=year).calculate(fixes.latitude[0], fixes.longitude[0], 0, year + 0.5)
    return float(magnetic_deg + field.d) % 360


def _parse_degrees(parts: Any, hemisphere: Any) -> float:
    parts = parts if isinstance(parts, tuple) else (parts,)
    degrees = sum(float(part) / 60**index for index, part in enumerate(parts))
    return -abs(degrees) if str(hemisphere).upper().startswith(("S", "W")) else degrees


def _parse_xmp_degrees(text: str) -> float:
    """Parse an XMP coordinate such as "34,22.916E"."""
    return _parse_degrees(tuple(text.rstrip("NSEW").split(",")), text[-1])


def _parse_capture_time(camera_tags: dict[int, Any], gps_tags: dict[int, Any]) -> datetime | None:
    try:
        timestamp = camera_tags[Base.DateTimeOriginal].strip("\0 ")
        time = datetime.fromisoformat(timestamp[:10].replace(":", "-") + timestamp[10:])
    except EXIF_TAG_ERRORS:
        return None
    if time.year not in VALID_GPS_YEARS:
        return None
    with suppress(*EXIF_TAG_ERRORS):
        time = time.replace(microsecond=int(camera_tags[Base.SubsecTimeOriginal][:6].ljust(6, "0")))
    with suppress(*EXIF_TAG_ERRORS):
        zone = datetime.strptime(camera_tags[Base.OffsetTimeOriginal].strip("\0 "), "%z").tzinfo
        return time.replace(tzinfo=zone)
    with suppress(*EXIF_TAG_ERRORS):
        # GPS time is UTC, so a recent fix gives the UTC offset of the camera's clock.
        day = datetime.strptime(gps_tags[GPS.GPSDateStamp].strip("\0 "), "%Y:%m:%d")
        clock_lead_s = (time - day).total_seconds() - 3600 * _parse_degrees(
            gps_tags[GPS.GPSTimeStamp], None
        )
        utc_offset_s = round(clock_lead_s / 900) * 900
        if abs(clock_lead_s - utc_offset_s) < 120 and abs(utc_offset_s) <= 14 * 3600:
            return time.replace(tzinfo=timezone(timedelta(seconds=utc_offset_s)))
    return time


@dataclass(frozen=True, eq=False)
class DecodedPhoto:
    stored_image: np.ndarray
    orientation: Orientation

    @property
    def width(self) -> int:
        return self.stored_image.shape[0 if self.orientation.swap_axes else 1]

    @property
    def height(self) -> int:
        return self.stored_image.shape[1 if self.orientation.swap_axes else 0]

    def to_rgb(self, width: int | None = None) -> np.ndarray:
        size = compute_scaled_size(self.width, self.height, width)
        size = size[::-1] if self.orientation.swap_axes else size
        image = self.stored_image
        while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
            # OpenCV downscales by 2 several times faster than by any other factor.
            image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return self.orientation.orient_image(cv2.resize(image, size, interpolation=cv2.INTER_AREA))


def decode_photo(stream: BinaryIO, max_side_px: int | None = None) -> DecodedPhoto | None:
    """Decode the photo in `stream`, downscaled to `max_side_px`; return None if it is corrupt."""
    try:
        image = open_photo(stream)
        if max_side_px:
            image.draft(None, (max_side_px, max_side_px))  # A JPEG then decodes at a lower scale.
        orientation = EXIF_ORIENTATIONS.get(
            read_exif(image).get(Base.Orientation, 1), Orientation()
        )
        # Pillow's conversion would clip 16-bit grayscale instead of scaling it.
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 257)
        image = image if image.mode == "RGB" else image.convert("RGB")
        if max_side_px:
            image.thumbnail((max_side_px, max_side_px))
        stored_image = np.asarray(image)
    except (InputError, *DECODE_ERRORS):
        return None
    return DecodedPhoto(stored_image, orientation)
