"""Detectron2's training task: its own losses on the compact Mask R-CNN's crops.

The training loop holds the weights, and Detectron2's process computes each step's gradients.
"""

from functools import partial

import cv2
import numpy as np
import torch
from numpy.random import Generator
from safetensors.torch import load_file
from torch import Tensor, nn

from inspection.modeling.detectron2_client import Detectron2Client
from inspection.modeling.model_spec import CROP_PX, ModelSpec
from inspection.training.labels import IGNORED_CLASS_ID, POTHOLE_CLASS_ID
from inspection.training.loop import TrainingTask
from inspection.training.sampling import Sampler
from inspection.training.targets import EncodedSample

MAX_SAMPLING_ATTEMPTS = 20


def _sample_crop(sampler: Sampler, rng: Generator) -> EncodedSample:
    """Sample a crop without an ignored label, which Detectron2 would treat as background."""
    for _ in range(MAX_SAMPLING_ATTEMPTS):
        sample = sampler.sample_candidate_crop(rng)
        if IGNORED_CLASS_ID not in sample.class_ids:
            break
    return sample


def _build_targets(sample: EncodedSample) -> tuple[np.ndarray, np.ndarray]:
    """Return the potholes' boxes and masks. Detectron2 needs a mask, so a box has its ellipse."""
    is_pothole = sample.class_ids == POTHOLE_CLASS_ID
    masks = [cv2.resize(mask, (CROP_PX, CROP_PX)) > 127 for mask in sample.masks[is_pothole]]
    return sample.boxes[is_pothole], np.array(masks, np.uint8).reshape(-1, CROP_PX, CROP_PX)


def build_weight_container(state: dict[str, Tensor], trainable_names: list[str]) -> nn.Module:
    """Return a module without a forward pass whose `state_dict` equals `state`."""
    root = nn.Module()
    for name, value in state.items():
        *module_names, tensor_name = name.split(".")
        module = root
        for module_name in module_names:
            if not hasattr(module, module_name):
                module.add_module(module_name, nn.Module())
            module = module.get_submodule(module_name)
        value = value.float() if value.is_floating_point() else value
        if name in trainable_names:
            module.register_parameter(tensor_name, nn.Parameter(value))
        else:
            module.register_buffer(tensor_name, value)
    return root


def build_detectron2_task(
    client: Detectron2Client, initial_model: ModelSpec, sampler: Sampler, learning_rate: float
) -> TrainingTask:
    """Build the task that fine-tunes `initial_model`, which `client` must have loaded."""
    trainable_names = client.call_method("list_trainable_parameters")
    network = build_weight_container(load_file(initial_model.weights_path), trainable_names)

    def compute_loss(samples: list[EncodedSample], device: torch.device) -> Tensor:
        loss_value, gradients, buffers = client.call_method(
            "compute_gradients",
            state={name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()},
            crops=np.stack([sample.image for sample in samples]),
            targets=[_build_targets(sample) for sample in samples],
            seed=torch.initial_seed(),
        )
        for name, buffer in buffers.items():
            network.get_buffer(name).copy_(torch.from_numpy(buffer))
        # A linear function of the weights with the same value and gradients as the real loss.
        surrogate = torch.stack(
            [
                (network.get_parameter(name) * torch.from_numpy(gradient).to(device)).sum()
                for name, gradient in gradients.items()
            ]
        ).sum()
        return surrogate - surrogate.detach() + loss_value

    groups = [
        {"params": list(map(network.get_parameter, trainable_names)), "lr": learning_rate / 10}
    ]
    return TrainingTask(network, groups, partial(_sample_crop, sampler), compute_loss)
