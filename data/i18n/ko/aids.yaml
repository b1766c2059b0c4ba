gain: "({points:signed})"
