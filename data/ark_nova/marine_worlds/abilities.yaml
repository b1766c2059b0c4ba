# The new abilities, and the reef effects.
sea_animal_magnet: {effect: {do: attract, what: sea_animal}}
symbiosis: {effect: {do: symbiosis}}
glide: {sets: n, effect: {do: glide, options: [reputation_1, appeal_2, kiosk]}}
cut_down: {effect: {do: cut_down}}
shark_attack: {sets: n, effect: {do: shark_attack}}
camouflage: {effect: {do: camouflage}}
scuba_dive: {effect: {do: dive, per: divers}}
marketing: {effect: {do: buy_sponsor}}
adapt: {sets: n, effect: {do: adapt}}
monkey_gang: {effect: {do: seek, what: primate}}
mark: {effect: {do: mark, after: true}}
trade: {effect: {do: choose, options: [money_for_x_token, x_token_for_money]}}
helpful: {effect: {do: help}}
extra_shift: {effect: {do: extra_shift}}
take_card: {sets: n, effect: {do: take_card}}
appeal: {sets: n, effect: {do: gain, what: appeal}}
money: {sets: n, effect: {do: gain, what: money}}
x_token: {sets: n, effect: {do: gain, what: x_token}}
reputation: {sets: n, effect: {do: gain, what: reputation}}
conservation: {sets: n, effect: {do: gain, what: conservation}}
