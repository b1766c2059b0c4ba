"""Windows and scenes. A view never decides what is legal."""
