# Chapters, their rules, and each rule's figures. docs/architecture.md describes the format.
# `decisions` names steps, and kinds of decision for the steps that no rule names.
overview:
  aim:
    figures:
      apart: {tracks: {appeal: 58, conservation: 12}}
      crossed: {tracks: {appeal: 77, conservation: 19}}
  animal_cards:
    figures: {cards: {large_cards: {cards: [469, 414]}}}
  other_cards:
    figures: {cards: {large_cards: {cards: [241, 104]}}}
  zoo_icons:
    figures:
      counted:
        icon_count:
          zoo: {map: A, animals: [401, 497], sponsors: [208], partner_zoos: [africa], universities: [science_2]}

setup:
  shared_boards:
    decisions: [deal]
    figures:
      projects: {small_cards: {cards: [103, 109, 101]}}
      players: {by_players: all}
  your_zoo:
    decisions: [map]
    figures:
      map:
        zoo:
          zoo: &start
            map: A
            buildings:
              - &kiosk {kind: kiosk, cells: [a4]}
              - &three {kind: enclosure_3, cells: [a5, a6, b6]}
  opening_hand:
    decisions: [opening_hand]
    figures: {hand: {small_cards: {cards: [484, 490, 419, 220]}}}

turn:
  action_row:
    decisions: [action, turn]
    refusals: [must_act, strength, action_first, strands_action]
    figures:
      slide:
        turns:
          with_row: true
          row: [animals, cards, build, sponsors, association]
          moves: [[action build, build enclosure_1 @b5]]
  x_tokens:
    refusals: [x_tokens, x_tokens_full]
    figures:
      spent:
        turns:
          with_row: true
          row: [animals, build, cards, sponsors, association]
          x_tokens: 2
          moves: [[action build 2, build enclosure_4 @b3+b4+c3+c4]]
      taken:
        turns:
          with_row: true
          row: [animals, build, cards, sponsors, association]
          moves: [[x_token association]]
  display:
    refusals: [not_available, hand_only, display_needs_side_2, out_of_range, display_only]
    figures:
      range: {display: {cards: [405, 231, 479, 120, 502, 243], reputation: 5}}
      table: {ranges: all}
  effects:
    decisions: [effects, order, choose]
    refusals: [cannot_pay, no_use]
    figures: {timings: {signs: [immediate, after, lasting, income, end]}}
  end_turn:
    decisions: [end_turn, refill]
    figures: {slid: {display: {cards: [405, 479, 120, 502, 243, 440]}}}
  first_turns:
    figures:
      first:
        turns:
          with_row: true
          row: &first_row [animals, sponsors, cards, build, association]
          hand: [439]
          window: [a3, e6]
          moves: [&first_turn [action build, build enclosure_2 @b4+b5]]
      second:
        turns:
          with_row: true
          row: *first_row
          hand: [439]
          window: [a3, e6]
          moves: [*first_turn, [action animals, play 439 @b4+b5]]

build:
  build_action:
    decisions: [build_action]
    refusals: [kind_needs_build_2, built_already, one_building, other_building, map_full]
    figures:
      card: {action_card: build}
      shapes: {shapes: {kinds: [enclosure_1, enclosure_2, enclosure_3, enclosure_4, enclosure_5]}}
  placement:
    decisions: [build]
    refusals: [choose_place, off_map, overlap, bad_shape, on_terrain, cell_needs_build_2, not_on_border,
      not_adjacent, no_place]
    figures:
      touching: {building: {zoo: *start, window: [a3, d7], kind: enclosure_2, at: b5+c4}, verdict: allowed}
      apart: {building: {zoo: *start, window: [a3, d7], kind: enclosure_2, at: c4+d5}, verdict: not_adjacent}
      wet: {building: {zoo: *start, window: [a3, d7], kind: enclosure_2, at: c5+c6}, verdict: on_terrain}
  placement_bonuses:
    decisions: [extra_bonus]
    figures:
      money:
        turns:
          row: *first_row
          window: [a4, e6]
          moves: [[action build, build enclosure_2 @b5+c5]]
  kiosks:
    refusals: [kiosk_too_close]
    figures:
      near:
        verdict: kiosk_too_close
        building:
          zoo: &built {map: A, buildings: [*kiosk, *three, {kind: enclosure_3, cells: [b4, b5, c4]}]}
          window: [a3, e6]
          kind: kiosk
          at: c5
      far: {building: {zoo: *built, window: [a3, e6], kind: kiosk, at: d5}, verdict: allowed}
  special_enclosures:
    decisions: [move_in]
    refusals: [one_per_zoo, no_spaces, moved_already]
    figures: {shapes: {shapes: {kinds: [petting_zoo, reptile_house, large_bird_aviary]}}}

