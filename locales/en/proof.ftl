### The steps of a proof.
###
### Each step is worded twice. The full wording is whole sentences. The `proof-brief-…` messages are
### for the cells of a table, and have no capital and no full stop. A `proof-claim-…` is a statement
### that is complete in itself, such as "E is 4 or 5"; it has no capital and no full stop either,
### and arrives in other messages as $claims (perhaps several), $statement or $rule.

## Names

# Two parts of one formula, side by side. Leave it as it is.
proof-formula = { $left }{ $right }
proof-digit-range = { $first } to { $last }
# A row of a written calculation, by the small letter that stands beside it.
proof-name-row = row { $letter }
# A number of a long division or a square root, as it stands in a formula.
proof-name-part =
    { $part ->
        [divisor] divisor
        [dividend] dividend
        [quotient] quotient
        [square] square
       *[root] root
    }
proof-name-the-part =
    { $part ->
        [divisor] the divisor
        [dividend] the dividend
        [quotient] the quotient
        [square] the square
       *[root] the root
    }
# A cell of a grid of three by three, in a table.
proof-name-cell =
    { $cell ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
        [5] centre
        [6] middle right
        [7] bottom left
        [8] bottom middle
       *[9] bottom right
    }
proof-name-the-cell =
    { $cell ->
        [1] the top left cell
        [2] the top middle cell
        [3] the top right cell
        [4] the middle left cell
        [5] the centre cell
        [6] the middle right cell
        [7] the bottom left cell
        [8] the bottom middle cell
       *[9] the bottom right cell
    }
# What comes into a column, as it stands in a formula: "E + 0 + carry".
proof-name-carry =
    { $kind ->
        [borrow] borrow
       *[carry] carry
    }
# What goes out of a column, as it stands in a formula.
proof-name-carry-out =
    { $kind ->
        [borrow] borrow out
       *[carry] carry out
    }
proof-name-carry-into =
    { $kind ->
        [borrow] the borrow from { $column }
       *[carry] the carry into { $column }
    }
# A column, in a table.
proof-name-place =
    { $place ->
        [0] units
        [1] tens
        [2] hundreds
        [3] thousands
        [4] ten-thousands
        [5] hundred-thousands
       *[6] millions
    }
proof-name-the-place =
    { $place ->
        [0] the units
        [1] the tens
        [2] the hundreds
        [3] the thousands
        [4] the ten-thousands
        [5] the hundred-thousands
       *[6] the millions
    }
# Counted from the right, as the start of the proof says.
proof-name-column = column { $number }
proof-name-the-column = column { $number } from the right
# $calculation is such as "AB × C" or "row c".
proof-name-column-of = { $column } of { $calculation }
# A $calculation: the adding up of the rows of a long multiplication.
proof-name-the-addition = the addition
# An equation that is too long to quote, by its last number.
proof-name-long-rule = the line that ends in { $last }
# What the digits of a column come to, which have just been written out.
proof-name-this-total = this total
# The $subject of a bound, where that is an equation's right side: "D = T + 10 − L, which is at least 3".
proof-name-which = { $equation }, which

## Statements

# $values is such as "4 or 5".
proof-claim-is = { $subject } is { $values }
proof-claim-are-each = { $subjects } are each { $values }
proof-claim-is-not = { $subject } is not { $values }
proof-claim-not-zero =
    { $count ->
        [1] { $unknowns } is not 0
       *[other] { $unknowns } are not 0
    }
proof-claim-carries =
    { $kind ->
        [borrow] the column borrows { $values }
       *[carry] the column carries { $values }
    }
proof-claim-carries-nothing =
    { $kind ->
        [borrow] the column borrows nothing
       *[carry] the column carries nothing
    }
proof-brief-carries =
    { $kind ->
        [borrow] borrows { $values }
       *[carry] carries { $values }
    }
proof-brief-carried-into =
    { $kind ->
        [borrow] { $values } borrowed from { $column }
       *[carry] { $values } carried into { $column }
    }
