"""How our forecasts for one economy would have done."""

from growthcast.report.charts.lines import Line, named_lines
from growthcast.report.charts.marks import BLUE, INK, RED
from growthcast.report.credits import credit
from growthcast.report.facts import Economy
from growthcast.report.page import Block, Chart, Gap
from growthcast.report.sections.scoreboard import AS_KNOWN, overall_record
from growthcast.report.wording import counted, five_years_after, number

OUTCOMES = "Outcomes are the Penn World Table's, which can differ from official figures."


def record(economy: Economy) -> list[Block]:
    method = economy.summary["method"]
    overall = overall_record(economy.world, method)
    if not (scores := economy["record"]):
        reason = "No past five-year forecast for it could be made and scored."
        return [Gap("No record here", reason), overall]
    [score] = scores
    forecasts = economy["past_forecasts"]
    imf = {r["origin_year"]: r["average_growth_pct"] for r in forecasts if r["method"] == "imf_weo"}
    points = [
        {
            "year": row["origin_year"],
            "title": f"Growth in {five_years_after(row['origin_year'])}",
            "outcome_pct": row["average_outcome_pct"],
            "our_pct": row["average_growth_pct"],
            "imf_pct": imf.get(row["origin_year"]),
        }
        for row in forecasts
        if row["method"] == method
    ]
    spec, note = named_lines(
        points,
        [
            Line("Outcome", "outcome_pct", INK),
            Line("Our forecast", "our_pct", BLUE),
            Line("IMF", "imf_pct", RED, is_dashed=True),
        ],
    )
    here = ""
    if score["mae_ratio_to_imf"] is not None:
        ratio = number(score["mae_ratio_to_imf"], 2)
        here = f"Here, in the years that the IMF forecast too, our error was {ratio} times its own."
    chart = Chart(
        "record",
        f"In {counted(score['cases'], 'test')} on the past, our five-year forecast "
        f"for {economy.name} missed by {number(score['mae_pp'])} points a year on average",
        "Average real GDP growth over the next five years, per cent a year, by the forecast's last "
        "year of data",
        credit(economy.world, ["pwt", "weo_editions"], (point["year"] for point in points)),
        spec,
        f"{OUTCOMES} {AS_KNOWN * bool(imf)} {note}",
    )
    return [chart, f"{here} {overall}".strip()]
