"""Scripts that learn what the computer players know."""
