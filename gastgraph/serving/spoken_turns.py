"""Spoken turns of a running bot. Importing this needs the `voice` extra."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from actions.answer import Answer
from actions.dialogue.state import SLOT, State
from actions.rasa_actions import wanted_language
from bot.assistant import Assistant
from bot.tracker import Json, answer_in
from bot.voice import Problem
from bot.voice.audio import NoMessage
from bot.voice.models import voice_file, whisper_folder
from bot.voice.piper import Piper, SynthesisError
from bot.voice.recognition import Hearing
from bot.voice.script import MAX_RESULTS, Script, scripts_of
from bot.voice.synthesis import Synthesiser
from bot.voice.transcription import Transcriber
from bot.voice.whisper import Whisper
from bot.voice.wording import load_wording
from gastgraph.serving.service import Service
from gastgraph.serving.turns import addressed
from gastgraph.settings import Destination
from shapes.errors import InputError


@dataclass(frozen=True)
class Exchange:
    transcript: str
    messages: list[Json]
    problem: Problem | None = None


@dataclass(frozen=True)
class Speech:
    text: str
    mp3: bytes | None = None
    note: str | None = None  # why there is no sound


class SpokenTurns:
    def __init__(self, service: Service) -> None:
        self._service, self._options = service, service.destination.settings.voice
        folder = service.destination.folder
        self._transcriber = Transcriber(self._options.model, folder, self._options.max_seconds, self._options.at_once)
        self._synthesiser = Synthesiser(folder)
        self._preparing = threading.Lock()
        self._prepared: WeakKeyDictionary[Assistant, tuple[Hearing, dict[str, Script]]] = WeakKeyDictionary()

    def exchange(self, sender: str, recording: bytes, metadata: Mapping[str, Any]) -> Exchange:
        """A recording without a message gets a reply too, and leaves the conversation as it was."""
        assistant = self._service.assistant
        knowledge, (hearing, scripts) = assistant.knowledge, self._for_release(assistant)
        state = State.from_slot(self._service.conversations.load(sender).slots.get(SLOT), knowledge)
        wanted = wanted_language(metadata, knowledge)
        try:
            transcript = self._transcriber.transcribe(recording, hearing, state, wanted)
        except NoMessage as unheard:
            language = wanted or state.language or knowledge.locale.languages[0]
            lead = scripts[language].sentence(unheard.problem, seconds=str(self._options.max_seconds))
            answer = Answer("clarify", lead or knowledge.replies[language].say("not_understood"))
            return Exchange("", addressed(sender, answer, language, knowledge), unheard.problem)
        return Exchange(transcript, self._service.reply(sender, transcript, {**metadata, "page_size": MAX_RESULTS}))

    def speech(self, exchange: Exchange, aloud: bool = True) -> Speech:
        assistant = self._service.assistant
        scripts = self._for_release(assistant)[1]
        language = answer_in(exchange.messages).get("language")
        if language not in scripts:  # a destination's own action need not name one
            language = assistant.knowledge.linker.language_of(exchange.transcript)
        script = scripts[language]
        text = script.of_reply(exchange.messages)
        if not (aloud and text):
            return Speech(text)
        voice = self._options.voices.get(language, script.wording.voice)
        mp3 = self._synthesiser.say(text, voice) if voice else None
        return Speech(text, mp3, None if mp3 else script.sentence("no_voice") or f"There is no voice for {language}.")

    def _for_release(self, assistant: Assistant) -> tuple[Hearing, dict[str, Script]]:
        with self._preparing:
            if assistant not in self._prepared:
                scripts = scripts_of(assistant.knowledge, assistant.release.shapes_folder)
                wordings = {language: script.wording for language, script in scripts.items()}
                self._prepared[assistant] = Hearing(assistant.knowledge, wordings), scripts
            return self._prepared[assistant]


def prepare_models(destination: Destination) -> Iterator[str]:
    """Fetches and tries each model. Yields a line on each."""
    options = destination.settings.voice
    own = destination.own_folder / "shapes"
    wordings = {language: load_wording(language, own) for language in destination.settings.languages}
    Whisper(whisper_folder(options.model, destination.folder))
    yield f"Listening: {options.model} is ready."
    for language, wording in wordings.items():
        try:
            if not (name := options.voices.get(language, wording.voice)):
                raise InputError("it has no voice", remedy="Name one under `voice.voices`.")
            Piper(voice_file(name, destination.folder)).say(destination.settings.name)
            yield f"Speaking {language}: {name} is ready."
        except (InputError, SynthesisError) as error:
            yield f"Speaking {language}: replies will be in writing only ({error})"
