"""Figures and lists as they read in a sentence."""

from collections.abc import Iterable
from datetime import date

MISSING = "–"


def number(value: float | None, digits: int = 1) -> str:
    return MISSING if value is None else f"{value:z,.{digits}f}".replace("-", "−")


def signed(value: float | None, digits: int = 1) -> str:
    return ("+" if round(value or 0, digits) > 0 else "") + number(value, digits)


def gap(ours: float | None, theirs: float | None) -> float | None:
    """The difference between two figures as they are printed, which a reader will check."""
    return None if ours is None or theirs is None else round(round(ours, 1) - round(theirs, 1), 1)


def dollars(value: float | None) -> str:
    """To three digits, as a forecast bears no more."""
    return MISSING if value is None else f"${float(f'{value:.3g}'):,.0f}"


def chance(probability_pct: float) -> str:
    """Never 0% or 100%, which a thousand draws can't show."""
    if 1 <= probability_pct <= 99:
        return per_cent(probability_pct, 0)
    return "under 1%" if probability_pct < 1 else "over 99%"


def pace(growth_pct: float) -> str:
    """What follows "is forecast to"."""
    if round(growth_pct, 1) == 0:
        return "stand still"
    return f"{'shrink' if growth_pct < 0 else 'grow'} by {per_cent(abs(growth_pct))} a year"


def per_cent(value: float | None, digits: int = 1) -> str:
    return MISSING if value is None else f"{number(value, digits)}%"


def covered_share(covered_pct: float) -> str:
    """Rounded down, so that 100% means all."""
    return f"{int(covered_pct + 1e-9)}%"


def between(lower: float | None, upper: float | None) -> str:
    return MISSING if lower is None else f"{number(lower)} to {number(upper)}"


def plain(value: float | None) -> str:
    """For a figure of any size: 4,829 or 0.07."""
    size = abs(value or 0)
    return number(value, 0 if size >= 100 else 1 if size >= 1 else 2)


def exact(value: float) -> str:
    """A user's own figure, with the digits that they gave."""
    return f"{value:,.10g}".replace("-", "−")


def years(first: int, last: int) -> str:
    if first == last:
        return str(first)
    return f"{first}–{last % 100:02}" if first // 100 == last // 100 else f"{first}–{last}"


def five_years_after(origin: int) -> str:
    return years(origin + 1, origin + 5)


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(label: str) -> str:
    """A label inside a sentence; "GDP per head" keeps its capitals."""
    return label if label[:2].isupper() else label[:1].lower() + label[1:]


def edition(code: str) -> str:
    """The IMF's edition "2026-04" is "spring 2026"."""
    year, month = code.split("-")
    return f"{'spring' if int(month) <= 6 else 'autumn'} {year}"


def in_sentence(name: str) -> str:
    """An economy's or a group's name with the article that English gives it."""
    takes_article = (
        name.startswith(("United ", "Republic ", "DR ", "Middle East", "Caucasus", "Western Hem"))
        or name.endswith((" Islands", " Republic", " Union", " Council"))
        or name in {"Bahamas", "Comoros", "Gambia", "Maldives", "Netherlands", "Philippines"}
        or name in {"G7", "G20", "Balkans", "Caribbean", "Horn of Africa", "Maghreb", "Sahel"}
    )
    if name in {"World", "Euro area"} or name.endswith((" economies", " countries")):
        return f"the {lowered(name)}"
    return f"the {name}" if takes_article else name
