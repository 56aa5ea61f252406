import pytest

from inspection.geometry.camera import CAMERA_PRESETS
from webapp.ranking.models import Policy
from webapp.surveys.models import CameraProfile


def test_camera_preset_populates_profile_in_form_and_api(make_client, make_api_client):
    make_client("surveyor").post("/cameras/new/", {"name": "Van 1", "preset": "gopro-wide"})
    assert CameraProfile.objects.get().camera == CAMERA_PRESETS["gopro-wide"].camera
    payload = {"name": "Van 2", "preset": "survey-van", "height_m": 2.3}
    saved = make_api_client("surveyor").post("/api/v1/cameras/", payload).json()
    assert (saved["height_m"], saved["pitch_deg"], saved["calibrated"]) == (2.3, 35, False)


@pytest.mark.parametrize("height", [140, 0, "nan"])
def test_camera_api_rejects_invalid_height(make_api_client, height):
    response = make_api_client("surveyor").post(
        "/api/v1/cameras/", {"name": "Van", "height_m": height}
    )
    assert (response.status_code, list(response.json())) == (400, ["height_m"])


def test_camera_form_converts_feet_to_meters(make_client):
    Policy.objects.create(imperial=True)
    url = f"/cameras/{CameraProfile.objects.create(name='Van', height_m=1.524).pk}/"
    surveyor = make_client("surveyor")
    assert "5.0 ft" in surveyor.get("/cameras/").text
    form = surveyor.get(url).context["form"]
    assert (form["height_m"].label, form["height_m"].value()) == ("Height above the road (ft)", "5")
    form_data = {name: value for name, value in form.initial.items() if value is not None}
    assert "from 0.656168 to 98.4252" in surveyor.post(url, form_data | {"height_m": 0.5}).text
    assert surveyor.post(url, form_data | {"height_m": 7, "left_edge_m": -10}).status_code == 302
    saved = CameraProfile.objects.get()
    assert (saved.height_m, saved.left_edge_m) == pytest.approx((2.1336, -3.048))
    assert saved.right_edge_m is None
