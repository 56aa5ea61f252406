"""Map imports and their effect on potholes, coverage and location history."""

import json
from datetime import timedelta
from io import BytesIO

import pytest
import shapely
from django.core.files.uploadedfile import SimpleUploadedFile
from pypdf import PdfReader

from inspection.capture.frame_types import FrameQuality
from inspection.roads.coverage import CoverageState
from tests.support.factories import START, build_sighting, create_potholes
from tests.support.road_factories import (
    build_crossroads,
    build_frame_results,
    build_road,
    build_ward,
    create_driven_survey,
    encode_geojson,
    import_features,
    offset_to_lon_lat,
)
from tests.support.status_changes import set_status
from webapp.potholes.ingest import service
from webapp.potholes.models import Pothole, Status
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.review.corrections import correct_pothole
from webapp.roads import geojson, imports
from webapp.roads.coverage import get_survey_coverage
from webapp.roads.models import RoadClass, Trace
from webapp.roads.selectors import get_map_data
from webapp.roads.traces import record_trace
from webapp.surveys.models import Survey

pytestmark = pytest.mark.django_db
WARDS = [build_ward("South", -500, -500, 500, 300), build_ward("North", -500, 300, 500, 1000)]


def get_road_attributes(pothole):
    pothole.refresh_from_db()
    return pothole.street, pothole.road_class, pothole.traffic, pothole.ward


def build_upload(content, name="roads.geojson"):
    return {"kind": "roads", "file": SimpleUploadedFile(name, content)}


def test_road_attributes_are_assigned_on_import_creation_and_move(make_user, make_api_client):
    [earlier] = create_potholes(build_sighting(101, 6))
    ranked_before = get_ranked_table().score.tolist()
    import_features(build_crossroads())
    import_features(WARDS, "wards")
    assert get_road_attributes(earlier) == ("High Street", "primary", 12000, "South")
    assert get_ranked_table().score.tolist() == ranked_before
    assert get_ranked_table()["traffic"].tolist() == [12000]

    later, unlocated = create_potholes(build_sighting(500), build_sighting(None))
    assert (get_road_attributes(later)[3], get_road_attributes(unlocated)) == (
        "North",
        ("", "", None, ""),
    )
    response_body = (
        make_api_client("viewer").get("/api/v1/potholes/?ward=North&road_class=primary").json()
    )
    assert [row["id"] for row in response_body["results"]] == [later.pk]

    for point, expected in {
        (150, 100): ("Cross Lane", "residential", None, "South"),
        (900, 900): ("", "", None, ""),
    }.items():
        longitude, latitude = offset_to_lon_lat(*point)
        correct_pothole(
            make_user("reviewer"), later.pk, None, latitude=latitude, longitude=longitude
        )
        assert get_road_attributes(later) == expected


def test_reimport_preserves_potholes_coverage_and_class_settings(make_user, make_api_client):
    import_features(build_crossroads())
    create_driven_survey(build_frame_results(0, 500), build_sighting(200))
    pothole = set_status(Pothole.objects.get().pk, Status.CONFIRMED, make_user("reviewer"))
    RoadClass.objects.filter(name="primary").update(importance=50)
    streets = make_api_client("viewer").get("/api/v1/streets/").json()
    import_features(build_crossroads())
    assert make_api_client("viewer").get("/api/v1/streets/").json() == streets

    redrawn = [
        build_road("King Street", (3, 900), (3, 400)),
        build_road("King Street", (3, 400), (3, -100)),
    ]
    assert "Kept 1 from before" in import_features(redrawn).job.message
    assert list(get_map_data().network.name) == ["King Street", "King Street", "Cross Lane"]
    assert get_road_attributes(pothole)[:3] == ("King Street", "primary", 12000)
    assert (pothole.status, pothole.road_importance, pothole.changes.count()) == (
        "confirmed",
        50,
        1,
    )
    king = make_api_client("viewer").get("/api/v1/streets/?street=KING").json()["results"][0]
    assert (king["surveyed_m"], king["per_km"]) == pytest.approx((500, 2), abs=0.2)

    import_features(redrawn, replace=True)
    assert list(get_map_data().network.name) == ["King Street", "King Street"]


