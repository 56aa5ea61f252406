import io
from datetime import timedelta

import numpy as np
import pytest
from django.core.files.storage import default_storage
from django.utils import timezone
from PIL import Image

from tests.support.camera_files import build_numbered_image, build_video
from webapp.surveys import lifecycle
from webapp.surveys.models import Survey
from webapp.surveys.retention import apply_retention

CLIP = build_video(2, image=lambda number: build_numbered_image(number).repeat(5, 0).repeat(5, 1))
CLIP_SIZE = len(CLIP)


@pytest.fixture
def survey(make_survey, run_jobs):
    survey = make_survey({"DCIM/a b.mp4": CLIP, "page.html": b"<script>1</script>"})
    lifecycle.start_survey(survey)
    run_jobs(["general"])
    return survey


@pytest.mark.parametrize(
    ("header", "status", "content"),
    [
        ("", 200, slice(None)),
        ("bytes=0-", 206, slice(None)),
        ("bytes=10-19", 206, slice(10, 20)),
        ("bytes=-7", 206, slice(-7, None)),
        ("bytes=5-99999999", 206, slice(5, None)),
        ("bytes=9-3", 200, slice(None)),
        ("bytes=0-1,5-6", 200, slice(None)),
        ("bytes=99999999-", 416, slice(0)),
    ],
)
def test_stream_video_serves_requested_byte_range(survey, make_client, header, status, content):
    response = make_client("reviewer").get(
        f"/surveys/{survey.pk}/video/", {"file": "DCIM/a b.mp4"}, headers={"Range": header}
    )
    assert (response.status_code, response.getvalue()) == (status, CLIP[content])
    if status == 206:
        first, stop, _ = content.indices(CLIP_SIZE)
        assert response["Content-Range"] == f"bytes {first}-{stop - 1}/{CLIP_SIZE}"


def test_stream_video_returns_404_for_non_media_file(survey, make_client):
    response = make_client("admin").get(f"/surveys/{survey.pk}/video/", {"file": "page.html"})
    assert response.status_code == 404


@pytest.mark.parametrize(("role", "width"), [("reviewer", 480), ("surveyor", 320)])
def test_serve_frame_returns_requested_frame_at_width_for_role(survey, make_client, role, width):
    url = f"/surveys/{survey.pk}/frame/"
    params = {"file": "DCIM/a b.mp4", "s": 1.35, "width": 2000}
    image = Image.open(io.BytesIO(make_client(role).get(url, params).content))
    assert image.width == width
    stripes = np.array(image.convert("L").resize((12, 1), Image.Resampling.BOX))[0] > 125
    assert (stripes << np.arange(12)).sum() == 13
    assert make_client(role).get(url, params | {"s": "nan"}).status_code == 400


def test_apply_retention_deletes_originals_only_after_retention_period(
    survey, make_client, run_commit_callbacks
):
    key = survey.files.filter_playable_videos().get().original.name
    admin = make_client("admin")
    finished_at = timezone.now() - timedelta(days=40)
    Survey.objects.update(state="done", finished_at=finished_at)
    survey.files.update(touched_at=finished_at)
    for days, expected_exists in (("", True), (60, True), (30, False)):
        assert admin.post("/processing/", {"keep_originals_days": days}).status_code == 302
        with run_commit_callbacks():
            apply_retention()
        assert default_storage.exists(key) == expected_exists
    assert (
        "can’t be processed again" in admin.post(f"/surveys/{survey.pk}/start/", follow=True).text
    )
