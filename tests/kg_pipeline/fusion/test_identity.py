from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.claims.entities import Claim
from kg_pipeline.claims.identity import Groups, KnownId, assign_ids, stated_groups
from kg_pipeline.terms import KEY
from tests.support.destinations import Valley

FEEDS = st.dictionaries(st.sampled_from([f"<{name}>" for name in "abcdefg"]), st.sets(st.sampled_from("12345")))


def groups_of(feed):
    records = {iri: {KEY: [Claim(0, iri, f'"{key}"') for key in keys]} for iri, keys in feed.items()}
    return stated_groups(records).listed()


@given(FEEDS)
def test_clusters_follow_keys_in_any_order(feed):
    groups = groups_of(feed)
    assert groups == groups_of(dict(reversed(feed.items())))
    assert sorted(member for group in groups for member in group if member in feed) == sorted(feed)
    for group in groups:
        assert all(f'"{key}"' in group for member in group for key in feed.get(member, ()))


@given(st.lists(FEEDS, max_size=5))
def test_ids_never_collide_and_a_repeated_build_keeps_them(feeds):
    known = {}
    for age, feed in enumerate(feeds):
        groups = groups_of(feed)
        ids = assign_ids(groups, known, lambda iri: (iri,))
        assert len(set(ids)) == len(ids)
        assert all(iri in group or iri not in feed for iri, group in zip(ids, groups, strict=True))
        known |= {member: KnownId(age, iri) for iri, group in zip(ids, groups, strict=True) for member in group}
        assert assign_ids(groups, known, lambda iri: (iri,)) == ids


def test_an_entity_keeps_its_id_when_records_join_and_leave(tmp_path):
    valley = Valley(tmp_path)
    other = ':other a schema:Museum ; schema:name "Other" .'
    hotel = other + ':{} a schema:Hotel ; schema:name "Post" ; gg:key "{}" .'
    steps = [
        (other, hotel.format("z", 1), ["z"]),
        (hotel.format("a", 1), hotel.format("z", 1), ["z"]),
        (hotel.format("a", 1), other, ["z"]),
        (hotel.format("renumbered", 1), other, ["z"]),
        (hotel.format("a", 1), hotel.format("z", 2), ["a", "z"]),
    ]
    for first, second, expected in steps:
        valley.feed("first", first)
        valley.feed("second", second)
        valley.build()
        assert valley.values("?v a schema:Hotel") == expected


@given(st.lists(st.tuples(st.booleans(), st.sampled_from("abcdef"), st.sampled_from("abcdef"))))
def test_what_is_said_first_holds(words):
    groups, held = Groups("abcdef"), []
    for same, one, other in words:
        (groups.join if same else groups.separate)(one, other)
        held += [(same, one, other)] if groups.are_joined(one, other) == same else []
    assert all(groups.are_joined(one, other) == same for same, one, other in held)
    assert held[:1] == words[:1] or words[0][1] == words[0][2]
