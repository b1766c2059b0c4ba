"""Pictures of finished games: the ending, boards, graphs and bars. The shell's pages show them."""
