### What the engine says to the page: hints, checks and refusals.

## context.rs

# A field of a form, as advice names it.
page-control-set-to = “{ $label }” set to { $value }
page-control = “{ $label }”

## file.rs

page-file-not-whole = the file did not arrive whole
page-file-is-picture = this file is a picture, and Sumsmith reads only text
page-file-is-picture-help = type the puzzle in
page-file-too-many = the page opens at most { $limit } puzzles at a time

## hint.rs

# In these, $place is a letter, a name such as a₂, or such as "the cell in row 1, column 2".
page-try = Try { $value } for { $place }, and see where it leads.
page-guess-fails = Your guess of { $value } for { $place } comes to a dead end. Can you see where?
page-told = No short reasoning settles this, so the move gives it away.
page-look-at = Look at { $place }.
page-look-again = Something is wrong. Look again at { $place }.
page-dead-end = That is a dead end. So { $place } is not { $value }.
page-suppose = Suppose { $place } is { $value }.
page-suppose-left = Suppose { $place } is one of the candidates that you have left it.
page-dead-end-struck = That is a dead end. So { $place } is one of the candidates that you have struck out.
page-must-differ = Both { $place } and { $other } are { $value }, but they must differ.
page-breaks-rule = What you have for { $place } breaks a rule: { $rule }.
page-no-candidate = No candidate is left for { $place }, so the right one has been struck out.
page-not-the-answer = What you have for { $place } does not lead to the answer, though no short reasoning shows it.

## learn.rs

page-no-such-lesson = there is no lesson “{ $name }”

## lib.rs

page-too-large = this is past the limit of 1 MiB for a puzzle, 2 MiB for a list and 8 MiB for a saved game
page-bad-request = this request can't be read: { $cause }

## make.rs

page-make-limit = the page makes 1 to { $limit } puzzles at a time
page-make-limit-help = `sumsmith new` makes any number

## play.rs

page-all-mended = Every mistake that was marked is gone.

## print.rs

page-print-limit = the page prints at most { $limit } puzzles at a time
page-print-limit-help = `sumsmith print` takes any number
page-missing-glyph = the built-in font has no “{ $glyph }”
page-missing-glyph-help = print through the browser, or use `sumsmith print`, which can use other fonts

## solve.rs

# The word that the letters spell in the order of their digits.
page-key = Key: { $letters }
page-largest = The largest value of { $expression } is { $value }.
page-smallest = The smallest value of { $expression } is { $value }.
# $solutions is such as "at least 7 solutions".
page-stopped = Stopped with { $solutions }.
page-some-listed = Here are { $count }.

## walk.rs

page-all-found = Every box is filled. Solved!
