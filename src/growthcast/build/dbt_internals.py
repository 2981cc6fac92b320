"""All that we use of dbt outside its documented interfaces.

tests/system/test_dbt_internals.py says which of these a new release of dbt has changed.
"""

from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.factory import get_adapter_by_type


def manifest() -> Any:
    """The project that was last parsed. A hook's own `graph` has no macros and no unit tests."""
    return get_adapter_by_type("duckdb").get_macro_resolver()


def variables() -> dict[str, Any]:
    """Those of dbt_project.yml and --vars. dbt documents no way to list them."""
    config = get_adapter_by_type("duckdb").config
    return config.vars.to_dict() | config.cli_vars


def profile_path() -> str:
    """The database that dbt would write to, known before it opens one."""
    return get_adapter_by_type("duckdb").config.credentials.path


def close_database() -> None:
    """dbt-duckdb keeps the file open after a command has ended."""
    DuckDBConnectionManager.close_all_connections()


def allow_any_path() -> None:
    """dbt-duckdb reads the path as a web address, so it misnames a database after a # or a ?."""
    DuckDBCredentials.path_derived_database_name = staticmethod(  # type: ignore[method-assign]
        lambda path: Path(path or "memory").name.strip(":").lstrip(".").split(".")[0]
    )
