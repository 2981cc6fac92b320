"""How the forecasts have done: for one economy, and on the whole scoreboard."""

from growthcast.report import marks
from growthcast.report.facts import Economy, World
from growthcast.report.marks import BLUE, INK, RED, amount, data, layer
from growthcast.report.page import Block, Chart, Gap, Section, Spec, Table
from growthcast.report.sections.outlook import method_colour
from growthcast.report.wording import MISSING, five_years_after, number, per_cent, signed
from growthcast.warehouse import Row

WHOLE_TEST = "1999-2018"
BIAS = "Errors are in points a year; a positive bias is too hopeful."


def _of(rows: list[Row], method: str, origins: str | None = None) -> Row:
    found = (row for row in rows if row["method"] == method and row.get("origins") == origins)
    return next(found, {})


def revised_history(world: World, method: str) -> str:
    """Goes with every comparison of our errors and the IMF's."""
    caveat = "Our methods see history as since revised, and the IMF did not."
    ratio = _of(world["real_time_test"], method, WHOLE_TEST).get("mae_ratio_to_imf")
    if ratio is None:
        return caveat
    return (
        f"{caveat} In a recorded test on growth history as then published, our error over all "
        f"economies is {number(ratio, 2)} times the IMF's."
    )


def record(economy: Economy) -> Section:
    heading, method = "Our past record", economy.summary["method"]
    if not (score := _of(economy["record"], method)):
        reason = (
            "No five-year forecast made since 1999 has an outcome yet. `growthcast fetch pwt` "
            "downloads the newest outcomes."
        )
        return Section("record", heading, [Gap("No record", reason)])
    title = (
        f"In {score['cases']} backtest{'s' * (score['cases'] > 1)}, our five-year forecast for "
        f"{economy.name} missed by "
        f"{number(score['mae_pp'])} points a year on average"
    )
    finding, caveat = f"{title}.", ""
    if score["mae_ratio_to_imf"] is not None:
        caveat = revised_history(economy.world, method)
        finding = f"{title}, {number(score['mae_ratio_to_imf'], 2)} times the IMF's error. {caveat}"
    chart = Chart(
        "record",
        title,
        "Average real GDP growth over the next five years, per cent a year, by the forecast's last "
        "year of data",
        economy.world.source(*["the IMF's spring forecasts"] * bool(caveat)),
        _past_forecasts(economy["past_forecasts"], method),
        caveat,
    )
    table = Table(
        "Every method's record here", _scores(economy["record"]), slice(1, None), BIAS, True
    )
    return Section("record", heading, [chart, table], finding)


def _scores(scores: list[Row]) -> list[dict[str, str]]:
    return [
        {
            "Method": row["label"],
            "Forecasts": number(row["cases"], 0),
            "Mean error": number(row["mae_pp"], 2),
            "Bias": signed(row["bias_pp"], 2),
            "Error ÷ IMF's": number(row["mae_ratio_to_imf"], 2),
        }
        for row in scores
    ]


def _past_forecasts(forecasts: list[Row], method: str) -> Spec:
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
    series = {"outcome_pct": ("Outcome", INK), "our_pct": ("Our forecast", BLUE)}
    if any(point["imf_pct"] is not None for point in points):
        series["imf_pct"] = ("IMF", RED)
    x = amount("year", axis=marks.YEAR_AXIS, scale={"nice": False, "zero": False})
    lines, ends = [], []
    for field, (name, colour) in series.items():
        encoding = {"x": x, "y": amount(field, axis=marks.PER_CENT_AXIS)}
        dash = [5, 3] if field == "imf_pct" else [1, 0]
        dots = {"color": colour, "size": 16}
        lines.append(layer("line", encoding, color=colour, strokeDash=dash, point=dots))
        *_, last = (point[field] for point in points if point[field] is not None)
        ends.append({"x": points[-1]["year"], "y": last, "text": name, "colour": colour})
    gap = marks.extent(point[field] for point in points for field in series) / 17
    titles = {field: f"{name}, %" for field, (name, _) in series.items()}
    return {
        "data": data(points),
        "height": 270,
        "layer": [
            marks.zero_line(),
            *lines,
            marks.labels(marks.apart(ends, gap)),
            marks.hover_columns("year", marks.tooltip(title="title", **titles)),
        ],
    }


def scoreboard(world: World) -> Section:
    heading = "How far to trust it"
    tests = [row for row in world["standard_test"] if row["origins"] == WHOLE_TEST]
    blocks: list[Block] = []
    if headline := _of(tests, "combined", WHOLE_TEST):
        caveat = revised_history(world, "combined")
        title = (
            f"In backtests, the combined forecast's error is "
            f"{number(headline['mae_ratio_to_imf'], 2)} times the IMF's"
        )
        finding = f"{title}, over {headline['cases']:,} five-year forecasts. {caveat}"
        blocks.append(_errors(world, tests, "combined", title, caveat))
        blocks.append(
            Table(
                "Our mean error over the IMF's, by the forecasts' origin",
                _ratios(world),
                slice(1, None),
                caveat,
            )
        )
    else:
        finding = ""
        if headline := _of(world["accuracy"], "combined_history"):
            title = (
                f"In backtests, the combined forecast missed by {number(headline['mae_pp'])} "
                "points a year on average"
            )
            finding = f"{title}, over {headline['cases']:,} five-year forecasts."
            blocks.append(_errors(world, world["accuracy"], "combined_history", title, ""))
        reason = "It needs past editions of the World Economic Outlook: `growthcast fetch weo`."
        blocks.append(Gap("No test against the IMF", reason))
    if ranges := [
        {
            "Forecast": row["label"],
            "Should hold": per_cent(row["level_pct"], 0),
            "Held": per_cent(row["coverage_pct"], 0),
            "Width, points": number(row["mean_width_pp"]),
        }
        for row in world["intervals"]
    ]:
        blocks.append(Table("How often the ranges held five-year growth", ranges, slice(1, None)))
    return Section("scoreboard", heading, blocks, finding)


def _errors(world: World, scores: list[Row], headline: str, title: str, caveat: str) -> Chart:
    bars = [
        {
            "label": row["label"],
            "length": row["mae_pp"],
            "text": number(row["mae_pp"], 2),
            "colour": method_colour(row["method"], headline),
            "bias_pp": row["bias_pp"],
            "cases": number(row["cases"], 0),
            "description": row["description"],
        }
        for row in sorted(scores, key=lambda row: row["mae_pp"])
    ]
    tips = marks.tooltip(
        label="title", text="Mean error", bias_pp="Bias", cases="Forecasts", description="Method"
    )
    return Chart(
        "scoreboard",
        title,
        "Mean absolute error of five-year forecasts of real GDP growth, points a year; shorter is "
        "better",
        world.source(*["the IMF's spring forecasts"] * bool(caveat)),
        marks.ranked_bars(bars, tips, step=28),
        caveat,
    )


def _ratios(world: World) -> list[dict[str, str]]:
    periods = [WHOLE_TEST, "1999-2008", "2009-2018"]
    labels = {row["method"]: row["label"] for row in world["standard_test"]}
    ratios = [
        {"Forecast": f"{labels[method]}, on {history}"}
        | {
            period.replace("-", "–"): number(_of(test, method, period).get("mae_ratio_to_imf"), 2)
            for period in periods
        }
        for method in ("combined", "combined_history")
        for history, test in [
            ("revised history", world["standard_test"]),
            ("history as then published", world["real_time_test"]),
        ]
    ]
    return [row for row in ratios if row["1999–2018"] != MISSING]
