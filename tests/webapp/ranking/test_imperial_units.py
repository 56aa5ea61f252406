"""Forms and messages under imperial units."""

import re

import pytest
from django.utils.html import strip_tags

from tests.support.factories import build_sighting, create_potholes, create_survey_with_footage
from tests.support.policy_forms import get_policy_form_data
from webapp.crews.models import WorkSettings
from webapp.ranking.models import Policy
from webapp.ranking.selectors import get_active_policy
from webapp.roads.forms import RoadClassForm
from webapp.roads.models import RoadClass
from webapp.surveys.models import CameraProfile

METRIC_UNIT = re.compile(r"(?:\d |\(|per )(?:mm|m²|m|km|kg)(?![\w/])|km/h|metre")


@pytest.fixture
def admin(make_client):
    Policy.objects.create(imperial=True)
    return make_client("admin")


def get_form_data(client, url):
    form = client.get(url).context["form"]
    return {field.name: field.value() for field in form if field.value() not in (None, False)}


def test_pages_show_no_metric_unit(admin):
    camera = CameraProfile.objects.create(name="Van")
    survey = create_survey_with_footage(build_sighting())
    survey.files.update(message="Sizes assume a height of 1.4 m and a pitch of 12° down.")
    weights = {"name": "Fixed", "bounds": {"depth": [0, 127]}}
    admin.post("/api/v1/weights/", weights, "application/json")
    urls = [
        *("/policy/", "/weights/", "/rates/", "/plans/new/", "/cameras/", "/surveys/new/"),
        *("/dashboard/", "/potholes/", "/potholes/add/", "/coverage/", "/accuracy/depth/"),
        *(f"/surveys/{survey.pk}/{page}" for page in ("", "edit/", "calibrate/")),
        f"/cameras/{camera.pk}/",
        survey.sightings.get().pothole.get_absolute_url(),
    ]
    responses = {url: admin.get(url) for url in urls}
    assert [url for url, response in responses.items() if response.status_code != 200] == []
    texts = {url: strip_tags(response.text) for url, response in responses.items()}
    assert [(url, hit) for url, text in texts.items() for hit in METRIC_UNIT.findall(text)] == []
    assert "depth fixed at 0 to 5 in" in texts["/weights/"]
    assert "a height of 4.59 ft" in texts[survey.get_absolute_url()]


def test_policy_form_takes_inches_and_keeps_unedited_limits(admin):
    form_data = get_policy_form_data(admin)
    assert [form_data[f"depth_{band}"] for band in range(3)] == ["0.512", "0.984", "1.969"]
    assert "not 0.512, 0.984, 0.5 in." in admin.post("/policy/", form_data | {"depth_2": 0.5}).text
    admin.post("/policy/", form_data | {"depth_2": 3})
    table = get_active_policy().severity_table
    assert (list(table.depths_mm), list(table.diameters_mm)) == (
        [13, 25, 76.2],
        [100, 200, 450, 750],
    )


def test_policy_form_is_refused_after_colleague_saves(admin, make_user):
    form_data = get_policy_form_data(admin)
    saved_policy = Policy.objects.create(imperial=False, created_by=make_user("admin", "colleague"))
    assert "Not saved: colleague" in admin.post("/policy/", form_data, follow=True).text
    assert get_active_policy() == saved_policy


def test_rates_form_takes_price_per_ton_and_keeps_unedited_rates(admin):
    before = WorkSettings.get_current()
    form_data = get_form_data(admin, "/rates/")
    admin.post("/rates/", form_data | {"price_per_tonne": 100, "minutes_per_m2": 1})
    after = WorkSettings.objects.get()
    assert (after.price_per_tonne, after.minutes_per_m2) == pytest.approx((110.231, 10.764), 1e-4)
    assert (after.margin_m, after.cut_depth_mm) == (before.margin_m, before.cut_depth_mm)


def test_road_class_form_takes_miles_per_hour(admin):
    form = RoadClassForm({"speed_kmh": 25}, instance=RoadClass(name="primary", speed_kmh=45))
    assert (form["speed_kmh"].label, form.initial["speed_kmh"]) == ("Speed (mph)", "27.962")
    assert form.save().speed_kmh == pytest.approx(40.2336)


def test_survey_form_does_not_reprocess_after_rename(admin):
    survey = create_survey_with_footage()
    survey.stereo_baseline_mm, survey.clock_offset_s = 120, 1.5
    survey.save()
    url = f"/surveys/{survey.pk}/edit/"
    admin.post(url, get_form_data(admin, url) | {"name": "Renamed"})
    survey.refresh_from_db()
    assert (survey.name, survey.state, survey.stereo_baseline_mm) == ("Renamed", "done", 120)


def test_api_errors_are_imperial_for_pages_and_metric_for_tokens(admin, make_api_client):
    [pothole] = create_potholes(build_sighting())
    url, body = f"/api/v1/potholes/{pothole.pk}/", {"version": 1, "length_m": 200, "width_m": 1}
    page_errors = admin.patch(url, body, "application/json").json()
    assert page_errors == {"length_m": ["It must be from 0.0328 to 328 ft."]}
    token_errors = make_api_client("admin").patch(url, body).json()
    assert token_errors == {"length_m": ["It must be from 0.01 to 100 m."]}


def test_calibration_has_yard_grid_and_imperial_errors(admin):
    marks = {"width": 1280, "height": 720}
    marks |= {"left_edge": [[256, 612], [525, 374]], "right_edge": [[1024, 612], [755, 374]]}

    def calibrate_camera(lane_width_m):
        body = {"hfov_deg": 80, "marks": marks, "lanes": {"width_m": lane_width_m}}
        body["grid_spacing_m"] = 0.9144
        return admin.post("/api/v1/cameras/calibrate/", body, "application/json").json()

    assert "from 3.28 to 39.4 ft, not 2 ft." in calibrate_camera(0.6096)["detail"]
    lines = calibrate_camera(3.6576)["grid"]
    assert [line["metres"] / 0.3048 for line in lines if line["across"]][-3:] == pytest.approx(
        [30, 45, 60]
    )
