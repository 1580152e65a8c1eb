"""Rules that are SPARQL CONSTRUCT queries. Each runs on a store of just the statements that it can read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any, cast

from pyoxigraph import QueryTriples, RdfFormat, Store
from rdflib import BNode, URIRef, Variable
from rdflib.paths import AlternativePath, InvPath, MulPath, SequencePath
from rdflib.plugins.sparql.algebra import translatePath, translatePName, translatePrologue, traverse
from rdflib.plugins.sparql.parserutils import CompValue

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim
from kg_pipeline.inference.facts import Conclusion, Facts, Premises, Tie
from kg_pipeline.reachability import reachable
from kg_pipeline.terms import TYPE, to_line
from kg_pipeline.verification.sparql import parse_query

MAX_QUERY_LENGTH = 20_000
_REFUSED = {"ServiceGraphPattern": "SERVICE", "DatasetClause": "FROM", "GraphGraphPattern": "GRAPH"}
# A fact that depends on chance or the clock would differ from build to build.
_REFUSED |= {f"Builtin_{name}": name for name in ("NOW", "RAND", "UUID", "STRUUID", "BNODE")}
_ANYTHING = "?"
_OVER_ALL_SOLUTIONS = {"SubSelect", "GroupClause", "HavingClause", "LimitOffsetClauses", "InlineData", "ValuesClause"}


@dataclass(frozen=True)
class Construct:
    query: str
    prefixes: dict[str, str]
    premises: Premises
    ties: tuple[Tie, ...] | None

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        store = Store()
        store.load("".join(map(to_line, facts.triples(self.premises))), RdfFormat.N_TRIPLES, lenient=True)
        for triple in cast(QueryTriples, store.query(self.query, prefixes=self.prefixes)):
            iri = str(triple.subject)
            yield Conclusion(iri, (str(triple.predicate),), Claim(INFERENCE_RANK, iri, str(triple.object)))


def compile_construct(query: str, prefixes: dict[str, str]) -> Construct:
    """Raises a ValueError that says what is wrong with it."""
    return _compile(query, tuple(prefixes.items()))


@lru_cache(256)
def _compile(query: str, declared: tuple[tuple[str, str], ...]) -> Construct:
    prefixes = dict(declared)
    if len(query) > MAX_QUERY_LENGTH:
        raise ValueError(f"its query has more than {MAX_QUERY_LENGTH:,} characters")
    try:
        prologue, tree = parse_query(query)
        # Not as far as the algebra, which hides what stands within EXISTS.
        tree = traverse(tree, visitPost=partial(translatePName, prologue=translatePrologue(prologue, None, prefixes)))
        traverse(tree["where"], visitPost=translatePath)
    except Exception as error:  # rdflib raises bare exceptions
        raise ValueError(f"its query is not valid SPARQL: {str(error)[:200]}") from error
    nodes = list(_nodes(tree))
    if refused := [_REFUSED[node.name] for node in nodes if node.name in _REFUSED]:
        raise ValueError(f"its query uses {refused[0]}, which a rule may not")
    if tree.name != "ConstructQuery" or not tree.template:
        raise ValueError("its query is not a CONSTRUCT with a template")
    if any(isinstance(term, BNode) for triple in tree.template for term in triple):
        raise ValueError("its query makes blank nodes, but a rule can only add to things that exist")
    try:
        Store().query(query, prefixes=prefixes)
    except (SyntaxError, RuntimeError) as error:
        raise ValueError(f"its query is not valid SPARQL: {str(error)[:200]}") from error
    premises = _premises(nodes)
    return Construct(query, prefixes, premises, _ties(tree, premises))


def _nodes(node: Any) -> Iterator[CompValue]:
    if isinstance(node, CompValue):
        yield node
        yield from _nodes(list(dict.values(node)))
    elif isinstance(node, Iterable) and not isinstance(node, str):
        for child in node:
            yield from _nodes(child)


def _patterns(nodes: Iterable[CompValue]) -> list[tuple[Any, Any, Any]]:
    # rdflib gives the patterns of one subject as one flat list.
    terms = [term for node in nodes for pattern in dict.get(node, "triples", ()) for term in pattern]
    return list(zip(terms[::3], terms[1::3], terms[2::3], strict=True))


def _ties(tree: CompValue, premises: Premises) -> tuple[Tie, ...] | None:
    """Only where each solution is one thing, and what its links lead to. The query must open with those patterns."""
    nodes, parts = list(_nodes(tree)), list(tree["where"].part or ())
    if premises.predicates is None or any(node.name in _OVER_ALL_SOLUTIONS for node in nodes):
        return None
    patterns = _patterns(_nodes(tree["where"]))
    subjects = {subject for subject, _, _ in patterns} | {triple[0] for triple in tree.template}
    opening = _patterns(_nodes(list(takewhile(_is_always_matched, parts))))
    if not opening or not all(isinstance(subject, Variable | BNode) for subject in subjects):
        return None
    links = defaultdict(list)
    for subject, _, value in _patterns(part for part in takewhile(_is_always_matched, parts) if part.triples):
        links[subject].append(value)
    if not any(subjects <= reachable([root], links) for root, _, _ in opening):
        return None
    followed = [path for _, path, value in patterns if value in subjects or not isinstance(path, URIRef)]
    steps = {step for path in followed for step in _steps(path)}
    return None if TYPE[0] in steps else tuple((step, None) for step in sorted(steps))


def _is_always_matched(part: CompValue) -> bool:
    """Plain patterns, a filter, or the choice among a shape's classes, which binds one variable in every branch."""
    if part.name == "GroupOrUnionGraphPattern":
        branches = [list(branch.part or ()) for branch in part.graph]
        is_plain = all(branch and all(of.name == "TriplesBlock" for of in branch) for branch in branches)
        return is_plain and len({subject for subject, _, _ in _patterns(_nodes(part))}) == 1
    return part.name == "TriplesBlock" or (part.name == "Filter" and not _patterns(_nodes(part)))


def _premises(nodes: list[CompValue]) -> Premises:
    predicates, classes = set(), set()
    for _, path, value in _patterns(nodes):
        if isinstance(path, URIRef) and isinstance(value, URIRef) and f"<{path}>" == TYPE[0]:
            classes.add(f"<{value}>")
        else:
            predicates.update(_steps(path))
    if _ANYTHING in predicates:
        return Premises(None)
    return Premises(frozenset(predicates), None if TYPE[0] in predicates else frozenset(classes))


def _steps(path: Any) -> list[str]:
    match path:
        case URIRef():
            return [f"<{path}>"]
        case SequencePath() | AlternativePath():
            return [step for part in path.args for step in _steps(part)]
        case InvPath():
            return _steps(path.arg)
        case MulPath():
            return _steps(path.path)
    return [_ANYTHING]
