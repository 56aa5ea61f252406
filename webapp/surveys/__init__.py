"""Surveys: footage uploads, camera profiles and the processing lifecycle."""
