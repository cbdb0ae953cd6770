"""Short hashes. Reports and journals store them, so they must never change."""

import hashlib
import json


def digest(*values: object) -> str:
    """Of any JSON values."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def short_digest(*values: object) -> str:
    """For people to copy."""
    return digest(*values)[:12]
