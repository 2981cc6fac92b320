"""Does an economy's growth rank last from one decade to the next?"""

import numpy as np
import pandas as pd

from growthcast.build import imports

COLUMNS = {
    "basis": "string",
    "has_economy_effects": "bool",
    "slope": "float64",
    "slope_standard_error": "float64",
    "slope_p_value": "float64",
    "constant": "float64",
    "cases": "int32",
    "economies": "int32",
}


def regress_ranks(ranks: pd.DataFrame, basis: str) -> pd.DataFrame:
    """Regress `growth_rank` on `previous_rank`, with errors clustered by economy.

    `basis` names the data in the result.
    """
    with imports.ONE_AT_A_TIME:
        from statsmodels.regression.linear_model import OLS

    fits = []
    economy, codes = pd.factorize(ranks["country_code"])
    pooled = ranks[["growth_rank", "previous_rank"]]
    # Removing each economy's mean gives the same slope as a dummy for each economy would.
    within = pooled - pooled.groupby(economy).transform("mean") + pooled.mean()
    for has_effects, sample in ((False, pooled), (True, within)):
        later, earlier = sample.to_numpy().T
        if len(codes) < 3 or np.ptp(earlier) < 1e-9:
            continue
        design = np.column_stack([earlier, np.ones(len(earlier))])
        fit = OLS(later, design).fit(cov_type="cluster", cov_kwds={"groups": economy})
        slope, constant = fit.params
        estimates = (slope, fit.bse[0], fit.pvalues[0], constant)
        fits.append((basis, has_effects, *estimates, len(ranks), len(codes)))
    return pd.DataFrame(fits, columns=list(COLUMNS)).astype(COLUMNS)
