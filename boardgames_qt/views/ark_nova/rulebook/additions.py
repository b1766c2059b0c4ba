"""Figures of what only the expansion and the variants have."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import action_card_name
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.scoring import track_score
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.draft_face import DRAFT_FACE, DraftFace
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.rulebook.boards import slots
from boardgames_qt.views.ark_nova.rulebook.cards import small_card
from boardgames_qt.views.ark_nova.rulebook.subjects import edition_in, fields_of, first_turn
from boardgames_qt.views.rulebook.figures import Diagram, Gallery, Item
from boardgames_qt.views.rulebook.scene import Scene, above, beside, piece, points_tag


def _face(tr: Narrator, alternative: Alternative) -> Scene:
    return piece(DraftFace(alternative, tr.language), DRAFT_FACE.width(), DRAFT_FACE.height())


def drafted(subject: Node, tr: Narrator) -> Diagram:
    fields = fields_of(subject, "cards")
    edition = edition_in(fields)
    cards = (card.choice(edition.drafted_actions) for card in fields["cards"].items())
    return Diagram(beside(*(_face(tr, Alternative(card, edition)) for card in cards)))


def alternatives(subject: Node, tr: Narrator) -> Gallery:
    edition = edition_in(fields_of(subject))
    items = []
    for card in edition.drafted_actions:
        alternative = Alternative(card, edition)
        name = tr.phrase(action_card_name(card))
        extras = " ".join(alternative.words(tr, upgraded) for upgraded in (False, True))
        items.append(Item(card, name, _face(tr, alternative), keywords=extras))
    return Gallery(items)


def refill(subject: Node, tr: Narrator) -> Diagram:
    """A display of too few `cards` is filled from a `deck`, which is listed from its top."""
    fields = fields_of(subject, "cards", "deck")
    state = first_turn(fields)
    edition = state.edition
    before = [card.choice(edition.cards) for card in fields["cards"].items(BOARD.display_slots)]
    state.display = tuple(before)
    state.deck = [card.choice(edition.cards) for card in reversed(fields["deck"].items())]
    Play(state).refill()
    washed = [card for card in before if card not in state.display]
    lines = (slots(tr, cards, edition) for cards in (before, state.display))
    waves = [card for card in state.display if card in edition.waves and card not in before]
    return Diagram(above(*lines, align=0), {"washed": washed, "waves": waves})


def first_game(_: Node, tr: Narrator) -> Diagram:
    """The first player's prescribed hand."""
    state = first_turn(["first_game"])
    hand = state.zoos[state.seat].hand
    return Diagram(beside(*(small_card(tr, card, state.edition, 110) for card in hand)))


def challenge(subject: Node, tr: Narrator) -> Diagram:
    """Games, each given by its final appeal and conservation."""
    games = []
    scores = []
    for game in subject.items(BOARD.challenge_games):
        appeal, conservation = (figure.integer(0, BOARD.most.appeal) for figure in game.items())
        scores.append(track_score(Zoo("A", appeal=appeal, conservation=conservation)))
        markers = piece(Icon("appeal", appeal), 42), piece(Icon("conservation", conservation), 42)
        games.append(above(beside(*markers), points_tag(scores[-1])))
    return Diagram(beside(*games, gap=36), {"scores": scores, "sum": sum(scores)})
