"""The Python API, for notebooks and tests: open a destination, build it, ask it, run a request."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Self

from actions.request import Request
from bot import conversations
from bot.tracker import Json, answer_in, reply_parts, text_of
from gastgraph.lifecycle.assistant_builds import build_assistant
from gastgraph.serving.direct_bot import DirectBot, Position, outside_event_loop
from gastgraph.settings import Destination, parse_now
from gastgraph.settings.releases import Gate
from gastgraph.storage.record_location import load_destination
from shapes.errors import InputError

Moment = datetime | str | None  # without an offset, it is the destination's local time


def open_destination(folder: Path | str, *, view: str | None = None, now: Moment = None) -> "OpenDestination":
    """With `now`, its builds and answers take that for the present. Bad input raises `InputError`, here and later."""
    return OpenDestination(load_destination(Path(folder).expanduser(), view), now)


@dataclass(frozen=True)
class Reply:
    """`kind`, `total`, `items`, `unapplied` and `request` are those of the first answer."""

    kind: str
    text: str
    total: int | None
    unapplied: list[str]
    items: list[Json] = field(repr=False)
    request: Json | None = field(repr=False)
    buttons: list[Json] = field(repr=False)
    answers: list[Json] = field(repr=False)  # one for each question, as the HTTP API's `custom.answer`

    def __str__(self) -> str:
        return self.text


class OpenDestination:
    """Always answers from the current release. `destination` is what `Desk`, `assess` and `enrich` take."""

    def __init__(self, destination: Destination, now: Moment = None) -> None:
        self.destination, self._now, self._bot = destination, now, DirectBot(destination)
        self._moment(now)

    def __repr__(self) -> str:
        return f"<OpenDestination {self.destination.title!r} in {self.destination.folder}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def build(self, *, feeds: Path | str | None = None, accept: Collection[str] = ()) -> str:
        """As `gastgraph build`, with the settings as they are written now. Returns the id of the current release."""
        if unknown := set(accept) - set(Gate):
            raise InputError(f"there is no gate `{min(unknown)}`", remedy=f"Give a list of: {', '.join(Gate)}.")
        self.destination = load_destination(self.destination.folder, self.destination.view)
        self._bot = DirectBot(self.destination)
        options = {"feeds": feeds and Path(feeds), "accept": list(map(Gate, accept)), "now": self._moment(None)}
        return outside_event_loop(lambda: build_assistant(self.destination, **options).id)

    def ask(
        self, message: str, *, now: Moment = None, position: Position | None = None, language: str | None = None
    ) -> Reply:
        """One message, as from a new guest."""
        return self.conversation().ask(message, now=now, position=position, language=language)

    def conversation(self) -> "Conversation":
        return Conversation(self)

    def run(
        self,
        request: Request | Json | str,
        *,
        now: Moment = None,
        position: Position | None = None,
        language: str | None = None,
        page_size: int = 100,
    ) -> Reply:
        """A request of `actions.request`, or its JSON. A search gives `page_size` items, from its `skip` on."""
        if page_size < 1:
            raise InputError("should be at least 1", place="page_size")
        return _reply(self._bot.run(request, self._moment(now), self._bot.metadata(position, language), page_size))

    def close(self) -> None:
        """Frees the graph and the models. The next question would open them again."""
        self._bot.close()

    def _moment(self, now: Moment) -> datetime | None:
        now = now or self._now
        return parse_now(str(now) if now else None, self.destination, option="now")


class Conversation:
    """Remembers its earlier messages, in memory only."""

    def __init__(self, opened: OpenDestination) -> None:
        self._opened, self._turns = opened, conversations.Conversation("python")

    def __repr__(self) -> str:
        return f"<Conversation with {self._opened.destination.title!r}>"

    def ask(
        self, message: str, *, now: Moment = None, position: Position | None = None, language: str | None = None
    ) -> Reply:
        """`message` may also be a button's payload."""
        bot, moment = self._opened._bot, self._opened._moment(now)
        return _reply(bot.reply(self._turns, message, moment, bot.metadata(position, language)))


def _reply(messages: list[Json]) -> Reply:
    first, buttons = answer_in(messages), [button for message in messages for button in message.get("buttons", ())]
    return Reply(
        kind=first.get("kind", "chat"),
        text=text_of(messages),
        total=first.get("total"),
        unapplied=list(first.get("unapplied", ())),
        items=list(first.get("items", ())),
        request=first.get("request"),
        buttons=buttons,
        answers=list(map(answer_in, reply_parts(messages))),
    )
