"""Browser test of the coverage page and the record for a claim."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.factories import START, build_sighting
from tests.support.road_factories import (
    build_crossroads,
    build_frame_results,
    build_road,
    create_driven_survey,
    import_features,
)
from webapp.potholes.models import Change, Pothole, Sighting
from webapp.potholes.review.corrections import correct_pothole
from webapp.potholes.review.decisions import apply_decision


def test_claims_officer_finds_street_prints_record_and_admin_withdraws_pass(
    make_page, make_user, tmp_path
):
    import_features(build_crossroads())
    create_driven_survey(build_frame_results(0, 500, day=-30), name="February")
    create_driven_survey(
        build_frame_results(0, 500), build_sighting(392, 1), build_sighting(412, -2), name="March"
    )
    Sighting.objects.update(stored_at=START)
    pothole, shadow = Pothole.objects.order_by("pk")
    reviewer = make_user("reviewer")
    apply_decision(reviewer, {pothole.pk: pothole.version}, "confirmed")
    Change.objects.update(at=START + timedelta(1))
    correct_pothole(reviewer, pothole.pk, None, tape_depth_mm=60)
    apply_decision(reviewer, {shadow.pk: shadow.version}, "rejected", "shadow")

    page = make_page("admin")
    page.goto("/coverage/?since=2025-06-01")
    expect(page.get_by_role("row", name="High Street")).to_contain_text("3 Mar 2025")
    expect(page.get_by_role("row", name="Cross Lane")).to_contain_text("Never")
    expect(page.locator(".key")).to_contain_text("no open pothole detected")

    page.get_by_role("link", name="Record for a claim").click()
    page.get_by_label("Find a street").fill("high")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="High Street").click()
    page.get_by_label("Day of the damage").fill("2025-03-08")
    page.get_by_label("List entries from").fill("2025-02-01")
    page.get_by_role("button", name="Show the record").click()
    statements = [
        "High Street, 03 March 2025, 5 days earlier",
        f"No. {pothole.pk}, High Street: a confirmed pothole, not repaired",
        f"No. {shadow.pk}, High Street: a detection awaiting review. "
        "Outcome: not a pothole: rejected as a shadow",
        "No pothole was detected on the northbound side",
        "depth 30–48 mm estimate",
        "Depth 60 mm by tape",
    ]
    for statement in statements:
        expect(page.locator("#record")).to_contain_text(statement)
    expect(page.locator(".number-marker")).to_have_text([str(pothole.pk), str(shadow.pk)])
    expect(page.locator("#record img").last).to_have_js_property("naturalWidth", 320)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    download.value.save_as(tmp_path / "record.pdf")
    pdf_pages = PdfReader(tmp_path / "record.pdf").pages
    text = " ".join(word for pdf_page in pdf_pages for word in pdf_page.extract_text().split())
    assert [statement for statement in [*statements, "↑ N"] if statement not in text] == []
    assert sum(len(pdf_page.images) for pdf_page in pdf_pages) == 2

    page.get_by_role("row", name="Seen from").get_by_role("link", name="Withdraw").click()
    page.get_by_label("Reason").fill("Another van’s GPS log")
    page.get_by_role("button", name="Withdraw its passes").dblclick()
    expect(page.get_by_role("row", name="Pass withdrawn")).to_contain_text("Another van’s GPS log")
    expect(page.locator("#record")).to_contain_text("High Street, 01 February 2025, 35 days")


def test_inspection_intervals_mark_streets_on_coverage_page_and_dashboard(make_page):
    streets = {"Late Road": (300, 31), "Due Road": (600, 30), "Recent Road": (900, 3)}
    roads = build_crossroads()
    for name, (east_m, age_days) in streets.items():
        roads.append(build_road(name, (east_m, 0), (east_m, 300), highway="primary"))
        day = (timezone.localdate() - START.date()).days - age_days
        create_driven_survey(build_frame_results(0, 300, day=day, east_m=east_m))
    import_features(roads)

    page = make_page("admin")
    page.goto("/roads/classes/")
    page.get_by_label("Inspect every (days) of primary").fill("30")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Dashboard").click()
    expected_names = ["Late Road", "High Street", "Due Road"]
    expect(page.locator("#inspections th")).to_have_text(expected_names)
    page.get_by_role("link", name="2 overdue, 1 due").click()
    expect(page.locator("#streets tbody button")).to_have_text(expected_names)
    expect(page.locator("#streets .badge")).to_have_text(["Overdue", "Overdue", "Due"])
    expect(page.locator("#map")).to_have_attribute("data-inspections", "due overdue")
    page.wait_for_timeout(4000)

    rows = page.request.get("/api/v1/streets/").json()["results"]
    assert {row["name"]: (row["inspection"], row["inspect_by"]) for row in rows} == {
        "Late Road": ("overdue", str(timezone.localdate() - timedelta(1))),
        "Due Road": ("due", str(timezone.localdate())),
        "Recent Road": ("current", str(timezone.localdate() + timedelta(27))),
        "High Street": ("overdue", None),
        "Cross Lane": (None, None),
    }
