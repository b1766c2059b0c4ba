not_finished: This game is not over.
solo: Solo
seats: "{count} players"
computer: Computer ({level})
own_bot: Own bot
aided: "{count:game/games} with hints or take-backs"
