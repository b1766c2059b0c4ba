"""The rules of the games. Nothing here imports Qt."""
