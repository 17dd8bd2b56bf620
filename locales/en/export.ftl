### Writing a puzzle as a program, and running the permutation language.
### Errors and notes start with a small letter and have no full stop.
### $option is the name of an option as the user sets it, perhaps with a value, such as "--to prolog".

export-option-unused = { $option } does not apply to this format
export-use-it-with = use it with { $option }
export-try = try { $option }

## What a program can't state

export-solve-takes-it = Sumsmith itself can solve it as it is
export-unfit-fractional-goal = this can't be exported: the value to make greatest or least may be a fraction
export-unfit-fractional-question = this can't be exported: what it asks about may be a fraction, or have no value
export-unfit-fractional-exponent = this can't be exported: an exponent may be a fraction
export-unfit-negative-exponent = this can't be exported: an exponent may be negative
export-unfit-large-power = this can't be exported: a power may be too large
export-unfit-root-of-fraction = this can't be exported: it takes the root of a fraction
export-unfit-factorial = this can't be exported: it has a factorial
export-unfit-fraction-among-signs = this can't be exported: a fraction stands among its missing signs
# `or` is a keyword of the notation, and is not translated.
export-unfit-alternative = this can't be exported to a constraint solver: a root, a prime or a missing sign stands inside an `or`
export-unfit-too-long = this can't be exported: its arithmetic is too long
# $function is "gcd" or "lcm".
export-function-not-in-model = this can't be exported to a constraint solver, which has no `{ $function }`
# $question is the keyword "how many" or "total".
export-question-not-in-minizinc = a MiniZinc model lists solutions, and can't answer `{ $question }`
export-no-bound = a program needs a greatest number to try, and the equations set none
export-give-range = give a range, as in { $option }

## The sizes of numbers and searches

export-past-gecode = numbers here may pass { $most }, the end of the integer range of MiniZinc's solver Gecode
export-prolog-has-no-limit = export it to Prolog: SWI-Prolog's integers have no limit
export-past-gnu-prolog = numbers here may pass GNU Prolog's integer range of { $bits } bits, so only SWI-Prolog will run this
export-brute-too-slow = brute force has { $count } assignments to try here, and may never finish
export-brute-endless = brute force has over 10^19 assignments to try here, and may never finish

## The permutation language

export-permute-no-letters = this puzzle is not a permutation: it has no letters
export-permute-blanks = this puzzle is not a permutation of names: it has blanks
export-permute-shared-digits = this puzzle is not a permutation: its letters may share a digit
export-permute-too-many-letters = this puzzle is not a permutation: it has more letters than digits
export-list-stopped-by-user = stopped by Ctrl-C: the list is incomplete
export-list-stopped-by-time = stopped by the time limit: the list is incomplete
export-no-assignment = no assignment meets the conditions
