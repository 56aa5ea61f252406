import math

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from inspection.errors import InputError
from tests.support.factories import build_sighting, create_potholes, get_versions
from tests.support.status_changes import set_status
from webapp.potholes.ingest.service import delete_survey_sightings
from webapp.potholes.models import Change, Pothole


@pytest.fixture
def api(make_api_client):
    return make_api_client("reviewer")


@pytest.fixture
def potholes(db):
    return create_potholes(
        *(build_sighting(50 * index, area_m2=0.4 - index / 10) for index in range(3))
    )


def post_review_action(api, action, expected_status=200, **body):
    response = api.post(f"/api/v1/review/{action}/", body)
    assert response.status_code == expected_status, response.data
    return response.data


def patch_pothole(api, pothole, expected_status=200, **body):
    response = api.patch(f"/api/v1/potholes/{pothole.pk}/", get_versions(pothole)[0] | body)
    assert response.status_code == expected_status, response.data
    return response.data


def get_pothole(api, pothole):
    return api.get(f"/api/v1/potholes/{pothole.pk}/").json()


def get_listed_ids(api, query=""):
    return [row["id"] for row in api.get(f"/api/v1/potholes/?{query}").data["results"]]


def test_decision_is_audited_and_undoable(api, potholes):
    result = post_review_action(
        api, "decide", potholes=get_versions(*potholes[:2]), status="rejected", reason="cover"
    )
    assert get_listed_ids(api) == [potholes[2].pk]
    [change] = get_pothole(api, potholes[0])["changes"]
    assert change["user"] == "reviewer"
    assert (change["before"]["status"], change["after"]["reason"]) == ("candidate", "cover")
    post_review_action(api, "undo", batch=result["batch"])
    assert get_listed_ids(api, "status=candidate") == [pothole.pk for pothole in potholes]
    post_review_action(api, "undo", 409, batch=result["batch"])


def test_confirmation_sets_confidence_to_one(api, potholes):
    post_review_action(api, "decide", potholes=get_versions(potholes[0]), status="confirmed")
    assert [get_pothole(api, pothole)["confidence"] for pothole in potholes[:2]] == [1, 0.8]


def test_decision_returns_conflict_for_stale_version(api, make_api_client, potholes):
    stale_versions = get_versions(*potholes)
    post_review_action(api, "decide", potholes=stale_versions[2:], status="confirmed")
    other = make_api_client("reviewer", "second")
    error = post_review_action(
        other, "decide", 409, potholes=stale_versions, status="rejected", reason="patch"
    )
    assert "“Confirmed” by reviewer" in error["detail"]
    assert len(get_listed_ids(api)) == 3


def test_undo_reverts_changes_only_in_reverse_order(api, potholes):
    first = patch_pothole(api, potholes[0], note="Outside the school")
    second = patch_pothole(api, potholes[0], length_m=2, width_m=1)
    assert get_pothole(api, potholes[0])["area_m2"] == pytest.approx(math.pi / 2, abs=1e-4)
    post_review_action(api, "undo", 409, batch=first["batch"])
    for result in (second, first):
        post_review_action(api, "undo", batch=result["batch"])
    assert (get_pothole(api, potholes[0])["area_m2"], get_pothole(api, potholes[0])["note"]) == (
        0.4,
        None,
    )


def test_merge_keeps_confirmed_pothole_and_manual_fields(api, potholes):
    patch_pothole(api, potholes[0], tape_depth_mm=66, note="Deep")
    post_review_action(api, "decide", potholes=get_versions(potholes[1]), status="confirmed")
    result = post_review_action(api, "merge", potholes=get_versions(*potholes[:2]))
    merged = get_pothole(api, potholes[1])
    assert (merged["passes"], merged["depth_mm"], merged["note"]) == (1, 66, "Deep")
    assert get_pothole(api, potholes[0])["merged_into"] == potholes[1].pk
    assert potholes[0].pk not in get_listed_ids(api)
    post_review_action(api, "undo", batch=result["batch"])
    assert [
        (get_pothole(api, pothole)["passes"], get_pothole(api, pothole)["depth_mm"])
        for pothole in potholes[:2]
    ] == [
        (1, 66),
        (1, 40),
    ]


def test_split_creates_new_candidate(api, potholes):
    [pothole] = create_potholes(build_sighting(1, day=2, area_m2=0.33))
    first, second = pothole.sightings.values_list("pk", flat=True)
    post_review_action(api, "split", 400, **get_versions(pothole)[0], sightings=[first, second])
    result = post_review_action(api, "split", **get_versions(pothole)[0], sightings=[second])
    new_pothole = Pothole.objects.latest("pk")
    assert (get_pothole(api, pothole)["area_m2"], new_pothole.area_m2, new_pothole.status) == (
        0.4,
        0.33,
        "candidate",
    )
    post_review_action(api, "undo", batch=result["batch"])
    assert (len(get_listed_ids(api)), get_pothole(api, pothole)["passes"]) == (3, 2)


def test_polygon_correction_updates_area_on_road_plane(api, db):
    # With a 90° lens pointing down from 2 m, 1920 pixels span 4 m, so 240 pixels span 0.5 m.
    [pothole] = create_potholes(
        build_sighting(), mount={"height_m": 2, "pitch_deg": 90, "hfov_deg": 90}
    )
    square = [[840, 420], [1080, 420], [1080, 660], [840, 660]]
    patch_pothole(api, pothole, picture=pothole.best.pictures.get().pk, outline=square)
    assert get_pothole(api, pothole)["area_m2"] == pytest.approx(0.25)


