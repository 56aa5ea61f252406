import json
from pathlib import Path

import click

from inspection.detection.ensemble import EnsembleConfig
from inspection.modeling.model_spec import STEREO_NETWORKS
from roadmend.options import (
    EXISTING_PATH,
    OUTPUT_DIRECTORY,
    FiniteFloatRange,
    mask_rcnn_option,
    yolo_option,
)

MODEL_CHOICES = ("ensemble", "screen", *STEREO_NETWORKS, "threshold")


@click.command("evaluate")
@click.argument("dataset", metavar="DATASET", type=EXISTING_PATH)
@click.option(
    "--split",
    "split",
    default="val",
    type=click.Choice(["train", "val", "test"]),
    show_default=True,
)
@click.option("--model", "kind", default="ensemble", type=click.Choice(MODEL_CHOICES))
@yolo_option
@mask_rcnn_option
@click.option(
    "--folder",
    "model_directory",
    type=EXISTING_PATH,
    help="The model folder, for a model other than the ensemble.",
)
@click.option(
    "--min-width",
    "min_width",
    default=0,
    type=click.IntRange(0),
    help="Leave out narrower potholes (px).",
)
@click.option(
    "--min-confidence",
    "min_confidence",
    default=EnsembleConfig.alpha,
    type=FiniteFloatRange(0, 1),
    show_default=True,
)
@click.option(
    "--out", "output_directory", required=True, type=OUTPUT_DIRECTORY, help="The report's folder."
)
def command(
    dataset: Path,
    split: str,
    kind: str,
    yolo: Path | None,
    mask_rcnn: Path | None,
    model_directory: Path | None,
    min_width: int,
    min_confidence: float,
    output_directory: Path,
) -> None:
    """Evaluate the models on a YOLO, COCO or Pothole-600 dataset, and write a report."""
    if kind == "ensemble" and model_directory:
        raise click.UsageError("--model ensemble takes --yolo and --mask-rcnn, not --folder.")
    if kind != "ensemble" and (yolo or mask_rcnn):
        raise click.UsageError(f"--model {kind} takes --folder, not --yolo or --mask-rcnn.")
    from inspection.training.datasets import read_dataset

    output_directory.mkdir(parents=True, exist_ok=True)
    if kind == "ensemble":
        from inspection.detection.detector import load_detector
        from inspection.training.evaluation.detection import evaluate_detector
        from inspection.training.evaluation.report import write_report

        images = read_dataset(dataset, split)
        ensemble_config = EnsembleConfig(alpha=min_confidence)
        evaluation = evaluate_detector(
            images, load_detector(yolo, mask_rcnn), ensemble_config, min_width
        )
        for name, metrics in write_report(evaluation, output_directory)["each_model"].items():
            click.echo(
                f"{name}: box AP50 {metrics['box_ap50']:.3f}, mask AP50 {metrics['mask_ap50']:.3f}"
            )
        click.echo(f"The report is {output_directory / 'report.html'}", err=True)
        return
    if kind == "screen":
        from inspection.detection.classifier import load_classifier
        from inspection.training.evaluation.classifier import evaluate_classifier

        metrics = evaluate_classifier(
            read_dataset(dataset, split), load_classifier(model_directory)
        )
    else:
        from inspection.training.evaluation.stereo import evaluate_stereo

        metrics = evaluate_stereo(model_directory or kind, dataset, split)
    (output_directory / "report.json").write_text(json.dumps(metrics, indent=1) + "\n")
    click.echo(json.dumps(metrics, indent=1))
