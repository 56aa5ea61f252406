from pathlib import Path

import click

from inspection.extras import require_extra
from inspection.modeling.model_spec import (
    PAPER_PLACEMENT,
    STEREO_INPUTS,
    STEREO_NETWORKS,
    build_stereo_definition,
)
from roadmend.options import EXISTING_PATH, OUTPUT_DIRECTORY, FiniteFloatRange, yolo_option

POSITIVE_FLOAT = FiniteFloatRange(0, min_open=True)


@click.command("train")
@click.argument("kind", type=click.Choice(["yolo", "mask-rcnn", "screen", *STEREO_NETWORKS]))
@click.argument("datasets", metavar="DATASETS...", nargs=-1, required=True, type=EXISTING_PATH)
@click.option(
    "--out",
    "output_directory",
    required=True,
    type=OUTPUT_DIRECTORY,
    help="The new model's folder.",
)
@click.option("--steps", "steps", default=2000, type=click.IntRange(1), show_default=True)
@click.option("--batch-size", "batch_size", default=16, type=click.IntRange(2), show_default=True)
@click.option(
    "--rate",
    "learning_rate",
    default=0.001,
    type=POSITIVE_FLOAT,
    show_default=True,
    help="Peak learning rate.",
)
@click.option("--seed", "seed", default=0, type=click.IntRange(0), show_default=True)
@click.option(
    "--share", "sampling_weights", multiple=True, type=POSITIVE_FLOAT, help="Each dataset's weight."
)
@click.option(
    "--from", "initial_model", type=EXISTING_PATH, help="A model folder [default: the shipped one]."
)
@click.option(
    "--from-trunk",
    "from_backbone",
    is_flag=True,
    help="Start from the pretrained trunk (a download).",
)
@yolo_option
@click.option(
    "--mine/--no-mine",
    "use_hard_negatives",
    default=True,
    help="Dwell on the false alarms of --yolo.",
)
@click.option(
    "--paste/--no-paste", "use_copy_paste", default=True, help="Paste potholes onto other roads."
)
@click.option(
    "--vary/--no-vary",
    "use_photometric_augmentation",
    default=True,
    help="Vary light, weather, blur and compression.",
)
@click.option(
    "--distill",
    "distillation_weight",
    default=0.0,
    type=FiniteFloatRange(0),
    help="YOLO only: the weight of DINOv2 feature distillation (a download), such as 5.",
)
@click.option(
    "--input", "input_kind", default="tdisp", type=click.Choice(STEREO_INPUTS), help="Stereo only."
)
@click.option(
    "--full-size", "full_size", is_flag=True, help="The stereo network at its paper's size."
)
@click.option(
    "--placement", "placement", help=f"FAFMNet's attention by stage [default: {PAPER_PLACEMENT}]."
)
def command(
    kind: str,
    datasets: tuple[Path, ...],
    output_directory: Path,
    steps: int,
    batch_size: int,
    learning_rate: float,
    seed: int,
    sampling_weights: tuple[float, ...],
    initial_model: Path | None,
    from_backbone: bool,
    yolo: Path | None,
    use_hard_negatives: bool,
    use_copy_paste: bool,
    use_photometric_augmentation: bool,
    distillation_weight: float,
    input_kind: str,
    full_size: bool,
    placement: str | None,
) -> None:
    """Train a model on YOLO, COCO or Pothole-600 datasets. Repeat the command to resume it."""
    if sampling_weights and len(sampling_weights) != len(datasets):
        raise click.UsageError(
            f"Give --share once for each of the {len(datasets)} datasets, or not at all; "
            f"got {len(sampling_weights)} values."
        )
    if initial_model and from_backbone:
        raise click.UsageError("Give --from or --from-trunk, not both.")
    if distillation_weight and kind != "yolo":
        raise click.UsageError(f"--distill applies only to yolo, not to {kind}.")
    require_extra("train")
    from inspection.training.loop import Schedule
    from inspection.training.train import TrainingConfig, train_model

    schedule = Schedule(steps=steps, batch_size=batch_size, seed=seed)
    sampling_weights = sampling_weights or (1.0,) * len(datasets)
    if kind in STEREO_NETWORKS:
        from inspection.training.stereo_train import StereoTrainingConfig, train_stereo

        definition = build_stereo_definition(kind, input_kind, full_size, placement)
        stereo_config = StereoTrainingConfig(
            network=kind,
            definition=definition,
            datasets=datasets,
            sampling_weights=sampling_weights,
            schedule=schedule,
            learning_rate=learning_rate,
            initial_model=initial_model,
            from_backbone=from_backbone,
        )
        click.echo(
            f"{train_stereo(stereo_config, output_directory).name} is ready in {output_directory}"
        )
        return
    config = TrainingConfig(
        kind=kind,
        datasets=datasets,
        sampling_weights=sampling_weights,
        schedule=schedule,
        learning_rate=learning_rate,
        initial_model=initial_model,
        from_backbone=from_backbone,
        yolo=yolo,
        use_hard_negatives=use_hard_negatives,
        use_copy_paste=use_copy_paste,
        use_photometric_augmentation=use_photometric_augmentation,
        distillation_weight=distillation_weight,
    )
    click.echo(f"{train_model(config, output_directory).name} is ready in {output_directory}")
