"""Parse a stereo calibration from OpenCV YAML or from handwritten key-value lines."""

import math
import re
from collections.abc import Mapping
from typing import BinaryIO

import numpy as np

from inspection.capture import file_io
from inspection.capture.file_io import get_stream_size
from inspection.capture.frame_types import StereoCalibration
from inspection.capture.text import iter_lines
from inspection.errors import InputError, check_limit

type CalibrationEntries = dict[str, tuple[float, ...]]

LEFT_PATTERN = "(1|l|left)"
RIGHT_PATTERN = "(2|r|right)"
MATRIX_PATTERN = "(m|k|cm|mtx|cameramatrix)"
DISTORTION_PATTERN = "(d|dist|distcoeffs?|distortion(coefficients)?)"
ENTRY_NAME_PATTERNS = {
    "M1": f"{MATRIX_PATTERN}{LEFT_PATTERN}|left{MATRIX_PATTERN}",
    "D1": f"{DISTORTION_PATTERN}{LEFT_PATTERN}|left{DISTORTION_PATTERN}",
    "M2": f"{MATRIX_PATTERN}{RIGHT_PATTERN}|right{MATRIX_PATTERN}",
    "D2": f"{DISTORTION_PATTERN}{RIGHT_PATTERN}|right{DISTORTION_PATTERN}",
    "R": "r|rot|rotation(matrix)?",
    "T": "t|trans|translation(vector)?",
    "focal_px": "(f|fx|focal(length)?)(px|pixels)?",
    "baseline": "baseline(mm|cm|m)?",
    "cx": "cx",
    "cy": "cy",
    "width": "(image)?width",
    "height": "(image)?height",
    "size": "(image)?size",
    "disparity_scale": "disparityscale",
    "depth_unit_mm": "depthunitmm",
}
"""Patterns that match each entry's label, in lowercase and without punctuation."""
DISTORTION_COEFFICIENT_COUNTS = (4, 5, 8, 12, 14)
MATRIX_SIZES = {
    "M1": (9,),
    "D1": DISTORTION_COEFFICIENT_COUNTS,
    "M2": (9,),
    "D2": DISTORTION_COEFFICIENT_COUNTS,
    "R": (9, 3),
    "T": (3,),
}
"""Allowed element counts of each matrix."""
METERS_PER_UNIT = {"mm": 0.001, "cm": 0.01, "m": 1.0}
ENTRY_PATTERN = re.compile(r"^([a-z][\w ()]{0,40})[:=](.*(?:\n(?![a-z]).*)*)", re.MULTILINE)
NUMBER_PATTERN = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")


def read_calibration_entries(stream: BinaryIO) -> CalibrationEntries:
    """Parse the calibration entries in `stream`.

    OpenCV's dialect is not valid YAML, and its own parser is not safe for untrusted files.
    """
    check_limit(
        get_stream_size(stream) / 2**20,
        file_io.MAX_CALIBRATION_BYTES / 2**20,
        "MiB for a calibration",
    )
    lines = [line.partition("#")[0].lower() for line in iter_lines(stream)]
    # A handwritten file may have indentation and decimal commas.
    if not any("[" in line or "data:" in line for line in lines):
        lines = [line.strip().replace(",", ".") for line in lines]
    entries: CalibrationEntries = {}
    for raw_label, value in ENTRY_PATTERN.findall("\n".join(lines)):
        label = re.sub(r"[\W_]", "", raw_label)
        name = next(
            (
                entry_name
                for entry_name, pattern in ENTRY_NAME_PATTERNS.items()
                if re.fullmatch(pattern, label)
            ),
            None,
        )
        numbers = tuple(map(float, NUMBER_PATTERN.findall(value.rpartition("data:")[2])))
        unit = re.search(r"\d *(mm|cm|m)\b", value)
        if name == "focal_px" and unit:
            raise InputError("Give the focal length in pixels, as a calibration reports it.")
        if name == "baseline" and numbers:
            stated_unit = unit[1] if unit else label.removeprefix("baseline")
            numbers = (_convert_baseline_to_meters(abs(numbers[0]), stated_unit),)
        if name and not (numbers and np.isfinite(numbers).all()):
            raise InputError(f"The calibration's {name} is not a number.")
        if name:
            entries[name] = numbers
    return entries


