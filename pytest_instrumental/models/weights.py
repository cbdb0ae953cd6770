"""Generation with transformers."""

import threading
from collections.abc import Sequence
from typing import Any

import torch
import transformers

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models import plain_tools
from pytest_instrumental.models.messages import Reply, Request, assistant, system
from pytest_instrumental.models.specs import LONG_REPLY, ModelSpec

# Under the demo's token cap, its small model seldom finishes unless it is told this.
BE_BRIEF = "Keep your reply under 80 words."


class Weights:
    """One loaded model and its tokenizer. Setting `stopping` ends any generation under way."""

    def __init__(self, name: str, stopping: threading.Event) -> None:
        library: Any = transformers
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        self._name = name
        self._tokenizer = library.AutoTokenizer.from_pretrained(name, padding_side="left")
        self._tokenizer.pad_token = self._tokenizer.pad_token or self._tokenizer.eos_token
        if not self._tokenizer.chat_template:
            raise ValueError("it has no chat template; use an instruction-tuned model")
        accelerator = torch.accelerator.current_accelerator(check_available=True)
        # Half precision is over twice as fast on a processor that has it, and crawls elsewhere.
        has_half = any(has for flag, has in torch.cpu.get_capabilities().items() if "bf16" in flag)
        on_cpu = torch.bfloat16 if has_half else torch.float32
        dtype = "auto" if accelerator else on_cpu
        model = library.AutoModelForCausalLM.from_pretrained(name, dtype=dtype)
        self._model = model.to(accelerator or "cpu")

        def give_up_if_asked(*_: object) -> None:
            """At each layer, as a batch can take minutes and Python cannot exit in the middle."""
            if stopping.is_set():
                raise Unscored("interrupted")

        for layer in model.modules():
            if isinstance(layer, torch.nn.Linear):
                layer.register_forward_pre_hook(give_up_if_asked)
        self._window = getattr(model.config.get_text_config(), "max_position_embeddings", 1 << 30)
        ends = model.generation_config.eos_token_id or []
        self._ends = {self._tokenizer.eos_token_id, *([ends] if isinstance(ends, int) else ends)}

    def answer(
        self, spec: ModelSpec, requests: Sequence[Request], max_output: int | None
    ) -> list[Reply]:
        """Answer requests that share one form. With no cap, a reply may fill the window."""
        cap = max_output or spec.parameters.get("max_tokens") or LONG_REPLY
        room_needed = spec.parameters.get("max_tokens", 1)
        prompts = [self._prompt(spec, request) for request in requests]
        fitting = [prompt for prompt in prompts if len(prompt) + room_needed <= self._window]
        generated = iter(self._generate(spec, fitting, requests[0], cap) if fitting else ())
        too_long = assistant(f"the input and reply would be over {self._window} tokens")
        # The form puts the verdict first, and the demo's grader has no room to finish a reason.
        may_end_early = spec.is_demo and bool(requests[0].form)
        return [
            self._reply(len(prompt), next(generated), may_end_early)
            if len(prompt) + room_needed <= self._window
            else Reply(too_long, finish="context_full")
            for prompt in prompts
        ]

    def _prompt(self, spec: ModelSpec, request: Request) -> list[int]:
        messages, tools = list(request.messages), list(request.tools) or None
        if tools and "tools" not in str(self._tokenizer.chat_template):
            messages, tools = plain_tools.as_prose(messages, tools), None
        elif tools:
            messages = [plain_tools.with_parsed_arguments(message) for message in messages]
        elif spec.is_demo and not request.form and spec.options.max_tokens is None:
            told = [messages.pop(0)["content"]] if messages[0]["role"] == "system" else []
            messages.insert(0, system("\n\n".join([*told, BE_BRIEF])))
        text = self._tokenizer.apply_chat_template(
            messages, tools=tools, add_generation_prompt=True, tokenize=False
        )
        return self._encode(text)

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def _generate(
        self, spec: ModelSpec, prompts: list[list[int]], like: Request, cap: int
    ) -> list[list[int]]:
        batch = self._tokenizer.pad({"input_ids": prompts}, return_tensors="pt")
        start = batch["input_ids"].shape[1]
        openings = [self._encode(text) for text in _openings(like.form)]

        def hold_to_form(tokens: Any, scores: Any) -> Any:
            for row, written in enumerate(tokens[:, start:].tolist()):
                at = len(written)
                allowed = [way[at] for way in openings if len(way) > at and way[:at] == written]
                if allowed:
                    kept = scores[row, allowed]
                    scores[row] = -torch.inf
                    scores[row, allowed] = kept
            return scores

        sampling: dict[str, Any] = {}  # by default, as the model's own config says
        if temperature := spec.parameters.get("temperature", like.temperature):
            sampling = {"do_sample": True, "temperature": temperature}
        elif temperature == 0:
            sampling = {"do_sample": False}
        output = self._model.generate(
            **batch.to(self._model.device),
            **sampling,
            max_new_tokens=min(cap, self._window - start),
            pad_token_id=self._tokenizer.pad_token_id,
            logits_processor=[hold_to_form] if openings else None,
        )
        return list(output[:, start:].tolist())

    def _reply(self, input_tokens: int, tokens: list[int], may_end_early: bool) -> Reply:
        end = next((at for at, token in enumerate(tokens) if token in self._ends), None)
        return Reply(
            assistant(self._tokenizer.decode(tokens[:end])),
            finish="cut_off" if end is None and not may_end_early else "complete",
            served=self._name,
            input_tokens=input_tokens,
            output_tokens=len(tokens[:end]),
        )


def _openings(form: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """Every way to fill in the form. A label with no values is left for the model to go on from."""
    openings = [""]
    for label, values in form:
        lines = [f"{label}: {value}\n" for value in values] or [f"{label}:"]
        openings = [opening + line for opening in openings for line in lines]
    return list(filter(None, openings))
