gain: "{text}({points:signed})"