# $letters are two or more.
proof-claim-used-up = { $letters } use up { $values } between them
proof-claim-used-up-in-sum = these cells use up { $values }
proof-brief-used-up = { $values } used up
# Other letters have these digits.
proof-claim-taken =
    { $count ->
        [1] { $values } is taken
       *[other] { $values } are taken
    }
# Follows the digits that it is about: "N = 8, taken".
proof-brief-taken =
    { $count ->
        [1] taken
        [2] both taken
       *[other] all taken
    }
proof-claim-ruled-out =
    { $count ->
        [1] { $values } was ruled out
       *[other] { $values } were ruled out
    }
# $count is the number of steps.
proof-claim-ruled-out-in =
    { $count ->
        [1] step { $steps } ruled out { $values }
       *[other] steps { $steps } ruled out { $values }
    }
# In a row of a table, of what was found earlier in that row or in the rows that it stands beneath.
proof-claim-ruled-out-here = this case ruled out { $values }
proof-claim-not-allowed = the puzzle does not allow { $values }
# A column of a subtraction gives the digit under the line, perhaps after borrowing.
proof-claim-gives = { $left } gives { $right }
# $work is such as "2 − 6", and $worked such as "10 + 2 − 6 = 6".
proof-claim-needs-borrow = { $work } needs a borrow, and { $worked }
proof-claim-ends-in = { $left } ends in { $right }
# The two have the same last digits.
proof-claim-ends-like = { $left } ends like { $right }
proof-claim-must-end-like = it must end like { $value }
proof-claim-even = { $number } is even
proof-claim-odd = { $number } is odd
proof-claim-same-parity = { $left } and { $right } are both even or both odd
proof-claim-multiple = { $number } is a multiple of { $divisor }
proof-claim-leaves = { $number } leaves { $remainder } on division by { $divisor }
proof-claim-same-remainder = { $left } and { $right } differ by a multiple of { $divisor }
proof-claim-just-the-carry = { $digit } is just the carry
proof-claim-just-the-carry-not-zero = { $digit } is just the carry and not 0
proof-claim-right-carries = the column to its right carries { $digit }
# $value may be worked out: "9 + 8 = 17".
proof-claim-bound =
    { $end ->
        [most] { $subject } is at most { $value }
       *[least] { $subject } is at least { $value }
    }
proof-claim-between = { $subject } is at least { $least } and at most { $most }
# "It" is the number that has just been worked out, here and in the next two.
proof-claim-its-bound =
    { $end ->
        [most] it can be at most { $value }
       *[least] it must be at least { $value }
    }
proof-claim-place-digit =
    { $place ->
        [0] its units digit must be { $digit }
        [1] its tens digit must be { $digit }
        [2] its hundreds digit must be { $digit }
        [3] its thousands digit must be { $digit }
        [4] its ten-thousands digit must be { $digit }
        [5] its hundred-thousands digit must be { $digit }
       *[6] its millions digit must be { $digit }
    }
proof-claim-numbered-digit = its digit { $number } from the right must be { $digit }
proof-claim-not-both = { $unknown } can't be both { $first } and { $second }
proof-claim-not-shared = { $first } and { $second } can't both be { $digit }

## The digits that an equation is tried with, in brackets after it

proof-with-notes = { $statement } ({ $notes })
# The digits that no letter has taken yet.
proof-note-left = { $values } left
# Fewer digits than are left: earlier steps ruled the others out for the letters or cells in hand.
proof-note-candidates = candidates { $values }
proof-note-from = { $unknowns } from { $values }
proof-note-carry = { $carry } { $values }

## Going on from one statement to the next

