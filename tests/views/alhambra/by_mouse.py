"""Makes any Alhambra move the way a person would."""

from boardgames_qt.models.alhambra.state import RESERVE


def choose_payment(driver, cards):
    for card in sorted(driver.table.draft.get().paying ^ set(cards), key=lambda c: c not in cards):
        driver.click(card)


def make_move(driver, move, carry=None):
    """`carry` moves a piece to a place; by default it drags."""
    carry = carry or driver.drag
    while driver.sprite("scoring:done"):
        driver.click("scoring:done")
    driver.lift_curtain()
    if move.kind == "take":
        for card in move.picks:
            driver.click(card)
        driver.drag(move.picks[0], "hand")
    elif move.kind == "buy":
        carry(move.piece, move.place)
        if driver.table.draft.get().purchase is not None:
            choose_payment(driver, move.picks)
            driver.click("button:pay")
    elif move.kind == "end_turn":
        driver.click("button:end_turn")
    else:
        carry(move.piece, RESERVE if move.kind == "remove" else move.place)
