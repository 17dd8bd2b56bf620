### What the command line says. $option names a flag, and text in backticks is a command.
### $by_user is "yes" if Ctrl-C stopped the work, and "no" if the time limit did.

## The frame round errors and notes

cli-label-error = error
cli-label-help = help
cli-note = note: { $note }
# It stands in the place of a file's name, for a puzzle that was typed.
cli-typed-puzzle = puzzle
cli-standard-input = standard input
cli-standard-output = standard output
cli-error-in-file = { $file }: { $error }
cli-bad-line = error: line { $line }: { $error }
cli-progress = { $bar } { $done }, { $time } left
cli-puzzles-done =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }

## Input and output

cli-type-the-text =
    { $windows ->
        [yes] Type or paste the text, then press Ctrl-Z and Enter on a new line.
       *[no] Type or paste the text, then press Ctrl-D on a new line.
    }
# $cause comes from the operating system.
cli-unreadable = this can't be read: { $cause }
cli-folder-not-file = { $name } is a folder, not a file
cli-no-such-file = there is no such file: { $name }
cli-check-the-path = check the path; typed in its place, a puzzle needs an `=` and words need commas
cli-input-cut-off =
    { $by_user ->
        [yes] stopped by Ctrl-C before the input ended
       *[no] stopped by the time limit before the input ended
    }
cli-empty-batch = there is no puzzle here: the input is empty
cli-batch-stopped =
    { $by_user ->
        [yes] stopped by Ctrl-C: the answers are incomplete, and end before line { $line }
       *[no] stopped by the time limit: the answers are incomplete, and end before line { $line }
    }
cli-cannot-write = can't write { $name }: { $cause }
cli-cannot-write-no-folder = can't write { $name }: there is no such folder
cli-cannot-write-read-only = can't write { $name }: it is read-only
cli-cannot-write-link-loop = can't write { $name }: its links go round in a circle
cli-two-outputs = two outputs are the same file: { $name }
cli-input-is-output = the input and the output are the same file: { $name }
cli-write-elsewhere = write to another file

## solve

cli-read-as = Read as:
cli-key = Key: { $key }
cli-key-needs-letters = { $option } is for puzzles in letters, and this one has none
cli-at-least = at least { $count }
cli-only-solution = This is the only solution.
cli-first-solution = This is the first solution found; there may be others.
# $best is "yes" if only the solutions that reach the best value are counted.
cli-some-listed =
    { $best ->
        [yes] { $count } solutions reach that value; { $listed } listed ({ $option } lists every one).
       *[no]
            { $count ->
                [1] Exactly one solution; { $listed } listed ({ $option } lists every one).
               *[other] { $count } solutions; { $listed } listed ({ $option } lists every one).
            }
    }
cli-count-incomplete =
    { $by_user ->
        [yes] stopped by Ctrl-C: the count is incomplete
       *[no] stopped by the time limit: the count is incomplete
    }
# An assignment is one way to give the letters their digits.
cli-stats =
    Strategy { $strategy }: { $assignments ->
        [one] { $assignments } assignment
       *[other] { $assignments } assignments
    } tried, { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    } made, { $time }.
cli-column-strategy = strategy
cli-column-assignments = assignments
cli-column-tests = tests
cli-column-solutions = solutions
cli-column-time = time

## check. $answer is one or more whole sentences.

cli-unique = OK: this puzzle is well formed and has exactly one solution.
cli-fair = OK: this puzzle is well formed and has one answer. { $answer }
cli-not-fair = Not fair: { $answer }
cli-not-unique = Not unique: { $solutions }. Two of them differ in { $differences }.
cli-difference = { $name } ({ $first } or { $second })
cli-try-compose = `sumsmith compose` looks for fair puzzles close to this one.

## explain

cli-verified =
    { $steps ->
        [0] There was no step for the checker to confirm.
        [1] The checker confirmed the step.
        [2] The checker confirmed both steps.
       *[other] The checker confirmed all { $steps } steps.
    }
cli-verified-but-for-ending = The checker confirmed the steps. The ending rests on a search, which it does not check.
cli-checker-stopped = the checker was stopped: the check is incomplete
cli-explanation-incomplete = stopped: the explanation is incomplete
cli-mistake-in-givens = There is a mistake in what is known: { $mistake }
cli-hint-stopped = Stopped before a step was found.
cli-hint-solved = There is no next step: the puzzle is solved.
cli-hint-stuck = There is no next step: logic goes no further.

## search and sets. A set is an ordered choice of numbers that satisfies one sum of a grid.

cli-search-stopped =
    { $by_user ->
        [yes]
            { $count ->
                [one] stopped by Ctrl-C after { $count } puzzle: the search is incomplete
               *[other] stopped by Ctrl-C after { $count } puzzles: the search is incomplete
            }
       *[no]
            { $count ->
                [one] stopped by the time limit after { $count } puzzle: the search is incomplete
               *[other] stopped by the time limit after { $count } puzzles: the search is incomplete
            }
    }
cli-search-found-nothing = these words hold no such puzzle; more words or more { $option } may
cli-no-set = no set satisfies this sum
cli-census-heading = sets  sums
cli-census-total = { $sets } sets over { $sums } different sums.

## play

cli-running = Sumsmith is running at this address. Press Ctrl-C to stop it; the browser keeps your game.
cli-no-browser = no browser could be started: open the address yourself
cli-cannot-serve = can't serve the game: { $cause }
cli-port-taken = port { $port } is taken, perhaps by another `sumsmith play`; games saved there won't show here
cli-cannot-listen = can't listen on port { $port }: { $cause }
cli-choose-port = choose another with { $option }, or any with { $any }
cli-only-own-page = Sumsmith answers only its own page.
cli-no-such-page = There is no such page.
cli-request-too-slow = the request took too long to arrive
cli-request-failed = Sumsmith failed on this request; your game is safe
