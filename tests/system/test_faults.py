"""Fault injection during a survey, on an installation with two inference workers."""

import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache

import pytest

from tests.support import camera_files
from tests.support.processes import wait_until
from tests.support.site import LEASE_S, Site, build_drive_files

soak = pytest.mark.soak
scaled_only = pytest.mark.parametrize("deployment_services", ["scaled"], indirect=True)


@pytest.fixture(scope="module")
def get_running_site(tmp_path_factory, simulated_drive, short_drive):
    @cache
    def start_site(services):
        site = stack.enter_context(Site(tmp_path_factory.mktemp("site"), services))
        site.start_server("--no-worker", "--processes", 1)
        site.general_worker = site.add_worker("general", "general")
        site.inference_workers = [
            site.add_worker(name, "inference") for name in ("first", "second")
        ]
        site.sign_in()
        site.add_camera(simulated_drive)
        site.baseline_results = site.get_survey_results(site.start_survey(short_drive))
        assert len(site.baseline_results) >= 2
        return site

    with ExitStack() as stack:
        yield start_site


@pytest.fixture
def site(get_running_site, deployment_services):
    (site := get_running_site(deployment_services)).delete_surveys()
    yield site
    print(site.read_logs()[-8000:])


@pytest.fixture
def interrupt_survey(site, short_drive):
    """Return a context manager that starts a survey and pauses both workers mid-segment.

    On exit it asserts that the survey yields the same potholes as a run without faults.
    """

    @contextmanager
    def start_paused_survey():
        with site.pause_inference():
            survey_id = site.start_survey(short_drive)
            site.wait_until_paused(*site.inference_workers)
            yield survey_id
        assert site.get_survey_results(survey_id) == site.baseline_results

    return start_paused_survey


def test_survey_completes_when_worker_is_killed(site, interrupt_survey):
    first_worker, _ = site.inference_workers
    with interrupt_survey() as survey_id:
        first_worker.stop(signal.SIGKILL)
        first_worker.start()
        site.wait_until_logged(rf"Survey {survey_id}: segment \d of \d: the lease of .* ran out")


def test_stale_result_is_discarded_when_worker_resumes_after_lease_expiry(site, interrupt_survey):
    first_worker, _ = site.inference_workers
    try:
        with interrupt_survey() as survey_id:
            first_worker.send_signal(signal.SIGSTOP)
    finally:
        first_worker.send_signal(signal.SIGCONT)
    wait_until(
        lambda: re.search(f"Survey {survey_id}: .* no longer this", first_worker.log.read_text())
    )
    assert site.get_survey_results(survey_id) == site.baseline_results


def test_jobs_run_once_when_messages_are_duplicated(site, interrupt_survey):
    wake_script = (
        "from webapp.jobs.broker import wake_workers; "
        "wake_workers('general', 3); wake_workers('inference', 6)"
    )
    with interrupt_survey() as survey_id:
        assert site.run_command("manage", "shell", "--no-imports", "-c", wake_script).stderr == ""
    finished_jobs = re.findall(rf"Survey {survey_id}: (.*) took", site.read_logs())
    assert len(finished_jobs) == len(set(finished_jobs)) > 1


def test_concurrent_surveys_of_one_street_create_no_duplicate_potholes(
    site, simulated_drive, short_drive
):
    with site.pause_inference():
        survey_ids = [
            site.start_survey(files)
            for files in (short_drive, build_drive_files(simulated_drive, day=1))
        ]
        site.wait_until_paused(*site.inference_workers)
        wait_until(lambda: site.admin.get_survey(survey_ids[1])["state"] == "running")
        # Requeuing makes the workers process the same road section, one for each survey.
        for step in ("cancel", "retry"):
            site.admin.post(f"surveys/{survey_ids[0]}/{step}/")
        (delay_marker := site.faults_directory / "delay").touch()
    for survey_id in survey_ids:
        site.admin.wait_until_finished(survey_id)
    delay_marker.unlink()
    first_results, second_results = map(site.get_survey_results, survey_ids)
    assert first_results == second_results
    assert [passes for *_, passes in first_results] == [2] * len(site.baseline_results)


def test_survey_completes_after_cancel_and_retry(site, interrupt_survey):
    with interrupt_survey() as survey_id:
        assert site.admin.post(f"surveys/{survey_id}/cancel/").json()["state"] == "cancelled"
        assert "Try again" in site.admin.get(f"/surveys/{survey_id}/").text
        site.admin.post(f"surveys/{survey_id}/retry/")


def test_delete_survey_leaves_no_potholes_or_errors_while_running(site, short_drive):
    traceback_count = site.count_tracebacks()
    with site.pause_inference():
        survey_id = site.start_survey(short_drive)
        site.wait_until_paused(*site.inference_workers)
        with ThreadPoolExecutor() as executor:
            responses = executor.map(
                lambda path: site.admin.delete(path, check=False), [f"surveys/{survey_id}/"] * 2
            )
        assert {response.status_code for response in responses} - {404} == {204}
    assert site.get_survey_results(site.start_survey(short_drive)) == site.baseline_results
    assert len(site.admin.list_potholes()) == len(site.baseline_results)
    assert site.count_tracebacks() == traceback_count


def test_upload_resumes_after_web_server_is_killed(site, short_drive):
    admin = site.admin
    video = short_drive["drive.mp4"] + bytes(9 * 2**20)
    survey_id = admin.upload_survey(
        {"drive.csv": short_drive["drive.csv"]}, camera_profile=site.camera
    )
    upload_url = admin.begin_upload(survey_id, "drive.mp4", len(video)).headers["Location"]
    with admin.send_partial_request(upload_url, 0, video):
        wait_until(lambda: admin.get_upload_offset(upload_url))
        site.server.stop(signal.SIGKILL)
    site.server.start()
    offset = admin.get_upload_offset(upload_url)
    assert 0 < offset < len(video)
    admin.send_bytes(upload_url, offset, video[offset:])
    admin.post(f"surveys/{survey_id}/start/")
    assert site.get_survey_results(survey_id) == site.baseline_results
    assert admin.get(f"/surveys/{survey_id}/video/?file=drive.mp4").content == video


