import gzip
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from kg_pipeline.blocks import Blocks, write_blocks

KEYS = st.integers(0, 400).map(lambda number: f"<urn:{number}{'#it' * (number % 7 == 0)}>")
VALUES = st.dictionaries(KEYS, st.sampled_from(["", "a", "ü .\\n", "\u2028🌾"]), max_size=120)


def texts(values):
    """With a part node's line first, as in the served graph."""
    return {
        key: f'{key[:-1]}#part> <urn:p> "{of}" .\n{key} <urn:p> "{of}" .\n' * bool(of) for key, of in values.items()
    }


@settings(max_examples=40)
@given(VALUES, VALUES)
def test_a_changed_file_is_plain_gzip_and_equals_one_written_anew(first, changes):
    before, after = texts(first), texts(first | changes)
    with tempfile.TemporaryDirectory() as folder:
        old, changed, anew = (Path(folder) / name for name in ("old", "changed", "anew"))
        write_blocks(old, sorted(before.items()))
        assert Blocks(old).write_changed(changed, texts(changes)) == write_blocks(anew, sorted(after.items()))
        assert changed.read_bytes() == anew.read_bytes()
        assert gzip.decompress(changed.read_bytes()).decode() == "".join(after[key] for key in sorted(after))
        pairs = {key: (before.get(key, ""), text) for key, text in after.items()}
        assert Blocks(old).differences(Blocks(changed)) == {key: of for key, of in pairs.items() if of[0] != of[1]}
