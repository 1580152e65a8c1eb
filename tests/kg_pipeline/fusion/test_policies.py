import json

import pytest

from kg_pipeline.claims.policy import Choice
from shapes.errors import InputError
from tests.support.destinations import Valley
from tests.support.fusing import Fused, at

INN = ':inn a schema:Restaurant ; schema:name "Inn" ; gg:price {} ; schema:servesCuisine {} ; {} .'
FEEDS = {
    "new": INN.format(10, '"pizza"', at(0)),
    "board": INN.format(20, '"pizza", "fish"', at(900)),
    "old": INN.format(30, '"fish", "thai"', at(20)),
    "older": INN.format(30, '"fish"', at(890)),
}


@pytest.mark.parametrize(
    ("choice", "price", "cuisines"),
    [
        (None, "20", ["fish", "pizza", "thai"]),
        (Choice.TRUSTED, "20", ["fish", "pizza"]),
        (Choice.NEWEST, "10", ["pizza"]),
        (Choice.VOTE, "30", ["fish", "pizza"]),
    ],
)
def test_each_policy_keeps_within_the_shapes(tmp_path, choice, price, cuisines):
    fused = Fused(tmp_path, FEEDS, trust=["board"], policies={"price": choice, "cuisine": choice} if choice else {})
    assert fused.values(":inn gg:price ?v") == [price]
    assert fused.values(":inn schema:servesCuisine ?v") == cuisines
    conflict = next(of for of in fused.ledger.conflicts() if of.property == "price")
    assert {offer.value for offer in conflict.served} == {price}
    assert {offer.value for offer in conflict.rejected} == {"10", "20", "30"} - {price}


def test_another_spelling_or_a_few_metres_are_no_conflict(tmp_path):
    feeds = {
        "a": f':inn a schema:Hotel ; schema:name "Inn" ; schema:url "https://www.inn.example/" ; {at(0)} .',
        "b": f':inn schema:name "The Inn" ; schema:url "http://inn.example" ; {at(30)} .',
        "c": f":inn {at(900)} .",
    }
    [conflict] = Fused(tmp_path, feeds).ledger.conflicts()
    assert (conflict.property, [offer.source for offer in conflict.rejected]) == ("position", ["c"])


@pytest.mark.parametrize(
    ("policies", "message"),
    [({"prize": "vote"}, "no such property"), ({"price": "union"}, "no union"), ({"running": "vote"}, "volatile")],
)
def test_a_policy_that_cannot_hold_is_refused(tmp_path, policies, message):
    valley = Valley(tmp_path)
    valley.feed("a", FEEDS["new"])
    valley.write("gastgraph.yml", json.dumps({"name": "V", "sources": valley.sources, "policies": policies}))
    with pytest.raises(InputError, match=f"policies.*{message}"):
        valley.build()
