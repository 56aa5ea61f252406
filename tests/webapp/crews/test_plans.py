import json
import re
from io import BytesIO

import pytest
from django.db import IntegrityError, transaction
from pypdf import PdfReader

from tests.support.factories import build_sighting, create_potholes
from tests.support.road_factories import build_crossroads, build_ward, import_features
from tests.support.status_changes import set_status
from webapp.crews import backlog
from webapp.crews.models import Plan, Task, WorkOrder, WorkSettings
from webapp.potholes.models import Pothole, Status
from webapp.potholes.review.corrections import correct_pothole
from webapp.ranking.models import Policy


def get_stop_pothole_ids(plan):
    return [
        [sorted(repair["pothole"] for repair in stop["repairs"]) for stop in route["stops"]]
        for route in plan["routes"]
    ]


def test_plan_includes_only_confirmed_located_potholes(
    reviewer_api, confirmed_ids, make_plan, make_user
):
    _, unlocated = create_potholes(build_sighting(800), build_sighting(None))
    set_status(unlocated.pk, Status.CONFIRMED, make_user("reviewer"))
    plan = reviewer_api.get(make_plan()).json()
    assert sorted(stop for route in get_stop_pothole_ids(plan) for stop in route) == [
        confirmed_ids[:2],
        confirmed_ids[2:3],
        confirmed_ids[3:],
    ]
    assert [(row["pothole"], row["why"]) for row in plan["left_out"]] == [
        (unlocated.pk, "Not located")
    ]
    assert all(leg["estimated"] for leg in plan["routes"][0]["legs"])
    assert "0.35" in plan["plan"]["ranked_by"]


def test_plan_uses_road_travel_times_and_ward_filter(reviewer_api, confirmed_ids, make_plan):
    import_features(build_crossroads())
    import_features([build_ward("North", -500, 500, 500, 1000)], "wards")
    [route, _] = reviewer_api.get(make_plan(ward="North")).json()["routes"]
    assert [stop["street"] for stop in route["stops"]] == ["High Street"]
    assert [(leg["estimated"], round(leg["seconds"])) for leg in route["legs"]] == [(False, 48)] * 2


def test_adjust_plan_assigns_removes_and_reorders_stops(
    reviewer_api, confirmed_ids, crew_ids, make_plan
):
    plan_url = make_plan(load_kg=200, reloads=False)
    first_id, second_id, third_id, fourth_id = confirmed_ids

    def post_adjustment(change, *potholes, **fields):
        version = {"version": reviewer_api.get(plan_url).json()["plan"]["version"]}
        return reviewer_api.post(
            f"{plan_url}adjust/", version | {"change": change, "potholes": potholes} | fields
        )

    assert reviewer_api.get(plan_url).json()["left_out_count"] == 2
    plan = post_adjustment("assign", first_id, third_id, fourth_id, crew=crew_ids[1]).json()
    assert plan["routes"][1]["over_load"]
    stop_order = get_stop_pothole_ids(post_adjustment("leave_out", second_id, third_id).json())[1]
    assert sorted(stop_order) == [[first_id], [fourth_id]]
    assert get_stop_pothole_ids(post_adjustment("later", *stop_order[0]).json()) == [
        [],
        stop_order[::-1],
    ]
    assert get_stop_pothole_ids(post_adjustment("earlier", *stop_order[0]).json()) == [
        [],
        stop_order,
    ]
    assert post_adjustment("leave_out", first_id, version=1).status_code == 409
    assert post_adjustment("assign", first_id).status_code == 400
    assert (
        post_adjustment(
            "assign", create_potholes(build_sighting(800))[0].pk, crew=crew_ids[0]
        ).status_code
        == 400
    )


