blurb: Plan a modern zoo. Build enclosures, bring in animals from five continents, and turn their appeal into conservation.
