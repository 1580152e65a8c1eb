import pytest

from gastgraph.serving.service import Service
from tests.support.demo import NOW, Guest, rebuild
from tests.support.destinations import PREFIXES

SHAPE = """
shape:skiRoom sh:path gg:skiRoom ; sh:datatype xsd:boolean ; sh:maxCount 1 .
shape:LodgingBusiness sh:property shape:skiRoom .
"""
FACTS = """
<https://lumertal.example/lodging/haus-enzian> gg:skiRoom true .
<https://lumertal.example/lodging/hotel-weinlaube> gg:skiRoom false .
<https://lumertal.example/lodging/haus-funkloch> gg:skiRoom "perhaps" .
"""


@pytest.mark.long
def test_a_new_property_is_checked_asked_and_answered_with_no_python_changed(own_demo):
    folder = own_demo.folder
    (folder / "shapes").mkdir(exist_ok=True)
    (folder / "shapes/ski-room.ttl").write_text(PREFIXES + SHAPE)
    (folder / "shapes/words.en.yml").write_text("properties:\n  skiRoom: {words: ski room, label: a ski room}\n")
    (folder / "shapes/words.de.yml").write_text("properties:\n  skiRoom: Skiraum, Skikeller\n")
    (folder / "survey.ttl").write_text(PREFIXES + FACTS)
    settings = (folder / "gastgraph.yml").read_text()
    survey = "\nsources:\n  survey: {rdf: survey.ttl, supplier: Survey}\n"
    (folder / "gastgraph.yml").write_text(settings.replace("\nsources:\n", survey))

    service = Service(rebuild(folder), NOW)
    for question in ("Which places to stay have a ski room?", "Ich suche eine Pension mit Skikeller"):
        answer = Guest(service)(question)
        assert [item["name"] for item in answer["items"]] == ["Haus Enzian"]
        assert "gg:skiRoom true" in answer["sparql"]
    assert "Haus Enzian has a ski room" in Guest(service)("Does Haus Enzian have a ski room?")["text"]
    assert Guest(service)("Hat das Hotel Weinlaube einen Skiraum?")["sources"] == ["Survey"]
    assert Guest(service)("Does Haus Funkloch have a ski room?")["kind"] == "unknown"
    service.close()
