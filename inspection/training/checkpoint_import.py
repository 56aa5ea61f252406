"""Conversion of a user's checkpoint into a model directory, which contains no pickle."""

import pickle
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from inspection.errors import InputError
from inspection.extras import require_extra
from inspection.modeling.detectron2_client import Detectron2Client, Detectron2Error
from inspection.modeling.model_spec import (
    STRIDES,
    Architecture,
    ModelKind,
    ModelSpec,
    add_digest_to_name,
    prepare_output_directory,
)

CHECKPOINT_LOAD_ERRORS = (
    pickle.UnpicklingError,
    EOFError,
    RuntimeError,
    TypeError,
    KeyError,
    AttributeError,
)


def resolve_class_index(names: Mapping[int, str], requested_class: str | None) -> int:
    """Return the index of the class whose name or index is `requested_class`.

    The default is the only class, or the class named 'pothole'.
    """
    if requested_class is None and len(names) == 1:
        return next(iter(names))
    normalized_name = (requested_class or "pothole").strip().lower()
    for class_index, name in names.items():
        if normalized_name in (name.lower(), str(class_index)):
            return class_index
    available_names = ", ".join(list(names.values())[:20])
    raise InputError(
        f"No class is named '{normalized_name}'. Set --pothole-class to one of: {available_names}."
    )


def import_ultralytics_checkpoint(
    checkpoint: Path, pothole_class: str | None, output_directory: Path
) -> ModelSpec:
    require_extra("train")
    from ultralytics.nn.modules import Segment
    from ultralytics.nn.tasks import load_checkpoint

    from inspection.training.train import save_model

    try:
        network = load_checkpoint(str(checkpoint.resolve()))[0]
    except (*CHECKPOINT_LOAD_ERRORS, AssertionError) as error:
        raise InputError(f"{checkpoint} is not an Ultralytics checkpoint.") from error
    if type(network.model[-1]) is not Segment or tuple(network.stride.tolist()) != STRIDES:
        raise InputError(f"{checkpoint} is not a segmentation model such as yolov9c-seg.")
    class_index = resolve_class_index(network.names, pothole_class)
    prepare_output_directory(output_directory)
    model = ModelSpec(
        path=output_directory,
        kind=ModelKind.YOLO,
        name=checkpoint.stem,
        architecture=Architecture.ULTRALYTICS,
        definition=network.yaml,
        pothole_class=class_index,
    )
    model = save_model(network, model, [np.zeros((64, 64, 3), np.uint8)])
    model.write_spec()
    return model


def import_detectron2_checkpoint(
    checkpoint: Path, config: Path, pothole_class: str | None, output_directory: Path
) -> ModelSpec:
    client = Detectron2Client()
    try:
        definition = client.call_method("read_config", path=str(config.resolve()))
    except Detectron2Error as error:
        raise InputError(f"{config} is not a Detectron2 configuration ({error}).") from error
    if not definition["MODEL"]["MASK_ON"]:
        raise InputError(f"{config} is not a Mask R-CNN: MODEL.MASK_ON is off.")
    class_count = definition["MODEL"]["ROI_HEADS"]["NUM_CLASSES"]
    class_index = resolve_class_index(
        {index: str(index) for index in range(class_count)}, pothole_class
    )
    try:
        weights = client.call_method(
            "convert_checkpoint", definition=definition, path=str(checkpoint.resolve())
        )
    except Detectron2Error as error:
        raise InputError(f"{checkpoint} is not a checkpoint for {config} ({error}).") from error
    prepare_output_directory(output_directory)
    model = ModelSpec(
        path=output_directory,
        kind=ModelKind.MASK_RCNN,
        name=checkpoint.stem,
        architecture=Architecture.DETECTRON2,
        definition=definition,
        pothole_class=class_index,
    )
    model.weights_path.write_bytes(weights)
    model = add_digest_to_name(model)
    model.write_spec()
    return model
