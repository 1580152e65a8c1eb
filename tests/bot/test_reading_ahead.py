"""Messages that were read together get the replies that they get alone."""

from actions.answers.small_talk import example_questions
from actions.encoder import shared_encoder
from actions.encoder.runtime import Encoder
from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.reading_ahead import read_ahead

ODD = ["", "   ", "?!", "/search", "\ud800 hotel", "hotels " * 200, "my friend has collapsed", "a snorfling hotell"]


def test_replies_are_the_same_and_their_turns_seldom_need_the_encoder(trilingual, monkeypatch):
    served, runs, run = trilingual.assistant, [], Encoder._run
    asked = [it for own in example_questions(served.knowledge).values() for it in own]
    texts = [*ODD, *(f"{opening} {it}" for it in asked for opening in ("So,", "Ok,", "Ah,", "Oh,"))]
    monkeypatch.setattr(Encoder, "_run", lambda encoder, ids: runs.append(ids) or run(encoder, ids))

    def replies(ahead):
        assistant = Assistant(served.release, served.knowledge.now)
        shared_encoder()._recent.clear()
        read_ahead(ahead, assistant.knowledge)
        runs.clear()
        return [assistant.respond(Conversation(""), it, {})[0] for it in texts], len(runs)

    (alone, more), (together, fewer) = replies([]), replies(texts)
    assert together == alone
    assert fewer < more / 2
