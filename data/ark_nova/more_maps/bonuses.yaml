# The bonuses that the later maps add.
money_3: {do: gain, what: money, n: 3}
money_4: {do: gain, what: money, n: 4}
appeal_1: {do: gain, what: appeal}
appeal_2: {do: gain, what: appeal, n: 2}
reputation_3: {do: gain, what: reputation, n: 3}
kiosk_or_pavilion: {do: build, kinds: [kiosk, pavilion]}
special_enclosure_or_aquarium: {do: build, kinds: [reptile_house, large_bird_aviary]}
continent_marker: {do: claim_area}
rescue_dig: {do: rescue}
store: {do: store}
extra_shift: {do: extra_shift}
conceal: {do: conceal}
mark: {do: mark, after: true}
adapt_1: {do: adapt}
adapt_3: {do: adapt, n: 3}
animal_magnet: {do: attract, what: animal}
cut_down: {do: cut_down}
hunter_4: {do: hunt, n: 4}
scavenging_3: {do: scavenge, n: 3}
shark_attack_1: {do: shark_attack}
wave: {do: wave}
find_person: {do: seek, what: person}
free_person: {do: buy_sponsor, what: person}
person_and_conservation: {do: combine, options: [find_person, conservation_1]}
