"""The set-up, and what each legal move does."""

from __future__ import annotations

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import BOX, CARD_OF, CARDS, COLOUR_OF, colours_of
from boardgames_qt.models.harmonies.kinds import Event, Move
from boardgames_qt.models.harmonies.scoring import bonus_earnings
from boardgames_qt.models.harmonies.state import Player, State, market_size

SPIRITS_OFFERED = 2


def set_up(seats: int, side: str, spirits: bool, seed: int) -> tuple[State, list[Event]]:
    chance = Chance(seed)
    first = chance.below(seats)
    state = State(
        chance=chance,
        turns=[0] * seats,
        players=[Player(Board.blank(side)) for _ in range(seats)],
        first=first,
        seat=first,
        bag=chance.shuffled(tuple(COLOUR_OF)),
        deck=chance.shuffled(tuple(BOX.animals)),
        spirit_pile=chance.shuffled(tuple(BOX.spirits)) if spirits else [],
        groups=[()] * market_size(seats),
        row=[""] * market_size(seats),
        hand=[],
        offered=[],
        discarded=[],
    )
    return state, [*_refill(state), Event("start", first), *_offer_spirits(state)]


def _refill(state: State) -> list[Event]:
    events = []
    for place, group in enumerate(state.groups):
        if not group and state.bag:
            state.groups[place] = group = tuple(state.chance.draw_up_to(state.bag, BOX.group_size))
            events.append(Event("new_group", None, {"colours": colours_of(group)}, group))
    for place, card in enumerate(state.row):
        if not card and state.deck:
            state.row[place] = card = state.chance.draw(state.deck)
            events.append(Event("new_card", None, {"card": card}, (card,)))
    return events


def _offer_spirits(state: State) -> list[Event]:
    """Nobody looks at their spirits before their first turn, so they are drawn only then."""
    if not state.spirit_pile or state.player.spirit:
        return []
    state.offered = state.chance.draw_up_to(state.spirit_pile, SPIRITS_OFFERED)
    secret = {"cards": state.offered[:]}
    return [Event("spirits_dealt", state.seat, secret=secret, seen_by=(state.seat,))]


def _keep_spirit(state: State, move: Move) -> list[Event]:
    state.player.spirit = move.piece
    state.player.cards[move.piece] = 0
    state.spirit_pile[:0] = [card for card in state.offered if card != move.piece]
    state.offered = []
    return [Event("spirit", state.seat, {"card": move.piece}, (move.piece,))]


def _take_group(state: State, token: str) -> Event:
    group = next(group for group in state.groups if token in group)
    state.groups[state.groups.index(group)] = ()
    state.hand, state.took_group = list(group), True
    return Event("group", state.seat, {"colours": colours_of(group)}, group)


def _place_token(state: State, move: Move) -> list[Event]:
    token, place, player = move.piece, move.place, state.players[state.seat]
    events = [] if state.took_group else [_take_group(state, token)]
    board, colour = player.board, COLOUR_OF[token]
    cell = GRIDS[board.side].cell_named[place]
    state.hand.remove(token)
    board.add(colour, cell)
    player.tokens[place] = (*player.tokens.get(place, ()), token)
    values = {"colour": colour, "cell": place, "land": board.stack(cell).land}
    events.append(Event("place", state.seat, values, (token, place)))
    return events


def _take_card(state: State, move: Move) -> list[Event]:
    state.row[state.row.index(move.piece)] = ""
    state.player.cards[move.piece] = 0
    state.took_card = True
    return [Event("card", state.seat, {"card": move.piece}, (move.piece,))]


def _place_cube(state: State, move: Move) -> list[Event]:
    player, name = state.player, CARD_OF[move.piece]
    board, card = player.board, CARDS[name]
    board.cubes |= 1 << board.grid.cell_named[move.place]
    player.cubes[move.place] = move.piece
    player.cards[name] = placed = player.cards[name] + 1
    if card.bonus:
        points = sum(earning.points for earning in bonus_earnings(board, card.bonus))
    else:
        points = card.worth(placed) - card.worth(placed - 1)
    values = {"card": name, "cell": move.place, "points": points}
    events = [Event("cube", state.seat, values, (move.piece, move.place))]
    if placed == card.cubes and not card.bonus:
        values = {"card": name, "points": card.worth(placed)}
        events.append(Event("card_finished", state.seat, values, (name,)))
    return events


def _swap_card(state: State, move: Move) -> list[Event]:
    state.row[state.row.index(move.piece)] = ""
    state.discarded.append(move.piece)
    return [Event("swap", state.seat, {"card": move.piece}, (move.piece,)), *_end_turn(state, move)]


def _end_turn(state: State, _move: Move) -> list[Event]:
    events = [Event("end", state.seat)]
    state.turns[state.seat] += 1
    state.took_group = state.took_card = False
    if not state.last_round and (trigger := _end_trigger(state)):
        state.last_round = True
        events.append(trigger)
    if state.last_round and not state.seats_to_follow:
        state.over = True
        return [*events, Event("game_over")]
    if state.solo:
        left = tuple(token for group in state.groups for token in group)
        state.discarded += left
        state.groups = [()] * len(state.groups)
        events.append(Event("discard", None, {"colours": colours_of(left)}, left))
    events += _refill(state)
    state.seat = (state.seat + 1) % len(state.players)
    return events + _offer_spirits(state)


def _end_trigger(state: State) -> Event | None:
    empty = state.player.board.empty_count
    if empty <= BOX.ending_empty_cells:
        return Event("board_full", state.seat, {"count": empty})
    return None if state.bag else Event("bag_empty")


EFFECTS = {
    "spirit": _keep_spirit,
    "place": _place_token,
    "card": _take_card,
    "cube": _place_cube,
    "swap": _swap_card,
    "end": _end_turn,
}
