"""Figures and lists as they read in a sentence."""

from collections.abc import Iterable

MISSING = "–"


def number(value: float | None, digits: int = 1) -> str:
    return MISSING if value is None else f"{value:z,.{digits}f}".replace("-", "−")


def signed(value: float, digits: int = 1) -> str:
    return ("+" if round(value, digits) > 0 else "") + number(value, digits)


def per_cent(value: float | None, digits: int = 1) -> str:
    return MISSING if value is None else f"{number(value, digits)}%"


def between(lower: float | None, upper: float | None) -> str:
    return MISSING if lower is None else f"{number(lower)} to {number(upper)}"


def plain(value: float) -> str:
    """For a figure of any size: 4,829 or 0.07."""
    return number(value, 0 if abs(value) >= 100 else 1 if abs(value) >= 1 else 2)


def years(first: int, last: int) -> str:
    if first == last:
        return str(first)
    return f"{first}–{last % 100:02}" if first // 100 == last // 100 else f"{first}–{last}"


def five_years_after(origin: int) -> str:
    return years(origin + 1, origin + 5)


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
    """An economy's name with the article that English gives it."""
    takes_article = (
        name.startswith(("United ", "Republic ", "DR "))
        or name.endswith((" Islands", " Republic"))
        or name in {"Bahamas", "Comoros", "Gambia", "Maldives", "Netherlands", "Philippines"}
    )
    return f"the {name}" if takes_article else name