def test_reimport_keeps_one_way_direction_of_reversed_geometry():
    import_features([build_road("A", (0, 0), (0, 100), oneway="yes")])
    import_features([build_road("A", (1, 100), (1, 0))])
    assert list(get_map_data().network.one_way) == [-1]


def test_import_skips_and_counts_invalid_geometry(run_jobs):
    invalid_geojson = json.loads(encode_geojson(build_crossroads()))
    invalid_geojson["features"][0]["geometry"]["coordinates"][0][0] = None
    map_import = imports.create_import(
        None, "roads", [build_upload(json.dumps(invalid_geojson).encode())["file"]]
    )
    run_jobs()
    imports.start_import(map_import, {})
    run_jobs()
    map_import.refresh_from_db()
    assert "Left out 1 whose shapes" in map_import.job.message
    assert list(get_map_data().network.name) == ["Cross Lane"]


def test_reimport_replaces_wards_by_name_or_location():
    import_features(WARDS, "wards")
    import_features(
        [build_ward("Castle", -500, 300, 500, 1000), build_ward("East", 500, 0, 900, 300)], "wards"
    )
    assert set(get_map_data().wards.name) == {"Castle", "East", "South"}


def test_import_api_lists_fields_and_changes_nothing_on_failure(make_api_client, run_jobs):
    api = make_api_client("admin")
    finnish_roads = [build_road("x", (0, 0), (0, 100), katu="Rantatie", luokka=3.0, suunta="2")]
    map_import = api.post(
        "/api/v1/imports/", build_upload(encode_geojson(finnish_roads)), "multipart"
    ).json()
    url = f"/api/v1/imports/{map_import['id']}/"
    assert api.post(f"{url}start/", {}).status_code == 400
    run_jobs()
    assert api.get(url).json()["layers"][0]["fields"]["katu"] == ["Rantatie"]
    assert "no field called nimi" in api.post(f"{url}start/", {"name": "nimi"}).json()["detail"]

    assert api.post(f"{url}start/", {"one_way": "suunta"}).json()["state"] == "importing"
    run_jobs()
    assert (api.get(url).json()["state"], get_map_data().network) == ("failed", None)
    api.post(f"{url}start/", {"name": "katu", "road_class": "luokka"})
    run_jobs()
    assert api.get(url).json()["job"]["done"] == 100
    assert (get_map_data().network.name[0], RoadClass.objects.get().name) == ("Rantatie", "3")


def test_road_class_form_updates_pothole_importance(make_client):
    import_features(build_crossroads()[:1])
    [pothole] = create_potholes(build_sighting(10))
    form = {"TOTAL_FORMS": 1, "INITIAL_FORMS": 1, "0-id": RoadClass.objects.get().pk}
    form |= {"0-importance": 9, "0-speed_kmh": 20}
    make_client("admin").post(
        "/roads/classes/", {f"form-{name}": value for name, value in form.items()}
    )
    pothole.refresh_from_db()
    assert pothole.road_importance == 9


def fetch_coverage_states(api, query=""):
    features = api.get(f"/api/v1/coverage/{query}").json()["features"]
    return {(item["properties"]["state"], item["properties"]["date"]) for item in features}


def test_coverage_api_returns_states_with_and_without_network(
    make_api_client, make_client, make_user
):
    api = make_api_client("viewer")
    assert fetch_coverage_states(api) == set()
    survey = create_driven_survey(
        build_frame_results(0, 300) + build_frame_results(300, 400, FrameQuality.DARK),
        build_sighting(200),
    )
    expected_states = {(state, "2025-03-03") for state in ("clear", "potholes", "unusable")}
    assert fetch_coverage_states(api) == expected_states
    assert "No roads imported" in make_client("viewer").get("/coverage/").text

    import_features(build_crossroads())
    Trace.objects.update(laid_on=None, laid={})  # As if it had been stored during the import.
    assert fetch_coverage_states(api) == expected_states | {("never", "")}
    assert fetch_coverage_states(api, "?since=2025-03-04") == {("never", "")}
    assert fetch_coverage_states(api, "?box=10,10,11,11") == set()
    assert api.get("/api/v1/coverage/?box=nan,1,2,3").status_code == 400
    set_status(Pothole.objects.get().pk, Status.REPAIRED, make_user("reviewer"))
    assert ("potholes", "2025-03-03") not in fetch_coverage_states(api)
    service.delete_survey(survey)
    assert fetch_coverage_states(api) == {*expected_states, ("never", "")} - {
        ("potholes", "2025-03-03")
    }


