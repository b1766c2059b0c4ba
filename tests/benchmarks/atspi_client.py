"""The client that `screen_reader.py` runs. It knows the app by the accessibility bus alone."""

import argparse
import random
import subprocess
import time
from collections import Counter

import pyatspi
from gi.repository import GLib

WORDS = ("new-game", "seed", "start", "available", "places", "bar", "thinking", "results")
KEYS = ("Tab", "space", "Right", "Down", "Escape", "b", "n", "n", "Down", "p")
MOST_PRESSES = 1500
PATIENCE_SECONDS = 120

counts = Counter()


def hear(event):
    if event.type.startswith("object:announcement"):
        counts["announcements"] += 1
        print("    says:", event.any_data)
    elif event.detail1:
        counts["moves of the focus"] += 1
        node = event.source
        print(f"    focus: {node.name} [{node.getRoleName()}] {node.description}")


def listen(seconds):
    context = GLib.MainContext.default()
    end = time.monotonic() + seconds
    while context.iteration(False) or time.monotonic() < end:
        if not context.pending():
            time.sleep(0.01)


def nodes_under(parent):
    for child in parent:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from nodes_under(child)


def on_show():
    listen(0.15)
    try:
        return [node for app in pyatspi.Registry.getDesktop(0) for node in nodes_under(app or ())]
    except (GLib.Error, IndexError):  # it changed while it was being walked
        return []


def wait_for(name, role="push button"):
    end = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < end:
        for node in on_show():
            if node.name == name and node.getRoleName() == role:
                return node
    raise SystemExit(f"No {role} is called {name!r}.")


def press(button):
    counts["presses"] += 1
    print("press", button.name)
    actions = button.queryAction()
    actions.doAction(next(n for n in range(actions.nActions) if actions.getName(n) == "Press"))


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True)


def begin(words):
    press(wait_for(words.new_game))
    wait_for(words.seed, "text").queryEditableText().setTextContents("1")
    xdotool("search", "--onlyvisible", "--name", ".", "windowfocus")  # there is no window manager
    press(wait_for(words.start))
    wait_for(words.bar, "panel")
    listen(3)
    for key in KEYS:
        print("key", key)
        xdotool("key", key)
        listen(0.8)


def choose(nodes, words, chance):
    """Mostly the main button, or else something said to be available."""
    buttons = [node for node in nodes if node.getRoleName() == "push button"]
    places = [b for b in buttons if b.parent.name == words.places]
    main = [b for b in buttons if b.getState().contains(pyatspi.STATE_IS_DEFAULT)]
    available = [b for b in buttons if b.description.startswith(words.available)]
    in_bar = [b for b in buttons if b.parent.name == words.bar]
    if not buttons or (not main and any(node.name.endswith(words.thinking) for node in nodes)):
        return None
    first, second = (available, main) if chance.random() < 0.1 else (main, available)
    return chance.choice(places[:1] or first or second or in_bar[:1])


def play(words):
    chance = random.Random(1)
    while counts["presses"] < MOST_PRESSES:
        try:
            button = choose(on_show(), words, chance)
            is_last = button is not None and button.name == words.results
            if button is not None:
                press(button)
        except (GLib.Error, AttributeError):  # a rival's move has taken it away
            continue
        if is_last:
            listen(3)
            return
    raise SystemExit("The game did not end.")


def main():
    parser = argparse.ArgumentParser()
    for word in WORDS:
        parser.add_argument(f"--{word}", required=True)
    parser.add_argument("command", nargs="+")
    asked = parser.parse_args()
    pyatspi.Registry.registerEventListener(
        hear, "object:announcement", "object:state-changed:focused"
    )
    app = subprocess.Popen(asked.command)
    try:
        begin(asked)
        play(asked)
    finally:
        app.terminate()
        app.wait()
    print("Played to the end:", ", ".join(f"{count} {what}" for what, count in counts.items()))


if __name__ == "__main__":
    main()
