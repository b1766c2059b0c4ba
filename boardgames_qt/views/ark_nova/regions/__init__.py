"""The parts of Ark Nova's table."""
