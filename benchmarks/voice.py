"""Speaks English questions to built bots, and counts those that get the same answer as when they are typed.

    python benchmarks/voice.py --demo DEST --cambridge DEST --names DEST [--questions 50] [--cache DIR]

`--names` asks any bot for its own towns and hotels, drawn at random.
The bots are built with --now 2026-03-04T10:00. Piper's three English voices take turns, and their speech goes through
Opus, as from a browser. Each question is asked where the typed conversation stands, so one miss counts once.
The same answer has the same kind, total and items. Conversations are split by a seed; tune only on `--half tuning`.
"""

import copy
import hashlib
import json
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from threadpoolctl import threadpool_limits

from actions.dialogue.state import SLOT, State
from benchmarks.harness import NOW, ROOT, SHARED, parser_for
from bot.assistant import Assistant
from bot.conversation_tests import read_tests
from bot.conversations import Conversation
from bot.tracker import answer_in
from bot.voice.audio import RATE, NoMessage, decode
from bot.voice.models import voice_file, whisper_folder
from bot.voice.piper import Piper
from bot.voice.recognition import Hearing
from bot.voice.script import MAX_RESULTS, scripts_of
from bot.voice.transcript import Sound, Transcript
from bot.voice.whisper import Whisper
from gastgraph.serving.release_watcher import open_assistant
from gastgraph.settings.voice import MAX_AUDIO_SECONDS, VoiceOptions
from gastgraph.storage.record_location import load_destination
from kg_pipeline.inventory import PART, read_inventory
from kg_pipeline.reader import open_release
from shapes.folding import folded_words
from tests.support.voice import recording

# The third is slow to run. The second is the one that replies.
VOICES = [*["en_US-john-medium", "en_US-ljspeech-medium"] * 3, "en_GB-cori-high"]
VARIANTS = {"both": (True, True), "hints": (True, False), "sound-alikes": (False, True), "neither": (False, False)}


class RememberingWhisper(Whisper):
    """The variants share most of their readings."""

    def listen(self, samples):
        self.readings: dict[tuple[str, ...], Transcript] = {}
        return super().listen(samples)

    def read(self, sound: Sound, language: str, hints: Sequence[str] = ()) -> Transcript:
        if (key := (language, *hints)) not in self.readings:
            self.readings[key] = super().read(sound, language, hints)
        return self.readings[key]


@cache
def piper(voice: str) -> Piper:
    return Piper(voice_file(voice, ROOT))


def spoken(text: str, voice: str, folder: Path) -> bytes:
    file = folder / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:16]}.webm"
    if not file.exists():
        file.write_bytes(recording(decode(piper(voice).say(text), MAX_AUDIO_SECONDS), "webm"))
    return file.read_bytes()


def sample(conversations: list[list[str]], half: str, size: int) -> Iterator[list[str]]:
    for turns in Random(0).sample(conversations, len(conversations))[half == "held-out" :: 2]:
        sayable = [text for text in turns if folded_words(text)]
        if size > 0:
            yield sayable[:size]
        size -= len(sayable)


def cambridge_sets(folder: Path) -> dict[str, list[list[str]]]:
    sets = defaultdict(list)
    for line in (folder / "cambridge-en.jsonl").read_text().splitlines():
        turns = json.loads(line)["turns"]
        sets["named" if turns[0]["group"] == "named" else "searches"].append([turn["text"] for turn in turns])
    return {f"Cambridge, {name}": conversations for name, conversations in sets.items()}


def name_sets(bot: Path) -> dict[str, list[list[str]]]:
    things = read_inventory(open_release(bot / ".gastgraph").part(PART)).things.values()
    towns, hotels = ([it.name("en") for it in things if key in it.classes] for key in ("City", "Hotel"))
    questions = [f"Show me hotels in {name}." for name in towns]
    questions += [f"Tell me about {name}." for name in Random(0).sample(hotels, min(len(towns), len(hotels)))]
    return {f"{bot.name}, names": [[text] for text in questions]}


