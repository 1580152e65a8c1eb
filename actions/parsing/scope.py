"""Decides what "not", "doesn't matter", "near" and "or" attach to."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from actions.parsing.pieces import Piece, Tag, lead_in, neighbour, outward
from shapes.entities import Entity, Role

_NEED_REACH = 3  # words between "not" and "need"
_ANCHORS = (Tag.NAME, Tag.PLACE, Tag.KIND, Tag.WISH)


def apply_scope(pieces: Sequence[Piece]) -> None:
    for piece in (it for it in pieces if it.is_content):
        _read_preposition(pieces, piece)
    clauses = list(_clauses(pieces))
    for number, clause in enumerate(clauses):
        _negate(clause, clauses[number + 1 :])
    # "We have seen the Kunsthaus. What other museums are there?"
    seen = (it for it in pieces if it.tag is Tag.NAME or (it.is_strange and it.is_located) or _is_one_sight(it))
    for piece in (it for it in seen if it.is_wanted):
        others = (word for word in outward(pieces, piece, 1) if word.has("other"))
        piece.negated = any(
            (kind := neighbour(pieces, word, 1, 3))
            and kind.tag in (Tag.KIND, Tag.VALUE)
            and _is_in_later_clause(pieces, piece, word)
            for word in others
        )
    content = [it for it in pieces if it.is_content and not _only_accompanies_value(pieces, it)]
    for first, second in pairwise(content):
        _read_joint(pieces, first, second)
    for first, second in combinations(content, 2):
        if _exclude_each_other(first, second):
            joints = _between(pieces, first, second)
            first.role = Role.ANY if any(it.has("correction") for it in joints) else first.role
            second.is_second_choice |= first.tag is Tag.VALUE and any(it.has("otherwise") for it in joints)


def _is_one_sight(piece: Piece) -> bool:
    return piece.role is Role.SAME and not piece.sells


def _is_in_later_clause(pieces: Sequence[Piece], name: Piece, word: Piece) -> bool:
    return any(it.tag in (Tag.STOP, Tag.COMMA) or it.has("asking") for it in _between(pieces, name, word))


def _between(pieces: Sequence[Piece], first: Piece, second: Piece) -> Sequence[Piece]:
    return pieces[pieces.index(first) + 1 : pieces.index(second)]


def _read_preposition(pieces: Sequence[Piece], piece: Piece) -> None:
    first = piece  # with the adjectives before it: "near a cheap hotel"
    while piece.is_class and (before := next(outward(pieces, first, -1), None)) and _is_adjective(before):
        first = before
        if not before.is_content:
            break
    article, word = next(outward(pieces, first, -1), None), lead_in(pieces, first)
    # "The hours of the castle" mean a certain castle, also where one word holds "of" and "the".
    is_owner = (
        article and article.has("with_the") and (owned := neighbour(pieces, first, -1, 1)) and owned.tag is Tag.PROPERTY
    )
    is_definite = article and (article.has("the") or is_owner) and not piece.is_plural
    if piece.tag is Tag.KIND and article and (article.has("own") or is_definite):
        piece.role = Role.ANY if article.has("own") else Role.SAME
    if not word:
        return
    piece.is_had = word.has("having", "excluding")
    measure = lead_in(pieces, word) if word.has("from", "to", "of") else None
    # "A hotel on the lake", but not "information on hotels" or "to eat at a restaurant".
    heads = [
        it for it in outward(pieces, first, -1) if it.tag in (Tag.KIND, Tag.VALUE) and it.meanings[0].detail != "faint"
    ]
    is_house = piece.role is Role.SAME and piece.sells  # "a bar at the hotel" is the hotel's own
    is_beside = (
        word.has("beside")
        and piece.is_class
        and not is_house
        and heads
        and all(it.family != piece.family for it in heads)
    )
    asks_how_far = (
        word.has("from", "to")
        and piece.tag is not Tag.WISH
        and any(it.keys(Entity.TERM) == ["far"] for it in outward(pieces, piece, -1))
    )
    is_second = any(it.things for it in outward(pieces, piece, -1))
    is_origin = word.has("from") and not any(it.things for it in outward(pieces, piece, 1))
    is_measured = bool(measure and _is_distance(measure)) or (asks_how_far and (is_second or is_origin))
    is_at_landmark = piece.landmark and word.has("at", "beside") and (heads or not piece.landmark.any_of_class)
    if piece.tag in _ANCHORS and (
        (word.has("near", "far") and not word.is_content) or is_measured or is_beside or is_at_landmark
    ):
        piece.role, piece.negated = Role.NEAR, word.has("far")
        for adjective in pieces[pieces.index(first) : pieces.index(piece)]:
            adjective.role = Role.NEAR
    elif word.has("far"):
        piece.negated = True
    elif word.has("to") and piece.tag in (Tag.NAME, Tag.PLACE):
        piece.cues |= {"goal"}
    elif word.has("any") and piece.tag is Tag.PROPERTY and not neighbour(pieces, piece, 1):
        piece.role = Role.ANY


def _is_adjective(piece: Piece) -> bool:
    return piece.tag in (Tag.VALUE, Tag.WISH) or (piece.tag is Tag.CHATTER and piece.text.isalpha() and not piece.cues)


def _is_distance(piece: Piece) -> bool:
    is_term = piece.tag is Tag.TERM and bool({"walking", "nearest", "nearby"} & {*piece.keys(Entity.TERM)})
    return is_term or bool(piece.amount and piece.amount.unit in ("metre", "minute") and not piece.meanings)


def _clauses(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """A clause keeps the word that opens it and the mark that ends it. A list is one clause."""
    clause: list[Piece] = []
    for at, piece in enumerate(pieces):
        if clause and (piece.has("clause", "if") or (piece.has("and") and not _is_within_list(pieces, at))):
            yield clause
            clause = []
        clause.append(piece)
        if piece.tag is Tag.STOP or (piece.tag is Tag.COMMA and not _is_within_list(pieces, at)):
            yield clause
            clause = []
    yield clause


def _is_within_list(pieces: Sequence[Piece], at: int) -> bool:
    """Whether the comma or conjunction stands between two of a kind. Commas count if a conjunction ends the list."""
    before, after = neighbour(pieces, pieces[at], -1, 1), neighbour(pieces, pieces[at], 1)
    if pieces[at].tag is not Tag.COMMA:
        return bool(before and after and _are_alike(before, after))
    joint = next(outward(pieces, after or pieces[at], 1), None)
    if not before or not joint or (after and after.tag is not before.tag):
        return False
    return joint.has("and", "or") or bool(
        after and joint.tag is Tag.COMMA and _is_within_list(pieces, pieces.index(joint))
    )


def _negate(clause: list[Piece], later: Sequence[list[Piece]]) -> None:
    spent: set[Piece] = set()
    for word in (it for it in clause if not it.is_content):
        need = _need_beside(clause, word) if word.has("not") else None
        if word in spent or not (word.has("not", "excluding", "indifferent")):
            continue
        if need or word.has("indifferent", "instead_of"):
            targets = _targets(clause, word, 1) or _targets(clause, word, -1)
            if not targets and later and later[0][:1] and later[0][0].has("if"):  # "I don't mind if it has wifi"
                targets = [it for it in later[0] if it.is_content and not it.is_class]
                later[0][:] = []
            _drop(targets)
            spent.update(it for it in clause if it.has("not", "excluding") and targets and it.start < targets[-1].end)
        elif not _is_interjection(clause, word):
            targets = _targets(clause, word, 1) or (
                _targets(clause, word, -1) if _negates_preceding(clause, word) else []
            )
            if word.has("not") and _reports_absence(clause, word):
                # A guest who repeats what was not found has given it up, if they go on to ask for something else.
                _drop(targets if any(it.is_content for rest in later for it in rest) or clause[0].has("if") else [])
                continue
            for target in targets:
                _join_description(clause, target)
                target.negated = not target.negated
            # In "not Greek nor Thai", the second word repeats the first. In "not without a pool", it undoes it.
            spent.update(it for it in clause if targets and targets[0].start < it.start < targets[-1].start)


def _join_description(clause: Sequence[Piece], target: Piece) -> None:
    """Whoever refuses "modern art" has not asked for art."""
    noun = next((it for it in outward(clause, target, 1) if it.tag is not Tag.CHATTER or it.text.isalnum()), None)
    if noun and target.is_strange and noun.tag is Tag.VALUE:
        target.text, noun.tag = f"{target.text} {noun.text}", Tag.CONNECTIVE


def _drop(targets: Sequence[Piece]) -> None:
    for target in targets:
        target.role, target.negated = Role.ANY, False


def _need_beside(clause: Sequence[Piece], negation: Piece) -> Piece | None:
    """ "Don't need", "no parking needed", "brauche ich nicht". But not "I need something not too dear"."""
    passed = 0
    for word in list(outward(clause, negation, 1))[: _NEED_REACH + 1]:
        if word.has("need") and passed < 2:
            return word
        passed += word.is_content + (passed > 0)
    for word in list(outward(clause, negation, -1))[:_NEED_REACH]:
        if word.has("need"):
            return word
        if word.is_content or word.has("article", "the"):
            break
    return None


def _is_interjection(clause: Sequence[Piece], word: Piece) -> bool:
    """ "No I want a hotel", "isn't there a hotel"."""
    following = next(outward(clause, word, 1), None)
    opens = all(it.has("and", "clause", "continuing") for it in outward(clause, word, -1))
    return (
        opens
        and word.has("no")
        and bool(following and following.has("subject", "article", "the", "asking", "correction"))
    )


def _negates_preceding(clause: Sequence[Piece], word: Piece) -> bool:
    """ "Where dogs are not allowed", "Pizza mag ich nicht"."""
    rest = [it for it in outward(clause, word, 1) if it.tag not in (Tag.STOP, Tag.COMMA)]
    return word.has("not") and (not rest or any(it.has("allowed") for it in rest[:2]))


def _reports_absence(clause: Sequence[Piece], word: Piece) -> bool:
    """ "No Greek restaurants?", "if there is no pool"."""
    before = list(outward(clause, word, -1))
    is_echo = clause[-1].text == "?" and not any(it.is_content or it.has("asking", "having") for it in before)
    return (is_echo and word.has("no")) or (clause[0].has("if") and all(it.is_class for it in before if it.is_content))


def _targets(clause: Sequence[Piece], word: Piece, step: int) -> list[Piece]:
    """The closest content in that direction, and the list that it heads."""
    content = [it for it in outward(clause, word, step) if it.is_content and not _only_accompanies_value(clause, it)]
    if not content:
        return []
    # "I don't want a hotel with a pool" refuses the pool.
    if step > 0 and content[0].tag is Tag.KIND and len(content) > 1 and not _is_listed(clause, *content[:2]):
        is_qualified = content[1].tag is not Tag.KIND or content[1].role is Role.NEAR
        content = content[1:] if is_qualified and not word.has("excluding") else content
    targets = content[:1]
    for piece in content[1:]:
        pair = (targets[-1], piece)[::step]
        if not _is_listed(clause, *pair) and not (piece.role is Role.NEAR is targets[-1].role and piece.is_class):
            break
        targets.append(piece)
    return [it for it in targets if it.is_class or it.role is not Role.NEAR or it.things] or targets


def _only_accompanies_value(clause: Sequence[Piece], piece: Piece) -> bool:
    """A word that only accompanies a value: "to eat Greek", "Greek food", "in the cheap price range"."""
    beside = [neighbour(clause, piece, step, 1) for step in (1, -1)]
    is_hint = piece.tag is Tag.KIND and not piece.is_class
    if piece.tag is Tag.PROPERTY:
        return any(it and it.tag is Tag.VALUE and it.meanings[0].entity in piece.keys(Entity.PROPERTY) for it in beside)
    is_measure = _is_distance(piece) and bool(beside[0] and beside[0].role is Role.NEAR)
    return is_measure or (is_hint and any(it.is_content and it is not piece for it in clause))


def _is_listed(pieces: Sequence[Piece], first: Piece, second: Piece) -> bool:
    joints = _between(pieces, first, second)
    is_joined = any(it.has("and", "or") or it.tag is Tag.COMMA for it in joints)
    return is_joined and not any(it.has("having", "subject") for it in joints)


def _read_joint(pieces: Sequence[Piece], first: Piece, second: Piece) -> None:
    joints = _between(pieces, first, second)
    if any(it.tag is Tag.STOP for it in joints):
        return
    is_close = len(joints) <= 2 and not any(it.has("at", "beside") for it in joints)
    if is_close and _are_alike(first, second) and _is_listed(pieces, first, second):
        second.is_had = second.is_had or first.is_had
        # In "which is closer to the lake, A or B?", the comma ends what is measured from.
        is_choice = joints[0].tag is Tag.COMMA and not any(it.tag in (Tag.KIND, Tag.VALUE) for it in pieces)
        if first.role is Role.NEAR and second.tag in _ANCHORS and not is_choice:
            second.role = second.role or Role.NEAR
    if any(it.has("or") for it in joints) and not (first.negated and second.negated):
        second.either = first
        # "Greek, Thai or Indian"
        while (before := next((it for it in outward(pieces, first, -1) if it.is_content), None)) and (
            before.tag is first.tag
            and any(it.tag is Tag.COMMA for it in _between(pieces, before, first))
            and len(_between(pieces, before, first)) <= 2
        ):
            first.either, first = before, before


def _are_alike(first: Piece, second: Piece) -> bool:
    """Whether they can stand in one list."""
    tags = {first.tag, second.tag}
    return len(tags) == 1 or Tag.WISH in tags or (first.is_had and tags == {Tag.VALUE, Tag.KIND})


def _exclude_each_other(first: Piece, second: Piece) -> bool:
    """Two values of which a thing has one."""
    if first.tag is not second.tag or not (first.is_wanted and second.is_wanted):
        return False
    if first.tag is Tag.VALUE:
        return first.meanings[0].entity == second.meanings[0].entity != Entity.FEATURE and first.key != second.key
    is_same_unit = bool(first.amount and second.amount and first.amount.unit == second.amount.unit)
    return first.tag in (Tag.PLACE, Tag.TIME) or is_same_unit or (first.is_class and second.is_class)
