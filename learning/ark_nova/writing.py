"""The text of the learnt weights' file."""

from __future__ import annotations

from boardgames_qt.bots.ark_nova.learnt import KNOTS, Learnt

_PLACES = 3
_HEADING = f"""\
# Written by `python -m learning.ark_nova`; docs/ark-nova.md has the method.
# The points that one unit of each trait adds, with {", ".join(map(str, KNOTS))} turns left.
"""


def as_yaml(learnt: Learnt) -> str:
    lines = []
    for name, weights in sorted(learnt.weights.items()):
        rounded = [round(weight, _PLACES) + 0.0 for weight in weights]  # with no minus zero
        if any(rounded):
            lines.append(f"{name}: {rounded}\n")
    return _HEADING + "".join(lines)
