"""Browser tests of fast keys, double clicks, Back and stale messages."""

import pytest
from playwright.sync_api import expect

from tests.support.factories import build_sighting, create_potholes, get_versions
from webapp.accounts.models import ApiToken
from webapp.potholes.review import decisions
from webapp.ranking.models import WeightVersion

DISABLE_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


@pytest.fixture
def potholes(transactional_db):
    """Four potholes, in rank order."""
    return create_potholes(
        *(build_sighting(50 * index, area_m2=1 - index / 5) for index in range(4))
    )


@pytest.fixture
def page(make_page):
    page = make_page("admin")
    page.add_init_script(DISABLE_WEBGL)  # These tests need no map, which is slow to draw.
    return page


def get_statuses(potholes):
    get_versions(*potholes)
    return [pothole.reason or pothole.status for pothole in potholes]


def test_review_applies_each_action_to_visible_card(page, make_user, potholes):
    card, last_action = page.locator("#deck article:visible"), page.locator("#last")
    empty_state = page.locator("#desk > .empty:visible h2")

    def expect_card(index):
        expect(card).to_have_attribute("data-id", str(potholes[index].pk))

    page.goto("/review/")
    expect_card(0)
    held_routes = []
    page.route("**/review/decide/", lambda route: held_routes.append(route), times=1)
    for key in "3uc":
        page.keyboard.press(key, delay=150)
    held_routes[0].continue_()
    expect(last_action).to_have_text(f"Pothole {potholes[0].pk}: confirmed.")
    expect(page.locator("#waiting")).to_have_text("3 waiting")
    assert get_statuses(potholes) == ["confirmed", "candidate", "candidate", "candidate"]

    page.get_by_role("button", name="Confirm").dblclick()
    expect(last_action).to_have_text(f"Pothole {potholes[1].pk}: confirmed.")
    expect_card(2)

    colleague = make_user("reviewer", "colleague")
    versions = {potholes[1].pk: get_versions(potholes[1])[0]["version"]}
    decisions.apply_decision(colleague, versions, "rejected", "patch")
    page.keyboard.press("u")
    expect(page.locator(".toast")).to_contain_text("was not undone")
    expect_card(2)

    card.get_by_role("link").click()
    page.wait_for_url(potholes[2].get_absolute_url())
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator("h1")).to_contain_text("Confirmed")
    page.go_back()
    expect_card(3)

    page.keyboard.press("s")
    expect(empty_state).to_have_text("Skipped, and still waiting: 1")
    page.get_by_role("button", name="skipped").click()
    expect_card(3)
    page.keyboard.press("1")
    expect(empty_state).to_have_text("Nothing left to review")
    assert get_statuses(potholes) == ["confirmed", "patch", "confirmed", "cover"]


def test_list_is_current_after_back_and_its_messages_expire(page, potholes):
    rows, toast = page.locator("#ranked tbody tr"), page.locator(".toast .notice")
    page.clock.install()
    page.goto("/potholes/")
    rows.nth(1).get_by_role("checkbox").check()
    rows.first.get_by_role("link").click()
    page.wait_for_url(potholes[0].get_absolute_url())
    page.get_by_text("Reject", exact=True).click()
    page.get_by_role("button", name="Cover").click()
    expect(page.locator("h1")).to_contain_text("Rejected")
    page.go_back()
    expect(rows).to_have_count(3)
    expect(page.locator("#ranked input:checked")).to_have_count(0)

    def confirm_row(index):
        rows.nth(index).get_by_role("checkbox").check()
        page.get_by_role("button", name="Confirm").dblclick()
        expect(rows.nth(index)).to_contain_text("Confirmed")
        expect(toast).to_contain_text("Confirmed: 1 pothole.")

    confirm_row(0)
    toast_box = toast.bounding_box()
    rows.nth(1).get_by_role("checkbox").check()
    assert toast_box["y"] + toast_box["height"] < page.locator(".table-side").bounding_box()["y"]
    assert toast.count() == 0
    confirm_row(1)
    page.clock.fast_forward(9000)
    assert toast.count() == 0
    assert [pothole.changes.count() for pothole in potholes] == [1, 1, 1, 0]


def test_tuning_previews_added_potholes_and_forms_submit_once(page, potholes, run_jobs):
    create_potholes(*(build_sighting(500 + 50 * index, confidence=0.2) for index in range(14)))
    page.goto("/weights/")
    alpha_slider = page.get_by_role("slider", name="Least confidence")
    list_changes = page.locator("#list-changes")
    alpha_slider.fill("0.9")
    expect(list_changes).to_have_text("No potholes would join the list, and 4 would leave it.")
    alpha_slider.fill("0.15")
    expect(list_changes).to_have_text(
        "Up to 14 potholes would join the list, and none would leave it."
    )
    page.get_by_label("Name this version").fill("Lower")
    page.get_by_role("button", name="Save and use").dblclick()
    page.wait_for_url("**/jobs/*/")
    run_jobs()
    assert [version.name for version in WeightVersion.objects.all()] == ["Lower", "Defaults"]
    assert page.request.get("/api/v1/potholes/").json()["count"] == 18

    page.goto("/account/")
    page.locator("#id_name").fill("Script")
    was_prevented = page.evaluate(
        """() => {
          const results = [], button = document.querySelector("main form .primary");
          addEventListener("submit", (event) => results.push(event.defaultPrevented));
          button.click();
          button.click();
          return results;
        }"""
    )
    assert was_prevented == [False, True]
    expect(page.get_by_role("button", name="Revoke")).to_have_count(1)
    assert ApiToken.objects.count() == 1
