import gc
import os
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from gastgraph.serving.service import Service
from tests.support.demo import NOW, Guest
from tests.support.developing import copy_of
from tests.support.kept_demo import copy_of_kept_demo

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"
# Child processes run this checkout's code, wherever they start and whichever checkout is installed.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(Path(__file__).parents[1]), os.getenv("PYTHONPATH")]))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Orders the files so that no worker waits for another's training, and none is left with a long file at the end."""
    if not hasattr(config, "workerinput"):
        return
    demo, trilingual = ({it.path for it in items if name in it.fixturenames} for name in ("demo", "trilingual"))
    training = {min(trilingual)} if trilingual else set()
    long = {it.path for it in items if it.get_closest_marker("long")}
    items.sort(key=lambda it: (it.path not in training, it.path in demo | trilingual, it.path not in long))


@pytest.fixture(scope="module", autouse=True)
def _quick_garbage_collection():
    """Taking up a release collects garbage. That need not walk through all that earlier tests have loaded."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data that lies beside the project."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the outside data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def demo(request, tmp_path_factory):
    """The built-in example, built as of NOW."""
    return copy_of_kept_demo(request.config.cache.mkdir("demo"), tmp_path_factory.mktemp("built") / "demo")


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
    with closing(Service(copy_of_kept_demo(kept, copy, "[en, de, it]"), NOW)) as running:
        yield running


@pytest.fixture
def guest(service):
    return Guest(service)
