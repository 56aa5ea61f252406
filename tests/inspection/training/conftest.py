import pytest
from PIL import Image

from inspection.detection.detector import load_detector
from inspection.detection.ensemble import EnsembleConfig


@pytest.fixture(scope="session")
def dataset(pothole_photo, tmp_path_factory):
    """Write a model-labelled YOLO dataset with one positive and one negative image per split."""
    image = pothole_photo[0]
    root = tmp_path_factory.mktemp("dataset")
    detections = load_detector().detect_potholes(image, "ensemble", EnsembleConfig())
    polygons = [(detection.polygon / image.shape[1::-1]).ravel() for detection in detections]
    for split in ("train", "val"):
        for subdirectory in ("images", "labels"):
            (root / split / subdirectory).mkdir(parents=True)
        Image.fromarray(image).save(root / split / "images/pothole.png")
        Image.new("RGB", (400, 300), "grey").save(root / split / "images/negative.png")
        rows = [" ".join(map(str, [0, *polygon])) for polygon in polygons]
        (root / split / "labels/pothole.txt").write_text("\n".join(rows))
    return root
