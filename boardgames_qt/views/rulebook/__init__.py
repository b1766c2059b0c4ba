"""The illustrated rulebook that every game has: as a page of its own, and beside the table."""
