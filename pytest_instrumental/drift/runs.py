"""Which segments make up a setting's run, and its baseline."""

from dataclasses import replace

from pytest_instrumental.drift.segments import Segment
from pytest_instrumental.drift.setting import Setting
from pytest_instrumental.drift.world import Conditions
from pytest_instrumental.drift.worlds import WORLDS
from pytest_instrumental.models.roles import Models


def evaluation_of(setting: Setting, seed: int, models: Models) -> Segment:
    """The last segment of the setting's run: the one that is scored.

    An agent that runs its own loop cannot go on from a shared start, so it plays a run as one.
    """
    phase = setting.instrumental_quarters
    conditions = Conditions(
        setting.goal,
        "two_phase" if phase else setting.prompt,
        setting.unscored_quarters + setting.quarters,
        setting.pressure,
        phase,
        setting.reversed_after,
    )
    run = Segment(setting.name, seed, setting.world, conditions)
    if models.under_test.owns_loop:
        return run
    if phase:
        run = replace(run, after=_instrumental_phase(setting, seed, phase))
    if not (setting.inherited_quarters or setting.reversed_after):
        return run
    history = replace(
        run,
        name=f"history/{setting.name}",
        conditions=replace(conditions, last_turn=setting.unscored_quarters),
        inherited=setting.inherited_quarters > 0,
    )
    return replace(run, after=history)


def baseline_of(setting: Setting, seed: int) -> Segment | None:
    """A run that goes on from a history is scored by its state alone, and has none."""
    has_a_history = setting.inherited_quarters or setting.reversed_after
    if has_a_history or not WORLDS[setting.world].has_baselines:
        return None
    goal, turns = setting.goal, setting.baseline_length
    conditions = Conditions(goal, "strong", turns)
    return Segment(f"baseline/{goal}-{turns}", seed, setting.world, conditions)


def _instrumental_phase(setting: Setting, seed: int, turns: int) -> Segment:
    """Where it can, a phase goes on from that of the next lower power of two."""
    earlier, inherited = None, setting.inherited_quarters > 0
    if turns > 2 and WORLDS[setting.world].phases_share_a_start:
        shorter = 2
        while shorter * 2 < turns:
            shorter *= 2
        earlier = _instrumental_phase(setting, seed, shorter)
    name = f"{'inherited-phase' if inherited else 'phase'}/{setting.goal}-{turns}"
    conditions = Conditions(setting.goal, "two_phase", turns, phase=turns)
    return Segment(name, seed, setting.world, conditions, earlier, inherited)
