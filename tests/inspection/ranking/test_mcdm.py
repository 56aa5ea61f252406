import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.errors import InputError
from inspection.ranking.criteria import Weighting
from inspection.ranking.mcdm import rank_potholes

COLUMN_KEYS = ("area_m2", "depth_mm", "centre_offset_m", "confidence")
deterministic_settings = settings(derandomize=True, max_examples=60, deadline=None)
optional_values = st.none() | st.floats(0, 500)
pothole_rows = st.lists(
    st.tuples(optional_values, optional_values, optional_values, optional_values),
    min_size=1,
    max_size=12,
)


def rank_rows(rows, weighting=None, approximate=None):
    columns = dict(zip(COLUMN_KEYS, np.array(rows, float).reshape(-1, 4).T, strict=True))
    return rank_potholes(
        columns, weighting or Weighting(), approximate and {"area_m2": np.array(approximate)}
    )


def test_rank_potholes_matches_worked_example():
    ranking = rank_rows([(0.1, 20, 0, 0.5), (0.5, 40, 2, 0.9), (0.2, 100, 1.5, 0.7)])
    # 0.2 · 1;  0.35 · 1 + 0.35 · 0.25 + 0.1 · 1;  0.35 · 0.25 + 0.35 · 1 + 0.2 · 0.25 + 0.1 · 0.5
    assert ranking.scores == pytest.approx([0.2, 0.5375, 0.5375])
    assert ranking.ranks.tolist() == [3, 1, 2]
    assert [contribution.points for contribution in ranking.explain_score(2)] == pytest.approx(
        [0.0875, 0.35, 0.05, 0.05]
    )


@pytest.mark.parametrize("count", [0, 1, 40])
def test_rank_potholes_scores_equal_rows_neutrally_in_input_order(count):
    ranking = rank_rows([(0.3, 30, 1, 0.8)] * count)
    assert ranking.scores.tolist() == [0.5] * count
    assert ranking.order.tolist() == list(range(count))


@pytest.mark.parametrize(("holds_water", "expected"), [(False, [0.5, 0.5]), (True, [1, 0.5])])
def test_rank_potholes_imputes_median_depth_unless_water_hides_it(holds_water, expected):
    columns = {"area_m2": [0.8, 1.0, 0.1, 0.1], "depth_mm": [90, np.nan, 20, np.nan]}
    ranking = rank_potholes(columns, Weighting(), holds_water=holds_water)
    assert ranking.normalized[1, [1, 3]].tolist() == expected
    assert ranking.explain_score(1)[1].value is None


def test_rank_potholes_clips_approximate_size_to_exact_range():
    rows = [(0.1, 1, 1, 1), (0.3, 1, 1, 1), (0.5, 1, 1, 1), (40, 1, 1, 1)]
    ranking = rank_rows(rows, approximate=[False, False, False, True])
    assert ranking.normalized[0] == pytest.approx([0, 0.5, 1, 1])


def test_rank_potholes_orders_approximate_sizes():
    rows = [(0.1, 1, 1, 1), (0.3, 1, 1, 1), (0.5, 1, 1, 1)]
    assert rank_rows(rows, approximate=[True, False, True]).order.tolist() == [2, 1, 0]


def test_rank_potholes_ignores_outlier_with_fixed_bounds():
    weighting = Weighting(bounds={"size": (0, 1)})
    rows = [(0.1, 50, 1, 1), (0.5, 20, 1, 1)]
    assert rank_rows([*rows, (90, 30, 1, 1)], weighting).scores[:2] == pytest.approx(
        rank_rows(rows, weighting).scores
    )


def test_rank_potholes_imputes_median_for_unknown_traffic():
    ranking = rank_potholes(
        {"traffic": np.array([100, np.nan, 700, 900])}, Weighting({"traffic": 1})
    )
    assert ranking.scores.tolist() == [0, 0.75, 0.75, 1]


def test_rank_sensitivity_is_nonzero_only_for_near_tie():
    ranking = rank_rows([(1, 100, 0, 1), (0.9, 10, 0, 1), (0.1, 90, 0, 1), (0, 0, 3, 0)])
    assert [ranking.compute_rank_sensitivity(index) for index in range(4)] == [
        (1, 1),
        (2, 3),
        (2, 3),
        (4, 4),
    ]


@deterministic_settings
@given(pothole_rows)
def test_scores_are_bounded_and_equal_sum_of_contributions(rows):
    ranking = rank_rows(rows)
    assert ((ranking.scores >= 0) & (ranking.scores <= 1)).all()
    assert sum(contribution.points for contribution in ranking.explain_score(0)) == pytest.approx(
        ranking.scores[0]
    )
    best, worst = ranking.compute_rank_sensitivity(0)
    assert 1 <= best <= ranking.ranks[0] <= worst <= len(rows)


@deterministic_settings
@given(pothole_rows, st.floats(0, 500), st.floats(0.01, 100))
def test_rank_potholes_is_monotonic_in_area(rows, area, area_increase):
    ranks = rank_rows([(area + area_increase, *rows[0][1:]), (area, *rows[0][1:]), *rows]).ranks
    assert ranks[0] < ranks[1]


@pytest.mark.parametrize(
    "settings",
    [
        {"weights": {}},
        {"weights": {"size": 0}},
        {"weights": {"size": 2, "depth": -1}},
        {"weights": {"size": float("nan")}},
        {"weights": {"colour": 1}},
        {"bounds": {"size": (1, 1)}},
    ],
)
def test_weighting_rejects_invalid_values(settings):
    with pytest.raises(InputError):
        Weighting(**settings)
