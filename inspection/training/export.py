"""Export of PyTorch weights to a quantized OpenVINO network for CPU inference."""

import logging
from collections.abc import Sequence

import nncf
import numpy as np
import openvino
import torch

from inspection.modeling.build import InferenceModule
from inspection.modeling.model_spec import STRIDES, Architecture, ModelKind, ModelSpec
from inspection.modeling.weight_keys import get_stored_key

# Box edges and mask logits come directly from these layers, so int8 error would be visible.
YOLO_OUTPUT_LAYERS = r".*\.cv[234]\.\d\.2/.*"
# OpenVINO 2026.5 gives wrong results for convolutions with packed weights, in bf16 on two streams.
NON_TRANSFORMER_LAYERS = r"^(?!.*trunk\.blocks).*"
# Ultralytics layers whose traced operations contain no image size, unlike attention or CBFuse.
SIZE_INDEPENDENT_LAYERS = frozenset(
    {"Conv", "AConv", "ADown", "ELAN1", "RepNCSPELAN4", "SPPELAN", "C2f", "SPPF"}
    | {"Concat", "nn.Upsample", "Segment"}
)


def _needs_symbolic_shapes(model: ModelSpec) -> bool:
    """Return whether a trace of the YOLO `model` at one image size may be invalid at another."""
    if model.architecture != Architecture.ULTRALYTICS:
        return False
    layers = [*model.definition["backbone"], *model.definition["head"]]
    return any(layer_type not in SIZE_INDEPENDENT_LAYERS for _, _, layer_type, _ in layers)


def _prefix_module_paths(
    network: openvino.Model, program: torch.export.ExportedProgram, module: InferenceModule
) -> None:
    """Prefix each operation's name with its PyTorch module's stored key, for the patterns above."""
    module_paths = {
        node.name: get_stored_key(module, list(stack.values())[-1][0])
        for node in program.graph.nodes
        if (stack := node.meta.get("nn_module_stack"))
    }
    for operation in network.get_ops():
        if module_path := module_paths.get(operation.friendly_name.partition("/")[0]):
            # NNCF matches a scope against the names of weights too.
            inputs = [value.get_node() for value in operation.input_values()]
            constants = [node for node in inputs if node.get_type_name() == "Constant"]
            for node in (operation, *constants):
                node.friendly_name = f"{module_path}/{node.friendly_name}"


def convert_to_openvino(model: ModelSpec, example: np.ndarray) -> openvino.Model:
    """Convert `model` to an OpenVINO network with the input shape of `example`.

    YOLOv9 instead accepts any multiple of its largest stride.
    """
    shape, dynamic_shapes = example.shape, None
    if model.kind == ModelKind.YOLO:
        shape = (-1, -1, 3)
        if _needs_symbolic_shapes(model):  # They make the trace several times slower.
            rows, columns = torch.export.dims("rows", "columns")
            dynamic_shapes = [{1: STRIDES[-1] * rows, 2: STRIDES[-1] * columns}]
    module = InferenceModule(model)
    with torch.no_grad():
        program = torch.export.export(
            module, (torch.from_numpy(example[None]),), dynamic_shapes=dynamic_shapes
        )
    # Given a module instead of a program, convert_model would call torch.jit.trace.
    network = openvino.convert_model(program, input=[([1, *shape], openvino.Type.u8)])
    _prefix_module_paths(network, program, module)
    return network.clone()  # Drops the conversion's dead nodes, on which NNCF fails.


def export_openvino(model: ModelSpec, examples: Sequence[np.ndarray], int8: bool) -> None:
    """Write the OpenVINO network. `examples` are representative images for int8 calibration."""
    nncf.set_log_level(logging.ERROR)
    network = convert_to_openvino(model, examples[0])
    if int8 and model.kind == ModelKind.YOLO:
        network = nncf.quantize(
            network,
            nncf.Dataset([example[None] for example in examples]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(examples),
            ignored_scope=nncf.Scope(patterns=[YOLO_OUTPUT_LAYERS], validate=False),
        )
    elif int8 and model.kind == ModelKind.MASK_RCNN:
        ignored_scope = nncf.Scope(patterns=[NON_TRANSFORMER_LAYERS])
        network = nncf.compress_weights(network, ignored_scope=ignored_scope)
    openvino.save_model(network, model.openvino_path)
