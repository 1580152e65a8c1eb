import shutil
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from gastgraph.serving.service import Service
from gastgraph.storage.record_location import load_destination
from tests.support.demo import NOW, Guest, build_demo
from tests.support.developing import copy_of

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data that lies beside the project."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the outside data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def demo(request, tmp_path_factory):
    """The built-in example, built as of NOW. Its parts are kept between runs while their inputs are the same."""
    kept, copy = request.config.cache.mkdir("demo"), tmp_path_factory.mktemp("built") / "demo"
    with FileLock(kept / "lock"):
        build_demo(kept / "valley")
        shutil.copytree(kept / "valley", copy)
    return load_destination(copy)


@pytest.fixture
def own_demo(demo, tmp_path):
    """A copy that a test may change, with nothing of other tests' conversations."""
    return copy_of(demo, tmp_path / "demo")


@pytest.fixture(scope="session")
def service(demo):
    running = Service(demo, NOW)
    yield running
    running.close()


@pytest.fixture(scope="session")
def trilingual(request, tmp_path_factory):
    """A service of the built-in example that speaks Italian too."""
    kept, copy = request.config.cache.mkdir("trilingual"), tmp_path_factory.mktemp("built") / "demo"
    with FileLock(kept / "lock"):
        build_demo(kept / "valley", languages="[en, de, it]")
        shutil.copytree(kept / "valley", copy)
    with closing(Service(load_destination(copy), NOW)) as running:
        yield running


@pytest.fixture
def guest(service):
    return Guest(service)
