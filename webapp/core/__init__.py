"""Permissions, middleware, storage and API helpers that all apps share."""