def outcome(assistant: Assistant, conversation: Conversation, text: str) -> tuple[object, ...]:
    answer = answer_in(assistant.respond(conversation, text, {"page_size": MAX_RESULTS})[0])
    return answer["kind"], answer.get("total"), [item["id"] for item in answer["items"]]


def measure(assistant: Assistant, whisper: Whisper, conversations: Iterator[list[str]], folder: Path) -> Counter[str]:
    knowledge, counts, voices = assistant.knowledge, Counter[str](), cycle(VOICES)
    scripts = scripts_of(knowledge, assistant.release.shapes_folder)
    hearing = Hearing(knowledge, {language: script.wording for language, script in scripts.items()})
    for turns in conversations:
        conversation = Conversation("")
        for text, voice in zip(turns, voices, strict=False):
            before, typed = copy.deepcopy(conversation), outcome(assistant, conversation, text)
            state, audio = State.from_slot(before.slots.get(SLOT), knowledge), spoken(text, voice, folder)
            start, heard = time.process_time(), dict.fromkeys(VARIANTS, "")
            try:
                sound = whisper.listen(samples := decode(audio, MAX_AUDIO_SECONDS))
                language = hearing.language_of(whisper, sound, state)
                for name, (hint, mend) in VARIANTS.items():
                    heard[name] = hearing.transcribe(whisper, sound, language, state, hint=hint, mend=mend)
                    if name == "both":
                        counts.update({"CPU s": time.process_time() - start, "audio s": len(samples) / RATE})
            except NoMessage:
                counts["unheard"] += 1
            same = {it: outcome(assistant, copy.deepcopy(before), it) == typed for it in set(heard.values())}
            counts.update(["questions", f"of {voice}", *(name for name in VARIANTS if same[heard[name]])])
            counts[voice] += same[heard["both"]]
            if not same[heard["both"]]:
                print(f"  {voice}: {text!r} -> {heard['both']!r}", flush=True)
    return counts


def report(name: str, counts: Counter[str]) -> None:
    total = counts["questions"]
    print(f"{name}, {total} questions:", ", ".join(f"{it} {counts[it]} ({counts[it] / total:.0%})" for it in VARIANTS))
    print("  by voice:", ", ".join(f"{it} {counts[it]} of {counts[f'of {it}']}" for it in dict.fromkeys(VOICES)))
    print(
        f"  CPU: {counts['CPU s'] / total:.1f} s a question, real-time factor {counts['CPU s'] / counts['audio s']:.2f}"
    )


def main() -> None:
    parser = parser_for(__doc__)
    for option in ("--demo", "--cambridge", "--names", "--cache"):
        parser.add_argument(option, type=Path)
    parser.add_argument("--shared", type=Path, default=SHARED)
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--questions", type=int, default=50, help="of each set")
    parser.add_argument("--model", default=VoiceOptions().model)
    given, bots, total = parser.parse_args(), {}, Counter[str]()
    if given.demo:
        tests = [test for file, test in read_tests(ROOT / "benchmarks" / "questions") if file.stem == "en"]
        bots[given.demo] = {"demo": [[step.guest for step in test.steps] for test in tests]}
    if given.cambridge:
        bots[given.cambridge] = cambridge_sets(given.shared / "questions")
    if given.names:
        bots[given.names] = name_sets(given.names)
    if not bots:
        parser.error("give --demo, --cambridge or --names")
    threadpool_limits(1)  # as in the server
    whisper = RememberingWhisper(whisper_folder(given.model, Path()))
    with tempfile.TemporaryDirectory() as scratch:
        (folder := given.cache or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for bot, sets in bots.items():
            destination = load_destination(bot)
            now = datetime.fromisoformat(NOW).replace(tzinfo=ZoneInfo(destination.settings.timezone))
            assistant = open_assistant(destination, now)
            for name, conversations in sets.items():
                counts = measure(assistant, whisper, sample(conversations, given.half, given.questions), folder)
                report(name, counts)
                total.update(counts)
    report("all", total)


if __name__ == "__main__":
    main()
