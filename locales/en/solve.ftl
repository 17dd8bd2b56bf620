### What solving finds. $asked is a formula such as "A + B". $complete is "no" if the search was stopped.

## The answer to a question. $solutions is how many solutions there are.

solve-one-value =
    { $complete ->
        [no]
            { $solutions ->
                [one] { $asked } = { $value } in the { $solutions } solution found so far.
               *[other] { $asked } = { $value } in the { $solutions } solutions found so far.
            }
       *[yes]
            { $solutions ->
                [1] { $asked } = { $value } in the only solution.
                [2] { $asked } = { $value } in both solutions.
               *[other] { $asked } = { $value } in all { $solutions } solutions.
            }
    }
solve-several-values =
    { $complete ->
        [no]
            { $count ->
                [one] { $asked } takes { $count } value ({ $values }) in the { $solutions } solutions found so far.
               *[other] { $asked } takes { $count } values ({ $values }) in the { $solutions } solutions found so far.
            }
       *[yes]
            { $count ->
                [one] { $asked } takes { $count } value ({ $values }) in the { $solutions } solutions.
               *[other] { $asked } takes { $count } values ({ $values }) in the { $solutions } solutions.
            }
    }
solve-never-a-value =
    { $complete ->
        [no] { $asked } has no value in any solution found so far.
       *[yes]
            { $solutions ->
                [1] { $asked } has no value in the only solution.
               *[other] { $asked } has no value in any of the { $solutions } solutions.
            }
    }
solve-very-many-values = { $asked } takes more than { $count } values, among them { $values }.
# A long list of values, cut short.
solve-values-and-so-on = { $first } … { $last }
# "Some" is some of the solutions.
solve-sometimes-no-value = In some it has no value.
solve-in-decimal =
    { $count ->
        [1] That value is in decimal.
       *[other] Those values are in decimal.
    }
solve-how-many-solutions =
    { $count ->
        [one] There is { $count } solution.
       *[other] There are { $count } solutions.
    }
solve-answer-is = The answer is { $answer }.
solve-total-of-values = The values of { $asked } add up to { $total }.

## Here $solutions is a noun phrase such as "3 solutions".

solve-it-has = It has { $solutions }.
solve-game-needs-one-solution = this puzzle has { $solutions }, and a game needs exactly one
solve-game-needs-one-answer = this puzzle has { $solutions } and no one value of { $asked }, and a game needs one answer
solve-give-one-of-them = { $name } can be { $first } or { $second }: give one of them
solve-no-game-without-solution = this puzzle has no solution: no choice of values makes all of it hold
solve-no-game-without-solution-because = this puzzle has no solution: { $reason }

## Why there is no solution. Each follows "No solution:".

solve-more-letters-than-digits = there are { $letters } letters for { $digits } digits
solve-no-digit-left = the rules and the givens leave no digit for { $name }
solve-too-few-digits-left = there are { $letters } letters, and only { $digits } digits that any of them can take
solve-too-few-digits-for-blanks = there are { $blanks } blanks that must differ, and digits for only { $digits }
solve-never-holds = { $statement } can't hold, whatever the digits
solve-total-too-short = the total { $total } is too short: { $work } is always more
solve-total-too-long = the total { $total } is too long: { $work } is always less
solve-always-more = { $work } is always more than { $total }
solve-always-less = { $work } is always less than { $total }
solve-sum-has-no-set = no numbers make { $line } come to { $total }
solve-sum-has-no-set-with-givens = no numbers make { $line } come to { $total } with these givens
solve-several-given-as-one = each equation has one by itself, so these may be several puzzles given as one
solve-too-few-tiles =
    { $tiles ->
        [one] the bank has { $tiles } tile for { $places } empty places
       *[other] the bank has { $tiles } tiles for { $places } empty places
    }
# An equation, and where it stands on the board.
solve-equation-at = { $equation } ({ $line })
solve-no-numbers-fit =
    { $count ->
        [1] no whole numbers make { $equations } true
       *[other] no whole numbers make these hold together: { $equations }
    }
solve-no-allowed-numbers-fit =
    { $count ->
        [1] no numbers that the rules allow make { $equations } true
       *[other] no numbers that the rules allow make these hold together: { $equations }
    }
solve-no-tiles-fit =
    { $count ->
        [1] no tiles of the bank make { $equations } true
       *[other] no tiles of the bank make these hold together: { $equations }
    }
solve-no-signs-fit =
    { $count ->
        [1] no signs make { $equations } true
       *[other] no signs make these hold together: { $equations }
    }

## Other readings of a puzzle. Each completes "It has one solution …".

solve-if-left-to-right = if each sum runs left to right
solve-if-precedence = if × and ÷ come first
solve-if-negatives = if a step may go below 0
solve-if-fractions = if a division may leave a fraction
solve-if-precedence-and-fractions = if × and ÷ come first and may leave a fraction
# "products" and "differences" are keywords, which stay in English.
solve-if-wall-of-products = if each brick is the product of the two beneath it (write "wall; products" above it)
solve-if-wall-of-differences = if each brick is the difference of the two beneath it (write "wall; differences" above it)
solve-as-addition = as an addition
solve-as-subtraction = as a subtraction
solve-as-multiplication = as a multiplication
solve-if-remainder = if the division may leave a remainder (write // for /)
solve-if-partials-reversed = with the partial products in the other order
solve-if-placed-by-length = if the rows are placed by their lengths and not their indentation
solve-if-lone-zero = if a word of one letter may be 0
solve-if-leading-zero = if a word may start with 0
solve-if-blanks-reuse-digits = if a blank may take a digit that is in use
solve-if-blanks-equal = if two blanks may have the same digit
solve-in-base = in base { $base }
solve-if-letters-equal = if different letters may have the same digit
solve-if-letter-is-blank = if each { $name } is a blank
solve-if-digits-are-letters = if the digits are letters too

## Errors

solve-rows-unsettled = the rows of this working could line up in more than one way
solve-indent-rows = indent them as they were printed
solve-strategy-too-large = this puzzle has { $symbols } symbols, and the limit for a strategy or an export is { $limit }
solve-strategy-needs-digits = brute force and the search by columns are for digits, and this puzzle is in whole numbers or signs
# $setting is the option that gives the order in which letters are tried.
solve-order-names-stranger = { $setting } names `{ $name }`, which is not in the puzzle
solve-order-names-twice = { $setting } names { $name } twice
solve-order-leaves-out = { $setting } leaves out { $names }
solve-order-name-each-once = name each of them once, parted by commas
solve-heading-or-puzzle = if this is a heading, take it out and give it with { $setting }
solve-too-many-puzzles = a sheet holds at most { $puzzles } puzzles, and { $mebibytes } MiB of them
