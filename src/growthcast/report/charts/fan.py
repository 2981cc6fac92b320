"""Past growth, then the forecast within its ranges, beside the IMF's and the user's own."""

from growthcast.report.charts import marks, outliers
from growthcast.report.charts.marks import BLUE, GREEN, INK, RED, SLATE, amount, data, layer, only
from growthcast.report.page import Spec
from growthcast.report.wording import between, per_cent
from growthcast.warehouse import Row

HEIGHT = 215
KINDS = {"outcome": "", "estimate": ", estimate", "forecast": ", forecast"}


def fan(path: list[Row], origin: int, plan: list[Row]) -> tuple[Spec, str]:
    """The chart, and a note on its marks. `plan` is the user's forecast, by year."""
    levels = [level for level in (80, 50) if path[-1].get(f"upper_{level}_pct") is not None]
    bounds = [f"{side}_{level}_pct" for level in levels for side in ("lower", "upper")]
    # The ranges open from the last known year.
    ahead = [
        row | dict.fromkeys(bounds, row["growth_pct"]) if row["year"] == origin else row
        for row in path
        if row["year"] >= origin
    ]
    imf = [row for row in ahead if row["imf_growth_pct"] is not None]
    imf = imf if imf and imf[-1]["year"] > origin else []
    plan = [row for row in plan if path[0]["year"] <= row["year"] <= path[-1]["year"]]
    model = [
        {"year": row["year"], "growth_pct": row["model_growth_pct"]}
        for row in ahead
        if any(row.get("is_adjusted") for row in ahead)
    ]
    kept = [row[key] for row in ahead for key in ["growth_pct", "imf_growth_pct", *bounds]]
    limits = outliers.Limits.of(
        (row["growth_pct"] for row in path if row["year"] <= origin),
        kept + [row["growth_pct"] for row in plan + model],
    )
    past = limits.marked([row for row in path if row["year"] <= origin], "growth_pct")

    x = amount(
        "year",
        axis=marks.YEAR_AXIS,
        scale={"domain": [path[0]["year"], path[-1]["year"]], "nice": False},
    )
    growth = {"x": x, "y": limits.axis("growth_pct")}
    ahead_rows = data(ahead, "year", "growth_pct", *bounds)
    layers = [
        layer(
            "area",
            {"x": x, "y": amount(f"lower_{level}_pct"), "y2": {"field": f"upper_{level}_pct"}},
            ahead_rows,
            color=BLUE,
            opacity=0.15,
        )
        for level in levels
    ]
    ends = _ends(path[-1], levels, "Adjusted" if model else "Forecast")
    layers += [
        marks.zero_line(),
        layer("line", growth, color=INK),
        layer("line", growth, ahead_rows, color=BLUE, strokeWidth=3),
        marks.labels(marks.apart(ends, (limits.high - limits.low) / 15)),
    ]
    imf_line = [{"year": row["year"], "growth_pct": row["imf_growth_pct"]} for row in imf]
    forecaster = plan[0]["forecaster"] if plan else ""
    layers += _rivals(
        growth, {("The model", SLATE): model, ("IMF", RED): imf_line, (forecaster, GREEN): plan}
    )

    notes = [outliers.note(past)]
    if notes[0]:
        layers += outliers.triangles(x, "growth_pct")
    if any(row.get("source") == "own_figures" for row in past):
        diamonds = layer("point", growth, shape="diamond", fill=GREEN, stroke="white", size=110)
        diamonds["mark"]["opacity"] = 1
        layers.append(only("datum.source == 'own_figures'", diamonds))
        notes.append("Green diamonds are your own figures.")
    layers.append(_figures_on_hover(path))
    rows = data(past, "year", "growth_pct", "growth_pct_beyond", "source")
    return {"data": rows, "height": HEIGHT, "layer": layers}, " ".join(filter(None, notes))


def _ends(last: Row, levels: list[int], name: str) -> list[Row]:
    ends = [{"x": last["year"], "y": last["growth_pct"], "text": name, "colour": BLUE}]
    for level in levels:
        y = 0.85 * last[f"upper_{level}_pct"] + 0.15 * last["growth_pct"]
        ends.append(ends[0] | {"y": y, "text": f"{level}% range", "colour": SLATE})
    return ends


def _rivals(growth: Spec, lines: dict[tuple[str, str], list[Row]]) -> list[Spec]:
    """Dashed lines. They end among the other lines, where no name fits, so they have a legend."""
    drawn = {key: rows for key, rows in lines.items() if rows}
    # A forecaster in the user's file may be called "IMF" too.
    names = [name + " " * place for place, (name, _) in enumerate(drawn)]
    scale = {"domain": names, "range": [colour for _, colour in drawn]}
    legend = {
        "symbolType": "stroke",
        "symbolDash": [5, 3],
        "symbolSize": 450,
        "symbolStrokeWidth": 2.2,
        "labelLimit": {"expr": "narrow ? 130 : 260"},
        "offset": 2,
    }
    return [
        layer(
            "line",
            growth | {"stroke": {"datum": name, "scale": scale, "legend": legend}},
            data(rows, "year", "growth_pct"),
            strokeDash=[5, 3],
            point=len(rows) < 3 and {"color": colour},
        )
        for name, ((_, colour), rows) in zip(names, drawn.items(), strict=True)
    ]


def _figures_on_hover(path: list[Row]) -> Spec:
    hovered = [
        {
            "year": row["year"],
            "title": f"{row['year']}{KINDS[row['kind']]}"
            + ", adjusted" * bool(row.get("is_adjusted")),
            "growth": per_cent(row["growth_pct"]),
            "outer": between(row["lower_80_pct"], row["upper_80_pct"]),
            "imf": per_cent(row["imf_growth_pct"]),
        }
        for row in path
    ]
    tips = marks.tooltip(title="title", growth="Growth", outer="80% range", imf="IMF")
    return marks.hover_columns("year", tips, data(hovered))
