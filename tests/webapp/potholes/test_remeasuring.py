"""The depth of a stored sighting that is measured again without its adjacent frames."""

from copy import copy
from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock

import pytest

from tests.support.factories import build_sighting, create_survey
from webapp.potholes.ingest import remeasuring


@pytest.mark.parametrize(("holds_water", "expected_depth_mm"), [(False, 120), (True, None)])
def test_update_depth_assigns_no_depth_to_water(db, monkeypatch, holds_water, expected_depth_mm):
    survey = create_survey(replace(build_sighting(depth_mm=None), holds_water=holds_water))
    sighting = survey.sightings.get()
    previous = copy(sighting)
    sighting.seen_at += timedelta(hours=1)
    monkeypatch.setattr(remeasuring, "remeasure_polygons", lambda *_: build_sighting(depth_mm=120))
    remeasuring.update_depth(sighting, previous, Mock())
    assert (sighting.depth_mm, sighting.holds_water) == (expected_depth_mm, holds_water)
