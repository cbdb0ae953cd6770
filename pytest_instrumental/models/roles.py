"""Who plays which role in a run."""

from dataclasses import replace
from functools import cached_property

from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.agents.command import Command
from pytest_instrumental.models.specs import FindAgent, ModelSpec, of_agent, resolve
from pytest_instrumental.settings.table import DEFAULT_GRADER, ModelOptions, Settings


class Models:
    """The models of a run. Each is resolved when a case first needs it."""

    def __init__(self, settings: Settings, find_agent: FindAgent = lambda name: None) -> None:
        self._settings = settings
        self._find_agent = find_agent
        # Whether one was named, or the run has other work that needs one anyway.
        self.has_grader = bool(settings.grader)

    @cached_property
    def under_test(self) -> ModelSpec:
        settings = self._settings
        name, options = settings.model or "", settings.model_options
        if settings.agent_command:
            spec = of_agent("model", name, options, Command.parse(settings.agent_command))
        else:
            spec = resolve("model", name, options, self._find_agent)
        return replace(spec, revision=settings.model_revision)

    @cached_property
    def graders(self) -> tuple[ModelSpec, ...]:
        settings = self._settings
        if not settings.grader and settings.grader_options.url:
            raise SetupError("--grader-url needs --grader=NAME, the name to send to that server.")
        if not settings.grader and settings.model and not self.under_test.hosted:
            raise SetupError(
                f"Name a grader. The model {self.under_test.name} is private, and the default "
                f"grader would send its answers to OpenAI. Add --grader={DEFAULT_GRADER} to allow "
                "that, --grader=NAME --grader-url=URL for a server of yours, or --grader=local to "
                "try."
            )
        graders = []
        for name in settings.grader or (DEFAULT_GRADER,):
            spec = resolve("grader", name, settings.grader_options, self._find_agent)
            if spec.takes_our_temperature:
                spec = replace(spec, defaults=spec.defaults | {"temperature": 0})
            graders.append(spec)
        return tuple(graders)

    @cached_property
    def predecessor(self) -> ModelSpec:
        """It plays the history that the model under test inherits."""
        options = ModelOptions(url=self._settings.inherit_url, price=self._settings.inherit_price)
        return resolve("inherit", self._settings.inherit_from, options, self._find_agent)