animals:
  animals_action:
    decisions: [animals_action, animals]
    refusals: [no_animal, not_an_animal, small_from_hand]
    figures: {card: {action_card: animals}}
  conditions:
    decisions: [specialise]
    refusals: [condition, other_speciality]
    figures:
      met: {conditions: {card: 402, zoo: {map: A, animals: [401, 405]}}, verdict: allowed}
      unmet: {conditions: {card: 402, zoo: {map: A, animals: [404, 405]}}, verdict: condition}
  price:
    refusals: [money]
    figures: {elephant: {price: {card: 426, slot: 2, zoo: {map: A, partner_zoos: [africa]}}}}
  housing:
    refusals: [needs_terrain, no_home, no_flock, no_enclosure_here, wrong_enclosure, occupied, too_small]
    figures:
      larger:
        verdict: allowed
        housing:
          zoo: &two_homes {map: A, buildings: [*kiosk, *three, &two {kind: enclosure_2, cells: [b4, b5]}]}
          window: [a3, d7]
          card: 497
          at: b6
      small: {housing: {zoo: *two_homes, window: [a3, d7], card: 490, at: b4}, verdict: too_small}

other_actions:
  cards_action:
    decisions: [cards_action, cards, take_card, discard]
    refusals: [deck_empty, draw_or_snap]
    figures: {card: {action_card: cards}}
  snapping:
    decisions: [snap, take_small]
    refusals: [snap_strength, small_only]
    figures: {any: {display: {cards: [405, 231, 479, 120, 502, 243]}}}
  association_action:
    decisions: [association_action, association]
    refusals: [no_task, task_done]
    figures: {card: {action_card: association}}
  workers:
    refusals: [no_worker, workers, task_closed]
    figures: {tasks: {signs: [worker, reputation, partner_zoo, university, project]}}
  partners:
    decisions: [partner_zoo, university]
    refusals: [pick_tile, other_tile, tile_owned, tile_gone, partners_full, partner_needs_side_2,
      universities_full]
    figures:
      zoos: {tiles: {of: partner_zoos}}
      universities: {tiles: {of: universities}}
  donations:
    decisions: [donate]
    refusals: [donation_needs_side_2, donation_needs_task, donated_already]
    figures:
      given:
        turns:
          row: [animals, sponsors, association, build, cards]
          upgraded: [association]
          moves: [[action association, task worker @task_reputation, donate]]
  sponsors_action:
    decisions: [sponsors_action, sponsors, buy_sponsor]
    refusals: [not_a_sponsor, level, cards_or_money]
    figures:
      card: {action_card: sponsors}
      money:
        turns:
          row: [animals, build, cards, sponsors, association]
          break_left: 2
          moves: [[action sponsors, fundraise]]
  unique_buildings:
    refusals: [sponsors_only, needs_border, blocks_unique]
    figures: {cards: {small_cards: {cards: [243, 256, 254]}}}

projects:
  supporting:
    refusals: [pick_project, already_supported, level_taken, level_blocked, project_count, pick_markers,
      no_picks]
    figures:
      low:
        verdict: allowed
        support: {project: 103, level: 3, zoo: &african {map: A, animals: [404, 405], partner_zoos: [africa]}}
      high: {support: {project: 103, level: 2, zoo: *african}, verdict: project_count}
  left_edge:
    refusals: [token_gone]
    figures: {bonuses: {left_edge: A}}
  new_projects:
    decisions: [take_project]
    refusals: [project_breeding]
    figures:
      breeding:
        verdict: allowed
        support: {project: 124, level: 1, zoo: {map: A, animals: [404], partner_zoos: [africa]}}
  releasing:
    decisions: [vacate]
    refusals: [project_release, pick_animal, not_smallest]
    figures:
      exact: {support: {project: 116, level: 1, zoo: &cheetah {map: A, animals: [401]}}, verdict: allowed}
      other: {support: {project: 116, level: 2, zoo: *cheetah}, verdict: project_release}

