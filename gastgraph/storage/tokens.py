"""The secret that opens a destination's developer routes."""

import os
import re
import secrets

from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.files import replace_file
from shapes.errors import InputError

VARIABLE = "GASTGRAPH_TOKEN"
_FILE = "token"
_FORM = re.compile(r"[!-~]{16,}")


def api_token(destination: Destination) -> str:
    """From the environment, or else from the destination's state, where the first use puts one."""
    if given := os.environ.get(VARIABLE, "").strip():
        return _checked(given, VARIABLE, "Set a longer one, or unset it to have one generated.")
    file = destination.state / _FILE
    with locks.lock(destination, _FILE):
        if not file.exists() or not file.stat().st_size:
            replace_file(file, secrets.token_urlsafe(32).encode(), mode=0o600)
        if file.stat().st_mode & 0o077:  # as after a copy that did not keep the mode
            file.chmod(0o600)
        return _checked(file.read_text(errors="replace").strip(), str(file), "Delete it to have one generated.")


def _checked(token: str, origin: str, remedy: str) -> str:
    if not _FORM.fullmatch(token):
        raise InputError("a token needs 16 or more ASCII characters, and no spaces", place=origin, remedy=remedy)
    return token
