import json
from pathlib import Path

import click

from inspection.detection.ensemble import EnsembleConfig
from roadmend.options import (
    EXISTING_PATH,
    OUTPUT_FILE,
    FiniteFloatRange,
    mask_rcnn_option,
    yolo_option,
)
from roadmend.photo_input import iter_photos


@click.command("detect")
@click.argument("paths", metavar="PATHS...", nargs=-1, required=True, type=EXISTING_PATH)
@click.option(
    "--model", "model", default="ensemble", type=click.Choice(["ensemble", "yolo", "mask-rcnn"])
)
@click.option(
    "--min-confidence",
    "min_confidence",
    default=EnsembleConfig.alpha,
    type=FiniteFloatRange(0, 1),
    show_default=True,
)
@yolo_option
@mask_rcnn_option
@click.option("--out", "output_path", required=True, type=OUTPUT_FILE, help="A JSON file.")
def command(
    paths: tuple[Path, ...],
    model: str,
    min_confidence: float,
    yolo: Path | None,
    mask_rcnn: Path | None,
    output_path: Path,
) -> None:
    """Detect and segment the potholes in photos, or directories of photos."""
    if output_path.suffix.lower() != ".json" or not output_path.parent.is_dir():
        raise click.UsageError(
            f"--out must be a .json file in an existing directory, not {output_path}."
        )
    from inspection.detection.detector import load_detector
    from inspection.modeling.runtime import map_parallel

    detector = load_detector(yolo, mask_rcnn)
    ensemble_config = EnsembleConfig(alpha=min_confidence)
    detections_by_file = map_parallel(
        lambda photo: (photo[0], detector.detect_potholes(photo[1], model, ensemble_config)),
        iter_photos(paths),
    )
    records = [
        {"file": name} | detection.to_coco()
        for name, detections in detections_by_file
        for detection in detections
    ]
    output_path.write_text(json.dumps(records) + "\n")
