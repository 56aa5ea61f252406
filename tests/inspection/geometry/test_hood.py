import cv2
import numpy as np
import pytest

from inspection.geometry.hood import find_hood_line

WIDTH, HEIGHT = 640, 360
SEARCH_LINE = 0.5


def generate_road(seed, contrast=12):
    noise = np.random.default_rng(seed).normal(0, contrast, (HEIGHT // 4, WIDTH // 4))
    image = (120 + cv2.resize(noise, (WIDTH, HEIGHT))).clip(0, 255).astype(np.uint8)
    image[:160] = 220
    for bottom_x in (-200, 120, 135, 560):
        cv2.line(image, (320, 160), (bottom_x, HEIGHT), 230, 4)
    return image


def add_reflective_hood(image, hood_line, level):
    top = round(hood_line * HEIGHT)
    reflection = cv2.resize(image[top - 30 : top][::-1], (WIDTH, HEIGHT))
    is_covered = np.arange(HEIGHT)[:, None] >= top + 25 * np.linspace(-1, 1, WIDTH) ** 2
    return np.where(is_covered, 0.4 * reflection + level, image).astype(np.uint8)


@pytest.mark.parametrize("hood_line", [0.6, 0.75, 0.9])
@pytest.mark.parametrize("level", [10, 130])
def test_find_hood_line_returns_top_of_reflective_hood(hood_line, level):
    images = [add_reflective_hood(generate_road(seed), hood_line, level) for seed in range(8)]
    assert hood_line - 0.025 < find_hood_line(images, SEARCH_LINE) <= hood_line


def test_find_hood_line_returns_top_of_changing_caption():
    images = [generate_road(seed) for seed in range(8)]
    for second, image in enumerate(images):
        text = f"N43.2054 W121.7792 14:21:0{second}"
        cv2.putText(image, text, (340, 330), cv2.FONT_HERSHEY_SIMPLEX, 0.5, 255, 1)
    assert 0.86 < find_hood_line(images, SEARCH_LINE) < 0.9


@pytest.mark.parametrize("contrast", [12, 5, 1])
def test_find_hood_line_ignores_lane_lines_and_horizon(contrast):
    assert find_hood_line([generate_road(seed, contrast) for seed in range(8)], 0.3) == 1


def test_find_hood_line_ignores_shadow_edge_during_stop():
    stop = add_reflective_hood(generate_road(0), 0.7, 10)
    images = [stop] * 14 + [generate_road(1), generate_road(2)]
    assert find_hood_line(images, SEARCH_LINE) == 1


def test_find_hood_line_finds_no_hood_in_real_survey_frames(samples_directory):
    paths = sorted((samples_directory / "data/potholes/survey/train/images").iterdir())[::40]
    images = [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in paths]
    assert len(images) >= 16
    assert find_hood_line(images, 0.3) == 1
    images = [add_reflective_hood(cv2.resize(image, (WIDTH, HEIGHT)), 0.8, 10) for image in images]
    assert find_hood_line(images, 0.3) == pytest.approx(0.79, abs=0.015)