def test_tape_depth_overrides_estimate_and_calibrates_other_potholes(api, make_client, db):
    *measured_potholes, other = create_potholes(*(build_sighting(50 * index) for index in range(7)))
    for pothole in measured_potholes:
        result = patch_pothole(api, pothole, tape_depth_mm=80)
    measured = get_pothole(api, measured_potholes[0])
    assert (measured["depth_mm"], measured["depth_method"]) == (80, "tape")
    assert measured["sightings"][0]["depth_mm"] == 40
    corrected = get_pothole(api, other)["depth_mm"]
    assert 55 < corrected < 80
    post_review_action(api, "undo", batch=result["batch"])
    assert 40 < get_pothole(api, other)["depth_mm"] < corrected
    response = make_client("viewer").get("/accuracy/depth/")
    assert "from 5 measurements" in response.text
    context = response.context
    assert context["accuracies"]["As estimated"].bias_mm == -40
    assert {row["id"] for row in context["suggestions"]} == {other.pk, measured_potholes[-1].pk}


def test_manual_addition_is_confirmed_and_undoable(api):
    body = {"latitude": 60.1, "longitude": 24.9, "length_m": 0.6, "width_m": 0.4}
    result = api.post("/api/v1/potholes/", body).data
    assert get_listed_ids(api, "status=confirmed") == [result["potholes"][0]["id"]]
    post_review_action(api, "undo", batch=result["batch"])
    assert get_listed_ids(api) == []


@pytest.mark.parametrize("action", ["add", "split", "merge"])
def test_undo_of_regrouping_returns_conflict_after_new_sighting(api, potholes, action):
    if action == "add":
        body = {"latitude": build_sighting(300).latitude, "longitude": -0.1}
        result = api.post("/api/v1/potholes/", body | {"length_m": 0.6, "width_m": 0.4}).data
    elif action == "split":
        second = create_potholes(build_sighting(1, day=2))[0].sightings.last()
        result = post_review_action(
            api, "split", **get_versions(potholes[0])[0], sightings=[second.pk]
        )
    else:
        result = post_review_action(api, "merge", potholes=get_versions(*potholes[:2]))
    create_potholes(*(build_sighting(north_m, day=5) for north_m in (0, 50, 300)))
    assert (
        "A survey has seen" in post_review_action(api, "undo", 409, batch=result["batch"])["detail"]
    )


def test_undo_of_only_decision_marks_candidate_unreviewed(api, potholes):
    post_review_action(api, "decide", potholes=get_versions(potholes[1]), status="candidate")
    result = post_review_action(
        api, "decide", potholes=get_versions(*potholes[:2]), status="confirmed"
    )
    post_review_action(api, "undo", batch=result["batch"])
    delete_survey_sightings(potholes[0].best.survey)
    assert get_listed_ids(api) == [potholes[1].pk]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"latitude": 5},
        {"latitude": 95, "longitude": 0},
        {"tape_depth_mm": "NaN"},
        {"length_m": 1, "width_m": 1, "area_m2": 3},
        {"picture": 999999, "outline": [[0, 0], [1, 1], [2, 0]]},
    ],
)
def test_correction_rejects_invalid_body(api, potholes, body):
    patch_pothole(api, potholes[0], 400, **body)
    assert not Change.objects.exists()


@pytest.mark.parametrize(
    "body",
    [
        {"status": "rejected"},
        {"status": "ordered"},
        {"status": "repaired", "repaired_on": "2020-01-01"},
        {"status": "repaired", "repaired_on": "2999-01-01"},
    ],
)
def test_decision_rejects_invalid_body(api, potholes, body):
    post_review_action(api, "decide", 400, potholes=get_versions(potholes[0]), **body)


def test_ordering_requires_confirmation_and_blocks_review_changes(api, potholes):
    with pytest.raises(InputError, match="awaiting review"):
        set_status(potholes[0].pk, "ordered", None)
    result = post_review_action(
        api, "decide", potholes=get_versions(potholes[0]), status="confirmed"
    )
    set_status(potholes[0].pk, "ordered", None)
    post_review_action(api, "undo", 409, batch=result["batch"])
    post_review_action(
        api, "decide", 400, potholes=get_versions(potholes[0]), status="rejected", reason="other"
    )


def test_review_queue_assigns_distinct_cards_to_two_reviewers(make_client, db):
    create_potholes(*(build_sighting(50 * index) for index in range(6)))
    first, second = (make_client("reviewer", name).get("/review/cards/").json() for name in "ab")
    assert len({card.split('"')[3] for card in first["cards"] + second["cards"]}) == 6


@pytest.mark.parametrize(
    "url", ["/potholes/", "/api/v1/potholes/", "/review/cards/", "/dashboard/"]
)
def test_query_count_is_independent_of_row_count(make_client, potholes, url):
    client = make_client("reviewer")
    query_counts = []
    for day in (1, 2):
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
        query_counts.append(len(queries))
        create_potholes(*(build_sighting(50 * index, day=day) for index in range(12)))
    assert query_counts[0] == query_counts[1]
