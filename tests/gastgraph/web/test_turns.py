import asyncio
import threading

import httpx

from gastgraph.serving.turns import Reply
from gastgraph.web.app import create_app
from tests.support.developing import CHAT


def test_one_senders_messages_keep_their_order_and_hold_up_nobody_else(service, monkeypatch):
    handled, other_was_served = [], threading.Event()

    def reply(_, message):
        if message.sender == "other":
            other_was_served.set()
        assert other_was_served.wait(30)
        handled.append((message.sender, message.text))
        return Reply([], 0)

    async def flood():
        transport = httpx.ASGITransport(create_app(service))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            messages = [
                *({"sender": "eager", "message": str(n)} for n in range(60)),
                {"sender": "other", "message": "-"},
            ]
            return await asyncio.gather(*(client.post(CHAT, json=message) for message in messages))

    monkeypatch.setattr(service.turns, "reply", reply)
    assert {response.status_code for response in asyncio.run(flood())} == {200}
    assert [text for sender, text in handled if sender == "eager"] == list(map(str, range(60)))