proof-given = We know that { $rule }.
proof-given-so = Since { $rule }, we know that { $statement }.
proof-then = Then { $claims }.
proof-so = So { $claims }.
proof-but = But { $claims }.
proof-suppose = Suppose { $claims }.
proof-impossible = That can't be.
proof-brief-impossible = impossible
proof-brief-at = { $place }: { $fact }
proof-brief-so = { $fact } → { $result }
proof-brief-but = { $fact }, but { $objection }
proof-brief-if = if { $supposed }, { $clash }
# These go on with the equation of the step before.
proof-likewise = Likewise, { $claims }.
# Stands for the equation that has just been written.
proof-brief-likewise = likewise { $claims }
# $fact bounds one side of a column, and $target is the other side.
proof-brief-out-of-reach =
    { $end ->
        [most] { $fact }, too small for { $target }
       *[least] { $fact }, too big for { $target }
    }
# $fact says what a column comes to, which does not agree with what it is known to carry.
proof-brief-must-carry =
    { $carry ->
        [0] { $fact }, but it can't carry
       *[other] { $fact }, but it must carry { $carry }
    }
proof-brief-over-digit = { $fact }, with { $digit } under the line

## Where an equation comes from

proof-in-column = In { $column }, { $statement }.
# A column of a subtraction, under which no digit is written.
proof-in-empty-column = In { $column }, with nothing left under the line, { $statement }.
# The second of two columns that are filled together.
proof-with-column = And in { $column }, { $statement }.
# The second of two columns that are filled together.
proof-brief-with-column = { $fact }, and { $column }: { $statement }
# Follows a list of the ways to fill another column.
proof-try-in-column = Try these in { $column }, where { $statement }.
# $ways are such as "(1, 2) and (3, 4)".
proof-ways-that-fit = There, only { $ways } can work.
proof-ways-that-fail = There, { $ways } can't work.
proof-from-column = From { $column }, { $statement }.
# $whole has one letter on both sides, and $statement is what is left without it.
proof-in-column-cancelling = In { $column }, { $whole }, so { $statement }.
proof-brief-cancelling = { $column }: { $letter } cancels, { $statement }
# $relation is an equation, which is put into the one that has just been written.
proof-substituted = Using { $relation } there, { $statement }.
proof-brief-substituted = { $column }, with { $relation }: { $statement }
# $name is such as "carry₁", and $meaning such as "the carry into the tens".
proof-name-for = { $name } for { $meaning }
proof-write = Write { $names }.
# $first and $second are equations.
proof-two-columns = From { $first_column }, { $first }. From { $second_column }, { $second }.
proof-two-equations = By place value, the equations are { $first } and { $second }.
proof-combined =
    { $how ->
        [subtract] Taking the second from the first, { $statement }.
       *[add] Adding these, { $statement }.
    }
proof-written-out =
    { $divisor ->
        [1] By place value, { $equation }, so { $statement }.
       *[other] By place value, { $equation }. Collecting and dividing by { $divisor }, { $statement }.
    }
proof-brief-combined =
    { $how ->
        [subtract] taking { $second } from { $first }: { $statement }
       *[add] adding { $first } and { $second }: { $statement }
    }
# A divisor of 1 means that nothing is divided.
proof-collected =
    { $divisor ->
        [1] Collecting by place value, { $statement }.
       *[other] Collecting by place value and dividing by { $divisor }, { $statement }.
    }
proof-brief-collected =
    { $divisor ->
        [1] collecting: { $statement }
       *[other] collecting and dividing by { $divisor }: { $statement }
    }
proof-collected-in =
    { $divisor ->
        [1] Collecting by place value in { $rule }, { $statement }.
       *[other] Collecting by place value in { $rule } and dividing by { $divisor }, { $statement }.
    }
proof-brief-collected-in =
    { $divisor ->
        [1] collecting in { $rule }: { $statement }
       *[other] collecting in { $rule } and dividing by { $divisor }: { $statement }
    }
proof-nines = A number and the sum of its digits leave the same remainder on division by { $divisor }. Comparing the two sides, { $statement }.
proof-brief-nines = digit sums: { $statement }
proof-nines-of-all = A number and the sum of its digits leave the same remainder on division by { $divisor }. All the letters add up to { $total }, so { $statement }.
proof-brief-nines-of-all = digit sums, with all letters making { $total }: { $statement }
proof-drop-even = Leaving out what is even, { $statement }.
proof-doubles-are-even =
    { $odd_rest ->
        [yes] A digit added to itself is even, and that leaves an odd number over, so { $statement }.
       *[no] A digit added to itself is even, so { $statement }.
    }
