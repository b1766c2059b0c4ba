# Each animal ability is one effect. `sets` names the field that an animal's own value fills in.
pack: {effect: {do: gain, what: appeal, per: predator}}
iconic: {sets: per, effect: {do: gain, what: appeal, all_zoos: true, most: 8}}
petting_zoo_animal: {effect: {do: gain, what: appeal, n: 3, per: petting_zoo}}
inventive: {sets: n, effect: {do: gain, what: x_token}}
inventive_bear: {effect: {do: gain, what: x_token, per: bear, all_zoos: true, most: 3}}
inventive_primate: {effect: {do: gain, what: x_token, per: primate, steps: [1, 3, 5]}}
full_throated: {effect: {do: hire}}
jumping: {sets: n, effect: {do: jump}}
sprint: {sets: n, effect: {do: draw}}
hunter: {sets: n, effect: {do: hunt}}
perception: {sets: n, effect: {do: perceive}}
scavenging: {sets: n, effect: {do: scavenge}}
snapping: {sets: n, effect: {do: snap}}
sponsor_magnet: {effect: {do: take_sponsors}}
digging: {sets: n, effect: {do: dig}}
sunbathing: {sets: n, effect: {do: sell}}
pouch: {sets: n, effect: {do: pouch}}
resistance: {effect: {do: draw_final, n: 2}}
assertion: {effect: {do: take_project}}
dominance: {effect: {do: take_project, what: primate}}
posturing: {sets: n, effect: {do: build, kinds: [kiosk, pavilion]}}
peacocking: {effect: {do: build, kinds: [large_bird_aviary]}}
clever: {effect: {do: move_action, after: true}}
boost: {sets: what, effect: {do: move_action, after: true}}
action: {sets: what, effect: {do: extra_action, after: true}}
determination: {effect: {do: extra_action, after: true}}
multiplier: {sets: what, effect: {do: multiplier}}
venom: {sets: n, effect: {do: venom}}
constriction: {effect: {do: constrict}}
pilfering: {sets: n, effect: {do: pilfer}}
hypnosis: {sets: n, effect: {do: hypnotise}}
flock: {sets: n, effect: {do: flock}}
