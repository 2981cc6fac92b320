"""Requests for one source: patient with a slow server, and quick to leave one out of reach."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from threading import Timer
from time import sleep
from typing import TypeVar

import httpx
import tenacity

from growthcast.commands.terminal import console, say
from growthcast.errors import InputError

Result = TypeVar("Result")

# With no network, no connection is made. A server that has taken the request may well be slow:
# the World Bank's replies can take 90 seconds.
CONNECT_S, SILENCE_S = 10.0, 120.0
# After this many silences in a row, a server counts as down.
MOST_SILENCES = 2
NOTICE_AFTER_S = 10.0
LONGEST_REASON = 300
# All the time spent on pauses before asking a busy server again.
PAUSES_S = 30.0
ATTEMPTS = 4


class Connection:
    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        self._pauses_left_s = PAUSES_S
        self._is_reachable: dict[str, bool] = {}
        self._silences: Counter[str] = Counter()

    def get(
        self,
        url: str,
        receive: Callable[[httpx.Response], Result],
        headers: Mapping[str, str] | None = None,
    ) -> Result:
        """What `receive` makes of the reply. A busy server or a dropped transfer is asked again."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_may_pass),
            stop=lambda state: state.attempt_number >= ATTEMPTS or self._pauses_left_s <= 0,
            wait=lambda state: min(_seconds_to_wait(state), self._pauses_left_s),
            sleep=self._pause,
            reraise=True,
        )
        return retrying(self._get_once, url, receive, headers)

    def _get_once(
        self,
        url: str,
        receive: Callable[[httpx.Response], Result],
        headers: Mapping[str, str] | None,
    ) -> Result:
        host = httpx.URL(url).netloc.decode()
        if self._is_reachable.get(host) is False or self._silences[host] >= MOST_SILENCES:
            raise NotAsked(f"nothing more is asked of {host}, after the failure above.")
        timeout = httpx.Timeout(SILENCE_S, connect=CONNECT_S)
        request = self._client.build_request("GET", url, headers=headers, timeout=timeout)
        silences = self._silences.pop(host, 0)
        try:
            with _waiting_for(host):
                response = self._client.send(request, stream=True)
            self._is_reachable[host] = True
            with closing(response):
                if response.status_code != httpx.codes.NOT_MODIFIED and not response.is_success:
                    raise Refused(response)
                return receive(response)
        except httpx.ConnectError:
            self._is_reachable.setdefault(host, False)
            raise
        except httpx.ConnectTimeout as error:
            self._is_reachable.setdefault(host, False)
            self._silences[host] = silences + 1
            raise InputError(f"{host} could not be reached in {CONNECT_S:.0f} s.") from error
        except httpx.TimeoutException as error:
            self._silences[host] = silences + 1
            raise InputError(f"{host} was silent for {SILENCE_S:.0f} s.") from error

    def _pause(self, seconds: float) -> None:
        say(f"  The server is busy or broke off. Trying again in {seconds:.0f} s.", "dim")
        self._pauses_left_s -= seconds
        sleep(seconds)


class NotAsked(InputError):
    """The server is out of reach, or has stopped answering."""


class Refused(InputError):
    """The server answered with an error."""

    def __init__(self, response: httpx.Response) -> None:
        answer = f"the publisher answered {response.status_code} {response.reason_phrase}"
        reason = _reason_given(response)
        super().__init__(f'{answer}: "{reason}"' if reason else f"{answer}.")
        self.response = response


@contextmanager
def open_connection() -> Iterator[Connection]:
    headers = {"User-Agent": f"growthcast/{version('growthcast')}"}
    with httpx.Client(headers=headers, follow_redirects=True) as client:
        yield Connection(client)


@contextmanager
def _waiting_for(host: str) -> Iterator[None]:
    """A spinner, and after a while a line, which a log shows too."""
    line = f"  {host} is slow to answer. Waiting up to {SILENCE_S:.0f} s."
    notice = Timer(NOTICE_AFTER_S, say, [line, "dim"])
    notice.start()
    try:
        with console.status(f"Waiting for {host}"):
            yield
    finally:
        notice.cancel()


def _reason_given(response: httpx.Response) -> str:
    """The message in an API's error reply. A web page gives none."""
    text = ""
    with suppress(httpx.HTTPError):
        text = next(response.iter_text(10 * LONGEST_REASON), "")
    with suppress(ValueError, KeyError, TypeError):
        text = str(json.loads(text)["message"])
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return "" if "<html" in printable.lower() else printable[:LONGEST_REASON]


def _may_pass(error: BaseException) -> bool:
    """With no connection at all, trying again only delays."""
    if isinstance(error, Refused):
        return error.response.status_code == 429 or error.response.is_server_error
    return isinstance(error, httpx.ReadError | httpx.RemoteProtocolError)


def _seconds_to_wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    headers = error.response.headers if isinstance(error, Refused) else {}
    asked = headers.get("Retry-After", "")
    return int(asked) if asked.isdecimal() else 2**state.attempt_number
