import pytest

from bot.nlu.engine import PART, Engine
from gastgraph.curating import Desk, Signature, correct
from gastgraph.lifecycle.assistant_builds import build_assistant
from gastgraph.settings.releases import Gate
from gastgraph.storage.record_location import load_destination
from kg_pipeline.history.decisions import Verb
from kg_pipeline.reader import open_release
from tests.support.demo import NOW
from tests.support.destinations import PREFIXES
from tests.support.developing import copy_of

SHAPES = """
shape:skiRoom sh:path gg:skiRoom ; sh:datatype xsd:boolean ; sh:maxCount 1 .
shape:commission sh:path gg:commission ; sh:datatype xsd:integer ; sh:maxCount 1 .
shape:LodgingBusiness sh:property shape:skiRoom, shape:commission .
"""
FACTS = "<https://lumertal.example/lodging/haus-enzian> gg:skiRoom true ; gg:commission 1717 ."


@pytest.fixture(scope="session")
def changed(demo, tmp_path_factory):
    """The demo's next release: with a property for guests, one without words, and Hotel Weinlaube hidden."""
    folder = copy_of(demo, tmp_path_factory.mktemp("changed") / "demo").folder
    (folder / "shapes").mkdir(exist_ok=True)
    (folder / "shapes/own.ttl").write_text(PREFIXES + SHAPES)
    (folder / "shapes/words.en.yml").write_text("properties:\n  skiRoom: ski room\n")
    (folder / "survey.ttl").write_text(PREFIXES + FACTS)
    settings, survey = folder / "gastgraph.yml", "\nsources:\n  survey: {rdf: survey.ttl, supplier: Survey}\n"
    settings.write_text(settings.read_text().replace("\nsources:\n", survey))
    destination = load_destination(folder)
    correct(Desk(destination), Verb.HIDE, "https://lumertal.example/lodging/hotel-weinlaube", [], Signature("desk"))
    model = Engine.load(open_release(destination.state).part(PART))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Engine, "fit", lambda *_, **__: model)
        build_assistant(destination, now=NOW, accept=list(Gate))
    return destination
