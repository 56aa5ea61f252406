import io
from contextlib import ExitStack
from functools import cache

import pytest

from inspection.simulation.drive import START_POSE
from tests.support import camera_files, road_factories
from tests.support.processes import wait_until
from tests.support.services import Services, find_missing_programs
from tests.support.site import Site, build_drive_files


@pytest.fixture(scope="session")
def services():
    if missing := find_missing_programs():
        pytest.skip(f"Install {', '.join(missing)} to test the scaled deployment.")
    started_services = Services()
    yield started_services
    started_services.stop()


@pytest.fixture(params=["embedded", pytest.param("scaled", marks=pytest.mark.soak)])
def deployment_services(request):
    """Return the services of each deployment mode in turn; None for the embedded mode."""
    return request.getfixturevalue("services") if request.param == "scaled" else None


@pytest.fixture(scope="session")
def scale(request):
    return request.config.getoption("--scale")


@pytest.fixture(scope="session")
def short_drive(simulated_drive):
    return build_drive_files(simulated_drive)


@pytest.fixture
def make_site(tmp_path_factory):
    """Return a factory of empty installations, whose logs are shown if the test fails."""
    sites = []

    def create_site(*arguments, **options):
        sites.append(Site(tmp_path_factory.mktemp("site"), *arguments, **options))
        return sites[-1]

    yield create_site
    for site in sites:
        site.close()
        print(site.read_logs()[-6000:])


@pytest.fixture(scope="session")
def create_populated_site(tmp_path_factory, simulated_drive, short_drive):
    """Return a cached factory of installations with roads, a survey, reviews and a repair."""

    @cache
    def create_site(services):
        site = stack.enter_context(
            Site(tmp_path_factory.mktemp("site"), services, inject_faults=False)
        )
        site.start_server("--no-worker", "--processes", 1)
        site.add_worker("general", "general")
        with site.add_worker("inference", "inference"):
            site.sign_in()
            site.add_camera(simulated_drive)
            site.get_survey_results(site.start_survey(short_drive))
        import_roads(site.admin)
        review_and_repair(site.admin)
        return site

    with ExitStack() as stack:
        yield create_site


def import_roads(admin):
    roads = {
        "file": ("town.geojson", road_factories.encode_geojson(road_factories.build_crossroads()))
    }
    path = f"imports/{admin.post('imports/', {'kind': 'roads'}, files=roads).json()['id']}/"
    wait_until(lambda: admin.get(path).json()["state"] == "choosing")
    admin.post(f"{path}start/")
    wait_until(lambda: admin.get(path).json()["state"] == "done")


def review_and_repair(admin):
    admin.post("weights/", json={"name": "Hiver ❄", "weights": {"size": 3, "depth": 5}})
    pothole_versions = [
        {"id": row["id"], "version": row["version"]} for row in admin.list_potholes()[:2]
    ]
    admin.post("review/decide/", json={"potholes": pothole_versions, "status": "confirmed"})
    depot = {"depot_latitude": START_POSE.latitude, "depot_longitude": START_POSE.longitude}
    crew_id = admin.create_resource("crews", name="North")
    plan_path = (
        f"plans/{admin.create_resource('plans', day='2027-03-01', crews=[crew_id], **depot)}/"
    )
    wait_until(lambda: admin.get(plan_path).json()["plan"]["state"] == "draft")
    admin.post(f"{plan_path}issue/", json={"version": 1})
    photo = {"photo": ("done.jpg", io.BytesIO(camera_files.build_photo()))}
    admin.post("tasks/1/outcome/", {"outcome": "repaired", "tape_depth_mm": 45}, files=photo)
