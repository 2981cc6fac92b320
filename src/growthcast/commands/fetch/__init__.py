"""`growthcast fetch`: publishers' files, which reach the data folder only whole and valid."""

from growthcast.commands.fetch.connection import open_connection
from growthcast.commands.fetch.folder import SourceFolder, cause_of
from growthcast.commands.fetch.publishers import Source, chosen_sources, known_sources
from growthcast.commands.fetch.routes import fetch_source
from growthcast.commands.fetch.summary import print_summary
from growthcast.commands.terminal import complain, say
from growthcast.errors import InputError


def fetch_sources(names: list[str]) -> None:
    """Download the named sources, or all but the large ones. One failure doesn't stop the rest."""
    sources = chosen_sources(names)
    failed = [source.name for source in sources if not _fetch(source)]
    print_summary(sources, failed)
    if not names:
        large = " or ".join(name for name, source in known_sources().items() if source.is_large)
        say(f"Trade files are large, so they are fetched only by name: {large}.")
    if failed:
        raise InputError(
            f"Not every file of {', '.join(failed)} arrived. `growthcast build` works with what "
            f"did; `growthcast fetch {' '.join(failed)}` tries again."
        )
    say("Next: growthcast build")


def _fetch(source: Source) -> bool:
    say(f"{source.title} (licence: {source.licence})", "bold")
    say(f"  Terms of use: {source.terms_url}", "dim")
    try:
        with open_connection() as connection:
            is_whole = fetch_source(source, SourceFolder(source, connection))
    except Exception as error:  # whatever one publisher sends, the others still get their turn
        complain(f"  Stopped: {cause_of(error)}")
        is_whole = False
    if not is_whole:
        complain(f"  To download by hand, go to {source.page_url} and save into {source.folder}")
    return is_whole
