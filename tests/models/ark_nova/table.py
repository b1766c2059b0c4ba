"""A game arranged for a test. Every move then goes through the contract, and is audited."""

from collections import Counter
from functools import cache

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.audit import icons_of
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.housing import building_at, homes
from boardgames_qt.models.ark_nova.maps import cells_of, place_id
from boardgames_qt.models.ark_nova.placement import around, placements
from boardgames_qt.models.ark_nova.state import OPEN, Building, Frame, Posted, without
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.values import Move, Refusal
from boardgames_qt.models.registry import GAMES

NARRATORS = [Narrator(language, RULES, "ABCD") for language in LANGUAGES]
TRACKS = ("money", "appeal", "conservation", "reputation", "x_tokens")
SWITCHES = ("annex", "marine_worlds", "peaceful", "challenge", "first_game")
DISPLAY = (113, 114, 115, 117, 119, 120)  # projects, which get in the way of few tests


def ids(*cards):
    return tuple(map(str, cards))


def with_icon(icon, count):
    """Animals that have exactly `count` of an icon between them."""
    return [card for card, animal in BASE.animals.items() if animal.icons.get(icon) == 1][-count:][
        :count
    ]


def sees(*things):
    """Marks a test as seeing these at work; test_coverage.py checks that nothing is left out."""

    def mark(test):
        test.sees = (*getattr(test, "sees", ()), *ids(*things))
        return test

    return mark


def new_match(seats, seed=3, **options):
    return Match(RULES, GAMES["ark_nova"].setup((Seat("human"),) * seats, options, seed))


def keep_four(match):
    while match.decision.kind == "pick":
        assert match.state.display == ()
        (selection,) = match.decision.selections
        assert (len(selection.options), selection.least, selection.most) == (8, 4, 4)
        match.submit(selection.nth(0))
    return match.state


@cache
def _opening(seats, **options):
    state, _ = RULES.start(seats, options, 1)
    for zoo in state.zoos:
        state.deck += zoo.hand
        zoo.hand, zoo.row, zoo.appeal = (), ACTIONS, state.head_start
        zoo.draft_offer = zoo.drafted = ()
        if not zoo.finals:  # the draft comes before the deal
            zoo.finals, state.final_deck = state.final_deck[-2:], state.final_deck[:-2]
    state.deck += state.display
    state.deck.sort()
    state.display = tuple(state.deck.pop() for _ in DISPLAY)
    state.stack = [Frame("end_turn", 0), Frame("action", 0)]
    state.phase, state.first, state.seat = "turn", 0, 0
    return state


