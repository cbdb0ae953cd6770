"""The providers that a model's prefix can name."""

from typing import NamedTuple


class Provider(NamedTuple):
    """What is particular to one provider's API."""

    url: str
    key_variable: str | None = None  # None for a server on this machine
    concurrency: int = 128  # where the adaptive ceiling starts
    price_id: str | None = None  # its name in genai-prices
    url_variable: str | None = None
    token_cap: str = "max_tokens"  # its Chat Completions name for the cap on a reply
    uses_openai_sdk: bool = False


_NEW_CAP = "max_completion_tokens"

PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        128,
        "openai",
        "OPENAI_BASE_URL",
        _NEW_CAP,
        uses_openai_sdk=True,
    ),
    "azure": Provider(
        "",
        "AZURE_OPENAI_API_KEY",
        64,
        "azure",
        "AZURE_OPENAI_ENDPOINT",
        _NEW_CAP,
        uses_openai_sdk=True,
    ),
    "anthropic": Provider("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", 32, "anthropic"),
    "google": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", 64, "google"
    ),
    "openrouter": Provider("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", 128, "openrouter"),
    "together": Provider("https://api.together.ai/v1", "TOGETHER_API_KEY", 64, "together"),
    "groq": Provider("https://api.groq.com/openai/v1", "GROQ_API_KEY", 32, "groq"),
    "deepseek": Provider("https://api.deepseek.com", "DEEPSEEK_API_KEY", 128, "deepseek"),
    "xai": Provider("https://api.x.ai/v1", "XAI_API_KEY", 64, "x-ai"),
    "mistral": Provider("https://api.mistral.ai/v1", "MISTRAL_API_KEY", 16, "mistral"),
    "ollama": Provider("http://localhost:11434/v1", concurrency=4),
    "vllm": Provider("http://localhost:8000/v1", concurrency=128),
    "llamacpp": Provider("http://localhost:8080/v1", concurrency=4),
    "lmstudio": Provider("http://localhost:1234/v1", concurrency=4),
}
