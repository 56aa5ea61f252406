"""A stereo upload test with a real browser, server and worker."""

import pytest
from playwright.sync_api import expect

from inspection.simulation.stereo import compute_volume_liters
from tests.support import stereo_files
from webapp.potholes.models import Pothole
from webapp.potholes.review.corrections import correct_pothole


def test_stereo_upload_adds_measured_potholes_to_ranked_list(
    make_page, make_user, worker, tmp_path
):
    left, right = stereo_files.get_stereo_pair()
    shallow_pair = stereo_files.render_stereo_pair([stereo_files.build_pothole(25)])
    images = {
        "a_left": right,
        "a_right": left,
        "b_left": shallow_pair[0],
        "b_right": shallow_pair[1],
    }
    for name, image in (images | {"c_left": left, "c_right": right}).items():
        (tmp_path / f"{name}.png").write_bytes(stereo_files.encode_png(image) + name.encode())
    page = make_page("admin")
    page.goto("/surveys/new/")
    page.get_by_label("Choose files").set_input_files(sorted(tmp_path.glob("*.png")))
    page.get_by_text("Stereo calibration").click()
    page.get_by_label("Stereo focal length").fill("457")
    page.get_by_label("Stereo baseline").fill("120")
    page.get_by_role("button", name="Upload and find potholes").click()
    expect(page.locator("#state")).to_have_text("Done", timeout=420_000)
    expect(page.locator("#found")).to_have_text("2")
    expect(page.locator("main")).to_contain_text("swapped", ignore_case=True)

    page.get_by_role("link", name="Map and ranked list").click()
    rows = page.locator("#ranked tbody tr[data-id]")
    expect(rows).to_have_count(2)
    listed_ids = [row.get_attribute("data-id") for row in rows.all()]
    deep_pothole, shallow_pothole = Pothole.objects.filter(pk__in=listed_ids).order_by("-depth_mm")
    assert (deep_pothole.depth_mm, shallow_pothole.depth_mm) == pytest.approx((50, 25), abs=3)
    assert deep_pothole.volume_litres == pytest.approx(
        compute_volume_liters(stereo_files.build_height_field()), rel=0.1
    )

    page.goto(f"/potholes/{deep_pothole.pk}/")
    facts = page.locator("dl.facts")
    expect(facts).to_contain_text("From a stereo pair")
    expect(facts).to_contain_text("litres")
    page.wait_for_selector("img[alt='Depth map']").scroll_into_view_if_needed()
    expect(page.get_by_alt_text("Depth map")).not_to_have_js_property("naturalWidth", 0)

    # A redrawn polygon is measured from the stereo camera pose; a tape measurement overrides depth.
    picture = deep_pothole.best.pictures.get()
    area_m2 = deep_pothole.area_m2
    correct_pothole(
        make_user("admin"),
        deep_pothole.pk,
        None,
        picture=picture.pk,
        outline=picture.outline,
        tape_depth_mm=77,
    )
    deep_pothole.refresh_from_db()
    assert deep_pothole.area_m2 == pytest.approx(area_m2, rel=0.03)
    page.reload()
    expect(facts).to_contain_text("77")
