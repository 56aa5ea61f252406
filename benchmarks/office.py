"""Timings of the office pages and exports with 100,000 synthetic potholes on SQLite.

    python -m benchmarks.office [--potholes N] [--repeats N]

Requests go through Django's whole stack in this process, with no network. Every timed request
follows a review decision, so none is served from a cached ranking.
"""

import os
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import Any

import click
import numpy as np

CITY_BBOX = "-0.25,51.4,0.05,51.6"
NEIGHBORHOOD_BBOX = "-0.11,51.495,-0.09,51.505"
RESPONSE_TIMES = {
    "": {"H": {"amount": 5, "unit": "working_days"}, "M": {"amount": 28, "unit": "days"}},
    "Class 1": {"H": {"amount": 24, "unit": "hours"}, "M": {"amount": 10, "unit": "working_days"}},
}


def populate_database(pothole_count: int) -> None:
    """Create potholes in 200 surveys, with sightings and thumbnails; a third are candidates."""
    from django.core.files.base import ContentFile
    from django.core.files.storage import default_storage
    from django.db import transaction
    from django.utils import timezone

    from tests.support.factories import build_gray_jpeg
    from webapp.potholes.models import Picture, Pothole, Sighting
    from webapp.surveys.models import Survey

    image = default_storage.save("grey.jpg", ContentFile(build_gray_jpeg()))
    rng, now = np.random.default_rng(0), timezone.now()
    statuses = rng.choice(["candidate", "confirmed", "confirmed"], pothole_count).tolist()
    surveys = Survey.objects.bulk_create(
        Survey(name=f"Drive {index}", state="done") for index in range(200)
    )
    for start in range(0, pothole_count, 5000):
        potholes, sightings, thumbnails = [], [], []
        for pk in range(start + 1, min(start + 5000, pothole_count) + 1):
            north, east, size = rng.random(3).tolist()
            depth_fraction, offset_fraction, confidence_fraction = rng.random(3).tolist()
            area = 0.02 + size**3
            depth = 15 + 80 * depth_fraction
            seen_at = now - timedelta(pk % 300)
            measurement_fields: dict[str, Any] = {"pk": pk, "latitude": 51.4 + north / 5}
            measurement_fields |= {
                "longitude": -0.25 + east * 0.3,
                "confidence": 0.6 + 0.4 * confidence_fraction,
            }
            measurement_fields |= {"area_m2": area, "length_m": area**0.5, "width_m": area**0.5}
            measurement_fields |= {
                "centre_offset_m": 4 * offset_fraction,
                "circularity": 0.7,
                "rough": pk % 9 == 0,
            }
            if pk % 6:
                measurement_fields |= {"depth_low_mm": 0.7 * depth, "depth_high_mm": 1.3 * depth}
                measurement_fields |= {"depth_mm": depth, "depth_method": "shadow"}
            potholes.append(
                Pothole(
                    **measurement_fields,
                    status=statuses[pk - 1],
                    best_id=pk,
                    judged_id=pk if statuses[pk - 1] == "confirmed" else None,
                    first_found=seen_at.date(),
                    last_seen=seen_at.date(),
                    opened_at=seen_at,
                    street=f"Street {pk % 4000}",
                    ward=f"Ward {pk % 30}",
                    note=""
                    if pk % 5
                    else f"By the bus stop, opposite the café at number {pk % 90}",
                    road_class=f"Class {pk % 5}",
                )
            )
            source_fields = {"file": "drive.mp4", "video_s": pk % 600}
            detection_fields = {
                "yolo_confidence": 0.8,
                "mask_rcnn_confidence": 0.8,
                "segment_index": 0,
            }
            survey_fields = {"pothole_id": pk, "survey": surveys[pk % 200], "seen_at": seen_at}
            sightings.append(
                Sighting(**measurement_fields, **source_fields, **detection_fields, **survey_fields)
            )
            frame_fields = {
                "frame_size": [1920, 1080],
                "window": [0, 0, 640, 400],
                "outline": [[1, 1]] * 30,
            }
            thumbnails.append(Picture(sighting_id=pk, image=image, **source_fields, **frame_fields))
        with transaction.atomic():
            for rows in (potholes, sightings, thumbnails):
                type(rows[0]).objects.bulk_create(rows)


