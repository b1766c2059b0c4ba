title: "Score pad: {game:core.game}"
start: Score pad
start_tip: Type a few numbers instead of laying out the pieces.
keys: "Enter goes down, and puts 0 in an empty box. Tab goes across. Sums such as 4+9 work too."
on_page: "{field} ({page})"
box: "{name}, {field}"
tie_break: only to break a tie
optional: optional
points: "{points} pt"
name: Name of player {number}
clear: Clear the numbers
fill_blanks: The rest are 0
empty: Type each player’s numbers, and the winner shows here.
missing: "No winner yet. Still to fill in: {box}."
tied: "A tie. To break it, fill in: {box}."
mistake: "{box}: {reason}"
error:
  not_a_number: “{word}” is not a whole number, or a sum such as 4+9.
not_kept: "This pad cannot be kept automatically, so finish it before you leave. {reason}"
damaged: "The pad that you left here could not be read, so this one is empty. The damaged file is kept as {file}"
