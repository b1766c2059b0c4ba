"""The code behind each kind of frame."""
