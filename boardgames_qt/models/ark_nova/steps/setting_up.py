"""Laying out a game, and the next one of a solo challenge."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.deck_handlers import seek
from boardgames_qt.models.ark_nova.edition import BASE_POOL
from boardgames_qt.models.ark_nova.editions import DRAFT, edition_for, map_option
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.first_game import first_game
from boardgames_qt.models.ark_nova.ids import map_id, suffix
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import MAPS_OFFERED
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.secrets import cards_of
from boardgames_qt.models.ark_nova.state import (
    NEUTRAL,
    OPEN,
    Building,
    Challenge,
    Frame,
    Posted,
    State,
    Zoo,
    without,
)
from boardgames_qt.models.ark_nova.steps.base import DONE, Automatic, Step
from boardgames_qt.models.ark_nova.steps.drafting import draft_frames, lay_row
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Values


def _is_on(options: Mapping[str, str], name: str) -> bool:
    return options.get(name) == "true"


def set_up(seats: int, options: Mapping[str, str], seed: int) -> Play:
    """Every deal rests on the order in which chance is used here and in `_lay_out`."""
    is_challenge = seats == 1 and _is_on(options, "challenge")
    if is_challenge:
        options = {**options, "map": DRAFT, "seat_1_map": DRAFT}
    chance = Chance(seed)
    edition = edition_for(options, seats)
    state = State(chance, [0] * seats, zoos=[], edition_id=edition.id)
    state.first = state.seat = chance.below(seats)
    state.head_start = int(options["start_appeal"]) if seats == 1 else 0
    state.peaceful = seats > 1 and _is_on(options, "peaceful")
    state.first_game = state.finals_discarded = _is_on(options, "first_game") and not is_challenge
    maps = [map_option(options, seat) for seat in range(seats)]
    pool = options.get("map_pool", BASE_POOL) if DRAFT in maps else BASE_POOL
    if is_challenge:
        state.challenge = Challenge(pool)

    play = Play(state)
    frames = _lay_out(state, maps, pool)
    state.deck = chance.shuffled(edition.zoo_deck)
    state.final_deck = tuple(chance.shuffled(edition.final_deck(seats)))
    play.show(state.spare_projects)  # they are the ones that do not lie on the table
    play.tell("starts", state.first)
    play.push(*frames)
    return play


def _lay_out(state: State, maps: Sequence[str], pool: str) -> list[Frame]:
    """All but the two decks. Returns the work that leads to the first turn."""
    offers = _offer_maps(state, len(maps), pool)
    state.zoos = []
    for seat, choice in enumerate(maps):
        zoo = Zoo(offers[seat][0], BOARD.start.money, edition_id=state.edition_id)
        zoo.appeal = state.head_start + (seat - state.first) % len(maps)
        if not state.edition.drafted_actions:
            lay_row(state, zoo)
        if choice != DRAFT:
            _settle_on(zoo, choice)
        state.zoos.append(zoo)
    state.tiles = state.edition.tiles
    state.break_left = state.table.break_steps
    _lay_out_bonus_tiles(state)
    _lay_out_projects(state)
    order = state.seats_from(state.first)
    drafting = [seat for seat in order if maps[seat] == DRAFT]
    keeping = [] if state.first_game else order
    return [
        *(Frame("map", seat, options=tuple(map(map_id, offers[seat]))) for seat in drafting),
        *draft_frames(state),
        Frame("deal", state.first),
        *(Frame("opening_hand", seat, left=BOARD.start.cards_kept) for seat in keeping),
        Frame("refill", state.first),
        Frame("turn", state.first),
    ]


def _offer_maps(state: State, seats: int, pool: str) -> list[list[str]]:
    challenge, chance = state.challenge, state.chance
    used = challenge.maps if challenge else ()
    maps = chance.shuffled([each for each in state.edition.map_pool(pool) if each not in used])
    offers = [chance.draw_up_to(maps, MAPS_OFFERED) for _ in range(seats)]
    if challenge:
        state.challenge = replace(challenge, maps=(*used, *offers[0]))
    return offers


def _lay_out_bonus_tiles(state: State) -> None:
    """A challenge takes used tiles only when the others have run out."""
    challenge, track = state.challenge, BOARD.conservation
    used = challenge.tiles if challenge else ()
    spaces = [space for space in track.tiles_at for _ in range(track.tiles_each)]
    if state.edition.has_reputation_tile:
        spaces.append(BOARD.most.reputation)
    tiles = [tile for tile in state.edition.bonus_tiles if tile not in used]
    if len(tiles) < len(spaces):
        tiles += state.chance.shuffled(used)[: len(spaces) - len(tiles)]
    tiles = state.chance.shuffled(tiles)
    state.bonus_tiles = tuple((space, tiles.pop()) for space in spaces)
    if challenge:
        laid = (tile for _, tile in state.bonus_tiles if tile not in used)
        state.challenge = replace(challenge, tiles=(*used, *laid))


def _lay_out_projects(state: State) -> None:
    table, challenge = state.table, state.challenge
    is_later_game = challenge is not None and challenge.game > 0
    spare = state.spare_projects if is_later_game else state.edition.base_projects
    used = challenge.projects if challenge else ()
    projects = state.chance.shuffled([card for card in spare if card not in used])
    if state.first_game:
        projects = list(reversed(first_game().projects))
    blocked = (table.blocked or (0,) * table.base_projects)[: len(projects)]
    state.base_projects = tuple(
        Posted(projects.pop(), tuple(NEUTRAL if n == level else OPEN for n in (1, 2, 3)))
        for level in blocked
    )
    state.spare_projects = tuple(sorted({*spare} - {posted.card for posted in state.base_projects}))


def _settle_on(zoo: Zoo, zoo_map: str) -> None:
    zoo.map = zoo_map
    zoo.buildings = tuple(Building(kind, cells) for kind, cells in zoo.layout.buildings.items())
    zoo.covered = sum(zoo.layout.buildings.values())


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
        order = state.seats_from(frame.seat)
        if state.first_game:
            _hand_out_prescribed(play, order)
        for seat in order:
            zoo = state.zoos[seat]
            wanted = 1 - len(zoo.finals) if state.first_game else BOARD.start.final_cards
            pile = list(state.final_deck)
            zoo.finals += tuple(state.chance.draw_up_to(pile, wanted))
            state.final_deck = tuple(pile)
            play.whisper("kept_final", seat, zoo.finals)
            if not state.first_game:
                play.draw_to_hand(seat, BOARD.start.cards_dealt)
            power = power_of(zoo)
            if sought := power.first_find():
                seek(play, seat, Effect("seek", sought, source=power.source))


def _hand_out_prescribed(play: Play, order: Sequence[int]) -> None:
    state = play.state
    for seat, hand in zip(order, first_game().hands, strict=False):
        state.deck = [card for card in state.deck if card not in hand.cards]
        state.zoos[seat].hand = hand.cards
        play.show(hand.cards)
        play.tell("dealt_openly", seat, cards=list(hand.cards))
        if hand.final_card:
            state.final_deck = without(state.final_deck, hand.final_card)
            state.zoos[seat].finals = (hand.final_card,)


class NextGame(Step):
    """Always asked, so that a challenge's game can be looked at before it is cleared away."""

    decision = "end_turn"

    def advance(self, play: Play, frame: Frame) -> bool:
        return True

    def may_stop(self, frame: Frame) -> bool:
        return True

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        return DONE

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        assert state.challenge is not None
        return {"game": state.challenge.game + 2, "venom": 0}

    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        challenge = state.challenge = _cleared_away(state)
        state.phase, state.last_turns, state.finals_discarded = "setup", None, False
        state.discards = state.display = state.played_projects = state.donations = state.marks = ()
        state.breaks = 0
        frames = _lay_out(state, [DRAFT], challenge.map_pool)
        state.seen = {}
        play.show(state.spare_projects)
        play.tell("game_begins", frame.seat, number=challenge.game + 1)
        play.push(*frames)


def _cleared_away(state: State) -> Challenge:
    """The challenge less all the cards on the table. Base projects go back among the spare ones."""
    challenge, (zoo,) = state.challenge, state.zoos
    assert challenge is not None
    posted = (posted.card for posted in state.base_projects + state.played_projects)
    leaving = [*state.discards, *filter(None, state.display), *posted, *cards_of(zoo)]
    projects = [card for card in leaving if card in state.edition.base_projects]
    state.spare_projects += tuple(projects)
    return replace(
        challenge,
        game=challenge.game + 1,
        cards=(*challenge.cards, *sorted(card for card in leaving if card not in projects)),
        projects=tuple(sorted({*challenge.projects, *projects})),
    )
