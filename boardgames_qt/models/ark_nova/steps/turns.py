"""The course of a game: set-up, turns, breaks and the end."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import accumulate

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.editions import edition_for
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.gains import discard_finals, pay
from boardgames_qt.models.ark_nova.ids import map_id, suffix
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import MAPS_OFFERED
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.scoring import final_score, income_effects, track_score
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN, Building, Frame, Posted, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import DONE, Automatic, Step, can_sell
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Values

# The number of turns after which each round of the solo game is over.
SOLO_ROUND_ENDS = tuple(accumulate(BOARD.solo_rounds))


def _lay_out_projects(state: State) -> None:
    projects = state.chance.shuffled(state.edition.base_projects)
    table = state.table
    blocked = table.blocked or (0,) * table.base_projects
    state.base_projects = tuple(
        Posted(projects.pop(), tuple(NEUTRAL if n == level else OPEN for n in (1, 2, 3)))
        for level in blocked
    )
    state.spare_projects = tuple(sorted(projects))


def _settle_on(zoo: Zoo, zoo_map: str) -> None:
    zoo.map = zoo_map
    zoo.buildings = tuple(Building(kind, cells) for kind, cells in zoo.layout.buildings.items())
    zoo.covered = sum(zoo.layout.buildings.values())


def set_up(seats: int, options: Mapping[str, str], seed: int) -> Play:
    chance = Chance(seed)
    edition = edition_for(options)
    drafted = options["map"] == "draft"
    state = State(chance, [0] * seats, zoos=[], tiles=edition.tiles, edition_id=edition.id)
    state.first = state.seat = chance.below(seats)
    state.head_start = int(options["start_appeal"]) if seats == 1 else 0
    maps = chance.shuffled(edition.draft_maps)
    offers = [chance.draw_up_to(maps, MAPS_OFFERED) for _ in range(seats)]
    for seat in range(seats):
        zoo_map = offers[seat][0] if drafted else options["map"]
        zoo = Zoo(zoo_map, BOARD.start.money, edition_id=edition.id)
        zoo.appeal = state.head_start + (seat - state.first) % seats
        zoo.row = (ACTIONS[0], *chance.shuffled(ACTIONS[1:]))
        if not drafted:
            _settle_on(zoo, zoo_map)
        state.zoos.append(zoo)
    state.break_left = state.table.break_steps
    tiles = chance.shuffled(edition.bonus_tiles)
    track = BOARD.conservation
    state.bonus_tiles = tuple(
        (at, tiles.pop()) for at in track.tiles_at for _ in range(track.tiles_each)
    )
    _lay_out_projects(state)
    state.deck = chance.shuffled(edition.zoo_deck)
    state.final_deck = tuple(chance.shuffled(edition.final_deck(seats)))

    play, order = Play(state), state.seats_from(state.first)
    play.show(state.spare_projects)  # they are the ones that do not lie on the table
    play.tell("starts", state.first)
    play.push(
        *(Frame("map", s, options=tuple(map(map_id, offers[s]))) for s in order if drafted),
        Frame("deal", state.first),
        *(Frame("opening_hand", seat, left=BOARD.start.cards_kept) for seat in order),
        Frame("refill", state.first),
        Frame("turn", state.first),
    )
    return play


class ChooseMap(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", option) for option in frame.options]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        _settle_on(play.state.zoos[frame.seat], suffix(move.piece))
        play.tell("chose", frame.seat, move.piece, piece=move.piece)


class Deal(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        pile = list(state.final_deck)
        for seat in state.seats_from(frame.seat):
            state.zoos[seat].finals = tuple(state.chance.draw_up_to(pile, BOARD.start.final_cards))
            play.whisper("kept_final", seat, state.zoos[seat].finals)
            play.draw_to_hand(seat, BOARD.start.cards_dealt)
        state.final_deck = tuple(pile)


class Refill(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        play.refill()


class Turn(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state, seat = play.state, frame.seat
        if state.last_turns == 0:
            play.push(Frame("final_scoring", seat))
            discard_finals(play)
            return
        state.phase, state.seat, state.harbor_used = "turn", seat, False
        state.zoos[seat].owes_venom = bool(state.zoos[seat].venom)
        play.tell("turn", seat, number=state.turns[seat] + 1)
        play.push(Frame("action", seat), Frame("end_turn", seat))


class EndTurn(Step):
    """Always asked, so that the whole turn can be undone and the harbor used to the last."""

    decision = "end_turn"

    def advance(self, play: Play, frame: Frame) -> bool:
        return True

    def may_stop(self, frame: Frame) -> bool:
        return True

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        return DONE

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"venom": BOARD.abilities.venom_money if zoo.owes_venom else 0}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        is_short = zoo.owes_venom and zoo.money < BOARD.abilities.venom_money
        return "sell_for_venom" if is_short and can_sell(state, frame.seat) else frame.step

    def finish(self, play: Play, frame: Frame) -> None:
        state, seat, zoo = play.state, frame.seat, play.state.zoos[frame.seat]
        pay(play, seat, zoo.money - zoo.spendable, "venom")
        zoo.owes_venom = False
        state.turns[seat] += 1
        play.refill()
        if state.solo:
            state.last_turns = 0 if state.turns[seat] >= SOLO_ROUND_ENDS[-1] else None
            break_due = state.turns[seat] in SOLO_ROUND_ENDS[:-1]
        else:
            if state.last_turns is not None:
                state.last_turns -= 1
            elif track_score(zoo) >= 0:
                _trigger_end(play, seat, len(state.zoos) - 1)
            break_due = not state.break_left
        play.push(Frame("turn", (seat + 1) % len(state.zoos)))
        if break_due:
            _begin_break(play)


def _trigger_end(play: Play, seat: int, turns: int) -> None:
    play.state.last_turns = turns
    play.tell("end_triggered", seat, turns=turns)


def _begin_break(play: Play) -> None:
    state = play.state
    state.phase = "break"
    state.breaks += 1
    play.tell("break", state.seat, number=state.breaks)
    if state.solo and len(state.donations) < len(state.table.donations):
        play.tell("donation_blocked", None, "donation", price=state.donation_price)
        state.donations += (NEUTRAL,)
    order = state.seats_from(state.seat)
    play.push(
        *(Frame("hand_limit", seat) for seat in order),
        Frame("tidy_up", state.seat),
        *(Frame(step, seat) for seat in order for step in ("income", "refill")),
        Frame("break_over", state.seat),
    )


class TidyUp(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        if any(zoo.multipliers or zoo.venom or zoo.constricted for zoo in state.zoos):
            play.tell("tokens_removed", None)
        for zoo in state.zoos:
            zoo.multipliers = zoo.venom = zoo.constricted = zoo.at_work = ()
        state.tiles = play.edition.tiles
        play.tell("workers_returned", None)
        play.discard_from_display(
            [card for card in state.display[: BOARD.display_discards] if card]
        )
        play.refill()


class Income(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        play.tell("income", frame.seat)
        play.arise(frame.seat, income_effects(play.state.zoos[frame.seat]))


class BreakOver(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        state.break_left = state.table.break_steps
        play.tell("break_over", None)
        met = [seat for seat in state.seats_from(frame.seat) if track_score(state.zoos[seat]) >= 0]
        if met and state.last_turns is None and not state.solo:
            _trigger_end(play, met[0], len(state.zoos))


class FinalScoring(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        state.chance.reveal()  # the final scoring cards are turned up
        state.phase = "over"
        for seat in state.seats_from(state.first):
            score = final_score(state, seat)
            for gain in score.gains:
                play.tell("end_gain", seat, gain.source, **gain._asdict())
            play.tell("final_score", seat, total=score.total, **score.as_score().parts)
