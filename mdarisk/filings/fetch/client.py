"""HTTP that a public archive can live with: one request at a time, spaced out, and slower after a failure."""

import gzip
import json
import time
import zlib
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import Request, urlopen

from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from mdarisk.errors import InputError, RunStopped
from mdarisk.filings.filing import Refusal
from mdarisk.filings.limits import check_size, read_limited

T = TypeVar("T")

ATTEMPTS = 4
FIRST_PAUSE = 2.0
_LONGEST_PAUSE = 600.0
_TIMEOUT = 60.0


class Failed(Exception):
    """One request gave nothing usable. The run goes on."""


class Missing(Failed):
    """The archive answered that there is no such thing."""


class _TryAgain(Failed):
    def __init__(self, reason: str, pause: float = 0) -> None:
        super().__init__(reason)
        self.pause = pause


def base(url: str | None, default: str) -> str:
    """The archive's own address, unless the user gave a mirror's."""
    if url is not None and not (urlsplit(url).scheme in ("http", "https") and urlsplit(url).netloc):
        raise InputError(f"'{url}' is no web address. It must start with http:// or https://.")
    return (url or default).rstrip("/")


class Client:
    def __init__(self, user_agent: str, interval: float) -> None:
        self.headers = {"User-Agent": user_agent, "Accept-Encoding": "gzip"}
        self.interval = interval
        self.requests = 0
        self._last = float("-inf")

    def json(self, url: str, form: Mapping[str, object] | None = None) -> Any:
        return self.get(url, json.loads, form)

    def get(self, url: str, parse: Callable[[bytes], T], form: Mapping[str, object] | None = None) -> T:
        """The parsed reply. `parse` raises ValueError on an error page or half a file, which is asked for again."""
        retrying = Retrying(
            retry=retry_if_exception_type(_TryAgain), stop=stop_after_attempt(ATTEMPTS), wait=_pause, reraise=True
        )
        request = Request(url, (form and urlencode(form).encode()) or None, self.headers)
        return retrying(self._attempt, request, parse)

    def _attempt(self, request: Request, parse: Callable[[bytes], T]) -> T:
        time.sleep(max(0.0, self._last + self.interval - time.monotonic()))
        self._last = time.monotonic()
        self.requests += 1
        try:
            return parse(_body(request))
        except HTTPError as error:
            with error:
                raise _meaning(error) from None
        except Refusal as refusal:
            raise Failed(refusal.detail) from None
        except (OSError, HTTPException, EOFError, zlib.error, ValueError) as error:
            raise _TryAgain(f"{request.host}: {getattr(error, 'reason', error)}") from None


def _body(request: Request) -> bytes:
    with urlopen(request, timeout=_TIMEOUT) as reply:
        check_size(reply.length or 0)
        body = read_limited(gzip.GzipFile(fileobj=reply) if reply.headers["Content-Encoding"] == "gzip" else reply)
        if reply.length:
            raise EOFError("the reply was cut short")
        return body


def _meaning(error: HTTPError) -> Exception:
    reason = f"{error.url} answered {error.code} {error.reason}"
    if error.code == HTTPStatus.FORBIDDEN:
        return RunStopped(f"{reason}. The archive is turning this machine away: wait ten minutes and run it again.")
    if error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        asked = error.headers.get("Retry-After", "")
        return _TryAgain(reason, float(asked) if asked.isdecimal() else 0)
    return Missing(reason) if error.code == HTTPStatus.NOT_FOUND else Failed(reason)


def _pause(state: RetryCallState) -> float:
    asked = getattr(state.outcome and state.outcome.exception(), "pause", 0)
    return min(max(asked, FIRST_PAUSE * 3 ** (state.attempt_number - 1)), _LONGEST_PAUSE)
