"""Crew entries that are late, conflicting, backdated or about an extra pothole."""

import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.factories import build_sighting, create_potholes, get_versions
from webapp.crews.models import CrewEntry, Plan, Task
from webapp.potholes.models import Pothole, Repair

ENTRIES_URL = "/api/v1/crew-entries/"


@pytest.fixture
def post_entry(make_api_client):
    def post_fields(task, outcome, username="crew", expected_status=200, **fields):
        body = {"key": uuid.uuid4().hex, "outcome": outcome} | fields
        body |= {"task": task.pk} if task else {}
        response = make_api_client("crew", username).post(ENTRIES_URL, body)
        assert response.status_code == expected_status, response.text
        return response.json()

    return post_fields


@pytest.fixture
def decide_entry(reviewer_api):
    def post_decision(entry, accept=True, **fields):
        return reviewer_api.post(f"{ENTRIES_URL}{entry['id']}/decide/", {"accept": accept} | fields)

    return post_decision


def get_status(task):
    return Pothole.objects.get(pk=task.pothole_id).status


def apply_review_decision(reviewer_api, pothole, status, **fields):
    body = {"potholes": get_versions(pothole), "status": status} | fields
    assert reviewer_api.post("/api/v1/review/decide/", body).status_code == 200


def test_late_entry_waits_for_decision_and_keeps_its_time_and_author(
    tasks, post_entry, decide_entry, reviewer_api, make_plan
):
    done_at = timezone.now() - timedelta(hours=2)
    Plan.objects.update(issued_at=done_at - timedelta(hours=1))
    reviewer_api.post(f"/api/v1/orders/{tasks[0].order_id}/close/")
    repaired = post_entry(tasks[0], "repaired", done_at=done_at.isoformat(), tape_depth_mm=70)
    assert (repaired["state"], get_status(tasks[0])) == ("pending", "confirmed")
    reviewer_api.post(f"{make_plan(day='2027-03-02')}issue/", {"version": 1})
    made_safe, not_found = post_entry(tasks[1], "made_safe"), post_entry(tasks[2], "not_found")

    for entry, is_accepted in [(repaired, True), (made_safe, True), (not_found, False)]:
        assert decide_entry(entry, is_accepted).status_code == 200
    assert "reviewer has dismissed" in decide_entry(not_found).text
    assert list(map(get_status, tasks)) == ["repaired", "ordered", "ordered", "ordered"]
    repair = Repair.objects.get()
    assert (repair.at, repair.user.username, repair.depth_mm) == (done_at, "crew", 70)
    later_tasks = Task.objects.exclude(order=tasks[0].order).order_by("pothole")
    assert [(task.outcome, task.status_before) for task in later_tasks[:2]] == [
        ("returned", "confirmed"),
        ("", "made_safe"),
    ]


@pytest.mark.parametrize(
    ("first_outcome", "second_outcome", "expected_status", "expected_repair_count"),
    [
        ("repaired", "made_safe", "made_safe", 0),
        ("repaired", "not_found", "candidate", 0),
        ("made_safe", "repaired", "repaired", 1),
        ("not_found", "made_safe", "made_safe", 0),
    ],
)
def test_accepted_entry_replaces_outcome_and_keeps_both_entries(
    tasks,
    post_entry,
    decide_entry,
    first_outcome,
    second_outcome,
    expected_status,
    expected_repair_count,
):
    post_entry(tasks[0], first_outcome)
    entry = post_entry(tasks[0], second_outcome)
    assert (entry["state"], Task.objects.get(pk=tasks[0].pk).outcome) == ("pending", first_outcome)
    assert decide_entry(entry).status_code == 200
    task = Task.objects.get(pk=tasks[0].pk)
    assert (task.outcome, get_status(task)) == (second_outcome, expected_status)
    assert bool(task.follow_up_due) == (second_outcome == "made_safe")
    assert Repair.objects.filter_valid().count() == expected_repair_count
    assert [entry.outcome for entry in task.entries.all()] == [first_outcome, second_outcome]


