import csv
from pathlib import Path

import click

from roadmend.options import EXISTING_PATH, OUTPUT_FILE
from roadmend.photo_input import iter_photos


@click.command("screen")
@click.argument("paths", metavar="PATHS...", nargs=-1, required=True, type=EXISTING_PATH)
@click.option(
    "--folder",
    "model_directory",
    type=EXISTING_PATH,
    help="A model folder, in place of the shipped one.",
)
@click.option(
    "--out", "output_path", type=OUTPUT_FILE, help="A CSV file [default: standard output]."
)
def command(
    paths: tuple[Path, ...], model_directory: Path | None, output_path: Path | None
) -> None:
    """Classify photos as normal or pothole with the MobileNetV2 classifier."""
    if output_path and output_path.suffix.lower() != ".csv":
        raise click.UsageError(f"--out must be a .csv file, not {output_path}.")
    from inspection.detection.classifier import CLASSIFIER_THRESHOLD, load_classifier

    classifier = load_classifier(model_directory)
    probabilities = {
        name: classifier.predict_probability(photo) for name, photo in iter_photos(paths)
    }
    with click.open_file(output_path or "-", "w", encoding="utf-8") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(["file", "class", "probability"])
        for name, probability in probabilities.items():
            # The ./ prefix names the same file, and prevents spreadsheet formula injection.
            path = f"./{name}" if name[0] in "=+-@" else name
            writer.writerow(
                [
                    path,
                    "pothole" if probability >= CLASSIFIER_THRESHOLD else "normal",
                    f"{probability:.4f}",
                ]
            )
