"""The terminal. Markup is off, so that names from users' files print as they are."""

from rich.console import Console

console = Console(markup=False, highlight=False, emoji=False)
error_console = Console(markup=False, highlight=False, emoji=False, stderr=True)


def say(message: str = "", style: str | None = None) -> None:
    """Print without breaking lines, so that paths and addresses can be copied."""
    console.print(message, style=style, soft_wrap=True)


def complain(message: str) -> None:
    error_console.print(message, style="red", soft_wrap=True)
