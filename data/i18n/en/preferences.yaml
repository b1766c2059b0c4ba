interface_size:
  title: Size of the table
  note: Smaller pieces leave room to show more at once.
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
