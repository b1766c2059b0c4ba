"""What money, appeal, workers and effects are worth in points, with so much of the game left."""

from __future__ import annotations

from collections.abc import Mapping
from math import exp

from boardgames_qt.bots.ark_nova.horizon import GAME_TURNS, Horizon
from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.verbs import VERBS

CONSERVATION = BOARD.targets[-2] - BOARD.targets[-1]  # points a step, where games end
_USUAL_CASH = 25
_USUAL_OUTLAY = 12  # on a card and its enclosure, counting the sponsors, which cost nothing
_APPEAL_A_TURN = 1.8
_INCOME_WINDOW = 4  # income is smoothed over this much appeal, since more will come before it pays


def clipped(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share


class Prices:
    def __init__(
        self,
        weights: Mapping[str, float],
        horizon: Horizon,
        appeal: int,
        cash: int = _USUAL_CASH,
        edition: Edition = BASE,
    ) -> None:
        """`appeal` and `cash` are about what the zoo has, and set the price of more."""
        self.weights = weights
        self.horizon = horizon
        self.edition = edition
        self.turns = turns = horizon.turns
        self.early = turns / GAME_TURNS
        self.lasting = float(self.early**0.8)  # the share of a whole game's benefit still to come
        self.usable = self._usable(turns)  # the chance that there is time to use a thing
        self.money = self._money(turns)
        usual = self.money * weights["coin"]
        self.coin = usual * exp(weights["wealth"] * (_USUAL_CASH - cash) / _USUAL_CASH)
        # A rich zoo makes more of any card.
        self.unseen_card = weights["unseen_card"] * self.usable
        self.unseen_card += weights["animal"] * _USUAL_OUTLAY * (usual - self.coin)
        self._purse = weights["purse"] * min(1.0, (turns + 2) / 8)
        self._paydays = [
            (weights["income"] * self._money(left), int((turns - left) * _APPEAL_A_TURN))
            for left in horizon.breaks
        ]
        self.income = sum(worth for worth, _ in self._paydays)  # of 1 money in every break
        self.useful_breaks = sum(map(self._usable, horizon.breaks))
        self._breaks = sum(clipped((left + 1) / 3) for left in horizon.breaks)
        self._appeal_incomes: dict[int, float] = {}
        self.appeal = 1 + (self.appeal_income(appeal + 6) - self.appeal_income(appeal)) / 6
        # What is left of a prospect for each icon or condition that it lacks.
        self.patience = 1 + weights["haste"] / (turns + 0.5)
        self._gains = {
            "money": self.coin,
            "appeal": self.appeal,
            "conservation": CONSERVATION,
            "reputation": (weights["reputation"] + weights["track_step"]) * self.usable,
            "x_token": weights["x_token"] * self.usable,
        }
        self._bonuses: dict[str, float] = {}
        self._recurring: dict[str, float] = {}

    def _usable(self, turns: float) -> float:
        return 1 - exp(-turns / self.weights["fade"])

    def _money(self, turns: float) -> float:
        late, early = self.weights["money_late"], self.weights["money_early"]
        return (late + (early - late) * turns / GAME_TURNS) * self._usable(turns)

    def cash(self, money: int) -> float:
        return self.money * self._purse * (1 - exp(-money / self._purse))

    def appeal_income(self, appeal: int) -> float:
        if appeal not in self._appeal_incomes:
            self._appeal_incomes[appeal] = sum(
                worth * sum(appeal_income(appeal + gained + n) for n in range(window)) / window
                for worth, gained in self._paydays
                for window in [min(gained + 1, _INCOME_WINDOW)]
            )
        return self._appeal_incomes[appeal]

    def upgrade(self, action: str) -> float:
        return self.weights[f"{action}_2"] * self.lasting

    def workers(self, hired: int) -> float:
        each = self.weights["worker"] * (self.useful_breaks + 0.5 * self.usable)
        return each * sum(self.weights["next_worker"] ** n for n in range(hired - 1))

    def kept_tile(self, use: str) -> float:
        if use == "hand_limit":
            return self.weights["hand_limit"] * self.useful_breaks
        return self.weights["effect_keep_tile"] * self.usable

    def effect(self, effect: Effect, size: float) -> float:
        """A rough price, for an effect that is not being played out."""
        like, weight, fades = VERBS[effect.do].price
        if effect.do == "keep_tile":
            return self.kept_tile(effect.what)
        if like == "resource":
            return self._gains[effect.what] * size
        if like == "worker":
            return self.workers(3) - self.workers(2)
        if like == "upgrade":
            return self.upgrade("association")
        if like == "money":
            return self.coin * size
        if like == "best_option":
            return size * max(0.0, *map(self.bonus, effect.options))
        if like == "all_options":
            return sum(map(self.bonus, effect.options))
        if like == "building":
            kind = self.edition.buildings[effect.kinds[-1]]
            return size * (0.8 * kind.price * self.coin + 0.5 * self.usable + kind.appeal)
        worth = self.weights.get(weight, 0.0) * float(size**0.6)
        return worth * self.usable if fades else worth

    def each_break(self, effect: Effect, size: float) -> float:
        if effect.what == "money":
            return self.income * size
        if effect.what == "conservation":
            return CONSERVATION * self._breaks * size
        share = self.weights["other_income"] * self.useful_breaks / (self.usable or 1)
        return self.effect(effect, size) * share

    def bonus(self, name: str) -> float:
        if name not in self._bonuses:
            effect = self.edition.bonuses[name]
            self._bonuses[name] = self.effect(effect, effect.n) - self._cost(effect)
        return self._bonuses[name]

    def recurring(self, name: str) -> float:
        """A bonus that comes at once, and again in every break."""
        if name not in self._recurring:
            effect = self.edition.bonuses[name]
            self._recurring[name] = self.bonus(name) + self.each_break(effect, effect.n)
        return self._recurring[name]

    def _cost(self, option: Effect) -> float:
        """A card that pays for an option is one that can be spared."""
        return option.price * self._gains.get(option.paid_in, self.unseen_card / 2)
