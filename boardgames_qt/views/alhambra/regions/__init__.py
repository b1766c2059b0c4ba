"""The parts of Alhambra's table."""
