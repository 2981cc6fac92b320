"""GDP by fiscal year, from a series by calendar year or by the fiscal year that the IMF reports."""

from calendar import month_name

from growthcast.commands.workbook.year_sheet import Block, Line, Setting
from growthcast.report.facts import Economy
from growthcast.warehouse import Row

REPORTED = "from dim_fiscal_years"
CALENDAR: Row = {"first_month": 1, "is_named_by_end": False}
MONTHS = {
    "validate": "integer",
    "criteria": "between",
    "minimum": 1,
    "maximum": 12,
    "error_message": "Give a month from 1 to 12.",
}


def fiscal_block(economy: Economy, levels: list[Line]) -> Block:
    """It opens at the series' own first month, where no figure is shifted."""
    [reported] = economy.world.rows_of("country_code", economy.code, REPORTED) or [CALENDAR]
    first_month, lag = reported["first_month"], int(reported["is_named_by_end"])
    years = sorted({year for level in levels for year in level.values})
    live = range(years[0], economy["outlook"][-1]["year"] + 1) if years else range(0)
    start = "({year}-1)" if lag else "{year}"
    lines = [
        Line(
            "Fiscal year",
            "",
            {year: _fiscal_year(year - lag, first_month) for year in live},
            formula=f'{start}&IF({{month}}=1,"","/"&RIGHT({start}+1,2))',
            live=live,
        )
    ]
    for level in levels:
        name, values = f"fiscal_{level.name}", level.values
        growth = {t: 100 * (values[t] / values[t - 1] - 1) for t in values if t - 1 in values}
        lines += [
            Line(
                f"{level.label}, fiscal year",
                level.unit,
                values,
                name,
                _shifted(level.name, first_month),
                live,
                may_be_blank=True,
            ),
            Line(
                f"{level.label}, fiscal year, change",
                "%",
                growth,
                formula=f'IF(COUNT({{{name}-1}},{{{name}}})<2,"",100*({{{name}}}/{{{name}-1}}-1))',
                live=live[1:],
                may_be_blank=True,
            ),
        ]
    setting = Setting("First month of the fiscal year, 1 to 12", first_month, "month", MONTHS)
    return Block("By fiscal year", lines if years else [], setting, _note(economy, reported))


def _fiscal_year(start: int, first_month: int) -> str:
    return str(start) if first_month == 1 else f"{start}/{(start + 1) % 100:02}"


def _shifted(name: str, first_month: int) -> str:
    """A year that starts some months later takes that many twelfths from the series' next year."""
    this, months = f"{{{name}}}", f"ABS({{month}}-{first_month})"
    other = f"{{{name}+1}}"
    if first_month > 1:
        other = f"IF({{month}}>{first_month},{other},{{{name}-1}})"
    mixed = f'IF(ISNUMBER({other}),{this}+({other}-{this})*{months}/12,"")'
    return f'IF(ISNUMBER({this}),IF({{month}}={first_month},{this},{mixed}),"")'


def _note(economy: Economy, reported: Row) -> str:
    first_month, lag = reported["first_month"], int(reported["is_named_by_end"])
    method = (
        "weighting two years' GDP by their months in it, as if output were even through a year."
    )
    if first_month == 1:
        return f"The series above are by calendar year. A fiscal year is estimated by {method}"
    year = economy.summary["origin_year"] + 1
    texts = [
        f"The IMF already reports {economy.name} by fiscal year, from {month_name[first_month]} to "
        f"{month_name[first_month - 1]}, so the column {year} is "
        f"{_fiscal_year(year - lag, first_month)} throughout this workbook.",
        reported["note"],
        None
        if economy.world.build["weo_edition"]
        else "The IMF's series is not in use here. We take the Penn World Table's to be the same.",
        f"Nothing is shifted while the month is {first_month}.",
        f"Any other year is estimated by {method}",
    ]
    return " ".join(filter(None, texts))
