import pytest

from gastgraph.accounts.roles import Role
from tests.support.console import console_app, signed_in, with_guide


@pytest.fixture(scope="session")
def guided(demo, tmp_path_factory):
    return with_guide(demo, tmp_path_factory.mktemp("console") / "valley")


@pytest.fixture(scope="session")
def app(guided, tmp_path_factory):
    """Shared, so tests keep to things of their own and publish nothing."""
    with console_app(guided, tmp_path_factory.mktemp("api") / "valley") as running:
        yield running


@pytest.fixture(scope="session")
def curator(app):
    return signed_in(app, "curator", Role.CURATOR)


@pytest.fixture(scope="session")
def operator(app):
    return signed_in(app, "operator", Role.OPERATOR)
