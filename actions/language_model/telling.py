"""Tells the guest where the model's request differs from their words."""

from actions.answer import Answer
from actions.answers.answering import say_unapplied
from actions.dialogue.turn import Turn
from actions.language_model.checking import Checked
from shapes.language_files import LANGUAGES, read_mapping

# For a language that a destination adds itself.
_SIGNS = {"guessed": "{words} → {value}.", "kept": "+ {value}.", "forgotten": "− {value}."}


def tell(turn: Turn, checked: Checked, answer: Answer) -> None:
    file, quoted = LANGUAGES / turn.language / "language-model.yml", turn.phrasing.quoted
    say = _SIGNS | (read_mapping(file) if file.is_file() else {})
    before = [say["guessed"].format(words=quoted([it]), value=quoted([to])) for it, to in checked.guesses.items()]
    before += [say["kept"].format(value=quoted(checked.kept))] if checked.kept else []
    answer.lead = " ".join([*before, answer.lead])
    answer.leave_aside(dict.fromkeys(checked.dropped, ""))
    if checked.forgotten:
        answer.leave_aside(dict.fromkeys(checked.forgotten, say["forgotten"].format(value=quoted(checked.forgotten))))
    say_unapplied(turn, answer)
    answer.parser, answer.guessed = "language_model", checked.guesses or None
