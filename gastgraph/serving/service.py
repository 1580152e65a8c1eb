"""A destination's running bot: its current release, and its conversations."""

import asyncio
import logging
import shutil
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from threadpoolctl import threadpool_limits

from actions.downloads import KEPT_FOR, operators_downloads
from actions.parsing.message import MAX_LENGTH
from bot.assistant import Assistant
from bot.database import digest_of
from bot.deletion import forget_older
from bot.reading_ahead import read_ahead
from bot.tracker import Json
from gastgraph.developing.retraining import Retraining
from gastgraph.monitoring.metrics import TURN_SECONDS, count_answer
from gastgraph.serving.pictures.gallery import Gallery
from gastgraph.serving.release_watcher import ReleaseWatcher
from gastgraph.serving.turns import Message, Reply, Turns, after_failure
from gastgraph.serving.worker_steps import Bot, Workers
from gastgraph.serving.workers.dispatcher import Dispatcher, Job
from gastgraph.serving.workers.threads import may_wait
from gastgraph.settings import Destination
from gastgraph.storage import guests
from kg_pipeline.reader import Release
from kg_pipeline.record.errors import RecordError

_POLL_SECONDS = 0.25
_POLLS_PER_CLEAN_UP = 3600 / _POLL_SECONDS
_ROOM_FOR_A_TURN = 64 * 1024
_NO_ROOM_SECONDS = 60
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


class Service:
    def __init__(self, destination: Destination, now: datetime | None = None, workers: Workers | None = None) -> None:
        self.destination = destination
        # A turn's matrices are small. BLAS threads would only spin, and take a core from the next guest.
        threadpool_limits(1)
        self._dispatcher = Dispatcher(self, _read_ahead)
        with ExitStack() as on_failure:
            on_failure.callback(self._dispatcher.close)
            self._watcher = ReleaseWatcher(destination, now, self._dispatcher, workers)
            on_failure.callback(self._watcher.close)
            self.turns = Turns(destination, now)
            self.turns.conversations.rename_senders()  # earlier versions stored contacts as they were
            on_failure.pop_all()
        self.take_up_new_release = self._watcher.switch_to_latest
        self.conversations, self.inbox, self.office = self.turns.conversations, self.turns.inbox, self.turns.office
        self.gallery = Gallery(destination)
        self.retraining = Retraining(destination, now, then=self.take_up_new_release)
        self._record_is_down = False
        self._lacks_room_until = 0.0
        self._stopping = threading.Event()

    @property
    def release(self) -> Release:
        return self._watcher.served.release

    @property
    def assistant(self) -> Assistant:
        """This process's own. Beside workers it is a second copy, and its first use takes seconds: prefer `ask`."""
        return self._watcher.served.assistant

    @property
    def worker_pids(self) -> list[int]:
        team = self._watcher.served.team
        return team.pids if team else []

    async def ask(
        self,
        question: Callable[Concatenate[Assistant, _Arguments], _Result],
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> _Result:
        """Calls a module's function where turns are computed. It may be called twice, and all must be picklable."""
        job = Job(partial(_ask, question, arguments, options))
        result: _Result = await asyncio.wrap_future(self._dispatcher.submit(job))
        return result

    def reply(
        self, sender: str, text: str, metadata: Mapping[str, Any] | None = None, message_id: str | None = None
    ) -> list[Json]:
        """The REST channel's messages. A fault of ours gives an `error` answer, never an exception.

        The latest message, sent again with its `message_id`, gets its reply again and changes nothing.
        """
        return self._counted(self._start_turn(sender, text, metadata, message_id).result())

    async def reply_async(
        self, sender: str, text: str, metadata: Mapping[str, Any] | None = None, message_id: str | None = None
    ) -> list[Json]:
        return self._counted(await asyncio.wrap_future(self._start_turn(sender, text, metadata, message_id)))

    def review(self, parsed: Json, messages: Sequence[Json]) -> None:
        self.turns.review(self.assistant, parsed, messages)

    def erase(self, sender: str) -> int:
        """Forgets a guest, after their turns under way. Returns the number of their messages."""
        state, databases = self.destination.whole.state, {self.destination.state: self.turns.database}
        job = Job(lambda _: guests.erase(state, databases, sender), sender, in_server=True)
        return int(self._dispatcher.submit(job).result())

    def forget_old(self) -> None:
        forget_older(self.turns.database, self.destination.settings.keep_conversations)
        operators_downloads(self.destination.state).forget_older(KEPT_FOR)
        guests.forget_older_copies(self.destination.whole.state, self.destination.settings.keep_conversations)

    def lacks_room(self) -> bool:
        """Whether turns cannot be stored. A quota shows only in a failed turn, so that counts for a while."""
        if time.monotonic() < self._lacks_room_until:
            return True
        is_embedded = not self.destination.settings.record_url
        return is_embedded and shutil.disk_usage(self.destination.state).free < _ROOM_FOR_A_TURN

    def outages(self) -> dict[str, bool]:
        """Whether each outside service that the settings name is failing."""
        failing = {"postgresql": self._record_is_down} if self.destination.settings.record_url else {}
        return failing | self._watcher.served.outages()

    def watch(self) -> None:
        threading.Thread(target=self._watch, name="release watcher", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()
        self.retraining.stop()
        self._dispatcher.close()
        self._watcher.close()
        self.gallery.close()
        self.turns.close()

    def _start_turn(
        self, sender: str, text: str, metadata: Mapping[str, Any] | None, message_id: str | None
    ) -> Future[Reply]:
        message = Message(sender, text, dict(metadata or {}), digest_of(message_id) if message_id else None)
        again, last_resort = partial(_reply, replace(message, may_be_stored=True)), partial(_apologise, message)
        job = Job(partial(_reply, message), sender, again=again, last_resort=last_resort, hint=text[:MAX_LENGTH])
        return self._dispatcher.submit(job)

    def _counted(self, reply: Reply) -> list[Json]:
        TURN_SECONDS.observe(reply.seconds)
        count_answer(reply.messages, self.release.locale.languages)
        if reply.lacked_room:
            self._lacks_room_until = time.monotonic() + _NO_ROOM_SECONDS
        elif not reply.has_failed:
            self._lacks_room_until = 0.0
        return reply.messages

    def _watch(self) -> None:
        polls = 0
        while not self._stopping.wait(_POLL_SECONDS):
            try:
                self.take_up_new_release()
                self._record_is_down = False
                if polls % _POLLS_PER_CLEAN_UP == 0:
                    self.forget_old()
            except RecordError as error:
                if not self._record_is_down:
                    _log.warning("%s", error)
                self._record_is_down = True
            except Exception:
                _log.exception("Looking for a new release failed")
            polls += 1


def _ask(question: Callable[..., Any], arguments: Sequence[Any], options: Mapping[str, Any], bot: Bot) -> Any:
    assistant = bot.assistant
    with may_wait():
        return question(assistant, *arguments, **options)


def _read_ahead(texts: list[str], bot: Bot) -> None:
    read_ahead(texts, bot.assistant.knowledge)


def _reply(message: Message, bot: Bot) -> Reply:
    return bot.turns.reply(bot.assistant, message)


def _apologise(message: Message, bot: Bot) -> Reply:
    return Reply(after_failure(bot.assistant, message), 0.0, has_failed=True)