def time_request(
    name: str, request: Callable[[], Any], repeats: int, invalidate_cache: Callable[[], Any]
) -> None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    durations_ms = []
    for _ in range(repeats):
        invalidate_cache()
        with CaptureQueriesContext(connection) as queries:
            start = np.array([time.perf_counter(), time.process_time()])
            response = request()
            response.getvalue()
            durations_ms.append(1000 * ([time.perf_counter(), time.process_time()] - start))
        if response.status_code >= 300:
            raise click.ClickException(
                f"{name}: {response.status_code} {response.getvalue()[:200]!r}"
            )
    wall_ms, cpu_ms = np.percentile(durations_ms, 95, axis=0)
    click.echo(f"| {name} | {repeats} | {wall_ms:,.0f} | {cpu_ms:,.0f} | {len(queries)} |")


def time_pages(repeats: int) -> None:
    from django.test import Client

    from webapp.accounts.models import User
    from webapp.potholes.models import Pothole
    from webapp.ranking.models import Policy

    client = Client(SERVER_NAME="localhost")
    admin = User.objects.create(username="admin", role="admin")
    client.force_login(admin, "django.contrib.auth.backends.ModelBackend")
    Policy.objects.create(
        response_times=RESPONSE_TIMES, calendar={"country": "GB", "region": "ENG"}
    )
    candidates = list(Pothole.objects.filter(status="candidate").values("id", "version"))

    def build_get_request(url: str) -> Callable[[], Any]:
        return lambda: client.get(url)

    def build_post_request(url: str, **body: Any) -> Callable[[], Any]:
        return lambda: client.post(f"/api/v1/{url}", body, "application/json")

    def confirm_candidate() -> Any:
        return build_post_request(
            "review/decide/", potholes=[candidates.pop()], status="confirmed"
        )()

    def run_review_step() -> Any:
        confirm_candidate()
        return client.get("/review/cards/")

    weights = {"size": 2, "depth": 5, "centre": 1}
    click.echo("| Request | Runs | p95, ms | p95 CPU, ms | Queries |\n|---|---|---|---|---|")
    client.get("/policy/")  # Imports the application.
    time_request("First list after a start", build_get_request("/potholes/"), 1, confirm_candidate)
    first_search = build_get_request("/potholes/?search=bus")
    time_request("First search after a start", first_search, 1, confirm_candidate)
    for name, request in {
        "List": build_get_request("/potholes/"),
        "List, filtered": build_get_request("/potholes/?severity=H&ward=Ward+3&order=due&page=5"),
        "Search, a number": build_get_request("/potholes/?search=3456"),
        "Search, a street": build_get_request("/potholes/?search=street+123"),
        "Search, words of a note": build_get_request("/potholes/?search=bus+cafe"),
        "Map, whole city": build_get_request(f"/potholes/pins/?box={CITY_BBOX}"),
        "Map, a few streets": build_get_request(f"/potholes/pins/?box={NEIGHBORHOOD_BBOX}"),
        "Review step: decide, and load the next cards": run_review_step,
        "Weight preview": build_post_request("weights/preview/", weights=weights),
        "Ensemble preview": build_post_request("weights/preview-ensemble/", alpha=0.7),
        "One pothole": build_get_request("/potholes/7/"),
        "Dashboard": build_get_request("/dashboard/"),
        "API page": build_get_request("/api/v1/potholes/?page=2"),
        "Saving weights": build_post_request("weights/", name="Trial", weights=weights),
    }.items():
        time_request(name, request, repeats, confirm_candidate)
    time_request("Accuracy page", build_get_request("/accuracy/"), 1, confirm_candidate)