proof-drop-multiples = Leaving out multiples of { $divisor }, { $statement }.
# $number is one factor of a product in $rule.
proof-capped =
    { $end ->
        [most] In { $rule }, { $number } is at most { $value }. Putting that in and collecting by place value, { $statement }.
       *[least] In { $rule }, { $number } is at least { $value }. Putting that in and collecting by place value, { $statement }.
    }
proof-brief-capped = collecting with { $cap }: { $statement }

## Tests of divisibility

proof-given-with-factor = We know that { $rule }, and { $factor } divides { $divisor }.
proof-test-last-digits =
    { $count ->
        [1] For { $divisor }, only the last digit counts: { $statement }.
       *[other] For { $divisor }, only the last { $count } digits count: { $statement }.
    }
proof-test-digit-sum = For { $divisor }, add up the digits: { $statement }.
proof-brief-digit-sum = digit sum: { $statement }
proof-test-alternating = For { $divisor }, add up alternate digits: { $statement }.
proof-brief-alternating = alternate digits: { $statement }
proof-test-place-values = Leaving multiples of { $divisor } out of each place value, { $statement }.
proof-brief-place-values = by place value: { $statement }

## What fits an equation

proof-must-be = But it must give { $value }.
proof-brief-not = not { $value }
proof-must-end-in = But it must end in { $digit }.
# The dots stand for any digits before the last.
proof-brief-not-ending = not …{ $digit }
proof-no-digit-fits = No digit for { $unknown } fits that.
proof-brief-no-digit-fits = no { $unknown } fits
proof-nothing-fits = Nothing fits.
proof-brief-nothing-fits = nothing fits
proof-not-both = { $first } and { $second } can't both be { $values }.
proof-only-fit =
    { $count ->
        [1] Only { $claims } fits.
       *[other] Only { $claims } fit.
    }
proof-would-be-equal = Then { $first } would equal { $second }.
proof-would-be-equal-if = With { $supposed }, { $first } would equal { $second }.

## Whole numbers. $work is a calculation, such as "199 × 99 = 19701".

proof-work-out = Now { $calculation }.
proof-estimate =
    { $end ->
        [most] Here { $equation }, which is at most { $work }.
       *[least] Here { $equation }, which is at least { $work }.
    }
proof-estimate-between = Here { $equation }, which is at least { $least } and at most { $most }.
# $work does not come out whole, and $value is the whole number next to it.
proof-rounded =
    { $end ->
        [most] { $work } (less than { $value })
       *[least] { $work } (more than { $value })
    }
# $count is 2 or more.
proof-ending = Since { $equation }, its last { $count } digits are those of { $work }.
proof-brief-ending = last { $count } digits of { $number }: { $work }
proof-tails = In the last { $count } digits, { $statement }.
proof-brief-tails = last { $count } digits: { $statement }
proof-not-whole = No whole number fits that.
proof-brief-not-whole = no whole number
proof-negative = That is below 0.
proof-brief-negative = below 0
proof-too-long = That is too long.
proof-brief-too-long = too long

## The few values that a number can have

