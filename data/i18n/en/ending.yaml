export: Save as a picture…
export_kind: Pictures
personal_best: Personal best, up from {total}
graph: Score by turn
no_graph: The moves no longer replay, so there is no graph.
figures: The game in figures
turns: Turns
place: "Place {rank}: {name}, {total}"
