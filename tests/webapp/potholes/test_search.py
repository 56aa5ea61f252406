"""The search box, and deadlines from the policy page, in the API and in a browser."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.support.factories import START, build_sighting, create_potholes, get_versions
from webapp.potholes.models import Pothole
from webapp.potholes.ranked import table
from webapp.potholes.review import corrections, decisions, regrouping
from webapp.ranking.models import Policy
from webapp.roads.models import RoadClass


@pytest.fixture
def potholes(transactional_db):
    """Three High potholes, whose rank order is the reverse of their numbers."""
    potholes = create_potholes(
        *(build_sighting(50 * index, area_m2=0.5 + index / 5, depth_mm=60) for index in range(3))
    )
    roads = [("St John’s Road", "primary"), ("Mill Lane", "residential"), ("Mill Lane", "")]
    for pothole, (street, road_class) in zip(potholes, roads, strict=True):
        Pothole.objects.filter(pk=pothole.pk).update(street=street, road_class=road_class)
    return potholes


def get_version_map(*potholes):
    return {entry["id"]: entry["version"] for entry in get_versions(*potholes)}


def test_search_follows_notes_merges_and_closed_potholes(make_client, make_user, potholes):
    client, user = make_client("viewer"), make_user("reviewer")
    first, second, third = potholes

    def search(text, **filters):
        rows = client.get("/api/v1/potholes/", {"search": text, **filters}).json()["results"]
        return [row["id"] for row in rows]

    assert search("st johns") == search("John's") == [first.pk]
    note = f"Outside the Café, number {first.pk} or {second.pk}0"
    corrections.correct_pothole(user, third.pk, None, note=note)
    assert search("cafe mill") == [third.pk]
    assert search(first.pk) == [first.pk, third.pk]
    assert search(second.pk) == [second.pk]
    for spelling in ("#{}", "No. {}", "pothole {}", " no {} "):
        assert search(spelling.format(first.pk)) == [first.pk]

    decisions.apply_decision(user, get_version_map(first), "rejected", "cover", "Gas valve")
    assert (search("john"), search(f"#{first.pk}")) == ([], [first.pk])
    assert search("valve", status="rejected") == [first.pk]
    assert search(f"#{first.pk}", status="candidate") == []
    Pothole.objects.filter(pk=third.pk).update(status="hidden", merged_into=second)
    assert search(f"#{third.pk}") == [second.pk]
    regrouping.merge_potholes(user, get_version_map(first, second))
    assert search("valve") == [second.pk]


def test_deadline_in_hours_passes_while_table_is_cached(potholes, monkeypatch):
    Policy.objects.create(response_times={"": {"H": {"amount": 2, "unit": "hours"}}})
    ranked_table = table.get_ranked_table()
    for minutes, expected in ((119, False), (121, True)):
        monkeypatch.setattr(
            timezone, "now", lambda minutes=minutes: START + timedelta(minutes=minutes)
        )
        assert ranked_table.overdue.tolist() == [expected] * 3


def test_policy_page_sets_deadlines_and_search_finds_them(make_page, potholes):
    for name in ("primary", "residential"):
        RoadClass.objects.create(name=name, speed_kmh=30)
    page = make_page("admin")
    page.goto("/policy/")
    page.get_by_label("All roads: High", exact=True).fill("5")
    page.get_by_label("Unit for All roads: High").select_option("working days")
    page.locator("summary", has_text="primary").click()
    page.get_by_label("primary: High", exact=True).fill("2")
    page.get_by_label("Unit for primary: High").select_option("hours")
    page.get_by_label("Public holidays of").select_option("Brazil")
    page.get_by_label("own dates").fill("6/3/2025")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("“6/3/2025” is not a date")
    page.get_by_label("Public holidays of").select_option("United States")
    page.get_by_label("Region").fill("Vermont")
    page.get_by_label("own dates").fill("6 March 2025")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.locator("#holidays")).to_contain_text("Town Meeting Day")
    assert Policy.objects.count() == 1

    page.goto("/potholes/")
    rows, search_box = page.locator("#ranked tbody tr"), page.get_by_role("searchbox")
    search_box.fill("mill")
    expect(rows).to_have_count(2)
    # Found on Monday 3 March. Tuesday is Town Meeting Day, and Thursday is the town's own date.
    expect(rows).to_contain_text(["12 Mar 2025"] * 2)
    expect(rows.first.get_by_role("link")).to_have_text(f"Pothole {potholes[2].pk}, Mill Lane")
    search_box.fill(f"No. {potholes[0].pk}")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text(
        f"3 Mar 2025, {timezone.localtime(START + timedelta(hours=2)):%H:%M}"
    )
    page.wait_for_function(
        """(expected) => document.getElementById("map").map
          ?.queryRenderedFeatures({layers: ["labels"]})
          .some(({layer}) => String(layer.layout["text-field"]) === expected)""",
        arg=f"No. {potholes[0].pk}  rank 3",
    )
    rows.get_by_role("link").click()
    expect(page.locator("h1")).to_contain_text(f"Pothole {potholes[0].pk}")
    page.go_back()
    expect(search_box).to_have_value(f"No. {potholes[0].pk}")
    expect(rows).to_have_count(1)
