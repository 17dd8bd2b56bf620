### Worksheets, handouts and books.

## How this language's schools write arithmetic. These are settings, and not words.

print-times-sign = ×
print-division-sign = ÷
# One of: "bracket" (the divisor on the left, the quotient above the dividend), "corner" (the divisor in
# a corner on the right, the quotient beneath it), or "colon" (a : b = c on one line). Do not translate it.
print-division-layout = bracket

## What puzzles of one sort are called. Each can be a sheet's title.

print-name-alphametics = Alphametics
print-name-missing-digits = Missing digits
print-name-grids = Sum grids
print-name-cross-math = Cross-math
print-name-walls = Number walls
print-name-magic-squares = Magic squares
print-name-magic-triangles = Magic triangles
print-name-pictures = Picture equations
print-name-missing-numbers = Missing numbers
print-name-signs = Missing signs
print-name-mixed = Number puzzles

## Headings, and the lines at the head and the foot of a page

print-puzzles = Puzzles
print-hints = Hints
print-answers = Answers
print-worked-solutions = Worked solutions
print-contents = Contents
# $part is one of the headings above, such as "Answers", and $title is the sheet's title.
print-part-of-sheet = { $part }: { $title }
print-version = Version { $letter }
print-page-of = Page { $page } of { $pages }
# The labels of lines for the pupil's name, the date, and the teacher's mark.
print-name = Name
print-date = Date
print-score = Score
print-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## What a solver is told

# $name is what puzzles of one sort are called, and $rules is whole sentences.
print-rules-of-kind = { $name }: { $rules }
print-every-row-is-right = Every row of a long working must be right.
print-equations-hold-both-ways = Equations in a square hold across and down.
print-decode = Write each digit's letter to find the answer:
# A line to write on follows it.
print-answer-prompt = Answer:
print-find-all =
    { $count ->
        [2] Find both solutions.
       *[other] Find all { $count } solutions.
    }
print-find-all-with-value =
    { $count ->
        [2] Find both solutions, and { $formula } for each.
       *[other] Find all { $count } solutions, and { $formula } for each.
    }

## Hints, answers and worked solutions

# $values is such as "M = 1 and O = 0".
print-hint-so-far = Once you have { $values }:
print-hint-try-in-turn = There is no first step: try the possibilities in turn.
print-hint-find-one-first = Find any one solution first. Then look only for one that betters it.
print-hint-fewest-unknowns = Look where the fewest numbers are missing.
print-answer-is = Answer: { $answer }
# $equation is such as "A + B = 17", in a puzzle of another base.
print-in-decimal = { $equation } (decimal)
print-all-solutions = It has { $count } solutions:
print-one-solution-follows = Here is one solution.
# $statement is such as "E = 5".
print-given = Given: { $statement }

## Errors and notes. They start with a small letter and have no full stop.
## $option is the name of an option as the user sets it, perhaps with a value, such as "--format svg".

print-per-page-runs = a page holds 1 to { $most } puzzles
print-versions-run = a sheet has 1 to { $most } versions
print-worked-needs-key = worked solutions are part of the answer key, which is to be left out
print-book-has-one-version = a book has only one version
print-points-are-numbers = points are whole numbers, such as 5 or 2,3,5, and not `{ $typed }`
print-points-last = to have each puzzle worth its grade, put { $option } last
print-points-mismatch =
    { $puzzles ->
        [one] there are points for { $listed } puzzles, and the sheet has { $puzzles } puzzle
       *[other] there are points for { $listed } puzzles, and the sheet has { $puzzles } puzzles
    }
print-no-puzzle = there is no puzzle to print
print-nothing-written = no sheet was written
# $solutions is such as "no solution" or "7 solutions".
print-puzzle-has = puzzle { $number } has { $solutions }
print-puzzle-has-no-one-answer = the question of puzzle { $number } has no one answer
print-more-are-unfair = and { $count } more have not exactly one
print-needs-one-solution = a puzzle to hand out needs exactly one solution, or one answer to its question
print-try-find-all = { $option } sets one with up to { $most } as “find all”
print-try-force = { $option } prints it anyway
print-no-grade-to-match = only a fair puzzle with no goal has a grade for other versions to match
print-leave-puzzle-out = leave that puzzle out
print-ask-for-fewer = ask for fewer { $option }
print-puzzle-too-large = puzzle { $number } is too large to be read on one page
print-too-wide-for-docx = puzzle { $number } has more columns than a word processor's table can
print-svg-any-size = { $option } draws it at any size
print-type-too-small = on this paper the book would have type under 7 points, which printers refuse
print-try-larger-paper = choose a larger paper
print-docx-not-packed = the document can't be packed: { $reason }

## Files and formats

print-svg-draws-one = an SVG draws one puzzle, and there are { $count }
print-write-pdf-or-folder = write a PDF, or one SVG for each into a folder
print-svg-has-no-room = an SVG draws one puzzle, and has no room for { $option }
print-write-pdf-or-docx = write a PDF or a DOCX
print-unknown-extension = a worksheet can't be written as .{ $extension }
print-known-extensions = end the file's name in .pdf, .docx or .svg, or give { $option }
# $format is "PDF" or "DOCX".
print-not-for-terminal = a { $format } can't be shown on the terminal
print-name-a-file = name a file, as in { $example }
print-folder-not-made = can't make the folder { $path }: { $reason }
print-old-picture-stays = can't remove { $path }, a picture of an earlier run: { $reason }

## Fonts

print-not-a-font = this is not a font
print-font-files = expected a .ttf, .otf or .ttc file
print-font-too-large = this font is past the limit of { $mebibytes } MiB
print-font-unreadable = a font can't be read
print-font-not-embeddable = a font can't be embedded in the PDF
# $codes is such as "U+4E09".
print-no-font-has = no font has `{ $letter }` ({ $codes })
print-install-font = install a font that has it
print-install-cjk-font = install Noto Sans CJK: the package is fonts-noto-cjk on Debian and Ubuntu, and google-noto-sans-cjk-fonts on Fedora
print-name-a-font = name a font with { $option }
print-note-docx-embeds-no-font = a DOCX embeds no font: choose one in the word processor

## Documents. `new`, `--seed`, `--words` and the keys of front matter are typed as they stand.

print-new-expected = in a fence that starts with `new`, each line is one such command
print-new-example = write it as on the command line, such as: { $example }
print-new-needs-seed = `new` needs a `--seed` here, so that a key that is printed later fits the same puzzles
print-new-reads-no-file = `--words` takes the words themselves here, and not the name of a file
print-new-stray-word = `{ $word }` is not an option of `new`
print-new-number-expected = `{ $name }` takes a whole number
print-new-bad-option = `new` can't take this: { $reason }
print-note-picture-left-out = the picture `{ $name }` is not printed; its description stands in its place
print-note-unknown-key = `{ $key }` in the front matter is not used; the keys are `title`, `author` and `instructions`
