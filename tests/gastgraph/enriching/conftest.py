import pytest

from gastgraph.curating import Desk
from gastgraph.enriching import found_facts
from tests.support.destinations import Valley
from tests.support.websites import websites

TOWN = ':lumach a schema:City ; schema:name "Lumach" . '


class Museums(Valley):
    def __init__(self, folder):
        super().__init__(folder)
        self.settings = {"country": "IT", "duplicates": {"detect": False}}

    def mill(self, statements, others="", **settings):
        mill = ':mill a schema:Museum ; schema:name "Mill Museum" ; schema:containedInPlace :lumach'
        self.feed("sights", f"{TOWN} {mill} ; {statements} . {others}", **settings)

    @property
    def desk(self):
        return Desk(self.destination)

    def facts(self):
        return {(fact.property, fact.value): fact for fact in found_facts(self.desk)}

    def served(self, predicate):
        return self.values(f":mill {predicate} ?v")


@pytest.fixture
def valley(tmp_path):
    return Museums(tmp_path)


@pytest.fixture
def web(monkeypatch):
    with websites(monkeypatch) as server:
        yield server
