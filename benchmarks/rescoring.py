"""Timings of changing α in a synthetic town: 2,000 potholes on 156 weekly passes, on SQLite.

    python -m benchmarks.rescoring [--potholes N] [--passes N]

Every pothole is seen on every pass, with GPS error. A tenth of the sightings are below the default
α, and so belong to no pothole. A third of the potholes are confirmed.
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from unittest.mock import patch

import click
import numpy as np

from benchmarks.office import open_temporary_installation
from inspection.detection.ensemble import EnsembleConfig, EnsembleScores, ViewScores
from inspection.geometry.camera import Camera
from inspection.serialization import to_dict
from inspection.wgs84 import compute_offsets_deg

ORIGIN_LON_LAT = (-0.1, 51.5)
START = datetime(2023, 1, 2, 9, tzinfo=UTC)
POTHOLES_PER_STREET = 50
POTHOLE_SPACING_M = 40
STREET_SPACING_M = 100
SPEED_M_PER_S = 10
GPS_STD_M = 2.0
WEAK_FRACTION = 0.1
CHANGES: dict[str, dict[str, Any]] = {
    "α from 0.29 to 0.5, the first change": {"alpha": 0.5},
    "α from 0.5 to 0.2": {"alpha": 0.2},
    "Another model weighting": {"ensemble": "0.6/0.4"},
}


@cache
def build_score_fields(confidence: float) -> dict[str, Any]:
    """Return the score fields of a sighting with three views."""
    from webapp.potholes.ingest.view_scores import dump_view_scores

    scores = EnsembleScores(0.9 * confidence, 1.05 * confidence, 0.8, 0.3, 0.3)
    views = [ViewScores(scores, weight) for weight in (0.5, 0.3, 0.2)]
    return to_dict(scores) | {
        "view_scores": json.dumps(dump_view_scores(views)),
        "confidence": EnsembleConfig().combine_views(views),
    }


def insert_sightings(rows: list[dict[str, Any]]) -> None:
    """Insert `rows` of column values, ten times faster than `bulk_create`."""
    from django.db import connection, transaction

    from webapp.potholes.models import Sighting

    template = Sighting(segment_index=0, camera=to_dict(Camera()), file="drive.mp4", heading_deg=0)
    defaults = {
        field.column: field.get_db_prep_save(getattr(template, field.attname), connection)
        for field in Sighting._meta.concrete_fields
    }
    columns, placeholders = ", ".join(defaults), ", ".join(["%s"] * len(defaults))
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Sighting._meta.db_table} ({columns}) VALUES ({placeholders})",
            [list((defaults | row).values()) for row in rows],
        )


def populate_town(pothole_count: int, pass_count: int) -> None:
    from django.db import transaction

    from webapp.potholes.aggregation import refresh_potholes
    from webapp.potholes.models import Pothole
    from webapp.surveys.models import Survey

    rng, alpha = np.random.default_rng(0), EnsembleConfig().alpha
    areas_m2 = rng.uniform(0.05, 0.8, pothole_count).tolist()
    offsets_m = rng.uniform(-3, 3, pothole_count).tolist()
    looks = rng.normal(0, 0.5, (pothole_count, 4)).tolist()
    street_indices, indices = np.divmod(np.arange(pothole_count), POTHOLES_PER_STREET)
    positions_m = np.column_stack([street_indices * STREET_SPACING_M, indices * POTHOLE_SPACING_M])
    degrees_per_m = np.array(compute_offsets_deg(ORIGIN_LON_LAT, (1, 1)))
    potholes = Pothole.objects.bulk_create(
        Pothole(area_m2=1, length_m=1, width_m=1, status="confirmed", reviewed=index % 3 == 0)
        for index in range(pothole_count)
    )
    for week in range(pass_count):
        survey = Survey.objects.create(name=f"Week {week}", state="done")
        gps_errors_m = rng.normal(0, GPS_STD_M, (street_indices[-1] + 1, 2))[street_indices]
        lon_lats = ORIGIN_LON_LAT + (positions_m + gps_errors_m) * degrees_per_m
        confidences = np.where(
            rng.random(pothole_count) < WEAK_FRACTION,
            rng.uniform(0.1, alpha, pothole_count),
            rng.uniform(0.3, 0.95, pothole_count),
        )
        sightings = []
        for index, (longitude, latitude) in enumerate(lon_lats.tolist()):
            drive_s, area_m2 = index * POTHOLE_SPACING_M / SPEED_M_PER_S, areas_m2[index]
            score_fields = build_score_fields(round(float(confidences[index]), 3))
            seen_at = START + timedelta(weeks=week, seconds=drive_s)
            is_accepted = score_fields["confidence"] >= alpha
            sightings.append(
                {
                    "pothole_id": potholes[index].pk if is_accepted else None,
                    "survey_id": survey.pk,
                    "video_s": drive_s,
                    "drive_s": drive_s,
                    "odometer_m": drive_s * SPEED_M_PER_S,
                    "seen_at": str(seen_at.replace(tzinfo=None)),
                    "latitude": latitude,
                    "longitude": longitude,
                    "offset_m": offsets_m[index],
                    "area_m2": area_m2,
                    "length_m": area_m2**0.5,
                    "width_m": area_m2**0.5,
                    "look": json.dumps(looks[index]),
                    **score_fields,
                }
            )
        insert_sightings(sightings)
    with transaction.atomic():
        refresh_potholes([pothole.pk for pothole in potholes], alpha)


def time_change(name: str, changes: dict[str, Any]) -> None:
    from webapp.accounts.models import User
    from webapp.jobs.models import Job
    from webapp.jobs.runner import drain_queue
    from webapp.potholes.ingest import rescoring
    from webapp.potholes.models import Pothole, Sighting
    from webapp.potholes.revisions import lock_revision
    from webapp.ranking.versioning import activate_version, build_proposed_version

    lock_durations_s = []

    @contextmanager
    def time_lock() -> Iterator[int]:
        start_s = time.perf_counter()
        with lock_revision() as revision:
            yield revision
        lock_durations_s.append(time.perf_counter() - start_s)

    admin, _ = User.objects.get_or_create(username="admin", role="admin")
    unattached_count = Sighting.objects.filter(pothole=None).count()
    activate_version(build_proposed_version(name=name, **changes), admin)
    start = np.array([time.perf_counter(), time.process_time()])
    with patch.object(rescoring, "lock_revision", time_lock):
        drain_queue("general", "benchmark")
    wall_s, cpu_s = [time.perf_counter(), time.process_time()] - start
    if unfinished_job := Job.objects.exclude(state="done").first():
        raise click.ClickException(f"{name}: {unfinished_job.message}")
    matched_count = unattached_count - Sighting.objects.filter(pothole=None).count()
    click.echo(
        f"| {name} | {wall_s:.1f} | {cpu_s:.1f} | {max(lock_durations_s):.2f} "
        f"| {matched_count:,} | {Pothole.objects.count():,} |"
    )


@click.command(help=__doc__)
@click.option("--potholes", default=2000)
@click.option("--passes", default=156)
def main(potholes: int, passes: int) -> None:
    with open_temporary_installation():
        populate_town(potholes, passes)
        click.echo("| Change | s | CPU s | Longest lock, s | Sightings matched | Potholes |")
        click.echo("|---|---|---|---|---|---|")
        for name, changes in CHANGES.items():
            time_change(name, changes)


if __name__ == "__main__":
    main()
