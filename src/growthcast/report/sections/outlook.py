"""The headline forecast, and what each method makes of the next five years."""

from growthcast.report import marks
from growthcast.report.facts import Economy
from growthcast.report.marks import BLUE, GREY, INK, RED, SLATE, amount, data, layer, only
from growthcast.report.page import Block, Chart, Gap, Section, Spec, Table
from growthcast.report.wording import (
    between,
    capitalised,
    five_years_after,
    number,
    per_cent,
    years,
)
from growthcast.warehouse import Row

BOUNDS = ["lower_50_pct", "upper_50_pct", "lower_80_pct", "upper_80_pct"]


def outlook(economy: Economy) -> Section:
    summary, path = economy.summary, economy["outlook"]
    period = five_years_after(summary["origin_year"])
    title = (
        f"{capitalised(economy.name)} is forecast to {_pace(summary['five_year_growth_pct'])} "
        f"a year in {period}"
    )
    finding = f"{title}."
    if summary["lower_80_pct"] is not None:
        finding = (
            f"{title}, with four chances in five of growth between "
            f"{per_cent(summary['lower_80_pct'])} and {per_cent(summary['upper_80_pct'])}."
        )
    if summary["imf_five_year_growth_pct"] is not None:
        finding += f" The IMF expects {per_cent(summary['imf_five_year_growth_pct'])}"
        if (chance := summary["probability_above_imf_pct"]) is not None:
            finding += f"; we put the chance of more than that at {per_cent(chance, 0)}"
        finding += "."

    note = "The ranges are for single years, so wider than the range for a five-year average."
    if estimated := [row["year"] for row in path if row["kind"] == "estimate"]:
        note += f" Open circles ({years(estimated[0], estimated[-1])}) are estimates."
    measure = "Real GDP growth, per cent a year"
    source = economy.world.source(imf=True)
    blocks: list[Block] = [Chart("outlook", title, measure, source, _fan(path, summary), note)]
    if summary["method"] != "combined":
        blocks.append(Gap("This forecast does not draw on the IMF's", economy.why_no("imf_weo")))
    by_year = [
        {
            "Year": str(row["year"]),
            "Kind": row["kind"],
            "Growth": number(row["growth_pct"]),
            "50% range": between(row["lower_50_pct"], row["upper_50_pct"]),
            "80% range": between(row["lower_80_pct"], row["upper_80_pct"]),
            "IMF": number(row["imf_growth_pct"]),
        }
        for row in path
        if row["year"] > summary["origin_year"] - 5
    ]
    blocks.append(Table("Growth year by year, per cent", by_year, slice(2, None), is_folded=True))
    return Section("outlook", "Outlook", blocks, finding)


def _pace(growth_pct: float) -> str:
    return f"{'shrink' if round(growth_pct, 1) < 0 else 'grow'} by {per_cent(abs(growth_pct))}"


