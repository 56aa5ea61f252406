"""Pothole detection: YOLOv9, Mask R-CNN, their ensemble and the frame classifier."""
