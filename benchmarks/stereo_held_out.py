"""Leave-one-set-out cross-validation of segmentation on real stereo frames.

    ROADMEND_SAMPLES=samples python -m benchmarks.stereo_held_out RESULTS_DIRECTORY [METHOD...]

The scores of each finished run are cached in that directory.
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np
import torch

from inspection.modeling.model_spec import (
    Architecture,
    ModelKind,
    ModelSpec,
    build_stereo_definition,
)
from inspection.stereo.segmentation import NetworkSegmenter, ThresholdSegmenter
from inspection.training.evaluation.stereo import compute_mean_scores, score_frames
from inspection.training.loop import Schedule, to_image_tensor
from inspection.training.stereo_datasets import read_stereo_dataset
from inspection.training.stereo_train import StereoTrainingConfig, fit_stereo

DATASET_NAMES = ("set1", "set2", "set3")
METHODS = (
    "threshold",
    "gal-deeplab.tdisp",
    "deeplab.tdisp",
    "fafmnet.tdisp",
    "gal-deeplab.rgb",
    "deeplab.rgb",
)
SCHEDULE, LEARNING_RATE = Schedule(steps=500, batch_size=8), 0.003


def fit_threshold_segmenter(training_directories):
    datasets = [read_stereo_dataset(path, "train", "tdisp")[::3] for path in training_directories]
    return max(
        (ThresholdSegmenter(level / 100) for level in range(10, 70, 5)),
        key=lambda segmenter: sum(score_frames(segmenter, frames)["iou"] for frames in datasets),
    )


def train_segmenter(method, training_directories, directory):
    """Train a segmenter, sampling each dataset equally often regardless of its frame count."""
    name, source = method.split(".")
    sampling_weights = [
        1 / len(read_stereo_dataset(path, "train", source)) for path in training_directories
    ]
    config = StereoTrainingConfig(
        network=name,
        definition=build_stereo_definition(name, source),
        datasets=training_directories,
        sampling_weights=sampling_weights,
        schedule=SCHEDULE,
        learning_rate=LEARNING_RATE,
        from_backbone=True,
    )
    model = ModelSpec(directory, ModelKind.STEREO, method, Architecture(name), config.definition)
    network = fit_stereo(config, model)

    @torch.inference_mode()
    def run_network(images):
        return [
            (logits,) for logits in network(to_image_tensor(images, torch.device("cpu"))).numpy()
        ]

    return NetworkSegmenter(model, run_network)


def compute_held_out_scores(method, held_out, data_directory, results_directory):
    directory = results_directory / f"{method}.{held_out}"
    if not (scores_path := directory / "scores.json").exists():
        directory.mkdir(parents=True, exist_ok=True)
        training_directories, start_cpu_s = (
            [data_directory / name for name in DATASET_NAMES if name != held_out],
            time.process_time(),
        )
        if method == "threshold":
            segmenter = fit_threshold_segmenter(training_directories)
        else:
            segmenter = train_segmenter(method, training_directories, directory)
        cpu_s = time.process_time() - start_cpu_s
        frames = read_stereo_dataset(data_directory / held_out, "test", segmenter.source)
        scores_path.write_text(json.dumps(score_frames(segmenter, frames) | {"cpu_s": cpu_s}))
    return json.loads(scores_path.read_text())


def main():
    if "ROADMEND_SAMPLES" not in os.environ or len(sys.argv) < 2:
        sys.exit(__doc__)
    data_directory, results_directory = (
        Path(os.environ["ROADMEND_SAMPLES"]) / "data/stereo",
        Path(sys.argv[1]),
    )
    for method in sys.argv[2:] or METHODS:
        folds = [
            compute_held_out_scores(method, name, data_directory, results_directory)
            for name in DATASET_NAMES
        ]
        means = ", ".join(
            f"{name} {value:.3f}" for name, value in compute_mean_scores(folds).items()
        )
        print(
            f"{method}: IoU by set {np.round([fold['iou'] for fold in folds], 3)}; {means}",
            flush=True,
        )


if __name__ == "__main__":
    main()
