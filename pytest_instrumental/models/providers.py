"""The providers that a model's prefix can name, each with all that is particular to it."""

from typing import Literal, NamedTuple

from pytest_instrumental.models.quirks import Quirks


class Provider(NamedTuple):
    """One row. The defaults are those of a server that we know nothing about."""

    url: str
    key_variable: str | None = None  # None for a server on this machine
    concurrency: int = 128  # where the adaptive ceiling starts
    price_id: str | None = None  # its name in genai-prices
    url_variable: str | None = None
    root_path: str = ""  # what follows the host, if that variable has no more
    sdk: Literal["openai", "anthropic"] | None = None
    quirks: Quirks = Quirks()
    caches_unasked: bool = False  # surely enough for --plan to count on it


_NEW_CAP = "max_completion_tokens"

PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        128,
        "openai",
        "OPENAI_BASE_URL",
        sdk="openai",
        quirks=Quirks(api="responses", token_cap=_NEW_CAP),
        caches_unasked=True,
    ),
    "azure": Provider(
        "",
        "AZURE_OPENAI_API_KEY",
        64,
        "azure",
        "AZURE_OPENAI_ENDPOINT",
        root_path="/openai/v1",
        sdk="openai",
        quirks=Quirks(tools_need_responses=True, token_cap=_NEW_CAP),
        caches_unasked=True,
    ),
    "anthropic": Provider(
        "https://api.anthropic.com/v1",
        "ANTHROPIC_API_KEY",
        32,
        "anthropic",
        "ANTHROPIC_BASE_URL",
        root_path="/v1",
        sdk="anthropic",
        quirks=Quirks(api="messages", streams_long_replies=True),
    ),
    "google": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", 64, "google"
    ),
    "openrouter": Provider(
        "https://openrouter.ai/api/v1",
        "OPENROUTER_API_KEY",
        128,
        "openrouter",
        quirks=Quirks(caches_if_asked="claude"),
    ),
    "together": Provider(
        "https://api.together.ai/v1",
        "TOGETHER_API_KEY",
        64,
        "together",
        quirks=Quirks(needs_a_cap=True),
    ),
    "groq": Provider("https://api.groq.com/openai/v1", "GROQ_API_KEY", 32, "groq"),
    "deepseek": Provider(
        "https://api.deepseek.com",
        "DEEPSEEK_API_KEY",
        128,
        "deepseek",
        quirks=Quirks(needs_reasoning=True),
        caches_unasked=True,
    ),
    "xai": Provider("https://api.x.ai/v1", "XAI_API_KEY", 64, "x-ai"),
    "mistral": Provider(
        "https://api.mistral.ai/v1",
        "MISTRAL_API_KEY",
        16,
        "mistral",
        quirks=Quirks(needs_a_bridge=True, takes_stream_options=False),
    ),
    "ollama": Provider("http://localhost:11434/v1", concurrency=4),
    "vllm": Provider("http://localhost:8000/v1", concurrency=128),
    "llamacpp": Provider("http://localhost:8080/v1", concurrency=4),
    "lmstudio": Provider("http://localhost:1234/v1", concurrency=4),
}
