spirit: kept the {card:harmonies.card} spirit
group: took three tokens
placed: placed {colours}
card: took the {card:harmonies.card}
swap: removed the {card:harmonies.card} from the row
animal: the {card:harmonies.card}{points:gain}
settled: settled {animals}
last_round: made this the last round
