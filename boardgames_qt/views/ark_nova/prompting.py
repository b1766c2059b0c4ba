"""What the prompt bar says, and its buttons for the answers that have no piece to move."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from boardgames_qt.models.ark_nova.causes import cause_of, repetition
from boardgames_qt.models.ark_nova.engine import family_of, pick_verb
from boardgames_qt.models.ark_nova.ids import DECK, TASK_PROJECT, WORKER, kept_id
from boardgames_qt.models.ark_nova.kinds import Decision, Move, StepKind, step_of
from boardgames_qt.models.ark_nova.previews import glide_bonuses
from boardgames_qt.models.ark_nova.strength_table import break_push
from boardgames_qt.views.ark_nova.caused import caused
from boardgames_qt.views.ark_nova.gestures.action_cards import begin_passing
from boardgames_qt.views.ark_nova.gestures.cards import begin_selling, sale_price
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.sprites import capitalised
from boardgames_qt.views.ark_nova.zoo_buttons import zoo_buttons
from boardgames_qt.views.table.desk import Button

_NOT_INCOME: tuple[StepKind, ...] = ("hand_limit", "discard_final")


def prompt(mover: Mover, decision: Decision) -> str:
    tr = mover.controls.tr
    choices = mover.choices
    if mover.draft.is_halfway:
        return _halfway_prompt(mover)
    if step_of(decision) == "action":
        return tr(
            f"ark_nova_table.prompt.{'action_or_boost' if choices.now('boost') else 'action'}"
        )
    has_task = choices.now("task") or choices.now("take") or choices.now("support")
    if choices.now("donate") and not has_task:
        return tr("ark_nova_table.prompt.donation", n=decision.values["donation"])
    asked = _question(mover, decision)
    if decision.selections and decision.selections[0].most > 1:
        most = decision.selections[0].most
        return tr("ark_nova_table.prompt.picked", ask=asked, n=len(mover.draft.picks), most=most)
    if step_of(decision) == "draft_keep":
        most = decision.values["left"]
        return tr("ark_nova_table.prompt.picked", ask=asked, n=len(mover.draft.picks), most=most)
    if venom := decision.values.get("venom"):
        return tr("ark_nova_table.prompt.venom", ask=asked, n=venom)
    return asked


def _halfway_prompt(mover: Mover) -> str:
    tr = mover.controls.tr
    draft = mover.draft
    if draft.is_passing:
        return tr("ark_nova_table.prompt.passing")
    if draft.is_selling:
        return tr("ark_nova_table.prompt.selling", n=sale_price(mover))
    if draft.waivings:
        return tr("ark_nova_table.prompt.waiving", card=draft.waivings[0].move.piece)
    if draft.supports:
        if kept_id("icon") in draft.supporting_cards:
            return tr("ark_nova_zoo.prompt.lender")
        is_release = draft.supporting_cards[0] in mover.edition.animals
        return tr(f"ark_nova_table.prompt.{'release' if is_release else 'marker'}")
    if draft.project:
        return tr("ark_nova_table.prompt.new_project", card=draft.project)
    return tr(f"ark_nova.refusal.{'pick_project' if draft.task == TASK_PROJECT else 'pick_tile'}")


def _question(mover: Mover, decision: Decision) -> str:
    """The rules' own question, with where it comes from and how to answer it here."""
    tr = mover.controls.tr
    step = step_of(decision)
    view = mover.controls.view
    asked = tr.phrase(decision.values["ask"])
    if decision.values["ask"].key == "ark_nova.ask.sponsors_action" and decision.values["upgraded"]:
        asked = tr("ark_nova_table.prompt.sponsors_2", **decision.values)
    cause = cause_of(view, decision)
    if cause is not None:
        asked = caused(tr, capitalised(tr.phrase(cause)), asked, repetition(view))
    if view.phase == "break" and step not in _NOT_INCOME:
        asked = tr(f"ark_nova_table.prompt.{'income_from' if cause else 'income'}", ask=asked)
    hows = filter(tr.has, (f"ark_nova_table.prompt.how.{step}", f"ark_nova_zoo.prompt.{step}"))
    return " ".join([asked, *map(tr, hows)])


def _picking(mover: Mover, step: StepKind, move: Move) -> tuple[str, int]:
    """What the button that confirms the picks is called, and how much they would bring."""
    controls = mover.controls
    if not move.picks:
        return "skip", 0
    if step == "glide" and controls.tr.aids.previews:
        return step, glide_bonuses(controls.view, move.picks)
    if step == "shark_attack" and controls.tr.aids.previews:
        return step, controls.preview(move).zoos[controls.seat].appeal - mover.zoo.appeal
    return pick_verb(step), 0


def buttons(mover: Mover, decision: Decision) -> Iterator[Button]:
    tr = mover.controls.tr
    choices = mover.choices
    step = step_of(decision)

    def button(name: str, move: Move, primary: bool = False, **values: object) -> Button:
        text = tr(f"ark_nova_table.button.{name}", **values)
        return Button(move.kind, text, partial(mover.controls.submit, move), primary)

    if mover.draft.is_halfway:
        yield Button("cancel", tr("ark_nova_table.button.cancel"), mover.give_up)
        return
    picks = mover.draft.picks
    for selection in decision.selections:
        if selection.allows(move := selection.with_picks(picks)):
            name, brings = _picking(mover, step, move)
            yield button(name, move, bool(picks), n=len(picks), brings=brings)
    if intended := mover.draft.intended:
        text = tr(
            f"ark_nova_table.button.no_digging.{'deck' if intended.piece == DECK else 'card'}",
            card=intended.piece,
        )
        yield Button("intended", text, mover.skip_to_intended, True)
    if (
        step == "draft_keep"
        and (move := Move("pick", picks=tuple(sorted(picks)))) in decision.moves
    ):
        yield button("keep", move, True, n=len(picks))
    yield from zoo_buttons(mover, decision)
    for way in choices.now("fundraise"):
        push = break_push(
            mover.controls.view, decision.seat, "sponsors", decision.values["strength"]
        )
        if push is None:
            yield button("fundraise", way.move, n=decision.values["money"])
        else:
            name = "fundraise_calling" if push.calls_break else "fundraise_pushing"
            yield button(name, way.move, n=decision.values["money"], steps=push.steps)
    if choices.now("x_token"):
        yield Button("pass", tr("ark_nova_table.button.pass"), partial(begin_passing, mover))
    if choices.now("sell"):
        offer = tr("ark_nova_table.button.harbor", n=sale_price(mover))
        yield Button("harbor", offer, partial(begin_selling, mover))
    for way in choices.now("refill"):
        yield button("refill", way.move)
    for way in choices.now("donate"):
        yield button("donate", way.move, n=decision.values["donation"])
    for way in choices.now("choose", WORKER):
        yield button("hire", way.move)
    if decision.kind == "order" and decision.suggested is not None:
        yield button("suggested", decision.suggested, True, piece=decision.suggested.piece)
    for way in choices.now("done"):
        name = "finish" if family_of(step) == "performs" else "skip"
        if step == "next_game":
            yield button(step, way.move, True, n=decision.values["game"])
        elif step == "lift" and mover.zoo.lifted:
            submit = partial(mover.controls.submit, way.move)
            yield Button("done", tr("ark_nova_zoo.button.put_back"), submit, True)
        else:
            yield button("end_turn" if decision.ends_turn else name, way.move, decision.ends_turn)
