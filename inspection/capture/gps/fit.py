"""Parse Garmin FIT activity files."""

import math
import struct
from collections.abc import Iterator
from datetime import datetime
from typing import BinaryIO

import fitdecode

from inspection.capture.gps.fixes import Fix
from inspection.errors import InputError

SEMICIRCLE_DEG = 180 / 2**31
DECODE_ERRORS = (
    fitdecode.FitError,
    struct.error,
    ValueError,
    TypeError,
    LookupError,
    ArithmeticError,
)


def read_fixes(stream: BinaryIO) -> Iterator[Fix]:
    """Yield the fixes in `stream`, up to the point of truncation if it is incomplete."""
    has_fixes = False
    try:
        for frame in fitdecode.FitReader(
            stream,
            check_crc=fitdecode.CrcCheck.DISABLED,
            error_handling=fitdecode.ErrorHandling.IGNORE,
        ):
            if isinstance(frame, fitdecode.FitDataMessage) and frame.name == "record":
                latitude, longitude, time, accuracy_m = (
                    frame.get_value(name, fallback=None)
                    for name in ("position_lat", "position_long", "timestamp", "gps_accuracy")
                )
                if isinstance(latitude, int) and isinstance(longitude, int):
                    has_fixes = True
                    time = time if isinstance(time, datetime) else None
                    yield Fix(
                        latitude * SEMICIRCLE_DEG,
                        longitude * SEMICIRCLE_DEG,
                        time,
                        accuracy_m=accuracy_m if isinstance(accuracy_m, int) else math.nan,
                    )
    except (*DECODE_ERRORS, AssertionError, AttributeError) as error:
        if not has_fixes:
            raise InputError("The FIT file is damaged.") from error
