figure: {breaks: Breaks, animals: Animals, sponsors: Sponsors, projects: Projects supported}
challenge: You pass if the scores of the {of} games add up to {least} or more.
