"""What the prompt bar says, and its buttons for the answers that have no piece to move."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from boardgames_qt.models.ark_nova.cards import ANIMALS, CARDS
from boardgames_qt.models.ark_nova.ids import TASK_PROJECT, WORKER
from boardgames_qt.models.ark_nova.kinds import Decision, Move
from boardgames_qt.views.table.desk import Button

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_PICK_VERBS = {
    **dict.fromkeys(("discard", "hand_limit", "discard_final"), "discard"),
    "sell": "sell",
    "pouch": "tuck",
}
_NOT_INCOME = ("hand_limit", "discard_final")


def prompt(table: ArkNovaTable, decision: Decision) -> str:
    tr, draft = table.tr_, table.draft
    if draft.supports:
        is_release = draft.supports[0].move.picks[0] in ANIMALS
        return tr(f"ark_nova_table.prompt.{'release' if is_release else 'marker'}")
    if draft.project:
        return tr("ark_nova_table.prompt.new_project", card=draft.project)
    if draft.task:
        return tr(
            f"ark_nova.refusal.{'pick_project' if draft.task == TASK_PROJECT else 'pick_tile'}"
        )
    asked = tr.phrase(decision.values["ask"])
    if table.about == "action":
        return tr("ark_nova_table.prompt.action")
    if decision.values["ask"].key == "ark_nova.ask.sponsors_action" and decision.values["upgraded"]:
        asked = tr("ark_nova_table.prompt.sponsors_2", **decision.values)
    if table.choices.now("donate") and not any(map(table.choices.now, ("task", "take", "support"))):
        return tr("ark_nova_table.prompt.donation", n=decision.values["donation"])
    source = decision.values["source"]
    if table.models.supply.phase == "break" and table.about not in _NOT_INCOME:
        key = "income_from" if source else "income"
        asked = tr(f"ark_nova_table.prompt.{key}", source=source, ask=asked)
    elif source in CARDS and table.about not in ("build", "effects"):
        asked = tr("ark_nova_table.prompt.from_card", card=source, ask=asked)
    if tr.has(how := f"ark_nova_table.prompt.how.{table.about}"):
        asked = f"{asked} {tr(how)}"
    if decision.selections and decision.selections[0].most > 1:
        most = decision.selections[0].most
        return tr("ark_nova_table.prompt.picked", ask=asked, n=len(draft.picks), most=most)
    if venom := decision.values.get("venom"):
        return tr("ark_nova_table.prompt.venom", ask=asked, n=venom)
    return asked


def buttons(table: ArkNovaTable, decision: Decision) -> Iterator[Button]:
    def button(name: str, move: Move, primary: bool = False, **values: object) -> Button:
        text = table.tr_(f"ark_nova_table.button.{name}", **values)
        return Button(move.kind, text, partial(table.submit, move), primary)

    if table.draft.is_halfway:
        yield Button("cancel", table.tr_("ark_nova_table.button.cancel"), table.give_up)
        return
    for selection in decision.selections:
        picks = tuple(table.draft.picks)
        if selection.allows(move := selection.with_picks(picks)):
            verb = _PICK_VERBS.get(table.about, "keep") if picks else "skip"
            yield button(verb, move, bool(picks), n=len(picks))
    for way in table.choices.now("fundraise"):
        yield button("fundraise", way.move, n=decision.values["money"])
    for way in table.choices.now("refill"):
        yield button("refill", way.move)
    for way in table.choices.now("donate"):
        yield button("donate", way.move, n=decision.values["donation"])
    for way in table.choices.now("choose", WORKER):
        yield button("hire", way.move)
    if decision.kind == "order" and decision.suggested is not None:
        yield button("suggested", decision.suggested, True, piece=decision.suggested.piece)
    for way in table.choices.now("done"):
        name = (
            "finish"
            if table.about.endswith("_action") and "strength" in decision.values
            else "skip"
        )
        yield button("end_turn" if decision.ends_turn else name, way.move, decision.ends_turn)
