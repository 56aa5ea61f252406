"""The steps of a map import: upload, layer scan, field mapping and import."""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any
from zipfile import ZipFile

import numpy as np
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from inspection.errors import InputError, check_limit
from inspection.geometry.crs import get_crs_name, normalize_crs_code
from inspection.roads.attributes import (
    COMMON_FIELD_NAMES,
    get_road_class_defaults,
    infer_field_mapping,
    parse_text,
)
from inspection.roads.features import FeatureTable
from inspection.roads.files import open_layers
from inspection.roads.importing import build_network, build_wards, merge_roads, merge_wards
from inspection.roads.layers import MAX_FILE_BYTES, Layer, LayerKind, LayerReaders
from inspection.roads.network import RoadNetwork
from webapp.accounts.models import User
from webapp.jobs.leases import JobAttempt, LeaseLostError
from webapp.jobs.models import Job
from webapp.jobs.queue import enqueue_job
from webapp.jobs.registry import JobName
from webapp.potholes.revisions import lock_revision
from webapp.ranking.selectors import get_active_units
from webapp.roads.attribution import reassign_all_road_attributes
from webapp.roads.models import OSM_CREDIT, Import, MapLayer, RoadClass, Trace
from webapp.roads.selectors import MapData, get_map_data
from webapp.roads.traces import match_trace

MAX_RETAINED_FILES = 5
EXAMPLE_VALUE_COUNT = 3
OSM_ID_FIELDS = {"osm_id", "osmid", "@id"}


def _store_upload(files: Sequence[UploadedFile]) -> str:
    """Store `files` and return the storage key. Several files are stored as one zip archive."""
    key = f"roads/{uuid.uuid4().hex}"
    if len(files) == 1:
        return str(default_storage.save(key, files[0]))
    with TemporaryFile() as zip_file:
        with ZipFile(zip_file, "w") as archive:
            for file in files:
                with archive.open(str(file.name), "w") as member:
                    copyfileobj(file, member)
        return str(default_storage.save(key, File(zip_file)))


def create_import(user: User | None, kind: str, files: Sequence[UploadedFile]) -> Import:
    if not files:
        raise InputError("Choose a file to import.")
    check_limit(sum(file.size or 0 for file in files), MAX_FILE_BYTES, "bytes")
    main_file = next((file for file in files if str(file.name).lower().endswith(".shp")), files[0])
    storage_key = _store_upload(files)
    with transaction.atomic():
        map_import = Import.objects.create(
            kind=kind, name=parse_text(main_file.name), file=storage_key, created_by=user
        )
        _enqueue_import_job(map_import, JobName.SCAN_MAP_LAYERS)
    for old_import in Import.objects.exclude(file="").select_related("job")[MAX_RETAINED_FILES:]:
        if not old_import.current_job.is_unfinished:
            old_import.file.delete()
    return map_import


def _enqueue_import_job(map_import: Import, job_name: JobName) -> None:
    previous_job_id = map_import.job_id
    arguments = {"import_id": map_import.pk}
    map_import.job = enqueue_job(job_name, f"Import of {map_import}", arguments=arguments)
    map_import.save()
    if previous_job_id is not None:
        Job.objects.filter(pk=previous_job_id).delete()


@transaction.atomic
def start_import(map_import: Import, choices: Mapping[str, Any]) -> None:
    """Validate `choices` and enqueue the import job.

    `choices` may hold layer, crs, replace and a field name per key of `COMMON_FIELD_NAMES`. The
    defaults are the first layer, its own CRS, false and the inferred fields.
    """
    map_import.refresh_from_db(from_queryset=Import.objects.select_for_update())
    if map_import.current_job.is_unfinished or not map_import.layers:
        raise InputError("This file is being worked on, or could not be read.")
    if not map_import.file:
        raise InputError("This file is no longer kept. Upload it again.")
    layer = get_layer(map_import, choices.get("layer"))
    fields = {
        attribute: choices.get(attribute, layer["guess"][attribute])
        for attribute in COMMON_FIELD_NAMES
    }
    if unknown_fields := [name for name in fields.values() if name and name not in layer["fields"]]:
        raise InputError(f"{layer['name']} has no field called {unknown_fields[0]}.")
    crs = normalize_crs_code(choices["crs"]) if choices.get("crs") else ""
    replace = bool(choices.get("replace"))
    map_import.choices = {"layer": layer["name"], "crs": crs, "replace": replace, **fields}
    _enqueue_import_job(map_import, JobName.IMPORT_MAP_LAYER)


def get_layer(map_import: Import, name: str | None) -> dict[str, Any]:
    for layer in map_import.layers:
        if not name or layer["name"] == name:
            return dict(layer)
    raise InputError(f"{map_import} has no layer called {name}.")


@contextmanager
def _open_layers(map_import: Import, attempt: JobAttempt) -> Iterator[LayerReaders]:
    with TemporaryDirectory() as directory:
        with (
            map_import.file.open("rb") as source,
            (upload_path := Path(directory, "upload")).open("wb") as target,
        ):
            copyfileobj(source, target)
        feature_counter = count()
        yield open_layers(
            upload_path,
            LayerKind(map_import.kind),
            lambda: attempt.report_progress(next(feature_counter), 0),
        )


def _describe_layer(name: str, layer: Layer, kind: LayerKind) -> dict[str, Any]:
    examples = {
        str(field): list(
            dict.fromkeys(islice(filter(None, (parse_text(value, 30) for value in column)), 50))
        )
        for field, column in layer.fields.items()
    }
    non_empty_examples = {
        field: values[:EXAMPLE_VALUE_COUNT] for field, values in examples.items() if values
    }
    return {
        "name": name,
        "count": len(layer.explode_geometries(kind)),
        "crs": get_crs_name(layer.geometries.crs),
        "fields": non_empty_examples,
        "guess": infer_field_mapping(non_empty_examples),
    }


