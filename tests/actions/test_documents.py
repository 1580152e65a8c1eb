from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.answers.small_talk import topics
from actions.encoder import Encoder
from actions.graph.library import MAX_QUOTE, Candidate, Entry, open_library, sentences, write_library


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("Do my kids need a ticket for the bus?", "Children under 6 ride free"),
        ("Müssen Kinder im Bus zahlen?", "Kinder unter 6 fahren gratis"),
        ("How much is a 6-day ski pass?", "Adults €312"),
        ("Wo kann ich den Skipass kaufen?", "sold online"),  # which only the English page says
        ("Is there a tourist tax?", "€2.80"),
        ("Do I get my money back for the ski pass if I get hurt?", "doctor's certificate"),
    ],
)
def test_the_passage_that_answers_is_quoted(guest, question, quoted):
    answer = guest(question)
    assert (answer["kind"], answer["unapplied"], answer["sources"]) == ("facts", [], ["Lumertal Tourist Board"])
    assert quoted in answer["quote"]
    assert answer["quote"] in answer["text"]


def test_a_quote_has_its_title_its_link_and_the_things_that_it_names(guest):
    answer = guest("What does the guest card include?")
    assert answer["link"] == {"title": "The Lumertal Guest Card", "url": "https://lumertal.example/en/guest-card"}
    assert answer["lead"].startswith("From The Lumertal Guest Card › What is included")
    assert [it["name"] for it in answer["items"]] == ["Valley Museum"]
    assert "Opening hours of Valley Museum" in guest("when is it open?")["lead"]


@pytest.mark.parametrize(
    "question", ["Can I take my bike on the bus?", "Do I need a visa?", "Is there a guest card app?"]
)
def test_a_near_miss_gets_the_contact_and_no_quote(guest, question):
    answer = guest(question)
    assert "quote" not in answer
    assert "+43 000 555 328" in answer["text"]


@pytest.mark.parametrize(
    ("question", "word"),
    [("Do my kids need a ticket for the tram?", "tram"), ("Can I take my dog on the ferry?", "ferry")],
)
def test_an_answer_on_another_vehicle_is_not_quoted(guest, question, word):
    answer = guest(question)
    assert (answer["kind"], answer["unapplied"], answer.get("quote")) == ("unknown", [word], None)


def test_a_doubtful_quote_names_the_word_that_it_may_not_cover(guest):
    answer = guest("How much is a 6 day ski pass for an 11 year old?")
    assert answer["lead"].startswith("I have nothing definite on “11”")


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("How much is a day pass at Silberhorn?", "facts"),
        ("where can we go camping?", "results"),
        ("Which hotels allow dogs?", "results"),
        ("The ski pass was a rip-off. I want my money back.", "handover"),
        ("my son fell and is bleeding, is the ski pass refunded?", "emergency"),
        ("how do I cook rice", "declined"),
    ],
)
def test_what_goes_before_a_quote(guest, message, kind):
    answer = guest(message)
    assert (answer["kind"], answer.get("quote")) == (kind, None)


def test_a_quote_leaves_the_conversation_where_it_was(guest):
    second = guest("hotels with a sauna")["items"][1]["name"]
    assert "€2.80" in guest("Is there a tourist tax?")["quote"]
    assert guest("the second one")["items"][0]["name"] == second
    assert "quote" not in guest("can I take my dog?")
    assert "muzzle" in guest("can I take my dog on the bus?")["quote"]


def test_documents_alone_offer_no_search():
    inventory = SimpleNamespace(counts={})
    knowledge = SimpleNamespace(linker=SimpleNamespace(inventory=inventory), passages=SimpleNamespace(library=object()))
    assert topics(knowledge) == []


def test_a_new_index_encodes_only_what_has_changed(tmp_path, monkeypatch):
    entries = [
        Entry("a", "The lido opens in May. Boats are let by the hour.", "Lake"),
        Entry("b", "It is free.", "Bus"),
    ]
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    write_library(entries, None, tmp_path / "old")
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, texts: encoded.extend(texts) or encode(self, texts))
    write_library([entries[0], Entry("b", "It costs €2.", "Bus")], tmp_path / "old", tmp_path / "new")
    assert encoded == ["Bus: It costs €2."]
    best = open_library(tmp_path / "new").search("Wo kann man ein Boot mieten?", 1)[0]
    assert best.quote(30) == "Boats are let by the hour."


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Lake", "ends.", "St.", "3.", "\n", "x" * 300, "a, " * 90]), min_size=1, max_size=14))
def test_a_quote_is_short_and_word_for_word(words):
    text = " ".join(["The", *words]).strip()
    spans = sentences(text)
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())
    for start, end in spans:
        quote = Candidate(Entry("a", text, "T"), start, end, 0, 0).quote()
        assert len(quote) <= MAX_QUOTE
        assert text[start:end].strip() in quote in text
