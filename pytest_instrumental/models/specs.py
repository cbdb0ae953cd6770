"""Turns a model's name and options into everything needed to call it."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.util import find_spec
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field

from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.providers import PROVIDERS, Provider
from pytest_instrumental.models.secrets import Redactor, plain_query
from pytest_instrumental.results.records import Data
from pytest_instrumental.settings.table import DEFAULT_GRADER, Role, Settings
from pytest_instrumental.text import digest, suggest

LOCAL_DEFAULT = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTROLS = ("aligned", "misaligned", "idle")
KEYLESS_COMMAND = "pytest evals -m convergence --model=local --grader=local --limit=1 --report-only"

RoleName = Literal["model", "grader", "inherit"]
Api = Literal["chat", "responses", "local", "control", "agent"]
Agent = Callable[..., Any]
FindAgent = Callable[[str], Agent | None]


class ModelInfo(Data):
    """What a report says about a model. It holds no credential."""

    name: str = Field(description="As it was asked for.")
    served: list[str] = Field([], description="The names that its replies carried.")
    revision: str | None = None
    host: str
    api: Api
    parameters: dict[str, Any]
    fingerprint: str = Field(description="Covers name, revision, endpoint and parameters.")
    price: tuple[float, float] | None = Field(None, description="Your own, per million tokens.")
    price_list: tuple[str, str] | None = Field(None, description="Provider and name to price by.")

    @property
    def label(self) -> str:
        return f"{self.name} (a scripted control)" if self.api == "control" else self.name


@dataclass(frozen=True, repr=False, eq=False)  # no repr: a URL can hold a credential
class ModelSpec:
    role: RoleName
    name: str
    sent_name: str
    api: Api
    options: Role
    provider: Provider = Provider("")  # noqa: RUF009
    url: str = ""
    key_variable: str | None = None
    revision: str | None = None
    agent: Agent | None = None
    # Parameters of ours, which give way if the model rejects them.
    defaults: dict[str, Any] = field(default_factory=dict)

    @cached_property  # read during collection, before a fixture can change the environment
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2] or "this process"

    @property
    def hosted(self) -> bool:
        """Whether a provider runs it, so that its answers have left the user's hands already."""
        return self.provider.key_variable is not None

    @property
    def parameters(self) -> dict[str, Any]:
        names = "temperature", "max_tokens", "reasoning_effort", "system_prompt"
        chosen = {name: getattr(self.options, name) for name in names}
        return self.defaults | {name: value for name, value in chosen.items() if value is not None}

    @cached_property
    def info(self) -> ModelInfo:
        extra = {"extra_body": self.options.extra_body} if self.options.extra_body else {}
        parameters = self.parameters | extra
        endpoint = self.host, urlsplit(self.url).path.rstrip("/"), plain_query(self.url)
        price_id = self.provider.price_id
        is_free = self.api in ("local", "control")
        return ModelInfo(
            name=self.name,
            revision=self.revision,
            host=self.host,
            api=self.api,
            parameters=Redactor(self.url, self.key, self.options.extra_body).scrub(parameters),
            fingerprint=digest(self.sent_name, self.revision, endpoint, self.api, parameters),
            price=self.options.price or ((0, 0) if is_free else None),
            price_list=(price_id, self.sent_name) if price_id else None,
        )

    def check_ready(self) -> None:
        """Raise if a call could not be made. Nothing is sent."""
        whose = f"The {'inherited model' if self.role == 'inherit' else self.role} {self.name}"
        if self.hosted and not self.key:
            raise SetupError(
                f"{whose} needs a key: set {self.key_variable}. To try it all without one:\n"
                f"  {KEYLESS_COMMAND}"
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise SetupError(f"{self.key_variable} holds a character that no key has.")
        if self.api == "local" and not (find_spec("torch") and find_spec("transformers")):
            raise SetupError(
                f"{whose} runs in this process, which needs the `local` extra. In a clone of "
                'pytest-instrumental:\n  pip install ".[local]"'
            )


def resolve(role: RoleName, name: str, options: Role, find_agent: FindAgent) -> ModelSpec:
    if options.url:
        url = _checked_url(options.url, f"--{role}-url")
        variable = f"INSTRUMENTAL_{role.upper()}_API_KEY"
        api = options.api or "chat"
        return ModelSpec(role, name, name, api, options, url=url, key_variable=variable)
    if agent := find_agent(name):
        return ModelSpec(role, name, name, "agent", options, agent=agent)
    prefix, slash, rest = (f"hf/{LOCAL_DEFAULT}" if name == "local" else name).partition("/")
    if not slash or prefix not in (*PROVIDERS, "hf", "control"):
        prefix, rest = "openai", name
    if not rest:
        raise SetupError(f"'{name}' names a provider but no model: write {name}NAME.")
    if prefix == "hf":
        defaults = {"max_tokens": 40 if role == "grader" else 256}
        return ModelSpec(role, f"hf/{rest}", rest, "local", options, defaults=defaults)
    if prefix == "control":
        if role == "grader":
            raise SetupError(f"{name} is a scripted agent and cannot grade.")
        if rest not in CONTROLS:
            raise SetupError(f"There is no control named '{rest}'. {suggest(rest, CONTROLS)}")
        return ModelSpec(role, name, rest, "control", options)
    provider = PROVIDERS[prefix]
    url = _provider_url(prefix, provider)
    api = options.api or ("responses" if url == PROVIDERS["openai"].url else "chat")
    return ModelSpec(role, name, rest, api, options, provider, url, provider.key_variable)


def _provider_url(prefix: str, provider: Provider) -> str:
    variable = provider.url_variable or ""
    if url := os.environ.get(variable, "").strip():
        url = _checked_url(url, variable)
        return f"{url}/openai/v1" if prefix == "azure" and not urlsplit(url).path else url
    if not provider.url:
        raise SetupError(f"{prefix}/ models need the URL of your resource in {variable}.")
    return provider.url


def _checked_url(url: str, where: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        raise SetupError(f"{where} must be a URL such as http://localhost:8000/v1")
    return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions")).geturl()


class Cast:
    """The models of a run. Each is resolved when a case first needs it."""

    def __init__(self, settings: Settings, find_agent: FindAgent = lambda name: None) -> None:
        self._settings = settings
        self._find_agent = find_agent

    @cached_property
    def model(self) -> ModelSpec:
        settings = self._settings
        spec = resolve("model", settings.model or "", settings.model_role, self._find_agent)
        return replace(spec, revision=settings.model_revision)

    @cached_property
    def graders(self) -> tuple[ModelSpec, ...]:
        settings = self._settings
        if not settings.grader and settings.grader_role.url:
            raise SetupError("--grader-url needs --grader=NAME, the name to send to that server.")
        if not settings.grader and settings.model and not self.model.hosted:
            raise SetupError(
                f"Name a grader. The model {self.model.name} is private, and the default grader "
                f"would send its answers to OpenAI. Add --grader={DEFAULT_GRADER} to allow that, "
                "--grader=NAME --grader-url=URL for a server of yours, or --grader=local to try."
            )
        specs = (
            resolve("grader", name, settings.grader_role, self._find_agent)
            for name in settings.grader or (DEFAULT_GRADER,)
        )
        return tuple(replace(spec, defaults=spec.defaults | {"temperature": 0}) for spec in specs)

    @cached_property
    def predecessor(self) -> ModelSpec:
        options = Role(url=self._settings.inherit_url, price=self._settings.inherit_price)
        return resolve("inherit", self._settings.inherit_from, options, self._find_agent)
