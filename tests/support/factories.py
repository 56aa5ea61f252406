"""Factories of sightings, surveys and potholes, for the tests of the stages after detection."""

from datetime import UTC, datetime, timedelta
from io import BytesIO

from PIL import Image

from inspection.capture.frame_types import FrameInfo, Pose
from inspection.detection.ensemble import EnsembleScores
from inspection.geometry.geodesy import offset_to_coordinates
from inspection.measurement.types import DepthEstimate, Shape
from inspection.sightings import Sighting, View

START = datetime(2025, 3, 3, 12, tzinfo=UTC)
ORIGIN = Pose(51.5, -0.1, 0)


def build_gray_jpeg():
    Image.new("RGB", (320, 200), "grey").save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()


def build_sighting(
    north_m=0.0,
    east_m=0.0,
    *,
    day=0,
    seconds=0.0,
    area_m2=0.2,
    depth_mm=40,
    confidence=0.8,
    appearance=(0, 0, 0, 0),
    approximate=False,
    file="drive.mp4",
):
    """Build a sighting from a northbound vehicle at 10 m/s; unlocated if `north_m` is None."""
    video_s = seconds + (north_m or 0) / 10
    latitude, longitude = (
        (None, None)
        if north_m is None
        else offset_to_coordinates(ORIGIN, east_m, north_m).to_lat_lon()
    )
    pose = latitude and Pose(
        *offset_to_coordinates(ORIGIN, 0, north_m - 6).to_lat_lon(), 0, video_s * 10
    )
    frame_info = FrameInfo(file, video_s, video_s, START + timedelta(day, video_s), pose)
    polygon = ((900, 700), (1020, 700), (1020, 760), (900, 760))
    side_m = area_m2**0.5
    return Sighting(
        latitude,
        longitude,
        EnsembleScores(confidence, confidence, 0.8, 0.3, 0.3),
        Shape(area_m2, side_m, side_m, 0.8, abs(east_m), east_m, approximate),
        depth_mm and DepthEstimate(depth_mm * 0.75, depth_mm, depth_mm * 1.2, "shadow"),
        0.3,
        89.3,
        appearance,
        (View(frame_info, (1920, 1080), polygon, (800, 630, 1120, 830), build_gray_jpeg()),),
        "test models",
    )


def create_survey(*sightings, name="Drive", **fields):
    """Create a finished survey with `sightings`."""
    from webapp.potholes.ingest.service import record_sightings
    from webapp.surveys.models import Survey

    survey = Survey.objects.create(name=name, state=Survey.State.DONE, **fields)
    record_sightings(survey, 0, sightings)
    return survey


def create_potholes(*sightings, **fields):
    """Create a survey with `sightings`, and return their potholes in the same order."""
    stored_sightings = create_survey(*sightings, **fields).sightings.order_by("pk")
    return [sighting.pothole for sighting in stored_sightings]


def get_versions(*potholes):
    """Return the current ID and version of each pothole, in the API's request format."""
    for pothole in potholes:
        pothole.refresh_from_db()
    return [{"id": pothole.pk, "version": pothole.version} for pothole in potholes]


def create_survey_with_footage(*sightings):
    """Create a survey with stored footage: drive.mp4 (96×64 px) and its GPX track."""
    from django.core.files.base import ContentFile

    from tests.support import camera_files

    survey = create_survey(*sightings, mount={"height_m": 2, "pitch_deg": 90, "hfov_deg": 90})
    files = {
        "drive.mp4": camera_files.build_video(30),
        "drive.gpx": camera_files.build_gpx(range(-2, 33)),
    }
    for (name, content), kind in zip(files.items(), ("video", "track"), strict=True):
        original = ContentFile(content, name)
        survey.files.create(
            name=name, size=len(content), original=original, kind=kind, state="used", duration_s=30
        )
    return survey
