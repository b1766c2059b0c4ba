"""How a person makes the moves of the map and the association board with the mouse."""

from collections import Counter

from boardgames_qt.models.ark_nova.ids import split_of
from boardgames_qt.models.ark_nova.maps import place_id


def mine(driver, piece):
    return f"{driver.session.seat}:{piece}"


def my_zoo(driver):
    return driver.session.view.zoos[driver.session.seat]


def place_of(driver, kind):
    return next(place_id(b.cells) for b in my_zoo(driver).buildings if b.kind == kind)


def shape_for(driver, move):
    """The id, on the shelf, of the piece that a `build` move places."""
    for lifted in my_zoo(driver).lifted:
        if (lifted.kind, lifted.used) == (move.piece, move.amount):
            return f"lifted:{place_id(lifted.cells)}"
    return "extra" if move.amount else move.piece


def ask_for_workers(driver, move):
    for _ in range(move.amount):
        driver.click("button:workers")


def take_tile(driver, move):
    if driver.sprite(move.piece) is None:
        driver.click("animal_universities")
    driver.drag(move.piece, "space")


def choose_lenders(driver, move):
    while pieces := driver.table.draft.get().supporting_cards:
        driver.click(next(pick for pick in move.picks if pick in pieces))


def lying_tokens(driver):
    return driver.table.draft.get().split or split_of(driver.session.decision.suggested.piece)


def _spread_tokens(driver, move):
    wanted = Counter(split_of(move.piece))
    while (lying := Counter(lying_tokens(driver))) != wanted:
        number = list(lying_tokens(driver)).index(next(iter(lying - wanted)))
        driver.drag(mine(driver, f"loose:{number}"), place_of(driver, next(iter(wanted - lying))))
    driver.click("button:accept")


def _take_off_the_map(driver, move):
    driver.drag(mine(driver, move.piece), "shelf")


def _recall_worker(driver, move):
    driver.drag(mine(driver, f"worker:{my_zoo(driver).at_work.index(move.piece)}"), "zoo")


# By the step that asks.
CHOICES = {
    "split": _spread_tokens,
    "unhouse": _spread_tokens,
    "cut_down": _take_off_the_map,
    "lift": _take_off_the_map,
    "extra_shift": _recall_worker,
}
# By the kind of move.
MOVES = {
    "rescue": lambda driver, move: driver.drag(move.piece, "lodge"),
    "retrieve": lambda driver, move: driver.drag(move.piece, "hand"),
    "spend": lambda driver, move: driver.click(mine(driver, move.piece)),
}
