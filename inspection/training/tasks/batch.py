"""A batch of encoded samples as tensors, and the batched operations that the losses share."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from inspection.training.loop import to_image_tensor
from inspection.training.targets import EncodedSample


@dataclass(frozen=True)
class Batch:
    """The fields of `EncodedSample`, each with a leading batch dimension."""

    images: Tensor
    boxes: Tensor
    class_ids: Tensor
    has_masks: Tensor
    masks: Tensor
    is_class_labeled: Tensor
    extent_weights: Tensor


def collate_samples(samples: list[EncodedSample], device: torch.device) -> Batch:
    rows = [
        (
            sample.boxes,
            sample.class_ids,
            sample.has_masks,
            sample.masks,
            sample.is_class_labeled,
            sample.extent_weight,
        )
        for sample in samples
    ]
    return Batch(
        to_image_tensor([sample.image for sample in samples], device),
        *(torch.from_numpy(np.stack(column)).to(device) for column in zip(*rows, strict=True)),
    )


def gather_rows(values: Tensor, indices: Tensor) -> Tensor:
    """Select the (batch, k) `indices` along dimension 1 of `values`."""
    return values[torch.arange(len(values), device=values.device)[:, None], indices]


def compute_weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)