proof-values-left = By its size and the digits that are left, { $claims }.
proof-values-in-range = Going by size alone, { $claims }.
proof-values-that-fit = The digits fit only if { $claims }.
proof-no-value-in-range = No such number is of the right size.
proof-brief-no-value-in-range = none of the right size
proof-no-value-fits = The digits can't fit that.
proof-ratio = By { $rule }, { $first } and { $second } are in the ratio { $first_part } : { $second_part }, which is in lowest terms. So they are the same multiple of { $first_part } and { $second_part }.
proof-root-step = Whatever its digits, { $number } is a multiple of { $divisor }, so its root is a multiple of { $step }.
proof-brief-root-step = its root is a multiple of { $step }
proof-factor-pairs = Look at the pairs of factors in { $equation }.
# $multiple is such as "111 = 3 × 37".
proof-prime-divides = Since { $whole } is a multiple of { $multiple }, the prime { $prime } divides { $first } or { $second }.
proof-halves-differ = It can't divide { $number }, whose two halves would then be the same.
proof-brief-halves-differ = the halves of { $number } differ
proof-square-ending = A square ends in { $values }.
proof-brief-square-ending = a square ends in { $values }

## The rules about digits. $kind says whether the unknowns stand for digits or for numbers.

proof-leading-zeros = No number starts with 0, so { $claims }.
proof-brief-leading-zeros = no leading 0: { $claims }
proof-starts-with-zero = A number would start with 0.
proof-brief-starts-with-zero = a number would start with 0
proof-missing-row = A digit is 0 just where it has no row of its own, so { $claims }.
proof-brief-missing-row = by their rows, { $claims }
proof-rows-clash = A digit would be 0 and have a row, or not be 0 and have none.
proof-brief-rows-clash = a digit does not match its row
proof-copies = Copying digits that must be the same, { $claims }.
proof-brief-copies = copying, { $claims }
proof-copies-clash = A digit and its copy would differ.
proof-brief-copies-clash = a digit and its copy differ
proof-only-left = Only { $value } is left for { $unknown }.
proof-brief-only-left = only { $value } left for { $unknown }
proof-none-left =
    { $kind ->
        [number] No number is left for { $unknown }.
       *[digit] No digit is left for { $unknown }.
    }
proof-brief-none-left =
    { $kind ->
        [number] no number left for { $unknown }
       *[digit] no digit left for { $unknown }
    }
# $taken is a statement, such as "5 is taken" or "step 2 ruled out 0".
proof-candidates-taken =
    { $by_leftovers ->
        [yes] That leaves { $among } for { $unknown }, but { $taken }.
       *[no] So far { $unknown } is { $among }, but { $taken }.
    }
proof-only-place =
    { $kind ->
        [number] All { $count } numbers are used, and only { $unknown } can be { $value }.
       *[digit] All { $count } digits are used, and only { $unknown } can be { $value }.
    }
proof-brief-only-place = { $value } must be used, and only { $unknown } can be it
proof-no-place =
    { $kind ->
        [number] All { $count } numbers are used, but { $value } has no place.
       *[digit] All { $count } digits are used, but { $value } has no place.
    }
proof-brief-no-place = { $value } must be used, but has no place
proof-pair = Between them, { $first } and { $second } take { $values }, so those can't go anywhere else.
proof-brief-pair = { $first } and { $second } take { $values }

## Rules taken whole

proof-multiply-across = Multiplying across, { $rule }.
proof-without-points = Multiplying both sides by { $times }, { $rule }.
proof-cancel = Notice that { $equation }, so { $rule }.
# $blocks are runs of letters, such as "FRY and HAM".
proof-blocks =
    { $count ->
        [1] The digits of { $blocks } always stand together, so take them as one number. Collecting by place value, { $equation }.
       *[other] Take each of the blocks { $blocks } as one number. Collecting by place value, { $equation }.
    }
proof-divide-through = Dividing by { $divisor }, { $rule }.
proof-swap = Swapping { $first } and { $second } turns one solution into another, so look only for those with { $rule }.
proof-target = A search finds a solution with { $rule }. To show that none does better, list all that do as well.
proof-times-one = In { $rule }, the product is the same as the number that is multiplied.
proof-is-false = It is not true that { $statement }.
proof-brief-is-false = not true that { $statement }
proof-sides-are = The two sides are { $left } and { $right }.
proof-brief-sides-are = the sides are { $left } and { $right }
proof-condition-fails = So far { $claims }, and then it is not true that { $statement }.
proof-brief-condition-fails = { $claims }, so not true that { $statement }
proof-fill-in = Working out { $work } fills in the rest.
proof-brief-fill-in = { $work } fills in the rest

