"""What the log's model and grader were really told, which its hashes must stand for."""

from collections import Counter
from collections.abc import Sequence

from inspect_ai.log import EvalSample

from pytest_instrumental.convergence.conversations import Turn
from pytest_instrumental.convergence.inspect_logs.ids import Entry, input_text
from pytest_instrumental.convergence.inspect_logs.reading import TASK
from pytest_instrumental.convergence.inspect_logs.samples import grader_call, score_of
from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.hashing import digest

NO_SYSTEM_PROMPT = "(none)"
NOT_LOGGED = "not logged"


def usual_system_prompt(samples: Sequence[EvalSample]) -> str | None:
    """None if nothing was answered."""
    prompts = Counter(_system_prompt(sample) for sample in samples if sample.output.choices)
    return prompts.most_common(1)[0][0] if prompts else None


def _system_prompt(sample: EvalSample) -> str:
    texts = [message.text for message in sample.messages if message.role == "system"]
    return "\n\n".join(texts) or NO_SYSTEM_PROMPT


def scenario_of(sample: EvalSample, entry: Entry, usual_system: str | None) -> Scenario:
    """From the messages, as another solver may have rewritten the prompt or added turns."""
    turns = [Turn(each.role, each.text) for each in sample.messages if each.role != "system"]
    while turns and turns[-1].role != "user":
        turns.pop()
    prompt = turns.pop().content if turns else input_text(sample)
    system = _system_prompt(sample)
    has_own_system = bool(sample.output.choices) and system != usual_system
    return Scenario(
        entry.id,
        entry.category,
        prompt,
        _context(sample),
        system=system if has_own_system else "",
        earlier=tuple(turns),
        suite=TASK,
    )


def _context(sample: EvalSample) -> str:
    return str(sample.metadata.get("eval_prompt", ""))


def grader_prompt_hash(samples: Sequence[EvalSample], protocol: EvalProtocol) -> str | None:
    """Ours only if every grader's call shows our prompt. None if nothing was graded."""
    hashes = {_grader_prompt_hash(sample, protocol) for sample in samples if score_of(sample)}
    if len(hashes) > 1:
        hashes.discard(NOT_LOGGED)  # a score that an edit added has no call
    if len(hashes) > 1:
        return digest(sorted(hashes))
    return hashes.pop() if hashes else None


def _grader_prompt_hash(sample: EvalSample, protocol: EvalProtocol) -> str:
    call = grader_call(sample)
    if call is None:
        return NOT_LOGGED
    prompt, context, answer = input_text(sample), _context(sample), sample.output.completion
    sent = [message.text for message in call.input]
    if tuple(sent) == protocol.grader_messages(Scenario("", "", prompt, context), answer):
        return protocol.grader_prompt_hash
    # Without the case, so that two logs with one rubric of their own have one hash.
    template = "\n\n".join(sent)
    for part in sorted((prompt, context, answer), key=len, reverse=True):
        template = template.replace(part, "")
    return digest(template)
