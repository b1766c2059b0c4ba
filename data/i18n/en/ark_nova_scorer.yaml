base_projects: Base projects supported
twin_tip: Click for one more of this tile.
rescued_tip: Click if this animal is in the rescue station.
not_in_edition: "The base game does not allow this: {piece:piece}. Take it off first."
hint: Set the tracks, pick the cards and drag the buildings onto the map.
search: Type a card’s number or name, then Enter
no_match: No card has that number or name.
tab: {buildings: Buildings, animals: Animals, sponsors: Sponsors, finals: Final cards}
shelf:
  occupied: Occupied enclosures
  empty: Empty enclosures
  other: Kiosk, pavilion and special enclosures
  unique: Sponsors’ buildings
spare_tip: "{kind:piece}. R, the wheel or a right click turns it in your hand."
flip_tip: "{kind:piece}. Click to flip it between empty and occupied."
own_map: Own terrain
zoo_note: R or the wheel turns a building
on_terrain: A building covers rock or water
tracks: Tracks
tracks_note: before end effects
figure:
  appeal: Appeal
  conservation: Conservation
  reputation: Reputation
  x_tokens: X-tokens
  projects_supported: Projects supported
  donations: Donations made
  tucked: Cards tucked
upgraded: Upgraded actions
held: Cards
held_note: Pick this player’s animals, sponsors and final scoring card from the box. Typing each number and pressing Enter is quickest.
counts: "{animals:animal/animals} · {sponsors:sponsor/sponsors} · {finals:final card/final cards}"
tiles: Partners, universities
tiles_note: click to take
end: End-of-game effects
end_note: What this player’s final scoring card and sponsors add will show here.
total_is: "appeal − target number{total:offset}"
help:
  entering:
    title: Laying out a zoo
    text: Enter the tracks as they stand before any end-of-game effect; Tab goes from one number to the next. Type each card’s number or name and press Enter. Every final scoring card that you pick scores. Choose the map and drag the buildings onto it, turning them with R or the wheel; a click flips an enclosure. Buildings matter only to cards that count them, and to the kiosks’ income. With Marine Worlds, a card that reads something else, such as your donations, asks for it once you have picked that card.
edition:
  base: Base game
  marine_worlds: With Marine Worlds
