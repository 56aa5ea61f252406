"""Road networks and wards: file import, map matching, coverage and routing."""
