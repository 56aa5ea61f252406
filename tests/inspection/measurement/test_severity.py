import json
import math

import numpy as np
import pytest

from inspection.errors import InputError
from inspection.measurement.severity import SEVERITIES, SeverityTable
from inspection.serialization import from_dict, to_dict

DIAMETERS = (99, 100, 199, 200, 449, 450, 749, 750)


@pytest.mark.parametrize(
    ("depth_mm", "expected"),
    [
        (12.9, "- - - - - - - -"),
        (13, "- L L L L M M M"),
        (24.9, "- L L L L M M M"),
        (25, "- L L M M H H H"),
        (49.9, "- L L M M H H H"),
        (50, "- M M M M H H H"),
        (math.nan, "- M M M M H H H"),
    ],
)
def test_compute_levels_matches_astm_table(depth_mm, expected):
    levels, _ = SeverityTable().compute_levels(DIAMETERS, np.full(8, depth_mm))
    assert [SEVERITIES[level] for level in levels] == expected.replace("-", "below").split()


def test_classify_candidate_gives_inspect_only_for_unknown_depth_above_min_diameter():
    table = SeverityTable()
    assert table.classify_candidate(300, None) == ("inspect", True)
    assert table.classify_candidate(300, 60) == ("M", False)
    assert table.classify_candidate(50, None) == ("below", False)


def test_severity_table_round_trips_json_and_uses_max_class_for_unknown_depth():
    edited = SeverityTable((300,), (20, 40), (("H",), ("L",)))
    table = from_dict(SeverityTable, json.loads(json.dumps(to_dict(edited))))
    assert [SEVERITIES[level] for level in table.compute_levels(400, [15, 45, None])[0]] == [
        "below",
        "L",
        "H",
    ]


@pytest.mark.parametrize(
    "edit",
    [
        {"depths_mm": (25, 13, 50)},
        {"depths_mm": (13, math.nan, 50)},
        {"diameters_mm": (100, 200)},
        {"classes": (("L", "L", "M", "X"),) * 3},
    ],
)
def test_severity_table_rejects_invalid_values(edit):
    with pytest.raises(InputError):
        SeverityTable(**edit)
