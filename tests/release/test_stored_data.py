"""Data that release 0.1.0 stored opens and restores whole, and its jobs and changes still work."""

import math
import shutil
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.release import snapshots
from tests.release.installation import Installation, load_expected
from tests.support.services import Postgres

DIRECTORY_ON_SQLITE = "data directory on SQLite"
BACKUP_ON_SQLITE = "backup on SQLite"
BACKUP_ON_POSTGRESQL = "backup on PostgreSQL"
PAGES = (
    *("/dashboard/", "/potholes/", "/potholes/1/", "/review/cards/", "/accuracy/"),
    *("/accuracy/depth/", "/policy/", "/weights/", "/processing/", "/cameras/1/", "/people/"),
    *("/coverage/", "/roads/", "/roads/imports/1/", "/plans/1/", "/plans/2/", "/orders/1/"),
    *("orders/1/pdf/", "orders/1/gpx/", "potholes/1/picture/", "export/?format=pdf"),
    *("/report/?since=2026-01-01", "/report/?since=2026-01-01&pdf=1"),
)


def list_differences(actual, expected, tolerance=1e-6, path=""):
    """Compare JSON values, with a relative `tolerance` for floats. `actual` may have new keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        pairs = [(key, actual.get(key, "<missing>"), value) for key, value in expected.items()]
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        pairs = zip(range(len(expected)), actual, expected, strict=True)
    elif isinstance(expected, float) and isinstance(actual, int | float):
        is_close = math.isclose(actual, expected, rel_tol=tolerance, abs_tol=1e-9)
        return [] if is_close else [f"{path}: {actual} != {expected}"]
    else:
        return [] if actual == expected else [f"{path}: {actual!r} != {expected!r}"]
    return [
        difference
        for key, actual_item, expected_item in pairs
        for difference in list_differences(actual_item, expected_item, tolerance, f"{path}[{key}]")
    ]


def correct_made_safe_times(responses):
    """Date "made safe" at its task's `done_at`. The release's records gave its time of entry."""
    [task] = responses["tasks/follow-ups/"]["results"]
    for record in (value for path, value in responses.items() if path.startswith("record/")):
        for event in record["events"]:
            if event["what"] == f"Pothole {task['pothole']}: made safe":
                event["at"] = task["done_at"]


def assert_matches_release(actual, name, tolerance=1e-8):
    expected = load_expected(name)
    if name == "stored_data":
        correct_made_safe_times(expected)
    differences = list_differences(actual, expected, tolerance)
    assert not differences, f"Differences from {name}.json:\n" + "\n".join(differences[:40])


def start_postgresql(stack):
    if not shutil.which("initdb"):
        pytest.skip("Install PostgreSQL (see scripts/services) to test a restore into it.")
    directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    directory.chmod(0o711)  # PostgreSQL may run as another user.
    return stack.enter_context(Postgres(directory)).create_database("release")


@pytest.fixture(scope="module")
def open_installation(tmp_path_factory):
    """Start one installation per source, and read its `stored_data` before a test changes it."""

    @cache
    def open_source(source):
        directory = tmp_path_factory.mktemp("release")
        database_url = start_postgresql(stack) if source == BACKUP_ON_POSTGRESQL else ""
        data_name = "data" if source == DIRECTORY_ON_SQLITE else "restored"
        installation = stack.enter_context(Installation(directory, data_name, database_url))
        if source != DIRECTORY_ON_SQLITE:
            installation.run_command("restore", directory / "backup")
        installation.start_server()
        installation.stored_data = snapshots.read_stored_data(installation)
        return installation

    with ExitStack() as stack:
        yield open_source


@pytest.mark.parametrize("source", [DIRECTORY_ON_SQLITE, BACKUP_ON_SQLITE, BACKUP_ON_POSTGRESQL])
def test_api_responses_match_release(open_installation, source):
    assert_matches_release(open_installation(source).stored_data, "stored_data")


def test_pages_render_the_stored_data(open_installation):
    installation = open_installation(DIRECTORY_ON_SQLITE)
    survey_pages = [f"/surveys/{pk}/" for pk in installation.manifest["surveys"].values()]
    for path in (*PAGES, *survey_pages):
        response = installation.browser.get(path, allow_redirects=False)
        assert response.status_code == 200, path


@pytest.mark.parametrize("source", [DIRECTORY_ON_SQLITE, BACKUP_ON_POSTGRESQL])
def test_jobs_finish_and_changes_can_be_undone(open_installation, source):
    """Test both in order, since an undo changes the contents of the queued plan and exports."""
    installation = open_installation(source)
    installation.retry_and_run_jobs()
    assert "Traceback" not in (installation.directory / "worker.log").read_text()
    results = snapshots.read_job_results(installation)
    expected = load_expected("job_results")
    assert list_differences(results["surveyed_m"], expected["surveyed_m"], 0.005) == []
    # Areas come from inference, so they depend on the bundled weights and the processor.
    assert_matches_release(results, "job_results", tolerance=0.4)
    assert_matches_release(snapshots.undo_changes(installation), "undo_results")


def test_demo_survey_is_removed_and_other_data_is_unchanged(tmp_path):
    with Installation(tmp_path, "data-with-demo") as installation:
        assert installation.execute_sql("SELECT id FROM surveys_survey WHERE simulated")
        installation.start_server()
        assert_matches_release(snapshots.read_stored_data(installation), "stored_data")


@pytest.mark.parametrize("source", [DIRECTORY_ON_SQLITE, BACKUP_ON_POSTGRESQL])
def test_crew_outcomes_become_entries_with_their_changes(open_installation, source):
    rows = open_installation(source).execute_sql(
        "SELECT task.outcome, entry.outcome, entry.batch, task.repair_id FROM crews_task task "
        "LEFT JOIN crews_crewentry entry ON entry.task_id = task.id "
        "WHERE task.outcome NOT IN ('', 'returned')"
    )
    assert "repaired" in [row[0] for row in rows]
    for task_outcome, entry_outcome, batch, repair_id in rows:
        assert (entry_outcome, bool(batch)) == (task_outcome, True)
        assert bool(repair_id) == (task_outcome == "repaired")
