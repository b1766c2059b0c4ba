# Map 5a's bonus, which offers more with the expansion.
special_enclosure_or_aquarium:
  {do: build, kinds: [reptile_house, large_bird_aviary, large_aquarium]}

# The new bonus tiles, and their parts.
posturing_3: {do: build, kinds: [kiosk, pavilion], n: 3}
snap_and_hand_limit: {do: combine, options: [snap, kept_hand_limit]}
kept_hand_limit: {do: keep_tile, what: hand_limit}
kept_sponsor_for_money: {do: keep_tile, what: sponsor_for_money}
kept_ignore_conditions: {do: keep_tile, what: ignore_conditions}
kept_extra_shift: {do: keep_tile, what: extra_shift}
kept_icon: {do: keep_tile, what: icon}

# The options that cards offer.
money_for_x_token: {do: gain, what: money, n: 5, price: 1, paid_in: x_token}
x_token_for_money: {do: gain, what: x_token, price: 5}
reputation_for_x_token: {do: gain, what: reputation, price: 1, paid_in: x_token}
reputation_for_money: {do: gain, what: reputation, price: 5}
appeal_for_money: {do: gain, what: appeal, price: 2}
clever_for_money: {do: move_action, price: 2}
money_for_sponsor: {do: gain, what: money, n: 4, price: 1, paid_in: sponsor}
money_for_card: {do: gain, what: money, n: 4, price: 1, paid_in: card}
levels_for_card: {do: lower_level, n: 2, price: 1, paid_in: card}
sponsor_swap: {do: take_sponsor, price: 1, paid_in: sponsor}
sponsor_for_card: {do: buy_sponsor, price: 1, paid_in: card}
prowl_4: {do: prowl, n: 4}
prowl_6: {do: prowl, n: 6}
expedition: {do: expedition}
scuba_dive_3: {do: dive, n: 3}
seek_bird: {do: seek, what: bird}
seek_herbivore: {do: seek, what: herbivore}
seek_predator: {do: seek, what: predator}
seek_primate: {do: seek, what: primate}
seek_reptile: {do: seek, what: reptile}
seek_sea_animal: {do: seek, what: sea_animal}
