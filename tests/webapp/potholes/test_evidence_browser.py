"""Browser test of the merge preview, the evidence list and the location queries."""

from playwright.sync_api import expect

from tests.support.factories import build_sighting, create_potholes
from webapp.potholes.models import Pothole


def submit_tool(page, summary, field_values, button_name):
    page.locator("summary", has_text=summary).click()
    for label, value in field_values.items():
        page.get_by_label(label).fill(str(value))
    page.get_by_role("button", name=button_name).click()


def test_pothole_pages_preview_merge_and_query_locations(make_page, transactional_db):
    large, small, distant = create_potholes(
        build_sighting(0, -0.5, area_m2=0.54, depth_mm=45),
        build_sighting(0.7, 0.3, area_m2=0.16, depth_mm=25),
        build_sighting(280),
    )
    page = make_page("reviewer")
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")  # No map is needed.
    page.goto(small.get_absolute_url())
    submit_tool(page, "Enter a tape measurement", {"Greatest depth": 50}, "Save the depth")
    expect(page.locator("#evidence")).to_contain_text("Tape depth: 50 mm")

    page.get_by_role("link", name="Merge with pothole").click()
    expect(page.locator("#merge tfoot td")).to_contain_text(["0.70 m²", "50 mm by tape", "High"])
    page.get_by_role("button", name="Merge").dblclick()
    expect(page.locator("h1")).to_contain_text(f"Pothole {large.pk}")
    page.locator(f"#sightings [value='{small.best_id}']").check()
    page.get_by_role("button", name="Split off").click()
    expect(page.locator("figcaption").first).to_have_text("Depth 34–54 mm estimate")
    assert Pothole.objects.get(tape_depth_mm=50) == small

    page.locator("summary", has_text="Set the severity").click()
    page.get_by_role("combobox", name="Severity").select_option("Low")
    page.get_by_role("button", name="Save the severity").click()
    expect(page.locator(".facts")).to_contain_text("Low set by staff")

    submit_tool(page, "Move the pin", {"Latitude": 48.85, "Longitude": 2.35}, "Save the place")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("by 343 km")
    dialog.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Nothing was changed.")).to_be_visible()
    assert not Pothole.objects.filter(pinned=True).exists()

    page.goto(f"/potholes/merge/?ids={large.pk},{distant.pk}")
    expect(page.get_by_role("alert")).to_contain_text("280 m apart")
    expect(page.get_by_role("button", name="Merge")).to_have_count(0)

    page.goto("/potholes/add/")
    values = {"Latitude": distant.latitude, "Longitude": -0.10004, "Length": 0.3, "Width": 0.3}
    for label, value in values.items():
        page.get_by_label(label).fill(str(value))
    page.get_by_role("button", name="Add the pothole").click()
    expect(dialog.get_by_role("link")).to_have_attribute("href", distant.get_absolute_url())
    dialog.get_by_role("button", name="Add anyway").click()
    expect(page.locator("#evidence")).to_contain_text("Added on the map: 0.07 m²")
