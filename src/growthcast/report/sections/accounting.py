"""Growth by factor: past decades, potential growth, and scenarios."""

from itertools import cycle, groupby

from growthcast.report import marks
from growthcast.report.facts import Economy
from growthcast.report.marks import BLUE, GREEN, INK, ORANGE, PINK, RED, SKY, SLATE, amount, layer
from growthcast.report.page import Block, Chart, Gap, Section, Spec, Table
from growthcast.report.wording import capitalised, number, per_cent, plain, signed, years
from growthcast.warehouse import Row

FACTORS = {"Capital": BLUE, "Productivity": ORANGE, "Schooling": SKY, "Employment": PINK}
PAST_COLUMNS = ["capital_deepening_pp", "tfp_pp", "human_capital_pp", "employment_pp"]
FUTURE_COLUMNS = ["from_capital_pp", "from_tfp_pp", "from_human_capital_pp", "from_labour_pp"]
LOG_POINTS = "Log points add up across factors, and are close to per cent."
FETCH_PWT = "`growthcast fetch pwt` downloads its newest release."

LEVERS = {
    "investment_rate_pct": "investment at {value}% of GDP",
    "investment_change_pp": "investment {change} points of GDP",
    "tfp_growth_pct": "productivity growth at {value}% a year",
    "tfp_growth_change_pp": "productivity growth {change} points a year",
    "human_capital_growth_pct": "human capital growth at {value}% a year",
    "female_participation_pct": "women's participation to {value}%",
    "female_participation_change_pp": "women's participation {change} points",
}
TARGETS = {
    "multiple": "{level} times the real GDP per head of {origin_year}",
    "market_usd": "GDP per head of US${level} at {origin_year} prices",
    "ppp_usd": "GDP per head of ${level} at purchasing power parity",
}


def history(economy: Economy) -> Section:
    heading = "Where growth came from"
    if not (decades := economy["decades"]):
        gap = Gap("No decomposition", f"{economy.why_no('decomposition')} {FETCH_PWT}")
        return Section("history", heading, [gap])
    total = "gdp_per_capita_log_growth_pct"
    # The latest decade, unless it has barely begun.
    told = max(decades, key=lambda row: (row["years"] >= 5, row["first_year"]))
    direction = 1 if told[total] >= 0 else -1
    factor, column = max(
        zip(FACTORS, PAST_COLUMNS, strict=True), key=lambda pair: direction * told[pair[1]]
    )
    title = (
        f"{factor} {'added most to' if direction > 0 else 'took most from'} growth per head in "
        f"{years(told['first_year'], told['last_year'])}"
    )
    periods = [
        row
        | {"text": number(row[total])}
        | {"x": row["period"] if row["years"] == 10 else years(row["first_year"], row["last_year"])}
        for row in decades
    ]
    short = (
        "narrow ? replace(datum.value, /^\\d\\d(\\d\\d)–(\\d\\d)?(\\d\\d)$/, '$1–$3') : datum.value"
    )
    chart = Chart(
        "history",
        title,
        f"Contributions to growth of real GDP per head in {economy.name}, log points a year",
        economy.world.source(*economy.world.labour_sources(), imf=True),
        _stacked(periods, PAST_COLUMNS, total, {"labelExpr": short}, "true"),
        f"Dots mark the total. Capital is the rise in capital over output. {LOG_POINTS}",
    )
    finding = f"{title}: {number(told[column])} log points a year, of {number(told[total])} in all."
    return Section("history", heading, [chart], finding)


def _stacked(rows: list[Row], columns: list[str], total: str, axis: Spec, is_labelled: str) -> Spec:
    parts = [
        {"x": row["x"], "factor": factor, "order": order, "part_pp": row[column]}
        for row in rows
        for order, (factor, column) in enumerate(zip(FACTORS, columns, strict=True))
    ]
    totals = [
        {
            "x": row["x"],
            "total_pp": row[total],
            "top": sum(max(row[column], 0) for column in columns),
            "text": row["text"],
        }
        for row in rows
    ]
    scale = {"paddingInner": 0.3, "paddingOuter": 0.15}
    x = {"field": "x", "type": "ordinal", "sort": None, "title": None, "scale": scale}
    bars = {
        "y": amount("part_pp", axis={"tickCount": 6, "grid": True}),
        "color": marks.key(FACTORS, "factor"),
        "order": {"field": "order"},
        "tooltip": marks.tooltip(x="title", factor="Factor", part_pp="Log points a year"),
    }
    dots = {"y": amount("total_pp"), "tooltip": marks.tooltip(x="title", total_pp="Total")}
    figures = {"y": amount("top"), "text": {"field": "text"}}
    factors = [
        layer("bar", bars, marks.data(parts), stroke="white", strokeWidth=0.5),
        layer("circle", dots, color=INK, stroke="white", strokeWidth=1.2, size=64, opacity=1),
        marks.only(is_labelled, layer("text", figures, dy=-15, fontWeight=700)),
    ]
    for factor in factors:
        factor["encoding"]["x"] = x | {"axis": {"labelAngle": 0} | axis}
    return {"data": marks.data(totals), "height": 290, "layer": [marks.zero_line(), *factors]}