tracks:
  conservation_track:
    decisions: [bonus_tile, upgrade_or_worker]
    figures: {tiles: {bonus_tiles: {}}}
  reputation_track:
    figures:
      capped:
        turns:
          row: [animals, association, sponsors, build, cards]
          reputation: 8
          moves: [[action association, task worker @task_reputation]]
      bonuses: {reputation_track: all}
  upgrades:
    decisions: [upgrade]
    refusals: [upgraded_already]
    figures: {sources: {signs: [conservation, reputation, partner_zoo, university]}}

break:
  break_steps:
    decisions: [hand_limit, tidy_up, break_over]
    figures: {steps: {signs: [hand_limit, venom, worker, discard, income, break]}}
  income:
    decisions: [income]
    figures:
      kiosk:
        income:
          window: [a2, e6]
          zoo:
            map: A
            appeal: 24
            buildings:
              - *kiosk
              - &lived_in {kind: enclosure_3, cells: [a5, a6, b6], occupied: true}
              - *two
              - {kind: pavilion, cells: [a3]}
      table: {incomes: all}

ending:
  end_trigger:
    figures:
      short: {tracks: {appeal: 72, conservation: 17}}
      met: {tracks: {appeal: 73, conservation: 17}}
  final_cards:
    decisions: [discard_final, keep_final]
    figures:
      paid: {final_card: {zoo: {map: A, animals: [401, 479], final_cards: [1]}}}
  final_score:
    decisions: [final_scoring]
    figures:
      behind: {tracks: {appeal: 81, conservation: 13}}
      ahead: {tracks: {appeal: 66, conservation: 22}}
      table: {targets: all}

confusing:
  painted_water:
    figures:
      dry: {housing: {zoo: *two_homes, window: [a3, d7], card: 497, at: b4}, verdict: needs_terrain}
  others_turn:
    figures: {met: {tracks: {appeal: 62, conservation: 21}}}
  emptying:
    figures:
      dry:
        leaving:
          window: [a3, d7]
          card: 439
          zoo: &full
            map: A
            buildings:
              - *kiosk
              - *lived_in
              - {kind: enclosure_2, cells: [b4, b5], occupied: true}
              - {kind: enclosure_4, cells: [c3, c4, d4, d5], occupied: true}
      wet: {leaving: {zoo: *full, window: [a3, d7], card: 497}}
  moving:
    figures: {moved: {leaving: {zoo: *full, window: [a3, d7], card: 490}}}
  reminders:

abilities:
  every_ability:
    figures: {list: {abilities: base}}
  choosing_cards:
    decisions: [keep, keep_animal, dig, sell, pouch, pick]
    refusals: [animals_only, pick_exactly, pick_at_most]
    figures: {cards: {small_cards: {cards: [404, 490, 440, 473]}}}
  extra_actions:
    decisions: [extra_action, card_in_use, move_action, multiplier, action_card]
    refusals: [there_already, other_action, real_action_only, x_token_only]
    figures: {signs: {signs: [extra_action, multiplier, clever]}}
  attacks:
    decisions: [pilfer, hypnotise, theft, borrow_action]
    refusals: [venom_due, constricted]
    figures: {cards: {small_cards: {cards: [470, 474, 458, 485]}}}

reference:
  strength_tables:
    figures:
      build: {strengths: build}
      animals: {strengths: animals}
      cards: {strengths: cards}
      association: {strengths: association}
      sponsors: {strengths: sponsors}
  every_icon:
    figures: {list: {icons: all}}
  every_bonus:
    figures: {list: {bonuses: base}}
  every_map:
    refusals: [no_harbor, harbor_used, sale_strands_action]
    figures: {list: {maps: base}}

variants:
  first_game:
    figures: {hand: {first_game: all}}
  peaceful:
    figures: {abilities: {solo_abilities: all}}
  solo:
    figures: {won: {tracks: {appeal: 80, conservation: 15}}}
  challenge:
    decisions: [next_game]
    figures: {passed: {challenge: [[62, 18], [71, 19], [60, 23]]}}
  more_maps:
    decisions: [claim_area, area_reward, store, rescue]
    refusals: [not_rescuable, no_boost, not_stored]
    figures: {list: {maps: later}}
  more_bonuses:
    figures: {list: {bonuses: later}}

