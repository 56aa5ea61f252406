"""The form field that parses the `box` query parameter of every map endpoint."""

from typing import Any

import numpy as np
from django import forms

from inspection.roads.features import BoundingBox

WORLD_BOX: BoundingBox = (-180, -90, 180, 90)


class BoundingBoxField(forms.CharField):
    """A bounding box as "west,south,east,north" in degrees. It defaults to the whole world."""

    def __init__(self) -> None:
        super().__init__(required=False, help_text="West,south,east,north.")

    def clean(self, value: Any) -> BoundingBox:
        """Parse `value` and clamp it to `WORLD_BOX`, which a zoomed-out map can exceed."""
        if not (text := super().clean(value)):
            return WORLD_BOX
        error = forms.ValidationError(
            "Give west,south,east,north as four numbers, with west ≤ east and south ≤ north."
        )
        try:
            west, south, east, north = map(float, text.split(","))
        except ValueError:
            raise error from None
        if not (west <= east and south <= north):  # This also rejects NaN.
            raise error
        west, east = np.clip([west, east], -180, 180).tolist()
        south, north = np.clip([south, north], -90, 90).tolist()
        return west, south, east, north
