"""The built-in example with a past: three imports of its lodgings."""

import json
import shutil
from datetime import timedelta

from bot.tracker import answer_in, text_of
from gastgraph.demo import write_demo
from gastgraph.lifecycle.builds import build
from gastgraph.settings.releases import Gate
from gastgraph.storage.record_location import load_destination
from kg_pipeline.history.database import HISTORY
from tests.support.demo import NOW

JANUARY, FEBRUARY = NOW - timedelta(days=50), NOW - timedelta(days=17)  # the 13th and the 15th


def lodgings_of(folder):
    return json.loads((folder / "feeds/guestdesk/lodgings.json").read_text())["lodgings"]


def with_a_past(demo, target):
    """Hotel Post's rooms cost 20 less in January and 10 less from mid-February, when it had another phone number.

    Until the last import there was also an Old Mill, and no Base Camp Hostel.
    """
    folder = target.with_name("imports")
    feed = folder / "feeds/guestdesk/lodgings.json"
    for now, discount in ((JANUARY, 20), (FEBRUARY, 10), (NOW, 0)):
        feed.unlink(missing_ok=True)
        write_demo(folder, now.date())
        lodgings = lodgings_of(folder)
        if discount:
            post = lodgings[0]
            post["phone"] = "+43 000 555 999"
            for room in post["rooms"]:
                room["price"] -= discount
            mill = {key: post[key] for key in ("type", "town", "postcode", "street")}
            mill |= {"id": "old-mill", "register": "LT-999", "name": "Old Mill", "lat": 47.2, "lon": 11.1}
            lodgings = [*(it for it in lodgings if it["id"] != "base-camp-hostel"), mill]
            feed.write_text(json.dumps({"lodgings": lodgings}))
        destination = load_destination(folder)
        build(destination, now=now, accept_shrink=list(destination.settings.sources), accept=list(Gate))
    # The last import is the demo's own, so its trained release can stand in for one more training.
    shutil.copytree(demo.folder, target, ignore=shutil.ignore_patterns("open", "*.sqlite-*", "conversations.sqlite"))
    shutil.copy(destination.state / HISTORY.file, target / ".gastgraph")
    return load_destination(target)


class Operator:
    """One operator's conversation. A call gives the answer object, with the reply's `text` and `buttons` added."""

    def __init__(self, channel, name):
        self.channel, self.name = channel, name

    def __call__(self, text, lang=None):
        messages = self.channel.reply(self.name, text, lang)
        buttons = [button for message in messages for button in message.get("buttons", ())]
        return answer_in(messages) | {"text": text_of(messages), "buttons": buttons}
