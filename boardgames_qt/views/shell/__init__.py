"""The window and its pages: home, new game, the table, results, settings and help."""