def _describe_truncation(layer: Layer) -> str:
    return (
        f"The download is incomplete ({layer.truncation_cause}), so importing it removes nothing. "
        "Download the rest and import that too."
    )


def scan_layers(attempt: JobAttempt, import_id: int) -> None:
    """Store a description of each importable layer, by descending feature count."""
    map_import = Import.objects.get(pk=import_id)
    kind = LayerKind(map_import.kind)
    descriptions = []
    error_messages = []
    with _open_layers(map_import, attempt) as layers:
        for index, (name, read_layer) in enumerate(layers.items()):
            attempt.report_progress(index, len(layers))
            try:
                descriptions.append(_describe_layer(name, file_layer := read_layer(), kind))
                if file_layer.truncation_cause:
                    error_messages.append(_describe_truncation(file_layer))
            except InputError as error:
                error_messages.append(f"{name}: {error}" if len(layers) > 1 else str(error))
    if not (importable_layers := [layer for layer in descriptions if layer["count"]]):
        raise InputError(
            error_messages[0]
            if error_messages
            else f"The file holds no {kind}, drawn as {kind.geometry_label}."
        )
    with attempt.commit_result(" ".join(error_messages)):
        map_import.layers = sorted(importable_layers, key=lambda layer: -layer["count"])
        map_import.save(update_fields=["layers"])


def _build_network(
    layer: Layer, choices: Mapping[str, Any], old: RoadNetwork | None
) -> tuple[RoadNetwork, str]:
    new = build_network(layer, choices, choices["crs"])
    merged = merge_roads(old, new, choices) if old else new
    length = get_active_units().format_quantity(new.lengths_m.sum() / 1000, "km")
    message = f"Imported {len(new):,} road segments, {length} in all."
    if choices["traffic"]:
        message += f" {np.isfinite(new.traffic).sum():,} have a traffic count."
    if retained_count := len(merged) - len(new):
        message += f" Kept {retained_count:,} from before that this file doesn't have."
    return merged, message


def _build_features(
    layer: Layer, map_import: Import, map_data: MapData, keep_existing: bool
) -> tuple[FeatureTable, str]:
    if map_import.kind == LayerKind.ROADS:
        return _build_network(
            layer, map_import.choices, map_data.network if keep_existing else None
        )
    new = build_wards(layer, map_import.choices, map_import.choices["crs"])
    merged = merge_wards(map_data.wards, new) if keep_existing and map_data.wards else new
    return (
        merged,
        f"Imported {len(set(new.name)):,} wards. There are now {len(set(merged.name)):,}.",
    )


def _rematch_traces(network: RoadNetwork, version: uuid.UUID, attempt: JobAttempt) -> list[Trace]:
    trace_ids = list(Trace.objects.values_list("pk", flat=True))
    traces = []
    for index, pk in enumerate(trace_ids):
        for trace in Trace.objects.filter(pk=pk).only("stretches"):
            traces.append(Trace(pk=pk, laid_on=version, laid=match_trace(trace, network)))
        attempt.report_progress(60 + 30 * index // len(trace_ids), 100)
    return traces


def run_import_job(attempt: JobAttempt, import_id: int) -> None:
    """Import the chosen layer. All database writes happen in one final transaction."""
    map_import = Import.objects.get(pk=import_id)
    versions = set(MapLayer.objects.values_list("version"))
    map_data = get_map_data()
    with _open_layers(map_import, attempt) as layers:
        attempt.report_progress(10, 100)
        layer = layers[map_import.choices["layer"]]()
    attempt.report_progress(30, 100)
    keep_existing = not map_import.choices["replace"] or bool(layer.truncation_cause)
    features, message = _build_features(layer, map_import, map_data, keep_existing)
    if layer.truncation_cause:
        message += f" {_describe_truncation(layer)}"
    kind = LayerKind(map_import.kind)
    if skipped_count := len(layer.geometries) - layer.explode_geometries(kind).index.nunique():
        message += (
            f" Left out {skipped_count:,} whose shapes are missing, damaged "
            f"or not {kind.geometry_label}."
        )
    attempt.report_progress(60, 100)
    map_layer = MapLayer(map_import.kind, packed=features.to_bytes())
    credited_layers = MapLayer.objects.filter(pk=map_import.kind).exclude(credit="")
    is_from_osm = any(str(name).lower() in OSM_ID_FIELDS for name in layer.fields)
    if is_from_osm or (keep_existing and credited_layers.exists()):
        map_layer.credit = OSM_CREDIT
    network = features if isinstance(features, RoadNetwork) else None
    traces = _rematch_traces(network, map_layer.version, attempt) if network else []
    attempt.report_progress(90, 100)
    with attempt.commit_result(message), lock_revision():
        if versions != set(MapLayer.objects.values_list("version")):
            raise LeaseLostError  # Another import committed meanwhile; retry on its result.
        map_layer.save()
        if network:
            _create_missing_road_classes(set(network.road_class) - {""})
        Trace.objects.bulk_update(traces, ["laid_on", "laid"], batch_size=200)
        reassign_all_road_attributes()


def _create_missing_road_classes(names: set[str]) -> None:
    """Create the classes in `names` with default values, leaving existing rows unchanged."""
    road_classes = []
    for name in names:
        importance, speed_kmh = get_road_class_defaults(name)
        road_classes.append(RoadClass(name=name, importance=importance, speed_kmh=speed_kmh))
    RoadClass.objects.bulk_create(road_classes, ignore_conflicts=True)
