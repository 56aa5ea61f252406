import io

import numpy as np
import pytest
from PIL import Image

from tests.support.camera_files import build_video
from webapp.surveys import lifecycle
from webapp.surveys.models import CameraProfile


def generate_frame(number):
    road = np.random.default_rng(number).integers(70, 170, (90, 160, 1), np.uint8)
    image = road.repeat(4, 0).repeat(4, 1).repeat(3, 2)
    image[216:] = 30
    return image


@pytest.fixture
def survey(make_survey, run_jobs):
    survey = make_survey({"a.mp4": build_video(1, image=generate_frame)})
    survey.camera_profile = CameraProfile.objects.create(name="Van", pitch_deg=3, calibrated=True)
    survey.save()
    lifecycle.start_survey(survey)
    run_jobs()
    return survey


def test_survey_page_reports_hood_mount_and_unusable_road(survey, make_client):
    page = make_client("viewer").get(survey.get_absolute_url()).text
    assert "The bottom 41% is left out" in page
    assert "tilted 3.0° down" in page
    assert "Too little near road" in page
    assert "/region/" not in page


def test_serve_search_region_draws_region_at_width_for_role(survey, make_client):
    url = f"/surveys/{survey.pk}/region/"
    for role, expected_width in (("reviewer", 640), ("surveyor", 320)):
        client = make_client(role)
        assert url in client.get(survey.get_absolute_url()).text
        image = Image.open(io.BytesIO(client.get(url).content))
        assert image.width == expected_width
        red, green, _ = np.array(image, float)[:, image.width // 2].T
        green_rows = np.flatnonzero(green - red > 15) / image.height
        assert (green_rows[0], green_rows[-1]) == pytest.approx((0.53, 0.59), abs=0.02)

    survey.files.update(original="")
    assert client.get(url).status_code == 404
    assert url not in client.get(survey.get_absolute_url()).text
