"""Any source that is not bundled may be absent. Each build has a few economies and all the rest."""

import pandas as pd
import pytest

from support.warehouse import write_pwt

FILES = {
    "wdi": "wdi/*.csv",
    "weo": "weo/dataset_2026-04*",
    "ilo": "ilo/*.gz",
    "wgi": "wgi/*.xlsx",
    "wui": "wui/*.xlsx",
    "bis": "bis_eer/*.xlsx",
    "fred": "fred/*.csv",
    "wu_xia": "wu_xia/*.xlsx",
}


# A build each. Sources that stand in for one another are never absent together.
ABSENT = [{"weo", "wu_xia"}, {"wdi", "fred", "wui"}, {"ilo", "wgi", "bis"}]


@pytest.fixture(scope="module")
def pwt(shared):
    return pd.read_stata(shared / "data" / "pwt" / "pwt110.dta")


@pytest.mark.parametrize("absent", ABSENT, ids=lambda absent: "-".join(sorted(absent)))
def test_the_build_passes_and_says_how_to_get_it(absent, pwt, shared, build, tmp_path):
    data = write_pwt(tmp_path / "data", table=pwt)
    for source, pattern in FILES.items():
        for file in (shared / "data").glob(pattern) if source not in absent else []:
            (data / file.name).symlink_to(file)
    warehouse = build(data=data)

    coverage = warehouse.sql("from rpt_coverage where country_code = 'VNM'").set_index("method")
    assert {s for s in FILES if not coverage.loc[f"data:{s}", "is_covered"]} == absent
    for source in absent:
        assert f"growthcast fetch {source}" in coverage.loc[f"data:{source}", "reason"]
    outlook = warehouse.sql("from rpt_outlook_summary where country_code = 'VNM'").iloc[0]
    assert outlook["method"] == ("combined_history" if "weo" in absent else "combined")
    assert outlook["lower_80_pct"] < outlook["five_year_growth_pct"] < outlook["upper_80_pct"]
