gain: "{text} ({points:signed})"
