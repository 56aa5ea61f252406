"""Synchronization of videos and photos with GPS tracks."""