def potential(economy: Economy) -> Section:
    heading = "Potential growth and scenarios"
    if not (path := economy["potential"]):
        gap = Gap("No projection", f"{economy.why_no('production_function')} {FETCH_PWT}")
        return Section("potential", heading, [gap])
    first, last = path[0], path[-1]
    start, end = round(first["growth_pct"], 1), round(last["growth_pct"], 1)
    verb = "slows" if end < start else "rises" if end > start else "goes"
    title = (
        f"Potential growth {verb} from {per_cent(start)} in {first['year']} to "
        f"{per_cent(end)} in {last['year']}"
    )
    is_labelled = f"{{0}} % (room / {len(path)} < 42 ? 5 : 1) == 0"
    axis = {"labelExpr": f"{is_labelled.format('datum.value')} ? datum.value : ''"}
    by_year = [row | {"x": row["year"], "text": per_cent(row["growth_pct"])} for row in path]
    chart = Chart(
        "potential",
        title,
        f"Contributions to potential growth of real GDP in {economy.name}, log points a year",
        economy.world.source(*economy.world.labour_sources()),
        _stacked(by_year, FUTURE_COLUMNS, "log_growth_pct", axis, is_labelled.format("datum.x")),
        f"Dots mark the total, and the figures give it in per cent. {LOG_POINTS} "
        "This is the production function's baseline, one member of the headline forecast.",
    )
    blocks: list[Block] = [chart, *_scenarios(economy)]
    for target in economy["targets"]:
        level = f"{target['level']:,.10g}"
        goal = TARGETS[target["unit"]].format_map(target | {"level": level})
        blocks.append(f"What would it take to reach {goal}? {target['statement']}")
    return Section("potential", heading, blocks, f"{title}.")


def _scenarios(economy: Economy) -> list[Block]:
    paths = [list(path) for _, path in groupby(economy["scenarios"], lambda row: row["scenario"])]
    if not paths:
        return [Gap("No scenarios", "Put a `scenarios.csv` in the data folder, and build again.")]
    paths.sort(key=lambda path: -path[-1]["gdp_level_pct"])
    points: list[Row] = []
    ends: list[Row] = []
    for path, colour in zip(paths, cycle([BLUE, RED, GREEN, PINK, SLATE]), strict=False):
        name = capitalised(path[0]["scenario"].replace("_", " "))
        start = {"year": path[0]["year"] - 1, "gdp_level_pct": 0.0, "growth_pp": 0.0}
        line = {"name": name, "line": len(ends), "colour": colour}
        points += [row | line for row in [start, *path]]
        ends.append({"x": path[-1]["year"], "y": path[-1]["gdp_level_pct"], "text": name} | line)

    height = max(260, 34 * len(paths))
    gap = marks.extent(row["gdp_level_pct"] for row in points) * 30 / height
    lines = {
        "x": amount("year", axis=marks.YEAR_AXIS, scale={"nice": False, "zero": False}),
        "y": amount("gdp_level_pct", axis=marks.PER_CENT_AXIS),
        "color": {"field": "colour", "scale": None},
        "detail": {"field": "line"},
    }
    tips = marks.tooltip(
        name="title", year="Year", gdp_level_pct="GDP over baseline, %", growth_pp="Growth, points"
    )
    names = marks.labels(marks.apart(ends, gap), limit={"expr": "narrow ? 100 : 190"})
    wrapped = {"calculate": "slice(wrap(datum.text, narrow ? 16 : 30), 0, 2)", "as": "text"}
    spec = {
        "data": marks.data(points, "name", "line", "colour", "year", "gdp_level_pct", "growth_pp"),
        "height": height,
        "layer": [
            marks.zero_line(),
            layer("line", lines),
            layer("circle", lines | {"tooltip": tips}, size=300, opacity=0),
            names | {"transform": [wrapped]},
        ],
    }
    best = max(ends, key=lambda end: abs(end["y"]))
    chart = Chart(
        "scenarios",
        f"“{best['text']}” would leave GDP {per_cent(abs(best['y']))} "
        f"{'higher' if best['y'] >= 0 else 'lower'} in {best['x']}",
        f"Real GDP of {economy.name} in each scenario, per cent above the baseline",
        economy.world.source(*economy.world.labour_sources()),
        spec,
    )
    table = [
        {
            "Scenario": end["scenario"],
            "What changes": _changes(economy["levers"], end),
            f"GDP in {end['year']}": f"{signed(end['gdp_level_pct'])}%",
        }
        for *_, end in paths
    ]
    return [chart, Table("The scenarios, against the baseline", table, slice(2, None))]


def _changes(levers: list[Row], end: Row) -> str:
    changes = [
        LEVERS.get(row["lever"], f"{row['lever']} {{value}}").format(
            value=plain(row["value"]), change=signed(row["value"])
        )
        + f", {years(row['from_year'], min(row['to_year'], max(end['year'], row['from_year'])))}"
        + ("" if row["status"] == "applied" else f" ({row['status']}: {row['reason']})")
        for row in levers
        if row["scenario"] == end["scenario"]
    ]
    return capitalised("; ".join(changes))
