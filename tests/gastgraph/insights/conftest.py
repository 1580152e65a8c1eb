import uuid
from contextlib import closing

import pytest

from gastgraph.insights.channel import OperatorChannel
from gastgraph.serving.service import Service
from tests.support.demo import NOW, Guest
from tests.support.operators import Operator, with_a_past


@pytest.fixture(scope="session")
def busy(demo, tmp_path_factory):
    """A service with a history, to which five guests have written."""
    with closing(Service(with_a_past(demo, tmp_path_factory.mktemp("past") / "valley"), NOW)) as service:
        for messages in (
            ["Does Hotel Post have a gym?", "Is there a gym at Hotel Post?"],
            ["Has Hotel Post got a gym?"],
            ["Korean restaurants"],
            ['=HYPERLINK("https://evil.example") <img src=x> who won the world cup'],
            ["hotels in Lumach"],
        ):
            list(map(Guest(service), messages))
        yield service


@pytest.fixture
def operator(busy):
    return Operator(OperatorChannel(busy), uuid.uuid4().hex)
