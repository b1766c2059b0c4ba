figure: {breaks: Breaks, animals: Animals, sponsors: Sponsors, projects: Projects supported}
