"""A saved round of the outlook, as a TOML file. docs/own-forecasts.md describes the format.

Users keep these files for years: every later release must still read each earlier version.
"""

import json
import math
import tomllib
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from growthcast.errors import InputError

MARK, VERSION = "growthcast_round", 2
SUFFIX = ".toml"
# The key of each path in an economy's table, by its split and part in rpt_outlook_parts.
PATHS = {
    ("total", "headline"): "growth_pct",
    ("model", "model"): "model_growth_pct",
    ("prior", "prior"): "prior_growth_pct",
}


class Part(NamedTuple):
    """A row of rpt_outlook_parts."""

    country_code: str
    year: int
    split: str
    part: str
    part_order: int
    weight: float | None
    value: float


@dataclass(frozen=True)
class Source:
    source: str
    release: str
    sha256: str


@dataclass(frozen=True)
class Adjustment:
    value: float
    note: str


@dataclass(frozen=True)
class Round:
    name: str
    saved: date
    settings: dict[str, str]
    parts: list[Part]
    # By file.
    sources: dict[str, Source]
    # By economy, indicator and year, as in "VNM real_gdp_growth_pct 2025".
    own_figures: dict[str, float]
    # Likewise. Version 1 has none.
    adjustments: dict[str, Adjustment]


def round_as_text(saved: Round) -> str:
    lines = [
        f"{MARK} = {VERSION}  # the version of this format",
        f"name = {_toml(saved.name)}",
        f"saved = {saved.saved}",
        *_table("settings", saved.settings),
        *_table("sources", {file: asdict(source) for file, source in saved.sources.items()}),
        *_table("own_figures", saved.own_figures),
        *_table("adjustments", {key: asdict(row) for key, row in saved.adjustments.items()}),
        "\n# Real GDP growth in per cent, by year. The steps lead to it from the IMF's figure.",
    ]
    for code, parts in groupby(saved.parts, key=lambda part: part.country_code):
        lines += _economy_lines(code, list(parts))
    return "\n".join([*lines, "\n[end]\n"])


def is_round(path: Path) -> bool:
    with path.open("rb") as file:
        return MARK.encode() in file.read(4096)


def read_round(path: Path) -> Round:
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        if content[MARK] > VERSION:
            raise InputError(
                f"{path.name}: a later growthcast saved this round, in version {content[MARK]} "
                "of the format. Upgrade growthcast to read it."
            )
        if "end" not in content:
            raise ValueError("it lacks its last line")
        return Round(
            str(content["name"]),
            date.fromisoformat(str(content["saved"])),
            dict(content["settings"]),
            [part for economy in content.get("economies", {}).items() for part in _parts(*economy)],
            {file: Source(**source) for file, source in content["sources"].items()},
            {key: float(value) for key, value in content["own_figures"].items()},
            {key: Adjustment(**row) for key, row in content.get("adjustments", {}).items()},
        )
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(
            f"{path.name}: the round is cut short or damaged ({cause}). Restore or remove it."
        ) from error


def _economy_lines(code: str, parts: list[Part]) -> Iterator[str]:
    paths: dict[str, dict[int, float]] = {"growth_pct": {}}
    for part in sorted(parts, key=lambda part: (part.split == "member", part.split == "step")):
        key = PATHS.get((part.split, part.part), f"{part.split}s.{_key(part.part)}")
        paths.setdefault(key, {})[part.year] = part.value
        if part.weight is not None:
            paths.setdefault(f"weights.{_key(part.part)}", {})[part.year] = part.weight
    first_year = min(part.year for part in parts)
    yield f"\n[economies.{_key(code)}]"
    yield f"first_year = {first_year}"
    for key, path in paths.items():
        yield f"{key} = {[path.get(year, math.nan) for year in range(first_year, max(path) + 1)]}"


def _parts(code: str, table: dict) -> Iterator[Part]:
    table = {"model_growth_pct": [], "prior_growth_pct": [], "steps": {}} | table
    paths = [(split, name, 0, table[key]) for (split, name), key in PATHS.items()]
    paths += [("step", name, at, path) for at, (name, path) in enumerate(table["steps"].items())]
    paths += [("member", name, 0, path) for name, path in table["members"].items()]
    for split, name, order, path in paths:
        for ahead, value in enumerate(map(float, path)):
            if math.isnan(value):
                continue
            if not (-math.inf if split == "step" else -100) < value < math.inf:
                raise ValueError(f"{code} has a growth rate of {value}")
            weight = float(table["weights"][name][ahead]) if split == "member" else None
            yield Part(code, int(table["first_year"]) + ahead, split, name, order, weight, value)


def _table(name: str, entries: dict) -> list[str]:
    return [f"\n[{name}]", *(f"{_key(key)} = {_toml(value)}" for key, value in entries.items())]


def _key(text: str) -> str:
    return text if text.isascii() and text.isidentifier() else _toml(text)


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_toml(item)}' for key, item in value.items())} }}"
    # JSON's strings, numbers and lists are TOML's too, but for this one character.
    return json.dumps(value, ensure_ascii=False, allow_nan=False).replace("\x7f", r"\u007f")
