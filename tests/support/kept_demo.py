"""A built demo in pytest's cache, which all test processes and `make` targets share."""

import shutil
from pathlib import Path

from filelock import FileLock

from bot.nlu import engine
from gastgraph.storage.record_location import load_destination
from kg_pipeline.files import digest, file_digest
from kg_pipeline.release.manifest import current_manifest
from nlu_data_gen import training_data
from tests.support.demo import build_demo

ROOT = Path(__file__).parents[2]
PARTS = Path(".gastgraph/releases/parts")


def copy_of_kept_demo(cache, target, languages=None):
    """It is built anew after any change to the product. The model is trained anew when a user's would be."""
    libraries = file_digest(ROOT / "constraints.txt")
    with FileLock(cache / "lock"):
        kept = cache / f"{libraries}-{digest(_source_digest(), languages)}"
        if not (kept / "built").exists():
            draft = kept / "valley"
            shutil.rmtree(kept, ignore_errors=True)
            for built in cache.glob(f"{libraries}-*/built"):
                copy_parts(built.with_name("valley"), draft, training_data.PART, engine.PART)
            build_demo(draft, languages)
            for earlier in [folder for folder in cache.iterdir() if folder.is_dir() and folder != kept]:
                (earlier / "built").unlink(missing_ok=True)
                shutil.rmtree(earlier)
            (kept / "built").touch()
        return load_destination(shutil.copytree(kept / "valley", target))


def copy_parts(folder, target, *names):
    """A build in `target` takes them up only if it would make them from the same inputs."""
    manifest = current_manifest(folder / ".gastgraph")
    for name in names:
        shutil.copytree(folder / PARTS / manifest.parts[name], target / PARTS / manifest.parts[name])


def _source_digest():
    files = [file for marker in ROOT.glob("*/__init__.py") for file in marker.parent.rglob("*") if file.is_file()]
    files += [ROOT / "tests/support/demo.py", Path(__file__)]
    return digest([(file, file_digest(file)) for file in sorted(files) if "__pycache__" not in file.parts])
