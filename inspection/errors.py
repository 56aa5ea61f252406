"""The exception type whose message is shown to users, and the limit check that raises it."""


class InputError(Exception):
    """An invalid file or setting. The message is one line for the user that names the cause."""


def check_limit(value: float, limit: float, unit: str) -> None:
    """Raise InputError if `value` exceeds `limit`; `unit` names what both measure."""
    if value > limit:
        raise InputError(
            f"The input's size, {round(value, 2):,}, is over the limit of {limit:,.0f} {unit}."
        )
