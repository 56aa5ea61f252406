"""Distillation of DINOv2's features into the compact YOLOv9's backbone."""

from dataclasses import replace
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, interpolate

from inspection.modeling.mask_rcnn import BACKBONE_NAME as TEACHER_NAME
from inspection.training.loop import TrainingTask, enable_mixed_precision, to_image_tensor
from inspection.training.roi_tiles import TILE_PX
from inspection.training.targets import EncodedSample

PROJECTION_CHANNELS = 512


def add_distillation_loss(task: TrainingTask, weight: float, learning_rate: float) -> TrainingTask:
    """Add `weight` times the cosine distance to the teacher's features, on half of each batch."""
    teacher: Any = timm.create_model(TEACHER_NAME, pretrained=True, img_size=TILE_PX, patch_size=16)
    backbone: Any = task.network.get_submodule("model.0")
    projection = nn.Sequential(
        nn.Conv2d(sum(backbone.feature_info.channels()[1:]), PROJECTION_CHANNELS, 1),
        nn.GELU(),
        nn.Conv2d(PROJECTION_CHANNELS, teacher.embed_dim, 1),
    )

    def compute_loss(samples: list[EncodedSample], device: torch.device) -> Tensor:
        levels: list[Tensor] = []
        with backbone.register_forward_hook(lambda module, inputs, output: levels.extend(output)):
            detection_loss = task.compute_loss(samples, device)
        images = to_image_tensor([sample.image for sample in samples[::2]], device)
        mean, std = (
            images.new_tensor(teacher.pretrained_cfg[key])[:, None, None] for key in ("mean", "std")
        )
        _, middle, coarse = (level[::2] for level in levels)
        with enable_mixed_precision(device):
            projected = projection(torch.cat([middle, interpolate(coarse, scale_factor=2)], 1))
            with torch.no_grad():
                tokens = teacher.to(device).eval().forward_features((images - mean) / std)
        tokens = tokens[:, teacher.num_prefix_tokens :].float()
        similarity = cosine_similarity(
            projected.float().flatten(2).mT, tokens - tokens.mean((0, 1)), dim=2
        )
        return detection_loss + weight * (1 - similarity.mean())

    group = {"params": list(projection.parameters()), "lr": learning_rate}
    return replace(
        task,
        parameter_groups=[*task.parameter_groups, group],
        compute_loss=compute_loss,
        auxiliary_network=projection,
    )
