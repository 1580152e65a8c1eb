"""Checks the model's request against the message. A valid request can still be wrong.

Each claim must come from words that the built-in parser reads so, from the last search, or from loose words that are
near it in meaning. The guest is told of the last two, and of all that the model dropped. None of its texts is kept.
"""

from dataclasses import dataclass, field
from itertools import combinations

from actions.dialogue.nearness import NEAR_METRES
from actions.dialogue.quoting import free_text
from actions.dialogue.turn import Turn
from actions.language_model.claims import Claim, Part, alternatives, claim, claims_of
from actions.language_model.guessing import closest_words, passed_over, polarity, words_of
from actions.language_model.meanings import as_written, means
from actions.parsing.pieces import Piece, Tag, property_of
from actions.request import (
    DISTANCE,
    And,
    Ask,
    Between,
    Compare,
    Condition,
    Flag,
    Has,
    Is,
    IsA,
    Known,
    Near,
    Not,
    OneOf,
    Open,
    Or,
    Order,
    Request,
    Search,
    Text,
    topic,
)
from actions.wording.conditions import condition_words
from shapes.entities import Role
from shapes.model import ROOT_CLASS


class Unsupported(Exception):
    """The request says what the message does not."""


@dataclass
class Checked:
    request: Request
    guesses: dict[str, str] = field(default_factory=dict)  # the guest's words, and the graph's that they were read as
    kept: list[str] = field(default_factory=list)  # of the last search, where the built-in parser would not keep it
    forgotten: list[str] = field(default_factory=list)  # of earlier messages, where it would
    dropped: list[str] = field(default_factory=list)  # of this message


def check(turn: Turn, request: Search | Ask | Compare, own: Request | None) -> Checked:
    """`turn` is as the built-in parser left it when it made its `own` request."""
    return _Check(turn, request, own).result()


