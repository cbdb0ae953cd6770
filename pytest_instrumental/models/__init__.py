"""Everything that talks to a model. Only `sdk` imports openai, and only `weights` torch."""
