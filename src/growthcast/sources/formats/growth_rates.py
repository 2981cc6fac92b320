"""Whether a set of growth rates is in per cent. A rate is never refused for being unlikely."""

from collections.abc import Sequence
from statistics import median

LOWEST_PCT, HIGHEST_PCT = -99, 1000
RANGE_PROBLEM = f"is not a growth rate in per cent, from {LOWEST_PCT} to {HIGHEST_PCT}"


def slip_of_units(rates: Sequence[float], economies: int = 1) -> str | None:
    """What the rates look like, if not per cent."""

    def nearly_all(low: float, high: float) -> bool:
        return sum(low < rate < high for rate in rates) >= 0.9 * len(rates)

    # A true forecast of no growth is a round number, such as 0.1.
    if nearly_all(-0.15, 0.15) and any(round(rate, 1) != round(rate, 6) for rate in rates):
        return "look like fractions: write 5.3 for 5.3%, not 0.053"
    if nearly_all(70, float("inf")):
        return "look like an index or a level: give each year's growth in per cent, such as 5.3"
    # One economy may well grow by about 1% every year, but nobody types that as 1.053.
    has_third_decimal = any(round(rate, 2) != rate for rate in rates)
    is_typed = all(round(rate, 4) == rate for rate in rates)
    if nearly_all(0.95, 1.12) and (economies >= 10 or (has_third_decimal and is_typed)):
        return "look like an index of the year before: write 5.3 for 5.3%, not 1.053"
    return _slip_in_one_year(rates) if economies == 1 else None


def _slip_in_one_year(rates: Sequence[float]) -> str | None:
    """A rate that is far from a steady path, and would fit it if read another way."""
    for position, rate in enumerate(rates):
        others = [*rates[:position], *rates[position + 1 :]]
        if len(others) < 2 or (usual := median(others)) < 1.5 or max(others) - min(others) > 2:
            continue
        is_finer = round(rate, 2) != rate and all(round(other, 2) == other for other in others)
        if is_finer and abs(100 * rate - usual) < 2:
            return f"have {rate:g}, which looks like a fraction: write {100 * rate:g}"
        if rate == round(rate) and abs(rate / 10 - usual) < min(2, usual / 3):
            return f"have {rate:g}, which looks like {rate / 10:g} without its decimal mark"
    return None