def get_file_status(site, survey_id, name):
    files = site.admin.get(f"surveys/{survey_id}/files/").json()["results"]
    return next((file["state"], file["message"]) for file in files if file["name"] == name)


@soak
@pytest.mark.parametrize("fault", ["CRASH", "HANG"])
def test_segment_planning_rejects_only_file_that_crashes_or_hangs_decoder(site, short_drive, fault):
    files = short_drive | {"bad.mp4": short_drive["drive.mp4"] + fault.encode()}
    with (
        site.general_worker.stop_temporarily(),
        site.add_worker("short-timeout", "general", ROADMEND_STALL_S="5"),
    ):
        survey_id = site.start_survey(files)
        assert site.get_survey_results(survey_id) == site.baseline_results
    state, message = get_file_status(site, survey_id, "bad.mp4")
    assert (state, message) == ("refused", "Reading it crashed or hung the decoder each time.")


@soak
@pytest.mark.parametrize("fault", ["CRASH", "HANG"])
def test_inference_crash_or_hang_fails_only_affected_survey(site, short_drive, fault):
    first_worker, second_worker = site.inference_workers
    short_timeout_worker = site.add_worker(
        "short-timeout-inference", "inference", ROADMEND_STALL_S="20"
    )
    with first_worker.stop_temporarily(), second_worker.stop_temporarily(), short_timeout_worker:
        bad_survey_id = site.start_survey(
            {"bad.mp4": camera_files.build_video(1) + b"LATER" + fault.encode()}
        )
        assert site.get_survey_results(site.start_survey(short_drive)) == site.baseline_results
        bad_survey = site.admin.wait_until_finished(bad_survey_id)
    assert bad_survey["state"] == "failed"
    assert "crashed or hung while reading bad.mp4" in bad_survey["message"]
    assert "Try again" in site.admin.get(f"/surveys/{bad_survey_id}/").text


@soak
@scaled_only
def test_survey_completes_when_started_during_redis_outage(site, short_drive):
    with site.services.broker.stop_temporarily(signal.SIGKILL):
        survey_id = site.start_survey(short_drive)
        assert site.admin.get("/health/", check=False).json()["broker"] is False
    assert site.get_survey_results(survey_id) == site.baseline_results


@soak
@scaled_only
def test_survey_completes_when_redis_restarts_mid_run(site, interrupt_survey):
    with interrupt_survey(), site.services.broker.stop_temporarily(signal.SIGKILL):
        assert site.admin.get("/health/", check=False).json()["broker"] is False


@soak
@scaled_only
def test_survey_completes_after_database_outage(site, short_drive):
    with site.pause_inference():
        survey_id = site.start_survey(short_drive)
        site.wait_until_paused(*site.inference_workers)
        site.services.database.stop()
    try:
        assert site.admin.get("/health/live/").ok
        for path in ("/health/ready/", "/surveys/", "surveys/"):
            assert site.admin.get(path, check=False).status_code == 503
        site.wait_until_logged(rf"Survey {survey_id}: .* waits\. The database is not answering")
        time.sleep(LEASE_S)
    finally:
        site.services.database.start()
    assert site.get_survey_results(survey_id) == site.baseline_results


@soak
@scaled_only
def test_survey_completes_after_storage_outage(site, short_drive):
    with site.pause_inference():
        survey_id = site.start_survey(short_drive)
        site.wait_until_paused(*site.inference_workers)
        site.services.storage.stop()
    try:
        assert site.admin.get("/health/ready/", check=False).json()["storage"] is False
        # Four retries exceed MAX_ATTEMPTS, so outages must not count as attempts.
        site.wait_until_logged(rf"(?s)(Survey {survey_id}: segment 1 of \d waits.*){{4}}")
        assert "The file storage is not answering" in site.admin.get(f"/surveys/{survey_id}/").text
    finally:
        site.services.storage.start()
    assert site.get_survey_results(survey_id) == site.baseline_results


@soak
@scaled_only
def test_workers_share_long_video_and_read_only_their_byte_ranges(site, simulated_drive):
    files = build_drive_files(simulated_drive, laps=12)
    _, second_worker = site.inference_workers
    with second_worker.stop_temporarily():
        single_worker_results = site.get_survey_results(site.start_survey(files))
    site.delete_surveys()
    (read_log := site.faults_directory / "bytes-read").unlink()
    with site.pause_inference():
        survey_id = site.start_survey(files)
        site.wait_until_paused(*site.inference_workers)
    assert site.get_survey_results(survey_id) == single_worker_results
    assert len(single_worker_results) > 12
    segment_counts = [
        len(re.findall(f"Survey {survey_id}: seg.* took", worker.log.read_text()))
        for worker in site.inference_workers
    ]
    assert all(segment_counts)
    read_fraction = (
        sum(map(int, read_log.read_text().split())) / sum(segment_counts) / len(files["drive.mp4"])
    )
    print(f"Segments done: {segment_counts}, each reading {read_fraction:.0%} of the video.")
    assert read_fraction < 0.5


def test_system_page_lists_live_workers(site):
    def get_system_page():
        return site.admin.get("/system/").text

    wait_until(lambda: get_system_page().count("CPU, ") >= 2)
    assert "No worker is taking" not in get_system_page()
    assert site.admin.get("/health/").json()["ok"]
