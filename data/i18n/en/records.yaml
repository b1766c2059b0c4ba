not_finished: This game is not over.
