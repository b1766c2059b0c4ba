blurb: Juggle four currencies, buy gardens and towers at just the right price, and wall in the finest palace.
