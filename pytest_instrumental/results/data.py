"""The base of all that a report stores."""

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    """Anything that a report stores."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)