class Table:
    """The first turn, seat 0 to move, with empty hands, no appeal and the rows in ACTIONS' order.

    A question of order is answered with its suggestion unless `ordering` is set. A keyword is one
    of the game's `SWITCHES`, or else a field of seat 0's zoo, as for `give`.
    """

    def __init__(self, seats=2, map="A", start_appeal=0, ordering=False, **own):
        switches = {name: own.pop(name) for name in SWITCHES if name in own}
        self.options = {"map": str(map), "start_appeal": str(start_appeal), **switches}
        self.options = GAMES["ark_nova"].choices(seats, self.options).settled()
        self.state = RULES.copy(_opening(seats, **self.options))
        self.edition = self.state.edition
        self.ordering, self.events = ordering, []
        self.display(*DISPLAY)
        self.projects(103, 110, 112, *[109] * (seats == 4))
        self.give(0, **own)

    # Arranging

    def _pull(self, card):
        """Take a card from wherever the set-up put it."""
        state = self.state
        if card in self.edition.final_cards:
            state.final_deck = without(state.final_deck, card)
            for zoo in state.zoos:
                zoo.finals = without(zoo.finals, card)
        elif card in state.spare_projects:
            state.spare_projects = without(state.spare_projects, card)
        elif card in state.display:
            state.display = tuple(state.deck.pop(0) if c == card else c for c in state.display)
        else:
            state.deck.remove(card)
        return card

    def give(self, seat, **fields):
        """Set fields of a zoo. Cards are added to those that it has."""
        zoo = self.state.zoos[seat]
        for name, value in fields.items():
            if name == "finals":
                self.state.final_deck += zoo.finals
                zoo.finals = ()
                zoo.finals = tuple(self._pull(f"final_{number}") for number in value)
            elif name in ("hand", "animals", "sponsors", "stored", "rescued"):
                setattr(zoo, name, getattr(zoo, name) + tuple(map(self._pull, ids(*value))))
            elif name == "supports":
                zoo.opened = tuple(range(7))[::-1][:value]
            else:
                setattr(zoo, name, tuple(value.split()) if isinstance(value, str) else value)
        for card in ids(*fields.get("sponsors", ())):
            if self.edition.sponsors[card].building:
                self.stand(self.edition.sponsors[card].building, seat=seat)
        zoo.icons = icons_of(zoo)
        zoo.owes_venom = bool(zoo.venom) and seat == self.state.seat
        return self

    def deck(self, *top_first):
        self.state.deck += [self._pull(card) for card in ids(*top_first)][::-1]
        return self

    def discards(self, *cards):
        self.state.discards += tuple(map(self._pull, ids(*cards)))
        return self

    def display(self, *cards):
        """These cards from slot 1, and the usual ones behind them."""
        self.state.deck[:0], self.state.display = self.state.display, ()
        spare = [
            card
            for card in self.state.deck
            if card in self.edition.projects and card not in ids(*cards)
        ]
        self.state.display = tuple(map(self._pull, ids(*cards, *spare)[:6]))
        return self

    def projects(self, *base):
        """The base projects, with no level blocked."""
        self.state.spare_projects += tuple(posted.card for posted in self.state.base_projects)
        self.state.base_projects = tuple(Posted(self._pull(card)) for card in ids(*base))
        self.state.seen = dict.fromkeys(self.state.spare_projects, 31)
        return self

    def post(self, card, levels=(OPEN, OPEN, OPEN)):
        self.state.played_projects += (Posted(self._pull(str(card)), levels),)
        return self

    def stand(self, kind, place=None, used=0, seat=0, rock=0, water=0, dry=False):
        """Put up a building outside the rules: at a place, or as far east as the terrain suits."""
        zoo, kind = self.state.zoos[seat], f"enclosure_{kind}" if isinstance(kind, int) else kind

        def suits(cells):
            if self.edition.buildings[kind].on_water:
                return not cells & (zoo.covered | ~zoo.layout.water)
            wet = (around(cells) & zoo.layout.water).bit_count()
            return (
                not cells & (zoo.covered | ~zoo.layout.land)
                and (around(cells) & zoo.layout.rock).bit_count() >= rock
                and (not wet if dry else wet >= water)
            )

        from_the_east = reversed(placements(kind, self.edition))
        cells = cells_of(place) if place else next(filter(suits, from_the_east))
        zoo.add_building(Building(kind, cells, used))
        zoo.icons = icons_of(zoo)
        return place_id(cells)

    def fill(self, *but):
        """Cover every building space but these with pavilions."""
        for cells in placements("pavilion"):
            if cells & self.me.layout.land & ~self.me.covered and place_id(cells) not in but:
                self.me.add_building(Building("pavilion", cells))
        return self

    def house(self, card, seat=0):
        """An empty enclosure that suits an animal."""
        animal = self.edition.animals[str(card)]
        if animal.aquarium is not None:
            found = next(iter(homes(self.state.zoos[seat], animal)), None)
            return found or self.stand("large_aquarium", seat=seat, rock=animal.rock, water=1)
        if animal.size:
            return self.stand(animal.size, seat=seat, rock=animal.rock, water=animal.water)
        return next(iter(homes(self.state.zoos[seat], animal)), None) or self.stand(animal.special)

    def qualify(self, card):
        """Give seat 0 what it lacks for a card's conditions."""
        card, zoo = self.edition.animals.get(str(card)) or self.edition.sponsors[str(card)], self.me
        for need, wanted in card.conditions.items():
            if need == "home_partner_zoo":
                zoo.partners += (card.continent,) * (card.continent not in zoo.partners)
            elif need == "partner_zoos":
                zoo.partners = ("africa", "europe")
            elif need in ("animals_2", "sponsors_2"):
                zoo.upgraded = tuple({*zoo.upgraded, need[:-2]})
            elif need == "reputation":
                zoo.reputation = max(wanted, zoo.reputation)
            elif need == "universities":
                zoo.universities = zoo.universities or ("hand_limit",)
            elif need == "kiosks":
                self.stand("kiosk")
            elif need == "sea_animal":
                self.give(0, universities=(*zoo.universities, "animal_sea_animal"))
            elif need == "science":
                zoo.universities = ("science_2", "science_reputation")
                self.give(0, sponsors=[223] * (wanted > 3))
            elif need != "max_appeal":
                spare = [c for c in with_icon(need, 9) if c in self.state.deck and c != card.id]
                self.give(0, animals=spare[: max(0, wanted - zoo.icons.get(need, 0))])
        return self.give(0)

    # Looking

    def match(self):
        """A match of people that goes on from here. Its first moves cannot be replayed."""
        match = new_match(len(self.zoos), **self.options)
        match.resume(RULES.copy(self.state), match.opening, [])
        return match

    @property
    def me(self):
        return self.state.zoos[0]

    @property
    def zoos(self):
        return self.state.zoos

    @property
    def decision(self):
        return RULES.decision(self.state)

    @property
    def about(self):
        return self.decision and self.decision.values["about"]

    def row(self, seat=0):
        return " ".join(self.zoos[seat].row)

    def offered(self, kind):
        return {move.piece for move in self.decision.moves if move.kind == kind}

    def places(self, piece):
        return {move.place for move in self.decision.moves if move.piece == piece}

    def used(self, place):
        return building_at(self.me, place).used

    def gained(self, source=None, seat=0):
        """All that the tracks moved, by the events; from one source, if that is given."""
        totals = Counter()
        for event in self.events:
            own_gain = event.kind == "gain" and event.seat == seat
            if own_gain and (source is None or event.values["source"] == str(source)):
                totals[event.values["resource"]] += event.values["amount"]
        return {resource: amount for resource, amount in totals.items() if amount}

    def refusal(self, kind, piece="", place="", picks=(), amount=0):
        refusal = RULES.check(self.state, Move(kind, str(piece), place, ids(*picks), amount))
        assert refusal is not None
        assert all(narrator.refusal(refusal) for narrator in NARRATORS)
        return refusal

    def why(self, *move, **more):
        """The rules that a move breaks."""
        refusal = self.refusal(*move, **more)
        return [reason.rule for reason in (refusal, *refusal.also)]

    # Playing

    def do(self, kind, piece="", place="", picks=(), amount=0):
        decision = self.decision
        assert all(narrator.prompt(decision) for narrator in NARRATORS)
        assert RULES.decision(RULES.view(self.state, decision.seat)) == decision
        before = [[getattr(zoo, track) for track in TRACKS] for zoo in self.zoos]
        events = RULES.apply(self.state, Move(kind, str(piece), place, ids(*picks), amount))
        assert not isinstance(events, Refusal), (
            f"{NARRATORS[0].refusal(events)} at {decision.values}"
        )
        RULES.audit(self.state)
        self._check_told(events, before)
        self.events += events
        if self.about == "effects" and not self.ordering:
            self.do("choose", self.decision.suggested.piece)
        return self

    def _check_told(self, events, tracks):
        """The events tell every change of a track, so `gained` can be trusted."""
        for event in events:
            assert all(narrator.event(event) for narrator in NARRATORS)
            if event.kind == "gain":
                track = event.values["resource"].replace("x_token", "x_tokens")
                tracks[event.seat][TRACKS.index(track)] += event.values["amount"]
            elif event.kind == "stole_money":
                tracks[event.seat][0] += event.values["amount"]
                tracks[event.values["target"]][0] -= event.values["amount"]
        if all(event.kind != "game_begins" for event in events):
            assert tracks == [[getattr(zoo, track) for track in TRACKS] for zoo in self.zoos]

    def act(self, action, slot=None, x=0):
        """Use an action card, first putting it in a slot if one is given."""
        if slot:
            zoo = self.zoos[self.decision.seat]
            others = without(zoo.row, action)
            zoo.row = (*others[: slot - 1], action, *others[slot - 1 :])
        return self.do("action", action, amount=x)

    def animal(self, card, place=None, slot=2):
        """Play an animal from nowhere into a new enclosure, starting the action if need be."""
        seat = self.decision.seat
        if str(card) not in self.zoos[seat].hand + self.state.display:
            self.give(seat, hand=[card])
        place = place or self.house(card, seat)
        if self.about == "action":
            self.act("animals", slot)
        return self.do("play", card, place)

    def sponsor(self, card):
        """Play a sponsor from nowhere, with its building on spaces that have no bonus."""
        seat, sponsor = self.decision.seat, self.edition.sponsors[str(card)]
        if sponsor.id not in self.zoos[seat].hand:
            self.give(seat, hand=[card])
        if self.about == "action":
            extra = max(0, sponsor.level - 5)
            self.zoos[seat].x_tokens += extra
            self.act("sponsors", 5, extra)
        self.do("play", card)
        return self.build(sponsor.building) if sponsor.building in self.offered("build") else self

    def build(self, kind, place=None):
        """Build at a place, or else where there is the least bonus."""
        kind = f"enclosure_{kind}" if isinstance(kind, int) else kind
        bonuses = self.zoos[self.decision.seat].layout.bonus_cells
        plainest = sorted(self.places(kind), key=lambda p: ((cells_of(p) & bonuses).bit_count(), p))
        return self.do("build", kind, place or plainest[0])

    def support(self, level, token=6, picks=()):
        """Support a project's level, by default with the token that uncovers 12 money."""
        if self.about == "action":
            self.act("association", 5)
        return self.do("support", f"token_{token}", level, picks)

    def pick(self, *cards):
        return self.do("pick", picks=cards)

    def first(self, verb):
        """Answer a question of order with the effect of this verb or resource."""
        return self.do(
            "choose", next(p for p in sorted(self.offered("choose")) if f":{verb}:" in p)
        )

    def settle(self, until=("end_turn", "action", None)):
        """Decline all that can be declined, and give the first answer to the rest."""
        while self.about not in until:
            decision = self.decision
            move = Move("done") if Move("done") in decision.moves else decision.nth(0)
            self.do(move.kind, move.piece, move.place, move.picks, move.amount)
        return self

    def end(self):
        """Settle the turn and end it."""
        return self.settle().do("done")

    def idle(self):
        """A whole turn that does nothing but take an X-token, which is then thrown away."""
        zoo = self.zoos[self.decision.seat]
        held, zoo.x_tokens = zoo.x_tokens, 0
        self.do("x_token", zoo.row[0])
        zoo.x_tokens = held
        return self.end()

    def take_break(self):
        """End an idle turn with a break. The events start afresh with it."""
        self.state.break_left = 0
        self.idle()
        self.events = self.events[max(i for i, e in enumerate(self.events) if e.kind == "break") :]
        return self

    def finish(self):
        """End the game with an idle turn, scoring every final card held."""
        self.state.last_turns, self.state.finals_discarded = 1, True
        if self.state.solo:
            self.state.turns = [26]
        return self.idle()

    def end_gain(self, source):
        gains = (e.values for e in self.events if e.kind == "end_gain" and e.seat == 0)
        return next(gain["amount"] for gain in gains if gain["source"] == str(source))


def marine(seats=2, **arranged):
    return Table(seats, marine_worlds="true", **arranged)
