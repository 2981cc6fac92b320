"""Ten other economies that have been here before, and what came next for them."""

from itertools import groupby

from growthcast.report.charts import marks, outliers
from growthcast.report.charts.marks import BLUE, INK, RED, SLATE, amount, layer, only
from growthcast.report.credits import credit
from growthcast.report.facts import Economy
from growthcast.report.page import Block, Chart, Gap, Spec, Table
from growthcast.report.wording import five_years_after, in_sentence, listed, number, per_cent, years
from growthcast.warehouse import Row

FIELDS = ["peer_pct", "own_pct"]


def _resemblance(economy: Economy) -> str:
    closest = listed(_period(economy, peer) for peer in economy["peers"][:3])
    text = f"Its recent years most resemble {closest}."
    origin = economy.summary["published_origin_year"]
    for view in economy["methods"]:
        if view["method"] == "patternsync":
            text += (
                " PatternSync, the method that reads all such periods, points to growth of "
                f"{per_cent(view['average_growth_pct'])} a year in {five_years_after(origin)}."
            )
    return text


def _period(economy: Economy, peer: Row) -> str:
    return f"{in_sentence(_name(economy, peer))} in {_window(peer)}"


def _name(economy: Economy, peer: Row) -> str:
    return economy.world.names[peer["analogue_country_code"]]


def _window(peer: Row) -> str:
    return years(peer["analogue_start_year"], peer["analogue_end_year"])


def analogues(economy: Economy) -> list[Block]:
    if not (peers := economy["peers"]):
        return [Gap("No similar periods", economy.why_no("patternsync"))]
    paths = economy["peer_paths"]
    own = {row["year"]: row["growth_pct"] for row in economy["outlook"]}
    points = [
        {
            "panel": f"{_name(economy, peer)}\n{_window(peer)}",
            "rank": peer["peer_rank"],
            "step": row["years_after_window"],
            "year": row["analogue_year"],
            "peer_pct": row["real_gdp_growth_pct"],
        }
        | ({"own_pct": own.get(row["aligned_year"])} if row["years_after_window"] <= 0 else {})
        for peer, (_, path) in zip(peers, groupby(paths, lambda row: row["peer_rank"]), strict=True)
        for row in path
    ]
    limits = outliers.Limits.of(point.get(field) for point in points for field in FIELDS)
    for field in FIELDS:
        points = limits.marked(points, field)
    chart = Chart(
        "analogues",
        f"The closest match for {economy.name} is {_period(economy, peers[0])}",
        "Real GDP growth, per cent, by years since the end of the match. For "
        f"{economy.name}, year 0 is {peers[0]['origin_year']}",
        credit(economy.world, ["pwt", "weo"], (row["analogue_year"] for row in paths)),
        _panels(economy, points, limits),
        "Closest first, each economy once. Matches are on several series, of which growth is one. "
        + outliers.note(points),
    )
    table = [
        {
            "Economy": _name(economy, peer),
            "Years": _window(peer),
            "Growth then, %": number(peer["base_growth_pct"]),
            "Next decade, %": number(peer["next_decade_growth_pct"]),
        }
        for peer in peers
    ]
    note = "A dash means that the data do not cover the whole of the next decade."
    note *= any(peer["next_decade_growth_pct"] is None for peer in peers)
    figures = Table("The similar periods in figures", table, slice(2, None), note, is_folded=True)
    return [_resemblance(economy), chart, figures]


def _panels(economy: Economy, points: list[Row], limits: outliers.Limits) -> Spec:
    steps = {"values": [0, 5, 10], "format": "+d", "labelExpr": "datum.value ? datum.label : '0'"}
    x = amount("step", axis=steps | {"grid": False}, scale={"nice": False, "domainMax": 10})
    peer = {"x": x, "y": limits.axis("peer_pct", ticks=4)}
    tips = marks.tooltip(panel="title", year="Year", peer_pct="Growth, %")
    colours = {economy.title: RED, "Matching years": INK, "What followed": BLUE}
    scale = {"domain": list(colours), "range": list(colours.values())}
    own_colour, matching, followed = (
        {"color": {"datum": name, "scale": scale, "legend": {"symbolType": "stroke"}}}
        for name in colours
    )
    off_scale = [field for field in FIELDS if any(f"{field}_beyond" in row for row in points)]
    layers = [
        only("datum.step == 0", layer("rule", {"x": x}, color=SLATE, strokeDash=[2, 2])),
        only("datum.step <= 0", layer("line", peer | matching, strokeWidth=1.6)),
        only("datum.step >= 0", layer("line", peer | followed)),
        layer("line", {"x": x, "y": amount("own_pct")} | own_colour, strokeWidth=1.6),
        *(mark for field in off_scale for mark in outliers.triangles(x, field)),
        layer("circle", peer | {"tooltip": tips}, size=160, opacity=0),
    ]
    return marks.panels(marks.data(points), layers, least_width=120, height=105)
