"""Which messages a lesson changes, and how."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.dialogue.state import State
from bot.conversations import Conversation
from bot.inbox import reason_to_review
from bot.lessons.applying import Lessons
from bot.lessons.files import Lesson, LessonFolder
from bot.tracker import answer_in, text_of

PERMIT = "Yes, up to two kilos a day."
LESSONS = {
    "crash": Lesson(language="en", said="Where can I crash tonight?", way="kind", meant="places to stay tonight"),
    "holes": Lesson(language="en", said="Any watering holes?", way="synonym", words="watering holes", meant="bars"),
    "pooch": Lesson(language="en", said="Hotels for my pooch", way="condition", words="pooch", meant="pets"),
    "dough": Lesson(language="en", said="Where can I get some dough out?", way="wording", meant="Where is a bank?"),
    "fungi": Lesson(language="en", said="Am I allowed to pick mushrooms?", way="answer", meant=PERMIT),
    "sweat": Lesson(language="de", said="Hotel mit Schwitzkammer", way="synonym", words="Schwitzkammer", meant="Sauna"),
    "dance": Lesson(language="de", said="Wo kann ich abzappeln?", way="wording", meant="Wo gibt es eine Disco?"),
}


def ask(service, text, lessons=LESSONS, conversation=None):
    return service.assistant.respond(conversation or Conversation(""), text, {}, lessons=lessons)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("Where can I crash tonight?", "places to stay tonight"),
        ("Any place to crash in Lumach?", "places to stay in Lumach"),
        ("I need somewhere to crash, but not in Tannsee", "places to stay not in Tannsee"),
        ("Where can we crash without a sauna?", "places to stay without a sauna"),
        (
            "Where can I crash in Lumach or Tannsee for under 80 euros?",
            "places to stay in Lumach or Tannsee under 80 euros",
        ),
        ("a watering hole in Lumach", "bars in Lumach"),
        ("watering holes not in Lumach", "bars not in Lumach"),
        ("A hotel in Lumach for me and my pooch", "hotels in Lumach with pets allowed"),
        ("Hotel ohne Schwitzkammer", "Hotel ohne Sauna"),
        ("abzappeln in St. Valrin", "Wo gibt es eine Disco in St. Valrin?"),
    ],
)
def test_a_paraphrase_keeps_its_own_conditions_and_gains_none(service, text, same_as):
    got, wanted = (answer_in(ask(service, *it)[0]) for it in ((text,), (same_as, {})))
    assert got["kind"] == "results"
    for key in ("understood", "total", "language", "unapplied"):
        assert got[key] == wanted[key]


@pytest.mark.parametrize(
    "text",
    [
        "There was a car crash, someone is bleeding",
        "I crashed",
        "My child ate mushrooms and is vomiting",
        "Why does my laptop crash?",
        "I don't want to crash",
        "How do I make pizza dough?",
        "How do I teach my pooch to sit?",
        "Am I allowed to pick flowers?",
        "Am I allowed to pick berries?",
        "Where can I eat tonight?",
        "Where can I eat mushrooms?",
        "I ate some mushrooms and feel odd",
        "Wo kann ich schmusen?",
        "Hotel mit Strawanzen",
        "/greet",
    ],
)
def test_other_messages_stay_as_they_were(service, text):
    assert text_of(ask(service, text)[0]) == text_of(ask(service, text, {})[0])


def test_a_further_wish_is_not_passed_over(service):
    answer = answer_in(ask(service, "Where can I crash tonight with a helipad?")[0])
    assert "helipad" in " ".join(answer["unapplied"])


def test_a_refused_message_takes_those_with_its_own_words_along(service):
    def is_taught(text, *refused):
        lessons = {"pooch": LESSONS["pooch"].model_copy(update={"not_for": refused})}
        return "lesson" in ask(service, text, lessons)[1][0]["parse_data"]

    assert is_taught("Hotels in Tannsee with a pooch parlour")
    assert not is_taught("Hotels in Tannsee with a pooch parlour", "Hotels in Lumach with a pooch parlour")
    assert is_taught("Hotels in Lumach for my pooch", "Hotels in Lumach with a pooch parlour")


def test_not_even_its_own_lesson_changes_an_emergency(service):
    said = "My friend is unconscious and not breathing"
    lesson = Lesson(language="en", said=said, way="answer", meant="Try a coffee.")
    assert answer_in(ask(service, said, {"bad": lesson})[0])["kind"] == "emergency"


def test_a_written_answer_names_its_question_where_the_guest_asked_in_other_words(service):
    assert text_of(ask(service, "am i allowed to pick mushrooms")[0]) == PERMIT
    assert text_of(ask(service, "Is mushroom picking permitted?")[0]) == f"“{LESSONS['fungi'].said}” – {PERMIT}"


@pytest.mark.parametrize(
    ("text", "is_taught"),
    [
        ("Datum Perchtenlauf", True),
        ("Gibt es einen Perchtenlauf in Lumach?", True),
        ("Gibt es einen Perchtenlauf in Tannsee?", False),
        ("Hotel für den Perchtenlauf", False),
        ("Was kostet der Perchtenlauf?", False),
        ("Wann ist der Markt?", False),
    ],
)
def test_a_rare_word_brings_a_written_answer_unless_more_is_asked(service, text, is_taught):
    lesson = Lesson(language="de", said="Wann ist der Perchtenlauf?", way="answer", meant="Am 5. Januar in Lumach.")
    assert ("lesson" in ask(service, text, {"run": lesson})[1][0]["parse_data"]) == is_taught


LANTERNS = Lesson(language="en", said="Where can I release paper lanterns?", way="answer", meant="Only on the lake.")


@pytest.mark.parametrize(
    ("text", "lesson"),
    [
        ("Can we release paper lanterns in Tannsee?", LANTERNS),
        ("Am I allowed to pick mushrooms in Tannsee?", LESSONS["fungi"]),
    ],
)
def test_with_no_answer_of_its_own_the_bot_offers_a_written_one_with_a_doubt(service, text, lesson):
    messages, events = ask(service, text, {"near": lesson})
    assert f"this comes closest.\n“{lesson.said}” – {lesson.meant}" in text_of(messages)
    assert answer_in(messages)["kind"] == "unknown"
    assert reason_to_review(events[0]["parse_data"], answer_in(messages), service.assistant.knowledge)
    refused = lesson.model_copy(update={"not_for": (text,)})
    assert lesson.meant not in text_of(ask(service, text, {"near": refused})[0])


@pytest.mark.parametrize("text", ["Gibt es ein Gstanzl in Lumach?", "Darf man hier Kastanien klauben?"])
def test_no_answer_on_another_subject_is_offered(service, text):
    lesson = Lesson(language="de", said="Darf man hier Zirbenzapfen klauben?", way="answer", meant="Nur vom Boden.")
    assert lesson.meant not in text_of(ask(service, text, {"cones": lesson})[0])


def test_a_lesson_brings_no_faq_that_shares_only_the_question_word(service):
    lesson = Lesson(language="en", said="Where's the nearest moneybox?", way="wording", meant="Where is cash machine?")
    answer = answer_in(ask(service, "is there a moneybox in Lumach", {"cash": lesson})[0])
    assert (answer["kind"], answer.get("quote") or None) == ("results", None)


def test_the_conversation_goes_on_and_keeps_the_guests_own_words_but_no_contact(service):
    conversation = Conversation("")
    _, events = ask(service, "Any watering holes? I'm anna@example.com", conversation=conversation)
    assert "anna" not in str(events)
    _, events = ask(service, "Where can I crash tonight?", conversation=conversation)
    assert (events[0]["text"], events[0]["parse_data"]["lesson"]) == ("Where can I crash tonight?", "crash")
    assert (
        answer_in(ask(service, "only in Lumach", conversation=conversation)[0])["understood"]
        == "places to stay in Lumach"
    )


WORDS = "crash dough pooch watering holes mushrooms abzappeln not without in Lumach hotel or 3 tonight ? . , a@b.at"


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7).map(" ".join))
def test_any_mix_of_a_lessons_words_is_read_without_a_fault(service, text):

    assistant = service.assistant
    taught = Lessons(assistant.knowledge).find(assistant.parse(text), State(), LESSONS)
    assert not taught or ("a@b.at" not in taught.text and ("Lumach" in taught.text) == ("Lumach" in text))


def test_the_folder_follows_its_files_and_survives_a_damaged_one(tmp_path):
    folder = LessonFolder.beside(tmp_path / ".gastgraph")
    assert (folder.path, folder.all()) == (tmp_path / "lessons", {})
    assert LessonFolder.beside(tmp_path / ".gastgraph/views/open").path == tmp_path / "views/open/lessons"
    folder.path.mkdir()
    written = "language: en\r\nsaid: no\r\nway: wording\r\nmeant: cafés\r\n"
    (folder.path / "own.yml").write_text(written, encoding="utf-8-sig")
    (folder.path / "bad.yml").write_text("said: [", encoding="utf-8")
    assert (folder.all()["bad"], folder.all()["own"].meant, folder.confirmed()) == (None, "cafés", {})
    (folder.path / "own.yml").write_text(f"{written}confirmed: true", encoding="utf-16")
    assert list(folder.confirmed()) == ["own"]