def test_late_entry_adds_no_second_repair_and_follows_merge(
    tasks, post_entry, decide_entry, reviewer_api
):
    reviewer_api.post(f"/api/v1/orders/{tasks[0].order_id}/close/")
    apply_review_decision(reviewer_api, tasks[2].pothole, "repaired")
    body = {"potholes": get_versions(tasks[0].pothole, tasks[1].pothole), "confirmed": True}
    assert reviewer_api.post("/api/v1/review/merge/", body).status_code == 200
    [merged_task] = [task for task in tasks if get_status(task) == "hidden"]
    for task in (merged_task, tasks[2]):
        assert decide_entry(post_entry(task, "repaired")).status_code == 200
    assert sorted(Repair.objects.values_list("pothole", flat=True)) == [
        Pothole.objects.get(pk=merged_task.pothole_id).merged_into_id,
        tasks[2].pothole_id,
    ]


def test_entry_from_outside_crew_is_pending_and_not_readable_by_sender(
    tasks, post_entry, make_api_client
):
    entry = post_entry(tasks[0], "repaired", "other")
    assert (entry["state"], get_status(tasks[0])) == ("pending", "ordered")
    for username, expected_count in [("other", 0), ("crew", 1)]:
        response = make_api_client("crew", username).get(f"{ENTRIES_URL}?state=pending")
        assert response.json()["count"] == expected_count


def test_typed_date_sets_repair_time_and_can_be_corrected(tasks, post_entry, decide_entry):
    Plan.objects.update(issued_at=timezone.now() - timedelta(5))
    today = timezone.localdate()
    for days in (-9, 1):
        post_entry(tasks[0], "repaired", expected_status=400, done_on=today + timedelta(days))
    post_entry(tasks[0], "repaired")
    decide_entry(post_entry(tasks[0], "repaired", done_on=today - timedelta(3)))
    assert timezone.localdate(Repair.objects.filter_valid().get().at) == today - timedelta(3)


def test_withdrawn_repair_is_shown_and_not_restored_by_retry(
    tasks, post_entry, reviewer_api, make_client
):
    task = tasks[0]
    post_entry(task, "repaired", key="first")
    apply_review_decision(reviewer_api, task.pothole, "candidate")
    post_entry(task, "repaired", key="first")
    assert post_entry(task, "repaired")["state"] == "pending"
    assert (get_status(task), CrewEntry.objects.count()) == ("candidate", 2)
    assert reviewer_api.get(f"/api/v1/tasks/{task.pk}/").json()["withdrawn"]
    assert reviewer_api.get("/api/v1/orders/").json()["results"][0]["done"] == 0
    for row in (task.order, task.order.plan, task.pothole):
        assert "Repair withdrawn" in make_client("reviewer").get(row.get_absolute_url()).text


def test_extra_pothole_is_added_unless_it_may_be_a_known_one(
    tasks, post_entry, decide_entry, make_user
):
    done_at = timezone.now() - timedelta(days=2)
    Plan.objects.update(issued_at=done_at)
    [known] = create_potholes(build_sighting(900))

    def post_extra(outcome, neighbor, **fields):
        fields |= {"latitude": neighbor.latitude, "longitude": neighbor.longitude}
        fields |= {"order": tasks[0].order_id, "length_m": 0.5, "width_m": 0.4}
        return post_entry(None, outcome, done_at=done_at.isoformat(), **fields)

    for outcome, expected_status in [("found", "confirmed"), ("repaired", "repaired")]:
        pothole = Pothole.objects.get(
            pk=post_extra(outcome, tasks[0].pothole, tape_depth_mm=60)["pothole"]
        )
        assert (pothole.status, pothole.length_m, pothole.tape_depth_mm, pothole.first_found) == (
            expected_status,
            0.5,
            60,
            timezone.localdate(done_at),
        )
    assert (Repair.objects.get().at, Pothole.objects.count()) == (done_at, 7)
    entry = post_extra("repaired", known)
    assert entry["state"] == "pending"
    assert decide_entry(entry, pothole=known.pk).status_code == 200
    assert (Pothole.objects.get(pk=known.pk).status, Pothole.objects.count()) == ("repaired", 7)
    tasks[0].order.crew.members.add(make_user("crew", "crewmate"))
    repeated = post_extra("repaired", tasks[0].pothole, username="crewmate")
    assert (repeated["conflict"], Pothole.objects.count()) == ("It may be a known pothole.", 7)
    post_extra("made_safe", known, expected_status=400)
    post_entry(tasks[0], "found", expected_status=400)
    post_entry(None, "found", expected_status=400)