class _Check:
    def __init__(self, turn: Turn, request: Search | Ask | Compare, own: Request | None) -> None:
        self._turn, self._question, self._request, self._own_request = turn, turn.question, request, own
        self._own = {it: it.part for it in claims_of(own)}
        self._earlier = {it: it.part for it in claims_of(turn.state.request)}
        self._checked = Checked(request)
        self._guessed: dict[Claim, list[Piece]] = {}
        self._has_words = False  # whether any claim rests on this message
        # What the built-in parser could only look for in descriptions is open to a better reading.
        texts = [it.text for it in self._own.values() if isinstance(it, Text)]
        wishes = [*texts, *(own.wishes if isinstance(own, Ask) else ())]
        texts += [text for part, text in turn.said.items() if isinstance(part, Is)]
        self._question.used -= {
            it
            for it in self._question.used
            if not self._own or it.text in wishes or (it.is_strange and any(it.text in text for text in texts))
        }

    def result(self) -> Checked:
        request, checked = self._request, self._checked
        if isinstance(request, Search):
            checked.request = self._search(request)
        elif isinstance(request, Ask):
            checked.request = self._ask(request)
        else:
            checked.request = self._compare(request)
        self._note_missing(claims_of(checked.request))
        return checked

    def _search(self, search: Search) -> Search:
        own = self._own_request if isinstance(self._own_request, Search) else Search(classes=(ROOT_CLASS,))
        where = tuple(dict.fromkeys(self._condition(it, True) for it in search.where))
        order = tuple(it for it in search.order if it.prop != DISTANCE and self._back(it))
        classes = tuple(dict.fromkeys(self._class(it, own) for it in search.classes))
        if not self._has_words and not isinstance(self._own_request, Search):
            raise Unsupported
        asked = (it for it in search.asked if self._pieces(Known(prop=it)))
        found = Search(classes=classes, where=where, order=order, limit=own.limit)
        is_counted = own.count or bool(search.count and self._question.about("count"))
        found = found.but(count=is_counted, asked=tuple(dict.fromkeys([*own.asked, *asked])))
        self._check_alternatives(found)
        return found

    def _class(self, key: str, own: Search) -> str:
        """One that is narrower than the guest's words is widened. The reply says which one was searched."""
        schema = self._turn.knowledge.schema
        family = key if key == ROOT_CLASS else schema.family(key)
        is_named = any(means(self._turn, it, IsA(kind=key)) for it in self._question.classes)
        is_implied = own.classes == (ROOT_CLASS,) and self._has_words and not is_named  # "somewhere with a sauna"
        if is_implied and key == family:
            return key
        try:
            self._back(IsA(kind=key))
        except Unsupported:
            if is_implied:
                return family
            wider = next((it for it in own.classes if it != ROOT_CLASS and schema.classes[key].is_a(it)), None)
            if not wider or not self._guessed:
                raise
            self._back(IsA(kind=wider))
            return wider
        return key

    def _ask(self, ask: Ask) -> Ask:
        thing = self._thing(ask.things)
        asked = tuple(it for it in dict.fromkeys(ask.asked) if self._back(Known(prop=it)))
        checks = tuple(self._condition(it, True) for it in ask.checks)
        if any(isinstance(it, And | Or | Not | Text | Open) for it in checks):
            raise Unsupported  # a question about one thing is answered fact by fact
        when = ask.when and self._back(ask.when)
        wishes, text = self._question.unapplied, free_text(self._turn)
        self._question.use(*wishes)
        found = Ask(things=thing.things, name=thing.name, asked=asked, checks=checks, is_open=bool(wishes))
        return found.but(when=when, wishes=tuple(it.text for it in wishes), text=Text(text=text) if text else None)

    def _compare(self, compare: Compare) -> Compare:
        if len({self._thing((it,)).things for it in compare.things}) < 2:
            raise Unsupported
        return compare.but(asked=tuple(it for it in compare.asked if self._back(Known(prop=it))))

    def _thing(self, things: tuple[str, ...]) -> OneOf:
        """Of namesakes, those that the built-in parser has picked."""
        for own in self._own.values():
            if isinstance(own, OneOf) and set(own.things) <= set(things):
                return own
        if named := self._pieces(OneOf(things=things)):
            self._question.use(*named)
            return OneOf(things=things, name=named[0].text)
        focus, is_other = self._turn.state.focus, any(it.tag in (Tag.NAME, Tag.ORDINAL) for it in self._question.pieces)
        if focus not in things or is_other:
            raise Unsupported
        return OneOf(things=(str(focus),))

    def _condition(self, condition: Condition, is_wanted: bool) -> Condition:
        match condition:
            case And() | Or():
                return condition.but(of=tuple(self._condition(it, is_wanted) for it in condition.of))
            case Not() | Has():
                return condition.but(of=self._condition(condition.of, is_wanted != isinstance(condition, Not)))
            case Is():
                values = dict.fromkeys(condition.values)
                return condition.but(
                    values=tuple(it for it in values if self._back(condition.but(values=(it,)), is_wanted))
                )
        backed = self._back(condition, is_wanted)
        assert not isinstance(backed, Order)
        return backed

    def _pieces(self, part: Part) -> list[Piece]:
        return [it for it in self._question.pieces if it.is_content and means(self._turn, it, part)]

    def _back(self, part: Part, is_wanted: bool = True) -> Part:
        """The part with the built-in parser's details and the guest's spelling. Raises Unsupported."""
        claimed, pieces = claim(part, is_wanted), self._pieces(part)
        if claimed in self._own:
            self._question.use(*pieces)
            self._has_words |= bool(pieces)
            return self._own[claimed]
        if claim(part, not is_wanted) in self._own:
            raise Unsupported
        if pieces:
            return self._from_pieces(part, is_wanted, pieces)
        if claimed in self._earlier:
            if any(
                _topic(part) in map(property_of, it.meanings) for it in self._question.pieces if it.role is Role.ANY
            ):
                raise Unsupported  # the guest has just taken it back
            self._checked.kept.append(self._label(self._earlier[claimed], is_wanted))
            return self._earlier[claimed]
        if isinstance(part, Text) and is_wanted:
            return self._text(part)
        if not isinstance(part, Flag | Is | IsA | Known | Order) or not self._is_in_graph(part):
            raise Unsupported  # names, numbers and times are never guessed
        words = closest_words(self._turn, part, self._label(part), self._own_request, self._shared_words(claimed))
        if not words or (polarity(self._turn, words) is not is_wanted and not isinstance(part, Known)):
            raise Unsupported
        self._note_guess(words, part, is_wanted)
        return part

    def _shared_words(self, claimed: Claim) -> list[Piece]:
        """ "Noodles" may stand for several cuisines, of which one is enough."""
        others = {it for group in alternatives(self._request) if claimed in group for it in group}
        alike = (it for it in self._guessed if it in others and _topic(it.part) == _topic(claimed.part))
        return next((self._guessed[it] for it in alike), [])

    def _is_in_graph(self, part: Flag | Is | IsA | Known | Order) -> bool:
        """A guess that the data cannot decide would gain nothing."""
        knowledge, request = self._turn.knowledge, self._request
        if isinstance(part, IsA):
            return part.kind in knowledge.linker.inventory.counts
        if isinstance(part, Is) and not knowledge.linker.vocabulary.stored_as(part.prop, *part.values):
            return False
        if isinstance(request, Search):
            return knowledge.has_data(request.classes, part.prop)
        return knowledge.has_data((key for it in request.things for key in knowledge.things[it].classes), part.prop)

    def _from_pieces(self, part: Part, is_wanted: bool, pieces: list[Piece]) -> Part:
        piece = next((it for it in pieces if it.negated != is_wanted and it.role is not Role.ANY), None)
        if not piece or (isinstance(part, Text) and not is_wanted):
            raise Unsupported
        self._question.use(*pieces)
        self._has_words = True
        if isinstance(part, Text):
            part = self._text(part)
        elif isinstance(part, OneOf):
            part = part.but(name=piece.text)
        elif isinstance(part, Near):
            part = part.but(metres=NEAR_METRES)
        elif isinstance(part, Open) and piece.period:
            part = part.but(grain=piece.period.grain)
        elif isinstance(part, Between) and piece.amount:
            part = part.but(strict=piece.amount.strict)
            if not piece.amount.unit and not piece.meanings:
                self._note_guess([piece], part, is_wanted)
        self._turn.said.setdefault(part, part.text if isinstance(part, Text) else piece.text)
        return part

    def _text(self, text: Text) -> Text:
        if not (written := as_written(self._turn, text.text)):
            raise Unsupported
        if any(it.text in written.split() and not polarity(self._turn, [it]) for it in passed_over(self._turn)):
            raise Unsupported
        return Text(text=written)

    def _note_guess(self, pieces: list[Piece], part: Part, is_wanted: bool) -> None:
        self._question.use(*pieces)
        self._has_words, words = True, words_of(self._turn, pieces)
        self._guessed[claim(part, is_wanted)] = pieces
        labels = [self._label(it.part, it.is_wanted) for it, said in self._guessed.items() if said == pieces]
        self._checked.guesses[words] = self._turn.phrasing.replies.one_of(labels)
        self._turn.said[part] = words

    def _check_alternatives(self, search: Search) -> None:
        """The model may neither turn an "or" into an "and", nor the other way round."""
        claims, groups = set(claims_of(search)), alternatives(search)
        known = [*alternatives(self._own_request), *alternatives(self._turn.state.request)]
        for pair in (set(it) for group in alternatives(self._own_request) for it in combinations(group & claims, 2)):
            if not any(pair <= it for it in groups):
                raise Unsupported
        for group in (it for it in groups if len({_topic(each.part) for each in it}) > 1):
            if not self._question.has("or") and not any(group <= it for it in known):
                raise Unsupported

    def _note_missing(self, claims: list[Claim]) -> None:
        checked, turn = self._checked, self._turn
        for missing in (it for it in self._own if it not in claims):
            part, pieces = missing.part, self._pieces(missing.part)
            is_search_part = missing in self._earlier and not pieces
            if is_search_part and not isinstance(checked.request, Search):
                continue  # the search is still there for the next message
            if is_search_part or (isinstance(part, OneOf) and not pieces):
                checked.forgotten.append(self._label(part, missing.is_wanted))
            elif not isinstance(part, Text) and not any(it.is_strange for it in pieces):  # those count as unapplied
                said = next((it.text for it in pieces if it.text), None) or turn.said.get(part)
                checked.dropped.append(said or self._label(part, missing.is_wanted))

    def _label(self, part: Part, is_wanted: bool = True) -> str:
        phrasing = self._turn.phrasing
        if isinstance(part, Order) or (is_wanted and isinstance(part, Flag | Known)):
            return phrasing.bare_label(part.prop)
        if isinstance(part, IsA) and is_wanted:
            return phrasing.kind(part.kind)
        return condition_words(phrasing, part if is_wanted else Not(of=part))


def _topic(part: Part) -> str:
    return part.prop if isinstance(part, Order) else topic(part)
