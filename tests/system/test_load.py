"""Load tests: 20 concurrent users during surveys, and an 8 GB upload."""

import hashlib
import itertools
import random
import re
import signal
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait

import psutil
import pytest

from tests.support.client import Client
from tests.support.processes import wait_until
from tests.support.site import build_drive_files

pytestmark = pytest.mark.soak

USER_COUNT = 20
DURATION_S = 120
MEAN_THINK_TIME_S = 2
UPLOAD_BYTES = 8 * 10**9
CHUNK_BYTES = 32 * 2**20
PASSWORD = "kerb and gully"
DIGEST_SCRIPT = """import hashlib
from webapp.core.storage import open_stored_file
stored = open_stored_file(SurveyFile.objects.get().original.name)
print(hashlib.file_digest(stored, "sha256").hexdigest())"""
READ_PATHS = """/dashboard/ /potholes/ /potholes/pins/ /potholes/{pothole}/ /surveys/
/surveys/{survey}/ /coverage/ /review/ potholes/ potholes/{pothole}/picture/ surveys/{survey}/
export/?format=csv"""


@pytest.fixture
def report_metrics(capsys):
    def print_metrics(text):
        with capsys.disabled():
            print(f"\n{text}")

    return print_metrics


def create_reviewer_client(site, name):
    user_fields = {"username": name, "role": "reviewer", "is_active": "on"}
    link = re.search(
        r"/password/[\w-]+/[\w-]+/", site.admin.submit_form("/people/new/", user_fields).text
    )[0]
    client = Client(site.server.url)
    form = client.get(link).url.removeprefix(client.url)
    client.submit_form(form, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    return client.sign_in(PASSWORD, name)


def simulate_user(client, seed, survey_id, deadline):
    """Send requests until `deadline`, 20% of them edits; return each status and latency."""
    rng = random.Random(seed)
    samples = []
    client.hooks["response"] = [
        lambda response, **_: samples.append(
            (response.status_code, response.elapsed.total_seconds())
        )
    ]
    pothole_ids = [row["id"] for row in client.list_potholes()]
    while time.monotonic() < deadline:
        time.sleep(rng.uniform(0, 2 * MEAN_THINK_TIME_S))
        pothole_id = rng.choice(pothole_ids)
        if rng.random() < 0.2:
            change = {"version": client.get(f"potholes/{pothole_id}/").json()["version"]}
            client.patch(
                f"potholes/{pothole_id}/", json=change | {"note": f"{deadline}/{seed}"}, check=False
            )
        else:
            path = rng.choice(READ_PATHS.split()).format(pothole=pothole_id, survey=survey_id)
            client.get(path, check=False, allow_redirects=False)
    return samples


def test_server_returns_no_errors_under_concurrent_users(
    make_site, deployment_services, simulated_drive, scale, report_metrics
):
    site = make_site(deployment_services, inject_faults=False)
    site.start_server()
    admin = site.sign_in()
    site.add_camera(simulated_drive)
    first_survey_id = site.start_survey(build_drive_files(simulated_drive, laps=2))
    with ThreadPoolExecutor(USER_COUNT) as pool:
        clients = list(
            pool.map(lambda index: create_reviewer_client(site, f"user{index}"), range(USER_COUNT))
        )
        site.get_survey_results(first_survey_id)
        days = itertools.count(1)
        laps = max(2, round(30 * scale))
        survey_ids = [site.start_survey(build_drive_files(simulated_drive, laps, next(days)))]
        deadline = time.monotonic() + DURATION_S * scale
        futures = [
            pool.submit(simulate_user, client, seed, survey_ids[0], deadline)
            for seed, client in enumerate(clients)
        ]
        while time.monotonic() < deadline:
            if admin.get_survey(survey_ids[-1])["finished_at"]:
                survey_ids.append(
                    site.start_survey(build_drive_files(simulated_drive, laps, next(days)))
                )
            time.sleep(0.5)
        samples = [sample for future in futures for sample in future.result()]
    statuses, latencies_s = zip(*samples, strict=True)
    assert all(map(site.get_survey_results, survey_ids))
    quantiles_s = statistics.quantiles(latencies_s, n=20)
    report_metrics(
        f"{USER_COUNT} users for {DURATION_S * scale:.0f} s, during {len(survey_ids)} surveys: "
        f"statuses {dict(Counter(statuses))}; "
        f"median {quantiles_s[9]:.2f} s, 95% within {quantiles_s[18]:.2f} s"
    )
    assert set(statuses) <= {200, 409}  # 409 is a version conflict between two users.
    assert site.count_tracebacks() == 0


def measure_web_rss_bytes(server):
    children = psutil.Process(server.process.pid).children(recursive=True)
    return max(child.memory_info().rss for child in children if "gunicorn" in child.cmdline())


def test_large_upload_survives_interruptions_in_bounded_memory(
    make_site, deployment_services, scale, report_metrics
):
    site = make_site(deployment_services, inject_faults=False)
    server = site.start_server("--no-worker", "--processes", 1)
    admin = site.sign_in()
    chunk_count = max(4, round(UPLOAD_BYTES * scale / CHUNK_BYTES))
    noise = random.randbytes(CHUNK_BYTES)
    survey_id = admin.create_resource("surveys")
    sent_digest = hashlib.sha256()
    rss_samples = [measure_web_rss_bytes(server)]
    upload_url = admin.begin_upload(survey_id, "large.mp4", chunk_count * CHUNK_BYTES).headers[
        "Location"
    ]
    started_at = time.monotonic()
    with ThreadPoolExecutor(1) as executor:
        for chunk_index in range(chunk_count):
            chunk = chunk_index.to_bytes(8) + noise[8:]
            start = chunk_index * CHUNK_BYTES
            sent_digest.update(chunk)
            if chunk_index in (chunk_count // 3, chunk_count // 2):
                with admin.send_partial_request(upload_url, start, chunk):
                    wait_until(
                        lambda start=start: (
                            admin.get_upload_offset(upload_url) == start + CHUNK_BYTES // 2
                        )
                    )
                    if chunk_index == chunk_count // 2:
                        server.stop(signal.SIGKILL)
                        server.start()
            offset = admin.get_upload_offset(upload_url)
            future = executor.submit(admin.send_bytes, upload_url, offset, chunk[offset - start :])
            while wait([future], 0.1).not_done:
                rss_samples.append(measure_web_rss_bytes(server))
            future.result()
    duration_s = time.monotonic() - started_at
    growth_mb = (max(*rss_samples, measure_web_rss_bytes(server)) - rss_samples[0]) / 1e6
    report_metrics(
        f"{chunk_count * CHUNK_BYTES / 1e9:.1f} GB in {duration_s:.0f} s; "
        f"the web process grew by {growth_mb:.0f} MB"
    )
    assert (
        site.run_command("manage", "shell", "-v", 0, "-c", DIGEST_SCRIPT).stdout.strip()
        == sent_digest.hexdigest()
    )
    assert growth_mb < 200
    site.delete_surveys()
