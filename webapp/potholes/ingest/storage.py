"""Store the pipeline's sightings as database rows and image files."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from django.db.models import QuerySet

from inspection import sightings as pipeline
from inspection.capture.frame_types import Pose
from inspection.detection.ensemble import EnsembleConfig
from inspection.geometry.camera import Camera
from inspection.measurement.types import Shape
from inspection.serialization import to_dict
from webapp.jobs.file_deletion import delete_files_on_commit
from webapp.potholes.ingest.view_scores import dump_view_scores
from webapp.potholes.models import SIZE_FIELDS, Picture, Sighting
from webapp.surveys.models import Survey


def _store_image(content: bytes, extension: str) -> str:
    name = uuid.uuid4().hex
    return str(
        default_storage.save(f"pictures/{name[:2]}/{name}.{extension}", ContentFile(content))
    )


def build_pose_values(pose: Pose | None) -> dict[str, Any]:
    return {
        "odometer_m": pose.odometer_m if pose else None,
        "heading_deg": pose.heading_deg if pose else None,
    }


def build_shape_values(shape: Shape, camera: Camera) -> dict[str, Any]:
    return {
        **{name: to_dict(shape)[name] for name in SIZE_FIELDS},
        "offset_m": shape.right_m - camera.road_center_m,
        "camera": to_dict(camera),
    }


def build_image_values(sighting: pipeline.Sighting) -> dict[str, Any]:
    """Return the `Sighting` fields that are measured on pixels: depth and appearance."""
    depth = sighting.depth
    return {
        "depth_low_mm": depth.low_mm if depth else None,
        "depth_mm": depth.estimate_mm if depth else None,
        "depth_high_mm": depth.high_mm if depth else None,
        "depth_method": depth.method if depth else "",
        "volume_litres": depth.volume_liters if depth else None,
        "paper_depth_mm": sighting.paper_depth_mm,
        "shadow_depth_mm": sighting.shadow_depth_mm,
        "flat": sighting.is_flat,
        "holds_water": sighting.holds_water,
        "look": [float(component) for component in sighting.appearance_descriptor],
    }


def _build_sighting_row(
    survey: Survey,
    segment_index: int | None,
    sighting: pipeline.Sighting,
    ensemble_config: EnsembleConfig,
    state: Sighting.State,
) -> Sighting:
    frame_info = sighting.views[0].frame_info
    return Sighting(
        survey=survey,
        segment_index=segment_index,
        state=state,
        camera_name=survey.camera_name,
        found_by=sighting.model_names,
        file=frame_info.file,
        video_s=frame_info.video_s,
        drive_s=frame_info.drive_s,
        seen_at=frame_info.taken_at or survey.created_at,
        latitude=sighting.latitude,
        longitude=sighting.longitude,
        confidence=1 if segment_index is None else sighting.compute_confidence(ensemble_config),
        depth_map=_store_image(sighting.depth_map_png, "png") if sighting.depth_map_png else "",
        view_scores=dump_view_scores(sighting.view_scores),
        **build_pose_values(frame_info.pose),
        **build_shape_values(sighting.shape, sighting.camera or survey.camera),
        **build_image_values(sighting),
        **to_dict(sighting.ensemble_scores),
    )


def store_sightings(
    survey: Survey,
    segment_index: int | None,
    sightings: Sequence[pipeline.Sighting],
    ensemble_config: EnsembleConfig,
    state: Sighting.State = Sighting.State.CURRENT,
) -> list[Sighting]:
    """Store `sightings` and their thumbnails. `segment_index` is None for manual sightings."""
    rows = Sighting.objects.bulk_create(
        _build_sighting_row(survey, segment_index, sighting, ensemble_config, state)
        for sighting in sightings
    )
    Picture.objects.bulk_create(
        Picture(
            sighting=row,
            file=view.frame_info.file,
            video_s=view.frame_info.video_s,
            hfov_deg=view.frame_info.hfov_deg,
            frame_size=[int(side) for side in view.frame_size],
            window=[int(edge) for edge in view.window],
            outline=[[round(float(x), 1), round(float(y), 1)] for x, y in view.polygon],
            image=_store_image(view.jpeg, "jpg"),
        )
        for row, sighting in zip(rows, sightings, strict=True)
        for view in sighting.views
    )
    return list(rows)


def update_sighting_column(column: str, values_by_id: Mapping[int, float | None]) -> None:
    """Set `column` of each sighting in `values_by_id`, many times faster than `bulk_update`."""
    with connection.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {Sighting._meta.db_table} SET {column} = %s WHERE id = %s",
            [(value, pk) for pk, value in values_by_id.items()],
        )


def delete_sightings(sightings: QuerySet) -> None:
    """Delete `sightings`, and delete their files after the transaction commits."""
    file_names = [
        *Picture.objects.filter(sighting__in=sightings).values_list("image", flat=True),
        *sightings.exclude(depth_map="").values_list("depth_map", flat=True),
    ]
    sightings.delete()
    delete_files_on_commit(file_names)
