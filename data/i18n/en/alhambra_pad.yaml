scoring: {1: First scoring, 2: Second scoring, 3: Final scoring}
collector: Dirk (neutral)
prizes: pays {points}
wall: "{points} a segment"
so_far: points so far
too_many: "{page}: the {kind:alhambra.part} add up to {count}, but the game has only {most}."
