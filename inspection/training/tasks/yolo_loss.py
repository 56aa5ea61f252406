"""YOLOv9's loss for partial labels, built on Ultralytics' assigner and box loss."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from ultralytics.utils.loss import v8DetectionLoss
from ultralytics.utils.tal import make_anchors

from inspection.training.labels import COVER_CLASS_ID, IGNORED_CLASS_ID, POTHOLE_CLASS_ID
from inspection.training.targets import MASK_PX
from inspection.training.tasks.batch import Batch, compute_weighted_mean, gather_rows

CLASS_WEIGHTS = (1.0, 0.4, 0.4, 0.7)
"""By `CLASS_NAMES`. Cracks are frequent and ambiguous, so they must not outweigh potholes."""
CLASS_GAIN, IOU_GAIN, DFL_GAIN, MASK_GAIN = 1.5, 6.0, 1.2, 3.0
MASKS_PER_IMAGE = 16


def _is_inside(points: Tensor, boxes: Tensor) -> Tensor:
    return ((points > boxes[..., :2]) & (points < boxes[..., 2:])).all(-1)


def _compute_mask_loss(
    outputs: dict[str, Any], batch: Batch, is_foreground: Tensor, object_indices: Tensor
) -> Tensor:
    """Compute the loss within the box, for a random subset of the anchors that have a mask."""
    has_mask = is_foreground & batch.has_masks.gather(1, object_indices)
    priorities, anchors = (has_mask * (1 + torch.rand_like(has_mask.float()))).topk(MASKS_PER_IMAGE)
    object_indices = object_indices.gather(1, anchors)
    coefficients = gather_rows(outputs["mask_coefficient"].float().mT, anchors)
    logits = torch.einsum("bnc,bchw->bnhw", coefficients, outputs["proto"].float())
    errors = binary_cross_entropy_with_logits(
        logits, gather_rows(batch.masks, object_indices) / 255, reduction="none"
    )
    centers = torch.arange(MASK_PX, device=logits.device) + 0.5
    grid = torch.stack(torch.meshgrid(centers, centers, indexing="xy"), -1)
    boxes = gather_rows(batch.boxes, object_indices) * MASK_PX / batch.images.shape[-1]
    is_in_box = _is_inside(grid, (boxes + boxes.new_tensor([-1, -1, 1, 1]))[:, :, None, None])
    mean_errors = (errors * is_in_box).sum((2, 3)) / is_in_box.sum((2, 3)).clamp(min=1)
    return compute_weighted_mean(mean_errors, (priorities > 0) * batch.extent_weights[:, None])


class YoloLoss:
    """Gives no loss for a class that a dataset does not label, or inside an ignored box."""

    def __init__(self, network: Any, output_indices: Sequence[int]) -> None:
        """`output_indices` has the network's output for each class that it learns, in ID order."""
        network.args = SimpleNamespace()  # Ultralytics' gains, which are not used here.
        self._criterion: Any = v8DetectionLoss(network)
        self._criterion.assigner.num_classes = len(output_indices)
        self._output_indices = list(output_indices)

    def __call__(self, outputs: dict[str, Any], batch: Batch) -> Tensor:
        criterion, class_count = self._criterion, len(self._output_indices)
        distributions = outputs["boxes"].float().mT.contiguous()
        logits = outputs["scores"][:, self._output_indices].float().mT.contiguous()
        levels = [level[:1, :1].float() for level in outputs["feats"]]
        points, strides = make_anchors(levels, criterion.stride, 0.5)
        boxes = criterion.bbox_decode(points, distributions)
        is_object = ((batch.class_ids >= 0) & (batch.class_ids < class_count))[..., None].float()
        _, target_boxes, target_scores, is_foreground, object_indices = criterion.assigner(
            logits.detach().sigmoid(),
            boxes.detach() * strides,
            points * strides,
            batch.class_ids[..., None] * is_object,
            batch.boxes * is_object,
            is_object,
        )
        is_foreground = is_foreground.bool()

        is_in_box = _is_inside((points * strides)[None, :, None], batch.boxes[:, None])
        is_ignored = (is_in_box & (batch.class_ids == IGNORED_CLASS_ID)[:, None]).any(-1, True)
        is_labeled = batch.is_class_labeled[:, None, :class_count] & ~is_ignored
        # A pothole is no cover, also in a dataset without cover labels. Round ones look alike.
        is_in_pothole = (is_in_box & (batch.class_ids == POTHOLE_CLASS_ID)[:, None]).any(-1, True)
        is_cover_class = torch.arange(class_count, device=logits.device) == COVER_CLASS_ID
        is_labeled |= is_in_pothole & is_cover_class
        class_weights = logits.new_tensor(CLASS_WEIGHTS[:class_count])
        errors = binary_cross_entropy_with_logits(logits, target_scores, reduction="none")
        errors = errors * (is_labeled | (target_scores > 0)) * class_weights
        class_loss = errors.sum() / (target_scores * class_weights).sum().clamp(min=1)

        box_weights = target_scores * class_weights * batch.extent_weights[:, None, None]
        iou_loss, dfl_loss = criterion.bbox_loss(
            distributions,
            boxes,
            points,
            target_boxes / strides,
            box_weights,
            box_weights.sum().clamp(min=1),
            is_foreground,
            None,
            strides,
        )
        mask_loss = _compute_mask_loss(outputs, batch, is_foreground, object_indices.long())
        box_loss: Tensor = IOU_GAIN * iou_loss + DFL_GAIN * dfl_loss
        return CLASS_GAIN * class_loss + box_loss + MASK_GAIN * mask_loss
