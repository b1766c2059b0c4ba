"""Computer players. They see a game only through the contract and a view."""
