"""The compact Mask R-CNN's loss for partial labels: ignored boxes, and boxes without a mask."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss, softplus
from torchvision.models.detection.image_list import ImageList
from torchvision.ops import box_iou, roi_align

from inspection.modeling.mask_rcnn import apply_fast_nms
from inspection.modeling.model_spec import CROP_PX
from inspection.training.labels import IGNORED_CLASS_ID, POTHOLE_CLASS_ID
from inspection.training.loop import enable_mixed_precision
from inspection.training.targets import MASK_PX
from inspection.training.tasks.batch import Batch, compute_weighted_mean, gather_rows

PRE_NMS_COUNT = 100
PROPOSAL_COUNT = 16
HARD_ANCHOR_COUNT = 64
MIN_IGNORED_IOU = 0.25
BOX_JITTER = 0.06


def _match_boxes(candidates: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Return each candidate's IoU with each pothole, and whether it overlaps an ignored box."""
    ious = box_iou(candidates, batch.boxes)
    ignored_ious = ious * (batch.class_ids == IGNORED_CLASS_ID)[:, None]
    pothole_ious = ious * (batch.class_ids == POTHOLE_CLASS_ID)[:, None]
    return pothole_ious, ignored_ious.amax(2) > MIN_IGNORED_IOU


def _compute_box_loss(
    coder: Any, deltas: Tensor, candidates: Tensor, ious: Tensor, is_used: Tensor, batch: Batch
) -> Tensor:
    # The coder divides by a candidate's size, which clipping to the crop can make zero.
    starts, ends = candidates.flatten(0, 1).chunk(2, 1)
    expected = coder.encode_single(
        gather_rows(batch.boxes, ious.argmax(2)).flatten(0, 1),
        torch.cat([starts, ends.maximum(starts + 1)], 1),
    )
    errors = smooth_l1_loss(deltas.flatten(0, 1), expected, beta=1 / 9, reduction="none")
    return compute_weighted_mean(errors.sum(1), (is_used * batch.extent_weights[:, None]).flatten())


def _compute_rpn_loss(rpn: Any, features: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Return the region proposal network's loss and its (batch, PROPOSAL_COUNT, 4) proposals."""
    count = len(features)
    with enable_mixed_precision(features.device):
        logits, deltas = (
            levels[0].permute(0, 2, 3, 1).flatten(1).float() for levels in rpn.head([features])
        )
    deltas = deltas.view(count, -1, 4)
    image_list = ImageList(batch.images, [(CROP_PX, CROP_PX)] * count)
    anchors = torch.stack(rpn.anchor_generator(image_list, [features]))
    ious, is_ignored = _match_boxes(anchors, batch)
    is_best_anchor = ((ious == ious.amax(1, keepdim=True)) & (ious > 0.05)).any(2)
    is_positive = (ious.amax(2) >= 0.6) | is_best_anchor
    negative_errors = softplus(logits) * ((ious.amax(2) < 0.3) & ~is_positive & ~is_ignored)
    objectness_loss = (
        compute_weighted_mean(softplus(-logits), is_positive)
        + negative_errors.topk(HARD_ANCHOR_COUNT).values.mean()
        + negative_errors.mean()
    )
    box_loss = _compute_box_loss(rpn.box_coder, deltas, anchors, ious, is_positive, batch)
    boxes = rpn.box_coder.decode_single(deltas.detach().flatten(0, 1), anchors.flatten(0, 1))
    proposals, _ = apply_fast_nms(
        boxes.view(count, -1, 4).clamp(0, CROP_PX),
        logits.detach().sigmoid(),
        PRE_NMS_COUNT,
        rpn.nms_thresh,
        PROPOSAL_COUNT,
    )
    return 0.25 * objectness_loss + 0.5 * box_loss, proposals


def _compute_box_head_loss(heads: Any, features: Tensor, proposals: Tensor, batch: Batch) -> Tensor:
    """`proposals` holds the RPN's proposals, then one jittered box for each row of the targets."""
    ious, is_ignored = _match_boxes(proposals, batch)
    best_ious = ious.amax(2)
    is_used = ~is_ignored | (best_ious >= 0.5)
    is_used[:, PROPOSAL_COUNT:] = batch.class_ids == POTHOLE_CLASS_ID
    pooled = heads.box_roi_pool({"0": features}, list(proposals), [(CROP_PX, CROP_PX)])
    with enable_mixed_precision(features.device):
        outputs = heads.box_predictor(heads.box_head(pooled))
    logits, deltas = (output.float().unflatten(0, (len(features), -1)) for output in outputs)
    # A soft target between IoU 0.35 and 0.55, since loose labels blur the usual threshold.
    errors = binary_cross_entropy_with_logits(
        logits[..., 1] - logits[..., 0], ((best_ious - 0.35) / 0.2).clamp(0, 1), reduction="none"
    )
    box_loss = _compute_box_loss(
        heads.box_coder, deltas[..., 4:], proposals, ious, is_used & (best_ious >= 0.4), batch
    )
    return 2 * compute_weighted_mean(errors, is_used) + 0.25 * box_loss


def _compute_mask_loss(heads: Any, features: Tensor, boxes: Tensor, batch: Batch) -> Tensor:
    if not batch.has_masks.any():
        return features.new_zeros(())
    boxes_by_image = [rows[flags] for rows, flags in zip(boxes, batch.has_masks, strict=True)]
    pooled = heads.mask_roi_pool({"0": features}, boxes_by_image, [(CROP_PX, CROP_PX)])
    with enable_mixed_precision(features.device):
        logits = heads.mask_predictor(heads.mask_head(pooled))[:, 1:].float()
    masks = batch.masks[batch.has_masks][:, None] / 255
    boxes_by_mask = list(boxes[batch.has_masks][:, None])
    expected = roi_align(masks, boxes_by_mask, logits.shape[-1], MASK_PX / CROP_PX, 2, aligned=True)
    errors = binary_cross_entropy_with_logits(logits, expected, reduction="none")
    weights = batch.extent_weights[batch.has_masks.nonzero()[:, 0]]
    return compute_weighted_mean(errors.mean((1, 2, 3)), weights)


def compute_mask_rcnn_loss(network: Any, batch: Batch) -> Tensor:
    with enable_mixed_precision(batch.images.device):
        features = network.backbone(network.transform.normalize(batch.images))
    rpn_loss, proposals = _compute_rpn_loss(network.rpn, features, batch)
    sizes = (batch.boxes[..., 2:] - batch.boxes[..., :2]).repeat(1, 1, 2)
    jittered = (batch.boxes + torch.randn_like(sizes) * sizes * BOX_JITTER).clamp(0, CROP_PX)
    heads = network.roi_heads
    return (
        rpn_loss
        + _compute_box_head_loss(heads, features, torch.cat([proposals, jittered], 1), batch)
        + _compute_mask_loss(heads, features, jittered, batch)
    )
