action: used {action:piece} at strength {strength}
action_name: "{action:piece}"
x_action: gave up {pieces} for an X-token
building: a {kind:piece}
buildings: "{count} {kind:piece}s"
built: built {buildings}
played: played {pieces}
supported: supported {pieces}
released: released {pieces}
took: took {pieces}
kept_openly: kept {pieces}
took_tile: took the {pieces}
upgraded: upgraded {pieces}
drew: drew {count:card/cards}
kept: kept {count:card/cards}
sold: sold {count:card/cards}
discarded: discarded {count:card/cards}
tucked: tucked {count:card/cards}
display_discarded: discarded {pieces} from the display
discarded_openly: showed and discarded {pieces}
marked: marked {pieces}
rescued: rescued {pieces}
sent_away: sent {pieces} on an expedition
camouflage_used: used Camouflage for {pieces}
tile_kept: kept a tile ({pieces})
tile_spent: spent a tile ({pieces})
area_claimed: took the {pieces}
removed: cut down {buildings}
put_back: moved {buildings}
stored: stored {count:card/cards}
retrieved: took {count:card/cards} out of the store
reef: set off the reef
grown: grew an enclosure
boosted: raised an action's strength
concealed: concealed a strength number
worker_returned: took a worker back
found_nothing: searched in vain
washed: A wave washed {pieces} out of the display.
card_move: "{action:piece} to slot {slot}"
card_moved: moved {moves}
raised: raised {amount} money
donated: donated
reputation: worked for reputation
hired: hired a worker
break_token: moved the break {steps:step/steps}
called_break: called the break with {steps:step/steps}
end_triggered: triggered the end
venom: poisoned {seats}
constricted: constricted {seats}
hypnotised: hypnotised {seats}
stole_money: stole money from {seats}
stole_card: stole a card from {seats}
figure: "{seat:player} {amount:signed}"
figure_with_points: "{figure} ({points})"
break: Break {number} began.
break_with_income: "Income at break {number}: {incomes}."
sentences: "{first} {next}"
ending: The zoos were scored.