def test_coverage_api_keeps_clear_sections_after_156_passes_without_network(
    make_api_client, monkeypatch
):
    monkeypatch.setattr(geojson, "MAX_COVERAGE_SECTIONS", 100)  # Scaled to this 200 m town.
    create_potholes(build_sighting(50), build_sighting(150))
    for week in range(156):
        frame_results = build_frame_results(0, 200, day=7 * week, east_m=week % 7 - 3, step_m=8)
        record_trace(Survey.objects.create().segments.create(index=0), frame_results)
    coverage = get_survey_coverage().off_network
    assert [coverage.compute_length_m(state) for state in CoverageState] == pytest.approx(
        [0, 0, 160, 40], abs=0.5
    )
    last_day = f"{START + timedelta(weeks=155):%Y-%m-%d}"
    assert fetch_coverage_states(make_api_client("viewer")) == {
        ("clear", last_day),
        ("potholes", last_day),
    }


@pytest.mark.parametrize(
    ("coordinates", "crs", "message"),
    [
        ([(497_000, 6_710_000), (497_100, 6_710_000)], "EPSG:27700", "does not cover the data"),
        ([(26.94, 60.52), (26.95, 60.52)], "EPSG:27700", "look like degrees"),
        ([(497_000, 6_710_000), (497_100, 6_710_000)], "EPSG:3067", "Imported 1 road"),
    ],
)
def test_import_refuses_crs_unless_it_covers_the_data(coordinates, crs, message):
    map_import = import_features([(shapely.LineString(coordinates), {"name": "Katu"})], crs=crs)
    assert message in map_import.job.message
    assert (get_map_data().network is not None) == (crs == "EPSG:3067")


def test_history_lists_events_in_api_page_and_pdf(make_api_client, make_client, make_user):
    import_features(build_crossroads())
    create_driven_survey(
        build_frame_results(0, 500), build_sighting(200), build_sighting(400), name="<March>"
    )
    pothole = Pothole.objects.earliest("pk")
    set_status(pothole.pk, Status.REPAIRED, make_user("reviewer"), at=START + timedelta(10))
    create_driven_survey(build_frame_results(0, 500, FrameQuality.DARK, day=15))
    create_driven_survey(build_frame_results(0, 500, day=20), build_sighting(200, day=20))
    location = dict(zip(("longitude", "latitude"), offset_to_lon_lat(3, 195), strict=True))

    def fetch_history(days):
        day = (START + timedelta(days)).date()
        return make_api_client("viewer").get("/api/v1/record/", location | {"day": day}).json()

    assert [
        (item["at"][:10], item["kind"], item["usable"]) for item in fetch_history(0)["events"]
    ] == [
        ("2025-03-03", "pass", True),
        ("2025-03-03", "sighting", None),
        ("2025-03-13", "repair", None),
        ("2025-03-18", "pass", False),
        ("2025-03-23", "pass", True),
        ("2025-03-23", "sighting", None),
        ("2025-03-23", "decision", None),
    ]
    assert [fetch_history(days)["known_open"] for days in (0, 5, 18, 25)] == [[], [pothole.pk]] * 2
    assert (fetch_history(0)["last_surveyed"], fetch_history(18)["last_surveyed"][:10]) == (
        None,
        "2025-03-03",
    )

    params = location | {"day": "2025-03-08"}
    assert "&lt;March&gt;" in make_client("viewer").get("/coverage/record/", params).text
    pdf_bytes = make_client("viewer").get("/coverage/record/", params | {"pdf": 1}).getvalue()
    text = " ".join(page.extract_text() for page in PdfReader(BytesIO(pdf_bytes)).pages)
    for expected_text in ("High Street", "5 days earlier", "<March>", "too dark", "repaired"):
        assert expected_text in text


def test_truncated_download_warns_and_removes_no_road():
    import_features(build_crossroads())
    map_import = import_features(
        [build_road("New Road", (500, 0), (500, 100))],
        members={"exceededTransferLimit": True},
        replace=True,
    )
    assert "The download is incomplete (exceededTransferLimit)" in map_import.job.message
    assert set(get_map_data().network.name) == {"High Street", "Cross Lane", "New Road"}
