from datetime import timedelta
from io import BytesIO
from xml.etree import ElementTree

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image
from pypdf import PdfReader

from tests.support.camera_files import build_photo
from tests.support.factories import START, build_sighting, create_survey
from tests.support.road_factories import build_road, import_features
from tests.support.status_changes import set_status
from webapp.crews.models import CrewEntry, Plan, Task
from webapp.potholes.models import Pothole, Status
from webapp.potholes.review.corrections import correct_pothole
from webapp.surveys.models import Survey


@pytest.fixture
def submit_outcome(make_api_client):
    crew_client = make_api_client("crew")

    def post_outcome(task, outcome, photo_bytes=None, **fields):
        fields |= {"photo": SimpleUploadedFile("p.jpg", photo_bytes)} if photo_bytes else {}
        return crew_client.post(
            f"/api/v1/tasks/{task.pk}/outcome/", {"outcome": outcome} | fields, "multipart"
        )

    return post_outcome


def get_statuses():
    return list(Pothole.objects.order_by("pk").values_list("status", flat=True))


def test_outcomes_and_closing_set_pothole_statuses(
    tasks, submit_outcome, reviewer_api, make_client
):
    for task, outcome in zip(tasks, ["repaired", "made_safe", "not_found"], strict=False):
        assert submit_outcome(task, outcome).json()["outcome"] == outcome
    assert get_statuses() == ["repaired", "made_safe", "candidate", "ordered"]
    reviewer_api.post(f"/api/v1/orders/{tasks[0].order_id}/close/")
    assert get_statuses() == ["repaired", "made_safe", "candidate", "confirmed"]
    [order] = reviewer_api.get("/api/v1/orders/").json()["results"]
    assert (order["to_do"], order["done"]) == (0, 3)
    page = make_client("crew").get(tasks[0].order.get_absolute_url()).text
    assert "3</b> of 4 done. The order is closed" in page
    assert submit_outcome(tasks[3], "repaired").status_code == 200, "Offline work must be accepted."


def test_delete_demo_survey_hides_potholes_only_after_order_closes(
    tasks, submit_outcome, reviewer_api
):
    Survey.objects.update(simulated=True)
    survey_url = f"/api/v1/surveys/{Survey.objects.get().pk}/"
    submit_outcome(tasks[0], "repaired")
    assert "on a work order" in reviewer_api.delete(survey_url).text
    assert get_statuses() == ["repaired", "ordered", "ordered", "ordered"]
    reviewer_api.post(f"/api/v1/orders/{tasks[0].order_id}/close/")
    assert reviewer_api.delete(survey_url).status_code == 204
    assert get_statuses() == ["hidden"] * 4
    assert reviewer_api.get(f"/api/v1/orders/{tasks[0].order_id}/pdf/").status_code == 200


def test_order_pdf_lists_pothole_when_thumbnail_is_missing(tasks, reviewer_api):
    default_storage.delete(tasks[0].pothole.best.pictures.get().image.name)
    sheet = PdfReader(
        BytesIO(reviewer_api.get(f"/api/v1/orders/{tasks[0].order_id}/pdf/").getvalue())
    )
    assert f"Pothole {tasks[0].pothole_id}" in "".join(page.extract_text() for page in sheet.pages)


def test_made_safe_outcome_creates_follow_up_for_next_order(
    tasks, submit_outcome, reviewer_api, make_plan
):
    submit_outcome(tasks[0], "made_safe")
    [follow_up] = reviewer_api.get("/api/v1/tasks/follow-ups/").json()["results"]
    assert follow_up["follow_up_due"] == str(timezone.localdate() + timedelta(28))
    reviewer_api.post(f"{make_plan(day='2027-03-02')}issue/", {"version": 1})
    follow_up_task = Task.objects.get(follows=tasks[0])
    assert not reviewer_api.get("/api/v1/tasks/follow-ups/").json()["results"]
    reviewer_api.post(f"/api/v1/orders/{follow_up_task.order_id}/close/")
    assert reviewer_api.get("/api/v1/tasks/follow-ups/").json()["results"] == [follow_up]


