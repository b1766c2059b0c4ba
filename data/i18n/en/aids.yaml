gain: " ({points:signed})"
