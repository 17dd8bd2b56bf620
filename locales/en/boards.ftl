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
boards-rules-for-digits = this is a board of whole numbers, so the options for bases, digits and blanks do not apply to it
boards-twenty-four = this is the 24 game, whose numbers may go in any order and any brackets, and Sumsmith does not solve it
boards-twenty-four-help = for one order, put a blank for each sign, as in `(7 ? 8 ? 8) ? 4 = 24`
boards-unread =  this sentence was not understood, and it may decide the answer
boards-forms = a board takes `numbers 1-20`, `Numbers: 3 4 4 12`, `distinct`, `sum 15`, equations in its letters, and `find x + y`
boards-unread-help = { $setting } answers the board without it
boards-read-as-numbers = in single digits this has no solution, so it was read in whole numbers
boards-read-as-signs = the blanks between the numbers were read as signs

## Steps of a proof. Empty places are called by small letters, which $name is.
## $equation is such as "a + 3 = 7", $work such as "7 − 3 = 4", and $left such as "2 × a = 8".

boards-we-have = We have { $equation }.
boards-work-forwards = Work out { $equation } step by step: { $work }.
boards-work-backwards = Work backwards from { $equation }: { $work }.
boards-so = So { $results }.
boards-so-total = So the total of every line is { $name } = { $value }.
boards-obstacle =
    { $obstacle ->
        [not-whole] So { $name } would be { $value }, which is not a whole number.
        [negative] So { $name } would be { $value }, which is below 0.
        [out-of-range] So { $name } would be { $value }, which is outside the range.
        [no-tile] So { $name } would be { $value }, and no such tile is left.
        [taken] So { $name } would be { $value }, which is taken.
       *[ruled-out] So { $name } would be { $value }, which was ruled out.
    }
boards-gather = Gather what is alike in { $equation }: { $left }.
boards-multiple-of-sum = { $times } times { $equation }
boards-add-sums = Add { $added }. That leaves { $left }.
boards-subtract-sums = From { $from }, take away { $taken }. That leaves { $left }.
boards-add-and-subtract-sums = Add { $added }, and take away { $taken }. That leaves { $left }.
boards-counted-twice = Put { $first } and { $second } into { $top }. The middle brick is counted twice, and that leaves { $left }.
boards-in-terms-of = Write what is missing in terms of { $name }.
# $result is such as "k = 7 − r".
boards-link = From { $equation }, { $result }.
boards-put-into = Then { $equation } becomes { $filled }, which leaves { $left }.
boards-middle = The four lines through the middle cover every cell once, and the middle three more times. The three rows cover every cell once. So three middles make one line's total: { $left }.
boards-from-the-bottom = Replace each empty brick by the two beneath it, as far down as is needed: { $equations }. Solving that leaves { $left }.
boards-shared-out = The rows hold every number once, so their totals add up to the sum of all the numbers: { $left }.
boards-all-tiles = { $equation } (all the tiles)
boards-that-is-false = That is false.
boards-only-these-fit =
    { $source ->
        [narrowed] With what is still possible, { $equation } can only be { $ways }.
        [tiles] With the tiles that are left, { $equation } can only be { $ways }.
        [signs] Try the signs in { $equation }: it can only be { $ways }.
       *[numbers] With the numbers that are possible, { $equation } can only be { $ways }.
    }
# $choices is such as "{3, 9} or {4, 8}".
boards-only-these-in-some-order = To make { $equation } true with what is left, { $names } can only be { $choices } in some order.
boards-nothing-fits =
    { $source ->
        [narrowed] Nothing that is still possible makes { $equation } true.
        [tiles] None of the tiles that are left make { $equation } true.
        [signs] No signs make { $equation } true.
       *[numbers] None of the numbers that are possible make { $equation } true.
    }
# $work is one side of a sum, with a gap for a sign. $results are $count numbers, such as "7 or 12".
boards-can-make =
    { $count ->
        [0] { $work } makes no whole number
       *[other] { $work } makes { $results }
    }
boards-by-trying-signs =
    { $divides ->
        [yes] Try each pair of signs, and keep only whole numbers: { $claims }.
       *[no] Try each pair of signs: { $claims }.
    }
boards-brief-by-trying-signs =
    { $divides ->
        [yes] keeping only whole numbers: { $claims }; none is { $total }
       *[no] { $claims }; none is { $total }
    }
boards-total-comes-from = The total comes only from { $ways }.
boards-is-one-of = { $name } is { $values }
boards-sign-is = { $name } is { $sign }
boards-last-left =
    { $tiles ->
        [yes] The only tile left for { $name } is { $value }.
       *[no] The only number left for { $name } is { $value }.
    }
boards-none-left =
    { $tiles ->
        [yes] No tile is left for { $name }.
       *[no] No number is left for { $name }.
    }
boards-only-place = Every tile must be used, and the only place left for { $tile } is { $name }.
boards-no-place = Every tile must be used, but no place is left for { $tile }.
boards-too-small = Whatever signs go into { $equation }, the left side is at most { $bound }, which is too little.
boards-too-large = Whatever signs go into { $equation }, the left side is at least { $bound }, which is too much.
boards-fails =
    { $exact ->
        [yes] But { $equation } does not hold by the rules.
       *[no] But { $equation } is false.
    }
boards-try-each = { $name } is { $values }. Try each in turn.
boards-suppose = Suppose { $assignment }.

## The same steps in a few words, for the cells of a table.

boards-brief-gives = { $equation }, so { $result }
boards-brief-obstacle =
    { $obstacle ->
        [not-whole] { $assignment }, not a whole number
        [negative] { $assignment }, below 0
        [out-of-range] { $assignment }, outside the range
        [no-tile] { $assignment }, and no such tile is left
        [taken] { $assignment }, which is taken
       *[ruled-out] { $assignment }, which was ruled out
    }
boards-brief-clash = { $equations } can't all hold
boards-brief-nothing-fits = nothing fits { $equation }
boards-brief-last-left = only { $value } is left for { $name }
boards-brief-none-left = nothing is left for { $name }
boards-brief-only-place = { $tile } fits only { $name }
boards-brief-no-place = { $tile } fits nowhere
boards-brief-too-small = the most is { $bound }, too little
boards-brief-too-large = the least is { $bound }, too much
boards-brief-fails = { $equation } does not hold

## Hints, mistakes and last words.

boards-look-at = Look at { $sums }.
boards-look-at-unknown = Look at what can still go in { $name }.
boards-look-at-tile = Look for a place for the tile { $tile }.
boards-mistake = { $name } is not { $value }.
boards-total-is-called = Call the total of each line { $name }.
boards-total-is = Each line adds up to { $total }.
boards-signs-rule = Each letter, alone or in square brackets, marks a gap for a sign. Do × and ÷ before + and −.
boards-solved = Every step was forced, so this is the only solution.
boards-answer = So { $asked } = { $value }.
boards-no-solution = So there is no solution.
boards-by-search = From here no short argument is known, and a search does the rest.
boards-unfinished = The proof was stopped here, so it is incomplete.
boards-check-fails = step { $number } does not follow
boards-check-ending-fails = the steps do not lead to the ending
# Under the board, as a proof fills it in.
boards-tiles-left = Tiles left: { $tiles }
