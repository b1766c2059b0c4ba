title: Deal of the day
title_of: "{game:core.game}: deal of the day"
to_beat: "Deal of the day: beat {total}"
date_format: d MMMM yyyy
same: Everybody gets this deal today, on every machine.
alone: You play it alone, with the usual options.
against: You play it against the computer ({level:people.level_name}).
playing: "{name} is playing it now…"
scored: "{name} scored {total}."
failed: "{name} could not play it."
how: The computer ({level:people.level_name}) plays it in your seat, and sees only what you would see.
who: Who plays?
ending: "Deal of {day}: {mark}"
ahead: You beat it by {points}!
behind: You are {points} short.
level: You drew level.
