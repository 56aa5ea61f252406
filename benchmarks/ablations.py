"""Ablations of the training recipe, scored on a dataset that is excluded from training.

python -m benchmarks.ablations [NAME...]

Each run trains a short YOLOv9 without `survey`, and scores it on that set's train and val frames.
`sam` needs the transformers package. Run it again to resume.
"""

import sys
import tempfile
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from benchmarks.labeled_images import MIN_WIDTHS_PX, load_labeled_images, run_detector
from inspection.detection.detector import MIN_YOLO_CONFIDENCE
from inspection.detection.yolo import Yolo
from inspection.image_ops import compute_bounding_box, mask_to_polygon
from inspection.modeling.model_spec import SPEC_FILE_NAME, ModelKind, ModelSpec, read_model_spec
from inspection.modeling.runtime import load_runtime
from inspection.modeling.yolo import CompactYolo
from inspection.training.evaluation.metrics import score_detections
from inspection.training.hard_negatives import mine_hard_negatives
from inspection.training.labels import POTHOLE_CLASS_ID, Label, LabeledImage, TrainingDataset
from inspection.training.loop import Schedule, fit_network
from inspection.training.sampling import Sampler
from inspection.training.tasks.distillation import add_distillation_loss
from inspection.training.tasks.yolo import build_yolo_task
from inspection.training.train import EXPORT_SAMPLE_COUNT, save_model

RUNS_DIRECTORY = Path(tempfile.gettempdir()) / "roadmend-ablations"
DATASET_NAMES = ("handheld", "boxes", "lookalikes")
LEARNING_RATE = 0.0015
SAM_MODEL_NAME = "facebook/sam2.1-hiera-tiny"
DISTILLATION_LOSS_WEIGHT = 5


@dataclass(frozen=True)
class AblationConfig:
    steps: int = 500
    seed: int = 0
    use_photometric_augmentation: bool = True
    use_copy_paste: bool = True
    use_ema: bool = True
    use_hard_negatives: bool = False
    sam: bool = False
    use_distillation: bool = False


ABLATIONS = {
    "base": AblationConfig(),
    "reseeded": AblationConfig(seed=1),
    "no-photometric": AblationConfig(use_photometric_augmentation=False),
    "no-copy-paste": AblationConfig(use_copy_paste=False),
    "no-ema": AblationConfig(use_ema=False),
    "hard-negatives": AblationConfig(use_hard_negatives=True),
    "sam": AblationConfig(sam=True),
    "distilled": AblationConfig(use_distillation=True),
    "longer": AblationConfig(steps=1000),
}


@torch.no_grad()
def segment_boxes_with_sam(images: list[LabeledImage]) -> list[LabeledImage]:
    """Replace the ellipses that approximate box labels with model-labelled SAM polygons."""
    from transformers import Sam2Model, Sam2Processor

    sam = Sam2Model.from_pretrained(SAM_MODEL_NAME, use_kernels=False)
    processor = Sam2Processor.from_pretrained(SAM_MODEL_NAME)

    def segment_boxes(labeled_image: LabeledImage) -> LabeledImage:
        image, ellipses = labeled_image.load_sample()
        boxes = [compute_bounding_box(ellipse).tolist() for ellipse in ellipses]
        size = image.shape[1::-1]
        inputs = processor(images=image, input_boxes=[boxes], return_tensors="pt")
        logits = sam(**inputs, multimask_output=False).pred_masks
        masks = processor.post_process_masks(logits, inputs["original_sizes"])[0][:, 0].numpy()
        polygons = [mask_to_polygon(mask, np.array([0, 0, *size])) / size for mask in masks]
        candidates = zip(polygons, labeled_image.polygons, masks, strict=True)
        return replace(
            labeled_image,
            labels=tuple(
                Label(POTHOLE_CLASS_ID, polygon if mask.any() else ellipse, bool(mask.any()))
                for polygon, ellipse, mask in candidates
            ),
        )

    return [segment_boxes(image) if image.polygons else image for image in images]


def build_sampler(config: AblationConfig) -> Sampler:
    datasets = {name: load_labeled_images(name) for name in DATASET_NAMES}
    if config.sam:
        datasets["boxes"] = segment_boxes_with_sam(datasets["boxes"])
    training_datasets = [TrainingDataset(images) for images in datasets.values()]
    hard_negatives = (
        mine_hard_negatives(load_or_train_model("base"), training_datasets)
        if config.use_hard_negatives
        else {}
    )
    return Sampler(
        datasets=training_datasets,
        hard_negatives=hard_negatives,
        use_copy_paste=config.use_copy_paste,
        use_photometric_augmentation=config.use_photometric_augmentation,
    )


def load_or_train_model(name: str) -> Yolo:
    config, directory = ABLATIONS[name], RUNS_DIRECTORY / name
    if not (directory / SPEC_FILE_NAME).exists():
        sampler = build_sampler(config)
        torch.manual_seed(config.seed)
        task = build_yolo_task(CompactYolo(pretrained_backbone=True), sampler, LEARNING_RATE)
        if config.use_distillation:
            task = add_distillation_loss(task, DISTILLATION_LOSS_WEIGHT, LEARNING_RATE)
        directory.mkdir(parents=True, exist_ok=True)
        checkpoint_name = name if config.use_ema else "base"  # The base run, without averaging.
        ema_network = fit_network(
            task,
            Schedule(config.steps, seed=config.seed),
            RUNS_DIRECTORY / checkpoint_name,
            checkpoint_name,
        )
        rng = np.random.default_rng(0)
        examples = [task.draw_sample(rng).image for _ in range(EXPORT_SAMPLE_COUNT)]
        network = ema_network if config.use_ema else task.network.cpu().eval()
        save_model(network, ModelSpec(directory, ModelKind.YOLO, name), examples).write_spec()
    model = read_model_spec(directory)
    return Yolo(model, load_runtime(model))


def compute_held_out_ap50(yolo: Yolo) -> dict[str, float]:
    images = load_labeled_images("survey") + load_labeled_images("survey", "val")
    results = run_detector(
        images, partial(yolo.detect_potholes, min_confidence=MIN_YOLO_CONFIDENCE)
    )
    min_width_px = MIN_WIDTHS_PX["survey"]
    return {
        iou_type: round(score_detections(*results, min_width_px, iou_type).ap50, 3)
        for iou_type in ("bbox", "segm")
    }


if __name__ == "__main__":
    for ablation_name in sys.argv[1:] or ABLATIONS:
        print(ablation_name, compute_held_out_ap50(load_or_train_model(ablation_name)), flush=True)