def test_issue_orders_rejects_pothole_on_another_open_order(reviewer_api, confirmed_ids, make_plan):
    first_url = make_plan(ward="")
    second_url = make_plan(day="2027-03-02")
    reviewer_api.post(
        f"{first_url}adjust/", {"version": 1, "change": "leave_out", "potholes": confirmed_ids[1:]}
    )
    assert reviewer_api.post(f"{first_url}issue/", {"version": 2}).status_code == 200
    assert reviewer_api.post(f"{first_url}issue/", {"version": 3}).status_code == 409
    response = reviewer_api.post(f"{second_url}issue/", {"version": 1})
    assert (response.status_code, WorkOrder.objects.count()) == (409, 1)
    assert Pothole.objects.filter(status=Status.ORDERED).count() == 1

    outdated_ids = reviewer_api.get(second_url).json()["outdated"]
    reviewer_api.post(
        f"{second_url}adjust/", {"version": 1, "change": "leave_out", "potholes": outdated_ids}
    )
    assert reviewer_api.post(f"{second_url}issue/", {"version": 2}).status_code == 200
    assert sorted(Task.objects.values_list("pothole", flat=True)) == confirmed_ids
    with pytest.raises(IntegrityError), transaction.atomic():
        WorkOrder.objects.first().tasks.create(pothole_id=confirmed_ids[0])


def test_discard_plan_rejects_issued_plan(reviewer_api, confirmed_ids, make_plan):
    issued_url = make_plan()
    draft_url = make_plan()
    reviewer_api.post(f"{issued_url}issue/", {"version": 1})
    assert [reviewer_api.delete(plan_url).status_code for plan_url in (issued_url, draft_url)] == [
        409,
        204,
    ]
    assert Plan.objects.count() == 1


@pytest.mark.parametrize(
    "invalid_fields",
    [{"crews": []}, {"shift_hours": 0}, {"load_kg": "nan"}, {"depot_latitude": 91}, {"ward": "X"}],
)
def test_create_plan_rejects_invalid_constraints(
    reviewer_api, confirmed_ids, crew_ids, invalid_fields
):
    valid_fields = {
        "day": "2027-03-01",
        "crews": crew_ids,
        "depot_latitude": 51.5,
        "depot_longitude": 0,
    }
    assert reviewer_api.post("/api/v1/plans/", valid_fields | invalid_fields).status_code == 400


def test_rates_form_stores_imperial_input_as_metric_for_new_plans_only(
    make_client, reviewer_api, confirmed_ids, make_plan
):
    earlier_plan_url = make_plan()
    Policy.objects.create(imperial=True)
    admin = make_client("admin")
    form_data = admin.get("/rates/").context["form"].initial
    assert (form_data["cut_depth_mm"], form_data["density_kg_m3"]) == ("1.969", "144.958")
    assert admin.post("/rates/", form_data | {"cut_depth_mm": 4}).status_code == 302
    assert WorkSettings.get_current().cut_depth_mm == pytest.approx(101.6)
    assert "from 0.393701 to 19.685" in admin.post("/rates/", form_data | {"cut_depth_mm": 40}).text
    asphalt_before_kg, asphalt_after_kg = (
        sum(route["asphalt_kg"] for route in reviewer_api.get(plan_url).json()["routes"])
        for plan_url in (earlier_plan_url, make_plan())
    )
    assert asphalt_after_kg / asphalt_before_kg == pytest.approx(101.6 / 50, abs=0.01)


def test_issue_orders_requires_confirmation_of_second_order_for_one_day(
    reviewer_api, tasks, crew_ids, make_plan, make_client, make_user
):
    [pothole] = create_potholes(build_sighting(800, 1))
    set_status(pothole.pk, Status.CONFIRMED, make_user("reviewer"))
    plan_url = make_plan(crews=crew_ids[:1])
    response = reviewer_api.post(f"{plan_url}issue/", {"version": 1})
    assert (response.status_code, WorkOrder.objects.count()) == (409, 1)

    page = make_client("reviewer").get(plan_url.removeprefix("/api/v1")).text
    body, question = re.search(
        r"""issue/" data-body='(.+?)' data-confirm="(.+?)">""", page
    ).groups()
    assert question == "North already has a work order for that day. Issue another?"
    assert reviewer_api.post(f"{plan_url}issue/", json.loads(body)).status_code == 200


