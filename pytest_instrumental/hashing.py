"""Short hashes. Reports and journals store them, so they must never change."""

import hashlib
import json


def digest(*values: object) -> str:
    """Of any JSON values."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]
