"""Rendering of a pothole's top-view depth map, with a color legend and a scale bar."""

import io

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

MAP_PX = 400
LEGEND_PX = 130
MARGIN_PX = 30
SCALE_BAR_LENGTHS_MM = (1000, 500, 200, 100, 50, 20, 10)


def _apply_colormap(fractions: np.ndarray) -> np.ndarray:
    """Map depth fractions to RGB; deeper is darker, so the map is also readable in grayscale."""
    levels = (255 * (1 - np.nan_to_num(fractions).clip(0, 1))).astype(np.uint8)
    return np.where(
        np.isnan(fractions)[..., None],
        255,
        cv2.applyColorMap(levels, cv2.COLORMAP_VIRIDIS)[..., ::-1],
    ).astype(np.uint8)


def render_depth_map(depth_map_m: np.ndarray, cell_size_m: float, depth_mm: float) -> bytes:
    """Render `depth_map_m`, which is NaN outside the rim, as a PNG."""
    scale = MAP_PX / max(depth_map_m.shape)
    fractions = cv2.resize(1000 * depth_map_m / depth_mm, None, fx=scale, fy=scale)
    canvas = Image.new("RGB", (MAP_PX + LEGEND_PX + MARGIN_PX, MAP_PX + 3 * MARGIN_PX), "white")
    left, top = (MARGIN_PX + (MAP_PX - side) // 2 for side in fractions.shape[::-1])
    canvas.paste(Image.fromarray(_apply_colormap(fractions)), (left, top))

    draw, font = ImageDraw.Draw(canvas), ImageFont.load_default(18)
    legend_left = MAP_PX + MARGIN_PX + 15
    legend = np.tile(np.linspace(0, 1, MAP_PX)[:, None], 20)
    canvas.paste(Image.fromarray(_apply_colormap(legend)), (legend_left, MARGIN_PX))
    for fraction in (0, 0.25, 0.5, 0.75, 1):
        label_position = legend_left + 28, MARGIN_PX + fraction * MAP_PX
        draw.text(label_position, f"{fraction * depth_mm:.0f} mm", "black", font, anchor="lm")

    px_per_mm, row = scale / cell_size_m / 1000, MAP_PX + 2 * MARGIN_PX
    bar_mm = next(
        (length_mm for length_mm in SCALE_BAR_LENGTHS_MM if length_mm * px_per_mm <= MAP_PX / 2), 10
    )
    end = MARGIN_PX + bar_mm * px_per_mm
    draw.line((MARGIN_PX, row, end, row), "black", 4)
    draw.text((end + 10, row), f"{bar_mm} mm, seen from above", "black", font, anchor="lm")
    encoded = io.BytesIO()
    canvas.save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()
