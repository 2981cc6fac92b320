"""An open warehouse for medium-term growth.

    import growthcast as gc

    gc.build()
    gc.outlook("Kenya", "ASEAN")

The warehouse is the one that the commands use: `growthcast.duckdb` in the working folder, unless
GROWTHCAST_DB names another. Bad input raises `gc.InputError`.
"""

from importlib import import_module

# Python binds a subpackage to its name when it first loads it. Loading `build` here, before the
# function of that name, keeps it from taking the function's place later.
import_module("growthcast.build")

from growthcast.api.backtests import backtest  # noqa: E402
from growthcast.api.builds import build  # noqa: E402
from growthcast.api.charts import Chart, chart  # noqa: E402
from growthcast.api.exports import fitness  # noqa: E402
from growthcast.api.tables import check, outlook, sql, what_if  # noqa: E402
from growthcast.errors import InputError  # noqa: E402

__all__ = [
    "Chart",
    "InputError",
    "backtest",
    "build",
    "chart",
    "check",
    "fitness",
    "outlook",
    "sql",
    "what_if",
]
