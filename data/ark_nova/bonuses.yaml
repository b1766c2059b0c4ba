# The bonuses of the maps, the tracks and the bonus tiles.
money_2: {do: gain, what: money, n: 2}
money_5: {do: gain, what: money, n: 5}
money_10: {do: gain, what: money, n: 10}
money_12: {do: gain, what: money, n: 12}
x_token_1: {do: gain, what: x_token}
x_token_3: {do: gain, what: x_token, n: 3}
reputation_1: {do: gain, what: reputation}
reputation_2: {do: gain, what: reputation, n: 2}
conservation_1: {do: gain, what: conservation}
conservation_2: {do: gain, what: conservation, n: 2}
card_1: {do: take_card}
card_3: {do: take_card, n: 3}
snap: {do: snap}
worker: {do: hire}
upgrade: {do: upgrade}
enclosure_2: {do: build, kinds: [enclosure_2]}
enclosure_3: {do: build, kinds: [enclosure_3]}
kiosk: {do: build, kinds: [kiosk]}
special_enclosure: {do: build, kinds: [reptile_house, large_bird_aviary]}
partner_zoo: {do: partner_zoo}
university: {do: university}
sponsor_for_money: {do: buy_sponsor}
clever_1: {do: move_action, after: true}
clever_2: {do: move_action, n: 2, after: true}
multiplier: {do: multiplier}
extra_action: {do: extra_action, after: true}
pouch_2: {do: pouch, n: 2}
