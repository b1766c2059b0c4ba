"""The lessons: the table on which a chapter is taken, with its board and directions."""
