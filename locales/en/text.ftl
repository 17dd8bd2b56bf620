### Rules as a player reads them, verdicts, and the labels of a solution.

## Rules for letters and boxes. A "plain box" is one with no letter in it.

text-letters-differ = Each letter is a different digit.
text-box-hides-a-digit = A plain box hides any one digit.
text-no-leading-zero = No number starts with 0.
text-base = Work in base { $base }, with the digits 0 to { $last }.
text-base-above-ten = Work in base { $base }, with the digits 0 to { $last }; the digit A is ten.
text-letters-take-only = Letters take only the digits { $digits }.
text-boxes-take-only = Plain boxes take only the digits { $digits }.
text-one-to-nine-once = The digits 1 to 9 each stand once in the whole calculation.
text-leading-zero-allowed = A number may start with 0.
text-lone-letter-not-zero = A number of one letter is not 0.
text-letters-may-be-equal = Different letters may have the same digit.
text-boxes-take-unused-digits = No plain box hides a digit that a letter has or that is printed.
text-boxes-differ = No two plain boxes hide the same digit.
text-digits-are-letters = The digits printed here are letters too.

## Rules for grids and for boards of whole numbers. A "sum" is any line of arithmetic.

text-use-each-once = Use { $least } to { $most } once each.
text-work-left-to-right =
    { $fractions ->
        [yes] Work each sum left to right, or top to bottom; fractions are allowed on the way.
       *[no] Work each sum left to right, or top to bottom; every division is exact.
    }
text-work-by-precedence =
    { $fractions ->
        [yes] Do × and ÷ before + and −; fractions are allowed on the way.
       *[no] Do × and ÷ before + and −; every division is exact.
    }
text-no-negatives = No step goes below 0.
text-cross-math = Fill the empty boxes so that every sum is true, across and down.
text-snake = Fill the empty boxes so that the sum along the path is true. Do × and ÷ before + and −.
text-wall-of-sums = Each brick is the sum of the two beneath it.
text-wall-of-products = Each brick is the product of the two beneath it.
text-wall-of-differences = Each brick is the difference of the two beneath it.
text-magic-square = Every row, every column and both diagonals add up to the same total.
text-magic-triangle = All three sides add up to the same total.
text-magic-total = That total is { $total }.
text-pictures = Each picture or name stands for one whole number.
text-missing-number = Each box hides a whole number.
text-signs = Put a sign in each gap to make it true. Do × and ÷ before + and −.
text-signs-only = Use only { $signs }.
text-use-the-tiles = Use the tiles, each at most once.
text-numbers-from-to = The missing numbers are from { $least } to { $most }.
text-numbers-differ = Each missing number differs from all the other numbers.

## Questions

text-make-large = Make { $formula } as large as you can.
text-make-small = Make { $formula } as small as you can.
text-what-is = What is { $formula }?
text-how-many-solutions = How many solutions are there?
text-how-many-values = How many different values can { $formula } take?
text-total-of-values = What is the sum of all the values that { $formula } can take?
text-what-does-it-spell = What does { $digits } spell?

## Verdicts. $by_user is "yes" if Ctrl-C stopped the search, and "no" if the time limit did.

text-solutions =
    { $count ->
        [1] Exactly one solution.
       *[other] { $count } solutions.
    }
# The puzzle asks for the largest or smallest value of something.
text-best-solutions =
    { $count ->
        [1] No other solution is as good.
       *[other] { $count } solutions are equally good.
    }
text-largest-value = The largest value of { $formula } is { $value }.
text-smallest-value = The smallest value of { $formula } is { $value }.
text-at-least =
    { $count ->
        [0] No solution so far.
        [one] At least { $count } solution.
       *[other] At least { $count } solutions.
    }
text-no-solution = No solution.
text-no-solution-because = No solution: { $reason }.
text-stopped-with-best-so-far =
    { $by_user ->
        [yes] Stopped by Ctrl-C with the best so far: there may be a better.
       *[no] Stopped by the time limit with the best so far: there may be a better.
    }
text-stopped-with-solutions =
    { $by_user ->
        [yes]
            { $count ->
                [one] Stopped by Ctrl-C with { $count } solution so far: the search is incomplete.
               *[other] Stopped by Ctrl-C with { $count } solutions so far: the search is incomplete.
            }
       *[no]
            { $count ->
                [one] Stopped by the time limit with { $count } solution so far: the search is incomplete.
               *[other] Stopped by the time limit with { $count } solutions so far: the search is incomplete.
            }
    }
# `numbers` is a keyword, which stays in English.
text-unbounded =
    { $count ->
        [0] No solution was found among small numbers, but the equations show no upper limit for { $name }, so the search is incomplete. Give a range, such as `numbers 1-20`.
        [one] At least { $count } solution. The equations show no upper limit for { $name }, so the count is incomplete. Give a range, such as `numbers 1-20`.
       *[other] At least { $count } solutions. The equations show no upper limit for { $name }, so the count is incomplete. Give a range, such as `numbers 1-20`.
    }
# $solutions is such as "exactly one solution", and $difference such as "as a subtraction".
text-near = It has { $solutions } { $difference }.
text-near-with-settings = It has { $solutions } { $difference } (with { $settings }).
# One of several ways in which the rows of a calculation could line up.
text-one-alignment =
    { $first ->
        [yes] either { $equations }
       *[no] or { $equations }
    }

## A solution

# These label the row of small figures above a sum or a subtraction.
text-carries = carries
text-borrows = borrows
# A square root, perhaps with something left over.
text-gives-root = { $number } gives root { $root }
text-greatest =
    { $so_far ->
        [yes] Greatest { $formula } so far: { $value }
       *[no] Greatest { $formula }: { $value }
    }
text-least =
    { $so_far ->
        [yes] Least { $formula } so far: { $value }
       *[no] Least { $formula }: { $value }
    }
text-goal-has-no-value = { $formula } has no value
