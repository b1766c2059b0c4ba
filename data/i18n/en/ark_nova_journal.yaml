action: used {action:piece} at strength {strength}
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
raised: raised {amount} money
donated: donated
reputation: worked for reputation
hired: hired a worker
called_break: called the break
end_triggered: triggered the end
venom: poisoned {seats}
constricted: constricted {seats}
hypnotised: hypnotised {seats}
stole_money: stole money from {seats}
stole_card: stole a card from {seats}
figure: "{seat:player} {amount:signed}"
break: Break {number} began.
break_with_income: "Income at break {number}: {incomes}."
ending: The zoos were scored.
