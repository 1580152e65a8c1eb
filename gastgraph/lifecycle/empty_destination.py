"""A destination that has no settings yet, because the console is still to set it up."""

import re
from pathlib import Path

from gastgraph.settings import SETTINGS_FILE, Destination, settings_from
from gastgraph.storage.record_location import follow_setting, load_destination


def is_empty(folder: Path) -> bool:
    """A folder with other files is more likely a wrong one than a new destination."""
    if not folder.exists():
        return folder.absolute().parent.is_dir()
    return folder.is_dir() and not any(not it.name.startswith(".") and _holds_files(it) for it in folder.iterdir())


def _holds_files(path: Path) -> bool:
    return path.name != "lost+found" and (not path.is_dir() or any(path.iterdir()))


def load_or_begin(folder: Path) -> Destination:
    """An empty one has no sources, and the folder's name."""
    if (folder / SETTINGS_FILE).exists() or not is_empty(folder):
        return load_destination(folder)
    name = " ".join(re.findall(r"[^\W_]+", folder.resolve().name)).title() or "Gastgraph"
    # The settings ask for one source at least.
    settings = settings_from({"name": name, "sources": {"none": {"rdf": "none", "supplier": "none"}}})
    destination = Destination(folder.resolve(), settings.model_copy(update={"sources": {}}))
    destination.state.mkdir(parents=True, exist_ok=True)
    follow_setting(destination)
    return destination
