figure: {cards: Animal cards taken, finished: Cards finished, cubes: Animals settled, empty: Empty cells}
