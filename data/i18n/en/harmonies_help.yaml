blurb: Stack tokens into forests, peaks and rivers, and shape the land so that animals come to live there.
