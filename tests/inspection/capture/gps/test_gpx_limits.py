from io import BytesIO

import pytest

from inspection.capture.gps import gpx
from inspection.errors import InputError

POINT = '<trkpt lat="60" lon="25">{}</trkpt>'


def read_track_points(points):
    return list(
        gpx.read_fixes(BytesIO(f"<gpx><trk><trkseg>{points}</trkseg></trk></gpx>".encode()))
    )


def test_read_fixes_rejects_oversized_track_point():
    with pytest.raises(InputError, match="characters in one XML element"):
        read_track_points(POINT.format("<a/>" * 400_000))


def test_read_fixes_accepts_track_longer_than_element_limit():
    assert len(read_track_points(POINT.format(" " * 1000) * 2000)) == 2000