def test_record_outcome_is_idempotent(tasks, submit_outcome):
    def count_photos():
        return len(default_storage.listdir("crews")[1])

    first_response = submit_outcome(tasks[0], "repaired", build_photo(), tape_depth_mm=55).json()
    change_count = tasks[0].pothole.changes.count()
    photo_count = count_photos()
    assert (
        submit_outcome(tasks[0], "repaired", build_photo(), tape_depth_mm=55).json()
        == first_response
    )
    assert count_photos() == photo_count
    assert submit_outcome(tasks[0], "made_safe", build_photo()).status_code == 409
    assert submit_outcome(tasks[0], "repaired", tape_depth_mm=70).status_code == 409
    assert tasks[0].pothole.changes.count() == change_count
    assert CrewEntry.objects.filter_pending().count() == 2
    assert Pothole.objects.get(pk=tasks[0].pothole_id).tape_depth_mm == 55


def test_record_outcome_stores_nothing_for_invalid_input(tasks, submit_outcome):
    assert "can't be read" in submit_outcome(tasks[0], "repaired", b"<svg/>", tape_depth_mm=55).text
    assert submit_outcome(tasks[0], "repaired", tape_depth_mm="nan").status_code == 400
    assert "from 1 to 2,000 mm" in submit_outcome(tasks[0], "repaired", tape_depth_mm=0).text
    assert submit_outcome(tasks[0], "not_found", tape_depth_mm=55).status_code == 400
    assert submit_outcome(tasks[0], "returned").status_code == 400
    assert get_statuses() == ["ordered"] * 4
    assert not Pothole.objects.exclude(tape_depth_mm=None)


def test_record_outcome_clamps_client_timestamp(tasks, submit_outcome):
    issued_at = timezone.now() - timedelta(hours=5)
    Plan.objects.update(issued_at=issued_at)
    for task, hours in zip(tasks, (-9000, 2, 9000), strict=False):
        submit_outcome(task, "repaired", done_at=(issued_at + timedelta(hours=hours)).isoformat())
    repair_times = Pothole.objects.order_by("pk").values_list("repaired_at", flat=True)[:3]
    assert [
        round((repaired_at - issued_at) / timedelta(hours=1)) for repaired_at in repair_times
    ] == [0, 2, 5]


def test_record_outcome_reopens_pothole_when_later_sighting_exists(tasks, submit_outcome):
    Plan.objects.update(issued_at=START + timedelta(1))
    create_survey(build_sighting(400, 1, day=5), build_sighting(600, 1, day=5))
    for task, day in zip(tasks[2:], (2, 6), strict=True):
        submit_outcome(task, "repaired", done_at=(START + timedelta(day)).isoformat())
    assert get_statuses()[2:] == ["candidate", "repaired"]
    assert Pothole.objects.get(status="candidate").found_again == START.date() + timedelta(5)


def test_orders_and_photos_are_visible_only_to_assigned_crew(
    tasks, submit_outcome, make_api_client, make_client
):
    submit_outcome(tasks[0], "repaired", build_photo(main={271: "Phone maker"}))
    order_url = f"/api/v1/orders/{tasks[0].order_id}/"
    task_url = f"/api/v1/tasks/{tasks[0].pk}/"
    urls = [
        order_url,
        f"{order_url}pdf/",
        f"{order_url}gpx/",
        task_url,
        f"{task_url}photo/",
        f"{task_url}picture/",
    ]
    urls.append(f"/orders/{tasks[0].order_id}/")
    for role, username, expected_status in [
        ("crew", "crew", 200),
        ("crew", "other", 404),
        ("viewer", None, 403),
    ]:
        client = make_client(role, username)
        assert [client.get(url).status_code for url in urls] == [expected_status] * 7
    other_client = make_api_client("crew", "other")
    assert other_client.get("/api/v1/orders/").json()["count"] == 0
    assert (
        other_client.post(
            f"/api/v1/tasks/{tasks[1].pk}/outcome/", {"outcome": "repaired"}
        ).status_code
        == 404
    )
    assert "North" not in make_client("crew", "other").get("/orders/").text
    assert not Image.open(
        BytesIO(make_client("crew").get(f"{task_url}photo/").getvalue())
    ).getexif()


