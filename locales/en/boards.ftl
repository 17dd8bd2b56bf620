### Reading boards of whole numbers: cross-math, number walls, magic shapes, pictures and signs.
### Text in backticks is Sumsmith's own notation, and stays in English.

boards-too-many-unknowns = this board is past the limit of { $limit } unknowns
boards-number-too-long = this number is past the limit of { $limit } digits for a board
boards-cross-math-too-large = this board is past the limit of { $limit } rows and columns
boards-square-too-large = this magic square is past the limit of { $limit } rows
boards-too-many-rows = this is past the limit of { $limit } rows
boards-too-many-gaps = this is past the limit of { $limit } gaps for signs
boards-number-due = a number or a blank is due here
boards-run-without-equals = the run of cells through this sign has no `=`
boards-stray-cell = this cell belongs to no equation
boards-line-up = each sign needs a number or a blank on both sides, in line across or down
boards-wall-misshapen = each row of a wall has one brick more than the last, and these rows have { $lengths }
boards-square-misshapen = a magic square has 3 or more rows, and as many cells in each, but these rows have { $lengths }
boards-triangle-misshapen = a magic triangle has one circle, then rows of two, then a full side, and these rows have { $lengths }
boards-mark-blanks = mark each empty place with `?`
boards-wall-not-upside-down = the text says that a brick comes from the two above it, but this wall has its one brick at the top
boards-no-equation = there is no equation of whole numbers here
boards-phrase-does-not-fit = this does not fit the board, or contradicts what else is said
boards-phrase-does-not-fit-help = take it out, or change the drawing
boards-option-not-read = this can't be read as a range, or as a formula in the letters of the board
boards-unread = this sentence was not understood, and it may decide the answer
boards-forms = a board takes `numbers 1-20`, `Numbers: 3 4 4 12`, `distinct`, `sum 15`, equations in its letters, and `find x + y`
boards-unread-help = { $setting } answers the board without it
boards-read-as-numbers = in single digits this has no solution, so it was read in whole numbers
boards-read-as-signs = the blanks between the numbers were read as signs
