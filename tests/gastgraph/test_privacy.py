import re
from contextlib import closing

import pytest

from actions.graph.reading import Cell, Graph
from bot.masking import masked_message, masked_reactions
from gastgraph.insights.channel import OperatorChannel
from gastgraph.serving.service import Service
from shapes.errors import InputError
from tests.support.demo import NOW, Guest
from tests.support.developing import action_call, cli, serving

EMAIL, PHONE = "quokka.fan@wombat.example", "+43 660 9817265"
PARTS = ("quokka", "wombat", "9817265")
MASK = "+•• ••• •••••••".replace("•", "\\u2022")  # as JSON spells it


def on_disk(destination, files="conversations.sqlite*"):
    return b"".join(file.read_bytes() for file in destination.state.glob(files)).decode(errors="replace")


def test_no_part_of_a_contact_reaches_the_disk_by_either_engine(own_demo):
    with serving(own_demo) as (service, client):
        guest = Guest(service)
        plain = Guest(service)("hotels with a sauna")
        assert guest(f"hotels with a sauna, call {PHONE}")["total"] == plain["total"] > 0
        for text in (
            EMAIL,
            PHONE,
            f"restaurants with {EMAIL}",
            f"what is the address? write to {EMAIL.upper()}",
            f"Write me a poem about dragons and send it to {EMAIL}",
            f'/search{{"kind": "{EMAIL}"}}',
            f"/call me {PHONE}",
            "x" * 990 + f" {EMAIL}",
        ):
            assert guest(text)["kind"] != "error"
        call = action_call("action_off_topic", f"Sing me a song on {PHONE}", "off_topic")
        assert client.post("/webhook", json=call).status_code == 200
        stored = on_disk(own_demo).lower()
        assert "sing me a song on +•• ••• •••••••" in stored
        assert "hotels with a sauna, call " + MASK in stored
        assert [part for part in PARTS if part in stored] == []


def test_a_contact_neither_hides_the_town_before_it_nor_ends_a_booking(guest):
    assert guest(f"hotels with a sauna in Lumach {EMAIL}")["understood"] == "hotels in Lumach with a sauna"
    question = guest("I would like to book Hotel Post")["text"]
    assert guest(EMAIL)["text"] == guest(f"my number is {PHONE}")["text"] == question


def test_a_hotels_own_number_stays_in_the_stored_reply(service, guest):
    number = re.search(
        r"\+\d[\d ]+\d", guest(f"I am on {PHONE}. What is the phone number of Hotel Post in Lumach?")["text"]
    )
    assert any(number[0] in event["text"] for event in service.conversations.load(guest.sender, 1).events[2:3])


def test_what_an_own_action_repeats_is_masked_however_it_is_spelled():
    events = [
        {"event": "bot", "text": f"Sent to {EMAIL}: https://shop.example/?to={EMAIL.replace('@', '%40')}"},
        {"event": "slot", "name": "where", "value": {"thing": "https://map.example/node/882434568", "to": [PHONE]}},
    ]
    hidden = str(masked_reactions(events, f"it is {PHONE}", {"mail": EMAIL, "at": events[1]["value"]["thing"]}))
    assert not any(part in hidden for part in PARTS)
    assert "node/882434568" in hidden


def test_a_buttons_id_is_no_phone_number():
    text = '/ask{"name": "https://map.example/node/882434568"}'
    assert masked_message({"text": text, "entities": []})["text"] == text


def test_a_booking_takes_a_long_code_but_leaves_contacts_to_the_provider(own_demo, monkeypatch):
    rows = Graph.rows

    def with_inputs(graph, query):
        if "ReserveAction" not in query:
            return rows(graph, query)
        action, template = Cell("urn:action"), Cell("https://inn.example/book{?mail,card}")
        inputs = {"email-input": "required name=mail", "membershipNumber-input": "required name=card"}
        return [(action, template, Cell(f"https://schema.org/{key}"), Cell(rule)) for key, rule in inputs.items()]

    monkeypatch.setattr(Graph, "rows", with_inputs)
    with closing(Service(own_demo, NOW)) as service:
        guest = Guest(service)
        assert "membership number" in guest("I would like to book Hotel Post in Lumach")["text"]
        guest("00129817265")
        assert guest("yes")["link"]["url"] == "https://inn.example/book?card=00129817265"
        assert "9817265" not in str(service.conversations.load(guest.sender, 9))


def test_erasing_leaves_no_trace_of_one_guest_and_all_of_the_others(own_demo):
    with serving(own_demo) as (service, client):
        for sender, pet in (("guest/erased", "axolotl"), ("by-command", "pangolin"), ("kept", "narwhal")):
            service.reply(sender, f"Write me a poem about my {pet}")
            service.reply(sender, "hotels with a sauna")
        assert sum(map(len, service.inbox.clusters())) == 3
        table = OperatorChannel(service).reply("operator", "What did guests ask that we could not answer?")
        assert "axolotl" in on_disk(own_demo, "tables/*/*"), table
        assert client.delete("/conversations/guest/erased", headers={"Authorization": ""}).status_code == 401
        assert client.delete("/conversations/guest/erased").json() == {"erased": 2}
        assert cli("conversations", "erase", own_demo.folder, "by-command") == "Messages erased: 2\n"
        stored = on_disk(own_demo) + on_disk(own_demo, "tables/*/*")
        assert [word for word in ("axolotl", "pangolin", "guest/erased", "by-command") if word in stored] == []
        assert [entry.text for [entry] in service.inbox.clusters()] == ["Write me a poem about my narwhal"]
        assert service.conversations.load("kept").slots
        with pytest.raises(InputError, match="no conversation"):
            cli("conversations", "erase", own_demo.folder, "by-command")