def add_repairs() -> None:
    """Give every third pothole a repair: half of them stay repaired, and half have recurred."""
    from django.db.models import F
    from django.db.models.functions import Mod
    from django.utils import timezone

    from webapp.potholes.models import Pothole, Repair

    now, batch = timezone.now(), uuid.uuid4()
    potholes = Pothole.objects.alias(remainder=Mod("pk", 6))
    rows = potholes.filter(remainder__in=(1, 4)).values("pk", "area_m2", "length_m", "width_m")
    repairs = []
    for row in rows:
        pk = row.pop("pk")
        repaired_at = now - timedelta(pk % 300 + 30)
        times = {"at": repaired_at, "due_at": repaired_at + timedelta(pk % 7 - 1)}
        opened_on = repaired_at.date() - timedelta(pk % 20)
        repairs.append(Repair(pothole_id=pk, batch=batch, opened_on=opened_on, **times, **row))
    Repair.objects.bulk_create(repairs, batch_size=1000)
    potholes.filter(remainder=1).update(status="repaired")
    potholes.filter(remainder=4).update(found_again=F("first_found"))


def time_report(repeats: int) -> None:
    """Time the report for councillors over all potholes, after `add_repairs`."""
    from django.test import Client

    from webapp.accounts.models import User
    from webapp.potholes.models import Pothole

    add_repairs()
    client = Client(SERVER_NAME="localhost")
    viewer = User.objects.create(username="viewer", role="viewer")
    client.force_login(viewer, "django.contrib.auth.backends.ModelBackend")
    candidate_ids = list(Pothole.objects.filter(status="candidate").values_list("pk", flat=True))

    def confirm_candidate() -> None:
        Pothole.objects.filter(pk=candidate_ids.pop()).update(status="confirmed")

    client.get("/dashboard/")  # Loads the ranked table, which "First list" times.
    for name, url, run_count in (
        ("First report after a start", "/report/", 1),
        ("Report, all wards", "/report/", repeats),
        ("Report, one ward", "/report/?ward=Ward+4", repeats),
        ("Report as a PDF", "/report/?pdf=1", 1),
        ("Dashboard, with those repairs", "/dashboard/", repeats),
    ):
        time_request(name, partial(client.get, url), run_count, confirm_candidate)


def time_exports(directory: str) -> None:
    """Time each export format as a worker writes it. The PDF contains one ward."""
    from webapp.reports.exporting import MAX_SYNC_ROWS, ExportRequest

    for extension in MAX_SYNC_ROWS:
        start = time.perf_counter()
        ExportRequest("ward=Ward+3" if extension == "pdf" else "", extension).write_file(directory)
        click.echo(f"Export, {extension}: {time.perf_counter() - start:.1f} s")


def time_matching() -> None:
    """Time the ingest of a northbound drive, and of the same drive a week later."""
    from tests.support.factories import build_sighting, create_survey
    from webapp.potholes.ingest.service import record_sightings

    for day in (0, 7):
        sightings = [build_sighting(north_m, 1, day=day) for north_m in range(-10_000, 10_000, 20)]
        survey, start = create_survey(), time.perf_counter()
        for index in range(0, len(sightings), 50):
            record_sightings(survey, index, sightings[index : index + 50])
        click.echo(
            f"Match and store {len(sightings):,} sightings: {time.perf_counter() - start:.1f} s"
        )


@contextmanager
def open_temporary_installation() -> Iterator[str]:
    """Set up Django on a new SQLite database, and yield its data directory."""
    import django
    from django.core.management import call_command

    with tempfile.TemporaryDirectory() as directory:
        for name in [name for name in os.environ if name.startswith("ROADMEND_")]:
            del os.environ[name]  # Prevents a connection to a production database.
        os.environ |= {"ROADMEND_DATA": directory, "DJANGO_SETTINGS_MODULE": "webapp.settings"}
        django.setup()
        call_command("migrate", verbosity=0)
        yield directory


@click.command(help=__doc__)
@click.option("--potholes", default=100_000)
@click.option("--repeats", default=20)
def main(potholes: int, repeats: int) -> None:
    with open_temporary_installation() as directory:
        populate_database(potholes)
        time_pages(repeats)
        time_exports(directory)
        time_matching()
        time_report(repeats)


if __name__ == "__main__":
    main()
