"""What guests would get if two things were merged."""

from collections import defaultdict

from gastgraph.curating.desk import Desk
from gastgraph.curating.served_facts import Shown
from kg_pipeline.claims.entities import CURATOR_RANK, Claim, Entity
from kg_pipeline.claims.notes import CURATOR, Status
from kg_pipeline.claims.policy import Choice, Policy
from kg_pipeline.history.decisions import Verb
from kg_pipeline.terms import KEY, is_literal, language_of, steps_of, text_of


def facts_after_merge(desk: Desk, left: str, right: str) -> dict[str, list[Shown]]:
    """By the key of a property, chosen as a build chooses."""
    settings = desk.destination.settings
    newest = [of.id for of in sorted(desk.release.manifest.sources, key=lambda of: -of.as_of.timestamp())]
    ranked = sorted(newest, key=lambda of: -settings.sources[of].trust if of in settings.sources else 0)
    ranks = {source: rank for rank, source in enumerate(ranked)} | {CURATOR: CURATOR_RANK}
    claims: Entity = {}
    sources: dict[Claim, str] = {}
    for value in (*desk.ledger.values(left), *desk.ledger.values(right)):
        if value.status in (Status.SERVED, Status.OUTRANKED):
            claim = Claim(ranks.get(value.source, len(ranked)), f"<{value.record}>", value.term)
            claims.setdefault(value.path, []).append(claim)
            sources[claim] = value.source
    # A correction to either replaces the values of both, in its language.
    for decision in desk.decisions():
        if decision.verb is Verb.SET and not decision.undone_at and desk.subject(decision.records) in (left, right):
            for path in {path for path, _ in decision.facts}:
                own = [Claim(CURATOR_RANK, "", term) for of, term in decision.facts if of == path and term]
                languages = {language_of(claim.value) for claim in own} or {""}
                others = [of for of in claims.get(path, ()) if languages.isdisjoint(("", language_of(of.value)))]
                claims[path] = [*own, *others]
                sources |= dict.fromkeys(own, CURATOR)
    choices = {key: Choice(name) for key, name in settings.policies.items() if key in desk.schema.properties}
    policy = Policy(desk.schema, choices, {ranks[source]: age for age, source in enumerate(newest)})
    served = policy.choose({path: of for path, of in claims.items() if of})
    facts = {}
    for key in {key for entity in (left, right) for cls in desk.classes(entity) for key in cls.properties}:
        terms: dict[str, dict[str, None]] = defaultdict(dict)
        for claim in served.get(path, ()) if (path := steps_of(desk.schema.properties[key])) != KEY else ():
            terms[claim.value][sources[claim]] = None
        if terms:
            facts[key] = [
                Shown(text_of(term) if is_literal(term) else desk.name(text_of(term)), language_of(term), list(of))
                for term, of in terms.items()
            ]
    return facts
