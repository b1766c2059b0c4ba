"""How a person makes each of Ark Nova's moves with the mouse."""

from boardgames_qt.models.ark_nova.ids import WORKER
from tests.views.ark_nova import zoo_gestures
from tests.views.ark_nova.zoo_gestures import mine


def edition(driver):
    return driver.session.view.edition


def show(driver, tab):
    """A roomy table has no tab for the boards: a second click puts a panel away."""
    front = driver.table.tabs.front()
    if front != tab and driver.sprite(f"tab:{tab}"):
        driver.click(f"tab:{tab}")
    elif front != tab and driver.sprite(f"tab:{front}"):
        driver.click(f"tab:{front}")


def shape(driver, kind):
    """Unfold the buildings, if need be."""
    if driver.sprite(f"shape:{kind}") is None:
        show(driver, "buildings")
    return f"shape:{kind}"


def find(driver, card):
    """Bring forward the board that holds a card."""
    if driver.sprite(card) is None:
        show(driver, "association")
    return card


def lift_shape(driver, kind):
    driver.pick_up(shape(driver, kind))


def place_shape(driver, kind, place):
    lift_shape(driver, kind)
    carry = driver.view.pointer.carry
    for _ in range(6):
        if any(target.id == place for target in carry.targets) and _is_held_for(driver, place):
            break
        driver.wheel(f"shape:{kind}", 1)
    driver.drop(place)


def _is_held_for(driver, place):
    carry = driver.view.pointer.carry
    target = next(target for target in carry.targets if target.id == place)
    return carry.aim(target.rect.center()) is target


def _action(driver, move):
    card = f"{driver.session.decision.values['owner']}:{move.piece}"
    for _ in range(move.amount):
        driver.click(f"{card}:add_x")
    if move.kind == "x_token":
        driver.click("button:pass")
    driver.click(card)


def _build(driver, move):
    place_shape(driver, zoo_gestures.shape_for(driver, move), move.place)


def _play(driver, move):
    is_animal = move.piece in edition(driver).animals
    driver.drag(find(driver, move.piece), move.place if is_animal else "zoo")
    if driver.table.draft.get().waivings:
        driver.click("offer:alone" if move.amount else "offer:among_others")


def _take(driver, move):
    if move.piece in edition(driver).tiles:
        show(driver, "association")
        zoo_gestures.ask_for_workers(driver, move)
        zoo_gestures.take_tile(driver, move)
    else:
        driver.drag(find(driver, move.piece), move.kind)


def _task(driver, move):
    zoo_gestures.ask_for_workers(driver, move)
    zoo = driver.session.view.zoos[driver.session.seat]
    driver.drag(mine(driver, f"worker:{len(zoo.at_work)}"), move.place)


def _support(driver, move):
    zoo_gestures.ask_for_workers(driver, move)
    project, view = move.place.partition("/")[0], driver.session.view
    if all(posted.card != project for posted in view.base_projects + view.played_projects):
        driver.drag(find(driver, project), "projects")
    driver.drag(mine(driver, move.piece), move.place)
    zoo_gestures.choose_lenders(driver, move)


def _pick(driver, move):
    for card in move.picks:
        driver.click(card)
    driver.click("button:pick")


def _choose(driver, move):
    piece, zoo = move.piece, driver.session.view.zoos[driver.session.seat]
    if gesture := zoo_gestures.CHOICES.get(driver.table.tabs.step):
        gesture(driver, move)
    elif move.place:
        driver.drag(mine(driver, piece), move.place)
    elif piece == WORKER:
        driver.click(mine(driver, f"waiting:{zoo.workers}"))
    else:
        driver.click(next(filter(driver.sprite, [f"offer:{piece}", piece, mine(driver, piece)])))


def _button(driver, move):
    driver.click(f"button:{move.kind}")


def _labelled(driver, move):
    driver.click(
        next(filter(driver.sprite, [f"offer:{move.piece}", f"button:{move.kind}:{move.piece}"]))
    )


def _donate(driver, move):
    show(driver, "association")
    driver.click("donation")


GESTURES = {
    "action": _action,
    "x_token": _action,
    "build": _build,
    "play": _play,
    "take": _take,
    "snap": _take,
    "discard": lambda driver, move: driver.drag(find(driver, move.piece), "discard"),
    "sell": lambda driver, move: driver.drag(move.piece, "sell"),
    "task": _task,
    "support": _support,
    "donate": _donate,
    "pick": _pick,
    "choose": _choose,
    "boost": lambda driver, move: driver.drag(move.piece, "boost"),
    "extra": _labelled,
    **zoo_gestures.MOVES,
    "fundraise": _button,
    "refill": _button,
    "done": _button,
}


def make(driver, move):
    """Fails unless the gesture made just that move."""
    steps = driver.session.match.steps
    before = len(steps)
    driver.lift_curtain()
    about = driver.table.tabs.step
    GESTURES[move.kind](driver, move)
    assert [step.move for step in steps[before:]] == [move], (about, str(move), driver.said())
