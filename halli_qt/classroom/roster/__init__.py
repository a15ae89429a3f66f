"""Class lists. `files` gives sheets of cells, `columns` guesses their layout, `reading` makes a
roster of them, and `doubts` checks that roster against the sheet, so that the teacher is asked."""
