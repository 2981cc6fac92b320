"""A text file that is cut between two rows looks whole. Only its last economies can tell."""

from pathlib import Path

import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.checks import warning
from growthcast.sources.formats.files import is_plain_text

# Publishers sort by code or by name. Either way, a table of the world starts and ends with these.
FIRST_ECONOMIES = {"AGO", "ALB", "ARG", "ARM", "AUS", "AUT", "AZE", "BEL", "BEN", "BRA", "CAN"}
LAST_ECONOMIES = ["VNM", "ZAF", "ZMB", "ZWE"]


def lost_economies(codes: pd.Series, path: Path) -> list[str]:
    """The last economies that are absent from a table that starts as the world's."""
    # Categories also hold the economies whose rows are empty.
    present = set(codes.astype("category").cat.categories)
    # In any other format, a file that was cut would be visibly damaged.
    may_be_cut = present >= FIRST_ECONOMIES and "ZWE" not in present and is_plain_text(path)
    return [code for code in LAST_ECONOMIES if code not in present] if may_be_cut else []


def refuse_lost_ending(codes: pd.Series, path: Path) -> None:
    """Stops at a table that ends well before the world does. A smaller loss is only a warning."""
    if {"VNM", "ZMB"} <= set(lost_economies(codes, path)):
        raise InputError(
            f"{path.name}: its economies stop at {codes.dropna().iloc[-1]}, so it looks cut short. "
            "Download it again or, if you left the rest out on purpose, zip it."
        )


def ending_warnings(figures: pd.DataFrame, path: Path) -> list[dict]:
    """A row for the checks' results, if the table may have lost its last economies."""
    lost = lost_economies(figures["country_code"], path) if "country_code" in figures else []
    rule = "usually runs to the end of the alphabet, so it may be cut short"
    found = f"no rows for {', '.join(lost)}"
    return [warning("country_code", rule, found, len(figures))] if lost else []
