"""Format measurements in metric or imperial units, and escape text for markup."""

import re
from dataclasses import dataclass

IMPERIAL_CONVERSIONS = {
    "m²": ("ft²", 1 / 0.3048**2),
    "m": ("ft", 1 / 0.3048),
    "mm": ("in", 1 / 25.4),
    "km": ("mi", 1 / 1.609344),
    "kg": ("lb", 1 / 0.45359237),
    "kg/m³": ("lb/ft³", 0.3048**3 / 0.45359237),
    "litres": ("ft³", 0.001 / 0.3048**3),
    "km/h": ("mph", 1 / 1.609344),
    "per 1,000 kg": ("per 2,000 lb", 2000 * 0.45359237 / 1000),
    "per m²": ("per ft²", 0.3048**2),
}
DECIMALS_BY_UNIT = {
    "m²": 2,
    "ft²": 2,
    "m": 2,
    "": 2,
    "mm": 0,
    "kg": 0,
    "lb": 0,
    "vehicles a day": 0,
}
MAX_EXTRA_DECIMALS = 2

NUMBER_PATTERN = r"-?\d+(?:,\d{3})*(?:\.\d+)?"
QUANTITY_PATTERN = re.compile(
    rf"""
    “[^”]*”  # A quoted name is the user's text.
    | (?<![\w.,-]) (?: (?P<low>{NUMBER_PATTERN}) (?P<separator>[ ]to[ ]|–) )?
      (?P<high>{NUMBER_PATTERN}) [ ] (?P<unit>kg/m³|km/h|mm|km|kg|m²|m) (?![\w/])
      (?![\w -]*\.[A-Za-z])  # So is the start of a file name.
    """,
    re.VERBOSE,
)
INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class UnitFormatter:
    """Formatter for the display units. Methods take metric values and metric unit names."""

    imperial: bool = False

    def _get_conversion(self, unit: str) -> tuple[str, float]:
        return IMPERIAL_CONVERSIONS.get(unit, (unit, 1)) if self.imperial else (unit, 1)

    def get_unit_name(self, unit: str) -> str:
        return self._get_conversion(unit)[0]

    def get_conversion_factor(self, unit: str) -> float:
        return self._get_conversion(unit)[1]

    def format_number(self, value: float, unit: str) -> str:
        """Format `value`, with extra decimals if it would otherwise be rounded to zero."""
        number = value * self.get_conversion_factor(unit)
        default_count = DECIMALS_BY_UNIT.get(self.get_unit_name(unit), 1)
        counts = range(default_count, default_count + MAX_EXTRA_DECIMALS + 1)
        decimal_count = next((count for count in counts if round(number, count)), default_count)
        return f"{number:z,.{decimal_count}f}"

    def convert_text(self, message: str) -> str:
        """Convert the metric quantities and ranges in `message`, such as "from 1 to 12 m".

        Messages are written, and some are stored, by code that knows nothing of display units.
        """
        return QUANTITY_PATTERN.sub(self._convert_match, message) if self.imperial else message

    def _convert_match(self, match: re.Match[str]) -> str:
        if not match["unit"]:
            return match[0]
        name, factor = self._get_conversion(match["unit"])
        numbers = [
            float(text.replace(",", "")) * factor for text in match.group("low", "high") if text
        ]
        texts = [f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}" for number in numbers]
        return f"{(match['separator'] or '').join(texts)} {name}"

    def format_quantity(self, value: float | None, unit: str, approximate: bool = False) -> str:
        if value is None:
            return "unknown"
        suffix = " (rough)" if approximate else ""
        return f"{self.format_number(value, unit)} {self.get_unit_name(unit)}{suffix}".strip()

    def format_depth(self, low_mm: float | None, high_mm: float | None, method: str | None) -> str:
        """Format a tape measurement as one value, and an estimate as a range with its method."""
        if low_mm is None or high_mm is None:
            return "unknown"
        if method == "tape":
            return f"{self.format_quantity(high_mm, 'mm')} by tape"
        label = "by stereo" if method == "stereo" else "estimate"
        return f"{self.format_number(low_mm, 'mm')}–{self.format_quantity(high_mm, 'mm')} {label}"


def format_video_time(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def escape_markup(text: object) -> str:
    """Escape `text` for XML or HTML content, and remove the characters that XML forbids."""
    valid_text = INVALID_XML_CHARACTERS.sub("", str(text))
    return valid_text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
