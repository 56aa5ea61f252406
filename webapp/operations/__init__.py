"""Operation of an installation: health checks, the system page, backup and restore."""
