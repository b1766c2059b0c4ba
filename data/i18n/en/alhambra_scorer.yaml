hint: Drag the tiles round the fountain, as they lie on your table.
tiles: Building tiles
left: "{count} in the box"
taken: "{name} has {tile:piece}. Drag it to move it here."
reserve_note: These score nothing, so you may leave them out
collector_note: With two players, the neutral collector’s tiles go here
earlier: Earlier scorings
which: Which scoring is this?
scoring: {1: First, 2: Second, 3: Final}
points_before: This player’s points from earlier scorings
leads: "In the lead: {seats:player}"
help:
  entering:
    title: Laying out a palace
    text: The box holds every tile, by kind and price; tell equal prices apart by their walls. Drag each to its place, or click the tile and then the place. A tile dropped on another swaps with it. Choose the scoring, and enter each player’s points from the earlier ones.
