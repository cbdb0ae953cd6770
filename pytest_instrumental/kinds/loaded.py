"""Every kind of eval, ready to use."""

import operator
from functools import reduce
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from pytest_instrumental.engine.kind import Kind
from pytest_instrumental.kinds import PACKAGES
from pytest_instrumental.results.records import Record

_kinds = [import_module(f"{package}.kind").KIND for package in PACKAGES]
KINDS: dict[str, Kind[Any, Any]] = {kind.name: kind for kind in _kinds}

# For fields that pydantic reads from JSON: it picks each record's class by its `kind`.
if TYPE_CHECKING:
    AnyRecord = Record
else:
    _union = reduce(operator.or_, (kind.record_type for kind in _kinds))
    AnyRecord = Annotated[_union, Field(discriminator="kind")]
