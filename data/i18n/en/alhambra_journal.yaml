took: took {cards}
bought: bought {tiles}
built: built {tiles}
reserved: bought {tiles} for the reserve
gave: bought {tiles} for Dirk
redesign_add: built {tile:piece} from the reserve
redesign_remove: moved {tile:piece} to the reserve
redesign_swap: replaced {old:piece} with {tile:piece}
passed: had to pass
points: "{seat:player} {points:signed}"
scoring: "Scoring {number}: {points}."
final_scoring: "The final scoring: {points}."
won: "{tile:piece} went to {seat:player}"
leftovers: "The bag ran out: {won}."
no_leftovers: The bag ran out.
