"""The report for councillors, against a worked example."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.factories import START, build_sighting, create_potholes
from tests.support.road_factories import build_crossroads, build_ward, import_features
from tests.support.status_changes import set_status
from webapp.crews.backlog import compute_row_bounds
from webapp.crews.models import WorkSettings
from webapp.potholes.models import Status
from webapp.potholes.ranked.rows import build_rows
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.review.corrections import correct_pothole
from webapp.potholes.review.decisions import apply_decision
from webapp.reports.costs import compute_cost_ranges
from webapp.reports.episodes import get_episodes

WARDS = [build_ward("South", -500, -500, 500, 300), build_ward("North", -500, 300, 500, 1000)]


def create_worked_example(reviewer):
    """Create potholes of 0.4 × 0.4 m, whose patch is 1 m² and takes 10 + 6 + 6 minutes: £44.

    The asphalt, at 2,000 kg/m³ and £100 a tonne, is £10 at the minimum depth of 50 mm. So a repair
    costs £54, or £60 at 80 mm, or £54 to £64 at an unknown depth of up to 100 mm. Days count from
    3 March 2025. A repair after 2 days is on time under the default policy; one after 100 is late.
    """
    import_features(build_crossroads())
    import_features(WARDS, "wards")
    WorkSettings.objects.update_or_create(
        pk=1,
        defaults={
            "currency": "£",
            "density_kg_m3": 2000,
            "waste_percent": 0,
            "price_per_tonne": 100,
        },
    )

    def find_pothole(north_m, day, status=Status.CONFIRMED, depth_mm=40):
        [pothole] = create_potholes(
            build_sighting(north_m, day=day, area_m2=0.16, depth_mm=depth_mm)
        )
        if status != Status.CANDIDATE:
            set_status(pothole.pk, status, reviewer)
        return pothole

    def repair_pothole(pothole, day):
        set_status(pothole.pk, Status.REPAIRED, reviewer, START + timedelta(day))

    # South: one repaired before the period, one late in it, and one that fails and recurs.
    repair_pothole(find_pothole(0, -60), -58)
    repair_pothole(find_pothole(100, -100), 0)
    repair_pothole(find_pothole(200, 0), 2)
    repair_pothole(find_pothole(200, 40), 120)
    # North: one deep repair on time, one open of unknown depth, a shadow and an unreviewed one.
    deep_pothole = find_pothole(400, 30)
    correct_pothole(
        reviewer, deep_pothole.pk, None, tape_depth_mm=80, measured_at=START + timedelta(31)
    )
    repair_pothole(deep_pothole, 32)
    open_pothole = find_pothole(500, 60, depth_mm=None)
    find_pothole(600, 10, Status.REJECTED)
    find_pothole(700, 10, Status.CANDIDATE)
    find_pothole(800, 100)  # Found after the period.
    return open_pothole


def test_report_page_and_pdf_match_worked_example(make_page, make_user, tmp_path):
    reviewer = make_user("reviewer")
    open_pothole = create_worked_example(reviewer)
    page = make_page("viewer")
    page.goto("/dashboard/")
    page.get_by_role("link", name="Report", exact=True).click()
    page.get_by_label("From").fill("2025-01-20")
    page.get_by_label("To", exact=True).fill("2025-05-31")
    page.get_by_role("button", name="Show").click()

    totals = ["4", "3", "67%", "1", "£168", "2", "£108–118"]
    north = ["2", "1", "100%", "0", "£60", "1", "£54–64"]
    south = ["2", "2", "50%", "1", "£108", "1", "£54"]
    expect(page.locator("#backlog")).to_contain_text("was 1 at the start and 2 at the end")
    assert page.locator("#totals dd").all_inner_texts() == totals
    assert page.locator("#wards td").all_inner_texts() == north + south
    expect(page.locator("#backlog")).to_contain_text("not counted: 1")
    assert page.locator("#flow-chart .visually-hidden").all_text_contents() == [
        f": {found} found, {repaired} repaired"
        for found, repaired in [(0, 0), (0, 0), (1, 2), (2, 1), (1, 0)]
    ]
    assert page.locator("#backlog-chart .visually-hidden").all_text_contents() == [
        f": {count}" for count in (1, 1, 0, 1, 2)
    ]
    expect(page.locator("#map")).to_have_attribute("data-cells", "4")
    page.wait_for_timeout(4000)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    download.value.save_as(tmp_path / "report.pdf")
    pdf_pages = PdfReader(tmp_path / "report.pdf").pages
    text = " ".join(word for pdf_page in pdf_pages for word in pdf_page.extract_text().split())
    assert " ".join(["North", *north, "South", *south, "All wards", *totals]) in text

    # The server's cached episodes follow a later decision.
    open_pothole.refresh_from_db()
    apply_decision(reviewer, {open_pothole.pk: open_pothole.version}, "rejected", "patch")
    page.get_by_role("link", name="North").click()
    expect(page.locator("#totals dd")).to_have_text(["1", "1", "100%", "0", "£60", "0", "£0"])


def test_compute_cost_ranges_matches_planner_bounds(db):
    # The sides are whole centimeters, since the rows that the planner reads are rounded.
    create_potholes(
        build_sighting(0, area_m2=0.25, depth_mm=80),
        build_sighting(100, area_m2=0.16, depth_mm=None),
        build_sighting(200, area_m2=1.44, approximate=True),
    )
    rates, ranked_table = WorkSettings.get_current().rates, get_ranked_table()
    expected = [
        rates.compute_cost(patch.asphalt_kg, patch.minutes + rates.setup_minutes)
        for row in build_rows(ranked_table, ranked_table.get_row_indices(ranked_table["id"]))
        for patch in vars(compute_row_bounds(row, rates)).values()
    ]
    actual = compute_cost_ranges(get_episodes().sort_values("pothole"), rates)
    assert actual.T.ravel().tolist() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("query", "expected_text"),
    [
        ("", "The backlog was 0 at the start"),
        ("since=1990-01-01", "by year"),
        ("since=2025-03-03&until=2025-03-03", "by day"),
        ("since=2025-03-04&until=2025-03-03", "after its end"),
        ("ward=Nowhere", "not one of the available choices"),
        ("since=soon", "Enter a valid date"),
    ],
)
def test_report_page_handles_empty_database_and_invalid_input(make_client, query, expected_text):
    client = make_client("viewer")
    assert expected_text in client.get(f"/report/?{query}").text
    assert client.get(f"/report/?{query}&pdf=1").status_code == 200
