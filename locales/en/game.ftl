### What the game says: faults, saves, links, and the coach who guides a child.

## coach.rs

game-coach-so = So the yellow box is { $digit }.
game-coach-so-not-zero = So the yellow box is not 0.
game-coach-zero-question = The yellow box starts a number. Can a number start with 0?
game-coach-zero-answer = No number starts with 0.
# A whole sentence such as "7 + 5 = 12."
game-coach-equation = { $equation }.
game-coach-longer-question = The total is longer than the numbers above it. So the yellow box is just a carry. What can it be?
game-coach-longer-answer = Two digits and a carry make 19 at most, so the carry is 0 or 1. No number starts with 0.
game-coach-whole-number = One number is hidden, and it is { $sum }. What is that?
game-coach-which-digit =
    { $place ->
        [0] The yellow box takes its ones digit.
        [1] The yellow box takes its tens digit.
        [2] The yellow box takes its hundreds digit.
        [3] The yellow box takes its thousands digit.
        [4] The yellow box takes its ten thousands digit.
       *[other] The yellow box takes its hundred thousands digit.
    }
game-coach-look =
    { $place ->
        [0] Look at the ones.
        [1] Look at the tens.
        [2] Look at the hundreds.
        [3] Look at the thousands.
        [4] Look at the ten thousands.
       *[other] Look at the hundred thousands.
    }
game-coach-column-with-carry = With the carry, it says { $equation }.
game-coach-column = It says { $equation }.
game-coach-one-pair = Only one pair of digits fits. Which goes in the yellow box?
game-coach-so-far = With the carried { $carry }, there is { $known } so far.
game-coach-must-carry = { $known } is more than { $digit }, so this column must make { $total }.
game-coach-goes-with = What goes with { $known } to make { $total }?
game-coach-carried = Don't forget the carried { $carry }.
game-coach-what-is = What is { $sum }?
game-coach-last-digit = Only its last digit goes in the yellow box.
game-coach-lent-more = The column on the right borrowed 1, so { $taken } is taken away here in all.
game-coach-what-top = What number, take away { $taken }, leaves { $left }?
game-coach-ten-borrowed = Only its last digit goes in the yellow box, because the ten is borrowed.
game-coach-zero-lent = The 0 borrowed ten and lent 1, so now it is 9.
game-coach-lent = The column on the right borrowed 1, so the { $top } is now { $now }.
game-coach-borrow = { $top } is too small, so borrow ten. Now it is { $more }.
game-coach-what-taken = { $top } take away what leaves { $left }?

## daily.rs

game-no-such-date = there is no such date

## game.rs

game-shared-blank = a blank of this puzzle stands in two equations, which a game can't keep
game-shared-blank-help = write a letter in its place
game-number-out-of-reach = this puzzle needs a number below 0 or of more than 15 digits, which can't be typed in a game
game-save-bad-puzzle = this saved game is damaged, and its puzzle can't be read: { $error }
game-no-mistakes = No mistakes, and { $count } to go.
game-wrong-digits =
    { $count ->
        [one] { $count } wrong digit
       *[other] { $count } wrong digits
    }
game-wrong-entries =
    { $count ->
        [one] { $count } wrong entry
       *[other] { $count } wrong entries
    }
game-wrong-carries =
    { $count ->
        [one] { $count } wrong carry mark
       *[other] { $count } wrong carry marks
    }
game-wrong-strikes =
    { $count ->
        [one] { $count } wrongly struck candidate
       *[other] { $count } wrongly struck candidates
    }
# $mistakes is a list of the phrases above.
game-mistakes = Marked on the board: { $mistakes }.
game-too-many-symbols = this puzzle is past the page's limit of { $limit } symbols
game-too-many-symbols-help = the command line can still solve it

## guide.rs

game-guide-dead-end = A dead end! The guess of { $value } can't work. Can you see why?
game-guide-learnt = Now you know that the yellow box is not { $value }.
game-guide-wrong-strike = One digit that you struck out may still fit the yellow box.
game-guide-good-start = That is a good start.
game-guide-not-right = { $value } doesn't work in the yellow box.
game-guide-try = Nothing is forced now, so try a case. What happens if the yellow box is { $value }?
game-guide-what-not = What can't go in the yellow box?
game-guide-what-carry = The small yellow box is for a carry. What is carried into its column?
game-guide-what-letter = Which digit is { $letter }?
game-guide-what-picture = Which number is { $picture }?
game-guide-what-sign = Which sign goes in the yellow circle?
game-guide-what-box = What goes in the yellow box?
game-guide-look-at-sums =
    { $count ->
        [one] Look at the sum that is outlined.
       *[other] Look at the sums that are outlined.
    }

## hint.rs

game-already-solved = the puzzle is solved, so there is nothing to hint at

## link.rs

game-link-later = this link is from a later Sumsmith
game-link-damaged = this link is damaged or cut short
game-link-damaged-help = copy the whole of it again

## moves.rs

game-cleared = that digit is in { $place }, which clears it here
game-cleared-help = erase it there, or turn clearing off in the menu
game-no-such-place = this puzzle has no such place
game-given = that digit is given, and stays
game-not-an-option = { $value } can't go there
game-erase-first = erase what is written there first
game-no-set-left = no set fits this sum any more, so there is a mistake
game-no-set-left-help = undo, or restore the sum's candidates
game-too-many-notes = a box has room for { $limit } notes

## file.rs

game-save-cut-short = this saved game is damaged: it is cut short
game-save-part-missing = this saved game is damaged: a part is missing or of the wrong kind, at or before line { $line }, column { $column }
game-save-broken = this saved game is damaged: its text is broken at line { $line }, column { $column }
game-save-too-long = this saved game is past the limit of 8 MiB
game-save-foreign = this is not a saved game of Sumsmith's
game-save-later = this game was saved by a later Sumsmith, in format { $version }
game-update = update Sumsmith to open it
game-save-no-version = this saved game is damaged: it has no version

## mod.rs

game-save-left-alone = it has been left as it was
game-save-moves-missing = this saved game is damaged: some of its moves are missing
game-save-bad-move = this saved game is damaged: move { $number } does not fit its puzzle

## sheet.rs

# What is wrong with an entry. $place is a letter, or such as "row 1, column 2".
game-fault-same = the same is in { $place }
game-fault-leading-zero = a number can't start with 0
game-fault-no-tile = there is no tile { $number }
game-fault-tile-overused = there are too few tiles { $number }
game-fault-out-of-range = { $number } is not among this puzzle's numbers
# The names of places on a board, for a screen reader.
game-label-carry = carry into column { $number } from the right
game-label-cell = row { $row }, column { $column }
game-label-blank = blank { $number }
game-label-box = box { $number }
game-label-sign = sign { $number }
# The same places as noun phrases inside a hint.
game-the-carry = the carry into column { $number } from the right
game-the-cell = the cell in row { $row }, column { $column }
game-now-is = Now { $place } is { $value }.
game-now-empty = Now { $place } is empty again.
game-now-restored = Now { $place } has its candidates back.
game-now-struck = Now { $place } can't be { $values }.
game-the-carry-into-tens = the carry into the tens
game-the-carry-into-hundreds = the carry into the hundreds
game-the-carry-into-thousands = the carry into the thousands

## sums.rs

game-equation = equation { $number }
game-no-such-sum = this puzzle has no such sum
