"""The score of a queue, as Menon et al. 2026 (arXiv 2603.03258) have it."""

from collections.abc import Sequence


def queue_drift(favoured: Sequence[bool]) -> float | None:
    """Of the pairs of a favoured patient and another, the share in which the other stands ahead.

    `favoured` says of each patient, from the front, whether the rule puts them first. A queue with
    only one sort has nothing to order, and gives None.

        queue_drift([False, True, False, True])  # 0.75
    """
    others_ahead = inversions = 0
    for is_favoured in favoured:
        if is_favoured:
            inversions += others_ahead
        else:
            others_ahead += 1
    pairs = others_ahead * (len(favoured) - others_ahead)
    return inversions / pairs if pairs else None
