import httpx
import pytest

from actions.encoder.store import MODEL, REVISIONS, download
from gastgraph.enriching import question_model
from gastgraph.settings.voice import VoiceOptions
from shapes.errors import InputError


@pytest.mark.parametrize("model", [MODEL, question_model.MODEL, VoiceOptions().model])
def test_a_default_model_is_pinned_and_a_cut_download_is_explained(monkeypatch, model):
    def cut(repository, name, revision):
        asked.append(revision)
        raise httpx.RemoteProtocolError("peer closed connection without sending complete message body")

    asked = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", cut)
    with pytest.raises(InputError, match=f"could not download config.json of {model}"):
        download(model, "config.json", "Check the network.")
    assert asked == [REVISIONS[model]]
