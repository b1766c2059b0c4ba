"""What each piece can do at the open decision, worked out once for each view."""

from __future__ import annotations

from collections.abc import Callable

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.table_models import TableModels
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.views.ark_nova.draft import Draft


class CurrentChoices:
    def __init__(self, models: TableModels[State], draft: Callable[[], Draft]) -> None:
        self._models = models
        self._draft = draft
        self._sight: Sight[State] | None = None
        self._by_x_tokens: dict[tuple[tuple[str, int], ...], Choices] = {}

    def __call__(self) -> Choices:
        sight = self._models.sight
        if sight is not self._sight:
            self._sight = sight
            self._by_x_tokens = {}
        x_tokens = self._draft().x_tokens
        key = tuple(x_tokens.items())
        if key not in self._by_x_tokens:
            self._by_x_tokens[key] = Choices(sight.view, sight.decision, x_tokens)
        return self._by_x_tokens[key]
