"""timm backbones, split into stages that each halve the resolution."""

from typing import Any

import timm
import torch
from torch import Tensor, nn


class _Float32DepthwiseConv(nn.Conv2d):
    """A depthwise convolution in float32: its bf16 backward pass is up to 10x slower on a CPU."""

    def forward(self, features: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return super().forward(features.float()).to(features.dtype)


def build_backbone_stages(
    name: str, stage_count: int, pretrained: bool
) -> tuple[nn.ModuleList, list[int]]:
    """Return the first `stage_count` stages of timm model `name` and their channel counts.

    A fifth stage is dilated, so the output stride stays 16.
    """
    backbone: Any = timm.create_model(
        name, pretrained, output_stride=16 if stage_count > 4 else None
    )
    for layer in backbone.modules():
        if type(layer) is nn.Conv2d and layer.groups > 1:
            layer.__class__ = _Float32DepthwiseConv
    channels_by_output = {
        feature["module"]: feature["num_chs"] for feature in backbone.feature_info
    }
    layers: list[tuple[str, nn.Module]] = []
    for layer_name, layer in backbone.named_children():
        blocks = [
            (f"{layer_name}.{block_name}", block) for block_name, block in layer.named_children()
        ]
        layers += blocks if layer_name == "blocks" else [(layer_name, layer)]
    stages, stage = nn.ModuleList(), nn.Sequential()
    for layer_name, layer in layers:
        stage.append(layer)
        if layer_name in channels_by_output:
            stages.append(stage)
            stage = nn.Sequential()
    return stages[:stage_count], list(channels_by_output.values())[:stage_count]