def _convert_baseline_to_meters(baseline: float, unit: str = "") -> float:
    """Convert `baseline` to meters, inferring `unit` if empty, since OpenCV stores none."""
    if not unit and 2 <= baseline < 40:
        raise InputError(
            f"The baseline of {baseline:g} has no clear unit. Add a line like 'baseline_mm: 120'."
        )
    return baseline * METERS_PER_UNIT[unit or ("m" if baseline < 2 else "mm")]


def build_rectified_calibration(
    focal_px: float | None, baseline_mm: float | None
) -> StereoCalibration | None:
    """Build a calibration from user-entered values; return None if both are None."""
    if focal_px is None and baseline_mm is None:
        return None
    values = {"focal_px": focal_px, "baseline": baseline_mm and baseline_mm / 1000}
    return build_calibration(
        {name: (value,) for name, value in values.items() if value is not None}
    )


def build_calibration(entries: Mapping[str, tuple[float, ...]]) -> StereoCalibration:
    scalars = {name: numbers[0] for name, numbers in entries.items()}
    matrices = _validate_matrices(entries) if entries.keys() & {"M2", "R", "T"} else ()
    if len(entries.get("M1", ())) == 9:
        scalars |= {"focal_px": entries["M1"][0], "cx": entries["M1"][2], "cy": entries["M1"][5]}
    if matrices and "baseline" not in scalars:
        scalars["baseline"] = _convert_baseline_to_meters(math.hypot(*entries["T"]))
    if not 50 <= (focal_px := scalars.get("focal_px", 0)) <= 50_000:
        detail = f" It is {focal_px:g}." if "focal_px" in scalars else ""
        raise InputError(
            f"The stereo focal length must be given in pixels, from 50 to 50,000.{detail}"
        )
    if not 0.01 <= (baseline_m := scalars.get("baseline", 1)) <= 3:
        raise InputError(
            f"The stereo baseline must be from 10 to 3,000 mm. It is {1000 * baseline_m:g} mm."
        )
    size = entries.get("size", entries.get("width", ()) + entries.get("height", ()))
    if min(*size, scalars.get("disparity_scale", 1), scalars.get("depth_unit_mm", 1)) <= 0:
        raise InputError("The calibration's sizes and scales must be above zero.")
    has_principal_point = scalars.keys() >= {"cx", "cy"}
    return StereoCalibration(
        focal_px=focal_px,
        baseline_m=scalars.get("baseline"),
        principal_point_px=(scalars["cx"], scalars["cy"]) if has_principal_point else None,
        size_px=(math.ceil(size[0]), math.ceil(size[1])) if len(size) == 2 else None,
        matrices=matrices,
        disparity_scale=scalars.get("disparity_scale"),
        depth_unit_m=scalars["depth_unit_mm"] / 1000 if "depth_unit_mm" in scalars else None,
    )


def _validate_matrices(entries: Mapping[str, tuple[float, ...]]) -> tuple[tuple[float, ...], ...]:
    if invalid_names := [
        name for name, sizes in MATRIX_SIZES.items() if len(entries.get(name, ())) not in sizes
    ]:
        raise InputError(
            f"The calibration lacks a whole {', '.join(invalid_names)}: "
            "it needs M1, D1, M2, D2, R and T."
        )
    rotation = np.reshape(entries["R"], (3, -1))
    if (
        abs(rotation - np.eye(3) if rotation.size == 9 else rotation).max() > 0.7
        or entries["M2"][0] < 50
    ):
        raise InputError("The calibration's R or M2 is not that of a stereo rig.")
    translation_x, translation_y, _ = entries["T"]
    if abs(translation_x) <= abs(translation_y):
        raise InputError("The calibration's cameras are not side by side.")
    if translation_x > 0:
        raise InputError("The calibration's cameras are swapped: its first must be the left one.")
    return tuple(entries[name] for name in MATRIX_SIZES)
