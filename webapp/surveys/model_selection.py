"""Selection of the models that surveys use: bundled ones, or model directories on the server."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

from inspection.errors import InputError
from inspection.modeling.model_spec import read_model_spec
from webapp.surveys.models import Processing


def list_available_models(kind: str) -> dict[str, str]:
    """Map the directory name of each installed model of `kind` to its display label."""
    labels = {}
    for directory in sorted(settings.MODEL_DIRECTORY.glob("*")):
        with suppress(InputError):
            labels[directory.name] = f"{read_model_spec(directory, kind).name} ({directory.name})"
    return labels


def get_selected_models() -> dict[str, str]:
    processing = Processing.get_current()
    names = {kind: getattr(processing, f"{kind}_model") for kind in ("yolo", "mask_rcnn", "stereo")}
    return {kind: name for kind, name in names.items() if name}


def resolve_model_directories(names: dict[str, str]) -> dict[str, Path]:
    """Map each model kind in `names` to its directory on this host."""
    return {kind: settings.MODEL_DIRECTORY / name for kind, name in names.items()}
