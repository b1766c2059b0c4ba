"""All that the rules, the cards, the table and the computer ask of a verb."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova import verb_sequels as sequels
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.ark_nova.verb_handlers import Asks


class Text(NamedTuple):
    """Which sentences under `ark_nova_cards.effect` it has, besides the one of its own name."""

    per: bool = False  # `<verb>_per`, when a count gives its size
    named: bool = False  # `<verb>_named`, when it has a `what`
    many: bool = False  # `<verb>_many`, when `n` is more than 1
    optional: bool = False  # `<verb>_optional`, on a sponsor that lets its owner decline


class Price(NamedTuple):
    """What the computer takes an effect to be worth, where it does not play it out."""

    like: Literal[
        "resource", "money", "worker", "upgrade", "building", "weight", "nothing", "best_option",
        "all_options",
    ]  # fmt: skip
    weight: str = ""  # in data/ark_nova/bots.yaml
    fades: bool = True  # whether that weight falls as the game nears its end


Trait = Literal[
    "attack",  # it is aimed at rivals, and spares the protected ones
    "finds_sponsor",  # it can bring a sponsor to the hand
    "grows_zoo",  # it can add a building or an icon
    "penniless",  # it brings no money, and sets off nothing that could
]


def _never(zoo: Zoo, effect: Effect) -> bool:
    return False


class VerbRecord(NamedTuple):
    handler: Callable[[Play, int, Effect], None]
    order: int  # among effects that arise together, the lowest is suggested first
    icon: str  # in assets/ark_nova/icons; see `effect_icon`
    price: Price
    text: Text = Text()
    traits: Set[Trait] = frozenset()
    leads_to: Callable[[State, Zoo, Effect, int], Iterable[Effect]] = sequels.nothing
    is_plain: Callable[[Zoo, Effect], bool] = _never  # whether it goes first, with nobody asked
    goes_on_in: tuple[StepKind, ...] = ()  # the steps that its handler, or its own step, starts

    @property
    def steps(self) -> tuple[StepKind, ...]:
        """Those that can be carrying it out."""
        own = (self.handler.step,) if isinstance(self.handler, Asks) else ()
        return own + self.goes_on_in
