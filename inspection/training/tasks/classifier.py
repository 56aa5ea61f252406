"""The frame classifier's training task: the whole network, on YOLOv9's tiles."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from inspection.training.labels import IGNORED_CLASS_ID, POTHOLE_CLASS_ID
from inspection.training.loop import TrainingTask, enable_mixed_precision
from inspection.training.sampling import Sampler
from inspection.training.targets import EncodedSample
from inspection.training.tasks.batch import collate_samples, compute_weighted_mean

BACKBONE_LEARNING_RATE_FACTOR = 0.3


def build_classifier_task(network: Any, sampler: Sampler, learning_rate: float) -> TrainingTask:
    network.requires_grad_(True).train()

    def compute_loss(samples: list[EncodedSample], device: torch.device) -> Tensor:
        batch = collate_samples(samples, device)
        with enable_mixed_precision(device):
            logits = network(batch.images)
        has_pothole = (batch.class_ids == POTHOLE_CLASS_ID).any(1)
        has_ignored_label = (batch.class_ids == IGNORED_CLASS_ID).any(1)
        errors = cross_entropy(logits.float(), has_pothole.long(), reduction="none")
        return compute_weighted_mean(errors, has_pothole | ~has_ignored_label)

    backbone_learning_rate = learning_rate * BACKBONE_LEARNING_RATE_FACTOR
    groups = [
        {"params": list(network.head.parameters()), "lr": learning_rate},
        {"params": list(network.backbone.parameters()), "lr": backbone_learning_rate},
    ]
    return TrainingTask(network, groups, sampler.sample_classifier_tile, compute_loss)
