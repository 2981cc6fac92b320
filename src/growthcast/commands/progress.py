"""A progress bar for work that may be quick or long."""

from collections.abc import Iterable

from tqdm import tqdm

from growthcast.commands.marts import Mart

QUIET_SECONDS = 2


def with_progress(marts: list[Mart]) -> Iterable[Mart]:
    return tqdm(marts, "Writing", unit=" tables", delay=QUIET_SECONDS, leave=False, miniters=1)
