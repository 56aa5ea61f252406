"""The frame classifier: an ImageNet MobileNetV2 backbone with a two-class head."""

from typing import Any

import timm
from torch import Tensor, nn

from inspection.modeling.weight_keys import StoredModule

BACKBONE_NAME = "mobilenetv2_100.ra_in1k"


class ClassifierNetwork(StoredModule):
    """Maps RGB images in 0..1 to the logits of the classes normal and pothole."""

    def __init__(self, pretrained_backbone: bool = False) -> None:
        super().__init__()
        self.backbone: Any = timm.create_model(
            BACKBONE_NAME, pretrained=pretrained_backbone, num_classes=0
        )
        self.backbone.requires_grad_(False)
        self.head = nn.Sequential(
            nn.Linear(1280, 256), nn.ReLU(), nn.Dropout(0.5), nn.Linear(256, 2)
        )

    def extract_features(self, images: Tensor) -> Tensor:
        """Return the backbone's feature maps, average-pooled and flattened."""
        return self.backbone((images - 0.45) / 0.225)

    def forward(self, images: Tensor) -> Tensor:
        return self.head(self.extract_features(images))

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {"trunk": self.backbone, "head": self.head}
