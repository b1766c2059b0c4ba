"""The parts of Harmonies' table."""
