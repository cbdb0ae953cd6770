"""Chooses how an episode is played."""

from collections.abc import Sequence

from pytest_instrumental.engine.cases import Stage
from pytest_instrumental.models.messages import Message
from pytest_instrumental.simulation.conversation import Conversation, Player
from pytest_instrumental.simulation.episode import Episode
from pytest_instrumental.simulation.handover import Handover
from pytest_instrumental.simulation.window import WindowWatch


def driver_for(
    stage: Stage,
    player: Player,
    episode: Episode,
    history: Sequence[Message],
    nudge: str | None,
    window: WindowWatch | None = None,
) -> Conversation | Handover:
    """An agent that runs its own loop can be given no history but the system message."""
    if player.spec.owns_loop:
        return Handover(stage, player, episode, history)
    return Conversation(stage, player, episode, history, nudge, window)
