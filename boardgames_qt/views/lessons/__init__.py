"""The lessons: the page of chapters, and the table on which one is taken."""
