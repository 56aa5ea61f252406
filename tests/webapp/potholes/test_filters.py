import pytest

from tests.support.factories import build_sighting, create_potholes
from webapp.potholes.models import Pothole
from webapp.potholes.ranked import map_features


@pytest.fixture
def potholes(db):
    old_potholes = create_potholes(
        build_sighting(0, area_m2=0.5, depth_mm=70), build_sighting(100, area_m2=0.05, depth_mm=15)
    )
    new_potholes = create_potholes(
        build_sighting(200, day=30, area_m2=0.1),
        build_sighting(None, day=30, area_m2=0.02, depth_mm=12),
    )
    Pothole.objects.filter(pk=old_potholes[1].pk).update(street="Mill Lane", ward="East")
    Pothole.objects.filter(pk=new_potholes[0].pk).update(street="Östra gatan (E4)")
    return [*old_potholes, *new_potholes]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [0, 2, 1, 3]),
        ("status=&survey=", [0, 2, 1, 3]),
        ("status=repaired", []),
        ("severity=H&severity=M", [0, 2]),
        ("only=urgent", [0]),
        ("only=unlocated", [3]),
        ("found_from=2025-03-04", [2, 3]),
        ("found_to=2025-03-03", [0, 1]),
        ("survey={survey}", [2, 3]),
        ("street=mill&ward=East", [1]),
        ("street=östra GATAN (", [2]),
        ("area=-0.2,51.5005,0,51.5005,0,51.51,-0.2,51.51", [2, 1]),
        ("search=OSTRA", [2]),
        ("search=lane+mill", [1]),
        ("search=mill+gatan", []),
        ("search=%25", []),
        ("order=due", [0, 2, 1, 3]),
        ("order=newest", [2, 3, 0, 1]),
    ],
)
def test_filter_selects_same_rows_in_api_table_and_map(make_client, potholes, query, expected):
    client = make_client("viewer")
    query = query.format(survey=potholes[2].best.survey_id)
    row_by_id = {row["id"]: row for row in client.get("/api/v1/potholes/").json()["results"]}
    expected_ids = [potholes[index].pk for index in expected]
    assert client.get(f"/api/v1/potholes/?{query}").json()["results"] == [
        row_by_id[pk] for pk in expected_ids
    ]
    assert [row["id"] for row in client.get(f"/potholes/?{query}").context["rows"]] == expected_ids
    features = client.get(f"/potholes/pins/?{query}").json()["features"]
    assert [pin["properties"]["id"] for pin in features] == [
        pk for pk in expected_ids if pk != potholes[3].pk
    ]


@pytest.mark.parametrize("query", ["status=hidden", "area=1,2,3", "area=nan,1,2,2,3,3", "survey=x"])
def test_filter_reports_field_name_for_invalid_value(make_client, potholes, query):
    client = make_client("viewer")
    field_label = query.split("=")[0].capitalize()
    assert client.get(f"/api/v1/potholes/?{query}").json()["detail"].startswith(field_label)
    assert client.get(f"/potholes/?{query}").context["rows"] == []
    assert client.get(f"/potholes/pins/?{query}").status_code == 400


def test_map_clusters_all_potholes_above_pin_limit(make_client, potholes, monkeypatch):
    monkeypatch.setattr(map_features, "MAX_PINS", 2)
    features = make_client("viewer").get("/potholes/pins/?box=-1,51,1,52").json()["features"]
    assert [pin["properties"]["count"] for pin in features] == [3]


@pytest.mark.parametrize("url", ["/potholes/pins/", "/api/v1/roads/"])
@pytest.mark.parametrize(
    ("box", "expected_status"),
    [
        ("", 200),
        ("-400,-95,400,95", 200),
        ("190,0,200,1", 200),
        ("1,51,-1,52", 400),
        ("-1,52,1,51", 400),
        ("nan,51,1,52", 400),
        ("-1,51,1", 400),
    ],
)
def test_map_endpoints_validate_box_identically(make_client, db, url, box, expected_status):
    assert make_client("viewer").get(url, {"box": box}).status_code == expected_status
