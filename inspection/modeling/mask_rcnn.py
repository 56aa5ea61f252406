"""torchvision's Mask R-CNN with narrow heads on a DINOv2 backbone, for small square crops."""

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torchvision.models.detection import MaskRCNN
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.faster_rcnn import FastRCNNPredictor, TwoMLPHead
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.mask_rcnn import MaskRCNNHeads, MaskRCNNPredictor
from torchvision.ops import MultiScaleRoIAlign, box_iou

from inspection.modeling.model_spec import CROP_PX
from inspection.modeling.weight_keys import StoredModule

BACKBONE_NAME = "vit_small_patch14_dinov2.lvd142m"
DEFAULT_BLOCK_COUNT = 8
FEATURE_CHANNELS = 64


class DinoBackbone(StoredModule):
    """One stride-8 feature map: DINOv2's semantic features plus a stem's spatial detail."""

    out_channels = FEATURE_CHANNELS

    def __init__(self, pretrained_backbone: bool, block_count: int) -> None:
        super().__init__()
        # RoIAlign assumes a stride that is a power of two, so the 14 px patches become 16 px.
        backbone: Any = timm.create_model(
            BACKBONE_NAME,
            pretrained=pretrained_backbone,
            img_size=CROP_PX,
            patch_size=16,
            drop_path_rate=0.1,
        )
        backbone.blocks = backbone.blocks[:block_count]
        for block in backbone.blocks:
            block.attn.fused_attn = False  # On a CPU at 100 tokens, unfused attention is faster.
        self.backbone = backbone
        self.upsample = nn.Sequential(
            nn.Conv2d(backbone.embed_dim, 4 * FEATURE_CHANNELS, 1), nn.PixelShuffle(2)
        )
        self.stem = nn.Sequential(
            nn.Conv2d(3, 32, 4, stride=4),
            nn.ReLU(),
            nn.Conv2d(32, FEATURE_CHANNELS, 4, stride=2, padding=1),
        )
        self.output_conv = nn.Sequential(
            nn.ReLU(), nn.Conv2d(FEATURE_CHANNELS, FEATURE_CHANNELS, 3, padding=1)
        )

    def forward(self, crops: Tensor) -> Tensor:
        grid_size = CROP_PX // 16
        tokens = self.backbone.forward_features(crops)[:, self.backbone.num_prefix_tokens :]
        grid = tokens.transpose(1, 2).unflatten(2, (grid_size, grid_size))
        features: Tensor = self.output_conv(self.upsample(grid) + self.stem(crops))
        return features.float()

    def get_stored_members(self) -> dict[str, nn.Module]:
        return {
            "trunk": self.backbone,
            "enlarge": self.upsample,
            "stem": self.stem,
            "blend": self.output_conv,
        }


def build_compact_mask_rcnn(
    pretrained_backbone: bool = False, block_count: int = DEFAULT_BLOCK_COUNT
) -> MaskRCNN:
    return MaskRCNN(
        DinoBackbone(pretrained_backbone, block_count),
        min_size=CROP_PX,
        max_size=CROP_PX,
        rpn_anchor_generator=AnchorGenerator(((20, 40, 72, 120),), ((0.4, 1.0, 2.5),)),
        rpn_pre_nms_top_n_train=200,
        rpn_post_nms_top_n_train=24,
        rpn_pre_nms_top_n_test=100,
        rpn_post_nms_top_n_test=16,
        rpn_batch_size_per_image=64,
        box_roi_pool=MultiScaleRoIAlign(["0"], output_size=7, sampling_ratio=1),
        box_head=TwoMLPHead(FEATURE_CHANNELS * 7 * 7, 256),
        box_predictor=FastRCNNPredictor(256, 2),
        box_batch_size_per_image=16,
        box_score_thresh=0.0,
        box_nms_thresh=0.4,
        box_detections_per_img=3,
        mask_roi_pool=MultiScaleRoIAlign(["0"], output_size=14, sampling_ratio=1),
        mask_head=MaskRCNNHeads(FEATURE_CHANNELS, (FEATURE_CHANNELS,) * 3, 1),
        mask_predictor=MaskRCNNPredictor(FEATURE_CHANNELS, 32, 2),
    )


def apply_fast_nms(
    boxes: Tensor, scores: Tensor, pre_nms_count: int, max_iou: float, post_nms_count: int
) -> tuple[Tensor, Tensor]:
    """Apply Fast NMS: zero a box's score if a higher-scoring box overlaps it above `max_iou`."""
    scores, order = scores.topk(pre_nms_count)
    boxes = boxes.gather(1, order[..., None].expand(-1, -1, 4))
    ious = torch.stack([box_iou(crop_boxes, crop_boxes) for crop_boxes in boxes])
    has_higher_score = torch.ones(pre_nms_count, pre_nms_count, device=boxes.device).triu(1)
    scores, order = (scores * ((ious * has_higher_score).amax(1) <= max_iou)).topk(post_nms_count)
    return boxes.gather(1, order[..., None].expand(-1, -1, 4)), scores


def run_static_shape_inference(network: Any, crops: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Return a fixed number of scores, boxes and 28 px masks for each crop.

    torchvision's forward pass creates tensors with data-dependent shapes. Each of those forces
    OpenVINO to reallocate memory, and CUDA to synchronize with the host.
    """
    rpn = network.rpn
    heads = network.roi_heads
    crop_count = len(crops)
    image_sizes = [(CROP_PX, CROP_PX)] * crop_count
    crops = torch.stack([network.transform.normalize(crop) for crop in crops])
    features = network.backbone(crops)

    def decode_boxes(coder: Any, deltas: Tensor, boxes: Tensor) -> Tensor:
        decoded = coder.decode_single(deltas.reshape(-1, 4).float(), boxes.reshape(-1, 4))
        return decoded.reshape(crop_count, -1, 4).clamp(0, CROP_PX)

    def pool_features(pool: nn.Module, boxes: Tensor) -> Tensor:
        return pool({"0": features}, list(boxes), image_sizes)

    anchors = torch.stack(rpn.anchor_generator(ImageList(crops, image_sizes), [features]))
    objectness, deltas = (
        levels[0].permute(0, 2, 3, 1).flatten(1) for levels in rpn.head([features])
    )
    proposals, _ = apply_fast_nms(
        decode_boxes(rpn.box_coder, deltas, anchors),
        objectness.float().sigmoid(),
        rpn.pre_nms_top_n(),
        rpn.nms_thresh,
        rpn.post_nms_top_n(),
    )
    logits, deltas = heads.box_predictor(
        heads.box_head(pool_features(heads.box_roi_pool, proposals))
    )
    boxes, scores = apply_fast_nms(
        decode_boxes(heads.box_coder, deltas[:, 4:], proposals),
        logits.float().softmax(1)[:, 1].reshape(crop_count, -1),
        rpn.post_nms_top_n(),
        heads.nms_thresh,
        heads.detections_per_img,
    )
    masks = heads.mask_predictor(heads.mask_head(pool_features(heads.mask_roi_pool, boxes)))
    return scores, boxes, masks[:, 1].sigmoid().unflatten(0, (crop_count, -1))
