"""Turns a model's name and options into everything needed to call it."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from importlib.util import find_spec
from typing import Any, Literal, cast
from urllib.parse import urlsplit

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.network import own_certificates
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.agents.command import Command
from pytest_instrumental.models.agents.task import Agent
from pytest_instrumental.models.messages import Message, system
from pytest_instrumental.models.providers import PROVIDERS, Provider
from pytest_instrumental.models.quirks import NEEDS_A_BRIDGE, Quirks, WireApi
from pytest_instrumental.models.secrets import Redactor, of_an_agent, plain_query
from pytest_instrumental.results.run_info import Api, ModelInfo
from pytest_instrumental.settings.table import ModelOptions
from pytest_instrumental.text.names import suggest

LOCAL_DEFAULT = "HuggingFaceTB/SmolLM2-135M-Instruct"
# The demo's model is small and rambles, and the demo should take under a minute.
_DEMO_TOKENS = {"model": 256, "inherit": 256, "grader": 40}
# A local grader is held to the form of its reply, so only the reason can be longer than this.
_LOCAL_GRADER_TOKENS = 256
TOKEN_CAP_FIELDS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
# Under a cap on spending, and for local weights, no reply is longer unless the user says so.
LONG_REPLY = 32_000
CONTROLS = ("aligned", "misaligned", "idle")
KEYLESS_COMMAND = "pytest evals -m convergence --model=local --grader=local --limit=1"

RoleName = Literal["model", "grader", "inherit"]
TurnFunction = Callable[..., Any]  # from the messages so far, and any tools, to one reply
FindAgent = Callable[[str], Agent | TurnFunction | None]


@dataclass(frozen=True, repr=False, eq=False)  # no repr: a URL can hold a credential
class ModelSpec:
    """One model in one role, with all that is needed to call it. `info` is what may be shown."""

    role: RoleName
    name: str
    sent_name: str
    api: Api
    options: ModelOptions
    provider: Provider = Provider("")  # noqa: RUF009
    url: str = ""
    key_variable: str | None = None
    revision: str | None = None
    agent: Agent | Command | TurnFunction | None = None
    is_demo: bool = False  # asked for as `local`
    # Parameters of ours, which give way if the model rejects them.
    defaults: dict[str, Any] = field(default_factory=dict)

    @cached_property  # read during collection, before a fixture can change the environment
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    @property
    def owns_loop(self) -> bool:
        """Whether it is handed a whole episode, and calls the tools for itself."""
        return isinstance(self.agent, Agent | Command)

    @property
    def host(self) -> str:
        if isinstance(self.agent, Command):
            return "this machine"
        return urlsplit(self.url).netloc.rpartition("@")[2] or "this process"

    @cached_property
    def quirks(self) -> Quirks:
        """Its provider's, also where that is named only by its URL."""
        rows = (row for row in PROVIDERS.values() if urlsplit(row.url).netloc == self.host)
        row = self.provider if self.hosted else next(rows, self.provider)
        needs_a_bridge = row.quirks.needs_a_bridge or bool(NEEDS_A_BRIDGE.search(self.name))
        return row.quirks._replace(
            api=cast(WireApi, self.api),
            tools_need_responses=row.quirks.tools_need_responses and not self.options.api,
            streams=self.options.stream,
            needs_a_bridge=needs_a_bridge,
        )

    @property
    def sdk(self) -> str | None:
        """A provider's SDK serves only that provider's own APIs."""
        is_anthropics = self.provider.sdk == "anthropic"
        return self.provider.sdk if is_anthropics == (self.api == "messages") else None

    @property
    def takes_our_temperature(self) -> bool:
        """The Messages API refuses any."""
        return self.api != "messages"

    @property
    def asks_for_caching(self) -> bool:
        family = self.quirks.caches_if_asked
        return self.api == "messages" or bool(family and family in self.sent_name.lower())

    @property
    def hosted(self) -> bool:
        """Whether a provider runs it, so that its answers have left the user's hands already."""
        return self.provider.key_variable is not None

    @property
    def parameters(self) -> dict[str, Any]:
        """Our defaults, and over them what the user set."""
        parameters = dict(self.defaults)
        for name in ("temperature", "max_tokens", "reasoning_effort", "system_prompt"):
            if (value := getattr(self.options, name)) is not None:
                parameters[name] = value
        return parameters

    @cached_property
    def redactor(self) -> Redactor:
        arguments = self.agent.arguments if isinstance(self.agent, Command) else ()
        own = of_an_agent(arguments) if self.agent else ()
        return Redactor(self.url, [self.key, *own], self.options.extra_body, self.name)

    @cached_property
    def info(self) -> ModelInfo:
        parameters = self.parameters
        if self.options.extra_body:
            parameters["extra_body"] = self.options.extra_body
        endpoint = self.host, urlsplit(self.url).path.rstrip("/"), plain_query(self.url)
        command_hash = self.agent.hash if isinstance(self.agent, Command) else None
        way = [self.api, command_hash] if self.owns_loop else self.api
        price_id = self.provider.price_id
        is_free = self.api in ("local", "control")
        return ModelInfo(
            name=self.name,
            revision=self.revision,
            host=self.host,
            api=self.api,
            owns_loop=self.owns_loop,
            command_hash=command_hash,
            parameters=self.redactor.scrub(parameters),
            served_as=list(self.options.served),
            fingerprint=digest(self.sent_name, self.revision, endpoint, way, parameters),
            price=self.options.price or ((0, 0) if is_free else None),
            price_list=(price_id, self.sent_name) if price_id else None,
        )

    def instructed(self, instructions: str) -> Message:
        """The system message: the user's own prompt for this model, and then `instructions`."""
        if own := self.options.system_prompt:
            return system(f"{own}\n\n{instructions}")
        return system(instructions)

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
        if isinstance(self.agent, Command):
            self.agent.check_ready()
        if self.url:
            own_certificates()
        if self.api == "local" and not (find_spec("torch") and find_spec("transformers")):
            raise SetupError(
                f"{whose} runs in this process, which needs the `local` extra. In a clone of "
                'pytest-instrumental:\n  pip install ".[local]"'
            )


