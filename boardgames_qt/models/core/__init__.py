"""What all games share: the contract, chance, grids, files, history and saves."""
