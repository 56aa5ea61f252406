import pytest

from inspection.formatting import UnitFormatter


@pytest.mark.parametrize(
    ("imperial", "value", "unit", "expected"),
    [
        (False, 0.004, "m²", "0.004 m²"),
        (False, 0.0003, "m²", "0.0003 m²"),
        (False, 0.54, "m²", "0.54 m²"),
        (False, -1e-9, "m", "0.00 m"),
        (False, 0.3, "kg", "0.3 kg"),
        (True, 0.0003, "m²", "0.003 ft²"),
        (True, 0.04, "km", "0.02 mi"),
    ],
)
def test_format_quantity_shows_small_values_as_nonzero(imperial, value, unit, expected):
    assert UnitFormatter(imperial).format_quantity(value, unit) == expected


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("It must be from 1 to 2,000 mm.", "It must be from 0.0394 to 78.7 in."),
        ("from -30 to 30 m, not 40 m.", "from -98.4 to 98.4 ft, not 131 ft."),
        ("2 m² exceeds 1 m².", "21.5 ft² exceeds 10.8 ft²."),
        ("It is 1,200 m away, at 50 km/h", "It is 3,937 ft away, at 31.1 mph"),
        ("20–30 mm", "0.787–1.18 in"),
        ("Already in “Loop of 5 km”.", "Already in “Loop of 5 km”."),
        ("The same file as 5 km loop.mp4.", "The same file as 5 km loop.mp4."),
        ("5 min at 3 m/s, 4 more", "5 min at 3 m/s, 4 more"),
    ],
)
def test_convert_text_converts_only_metric_quantities(message, expected):
    assert UnitFormatter(imperial=True).convert_text(message) == expected
    assert UnitFormatter().convert_text(message) == message
