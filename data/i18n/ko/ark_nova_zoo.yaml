map:
  lodgers: "사는 동물: {cards:piece}"
