"""Short names for whatever decides a result."""

import hashlib
import json


def digest(*values: object) -> str:
    """The same for equal JSON values, on any machine."""
    return _of_json(json.dumps(values))


def text_digest(text: str) -> str:
    """`digest(text)` in half the time, for what is asked of every row."""
    return _of_json(f"[{json.dumps(text)}]")


def _of_json(encoded: str) -> str:
    return hashlib.sha256(encoded.encode()).hexdigest()[:24]


def checksum(data: bytes) -> str:
    """SHA-256, as `sha256sum` prints it."""
    return hashlib.sha256(data).hexdigest()
