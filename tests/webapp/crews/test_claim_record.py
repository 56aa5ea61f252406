"""The times of crew outcomes in the record for a claim."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from webapp.crews.entries import submit_entry
from webapp.crews.models import Outcome, Plan


@pytest.mark.parametrize("outcome", [Outcome.MADE_SAFE, Outcome.NOT_FOUND])
def test_record_dates_late_outcome_at_done_at(tasks, reviewer_api, make_user, outcome):
    done_at = (timezone.localtime() - timedelta(3)).replace(microsecond=0)
    Plan.objects.update(issued_at=done_at - timedelta(1), day=done_at.date())
    submit_entry(make_user("crew"), tasks[2].order, tasks[2], outcome=outcome, done_at=done_at)
    pothole = tasks[2].pothole
    params = {"latitude": pothole.latitude, "longitude": pothole.longitude, "day": done_at.date()}
    events = reviewer_api.get("/api/v1/record/", params).json()["events"]
    [event] = [event for event in events if event["by"] == "crew"]
    assert datetime.fromisoformat(event["at"]) == done_at
    assert event["detail"].endswith(f"Entered on {timezone.localdate():%d %B %Y}.")


def test_record_dates_extra_pothole_and_tape_depth_at_done_at(tasks, reviewer_api, make_user):
    done_at = (timezone.localtime() - timedelta(3)).replace(microsecond=0)
    Plan.objects.update(issued_at=done_at - timedelta(1), day=done_at.date())
    location = {"latitude": tasks[2].pothole.latitude, "longitude": tasks[2].pothole.longitude}
    fields = {"outcome": "found", "length_m": 0.5, "width_m": 0.4, "tape_depth_mm": 60} | location
    entry = submit_entry(make_user("crew"), tasks[2].order, None, done_at=done_at, **fields)
    params = location | {"day": done_at.date() + timedelta(1)}
    record = reviewer_api.get("/api/v1/record/", params).json()
    events = [event for event in record["events"] if event["pothole"] == entry.pothole_id]
    assert [datetime.fromisoformat(event["at"]) for event in events] == [done_at] * 3
    assert entry.pothole_id in record["known_open"]
