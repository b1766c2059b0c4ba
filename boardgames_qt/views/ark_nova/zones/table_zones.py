"""All of a table's zones together."""

from collections.abc import Callable, Iterable, Iterator

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.table_models import TableModels
from boardgames_qt.bindings.zone_model import R, ZoneModel
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.state import OPEN, Posted, State
from boardgames_qt.views.ark_nova.draft import Draft
from boardgames_qt.views.ark_nova.zones import (
    action_cards,
    action_draft,
    boards,
    cards,
    challenge,
    history,
    holdings,
    planning,
    question,
    zoos,
)
from boardgames_qt.views.ark_nova.zones.boards import PostedProject


class Zones:
    def __init__(
        self, models: TableModels[State], draft: Callable[[], Draft], choices: Callable[[], Choices]
    ) -> None:
        def judged(feed: Callable[[Sight[State], Choices], Iterable[R]]) -> ZoneModel[R]:
            """A zone whose rows say what the person at the screen may do with them."""
            return models.zone(lambda sight: feed(sight, choices()))

        self._draft = draft
        self.seating = models.seating
        self.question = models.zone(question.question)
        self.answers = judged(question.answers)

        self.waivers = judged(lambda sight, now: question.waivers(sight, now, draft().waivings))
        self.draft_cards = models.zone(action_draft.draft_cards)
        self.hand = judged(cards.hand)
        self.final_cards = models.zone(cards.final_cards)
        self.display = judged(cards.display)
        self.offered = judged(cards.offered)
        self.hand_size = models.home_zone(cards.hand_size)
        self.known_hands = models.seat_zones(cards.known_hand)
        self.played = models.seat_zones(lambda sight, seat: cards.played(sight, choices(), seat))

        self.standings = models.seat_zones(zoos.standing)
        self.incomes = models.seat_zones(zoos.income)
        self.home_income = models.home_zone(zoos.income)
        self.terrains = models.seat_zones(zoos.terrain)
        self.buildings = models.seat_zones(zoos.buildings)
        self.left_edges = models.seat_zones(zoos.left_edge)
        self.staffs = models.seat_zones(zoos.staff)
        self.icons = models.seat_zones(zoos.icons)
        self.areas = models.seat_zones(holdings.areas)
        self.token_spreads = models.seat_zones(holdings.token_spread)
        self.kept_tiles = models.seat_zones(
            lambda sight, seat: holdings.kept_tiles(sight, choices(), seat)
        )
        self.lodged_cards = models.seat_zones(
            lambda sight, seat: holdings.lodged_cards(sight, choices(), seat)
        )
        self.action_rows = models.seat_zones(action_cards.action_row)
        self.zoo_options = models.seat_zones(
            lambda sight, seat: zoos.zoo_options(sight, choices(), seat)
        )

        self.track_positions = models.zone(boards.track_positions)
        self.reputations = models.zone(boards.reputations)
        self.milestones = models.zone(boards.milestones)
        self.clock = models.zone(boards.clock)
        self.piles = judged(boards.piles)
        self.shapes_for_sale = judged(boards.shapes_for_sale)
        self.free_shapes = judged(boards.free_shapes)
        self.base_projects = judged(self._base_projects)
        self.played_projects = judged(self._played_projects)
        self.tasks = judged(boards.tasks)
        self.tiles = judged(boards.tiles)
        self.donations = judged(boards.donations)
        self.challenge = models.zone(challenge.standing)
        self.results = models.zone(boards.results)

        self.projections = models.seat_zones(planning.projected)
        self.rival_projections = models.zone(planning.rivals_projected)
        self.seen_discards = models.zone(planning.seen_discards)

        self.latest_cards = models.seat_zones(history.latest_cards)
        self.alerts = models.zone(history.alerts)
        self.latest_break = models.zone(history.latest_break)

    def follow_draft(self) -> None:
        self.played_projects.refresh()
        self.waivers.refresh()

    def _base_projects(self, sight: Sight[State], choices: Choices) -> Iterator[PostedProject]:
        return boards.projects(sight, choices, sight.view.base_projects)

    def _played_projects(self, sight: Sight[State], choices: Choices) -> Iterator[PostedProject]:
        """With the card that the player has laid out to support, which would push them along."""
        posted = list(sight.view.played_projects)
        if card := self._draft().project:
            posted.insert(0, Posted(card, (OPEN,) * len(sight.view.edition.projects[card].levels)))
        return boards.projects(sight, choices, posted)
