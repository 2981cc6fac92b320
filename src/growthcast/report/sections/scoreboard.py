"""How every method has done, over all economies."""

from growthcast.report.charts import marks
from growthcast.report.credits import credit
from growthcast.report.facts import World
from growthcast.report.page import Block, Chart, Gap, Section, Table
from growthcast.report.sections.methods import method_colour
from growthcast.report.wording import between, listed, number, per_cent, years
from growthcast.warehouse import Row

WHOLE_TEST = "1999-2018"
AS_KNOWN = (
    "Each test reads growth as it was published at the time; other series are as since revised."
)
REVISED = "The tests read data as since revised, which a forecaster at the time did not have."


def _score(world: World, method: str) -> Row:
    """On the cases that the IMF forecast too, if there are any."""
    tests = [row for row in world["standard_test"] if row["origins"] == WHOLE_TEST]
    return next((row for row in [*tests, *world["accuracy"]] if row["method"] == method), {})


def overall_record(world: World, method: str) -> str:
    if not (score := _score(world, method)):
        return ""
    ratio = score["mae_ratio_to_imf"]
    cases = "that the IMF made too" if "origins" in score else "for all economies in the data"
    text = (
        f"Over {score['cases']:,} five-year forecasts {cases}, this method missed by "
        f"{number(score['mae_pp'])} points a year on average"
    )
    if ratio is None or "origins" not in score:
        return f"{text}."
    text += f", {number(ratio, 2)} times the IMF's error."
    return f"{text} {_caveats(world)}".strip() if method == "combined" else text


def _caveats(world: World) -> str:
    """Whether the gap to the IMF could be chance, and how the newest forecasts have done."""
    sentences = []
    for row in world["accuracy"]:
        if row["method"] == "combined" and (lower := row["mae_ratio_lower"]) is not None:
            upper = row["mae_ratio_upper"]
            verdict = "could be chance" if lower <= 1 <= upper else "is unlikely to be chance"
            sentences.append(
                f"The 95% interval of that ratio is {number(lower, 2)} to {number(upper, 2)}, so "
                f"the difference {verdict}."
            )
    if recent := world["recent_record"]:
        ratios = listed(
            f"{number(row['mae_ratio_to_imf'], 2)} for {_forecast_years(row)}" for row in recent
        )
        sentences.append(f"In the newest tests, the ratio was {ratios}.")
    return " ".join(sentences)


def _forecast_years(row: Row) -> str:
    return years(row["origin_year"] + 1, row["origin_year"] + row["horizon_years"])


def scoreboard(world: World) -> Section:
    blocks: list[Block] = []
    if tests := [row for row in world["standard_test"] if row["origins"] == WHOLE_TEST]:
        ratio = number(_score(world, "combined").get("mae_ratio_to_imf"), 2)
        title = f"Tried on the past, our forecast's error was {ratio} times the IMF's"
        chart = _errors(world, tests, "combined", title)
        blocks += [chart, _caveats(world), _by_decade(world), _recent(world)]
    else:
        if score := _score(world, "combined_history"):
            missed = number(score["mae_pp"])
            title = f"Tried on the past, our forecast missed by {missed} points a year on average"
            blocks.append(_errors(world, world["accuracy"], "combined_history", title))
        reason = (
            "The data hold no past editions of the World Economic Outlook. `growthcast fetch weo` "
            "downloads them."
        )
        blocks.append(Gap("No test against the IMF", reason))
    glossary = [{"Method": r["label"], "What it does": r["description"]} for r in world["methods"]]
    blocks += [
        _long_run(world),
        Table("What each method does", glossary, slice(0), is_folded=True),
        _ranges(world),
        _rivals(world),
    ]
    return Section("scoreboard", "How far to trust it", blocks)


def _errors(world: World, scores: list[Row], headline: str, title: str) -> Chart:
    bars = [
        {
            "label": row["label"],
            "length": row["mae_pp"],
            "text": number(row["mae_pp"], 2),
            "colour": method_colour(row["method"], headline),
            "cases": number(row["cases"], 0),
            "description": row["description"],
        }
        for row in sorted(scores, key=lambda row: row["mae_pp"])
    ]
    tips = marks.tooltip(label="title", text="Mean error", cases="Forecasts", description="Method")
    [tested] = world["tested_origins"]
    has_imf = headline == "combined"
    return Chart(
        "scoreboard",
        title,
        "Average error of five-year forecasts of real GDP growth, points a year; shorter is better",
        credit(
            world,
            ["pwt", "weo_editions"],
            map(int, WHOLE_TEST.split("-")) if has_imf else tested["span"],
        ),
        marks.ranked_bars(bars, tips, step=28),
        f"Only economies and years that the IMF forecast too are counted. {AS_KNOWN}"
        if has_imf
        else REVISED,
    )


def _by_decade(world: World) -> Table:
    rows: dict[str, Row] = {}
    for test in world["standard_test"]:
        if test["method"] in ("combined", "combined_history"):
            row = rows.setdefault(test["method"], {"Forecast": test["label"]})
            row[test["origins"].replace("-", "–")] = number(test["mae_ratio_to_imf"], 2)
    title = "Our average error over the IMF's, by the forecasts' last year of data"
    return Table(title, list(rows.values()), slice(1, None))


def _recent(world: World) -> Table:
    rows = [
        {
            "Years forecast": _forecast_years(row),
            "Economies": str(row["cases"]),
            "Our error": number(row["mae_pp"], 2),
            "The IMF's": number(row["imf_mae_pp"], 2),
            "Ratio": number(row["mae_ratio_to_imf"], 2),
        }
        for row in world["recent_record"]
    ]
    note = (
        "Average errors in points a year, against the IMF's latest figures for those years. These "
        "forecasts had no part in the method's design. They are too few to tell skill from chance."
    )
    return Table("The recent record", rows, slice(1, None), note)


def _long_run(world: World) -> Table:
    rows = [
        {
            "Years ahead": str(row["horizon_years"]),
            "Our error": number(row["mae_pp"], 2),
            "Our tests": number(row["cases"], 0),
            "One constant's error": number(row["constant_mae_pp"], 2),
            "Its tests": number(row["constant_cases"], 0),
        }
        for row in world["long_run"]
    ]
    note = (
        "Average errors in points a year, of our forecast without the IMF's. The yardstick gives "
        "every economy the median one's past growth. The rows cover different years, and the "
        "longest tests overlap so much that they hold little evidence."
    )
    return Table(
        "Further ahead, against one constant for all economies", rows, slice(1, None), note
    )


def _ranges(world: World) -> Table:
    scores = [
        *world["intervals"],
        *(row | {"label": row["group_name"], "level_pct": 80} for row in world["group_accuracy"]),
    ]
    rows = [
        {
            "Forecast": row["label"],
            "Should hold": per_cent(row["level_pct"], 0),
            "Held": per_cent(row["coverage_pct"], 0),
            "Width, points": number(row["mean_width_pp"]),
        }
        for row in scores
    ]
    return Table("How often the ranges held five-year growth", rows, slice(1, None))


def _rivals(world: World) -> Table:
    rows = [
        {
            "Forecaster": row["forecaster"],
            "Years ahead": str(row["horizon_years"]),
            "Forecasts": number(row["cases"], 0),
            "Its error": number(row["mae_pp"], 2),
            "Ours": number(row["our_mae_pp"], 2),
            "Gap, likely range": between(row["mae_gap_lower_pp"], row["mae_gap_upper_pp"]),
        }
        for row in world["rivals"]
    ]
    note = "Average errors in points a year, on the same cases."
    return Table("The past forecasts in your files, beside ours", rows, slice(1, None), note)
