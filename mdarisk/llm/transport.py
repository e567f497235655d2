"""One POST. The vendors' SDKs would add nothing to it but CPU, retries of their own and half a second of imports."""

import ssl
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import orjson
import truststore

from mdarisk import __version__
from mdarisk.llm.faults import Fault, Kind
from mdarisk.llm.profiles import Endpoint

_LARGEST_RESPONSE = 32 << 20


class Http:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        parts = urlsplit(endpoint.url)
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        self._url = parts._replace(path=f"{path}/chat/completions").geturl()
        self._address = endpoint.address
        # Looked up once: aiohttp's own `trust_env` does it in a thread for every request.
        local = parts.hostname in ("localhost", "127.0.0.1", "::1") or proxy_bypass(parts.hostname or "")
        self._proxy = None if local else getproxies().get(parts.scheme)
        headers = {"Content-Type": "application/json", "User-Agent": f"mdarisk/{__version__}"}
        if endpoint.key and not parts.username:
            headers["Authorization"] = f"Bearer {endpoint.key}"
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
            headers=headers,
            timeout=aiohttp.ClientTimeout(total=timeout, sock_connect=15),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def post(self, body: dict[str, Any]) -> tuple[int, Mapping[str, str], bytes]:
        """A redirect is not followed, as it would take the text to a host that the user did not name."""
        try:
            async with self._session.post(
                self._url, data=orjson.dumps(body), proxy=self._proxy, allow_redirects=False
            ) as response:
                content = bytearray()
                async for chunk in response.content.iter_any():
                    content += chunk
                    if len(content) > _LARGEST_RESPONSE:
                        raise Fault(Kind.OVERLOAD, "the response is over 32 MB", maybe_billed=True)
                return response.status, response.headers, bytes(content)
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise Fault(Kind.UNREACHABLE, f"cannot connect to {self._address} ({cause})") from None
        except aiohttp.InvalidURL:
            raise Fault(Kind.DENIED, f"{self._address} is not a valid address") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Fault(Kind.OVERLOAD, f"no whole response ({type(error).__name__})", maybe_billed=True) from None

    async def close(self) -> None:
        await self._session.close()