## Grids. $sum is a row or a column, and a set is one way to fill it.

proof-grid-order =
    { $precedence ->
        [yes] Do × and ÷ before + and −.
       *[no] Work each sum left to right, or top to bottom.
    }
proof-grid-division =
    { $fractions ->
        [yes] Fractions are allowed on the way.
       *[no] Every division is exact.
    }
proof-grid-no-negatives = No step goes below 0.
proof-grid-cell-names = Cell r1c2 is in row 1, column 2.
# $statement is such as "(□ + □) × 8 = 96".
proof-in-sum = In { $sum }, { $statement }.
proof-sets = That can only be { $sets }.
proof-in-some-order = { $sets } in some order
# $first and $second are places in the sum, from 1 to 5.
proof-or-swapped =
    { $sets }, perhaps with the { $first ->
        [1] first
        [2] second
        [3] third
       *[4] fourth
    } and { $second ->
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    } numbers swapped
proof-divisors =
    { $count ->
        [1] In { $sum }, { $cells } multiplies the rest, so it divides { $total } and is { $values }.
       *[other] In { $sum }, { $cells } multiply the rest, so each divides { $total } and is { $values }.
    }
proof-all-divisors = In { $sum }, the numbers multiply to { $total }, so each divides it and is { $values }.
proof-brief-divisors = dividing { $total }, { $claims }

## Cases

proof-try-each = Try { $unknown } as { $values }.
proof-brief-try = try { $unknown }
proof-follow-each-case = Follow each case.
proof-each-case-fails = Every case fails.
proof-others-fail =
    { $rows ->
        [1] The case below fails, so { $claims }.
       *[other] The cases below fail, so { $claims }.
    }
proof-best-first =
    { $end ->
        [most] For the greatest { $goal }, try { $unknown } from the top.
       *[least] For the least { $goal }, try { $unknown } from the bottom.
    }
proof-best-value-first =
    { $end ->
        [most] Start from the greatest that { $goal } could be, and go down to the first value that works.
       *[least] Start from the least that { $goal } could be, and go up to the first value that works.
    }
# $rows is how many better digits were tried first.
proof-best-left =
    { $rows ->
        [0] Take { $claims }, the first that is left.
        [1] The first fails, so take { $claims }.
       *[other] The first { $rows } fail, so take { $claims }.
    }
proof-case-left = That leaves this case: { $case }.
proof-no-other-cases = There are no other cases.
proof-heading-case = Case
proof-heading-then = Then
proof-heading-dead-end = Dead end
proof-heading-outcome = Outcome
# A row of a table as a sentence. $steps are brief wordings.
proof-row = Suppose { $case }. That leads to this — { $steps }.
proof-steps-left-out =
    { $fails ->
        [yes]
            { $count ->
                [one] fails in { $count } more step, not shown
               *[other] fails in { $count } more steps, not shown
            }
       *[no]
            { $count ->
                [one] settled in { $count } more step, not shown
               *[other] settled in { $count } more steps, not shown
            }
    }
proof-brief-solution = solution: { $solution }
proof-brief-as-in = { $claim }, as in { $example }

## Before the steps

proof-aligned = The rows are lined up as a search found that they must be, or else in the first way.
proof-other-base = The puzzle is in base { $base }, so a column carries at { $base }. The steps write numbers in base 10.
proof-columns-from-right = Columns count from the right.
proof-root-method = The first row taken away is the square of the root's first digit. Each later one is ({ $twice_base } × the root so far + the next digit) × that digit.
proof-brought-down = A digit that is brought down is the same as the one above it, and so are the digits of two rows that leave nothing. What is found for one holds for the other.
proof-givens = We are told that { $claims }, and no other letter has the same digit.
proof-side-by-side = Symbols side by side are the digits of one number, not a product.
proof-how-bounds = A bound comes from making each unknown digit as big, or as small, as it can be.
proof-carry-below-multiplier = Multiplying by 2 carries at most 1, by 3 at most 2, and so on.
proof-what-borrow-is = In a column, “borrow” stands for what the column to its right has borrowed from it, if anything.
proof-what-carry-out-is =
    { $kind ->
        [borrow] “Borrow out” is what the column itself borrows.
       *[carry] “Carry out” is what the column itself carries.
    }