def test_navigation_link_uses_coordinates_corrected_after_issuing(tasks, reviewer_api):
    new_coordinates = {"latitude": 51.6, "longitude": -0.2}
    correct_pothole(tasks[3].order.plan.created_by, tasks[3].pothole_id, None, **new_coordinates)
    stops = reviewer_api.get(f"/api/v1/orders/{tasks[3].order_id}/").json()["stops"]
    assert sum(stop["navigation_link"].endswith("=51.600000,-0.200000") for stop in stops) == 1


def test_order_pdf_uses_planned_coordinates_for_unlocated_pothole(tasks, reviewer_api):
    planned_latitude = f"{tasks[3].pothole.latitude:.6f}"
    Pothole.objects.update(latitude=None, longitude=None)
    pdf_bytes = reviewer_api.get(f"/api/v1/orders/{tasks[3].order_id}/pdf/").getvalue()
    assert planned_latitude in "".join(
        page.extract_text() for page in PdfReader(BytesIO(pdf_bytes)).pages
    )


def test_order_page_pdf_and_gpx_list_same_stops(
    reviewer_api, confirmed_ids, crew_ids, make_plan, make_client
):
    import_features([build_road("Ash & <Elm>", (0, -100), (0, 900))])
    plan_url = make_plan(crews=crew_ids[:1])
    [route] = reviewer_api.post(f"{plan_url}issue/", {"version": 1}).json()["routes"]
    crew_client = make_client("crew")
    order_url = f"/api/v1/orders/{route['order']}/"
    page = crew_client.get(f"/orders/{route['order']}/").text
    assert page.count("<h2>Ash &amp; &lt;Elm&gt;") == 3
    assert page.count("East side: on the right, going north") == 4

    pages = PdfReader(BytesIO(crew_client.get(f"{order_url}pdf/").getvalue())).pages
    text = "".join(pdf_page.extract_text() for pdf_page in pages)
    pothole_ids = [repair["pothole"] for stop in route["stops"] for repair in stop["repairs"]]
    assert sorted(pothole_ids, key=lambda pothole: text.index(f"Pothole {pothole}")) == pothole_ids
    assert ("Stop 3: Ash & <Elm>" in text, "by road" in text) == (True, True)

    gpx = ElementTree.fromstring(crew_client.get(f"{order_url}gpx/").getvalue())
    waypoints = gpx.findall("{*}wpt")
    assert [point.findtext("{*}name") for point in waypoints] == [
        f"{number}. Ash & <Elm>" for number in "123"
    ]
    assert [float(point.get("lat")) for point in waypoints] == [
        stop["place"][1] for stop in route["stops"]
    ]
    assert (len(gpx.findall(".//{*}rtept")), len(gpx.findall(".//{*}trkseg"))) == (5, 4)


def test_order_hides_picture_of_rejected_pothole_from_crew(
    tasks, submit_outcome, make_client, make_user
):
    submit_outcome(tasks[0], "not_found")
    set_status(tasks[0].pothole_id, Status.REJECTED, make_user("reviewer"))
    picture_url = f"/api/v1/tasks/{tasks[0].pk}/picture/"
    for role, expected in [("crew", (403, False, 3)), ("reviewer", (200, True, 4))]:
        client = make_client(role)
        pdf = client.get(f"/api/v1/orders/{tasks[0].order_id}/pdf/").getvalue()
        assert (
            client.get(picture_url).status_code,
            picture_url in client.get(tasks[0].order.get_absolute_url()).text,
            sum(
                page.get_contents().get_data().count(b" Do")
                for page in PdfReader(BytesIO(pdf)).pages
            ),
        ) == expected
