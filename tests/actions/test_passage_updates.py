"""An index of passages that takes over an earlier one's work equals one that is made anew."""

import numpy as np

from actions.graph import passages
from actions.graph.passages import Passage, read_folded, read_grams, read_passages, read_vectors, write_passages
from kg_pipeline.inventory import Inventory, Listing

THINGS = Inventory({id: Listing(id, ["Hotel"], {"": f"Hotel {id}"}) for id in "ABC"}, {}, {}, {})


class CountingEncoder:
    dimensions = 3

    def __init__(self):
        self.encoded = []

    def encode(self, texts):
        self.encoded += texts
        return np.array([[len(text), text.count(" "), text.count("a")] for text in texts], "f4")


def test_only_new_passages_are_encoded_and_the_index_is_the_same(tmp_path, monkeypatch):
    encoder = CountingEncoder()
    monkeypatch.setattr(passages, "shared_encoder", lambda: encoder)
    kept = [Passage("A", "en", "HOTEL A has a sauna."), Passage("C", "en", "Yes.", "Are dogs welcome?")]
    before, after = [kept[0], Passage("B", "en", "A quiet house."), kept[1]], [Passage("A", "de", "Ein Café."), *kept]

    def written(name, given, previous=None, things=THINGS):
        (folder := tmp_path / name).mkdir()
        write_passages(given, things, previous and tmp_path / previous, folder)
        grams = read_grams(folder)
        return (
            read_passages(folder),
            read_vectors(folder).tolist(),
            grams.shape,
            dict(grams.todok().items()),
            read_folded(folder),
        )

    written("before", before)
    assert "it has a sauna." in encoder.encoded
    encoder.encoded.clear()
    updated = written("updated", after, "before")
    assert set(encoder.encoded) == {"Ein Café."}
    assert updated == written("anew", after)
    renamed = Inventory(THINGS.things | {"A": Listing("A", ["Hotel"], {"": "Krone"})}, {}, {}, {})
    assert written("renamed", after, "updated", renamed) == written("renamed anew", after, None, renamed) != updated
    assert written("emptied", [], "updated") == written("empty", [])
