"""Ten other economies that have been here before, and what came next for them."""

from growthcast.report import marks
from growthcast.report.facts import Economy
from growthcast.report.marks import BLUE, INK, RED, SLATE, amount, layer, only
from growthcast.report.page import Chart, Gap, Section, Table
from growthcast.report.wording import in_sentence, listed, number, per_cent, years


def analogues(economy: Economy) -> Section:
    heading = "Who has been here before"
    if not (peers := economy["peers"]):
        return Section("analogues", heading, [Gap("No analogues", economy.why_no("patternsync"))])
    names = [economy.world.names[peer["analogue_country_code"]] for peer in peers]
    windows = [years(peer["analogue_start_year"], peer["analogue_end_year"]) for peer in peers]
    closest = [f"{in_sentence(name)} in {when}" for name, when in zip(names, windows, strict=True)]

    finding = f"Its recent years most resemble {listed(closest[:3])}."
    for view in economy["methods"]:
        if view["method"] == "patternsync":
            finding += (
                " What followed all such periods points to growth of "
                f"{per_cent(view['average_growth_pct'])} a year over the next five."
            )

    own = {row["year"]: row["growth_pct"] for row in economy["outlook"]}
    points = [
        {
            "panel": f"{names[row['peer_rank'] - 1]}\n{windows[row['peer_rank'] - 1]}",
            "name": f"{names[row['peer_rank'] - 1]}, {row['analogue_year']}",
            "rank": row["peer_rank"],
            "step": row["years_after_window"],
            "year": row["aligned_year"],
            "peer_pct": row["real_gdp_growth_pct"],
            "own_pct": own.get(row["aligned_year"]) if row["years_after_window"] <= 0 else None,
        }
        for row in economy["peer_paths"]
    ]
    steps = {"values": [0, 5, 10], "format": "+d", "labelExpr": "datum.value ? datum.label : '0'"}
    x = amount("step", axis=steps | {"grid": False}, scale={"nice": False, "domainMax": 10})
    peer = {"x": x, "y": amount("peer_pct", axis=marks.PER_CENT_AXIS | {"tickCount": 4})}
    tips = marks.tooltip(name="title", peer_pct="Growth, %", year="Stands for")
    colours = {economy.summary["country_name"]: RED, "Matching years": INK, "What followed": BLUE}
    scale = {"domain": list(colours), "range": list(colours.values())}
    own_colour, matching, followed = (
        {"color": {"datum": name, "scale": scale, "legend": {"symbolType": "stroke"}}}
        for name in colours
    )
    layers = [
        only("datum.step == 0", layer("rule", {"x": x}, color=SLATE, strokeDash=[2, 2])),
        only("datum.step <= 0", layer("line", peer | matching, strokeWidth=1.6)),
        only("datum.step >= 0", layer("line", peer | followed)),
        layer("line", {"x": x, "y": amount("own_pct")} | own_colour, strokeWidth=1.6),
        layer("circle", peer | {"tooltip": tips}, size=160, opacity=0),
    ]
    chart = Chart(
        "analogues",
        f"The closest match for {economy.name} is {closest[0]}",
        "Real GDP growth, per cent, by years since the end of the match. For "
        f"{economy.name}, year 0 is {peers[0]['origin_year']}",
        economy.world.source(imf=True),
        marks.panels(marks.data(points), layers, least_width=120, height=105),
        "Closest first, each economy once. Matches are on several series, of which growth is one.",
    )
    table = [
        {
            "Economy": name,
            "Years": window,
            "Growth then, %": number(peer["base_growth_pct"]),
            "Next decade, %": number(peer["next_decade_growth_pct"]),
            "Distance": number(peer["dtw_distance"], 2),
        }
        for name, window, peer in zip(names, windows, peers, strict=True)
    ]
    figures = Table("The analogues in figures", table, slice(2, None), is_folded=True)
    return Section("analogues", heading, [chart, figures], finding)
