"""Mask R-CNN's training task, on candidate crops."""

from typing import Any

import torch
from torch import Tensor

from inspection.training.loop import TrainingTask
from inspection.training.sampling import Sampler
from inspection.training.targets import EncodedSample
from inspection.training.tasks.batch import collate_samples
from inspection.training.tasks.mask_rcnn_loss import compute_mask_rcnn_loss

BACKBONE_LEARNING_RATE_FACTOR = 0.08
LAYERWISE_LEARNING_RATE_DECAY = 0.85


def build_mask_rcnn_task(network: Any, sampler: Sampler, learning_rate: float) -> TrainingTask:
    backbone = network.train().backbone.backbone.requires_grad_(False)
    head_parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
    groups = [{"params": head_parameters, "lr": learning_rate}]
    # A low learning rate with layer-wise decay preserves DINOv2's pretrained features.
    for depth, block in enumerate(reversed(backbone.blocks)):
        block_learning_rate = (
            learning_rate * BACKBONE_LEARNING_RATE_FACTOR * LAYERWISE_LEARNING_RATE_DECAY**depth
        )
        groups.append(
            {"params": list(block.requires_grad_(True).parameters()), "lr": block_learning_rate}
        )

    def compute_loss(samples: list[EncodedSample], device: torch.device) -> Tensor:
        return compute_mask_rcnn_loss(network, collate_samples(samples, device))

    return TrainingTask(network, groups, sampler.sample_candidate_crop, compute_loss)
