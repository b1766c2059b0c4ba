"""How Harmonies looks."""
