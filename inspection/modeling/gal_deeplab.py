"""DeepLabv3+ with the graph attention layer (GAL) of Fan et al.

GAL (section III-A) can follow any CNN's features. Here it lies between the backbone and the ASPP
of segmentation-models-pytorch's DeepLabv3+ (section III-B).
"""

from collections.abc import Sequence

import numpy as np
import torch
from segmentation_models_pytorch.base import SegmentationHead
from segmentation_models_pytorch.decoders.deeplabv3.decoder import DeepLabV3PlusDecoder
from torch import Tensor, nn

from inspection.modeling.backbones import build_backbone_stages
from inspection.modeling.weight_keys import StoredModule


def compute_neighbor_indices(height: int, width: int) -> np.ndarray:
    """Return each vertex's upper, lower, left and right neighbor: shape (4, height * width).

    Indices are row-major. A border vertex replaces its missing neighbor with itself. A corner
    vertex replaces its two with the opposite corners of its row and column.
    """
    vertices = np.arange(height * width).reshape(height, width)
    padded = np.pad(vertices, 1, "edge")
    padded[np.ix_([0, -1], [1, -2])] = vertices[np.ix_([-1, 0], [0, -1])]
    padded[np.ix_([1, -2], [0, -1])] = vertices[np.ix_([0, -1], [-1, 0])]
    neighbors = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    return np.stack(neighbors).reshape(4, -1)


def _build_perceptron(in_features: int, out_features: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(in_features, out_features, bias=False), nn.BatchNorm1d(out_features), nn.ReLU()
    )


class GraphAttentionLayer(StoredModule):
    """Maps (n, C, height, width) features to (n, C/2, height, width) refined features."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.out_channels = channels // 2
        self.edge_mlp = _build_perceptron(3 * channels, self.out_channels)
        self.vertex_mlp = _build_perceptron(self.out_channels + channels, self.out_channels)
        self.edge_weighting = nn.Linear(4, 1)

    def forward(self, features: Tensor) -> Tensor:
        batch_size, channels, height, width = map(int, features.shape)
        vertices = features.flatten(2).transpose(1, 2)
        sender_indices = torch.from_numpy(compute_neighbor_indices(height, width).T.ravel()).to(
            features.device
        )
        senders = vertices.index_select(1, sender_indices).reshape(-1, 4, channels)
        vertices = vertices.reshape(-1, channels)
        receivers = vertices[:, None].expand_as(senders)
        edges = torch.cat([receivers * senders, receivers, senders], 2)
        edges = self.edge_mlp(edges.flatten(0, 1)).unflatten(0, (-1, 4))  # equation 10
        updated = self.vertex_mlp(torch.cat([edges.mean(1), vertices], 1))  # equation 11
        weights = self.edge_weighting(edges.transpose(1, 2))[..., 0].sigmoid()
        refined: Tensor = updated * weights
        return refined.reshape(batch_size, height, width, -1).permute(0, 3, 1, 2)

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {
            "update_edge": self.edge_mlp,
            "update_vertex": self.vertex_mlp,
            "weigh_edges": self.edge_weighting,
        }


class DeepLab(StoredModule):
    """Maps (n, 3, height, width) images to road and pothole logits at the same resolution."""

    def __init__(
        self,
        backbone_name: str,
        stage_count: int,
        width: int,
        atrous_rates: Sequence[int],
        use_gal: bool,
        pretrained: bool,
    ) -> None:
        super().__init__()
        self.backbone, channels = build_backbone_stages(backbone_name, stage_count, pretrained)
        self.gal = GraphAttentionLayer(channels[-1]) if use_gal else None
        if self.gal:
            channels[-1] += self.gal.out_channels
        self.decoder = DeepLabV3PlusDecoder(
            [3, *channels],
            stage_count,
            width,
            atrous_rates,
            16,
            aspp_separable=False,
            aspp_dropout=0.1,
        )
        self.head = SegmentationHead(width, 2, kernel_size=1, upsampling=4)
        for layer in self.modules():
            if isinstance(layer, nn.Upsample):
                # Aligned corners shift the output by an amount that varies across the image.
                layer.align_corners = False

    def forward(self, images: Tensor) -> Tensor:
        features = [images]
        for stage in self.backbone:
            features.append(stage(features[-1]))
        if self.gal:
            features[-1] = torch.cat([features[-1], self.gal(features[-1])], 1)
        logits: Tensor = self.head(self.decoder(features))
        return logits

    def get_stored_members(self) -> dict[str, nn.Module | None]:
        return {"trunk": self.backbone, "gal": self.gal, "decoder": self.decoder, "head": self.head}
