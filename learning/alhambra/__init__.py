"""Learns the weights of Alhambra's `expert`. It needs numpy: the `learning` extra."""
