"""Loading libraries safely while models run in threads.

Two threads that enter one package by different modules can deadlock, and Python then fails one.
"""

import atexit
import gc
from importlib import import_module
from threading import Lock

# Hold this around the import of a library that is too slow to load in every build.
ONE_AT_A_TIME = Lock()
NUMERICS = ("numba", "scipy.linalg", "scipy.sparse.csgraph", "scipy.special")


def load_shared_libraries(*, with_numerics: bool) -> None:
    """Call before any thread starts."""
    from threadpoolctl import threadpool_limits

    # DuckDB loads pyarrow.dataset, from a thread of its own, to store a model's frame.
    for name in ("pyarrow.dataset", *(NUMERICS if with_numerics else ())):
        import_module(name)
    # Our matrices are small and dbt already fills the cores, where BLAS's threads would only spin.
    threadpool_limits(1, "blas")


def spare_garbage_collection() -> None:
    """Spare the garbage collector the millions of objects that libraries keep until exit."""
    gc.freeze()
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