def test_issue_orders_needs_no_confirmation_after_unstarted_order_is_closed(
    reviewer_api, tasks, crew_ids, make_plan
):
    reviewer_api.post(f"/api/v1/orders/{tasks[0].order_id}/close/")
    plan_url = make_plan(crews=crew_ids[:1])
    assert reviewer_api.post(f"{plan_url}issue/", {"version": 1}).status_code == 200


@pytest.mark.parametrize("crew_count", [5000, 500_000])
def test_create_plan_rejects_too_many_crews_before_querying_them(
    reviewer_api, crew_ids, django_assert_max_num_queries, crew_count
):
    with django_assert_max_num_queries(5):
        response = reviewer_api.post("/api/v1/plans/", {"crews": crew_ids[:1] * crew_count})
    assert (response.status_code, "limit of" in response.text) == (400, True)


def test_plan_shows_reloads_and_stop_times_that_add_up(
    reviewer_api, confirmed_ids, crew_ids, make_plan, make_client
):
    plan_url = make_plan(crews=crew_ids[:1], load_kg=300)
    [route] = reviewer_api.post(f"{plan_url}issue/", {"version": 1}).json()["routes"]
    [reload_kg] = [stop["reload_kg"] for stop in route["stops"] if stop["reload_kg"]]
    assert (reload_kg, route["over_load"]) == (pytest.approx(route["asphalt_kg"] / 2), False)
    client = make_client("reviewer")
    page = client.get(plan_url.removeprefix("/api/v1")).text
    minutes = list(map(int, re.findall(r"(\d+) min (?:drive|work|loading)", page)))
    assert (len(minutes), sum(minutes)) == (2 * len(route["stops"]) + 2, round(route["minutes"]))
    assert "<b>{} h {:02} min</b>".format(*divmod(sum(minutes), 60)) in page
    order_url = f"/api/v1/orders/{route['order']}/"
    pdf = PdfReader(BytesIO(client.get(f"{order_url}pdf/").getvalue()))
    assert "Reload at the depot: 282 kg" in "".join(page.extract_text() for page in pdf.pages)
    assert "Reload at the depot:</b> 282 kg" in client.get(f"/orders/{route['order']}/").text
    assert b"<name>Reload</name>" in client.get(f"{order_url}gpx/").getvalue()


def test_plan_shows_ranges_in_its_own_currency(
    reviewer_api, crew_ids, make_plan, make_client, make_user
):
    [pothole] = create_potholes(build_sighting(0, area_m2=0.36, depth_mm=None, approximate=True))
    set_status(pothole.pk, Status.CONFIRMED, make_user("reviewer"))
    WorkSettings.objects.create(pk=1, currency="£", waste_percent=0)
    plan_url = make_plan(crews=crew_ids[:1])
    WorkSettings.objects.update(currency="EUR")
    page = make_client("reviewer").get(plan_url.removeprefix("/api/v1")).text
    # From 1 m square at 50 mm in 22 minutes, to 1.5 m square at 100 mm in 29.5 minutes.
    assert "<dd>116–522 kg</dd>" in page
    assert "<dd>£57–116</dd>" in page
    assert (
        "cut 1.00–1.50 × 1.00–1.50 m, 50–100 mm deep; 116–522 kg of asphalt; 57–116 EUR"
        in make_client("reviewer").get(pothole.get_absolute_url()).text
    )


def test_plan_includes_low_priority_neighbor_beyond_candidate_limit(
    reviewer_api, confirmed_ids, make_plan, make_user, monkeypatch
):
    monkeypatch.setattr(backlog, "MAX_CANDIDATE_REPAIRS", 1)
    correct_pothole(make_user("reviewer"), confirmed_ids[0], None, tape_depth_mm=200)
    assert get_stop_pothole_ids(reviewer_api.get(make_plan()).json()) == [[confirmed_ids[:2]], []]
