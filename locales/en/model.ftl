### What every part of Sumsmith says: lists, statements, the lines of a board, and stopping.

## Lists. $rest is all but the last item, already joined.

model-list-comma = { $rest }, { $last }
model-list-and = { $rest } and { $last }
model-list-or = { $rest } or { $last }
model-list-sentences = { $rest } { $last }
model-list-advice = { $rest }; { $last }
# What parts the thousands of a count.
model-thousands-separator = ,
model-decimal-mark = { "." }

## A setting, as the library names it.

model-option = the { $name } option
model-option-set-to = the { $name } option set to { $value }

## An error on one line, and where it is.

model-error-with-help = { $error }; { $help }
model-error-at = line { $line }, column { $column }: { $error }
model-error-in-option = { $option }: { $error }
model-about-puzzle = puzzle { $number }: { $remark }
model-about-line = line { $number }: { $remark }
model-not-read = not read: “{ $text }”

## Statements. They have no full stop.

model-is-prime = { $number } is prime
model-is-square = { $number } is a square
model-is-cube = { $number } is a cube
model-is-triangular = { $number } is a triangular number
model-is-even = { $number } is even
model-is-odd = { $number } is odd
model-is-divisible = { $number } is divisible by { $divisor }
model-is-not-divisible = { $number } is not divisible by { $divisor }
model-leaves-remainder = { $number } leaves a remainder of { $remainder } when divided by { $divisor }
# $division is such as "AB ÷ C".
model-division-with-remainder = { $division } = { $quotient } remainder { $remainder }
model-phrase-spells = { $digits } spells { $letters }

## The lines of a board, as noun phrases.

model-line-row = row { $number }
model-line-column = column { $number }
model-line-falling-diagonal = the diagonal from the top left
model-line-rising-diagonal = the diagonal from the top right
model-line-across = the sum across from row { $row }, column { $column }
model-line-down = the sum down from row { $row }, column { $column }
model-line-brick = brick { $place } of row { $row }
model-line-left-side = the left side
model-line-right-side = the right side
model-line-bottom-side = the bottom side
model-line-path = the path

## How many solutions, as noun phrases.

model-solutions-in-all =
    { $count ->
        [0] no solution
        [1] exactly one solution
       *[other] { $count } solutions
    }
model-solutions-so-far =
    { $count ->
        [0] no solution so far
        [one] at least { $count } solution
       *[other] at least { $count } solutions
    }

## Errors

model-number-too-large = a power or product in this puzzle is past the limit of { $bits } bits, or a prime past 24 digits
model-stopped-by-user = stopped by Ctrl-C before it was worked out
model-stopped-by-time = stopped by the time limit before it was worked out
model-no-such-base = there is no base { $base }
model-bases = bases run from 2 to 36
model-expected-sets-figure = expected a number such as 12 or 16.5
model-unbounded = no upper limit was found for the numbers of this puzzle, so not all its solutions can be counted
# "numbers" is a keyword, which stays in English.
model-give-a-range = give a range, such as `numbers 1-20`, or more of its numbers
model-no-such-language = Sumsmith does not write the language `{ $code }`
model-languages = the languages are { $codes }
