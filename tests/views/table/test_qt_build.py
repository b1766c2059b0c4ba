import subprocess
import sys

# PySide6 6.12.0 drops a reference to None at each void call and to True at each emit.
LOOP = """
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QGraphicsRectItem
class Sender(QObject):
    fired = Signal()
app, item, sender = QApplication([]), QGraphicsRectItem(), Sender()
for step in range(1_000_000):
    item.setPos(step, 0)
for _ in range(200_000):
    sender.fired.emit()
"""


def test_this_pyside_survives_a_long_evening():
    assert subprocess.run([sys.executable, "-c", LOOP], check=False).returncode == 0
