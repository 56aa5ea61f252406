import pytest

from inspection.planning import solver
from tests.support.factories import ORIGIN, build_sighting, create_potholes
from tests.support.status_changes import set_status
from webapp.crews.models import Crew, Task
from webapp.potholes.models import Status


@pytest.fixture
def confirmed_ids(make_user):
    """IDs of four confirmed potholes along High Street. The first two share a stop."""
    potholes = create_potholes(*(build_sighting(north_m, 1) for north_m in (200, 215, 400, 600)))
    return [
        set_status(pothole.pk, Status.CONFIRMED, make_user("reviewer")).pk for pothole in potholes
    ]


@pytest.fixture
def crew_ids(make_user):
    """IDs of crew North, with the member "crew", and crew South, with the member "other"."""
    crews = [Crew.objects.create(name=name) for name in ("North", "South")]
    for crew, name in zip(crews, ("crew", "other"), strict=True):
        crew.members.add(make_user("crew", name))
    return [crew.pk for crew in crews]


@pytest.fixture
def reviewer_api(make_api_client):
    return make_api_client("reviewer")


@pytest.fixture
def make_plan(reviewer_api, crew_ids, run_jobs, monkeypatch):
    """Return a factory that creates a draft from constraint overrides and returns its URL."""
    monkeypatch.setattr(solver, "MAX_ITERATIONS", 200)

    def create_draft(**overrides):
        depot = {"depot_latitude": ORIGIN.latitude, "depot_longitude": ORIGIN.longitude}
        response = reviewer_api.post(
            "/api/v1/plans/", {"day": "2027-03-01", "crews": crew_ids} | depot | overrides
        )
        assert response.status_code == 202, response.json()
        run_jobs()
        return f"/api/v1/plans/{response.json()['id']}/"

    return create_draft


@pytest.fixture
def tasks(reviewer_api, confirmed_ids, crew_ids, make_plan):
    """One task for each of `confirmed_ids`, all on one work order of crew North."""
    plan_url = make_plan(crews=crew_ids[:1])
    assert reviewer_api.post(f"{plan_url}issue/", {"version": 1}).status_code == 200
    return list(Task.objects.order_by("pothole"))
