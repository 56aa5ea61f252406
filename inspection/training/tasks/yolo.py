"""YOLOv9's training task, on tiles."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor, nn

from inspection.modeling.yolo import CompactYolo
from inspection.training.loop import TrainingTask, enable_mixed_precision
from inspection.training.sampling import Sampler
from inspection.training.targets import EncodedSample
from inspection.training.tasks.batch import collate_samples
from inspection.training.tasks.yolo_loss import YoloLoss


def _convolve_in_float32(convolution: nn.Conv2d, features: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return nn.Conv2d.forward(convolution, features.float()).to(features.dtype)


def build_yolo_task(
    network: Any, sampler: Sampler, learning_rate: float, output_indices: Sequence[int] = (0,)
) -> TrainingTask:
    network.requires_grad_(True).train()
    network.model[-1].dfl.requires_grad_(False)
    if isinstance(network, CompactYolo):
        for layer in network.model[0].modules():
            if isinstance(layer, nn.Conv2d) and layer.stride == (2, 2):
                # oneDNN has no fast bfloat16 gradient for strided depthwise convolutions.
                layer.forward = partial(_convolve_in_float32, layer)  # type: ignore[method-assign]
        groups = [
            {"params": list(network.model[0].parameters()), "lr": learning_rate / 2},
            {"params": list(network.model[1:].parameters()), "lr": learning_rate},
        ]
    else:
        groups = [{"params": list(network.parameters()), "lr": learning_rate / 3}]
    # Constructed lazily, since the loss stores the network's device at construction.
    get_criterion = cache(lambda: YoloLoss(network, output_indices))

    def compute_loss(samples: list[EncodedSample], device: torch.device) -> Tensor:
        batch = collate_samples(samples, device)
        with enable_mixed_precision(device):
            outputs = network(batch.images)
        return get_criterion()(outputs, batch)

    return TrainingTask(network, groups, sampler.sample_tile, compute_loss)
