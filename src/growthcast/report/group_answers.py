"""The answers that only a group has, or that differ from an economy's."""

from growthcast.report import wording
from growthcast.report.facts import Economy, Group, in_year
from growthcast.report.sections.poverty import people
from growthcast.report.wording import capitalised, counted, listed, number, per_cent
from growthcast.warehouse import Row

MOST_NAMED = 8
# Errors within this share of each other count as alike.
ALIKE = 0.02


def against_model(group: Group) -> str:
    if not group.is_adjusted:
        return ""
    model, yours = (group.summary[f"{whose}five_year_growth_pct"] for whose in ("model_", ""))
    digits = 1 + (per_cent(model) == per_cent(yours))
    return (
        f"On its own it expects {per_cent(model, digits)} a year, against "
        f"{per_cent(yours, digits)} with your adjustments."
    )


def range_in_words(group: Group) -> str:
    if (lower := group.summary["lower_80_pct"]) is None:
        return ""
    upper = group.summary["upper_80_pct"]
    return f"The 80% range puts average growth between {per_cent(lower)} and {per_cent(upper)}."


def how_sure(group: Group) -> str:
    """A group's range can have held far less often than it is meant to, so none is promised."""
    if not (text := range_in_words(group)):
        return ""
    if not (score := five_year_record(group)):
        return f"{text} It has not been tested on this group's past."
    whose = " The record that follows is the model's, without your adjustments." * group.is_adjusted
    return f"{text}{whose} {record_in_words(score)}"


def five_year_record(group: Group) -> Row:
    return next((row for row in group["record"] if row["horizon_years"] == 5), {})


def record_in_words(score: Row) -> str:
    ratio = score["mae_ratio_to_imf"]
    verdict = "about as well" if abs(ratio - 1) < ALIKE else "better" if ratio > 1 else "worse"
    return (
        f"In {counted(score['cases'], 'test')} on its past, which amount to only "
        f"{counted(score['separate_periods'], 'separate period')}, such a range held "
        f"{per_cent(score['coverage_80_pct'], 0)} of the time. Our method missed by "
        f"{number(score['mae_pp'])} points a year on average, and the IMF did {verdict}: our error "
        f"was {number(ratio, 2)} times its own."
    )


def against_imf(group: Group) -> str:
    imf = group.summary["imf_five_year_growth_pct"]
    if (gap := wording.gap(group.summary["five_year_growth_pct"], imf)) is None:
        return (
            "For these five years, its forecasts cover under four fifths of the group's GDP."
            if group.world.build["weo_edition"]
            else ""
        )
    side = f"{number(abs(gap))} points {'more' if gap < 0 else 'less'} than" if gap else "as"
    return (
        f"Its forecasts for the members, on our weights, come to {per_cent(imf)}, {side} "
        f"{'you' if group.is_adjusted else 'we'} "
        "expect. Any total that the IMF publishes has other weights, and can differ."
    )


def member_of(group: Group, row: Row) -> Economy:
    return group.world.economies[row["country_code"]]


def largest_part(group: Group) -> str:
    if len(parts := group["parts"]) < 2:
        return ""
    largest = max(parts, key=lambda row: row["contribution_pp"])
    return (
        f"{capitalised(member_of(group, largest).name)}, with "
        f"{per_cent(largest['gdp_share_pct'], 0)} of GDP, contributes "
        f"{number(largest['contribution_pp'])} points to growth of "
        f"{per_cent(group.summary['five_year_growth_pct'])} a year."
    )


def named(members: list[Economy]) -> str:
    if len(members) > MOST_NAMED:
        return f"{len(members)} economies"
    return listed(member.name for member in members)


def membership(group: Group) -> str:
    present = [member for member in group.members if member.has_outlook]
    text = f"{capitalised(named(present))}, weighted by GDP at purchasing power parity."
    now = in_year(group["outlook"], group.summary["origin_year"])
    if len(present) > 1 and now.get("population_millions"):
        text += f" They had {people(now['population_millions'])} in {now['year']}."
    if missing := [member for member in group.members if not member.has_outlook]:
        text += f" Members left out for lack of data: {named(missing)}."
    return text


def warnings(group: Group) -> list[str]:
    texts, present, members = [], group.summary["economies"], len(group.members)
    if present < members / 2:
        texts.append(f"These figures are for only {present} of its {members} members.")
    if (origin := group.summary["origin_year"]) < group.world.origin:
        texts.append(
            f"The data for most of this group's GDP end in {origin}, so its forecast starts in "
            f"{origin + 1}."
        )
    if own := [member for member in group.members if member["own_figures"]]:
        texts.append(f"This outlook uses your own figures for {named(own)}.")
    if adjusted := [member for member in group.members if member.is_adjusted]:
        texts.append(f"This outlook includes your adjustments for {named(adjusted)}.")
    return texts
