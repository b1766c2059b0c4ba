"""What all gestures share: finding a piece's ways to move, and playing or refusing one."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.choices import Choices, Way
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.ids import TOKENS
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Refusal
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.views.ark_nova.draft import Draft
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.tabs import Tabs
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.few_targets import Decoy
from boardgames_qt.views.table.sprite import Outline, Sprite
from boardgames_qt.views.table.sprite_ids import own
from boardgames_qt.views.table.watched import Watched


class Mover:
    def __init__(
        self,
        controls: Controls[State],
        choices: Callable[[], Choices],
        draft: Watched[Draft],
        places: Places,
        tabs: Tabs,
    ) -> None:
        self.controls = controls
        self.places = places
        self.tabs = tabs
        self._choices = choices
        self._draft = draft

    @property
    def choices(self) -> Choices:
        return self._choices()

    @property
    def decision(self) -> Decision | None:
        return self.controls.decision

    @property
    def edition(self) -> Edition:
        return self.controls.view.edition

    @property
    def zoo(self) -> Zoo:
        return self.controls.view.zoos[self.controls.seat]

    @property
    def next_token(self) -> str:
        """One of the left edge, with which to ask the rules about a project."""
        left = (token for space, token in enumerate(TOKENS) if space not in self.zoo.opened)
        return next(left, TOKENS[0])

    @property
    def draft(self) -> Draft:
        return self._draft.get()

    def revise(self, **changes: object) -> None:
        self._draft.set(replace(self.draft, **changes))

    def give_up(self) -> None:
        self._draft.set(Draft())
        if self.tabs.chosen.get() == "offer":
            self.tabs.show("association")

    def own_sprite(self, name: str) -> Sprite:
        return self.places.sprites[own(self.controls.seat, name)]

    def say(self, key: str, **values: object) -> str:
        return self.controls.tr(f"ark_nova_table.carry.{key}", **values)

    def play(self, way: Way) -> None:
        first, *rest = self.choices.moves_for(way)
        if not self.controls.submit(first):
            return
        # If the action card sets off a question, that comes first and the piece goes back.
        if way.opening is not None and self.tabs.step == "dig":
            self.revise(intended=way.move)
        elif rest and self.controls.check(rest[0]) is None:
            self.controls.submit(*rest)

    def skip_to_intended(self) -> None:
        intended = self.draft.intended
        # A match gives a sole answer by itself.
        if self.controls.submit(Move("done")) and intended and self.tabs.step == "cards_action":
            self.controls.submit(intended)

    def objection_to(self, action: str, move: Move) -> Objection:
        """Why a piece cannot make this move, which belongs to that action card."""
        refusal = self.controls.refusal_to_act() or self.choices.refusal(action, move)
        return self.controls.objection(refusal or Refusal("not_now"))

    def decoy(self, action: str, move: Move, rect: QRectF, outline: Outline = ()) -> Decoy:
        def why() -> Objection | None:
            refusal = self.choices.refusal(action, move)
            return self.controls.objection(refusal) if refusal else None

        return Decoy(rect, why, outline)

    def opening_note(self, way: Way) -> str:
        """Which action card the move would use, if none is chosen yet."""
        if way.opening is None:
            return ""
        key = "uses_with_x" if way.x_tokens else "uses"
        note = self.say(key, action=way.opening.piece, n=way.x_tokens)
        stack = self.controls.preview(way.opening).stack
        return self.say("digs_first", uses=note) if stack and stack[-1].step == "dig" else note
