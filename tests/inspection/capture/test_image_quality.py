import cv2
import numpy as np
import pytest

from inspection.capture.frame_types import FrameQuality
from inspection.capture.image_quality import assess_image_quality


def generate_noise(std, size):
    noise = np.random.default_rng(size).normal(0, std, (160 // size, 480 // size))
    return cv2.resize(noise, (480, 160), interpolation=cv2.INTER_CUBIC)


def to_rgb_image(gray):
    return np.dstack([gray.clip(0, 255).astype(np.uint8)] * 3)


ROAD = 120 + generate_noise(8, 2) + generate_noise(12, 20)
ROAD[:, 400:406] = 230


@pytest.mark.parametrize(
    ("gray", "expected"),
    [
        (ROAD, FrameQuality.USABLE),
        (ROAD * 0.3, FrameQuality.USABLE),  # deep shade
        (ROAD + 75, FrameQuality.USABLE),  # concrete in the sun
        (70 + generate_noise(2.5, 2), FrameQuality.USABLE),  # new asphalt with no markings
        (ROAD * 0.1 + generate_noise(3, 1), FrameQuality.DARK),
        (ROAD * 2.3, FrameQuality.GLARE),
        (ROAD * 0.2 + 205, FrameQuality.GLARE),
        (cv2.GaussianBlur(ROAD, (0, 0), 5), FrameQuality.BLURRED),
        (90 + generate_noise(0.7, 1) + generate_noise(2, 80), FrameQuality.COVERED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_assess_image_quality_classifies_synthetic_images(gray, expected):
    assert assess_image_quality(to_rgb_image(gray)) == expected


@pytest.mark.parametrize("directory", ["survey", "lookalikes"])
def test_assess_image_quality_accepts_real_daylight_roads(samples_directory, directory):
    paths = sorted((samples_directory / "data/potholes" / directory).rglob("*.jpg"))
    paths = [path for path in paths if not {"val", "test"} & set(path.parts[-3:])][::8]
    assert len(paths) > 40
    for path in paths:
        frame = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
        road = cv2.resize(frame[len(frame) // 2 :], (480, 160), interpolation=cv2.INTER_AREA)
        assert assess_image_quality(road) == FrameQuality.USABLE, path.name
