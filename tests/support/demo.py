"""The built-in example as a trained bot, and guests who talk to it."""

import re
import uuid
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.tracker import answer_in, text_of
from gastgraph.demo import write_demo
from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination

NOW = datetime(2026, 3, 4, 10, tzinfo=ZoneInfo("Europe/Vienna"))  # a Wednesday


def build_demo(folder, languages=None):
    write_demo(folder, NOW.date())
    if languages:
        settings = folder / "gastgraph.yml"
        settings.write_text(re.sub("languages:.*", f"languages: {languages}", settings.read_text()))
    return rebuild(folder)


def rebuild(folder):
    destination = load_destination(folder)
    build(destination, now=NOW, extend=add_assistant_parts, accept_shrink=list(destination.settings.sources))
    return destination


class Guest:
    """One conversation. A call gives the answer object, with the reply's `text` and `buttons` added."""

    def __init__(self, service):
        self.service, self.sender = service, uuid.uuid4().hex

    def __call__(self, text, **metadata):
        messages = self.service.reply(self.sender, text, metadata)
        buttons = [button for message in messages for button in message.get("buttons", ())]
        return answer_in(messages) | {"text": text_of(messages), "buttons": buttons}
