"""YOLOv9's GELAN neck and segmentation head on an ImageNet backbone, in PyTorch."""

from typing import Any

import timm
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn.functional import interpolate
from ultralytics.nn.modules import SPPELAN, AConv, RepNCSPELAN4, Segment
from ultralytics.utils import patches

from inspection.modeling.model_spec import STRIDES
from inspection.modeling.weight_keys import StoredModule

BACKBONE_NAME = "mobilenetv2_100.ra_in1k"

# Ultralytics patches `Image.open` to import an uninstalled package for corrupt files. Revert it.
Image.open = patches._image_open


class GelanNeck(StoredModule):
    """YOLOv9t's neck with one repeat per block: a top-down path, then a bottom-up path."""

    widths = (64, 96, 128)

    def __init__(self, backbone_channels: list[int]) -> None:
        super().__init__()
        fine, middle, coarse = backbone_channels
        self.pool = SPPELAN(coarse, 128, 64)
        self.top_down_middle = RepNCSPELAN4(128 + middle, 96, 96, 48)
        self.top_down_fine = RepNCSPELAN4(96 + fine, 64, 64, 32)
        self.downsample_fine = AConv(64, 48)
        self.bottom_up_middle = RepNCSPELAN4(48 + 96, 96, 96, 48)
        self.downsample_middle = AConv(96, 64)
        self.bottom_up_coarse = RepNCSPELAN4(64 + 128, 128, 128, 64)

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        fine, middle, coarse = features
        coarse = self.pool(coarse)
        middle = self.top_down_middle(torch.cat([interpolate(coarse, scale_factor=2), middle], 1))
        fine = self.top_down_fine(torch.cat([interpolate(middle, scale_factor=2), fine], 1))
        middle = self.bottom_up_middle(torch.cat([self.downsample_fine(fine), middle], 1))
        coarse = self.bottom_up_coarse(torch.cat([self.downsample_middle(middle), coarse], 1))
        return [fine, middle, coarse]

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {
            "pool": self.pool,
            "down_middle": self.top_down_middle,
            "down_fine": self.top_down_fine,
            "shrink_fine": self.downsample_fine,
            "up_middle": self.bottom_up_middle,
            "shrink_middle": self.downsample_middle,
            "up_coarse": self.bottom_up_coarse,
        }


class _SegmentationHead(Segment):
    legacy = False  # Ultralytics sets this on its own class whenever it builds a stock model


class CompactYolo(StoredModule):
    """A YOLOv9 with the input (RGB in 0..1) and outputs of an Ultralytics segmentation model."""

    def __init__(self, pretrained_backbone: bool = False, class_count: int = 1) -> None:
        super().__init__()
        backbone: Any = timm.create_model(
            BACKBONE_NAME, pretrained=pretrained_backbone, features_only=True, out_indices=(2, 3, 4)
        )
        head = _SegmentationHead(nc=class_count, nm=16, npr=32, ch=GelanNeck.widths)
        head.stride = torch.tensor(STRIDES, dtype=torch.float32)
        head.bias_init()
        # Ultralytics' loss looks for the head at model[-1].
        self.model = nn.Sequential(backbone, GelanNeck(backbone.feature_info.channels()), head)

    def forward(self, images: Tensor) -> Any:
        return self.model((images - 0.45) / 0.225)

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {"model": self.model}
