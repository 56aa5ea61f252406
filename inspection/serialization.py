"""Explicit keys for dataclasses that are stored or published, independent of their field names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, get_type_hints


@dataclass(frozen=True)
class Key:
    """A field's external name, as in `Annotated[float, Key("height_m")]`. It must never change."""

    name: str


@cache
def _get_keys_by_field(cls: Any) -> dict[str, str]:
    hints = get_type_hints(cls, include_extras=True)
    keys = {}
    for field in fields(cls):
        match getattr(hints[field.name], "__metadata__", ()):
            case (Key(key),):
                keys[field.name] = key
            case _:
                raise TypeError(f"{cls.__name__}.{field.name} needs one Key annotation.")
    return keys


def serializable[T](cls: type[T]) -> type[T]:
    """Require a `Key` on each field of `cls`, and make pydantic use those keys and no others."""
    keys = _get_keys_by_field(cls)  # type: ignore[arg-type]
    # A plain dict, so that commands that need no validation start without importing pydantic.
    cls.__pydantic_config__ = {  # type: ignore[attr-defined]
        "alias_generator": keys.__getitem__,
        "serialize_by_alias": True,
        "extra": "forbid",
    }
    return cls


def get_keys(cls: Any) -> tuple[str, ...]:
    """Return the keys of the dataclass `cls`, in field order."""
    return tuple(_get_keys_by_field(cls).values())


def to_dict(instance: Any) -> dict[str, Any]:
    """Return the field values of `instance` by key. Nested values are not converted."""
    keys = _get_keys_by_field(instance.__class__)
    return {key: getattr(instance, field_name) for field_name, key in keys.items()}


def from_dict[T](cls: Callable[..., T], values: Mapping[str, Any]) -> T:
    """Build the dataclass `cls` from `values` by key; raise ValueError for an unknown key."""
    field_names = {key: field_name for field_name, key in _get_keys_by_field(cls).items()}
    if unknown_keys := sorted(values.keys() - field_names.keys()):
        raise ValueError(f"Unknown keys {unknown_keys}; expected only {list(field_names)}.")
    return cls(**{field_names[key]: value for key, value in values.items()})


def replace_values[T](instance: T, values: Mapping[str, Any]) -> T:
    """Return a copy of `instance` in which `values` replace the fields that have their keys."""
    return from_dict(type(instance), {**to_dict(instance), **values})


def format_repr(class_name: str, instance: Any) -> str:
    """Format `instance` as a dataclass's repr does, but with `class_name` and the keys."""
    arguments = ", ".join(f"{key}={value!r}" for key, value in to_dict(instance).items())
    return f"{class_name}({arguments})"
