from pathlib import Path

import click

from roadmend.options import EXISTING_PATH, OUTPUT_DIRECTORY


@click.command("adopt")
@click.argument("checkpoint_path", metavar="CHECKPOINT", type=EXISTING_PATH)
@click.option(
    "--config", "config_path", type=EXISTING_PATH, help="Detectron2's YAML file, for a Mask R-CNN."
)
@click.option(
    "--pothole-class",
    "pothole_class",
    help="Its name or number [default: the only one, or 'pothole'].",
)
@click.option(
    "--out",
    "output_directory",
    required=True,
    type=OUTPUT_DIRECTORY,
    help="The new model's folder.",
)
def command(
    checkpoint_path: Path,
    config_path: Path | None,
    pothole_class: str | None,
    output_directory: Path,
) -> None:
    """Create a model directory from an Ultralytics or Detectron2 checkpoint that you trust.

    Such a checkpoint is a pickle: loading it can execute arbitrary code.
    """
    from inspection.training.checkpoint_import import (
        import_detectron2_checkpoint,
        import_ultralytics_checkpoint,
    )

    if config_path:
        model = import_detectron2_checkpoint(
            checkpoint_path, config_path, pothole_class, output_directory
        )
    else:
        model = import_ultralytics_checkpoint(checkpoint_path, pothole_class, output_directory)
    click.echo(f"{model.name} is ready in {output_directory}")
