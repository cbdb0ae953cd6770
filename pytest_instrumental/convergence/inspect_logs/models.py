"""What a report may say about a log's models. Settings are picked by name, so no key comes too."""

from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from inspect_ai.log import EvalLog

from pytest_instrumental.convergence.inspect_logs.samples import SCORER
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.providers import PROVIDERS
from pytest_instrumental.models.secrets import Redactor
from pytest_instrumental.results.run_info import ModelInfo

_PARAMETERS = (
    *("temperature", "max_tokens", "reasoning_effort", "reasoning_tokens"),
    *("top_p", "top_k", "seed"),
)
_PREFIXES = {"openai/azure/": "azure/", "grok/": "xai/"}  # Inspect's, and ours


@dataclass(frozen=True, repr=False)  # no repr: it can hold a credential
class LoggedModel:
    """A model as the log's header has it."""

    name: str
    url: str
    config: dict[str, Any]
    arguments: dict[str, Any]

    @classmethod
    def under_test(cls, log: EvalLog) -> Self:
        spec = log.eval
        config = spec.model_generate_config.merge(log.plan.config).model_dump(exclude_none=True)
        return cls(spec.model, spec.model_base_url or "", config, spec.model_args)

    @classmethod
    def grader(cls, log: EvalLog) -> Self:
        """The scorer's own options come first, as `inspect score` can have changed them."""
        options = [each.options or {} for each in log.eval.scorers or () if each.name == SCORER]
        named = [each.get("grader_model") for each in (*options, log.eval.task_args)]
        model = next(filter(None, named), "unknown")
        if not isinstance(model, dict):
            return cls(str(model), "", {}, {})
        return cls(
            str(model.get("model", "unknown")),
            model.get("base_url") or "",
            model.get("config") or {},
            model.get("model_args") or {},
        )

    @property
    def our_name(self) -> str:
        """As --model or --grader would have it, since a baseline's grader must match by name."""
        if self.name.startswith("openai-api/"):  # then the service, and the name sent to it
            return self.name.split("/", 2)[-1]
        for theirs, ours in _PREFIXES.items():
            if self.name.startswith(theirs):
                return ours + self.name.removeprefix(theirs)
        return self.name

    def info(self, served: list[str]) -> ModelInfo:
        name = self.our_name
        provider = PROVIDERS.get(name.partition("/")[0])
        url = self.url or (provider.url if provider else "")
        host = urlsplit(url).netloc.rpartition("@")[2] or "an unknown host"
        parameters = {
            key: self.config[key] for key in _PARAMETERS if self.config.get(key) is not None
        }
        if system_prompt := self.config.get("system_message"):
            parameters["system_prompt"] = system_prompt
        return ModelInfo(
            name=name,
            served=served,
            host=host,
            api=provider.quirks.api if provider else "chat",
            parameters=parameters,
            fingerprint=digest("inspect", name, host, parameters),
        )

    def redactor(self) -> Redactor:
        """For a server that has echoed a credential into a reply."""
        headers = self.arguments.get("default_headers"), self.config.get("extra_headers")
        keys = [
            str(value).removeprefix("Bearer ")
            for each in headers
            if isinstance(each, dict)
            for name, value in each.items()
            if name.lower() == "authorization"
        ]
        body = {"arguments": self.arguments, "config": self.config}
        return Redactor(self.url, keys, body, self.name)
