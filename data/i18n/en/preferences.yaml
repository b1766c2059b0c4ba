interface_size:
  title: Size of the table
  note: Smaller pieces leave room to show more at once. A small window has no room for larger ones.
  choices: {small: Small, normal: Normal, large: Large, largest: Largest}
speed:
  title: Animation
  choices: {slow: Slow, normal: Normal, fast: Fast, none: None}
sound:
  title: Sound
  choices: {"on": "On", "off": "Off"}
volume:
  title: Volume
  choices: {lowest: Lowest, low: Low, normal: Normal, high: High}
coach:
  title: Beginner’s coach
  choices: {"on": "On", "off": "Off"}
hot_seat:
  title: Several people at one screen
  note: Point at a face-down hand, or hold V, to look.
  choices: {watching: Hands face down, open: Open hands, curtain: Curtain}
end_turn:
  title: End my turn for me
  note: Only when nothing is left to do or undo.
  choices: {"on": "On", "off": "Off"}
printing:
  title: Ark Nova’s scores
  note: Later printings add 100 to every score. The winner is the same.
  choices: {first: First printing, later: With 100 added}
practice:
  title: Practice for cardboard
  note: Switch these off to work things out as at a real table. The coach then keeps quiet too. A lesson, a review and the end of a game show everything.
  hidden: Hidden for practice. Settings can show it again.
live_score:
  title: Live score
  note: What each player has, or would get, just now.
  choices: {"on": Shown, "off": Hidden}
previews:
  title: Previews
  note: What a piece would bring where you hold it.
  choices: {"on": Shown, "off": Hidden}
bag_counts:
  title: Bag counts
  note: What is left in the bag and the piles.
  choices: {"on": Shown, "off": Hidden}
