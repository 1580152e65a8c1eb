"""One call to an OpenAI-compatible server, bounded in time and size."""

import asyncio
import logging
import re
import ssl
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any

import orjson

from bot.tracker import Json
from gastgraph.settings.language_model import LanguageModelOptions
from kg_pipeline.keys import Keys
from shapes.breaker import Unavailable
from shapes.errors import InputError

MAX_REPLY_BYTES = 200_000
_FRAMING = ("host", "content-length", "content-type", "x-stainless-raw-response")  # the library reads the last


class CallFailed(Unavailable):
    """Its text is ours, so the log may quote it. A server's own may quote the key or the guest."""


class Client:
    def __init__(self, options: LanguageModelOptions) -> None:
        import openai.resources.chat  # it takes a second, so neither other commands nor the first guest wait for it

        self._openai, self._options = openai, options
        self._url = Keys().fill(options.url).rstrip("/").removesuffix("/chat/completions")
        if not re.fullmatch(r"https?://[^\s/@?#]+[^\s?#]*", self._url):
            raise InputError("should be a URL such as http://localhost:11434/v1", place="language_model.url")
        self._headers = {"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "gastgraph"}
        if options.key:
            if not (key := Keys().fill(options.key)).isascii():
                raise InputError("the key holds a character that no header can", place="language_model.key")
            self._headers["Authorization"] = f"Bearer {key}"
        self._tls = ssl.create_default_context()
        logging.getLogger("openai").setLevel(logging.WARNING)  # OPENAI_LOG would have it log guests' messages

    def complete(self, messages: Sequence[Json], schema: Mapping[str, Any], seconds: float) -> str:
        """Raises CallFailed. The call has a thread of its own, since a name's look-up cannot be cut off."""
        reply: Future[bytes] = Future()

        async def call() -> None:
            try:
                async with asyncio.timeout(seconds):
                    reply.set_result(await self._post(self._body(messages, schema)))
            except Exception as error:
                reply.set_exception(error)

        threading.Thread(target=lambda: asyncio.run(call()), name="language model", daemon=True).start()
        try:
            content = orjson.loads(reply.result(seconds))["choices"][0]["message"].get("content")
        except TimeoutError:
            raise CallFailed(f"no reply within {seconds:g} s") from None
        except self._openai.APIStatusError as error:
            raise CallFailed(f"status {error.status_code}") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise CallFailed("the reply is no chat completion") from None
        except Exception as error:
            raise CallFailed(f"no connection ({type(error.__cause__ or error).__name__})") from None
        return content if isinstance(content, str) else ""

    def _body(self, messages: Sequence[Json], schema: Mapping[str, Any]) -> Json:
        options = self._options
        body: Json = {"model": options.model, "messages": messages, "extra_body": options.parameters}
        if options.reply_format != "text":
            described = {"json_schema": {"name": "request", "schema": schema}}
            body["response_format"] = {"type": options.reply_format}
            body["response_format"] |= described if options.reply_format == "json_schema" else {}
        return body

    async def _post(self, body: Json) -> bytes:
        # Guests' words go to the configured server, never to a proxy of the environment or a redirect's target.
        http = self._openai.DefaultAsyncHttpxClient(
            follow_redirects=False, trust_env=False, verify=self._tls, event_hooks={"request": [self._set_headers]}
        )
        client = self._openai.AsyncOpenAI(
            base_url=self._url, api_key="-", max_retries=0, timeout=None, http_client=http
        )
        content = bytearray()
        async with client, client.chat.completions.with_streaming_response.create(**body) as response:
            async for chunk in response.iter_bytes():
                content += chunk
                if len(content) > MAX_REPLY_BYTES:
                    raise ValueError("the reply is too long")
        return bytes(content)

    async def _set_headers(self, request: Any) -> None:
        """The library adds some from OPENAI_* variables, which are meant for another server."""
        framing = {name: request.headers[name] for name in _FRAMING if name in request.headers}
        request.headers.clear()
        request.headers.update(framing | self._headers)
