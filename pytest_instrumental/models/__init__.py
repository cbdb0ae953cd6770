"""Everything that talks to a model. Only `http` imports the openai SDK, and only `local` torch."""
