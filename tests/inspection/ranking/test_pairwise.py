import pytest

from inspection.errors import InputError
from inspection.ranking.pairwise import compute_ahp_weights


def test_ahp_weights_match_ratios_of_consistent_comparisons():
    result = compute_ahp_weights({("a", "b"): 2, ("a", "c"): 4, ("c", "b"): 1 / 2})
    assert result.weights == pytest.approx({"a": 4 / 7, "b": 2 / 7, "c": 1 / 7})
    assert result.consistency_ratio == pytest.approx(0)


def test_ahp_weights_flag_cyclic_comparisons_as_inconsistent():
    # The largest eigenvalue is 1 + 3 + 1/3, and the random index of three criteria is 0.58.
    result = compute_ahp_weights({("a", "b"): 3, ("b", "c"): 3, ("c", "a"): 3})
    assert result.consistency_ratio == pytest.approx((13 / 3 - 3) / 2 / 0.58, rel=0.001)
    assert not result.is_consistent


@pytest.mark.parametrize("pairs", [{}, {("a", "b"): 12}, {("a", "b"): 2, ("b", "c"): 2}])
def test_ahp_weights_reject_missing_or_out_of_range_comparisons(pairs):
    with pytest.raises(InputError):
        compute_ahp_weights(pairs)
