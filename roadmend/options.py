"""Options that several commands share."""

import math
from pathlib import Path
from typing import Any

import click

EXISTING_PATH = click.Path(exists=True, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)
OUTPUT_DIRECTORY = click.Path(file_okay=False, path_type=Path)


class FiniteFloatRange(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):  # NaN passes every range check
            self.fail(f"{value} is not a number.", param, ctx)
        return number

    def _describe_range(self) -> str:
        return "" if self.min is None and self.max is None else super()._describe_range()


yolo_option = click.option(
    "--yolo", "yolo", type=EXISTING_PATH, help="A YOLOv9 model folder, in place of the shipped one."
)
mask_rcnn_option = click.option(
    "--mask-rcnn",
    "mask_rcnn",
    type=EXISTING_PATH,
    help="A Mask R-CNN model folder, in place of the shipped one.",
)

vehicle_option = click.option(
    "--vehicle", "vehicle", default="", metavar="NAME", help="Which of several in the GPS logs."
)
