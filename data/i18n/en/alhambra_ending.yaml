scoring: {1: 1st, 2: 2nd, 3: 3rd}
figure: {bought: Tiles bought, exact: Exact payments, took: Times money was taken, redesigns: Redesigns}
