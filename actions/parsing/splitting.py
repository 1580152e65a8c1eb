"""Finds the questions of a message. A part is a question of its own if it asks about something else."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from actions.linking.linker import Linker
from actions.parsing.pieces import Piece, Tag, neighbour, property_of
from actions.parsing.question import OCCASION, Question
from shapes.entities import Entity, Role
from shapes.model import MEALS

Subject = frozenset[str]  # things, a class, or a matter such as the weather
_MATTERS = ("weather", "departures")


def split(question: Question, linker: Linker) -> list[list[Piece]]:
    subjects = _Subjects(question, linker)
    parts = [(part, subjects.of(part)) for part in clauses(question.pieces)]
    asking = [part for part, subject in parts if subject and _asks(part)]
    groups: list[tuple[list[Piece], Subject]] = []
    for part, subject in parts:
        if subject and asking and part not in asking:
            # "We've just left the museum." says where the guest is, and asks for none.
            if not any(subjects.agree(subject, other) for own, other in parts if own in asking):
                for piece in part:
                    piece.role = Role.ANY if piece.tag in (Tag.KIND, Tag.TIME) else piece.role
            subject = frozenset()
        if groups and (not subject or not groups[-1][1] or subjects.agree(subject, groups[-1][1])):
            groups[-1] = ([*groups[-1][0], *part], groups[-1][1] or subject)
        else:
            groups.append((part, subject))
    return [own for pieces, _ in groups for own in _enumerated(pieces, subjects, question)]


def clauses(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    part: list[Piece] = []
    for piece, following in pairwise([*pieces, Piece(Tag.STOP)]):
        is_joint = piece.has("and", "clause") or piece.tag is Tag.COMMA
        if is_joint and following.has("asking", "wanting", "subject", "also") and any(it.is_content for it in part):
            yield part
            part = []
        part.append(piece)
        if piece.tag is Tag.STOP and following.tag is not Tag.STOP:
            yield part
            part = []
    yield part


def _asks(part: Sequence[Piece]) -> bool:
    is_terse = not any(it.has("subject", "own") or (it.tag is Tag.CHATTER and it.text.isalpha()) for it in part)
    return (
        is_terse or any(it.text == "?" or it.has("wanting") for it in part) or any(it.has("asking") for it in part[:2])
    )


class _Subjects:
    def __init__(self, question: Question, linker: Linker) -> None:
        self._question, self._linker, self._schema = question, linker, linker.vocabulary.schema

    def of(self, part: Sequence[Piece]) -> Subject:
        wanted = [it for it in part if it.is_wanted and not it.is_had]
        # In "it's raining, what can we do?" the rain is the occasion, and no question of its own.
        occasions = [it for it in self._question.matters if any(name.startswith(OCCASION) for name in it.names)]
        occasions = occasions if self._question.about("ideas", "tips") else []
        for matter in _MATTERS:
            cues = [
                it for it in self._question.about(matter) if not any(o.start <= it.start < o.end for o in occasions)
            ]
            if any(it.overlaps(cue.start, cue.end) for it in part for cue in cues) and not any(
                it.is_class for it in part
            ):
                return frozenset([matter])
        if named := next((it for it in wanted if it.tag is Tag.NAME and it.things), None):
            return frozenset(named.best_things)
        kinds = [it for it in wanted if it.tag is Tag.KIND and it.meanings[0].detail != "faint"]
        if kind := min(kinds, key=lambda it: not it.is_class, default=None):
            return frozenset([kind.key])
        choices = (property_of(it.meanings[0]) for it in wanted if it.tag is Tag.VALUE and not it.keys(Entity.FEATURE))
        owners = (self._linker.owners(key) for key in choices)
        return next((frozenset(it) for it in owners if len(it) == 1), frozenset())

    def agree(self, one: Subject, other: Subject) -> bool:
        things, classes = self._linker.inventory.things, self._schema.classes
        if one & other or (one <= things.keys() and other <= things.keys()):
            return bool(one & other)
        first, second = (
            [
                {self._widened(key) for key in (things[it].classes if it in things else [it])} & classes.keys()
                for it in subject
            ]
            for subject in (one, other)
        )
        # A museum's name does not stand for the restaurant, although its bar bears the same.
        return all(
            any(classes[a].is_a(b) or classes[b].is_a(a) for a in own for b in others)
            for own in first
            for others in second
        )

    def _widened(self, key: str) -> str:
        """Lodgings, and places to eat, are each one topic."""
        return self._schema.family(key) if key in self._schema.classes and self._schema.classes[key].sells else key


def _enumerated(pieces: list[Piece], subjects: _Subjects, question: Question) -> list[list[Piece]]:
    """ "Hotels and restaurants in Lana" are two searches, and "do X and Y have a pool?" two questions."""
    heads = [
        it for it in pieces if (it.is_class or (it.tag is Tag.NAME and it.things)) and it.is_wanted and not it.is_had
    ]
    for first, second in pairwise(heads):
        joints = [it for it in pieces if first.end <= it.start < second.start and it.has("and")]
        is_pair = first.tag is second.tag and not subjects.agree(subjects.of([first]), subjects.of([second]))
        is_placed = len({it.start < second.start for it in pieces if it.is_located}) == 2
        # "A hotel and a pool"
        is_own = second.is_class and second.keys(Entity.FEATURE) and not is_placed and second.sells != MEALS
        if not joints or not is_pair or is_own or question.about("comparing") or question.of(Tag.ORDER):
            continue
        cut = pieces.index(joints[-1])
        before, after = pieces[:cut], pieces[cut:]
        if neighbour(pieces, joints[-1], -1) is first:  # what follows the list holds for all of it
            before += [it for it in after[after.index(second) + 1 :] if it not in heads]
        if first.tag is Tag.NAME:
            after = [*pieces[: pieces.index(first)], *after]
        return [before, *_enumerated(after, subjects, question)]
    return [pieces]