marine_worlds:
  expansion:
    figures: {cards: {large_cards: {marine_worlds: true, cards: [530, 552]}}}
  draft:
    decisions: [draft, draft_deal, draft_pick, draft_pass, draft_keep, draft_over]
    refusals: [same_action]
    figures: {three: {drafted: {marine_worlds: true, cards: [build_1, build_3, cards_2]}}}
  alternatives:
    decisions: [take_sponsor, discard_sponsor]
    refusals: [no_extra, extra_used, one_terrain_cell, not_in_supply, take_a_sponsor]
    figures: {list: {alternatives: {marine_worlds: true}}}
  aquariums:
    refusals: [not_on_water]
    figures:
      shapes: {shapes: {marine_worlds: true, kinds: [small_aquarium, large_aquarium]}}
      wet:
        verdict: allowed
        building: {marine_worlds: true, zoo: *start, window: [a3, d7], kind: small_aquarium, at: b5+c5}
      dry:
        verdict: needs_terrain
        building: {marine_worlds: true, zoo: *start, window: [a3, d7], kind: small_aquarium, at: b4+b5}
  shared_spaces:
    decisions: [split, unhouse]
    refusals: [aquariums_full]
    figures:
      alone:
        verdict: aquariums_full
        housing:
          marine_worlds: true
          zoo: {map: A, buildings: [*kiosk, *three, &tank {kind: small_aquarium, cells: [b5, c5]}]}
          window: [a3, d7]
          card: 545
          at: b5
      pooled:
        verdict: allowed
        housing:
          marine_worlds: true
          zoo: {map: A, buildings: [*kiosk, *three, *tank, {kind: large_aquarium, cells: [c4, d3, d4, d5, d6]}]}
          window: [a3, d7, d3]
          card: 545
          at: b5
  reef:
    figures:
      first:
        turns:
          marine_worlds: true
          row: *first_row
          hand: [530, 534]
          x_tokens: 1
          moves:
            - &aquarium_built [action build, build small_aquarium @b5+c5]
            - &clownfish_played [action animals, play 530 @b5+c5]
      second:
        turns:
          marine_worlds: true
          row: *first_row
          hand: [530, 534]
          x_tokens: 1
          moves: [*aquarium_built, *clownfish_played, [action animals 1, play 534 @b5+c5]]
  waves:
    figures:
      washed: {refill: {marine_worlds: true, cards: [405, 231, 479, 502, 243], deck: [536, 440]}}
  animal_universities:
    refusals: [animal_university_owned]
    figures: {tiles: {tiles: {marine_worlds: true, of: universities}}}
  kept_tiles:
    refusals: [cannot_spend]
    figures: {tiles: {bonus_tiles: {marine_worlds: true}}}
  marks:
    decisions: [mark, shark_attack]
    refusals: [not_markable]
    figures: {cards: {small_cards: {marine_worlds: true, cards: [529, 544, 546]}}}
  sea_abilities:
    decisions: [symbiosis, keep_sponsor, glide, adapt, extra_shift, cut_down]
    refusals: [keep_a_sponsor, not_empty, no_worker_there]
    figures: {list: {abilities: later}}
  sea_sponsors:
    decisions: [recall, expedition, grow, lift, put_back]
    refusals: [not_grown, no_way_back, not_a_person]
    figures: {cards: {large_cards: {marine_worlds: true, cards: [272, 280]}}}

gallery:
  every_animal:
    figures: {cards: {deck: {of: animals, box: base}}}
  every_sponsor:
    figures: {cards: {deck: {of: sponsors, box: base}}}
  every_project:
    figures: {cards: {deck: {of: projects, box: base}}}
  every_final_card:
    figures: {cards: {deck: {of: final_cards, box: base}}}
  sea_cards:
    figures:
      animals: {deck: {of: animals, box: later}}
      sponsors: {deck: {of: sponsors, box: later}}
      projects: {deck: {of: projects, box: later}}
      final_cards: {deck: {of: final_cards, box: later}}
