import numpy as np
import pytest

from inspection.wgs84 import compute_offsets_deg, compute_offsets_m


def test_compute_offsets_m_matches_degree_lengths_at_60_north():
    offsets_m = compute_offsets_m((25, 60), [(25.001, 60), (25, 60.001)])
    assert offsets_m == pytest.approx(np.array([(55.8, 0), (0, 111.412)]), abs=0.001)


@pytest.mark.parametrize("row_count", [0, 1, 200])
def test_compute_offsets_m_inverts_compute_offsets_deg(row_count):
    rng = np.random.default_rng(0)
    origins = rng.uniform((-180, -85), (180, 85), (row_count, 2))
    expected = rng.uniform(-5000, 5000, (row_count, 2))
    targets = origins + compute_offsets_deg(origins, expected)
    assert compute_offsets_m(origins, targets) == pytest.approx(expected, abs=1e-6)


def test_compute_offsets_deg_is_continuous_at_antimeridian():
    assert compute_offsets_deg((179.9999, 60), (55.8, 0)) == pytest.approx((0.001, 0), abs=1e-7)
