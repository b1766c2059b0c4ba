"""The score pad's page, built for any game from what its `Pad` asks for."""