def _fan(path: list[Row], summary: Row) -> Spec:
    origin, last = summary["origin_year"], path[-1]
    # The fan opens from the last known year.
    fan = [
        row | dict.fromkeys(BOUNDS, row["growth_pct"]) if row["year"] == origin else row
        for row in path
        if row["year"] >= origin
    ]
    imf = [
        row
        for row in path
        if row["imf_growth_pct"] is not None
        and (row["year"] >= origin or summary["histories_differ"])
    ]
    height = marks.extent(row[key] for row in path for key in ["growth_pct", *BOUNDS])
    ends = [{"x": last["year"], "y": last["growth_pct"], "text": "Forecast", "colour": BLUE}]
    if last["upper_80_pct"] is not None:
        edges = {
            "50% range": (last["growth_pct"] + 2 * last["upper_50_pct"]) / 3,
            "80% range": (last["upper_50_pct"] + last["upper_80_pct"]) / 2,
        }
        ends += [ends[0] | {"y": y, "text": text, "colour": SLATE} for text, y in edges.items()]

    x = amount("year", axis=marks.YEAR_AXIS, scale={"domain": [path[0]["year"], last["year"]]})
    growth = {"x": x, "y": amount("growth_pct", axis=marks.PER_CENT_AXIS)}
    fan_rows = data(fan, "year", "growth_pct", *BOUNDS)
    layers = [
        layer(
            "area",
            {"x": x, "y": amount(f"lower_{level}_pct"), "y2": {"field": f"upper_{level}_pct"}},
            fan_rows,
            color=BLUE,
            opacity=opacity,
        )
        for level, opacity in [(80, 0.13), (50, 0.2)]
    ]
    layers += [
        marks.zero_line(),
        only("datum.kind != 'forecast'", layer("line", growth, color=INK)),
        layer("line", growth, fan_rows, color=BLUE, strokeWidth=3),
        marks.labels(marks.apart(ends, height / 22)),
    ]
    if imf:
        line = {"x": x, "y": amount("imf_growth_pct")}
        end = imf[-1]
        label = {"x": end["year"], "y": end["imf_growth_pct"], "text": "IMF", "colour": RED}
        is_above = end["imf_growth_pct"] >= end["growth_pct"]
        layers += [
            layer("line", line, data(imf, "year", "imf_growth_pct"), color=RED, strokeDash=[5, 3]),
            marks.labels([label], dx=3, dy=-9 if is_above else 11, fontWeight=700),
        ]
    hovered = [
        {
            "year": row["year"],
            "title": f"{row['year']} {row['kind']}",
            "growth": per_cent(row["growth_pct"]),
            "inner": between(row["lower_50_pct"], row["upper_50_pct"]),
            "outer": between(row["lower_80_pct"], row["upper_80_pct"]),
            "imf": per_cent(row["imf_growth_pct"]),
        }
        for row in path
    ]
    tips = marks.tooltip(
        title="title", growth="Growth", inner="50% range", outer="80% range", imf="IMF"
    )
    circles = layer("point", growth, fill="white", stroke=INK, size=36, opacity=1, strokeWidth=1.5)
    if any(row["kind"] == "estimate" for row in path):
        layers.append(only("datum.kind == 'estimate'", circles))
    layers.append(marks.hover_columns("year", tips, data(hovered)))
    return {"data": data(path, "year", "kind", "growth_pct"), "height": 330, "layer": layers}


def methods(economy: Economy) -> Section:
    blocks: list[Block] = []
    for measure, words in [("real_gdp", "real GDP"), ("real_gdp_per_capita", "real GDP per head")]:
        if views := [row for row in economy["methods"] if row["measure"] == measure]:
            blocks.append(_views(economy, views, measure, words))
    described = {row["label"]: row["description"] for row in economy["methods"]}
    glossary = [{"Method": label, "What it does": text} for label, text in described.items()]
    blocks.append(Table("What each method does", glossary, slice(0), is_folded=True))
    return Section("methods", "Each method's view", blocks)


def method_colour(method: str, headline: str) -> str:
    return {headline: BLUE, "imf_weo": RED}.get(method, GREY)


def _views(economy: Economy, views: list[Row], measure: str, words: str) -> Chart:
    bars = [
        {
            "label": row["label"],
            "length": row["average_growth_pct"],
            "text": per_cent(row["average_growth_pct"]),
            "colour": method_colour(row["method"], economy.summary["method"]),
            "description": row["description"],
        }
        for row in sorted(views, key=lambda row: -row["average_growth_pct"])
    ]
    period = five_years_after(economy.summary["live_origin_year"])
    uses_fitness = any(row["method"].startswith("sps") for row in views)
    return Chart(
        f"methods-{measure.replace('_', '-')}",
        f"For {words}, the methods range from {bars[-1]['text']} to {bars[0]['text']} a year",
        f"Forecast growth of {words} in {economy.name}, {period} average, per cent a year",
        economy.world.source(imf=True),
        marks.ranked_bars(bars, marks.tooltip(label="title", text="Growth", description="Method")),
        f"SPS rests on fitness. {economy['fitness'][0]['source_note']}" if uses_fitness else "",
    )
