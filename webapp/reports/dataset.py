"""Export reviewed frames from the unblurred originals as a YOLO dataset for `roadmend train`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from tempfile import TemporaryFile
from typing import BinaryIO
from zipfile import ZipFile

import numpy as np
import shapely
from django.core.files import File
from django.utils import timezone
from PIL import Image

from inspection.capture.frame_reader import read_frame
from inspection.capture.frame_types import OpenFile
from inspection.errors import InputError
from webapp.jobs.runner import JobAttempt
from webapp.potholes.ingest.matching import compute_distance_m
from webapp.potholes.ingest.rescoring import get_reviewed_potholes
from webapp.potholes.models import Picture, Sighting, Status
from webapp.potholes.ranked.thumbnails import get_thumbnail_polygon
from webapp.surveys.models import Survey
from webapp.surveys.originals import build_file_opener

MAX_VISIBLE_INTERVAL_S = 3.0
WINDOW_RADIUS_M = 3.0
WINDOW_INTERVAL_S = 0.3
DATASET_YAML = """\
# Reviewers confirmed or rejected each detection. Outlines are model-drawn unless one corrected it.
# The pictures are not blurred.
train: train/images
val: val/images
names: [pothole]
"""


@dataclass(frozen=True)
class DatasetSample:
    thumbnail: Picture
    window: list[int]
    polygons: list[list[list[float]]]
    """Polygons in frame pixels. An empty list denotes a negative sample."""


def _is_in_crop_window(sighting: Sighting, thumbnail: Picture) -> bool:
    """Return whether `sighting` can appear in the crop window of `thumbnail`."""
    if thumbnail.video_s is None:
        return True
    if sighting.latitude is None or thumbnail.sighting.latitude is None:
        return bool(abs((sighting.video_s or 0) - thumbnail.video_s) < WINDOW_INTERVAL_S)
    return compute_distance_m(sighting, thumbnail.sighting) < WINDOW_RADIUS_M


def _build_sample(thumbnail: Picture, sightings: list[Sighting]) -> DatasetSample | None:
    """Build a sample that excludes unlabeled potholes, or return None if cropping cannot.

    An unlabeled pothole would be learned as background. `sightings` are all the sightings in the
    file of `thumbnail` that were not rejected.
    """
    polygons = {}
    unlabeled = []
    for sighting in sightings:
        assert sighting.pothole is not None
        if (
            abs((sighting.video_s or 0) - (thumbnail.video_s or 0)) > MAX_VISIBLE_INTERVAL_S
            and sighting != thumbnail.sighting
        ):
            continue
        frame_thumbnails = [
            view
            for view in sighting.pictures.all()
            if (view.file, view.video_s) == (thumbnail.file, thumbnail.video_s)
        ]
        if frame_thumbnails and sighting.pothole.status != Status.CANDIDATE:
            if (
                sighting.pothole_id not in polygons
                or frame_thumbnails[0].pk == sighting.pothole.outlined_id
            ):
                polygons[sighting.pothole_id] = get_thumbnail_polygon(
                    frame_thumbnails[0], sighting.pothole
                )
        else:
            unlabeled.append(sighting)
    unlabeled = [sighting for sighting in unlabeled if sighting.pothole_id not in polygons]
    if any(_is_in_crop_window(sighting, thumbnail) for sighting in unlabeled):
        return None
    window = thumbnail.window if unlabeled else [0, 0, *thumbnail.frame_size]
    return DatasetSample(thumbnail, window, list(polygons.values()))


def _iter_samples(survey: Survey) -> Iterator[DatasetSample]:
    retained_files = set(survey.files.exclude(original="").values_list("name", flat=True))
    sightings = survey.sightings.filter(pothole__isnull=False).select_related("pothole")
    sightings_by_file: dict[str, list[Sighting]] = defaultdict(list)
    thumbnail_by_sighting = {}
    reviewed_ids = set(
        get_reviewed_potholes().filter(judged__survey=survey).values_list("judged", flat=True)
    )
    for sighting in sightings.exclude(pothole__status=Status.HIDDEN).prefetch_related("pictures"):
        assert sighting.pothole is not None
        thumbnails = list(sighting.pictures.all())
        if sighting.pothole.status != Status.REJECTED:
            for file in {thumbnail.file for thumbnail in thumbnails}:
                sightings_by_file[file].append(sighting)
        if sighting.pk in reviewed_ids and thumbnails:
            thumbnail_by_sighting[sighting] = next(
                (
                    thumbnail
                    for thumbnail in thumbnails
                    if thumbnail.pk == sighting.pothole.outlined_id
                ),
                thumbnails[0],
            )
    yielded_keys = set()
    for thumbnail in sorted(
        thumbnail_by_sighting.values(), key=lambda view: (view.file, view.video_s or 0)
    ):
        sample = (
            _build_sample(thumbnail, sightings_by_file[thumbnail.file])
            if thumbnail.file in retained_files
            else None
        )
        if (
            sample
            and (key := (thumbnail.file, thumbnail.video_s, *sample.window)) not in yielded_keys
        ):
            yielded_keys.add(key)
            yield sample


def _format_labels(sample: DatasetSample) -> str:
    left, top, right, bottom = sample.window
    origin = np.array([left, top])
    size = np.array([right - left, bottom - top])
    box = shapely.box(left, top, right, bottom)
    visible_polygons = [
        polygon for polygon in sample.polygons if box.intersects(shapely.MultiPoint(polygon))
    ]
    rows = (
        ((np.array(polygon) - origin) / size).clip(0, 1).ravel() for polygon in visible_polygons
    )
    return "".join(f"0 {' '.join(f'{value:.5f}' for value in row)}\n" for row in rows)


def _assign_splits(samples: list[DatasetSample]) -> Iterator[tuple[str, DatasetSample]]:
    """Assign the last fifth of each class to validation, since adjacent frames are correlated."""
    for is_positive in (True, False):
        class_samples = [sample for sample in samples if bool(sample.polygons) == is_positive]
        if is_positive and len(class_samples) < 2:
            raise InputError(
                "A dataset needs at least two confirmed potholes whose original footage is kept."
            )
        train_count = len(class_samples) - max(is_positive, len(class_samples) // 5)
        yield from (
            ("train" if index < train_count else "val", sample)
            for index, sample in enumerate(class_samples)
        )


def write_dataset(output_stream: BinaryIO, on_progress: Callable[[int, int], None]) -> int:
    """Write the dataset as a ZIP archive and return its image count, skipping unreadable frames."""
    surveys = Survey.objects.filter(
        pk__in=get_reviewed_potholes().values("judged__survey")
    ).order_by("pk")
    split_samples = list(
        _assign_splits([sample for survey in surveys for sample in _iter_samples(survey)])
    )
    openers: dict[int | None, OpenFile] = {
        survey.pk: build_file_opener(survey) for survey in surveys
    }
    written_count = 0
    with ZipFile(output_stream, "w") as archive:
        archive.writestr("data.yaml", DATASET_YAML)
        for done_count, (split, sample) in enumerate(split_samples):
            on_progress(done_count, len(split_samples))
            thumbnail = sample.thumbnail
            try:
                frame = read_frame(
                    thumbnail.file, openers[thumbnail.sighting.survey_id], thumbnail.video_s
                )
            except InputError:
                continue
            jpeg = BytesIO()
            left, top, right, bottom = sample.window
            Image.fromarray(frame.to_rgb()[top:bottom, left:right]).save(jpeg, "JPEG", quality=95)
            archive.writestr(f"{split}/images/{thumbnail.pk}.jpg", jpeg.getvalue())
            archive.writestr(f"{split}/labels/{thumbnail.pk}.txt", _format_labels(sample))
            written_count += 1
    return written_count


def run_dataset_job(attempt: JobAttempt) -> None:
    with TemporaryFile() as file:
        count = write_dataset(file, attempt.report_progress)
        name = f"reviewed-frames-{timezone.localdate()}.zip"
        message = f"{count:,} pictures. Unzip them, and give the folder to roadmend train."
        with attempt.commit_result(message, File(file, name)):
            pass