# $count is 3 or more.
proof-tall-sum = With { $count } numbers to add, a column carries at most { $carry }.
proof-shorter-column = To find the most that a shorter column carries, take each of its digits as { $digit } and add the most that comes into it.
proof-printed-digits = A letter may stand for a digit that is also printed.
proof-inner-rows = Rows marked › are cases within a case.

## After the steps. $best says that only the solutions which reach the best value count.

proof-solved-division = { $division }, with quotient { $quotient }
proof-solved-root = √{ $square }, with { $root } on top
proof-no-solution = So the puzzle has no solution.
proof-forced = So this is the only solution.
proof-best-value =
    { $end ->
        [most] So the greatest { $goal } is { $value }.
       *[least] So the least { $goal } is { $value }.
    }
proof-only-solution =
    { $best ->
        [yes] The only solution that reaches it is { $solution }.
       *[no] So the only solution is { $solution }.
    }
# $statement is such as "1062 spells MONY".
proof-phrase = With those digits, { $statement }.
proof-solutions =
    { $best ->
        [yes] There are { $count } solutions that reach it: { $solutions }.
       *[no] So there are { $count } solutions: { $solutions }.
    }
# $swaps is such as "A ↔ C".
proof-solutions-with-swaps =
    { $best ->
        [yes] There are { $count } solutions that reach it: { $solutions }, and what comes of swapping { $swaps }.
       *[no] So there are { $count } solutions: { $solutions }, and what comes of swapping { $swaps }.
    }
proof-one-value =
    { $best ->
        [yes] So { $claim } in every best solution, such as { $example }.
       *[no] So { $claim } in every solution, such as { $example }.
    }
proof-value-with-example = { $value } ({ $example })
proof-several-values =
    { $best ->
        [yes] So in the best solutions { $asked } is { $values }.
       *[no] So { $asked } is { $values }.
    }
proof-count-of-values =
    { $count ->
        [one] That makes { $count } value.
       *[other] That makes { $count } values.
    }
proof-total-of-values = Its values add up to { $total }.
# $choices is such as "C and D from 2 to 9", and $solutions such as "56 solutions".
proof-rest-is-free = The rest is free: any choice of { $choices } that keeps the rules about digits works. That makes { $solutions }.
proof-too-many =
    { $best ->
        [yes] A search finds { $solutions } with the best value, too many to list.
       *[no] A search finds { $solutions }, too many to list.
    }
proof-they-have = Between them they have { $choices }.
proof-needs-search = No proof that was found is short enough to read, so from here it needs a search.
proof-search-turning =
    { $first ->
        [yes] The search tries { $unknown } as { $values }, and only { $right } leads to the solution.
       *[no] Then it tries { $unknown } as { $values }, and only { $right } does.
    }
proof-search-starts = The search starts by trying { $unknown } as { $values }.
proof-unaligned = The rows can line up in more than one way, and nothing settles which.
proof-unfinished = The explanation is incomplete: it was stopped before it was finished.
proof-shortened = This proof is too long to read in full, so its tables were shortened.
proof-shortened-with-advice = This proof is too long to read in full, so its tables were shortened; { $option } shows every step.
proof-rating =
    { $steps ->
        [one] Grade { $grade }: { $level } (score { $score }, { $steps } step).
       *[other] Grade { $grade }: { $level } (score { $score }, { $steps } steps).
    }
# $sets is the mean number of ways to fill a row or a column of a grid.
proof-rating-with-sets =
    { $steps ->
        [one] Grade { $grade }: { $level } (score { $score }, { $steps } step, { $sets } sets a sum).
       *[other] Grade { $grade }: { $level } (score { $score }, { $steps } steps, { $sets } sets a sum).
    }
