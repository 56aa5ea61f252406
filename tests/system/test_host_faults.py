"""Faults that affect every process of an installation."""

import os
import signal
import subprocess

import pytest

from tests.support.processes import ROOT


@pytest.mark.soak
def test_survey_completes_after_all_processes_are_killed_and_restarted(
    make_site, deployment_services, simulated_drive, short_drive
):
    site = make_site(deployment_services)
    server = site.start_server(program=[ROOT / "scripts/start"])
    site.sign_in()
    site.add_camera(simulated_drive)
    expected = site.get_survey_results(site.start_survey(short_drive))
    site.delete_surveys()
    with site.pause_inference():
        survey_id = site.start_survey(short_drive)
        site.wait_until_paused(server)
        server.stop(signal.SIGKILL)
    server.start()
    assert site.get_survey_results(survey_id) == expected


@pytest.fixture
def small_disk(tmp_path):
    (mount_point := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", mount_point]).returncode:
        pytest.skip("Mounting a small disk needs root.")
    yield mount_point
    subprocess.run(["umount", "--lazy", mount_point], check=True)


def fill_disk(path):
    disk_stats = os.statvfs(path.parent)
    with path.open("wb") as filler:
        os.posix_fallocate(filler.fileno(), 0, disk_stats.f_bavail * disk_stats.f_frsize)


@pytest.mark.soak
def test_survey_and_upload_resume_after_disk_is_full(
    small_disk, make_site, simulated_drive, short_drive
):
    site = make_site(ROADMEND_DATA=str(small_disk), ROADMEND_MIN_FREE_GB="0.001")
    server = site.start_server("--processes", 1)
    admin = site.sign_in()
    site.add_camera(simulated_drive)
    expected = site.get_survey_results(site.start_survey(short_drive))
    site.delete_surveys()
    content = os.urandom(2**21)
    uploading_survey_id = admin.create_resource("surveys")
    upload_url = admin.begin_upload(uploading_survey_id, "a.mp4", len(content)).headers["Location"]

    with site.pause_inference():
        survey_id = site.start_survey(short_drive)
        site.wait_until_paused(server)
        fill_disk(filler := small_disk / "filler")
    site.wait_until_logged(rf"Survey {survey_id}: .* waits\. A disk is full")
    assert admin.begin_upload(uploading_survey_id, "b.mp4", 1, check=False).status_code == 507
    assert admin.send_bytes(upload_url, 0, content, check=False).status_code == 507
    assert admin.get("/health/", check=False).json()["disk"] is False
    filler.unlink()

    assert site.get_survey_results(survey_id) == expected
    offset = admin.get_upload_offset(upload_url)
    admin.send_bytes(upload_url, offset, content[offset:])
    assert content in [path.read_bytes() for path in small_disk.glob("files/originals/*/*")]
