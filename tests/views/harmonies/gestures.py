"""Sets up positions at the Harmonies table, and makes moves there by mouse."""

from boardgames_qt.models.harmonies.components import CARD_OF, COLOUR_OF, CUBES
from boardgames_qt.views.table.sprite_ids import own
from tests.models.harmonies.tables import board
from tests.views.driver import new_match


def position(layout="", hand=None, cards=(), seats="human,easy", last_round=False, **options):
    """A match in which seat 0 is to move, on a board written as for `tables.board`.

    With a `hand` of colours, even an empty one, it has taken its group.
    """
    match = new_match("harmonies", seats, **options)
    state = match.state
    state.seat = state.first = 0
    state.last_round = last_round

    def draw(colour):
        token = next(token for token in state.bag if COLOUR_OF[token] == colour)
        state.bag.remove(token)
        return token

    player = state.player
    player.board = board(layout, state.side)
    for cell, name in enumerate(player.board.grid.names):
        if colours := player.board.stack(cell).colours:
            player.tokens[name] = tuple(map(draw, colours))
    for number, name in enumerate(player.board.grid.names_in(player.board.cubes)):
        player.cubes[name], player.cards["frog"] = CUBES["frog"][number], number + 1
    player.cards |= dict.fromkeys(cards, 0)
    state.row = ["wolf", "bee", "bat", "ray", "duck"][: len(state.row)]
    state.deck = [card for card in state.deck if card not in (*state.row, *player.cards)]
    if hand is not None:
        state.hand, state.took_group = list(map(draw, hand)), True
    match.resume(state, match.opening, [])
    return match


def cell(name, seat=0):
    return own(seat, name)


def make_by_mouse(driver, move):
    if move.kind == "spirit":
        driver.click(move.piece)
    elif move.kind == "place":
        driver.drag(move.piece, move.place)
    elif move.kind == "cube":
        driver.drag(CARD_OF[move.piece], move.place)
    elif move.kind == "card":
        driver.drag(move.piece, "cards")
    elif move.kind == "swap":
        driver.drag(move.piece, "swap")
    else:
        driver.click("button:end_turn")
    if driver.sprite("button:end_anyway"):
        driver.click("button:end_anyway")


def notes(driver, layer):
    slip = driver.layer(layer).get("slip")
    return [note.text for note in slip.art.notes] if slip else []


def outlined(driver, layer):
    """The cells of each habitat that is outlined, the cube's first."""
    return {id_.split(":")[-1] for id_ in driver.layer(layer) if id_.startswith("habitat:")}


def lit(driver, layer):
    return {id_.split(":", 2)[2] for id_ in driver.layer(layer) if id_.startswith("halo:")}