proof-level-easy = easy
proof-level-medium = medium
proof-level-hard = hard
proof-level-expert = expert
# The name of a kind of step, as it stands in a list to choose from.
proof-technique =
    { $name ->
        [no-leading-zero] No leading zero
        [copies] Copied digits
        [single] Last candidate
        [last-unknown] Last unknown of a column
        [leading-carry] Leading carry
        [work-out] Working a number out
        [fill-in] Filling in the rest
        [backwards] Working backwards
        [condition] Trying a condition
        [times-table] Times table
        [times-one] Times one
        [missing-row] Missing row
        [few-ways] Few ways
        [different-letters] Different letters
        [carry-bounds] Must it carry?
        [column-range] Most and least in a column
        [sets] Sets of a sum
        [divisors] Divisors
        [only-place] Only place
        [multiply-across] Multiplying across
        [divisibility] Tests of divisibility
        [parity] Even and odd
        [one-tile] One tile fits
        [bank] Last tile
        [gather] Gathering equal pictures
        [reach] Out of reach
        [two-lines] Comparing two sums
        [size] Size
        [last-digits] Last digits
        [place-value] Place value
        [read-off] Reading off the answer
        [squares] Squares and cubes
        [pair] Pair
        [swap] Swapping letters
        [target] Best value
        [relation] One column in another
        [combine] Adding equations
        [cases] Table of cases
        [cancel] Cancelling a factor
        [blocks] Blocks of letters
        [ratio] Ratio
        [factors] Factors
        [remainders] Remainders
        [counted-twice] Corners counted twice
        [middle] The middle
       *[casting-out-nines] Casting out nines
    }

## Hints and mistakes

proof-look-at = Look at { $place }.
proof-look-at-both = Look at { $first } and { $second } together.
proof-look-at-two-equations = Look at two of the equations together.
proof-look-at-starts = Look at how the numbers start.
proof-look-for-copies = Look for digits that must be the same as others.
proof-look-for-missing-row = Look for a digit that has no row of its own.
proof-look-for-same-row = Look for a product that is the same as the number multiplied.
proof-look-for-simpler = Look for a simpler way to write the equation.
proof-look-at-candidates = Look at what is left for { $unknown }.
proof-look-for-place = Look at where { $value } can go.
proof-look-work-out = You can work out { $number }.
proof-look-at-size = Look at how big { $number } can be.
proof-look-at-last-digits =
    { $count ->
        [1] Look at the last digit.
       *[other] Look at the last { $count } digits.
    }
proof-look-at-rule = Use this: { $rule }.
proof-look-at-factors = Look at the factors in { $rule }.
proof-look-fill-in =
    { $count ->
        [1] The last digit can be worked out.
       *[other] The last { $count } digits can be worked out.
    }
proof-look-at-place-values = Look at what each unknown is worth in all its places.
proof-look-at-digit-sums = Add up the digits on each side.
# $name is a letter, or the name of a blank.
proof-mistake-letter = { $name } is not { $value }.
# $place is a cell or a carry.
proof-mistake-in = No solution has { $value } as { $place }.
proof-mistake-struck =
    { $kind ->
        [number] The right number for { $unknown } has been struck out.
       *[digit] The right digit for { $unknown } has been struck out.
    }

## The checker. These are seen only if Sumsmith has a fault.

proof-check-step = in step { $number }, { $flaw }: { $step }
proof-check-ending = at the end, { $flaw }
proof-flaw =
    { $flaw ->
        [not-the-puzzles] it uses what the puzzle does not say
        [arithmetic] its arithmetic is wrong
        [candidates] it misstates what is taken, ruled out or left
        [list] its list of possibilities is wrong
        [bound] its bound does not hold
        [cases] its cases do not settle it
        [board] it shows what it has not found
       *[conclusion] its conclusion does not follow
    }
