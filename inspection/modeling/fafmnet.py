"""FAFMNet: one encoder each for color and disparity, fused at every stage, and one decoder.

The paper's section 3.2 describes the fusion, and section 3.3 its three attention modules.
"""

import math
from collections.abc import Sequence

import torch
from timm.models.vision_transformer import Block
from torch import Tensor, nn

from inspection.modeling.backbones import build_backbone_stages
from inspection.modeling.weight_keys import StoredModule

CHANNEL_REDUCTION = 4

ATTENTION_HEAD_COUNT = 8


def _apply_average_pooling(features: Tensor, dims: tuple[int, ...] = (1, 2)) -> Tensor:
    """Average over `dims`: 1 is rows, 2 is columns. Channels-last makes backward 5x faster."""
    return features.permute(0, 2, 3, 1).mean(dims, keepdim=True).permute(0, 3, 1, 2)


class AttentionGate(StoredModule):
    """Per-feature attention weights from global and local context: sigmoid(G(X) + L(X))."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden_channels = channels // CHANNEL_REDUCTION
        self.global_branch = nn.Conv2d(channels, channels, 1)
        self.local_branch = nn.Sequential(
            nn.Conv2d(channels, hidden_channels, 1, bias=False),
            nn.BatchNorm2d(hidden_channels),
            nn.ReLU(),
            nn.Conv2d(hidden_channels, channels, 1, bias=False),
            nn.BatchNorm2d(channels),
        )

    def forward(self, features: Tensor) -> Tensor:
        return torch.sigmoid(
            self.global_branch(_apply_average_pooling(features)) + self.local_branch(features)
        )

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {"overall": self.global_branch, "local": self.local_branch}


class NestedFusion(StoredModule):
    """Fusion of color features `r` and disparity features `d` (equations 1 to 3)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.modality_weights = nn.Sequential(
            nn.Conv2d(2 * channels, channels // CHANNEL_REDUCTION, 1),
            nn.ReLU(),
            nn.Conv2d(channels // CHANNEL_REDUCTION, 2, 1),
            nn.Softmax(1),
        )
        self.color_gate = AttentionGate(channels)
        self.disparity_gate = AttentionGate(channels)
        self.fused_gate = AttentionGate(channels)

    def forward(self, r: Tensor, d: Tensor) -> Tensor:
        w_r, w_d = self.modality_weights(
            torch.cat([_apply_average_pooling(r), _apply_average_pooling(d)], 1)
        ).chunk(2, 1)
        fused = w_r * r * self.color_gate(r) + w_d * d * self.disparity_gate(d)
        refined: Tensor = d + (r - d) * self.fused_gate(fused)
        return refined

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {
            "modality_weights": self.modality_weights,
            "colour_gate": self.color_gate,
            "disparity_gate": self.disparity_gate,
            "fused_gate": self.fused_gate,
        }


class SpatialDirectionalAttention(StoredModule):
    """Attention over rows and columns (SDAF, equations 4 to 7)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.row_attention, self.column_attention = (
            nn.Sequential(
                nn.BatchNorm2d(channels), nn.ReLU(), nn.Conv2d(channels, channels, 1), nn.Sigmoid()
            )
            for _ in range(2)
        )

    def forward(self, fused: Tensor) -> Tensor:
        a_h: Tensor = self.row_attention(_apply_average_pooling(fused, (2,)))
        a_w: Tensor = self.column_attention(_apply_average_pooling(fused, (1,)))
        return fused * a_h * a_w

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {"rows": self.row_attention, "columns": self.column_attention}


class ChannelInterdependenceAttention(StoredModule):
    """Attention over channels (CIF, equations 8 and 9)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        kernel_size = int((math.log2(channels) + 1) / 2) | 1  # ECA-Net's rule
        self.channel_conv = nn.Conv1d(1, 1, kernel_size, padding=kernel_size // 2, bias=False)

    def forward(self, fused: Tensor) -> Tensor:
        w_c = torch.sigmoid(self.channel_conv(_apply_average_pooling(fused).flatten(1)[:, None]))
        return fused * w_c[:, 0, :, None, None]

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {"across": self.channel_conv}


class MultidimensionalCorrelationAttention(StoredModule):
    """Spatial and channel self-attention with learned residual scales (MCF, equations 10 to 12)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.projection = nn.Conv2d(channels, 3 * channels, 1)
        self.residual_scales = nn.Parameter(torch.zeros(2))

    def forward(self, fused: Tensor) -> Tensor:
        values, f_s2, f_s3 = self.projection(fused).flatten(2).chunk(3, 1)
        flattened = fused.flatten(2)
        # The sums overflow fp16, and lose precision in bf16.
        with torch.autocast(fused.device.type, enabled=False):
            a_s = (f_s2.float().transpose(1, 2) @ f_s3.float()).softmax(1).to(flattened.dtype)
            a_c = (
                (flattened.float() @ flattened.float().transpose(1, 2))
                .softmax(1)
                .to(flattened.dtype)
            )
        spatial = flattened + self.residual_scales[0] * (values @ a_s)
        channel = flattened + self.residual_scales[1] * (a_c.transpose(1, 2) @ flattened)
        correlated: Tensor = spatial + channel
        return correlated.reshape(fused.shape)

    def get_stored_members(self) -> dict[str, nn.Module | Tensor]:
        return {"embed": self.projection, "shares": self.residual_scales}


ATTENTION_MODULES = {
    "sdaf": SpatialDirectionalAttention,
    "cif": ChannelInterdependenceAttention,
    "mcf": MultidimensionalCorrelationAttention,
}


class TransformerStage(StoredModule):
    """A stride-2 transformer stage. Its convolutional position encoding accepts any input size."""

    def __init__(self, in_channels: int, width: int, block_count: int) -> None:
        super().__init__()
        self.patch_embedding = nn.Conv2d(in_channels, width, 3, stride=2, padding=1)
        self.position_encoding = nn.Conv2d(width, width, 3, padding=1, groups=width)
        blocks = (Block(width, ATTENTION_HEAD_COUNT, qkv_bias=True) for _ in range(block_count))
        self.blocks = nn.Sequential(*blocks, nn.LayerNorm(width))

    def forward(self, features: Tensor) -> Tensor:
        grid = self.patch_embedding(features)
        grid = grid + self.position_encoding(grid)
        tokens: Tensor = self.blocks(grid.flatten(2).transpose(1, 2))
        return tokens.transpose(1, 2).reshape(grid.shape)

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {
            "embed": self.patch_embedding,
            "place": self.position_encoding,
            "blocks": self.blocks,
        }


def _build_encoder(
    backbone_name: str, width: int, block_count: int, pretrained: bool
) -> tuple[nn.ModuleList, list[int]]:
    stages, channels = build_backbone_stages(backbone_name, 4, pretrained)
    return stages.append(TransformerStage(channels[-1], width, block_count)), [*channels, width]


def _build_decoder_layer(in_channels: int, out_channels: int, is_last: bool) -> nn.Sequential:
    hidden_channels = in_channels if is_last else out_channels
    return nn.Sequential(
        nn.Conv2d(in_channels, hidden_channels, 3, padding=1, bias=False),
        nn.BatchNorm2d(hidden_channels),
        nn.ReLU(),
        nn.Conv2d(hidden_channels, 4 * out_channels, 1),
        nn.PixelShuffle(2),  # With the previous layer, a faster 2x2 transposed convolution.
        *([] if is_last else [nn.BatchNorm2d(out_channels), nn.ReLU()]),
    )


class Fafmnet(StoredModule):
    """Maps (n, 3, height, width) color and disparity images to road and pothole logits."""

    def __init__(
        self,
        backbone_name: str,
        width: int,
        block_count: int,
        placement: Sequence[str],
        pretrained: bool,
    ) -> None:
        super().__init__()
        self.color_encoder, channels = _build_encoder(backbone_name, width, block_count, pretrained)
        self.disparity_encoder, _ = _build_encoder(backbone_name, width, block_count, pretrained)
        self.fusions = nn.ModuleList(NestedFusion(channel_count) for channel_count in channels)
        self.attentions = nn.ModuleList(
            ATTENTION_MODULES[name](channel_count)
            for name, channel_count in zip(placement, channels, strict=True)
        )
        widths = [*channels[:0:-1], channels[0] // 2, 2]
        self.decoder = nn.ModuleList(
            _build_decoder_layer(widths[index], widths[index + 1], is_last=index == 4)
            for index in range(5)
        )
        self.first_skip_projection = nn.Conv2d(channels[0], channels[0] // 2, 1)

    def forward(self, color: Tensor, disparity: Tensor) -> Tensor:
        skips = []
        for stage in range(5):
            disparity = self.disparity_encoder[stage](disparity)
            fused = self.fusions[stage](self.color_encoder[stage](color), disparity)
            color = self.attentions[stage](fused)
            skips.append(color)
        skips[0] = self.first_skip_projection(skips[0])
        features = skips.pop()
        for layer in self.decoder:
            features = layer(features) + skips.pop() if skips else layer(features)
        return features

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {
            "colour": self.color_encoder,
            "disparity": self.disparity_encoder,
            "fusions": self.fusions,
            "attentions": self.attentions,
            "decoder": self.decoder,
            "narrow_first_skip": self.first_skip_projection,
        }
