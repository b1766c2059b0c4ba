"""Runs the stack of frames from one decision to the next."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames_qt.models.ark_nova.gains import receive
from boardgames_qt.models.ark_nova.kinds import (
    PERFORMANCES,
    Decision,
    Family,
    Move,
    PickVerb,
    StepKind,
)
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps import (
    action_row,
    association_bonuses,
    attacks,
    drafting,
    drawing,
    effects,
    free_building,
    lodging,
    options,
    picking,
    rebuilding,
    setting_up,
    side_moves,
    sponsors,
    turns,
)
from boardgames_qt.models.ark_nova.steps.base import Step, can_sell

# By `Frame.step`, which a decision passes on as its value `about`.
STEPS: dict[StepKind, Step] = {
    "map": setting_up.ChooseMap(),
    "deal": setting_up.Deal(),
    "opening_hand": picking.OpeningHand(),
    "refill": turns.Refill(),
    "turn": turns.Turn(),
    "end_turn": turns.EndTurn(),
    "hand_limit": picking.HandLimit(),
    "tidy_up": turns.TidyUp(),
    "income": turns.Income(),
    "break_over": turns.BreakOver(),
    "final_scoring": turns.FinalScoring(),
    "action": action_row.ChooseAction(),
    "extra_action": action_row.ExtraAction(),
    "borrow_action": action_row.BorrowAction(),
    "card_in_use": action_row.CardInUse(),
    **{PERFORMANCES[action]: step for action, step in action_row.ACTION_STEPS.items()},
    "move_action": action_row.MoveAction(),
    "multiplier": action_row.Multiplier(),
    "upgrade": action_row.Upgrade(),
    "upgrade_or_worker": action_row.Upgrade(),
    "effects": effects.Effects(),
    "bonus_tile": effects.BonusTile(),
    "build": free_building.FreeBuild(),
    "extra_bonus": free_building.ExtraBonus(),
    "move_in": lodging.MoveIn(),
    "vacate": lodging.Vacate(),
    "buy_sponsor": sponsors.BuySponsor(),
    "specialise": sponsors.Specialise(),
    "partner_zoo": association_bonuses.FreeTile(),
    "university": association_bonuses.FreeTile(),
    "take_card": drawing.TakeCard(),
    "snap": drawing.Snap(),
    "take_small": drawing.TakeSmall(),
    "dig": drawing.Dig(),
    "discard": picking.Discard(),
    "sell": picking.Sell(),
    "pouch": picking.Pouch(),
    "keep": picking.Keep(),
    "keep_animal": picking.KeepAnimal(),
    "keep_final": picking.KeepFinal(),
    "discard_final": picking.DiscardFinal(),
    "take_project": picking.TakeProject(),
    "pilfer": attacks.Target(),
    "hypnotise": attacks.Target(),
    "theft": attacks.Theft(),
    "draft_deal": drafting.DraftDeal(),
    "draft_pick": drafting.DraftPick(),
    "draft_pass": drafting.DraftPass(),
    "draft_keep": drafting.DraftKeep(),
    "draft_over": drafting.DraftOver(),
    "next_game": setting_up.NextGame(),
    "choose": options.Choose(),
    "claim_area": options.ClaimArea(),
    "area_reward": options.AreaReward(),
    "symbiosis": options.Symbiosis(),
    "split": lodging.SplitTokens(),
    "unhouse": lodging.Unhouse(),
    "mark": drawing.Mark(),
    "take_sponsor": drawing.TakeSponsor(),
    "rescue": drawing.Rescue(),
    "shark_attack": picking.SharkAttack(),
    "keep_sponsor": picking.KeepSponsor(),
    "recall": picking.Recall(),
    "glide": picking.Glide(),
    "adapt": picking.DiscardFinal(),
    "store": picking.StoreCard(),
    "discard_sponsor": picking.DiscardSponsor(),
    "extra_shift": association_bonuses.ExtraShift(),
    "donate": association_bonuses.FreeDonation(),
    "expedition": sponsors.Expedition(),
    "cut_down": rebuilding.CutDown(),
    "grow": rebuilding.Grow(),
    "lift": rebuilding.Lift(),
    "put_back": rebuilding.PutBack(),
}


def family_of(step: StepKind) -> Family:
    return STEPS[step].family


def pick_verb(step: StepKind) -> PickVerb:
    """What a step that asks for a selection does with the cards picked."""
    asking = STEPS[step]
    assert isinstance(asking, picking.Pick)
    return asking.verb


def run(play: Play) -> None:
    stack = play.state.stack
    while stack and not STEPS[stack[-1].step].advance(play, stack[-1]):
        pass


def for_sale(state: State, zoo: Zoo, frame: Frame) -> Iterable[str]:
    """An action that has begun must do something, so its only card cannot be sold."""
    if not can_sell(state, frame.seat):
        return ()
    step = STEPS[frame.step]
    return step.useful_sales(state, zoo, frame) if step.owes_a_move(frame) else zoo.hand


def propose(state: State) -> Decision:
    """All that the step on top accepts, whether or not the turn could end after it."""
    frame = state.stack[-1]
    return STEPS[frame.step].ask(state, frame, for_sale(state, state.zoos[frame.seat], frame))


def carry_out(play: Play, move: Move) -> None:
    """The move alone, without running on to the next question."""
    frame = play.state.stack[-1]
    if move.kind == "sell":
        zoo = play.state.zoos[frame.seat]
        play.state.harbor_used = True
        play.discard_from_hand(frame.seat, [move.piece], "sold")
        power = power_of(zoo)
        receive(play, frame.seat, "money", power.sale_price(zoo), power.source)
    elif move.kind == "retrieve":
        side_moves.retrieve(play, frame.seat, move.piece)
    elif move.kind == "spend":
        side_moves.spend(play, frame.seat, move.piece)
    elif move.kind == "done":
        STEPS[frame.step].close(play, frame)
    else:
        STEPS[frame.step].answer(play, frame, move)


def answer(play: Play, move: Move) -> None:
    carry_out(play, move)
    run(play)
