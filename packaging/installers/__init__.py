"""The parts of build.py and of the PyInstaller spec."""
