"""The survey, camera and media views."""
