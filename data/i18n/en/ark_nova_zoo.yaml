map:
  lodgers: "Home of: {cards:piece}"
