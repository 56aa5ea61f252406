"""The town's working days: its working week, public holidays and own closed dates."""

__lazy_modules__ = ["holidays"]

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Annotated

import holidays
import numpy as np

from inspection.serialization import Key, serializable
from webapp.ranking.local_dates import UNIX_EPOCH_ORDINAL

CLOSED_DATE_NAME = "The town's own date"
MIN_WORKING_WEEKS_PER_YEAR = 26
"""Bounds the number of years whose holidays a deadline can depend on."""


@lru_cache(maxsize=512)
def _list_public_holidays(country: str, region: str, year: int) -> dict[date, str]:
    return dict(holidays.country_holidays(country, subdiv=region or None, years=year))


@serializable
@dataclass(frozen=True)
class WorkingCalendar:
    weekdays: Annotated[tuple[int, ...], Key("weekdays")] = (0, 1, 2, 3, 4)
    """The working days of a week; Monday is 0."""
    country: Annotated[str, Key("country")] = ""
    """An ISO 3166-1 code, or empty for no public holidays."""
    region: Annotated[str, Key("region")] = ""
    closed_dates: Annotated[tuple[str, ...], Key("closed_dates")] = ()
    """Each is "YYYY-MM-DD", or "MM-DD" for every year."""

    def list_holidays(self, years: range) -> dict[date, str]:
        """Return the name of each public holiday and closed date in `years`, in date order."""
        names_by_date = {}
        for year in years:
            for text in self.closed_dates:
                with suppress(ValueError):  # A yearly 29 February.
                    day = date.fromisoformat(text if text.count("-") == 2 else f"{year}-{text}")
                    names_by_date[day] = CLOSED_DATE_NAME
        if self.country:
            for year in years:
                names_by_date |= _list_public_holidays(self.country, self.region, year)
        return {day: name for day, name in sorted(names_by_date.items()) if day.year in years}

    def add_working_days(self, ordinals: np.ndarray, day_counts: np.ndarray) -> np.ndarray:
        """Return the working day that is `day_counts` of them after each of `ordinals`.

        The day itself is not counted. A count of 0 gives that day, or else the next working day.
        """
        extra_years = int(day_counts.max()) // (MIN_WORKING_WEEKS_PER_YEAR * len(self.weekdays))
        first, last = (date.fromordinal(int(day)) for day in (ordinals.min(), ordinals.max()))
        calendar = np.busdaycalendar(
            [weekday in self.weekdays for weekday in range(7)],
            list(self.list_holidays(range(first.year, last.year + extra_years + 2))),
        )
        days = (ordinals.astype(int) - UNIX_EPOCH_ORDINAL).astype("datetime64[D]")
        is_later = (day_counts > 0).astype(int)
        offsets = day_counts.astype(int) - is_later
        results = np.busday_offset(days + is_later, offsets, "forward", busdaycal=calendar)
        return np.asarray(results.astype(int) + UNIX_EPOCH_ORDINAL, float)
