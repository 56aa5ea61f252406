"""Export the filtered ranked list: synchronously if it is short, otherwise as a job."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import numpy as np
from django.core.files import File
from django.http import FileResponse, QueryDict

from inspection.errors import InputError
from inspection.exports.formats import FORMATS, write_ranked_list
from inspection.exports.gis import reproject_ranked_list
from inspection.geometry.crs import normalize_crs_code
from webapp.accounts.models import User
from webapp.jobs.models import Job
from webapp.jobs.queue import enqueue_user_job
from webapp.jobs.registry import JobName
from webapp.jobs.runner import JobAttempt
from webapp.potholes.filters import PotholeFilterForm
from webapp.potholes.ranked.rows import build_ranked_list
from webapp.potholes.ranked.table import RankedTable, get_ranked_table
from webapp.potholes.ranked.thumbnails import UNRESTRICTED_STATUSES, render_annotated_thumbnail
from webapp.potholes.ranked.types import RankedRow
from webapp.roads.selectors import get_export_credit

MAX_SYNC_ROWS = {
    "csv": 100_000,
    "gpkg": 100_000,
    "geojson": 50_000,
    "shp": 20_000,
    "kml": 20_000,
    "xlsx": 5_000,
    "pdf": 100,
}
"""The maximum row count of a synchronous export, by format."""
MAX_PDF_ROWS = 10_000
MAX_PENDING_EXPORTS = 5


@dataclass(frozen=True)
class ExportRequest:
    query: str
    format: str
    crs: str = ""

    def __post_init__(self) -> None:
        if self.format not in MAX_SYNC_ROWS:
            raise InputError(
                f"The format must be one of {', '.join(MAX_SYNC_ROWS)}, not {self.format!r}."
            )
        if self.crs:
            normalize_crs_code(self.crs)

    @cached_property
    def _ranked_table(self) -> RankedTable:
        return get_ranked_table()

    @cached_property
    def _row_indices(self) -> np.ndarray:
        row_indices = PotholeFilterForm(QueryDict(self.query)).select_row_indices(
            self._ranked_table
        )
        if self.format == "pdf" and len(row_indices) > MAX_PDF_ROWS:
            raise InputError(
                f"A PDF holds up to {MAX_PDF_ROWS:,} potholes, not {len(row_indices):,}: "
                "narrow the filters."
            )
        return row_indices

    @property
    def can_run_synchronously(self) -> bool:
        return len(self._row_indices) <= MAX_SYNC_ROWS[self.format]

    def write_file(
        self,
        output_directory: str,
        on_progress: Callable[[int, int], None] = lambda *_: None,
        user: User | None = None,
    ) -> Path:
        ranked_list = build_ranked_list(self._ranked_table, self._row_indices)
        weights = self._ranked_table.weights
        values = ranked_list.values

        def render_thumbnail(row_index: int) -> bytes | None:
            row = {key: cells[row_index] for key, cells in values.items()}
            if row["status"] not in UNRESTRICTED_STATUSES and not (user and user.can_review):
                return None
            return render_annotated_thumbnail(cast(RankedRow, row), ranked_list.units)

        metadata = {
            "weights_name": f"{weights.name}, α {weights.alpha:g}",
            "filters": PotholeFilterForm(QueryDict(self.query)).describe_filters(),
            **get_export_credit("map_data"),
        }
        ranked_list = replace(
            ranked_list,
            extra_metadata=metadata,
            get_thumbnail=render_thumbnail,
            on_progress=on_progress,
        )
        if self.crs and self.format not in ("kml", "pdf"):
            ranked_list = reproject_ranked_list(ranked_list, self.crs)
        extension = "zip" if self.format == "shp" else self.format
        output_path = Path(
            output_directory, f"potholes-{ranked_list.exported_at:%Y-%m-%d-%H%M}.{extension}"
        )
        on_progress(0, len(ranked_list))
        write_ranked_list(ranked_list, output_path)
        return output_path

    def build_download_response(self, user: User) -> FileResponse:
        with TemporaryDirectory() as output_directory:
            output_path = self.write_file(output_directory, user=user)
            return FileResponse(
                BytesIO(output_path.read_bytes()), as_attachment=True, filename=output_path.name
            )

    def enqueue_export(self, user: User) -> Job:
        title = f"Export of {len(self._row_indices):,} potholes: {FORMATS[self.format].label}"
        if Job.objects.filter(owner=user, state__in=Job.UNFINISHED).count() >= MAX_PENDING_EXPORTS:
            raise InputError(f"You have {MAX_PENDING_EXPORTS} jobs waiting. Let one finish first.")
        arguments = {"query": self.query, "format": self.format, "crs": self.crs}
        return enqueue_user_job(JobName.EXPORT_LIST, title, owner=user, arguments=arguments)


def run_export_job(attempt: JobAttempt, query: str, file_format: str, crs: str) -> None:
    with TemporaryDirectory() as output_directory:
        output_path = ExportRequest(query, file_format, crs).write_file(
            output_directory, attempt.report_progress, attempt.job.owner
        )
        with (
            output_path.open("rb") as file,
            attempt.commit_result(file=File(file, output_path.name)),
        ):
            pass
