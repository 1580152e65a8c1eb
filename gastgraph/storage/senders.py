"""A sender id that is a phone number or an e-mail address is stored as a keyed hash."""

import hmac
import re
import secrets
from pathlib import Path

from kg_pipeline.files import replace_file
from kg_pipeline.record.locks import holding

KEY_FILE = "sender-key"
# With what messengers put around it: "whatsapp:+43 664 1234567", "436641234567@c.us".
_PHONE = re.compile(r"(?:[a-z]+[:_-])?[ +(]*\d(?:[ ()./-]{0,3}\d){6,19}\s*", re.IGNORECASE)


def stored_sender(state: Path, sender: str) -> str:
    """`state` is the whole destination's. Any other id stays as it is, and so does one that is hashed already."""
    if "@" not in sender and not _PHONE.fullmatch(sender):
        return sender
    return f"hashed.{hmac.digest(_key(state), sender.encode(errors='replace'), 'sha256').hex()[:32]}"


def _key(state: Path) -> bytes:
    file = state / KEY_FILE
    if not file.exists():
        with holding(state, KEY_FILE, wait=True):
            if not file.exists():
                replace_file(file, secrets.token_hex(32).encode(), mode=0o600)
    return file.read_bytes()