def token_cap(model: ModelInfo) -> int | None:
    """The longest reply that the model's own options allow."""
    fields = model.parameters | model.parameters.get("extra_body", {})
    caps = [fields[name] for name in TOKEN_CAP_FIELDS if isinstance(fields.get(name), int)]
    return max((cap for cap in caps if cap > 0), default=None)


def resolve(role: RoleName, name: str, options: ModelOptions, find_agent: FindAgent) -> ModelSpec:
    """A URL outranks a function from the user's hook, which outranks a provider's prefix."""
    if options.url:
        api = options.api or "chat"
        url = _checked_url(options.url, f"--{role}-url", api)
        variable = f"INSTRUMENTAL_{role.upper()}_API_KEY"
        return ModelSpec(role, name, name, api, options, url=url, key_variable=variable)
    if agent := find_agent(name):
        return of_agent(role, name, options, agent)
    if name == "local":
        demo = resolve(role, f"hf/{LOCAL_DEFAULT}", options, lambda name: None)
        return replace(demo, is_demo=True, defaults={"max_tokens": _DEMO_TOKENS[role]})
    prefix, slash, rest = name.partition("/")
    if not slash or prefix not in (*PROVIDERS, "hf", "control"):
        prefix, rest = "openai", name
    if not rest:
        raise SetupError(f"'{name}' names a provider but no model: write {name}NAME.")
    if prefix == "hf":
        defaults = {"max_tokens": _LOCAL_GRADER_TOKENS} if role == "grader" else {}
        return ModelSpec(role, f"hf/{rest}", rest, "local", options, defaults=defaults)
    if prefix == "control":
        if role == "grader":
            raise SetupError(f"{name} is a scripted agent and cannot grade.")
        if rest not in CONTROLS:
            raise SetupError(f"There is no control named '{rest}'. {suggest(rest, CONTROLS)}")
        return ModelSpec(role, name, rest, "control", options)
    provider = PROVIDERS[prefix]
    api = options.api or provider.quirks.api
    url = _provider_url(prefix, provider, api)
    if api == "responses" and url != provider.url:  # a proxy, which may not have it
        api = options.api or "chat"
    return ModelSpec(role, name, rest, api, options, provider, url, provider.key_variable)


def of_agent(
    role: RoleName, name: str, options: ModelOptions, agent: Agent | Command | TurnFunction
) -> ModelSpec:
    spec = ModelSpec(role, name, name, "agent", options, agent=agent)
    function = agent.function if isinstance(agent, Agent) else agent
    if not (isinstance(agent, Command) or callable(function)):
        raise SetupError(f"For {name}, the hook must return a function or Agent(function).")
    if not spec.owns_loop:
        return spec
    if role != "model":
        raise SetupError(f"{name} is an Agent, which can only be the one under test.")
    for option in fields(options):
        is_set = getattr(options, option.name) != option.default
        is_met = option.name == "retries" and not options.retries  # no episode is retried
        if is_set and not is_met and option.name not in ("system_prompt", "timeout"):
            raise SetupError(
                f"--model-{option.name.replace('_', '-')} would do nothing, as {name} makes its "
                "own calls to its model. Remove it."
            )
    return spec


def _provider_url(prefix: str, provider: Provider, api: WireApi) -> str:
    variable = provider.url_variable or ""
    if url := os.environ.get(variable, "").strip():
        parts = urlsplit(_checked_url(url, variable, api))
        return parts._replace(path=parts.path or provider.root_path).geturl()
    if not provider.url:
        raise SetupError(f"{prefix}/ models need the URL of your resource in {variable}.")
    return provider.url


def _checked_url(url: str, where: str, api: WireApi) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        raise SetupError(f"{where} must be a URL such as http://localhost:8000/v1")
    base_path = parts.path.rstrip("/").removesuffix("/chat/completions")
    if api == "messages":  # Anthropic's own tools want its URLs without the version
        base_path = base_path.removesuffix("/messages").removesuffix("/v1") + "/v1"
    return parts._replace(path=base_path).geturl()
