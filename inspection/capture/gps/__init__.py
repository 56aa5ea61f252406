"""GPS parsers, one per recording format, that yield `Fix` values."""
