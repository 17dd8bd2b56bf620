### The page. Its scripts word these themselves, so only variables, selectors and string literals work here.
### A button has room for about 14 letters, and a tool under the pad for about 8.

## index.html

web-pages = Pages
# The four pages stand side by side on a phone: keep each to about 8 letters.
web-learn = Learn
web-play = Play
web-solve = Solve
web-make = Make
web-menu = Menu
web-working = Working…
web-cancel = Cancel
web-welcome-title = Find the hidden digits
web-welcome-teaser = Forty-something plus something-seven is 82
web-welcome-body = Every puzzle here can be reasoned out, with no guessing. Where would you like to start?
web-welcome-course = Take the course
web-welcome-course-note = Short lessons, from this sum up
web-welcome-game = Play a game
web-welcome-game-note = An easy grid, with hints when you want them
web-time = Time
web-new-game = New game
# "New game" on a phone.
web-new-game-short = New
web-go-back = Go back
web-keep-guess = Keep it
web-pad = Pad
web-tool-undo = Undo
web-tool-redo = Redo
web-tool-erase = Erase
web-tool-guess = Guess
web-tool-check = Check
web-tool-hint = Hint
web-tip-candidate = On a candidate: click strikes it out, right click brings it back, and middle or double click enters it. Ctrl and click only chooses the cell.
web-tip-choosing = A first click only chooses
web-tip-total = On a total: click lists its sets, middle click strikes out what is in none of them, and right click restores.
web-tip-number = Choose a box and type its number. Choose it again to start a new one. Note pencils in numbers that might go there.
web-rules-and-keys = Rules and keys
web-type-in = Type in a puzzle
web-puzzle = Puzzle
web-blank-grid = Blank grid
web-edit-grid = A dot is an empty cell, a number is a given and # is filler. The last line holds the column totals.
web-edit-alphametic = Type an equation, or paste a sum, a multiplication or a long division as it is printed. Givens follow a semicolon.
web-edit-cross-math = Set the equations out as they cross, with ? for each empty box.
web-edit-links-title = Links
web-edit-links = Paste a link from any copy of Sumsmith to play its puzzle here.
web-solve-title = Solve a puzzle
web-solve-label = Paste an alphametic, a written working, a grid or a board of numbers, with any words around it
web-other-rules = Other rules
web-field-base = Base
web-field-leading-zeros = May start with 0
web-zeros-single = A single letter
web-zeros-never = No word
web-zeros-any = Any word
web-field-blank = Also a blank
web-field-digits-as-letters = Digits are letters
web-field-shared-digits = Letters may share a digit
web-field-distinct-blanks = Blanks are all different
web-field-precedence = × and ÷ come first
web-field-fractions = Fractions on the way
web-field-no-negatives = No step below 0
web-further-rules = Conditions and further rules go after the puzzle, parted by semicolons:
web-play-it = Play it
web-open-file = Open a file
# Links follow: a classic, a product, a grid.
web-try-examples = Try
web-equations-read = The equations that were read
web-make-puzzles = Make puzzles
web-field-phrase = Your phrase, with _ for any word
web-field-document = Your handout in Markdown, with each puzzle in a fence marked “puzzle”
web-field-words = Or your own words
web-words-placeholder = A class list, this week’s spellings… The more, the better.
web-words-unused = These words are not in use. Choose “Your own words” as the theme to use them.
web-more-options = Grade, technique and more
web-field-grade = Grade
web-field-technique = Technique to practise
web-any = Any
web-field-operator = Operation
web-usual = Usual
web-operator-add = Add
web-operator-subtract = Subtract
web-operator-multiply = Multiply
web-field-digits = Size of the numbers
web-digits-placeholder = 3 digits, or 3x2
web-field-letters = Different letters
web-field-addends = Addends
web-field-total = Word for the total
web-field-answer-phrase = Answer to spell
web-field-chosen-answer = Choose a word to spell
web-field-no-other-words = Only these words
web-field-once = Use 1 to 9 once each
web-field-no-carries = No carrying or borrowing
web-field-no-digits = No digits, only letters
web-field-question = Ask a question, as in a contest
web-field-count = How many
web-make-intro = Every puzzle has exactly one solution, and is graded by the reasoning that it needs. Play them here, or download a worksheet with an answer key.
web-field-title = Worksheet title
web-field-paper = Paper
web-paper-letter = US Letter
web-paper-six-by-nine = 6 × 9 inches
web-paper-eight-by-ten = 8 × 10 inches
web-field-key = Answer key
web-key-answers = Answers
web-key-worked = Worked solutions
web-key-none = None
web-field-versions = Versions
web-field-large-print = Large print
web-field-hints = Hints
web-field-points = Points, by grade
web-field-book = As a book, with a title page and contents
web-download-pdf = Download PDF
web-download-docx = For Word
web-download-text = As text
web-print-in-browser = Print in the browser
web-preview = Preview the sheet
web-earlier-sets = Sets made in this browser
web-file-to-open = File to open
web-field-level = Level
web-level-reason = A grade, a technique or a number of sets is filled in below, and takes the place of a level. Clear it to choose a level.
web-field-theme = Theme
web-field-number-language = Language of the numbers
web-field-skeleton = Blanks in place of letters
web-field-max = Numbers up to
web-field-operators = Signs
web-all-four-signs = + − × ÷
web-field-bank = With tiles to choose from
web-field-size = Size
web-sets-and-rules = Sets and other rules
web-field-sets = Mean number of sets, in place of a level
web-sets-placeholder = 4 to 40 for 3×3
web-daily-cross-math = Today’s cross-math
web-daily-grid = Today’s grid
web-daily-alphametic = Today’s alphametic
web-start = Start
web-reveal = Show the solution
web-restart = Start over
web-edit-this = Edit this puzzle
web-copy-link = Copy a link
web-save-puzzle = Save the puzzle
web-save-game = Save the game
web-print-pdf = Print (PDF)
web-embed = Put on a web page
web-help = How to play
web-settings = Settings
web-setting-language = Language
web-language-automatic = As the browser has it
web-translation-note = The translations were written by a language model. To correct one, edit its file in the “locales” folder of Sumsmith’s source.
web-setting-clearing = Clear used digits from the candidates
web-setting-timer = Show the timer
web-setting-choosing = A first click in a cell only chooses it
web-setting-colours = Colours
web-colours-automatic = Automatic
web-colours-light = Light
web-colours-dark = Dark
web-setting-address = Public address for links
web-stored = Games, progress and settings
web-export = Export everything
web-import = Import an export
web-licences = Licences
web-embed-what = What to show
web-embed-address = Address of a copy of Sumsmith’s static site
web-embed-snippet = Snippet to paste into your page’s HTML
web-embed-copy = Copy the snippet
web-help-boards = On a board of numbers, each box takes a whole number. Type it, or tap or drag a tile if there are tiles. A finished equation shows whether it holds.
web-help-grids = In a grid, put each number in once, so that every row and column comes to its total. Unless the board says otherwise, a sum runs left to right: 6 − 1 × 7 = 35. A set is one way to fill a sum.
web-help-alphametics = In an alphametic, each letter is one digit wherever it stands, and different letters are different digits. The small boxes are for carries, if you want them.
web-help-stuck = Stuck? Hint says where to look, then why, then makes the move. Guess sets a checkpoint to go back to, and one guess can stand inside another.
# The heading above things to do, in a table of controls.
web-help-to = To
web-help-mouse = Mouse
web-help-touch = Touch
web-help-keys = Keys
web-help-choose = Choose a cell
web-help-ctrl-click = Ctrl and click
web-help-tap = Tap
web-help-arrows = Arrows, or its letter
web-help-enter = Enter a number
web-help-middle-click = Middle or double click
web-help-tap-pad = Tap it on the pad
web-help-type = Type it
web-help-strike = Strike out
web-help-click = Click
web-help-strike-then-pad = Strike, then the pad
web-help-shift = Shift and the digit, or Space for Strike
web-help-bring-back = Bring back
web-help-right-click = Right click
web-help-again = The same again
# The key of that name.
web-help-delete = Delete
web-help-list-sets = List the sets
web-help-click-total = Click the total
web-help-tap-total = Tap the total
web-help-enter-total = Enter on the total
web-help-keep-sets = Keep only those
web-help-middle-click-total = Middle click it
web-help-restore = Restore a sum
web-help-right-click-total = Right click it
web-help-undo = Undo, redo, hint
web-help-buttons = Buttons

## backup.js

web-import-not-export = This is not a file from “Export everything”. Nothing was imported.
web-import-cut-short = This export is damaged or cut short. Nothing was imported.
web-import-later = This export is from a later Sumsmith. Nothing was imported.
web-import-damaged = This export is damaged: a part is missing or of the wrong kind. Nothing was imported.
web-import-question = This browser has settings, typed text or a made set of its own. Replace those with the file’s? Games and ticks are added either way.
web-import-no-room = This browser has no room for { $lost } of the file’s records. Keep the file.
web-import-added = Games added: { $games }. Ticks added: { $ticks }.
web-import-kept-own = This browser’s own settings, text and made set were kept.
web-import-all = All else in the file is here too.

## board.js

# How a screen reader says a sum.
web-spoken-plus = plus
web-spoken-minus = minus
web-spoken-times = times
web-spoken-divided = divided by
web-spoken-equals = equals
web-board = Board
web-square-empty = empty
web-square-candidates = candidates { $list }
web-square-no-candidates = no candidates
web-square-notes = notes { $list }
web-square-given = given
web-square-guessed = a guess
web-spoken-blank = blank
# $sum is such as "row 2". A set is one way to fill a sum.
web-sets-of = Sets of { $sum }
web-sum-right = { $sum }, right
web-sum-wrong = { $sum }, wrong

## coach.js

web-not-done = Not done
web-not-right-body = Something doesn’t add up. Check shows where.
web-not-right = Full, but not right
web-marked-wrong = marked wrong
web-check-good = So far, so good
web-check-mended = Mended
web-check-bad = Not quite
web-set-ruled-out = ruled out
web-sets-listed = The first { $count } are listed.
web-sets-title =
    { $count ->
        [one] { $sum } = { $total }: { $count } set
       *[other] { $sum } = { $total }: { $count } sets
    }
web-sets-title-left =
    { $count ->
        [one] { $sum } = { $total }: { $left } of { $count } set left
       *[other] { $sum } = { $total }: { $left } of { $count } sets left
    }
web-restore = Restore
web-narrow = Strike out the rest

## course.js

web-all-lessons = All lessons
web-the-lesson = The lesson
web-next-lesson = Next lesson
web-done = Done
web-lesson-progress = { $done } of { $count }
web-intro-to-course =
    { $count ->
        [one] { $count } short lesson, with one idea, an example, a guided puzzle and some practice.
       *[other] { $count } short lessons. Each has one idea, an example, a guided puzzle and some practice.
    }
web-start-lesson = Start: { $title }
web-lessons-done = { $done } of { $count } lessons done.
web-carry-on = Carry on: { $title }
web-choose-game = Choose a game

## dom.js

web-close = Close

## editor.js

web-play-reading = Play this

## engine.js

web-server-stopped = Sumsmith is not answering. Run “sumsmith play” again and carry on: your game is safe.
web-not-fetched = A part of Sumsmith could not be fetched. Try again when you are online: your game is safe.
web-crashed = Sumsmith failed on this request. Your game is safe.

## files.js

web-encoding-western = Western European (Windows-1252)
web-encoding-central = Central European (Windows-1250)
web-encoding-cyrillic = Cyrillic (Windows-1251)
web-encoding-koi = Cyrillic (KOI8-R)
web-encoding-greek = Greek (Windows-1253)
web-encoding-turkish = Turkish (Windows-1254)
web-encoding-hebrew = Hebrew (Windows-1255)
web-encoding-arabic = Arabic (Windows-1256)
web-encoding-simplified = Simplified Chinese (GB 18030)
web-encoding-traditional = Traditional Chinese (Big5)
web-encoding-japanese = Japanese (Shift JIS)
web-encoding-korean = Korean (EUC-KR)
web-encoding-wide = Unicode (UTF-16)
web-file-too-large = This file is past the limit of 1 MiB for a puzzle and 8 MiB for a saved game.
web-encoding = Encoding
web-encoding-wrong = It can’t be read that way.
web-encoding-question = This file is not in UTF-8. Choose the encoding in which it looks right.
web-encoding-open = Open it

## finish.js

web-next-puzzle = Next puzzle
web-try-grade = Try grade { $grade }
web-finish-hints-and-look =
    { $hints ->
        [one] You did it in { $time }, with { $hints } hint and a look at the solution.
       *[other] You did it in { $time }, with { $hints } hints and a look at the solution.
    }
web-finish-look = You did it in { $time }, with a look at the solution.
web-finish-hints =
    { $hints ->
        [one] You did it in { $time }, with { $hints } hint.
       *[other] You did it in { $time }, with { $hints } hints.
    }
web-finish-guided = Well done! Now try one by yourself.
web-finish-alone = You did it in { $time }, without a hint.
web-finish-shown = The solution
web-finish-solved = Solved!
web-finish-shown-body = Undo or Start over, and you can still solve it yourself.
web-more-puzzles = More puzzles

## game.js

web-hint-is-stale = The game has changed since that hint.
web-record-damaged = The game that this browser kept is damaged, or from a later Sumsmith. It has been left as it was.

## hints.js

web-lesson = Lesson
web-task-tile = Tap its tile below.
web-task-write = Tap your answer on the pad below.
web-task-write-on = Go on: tap its next digit.
web-task-strike = Turn on Strike, then tap { $numbers } to strike out what can’t go there.
web-task-bring-back = Turn on Strike, then tap { $numbers } to bring it back.
web-task-erase = Tap Erase, and try again.
web-task-guess = Tap Guess first, so that you can come back.
web-task-try = Tap { $numbers } on the pad to try it.
web-task-go-back = Tap Go back.
web-hint-your-turn = Your turn
web-hint-where = Where to look
web-hint-look-again = Look again
web-hint-mistake = A mistake first
web-hint-why = Show me why
web-hint-reasoning = The reasoning
web-hint-reasoning-page = The reasoning, { $page } of { $pages }
web-hint-case = Case { $number } of { $count }
web-back = Back
web-skip = Skip
web-next = Next
web-hint-mend = Put it right
web-hint-make-move = Make the move
web-hint-move = The move
web-hint-another = Another hint

## install.js

web-new-version = A new version of Sumsmith is ready. Your games are kept.
web-use-new-version = Use it now

## lesson.js

web-play-guided = Play guided puzzle
web-play-practice = Play practice { $number }
web-back-to-puzzle = Back to the lesson’s puzzle
web-back-to-game = Back to your game
web-the-idea = The idea
web-an-example = An example
web-your-turn = Your turn
web-lesson-answers = Answers: { $title }
web-example-opening = { $rule } Press “Next step” to see it worked out.
web-all-steps = All the steps
web-lesson-place = Lesson { $number } of { $count } · { $unit }
web-print-lesson = Print

## link.js

web-link-field = Link to this puzzle
web-link-is-local = It opens only on this computer, though others can paste it into “Type in a puzzle”.
web-set-address = Set a public address
web-link-copied = The link is copied. It holds the puzzle, and none of your work.
web-link-copy-by-hand = Copy this link. It holds the puzzle, and none of your work.

## main.js

web-download-record = Download it

## make-form.js

web-group-own = In your own words
web-own-words = Your own words

## make.js

web-play-puzzle = Play puzzle { $number }
web-set-name =
    { $count ->
        [one] { $when }: { $count } puzzle
       *[other] { $when }: { $count } puzzles
    }
web-set-printed = { $set }, printed
web-set-printed-as = { $set }, printed as “{ $title }”
web-made-document = Your handout is ready to download.
web-opened-set =
    { $count ->
        [one] The file has { $count } puzzle.
       *[other] The file has { $count } puzzles.
    }
web-made-with-answers =
    { $count ->
        [one] Made { $count } puzzle with exactly one answer.
       *[other] Made { $count } puzzles, each with exactly one answer.
    }
web-made-with-solutions =
    { $count ->
        [one] Made { $count } puzzle with exactly one solution.
       *[other] Made { $count } puzzles, each with exactly one solution.
    }
web-set-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
web-preview-alt = The first page of the worksheet

## menu.js

web-reveal-question = Show the whole solution? A hint would give you just the next step.

## names.js

# The kinds of puzzle, as the country's textbooks and puzzle books call them.
web-kind-missing-digits = Missing digits
web-kind-missing-number = Missing number
web-kind-signs = Missing signs
web-kind-pictures = Pictures
web-kind-cross-math = Cross-math
web-kind-wall = Number wall
web-kind-magic-square = Magic square
web-kind-magic-triangle = Magic triangle
web-kind-grid = Grid
web-kind-letters = A few letters
web-kind-alphametic = Alphametic
web-kind-doubly-true = Doubly true
web-kind-crossword = Crossword
web-kind-multiplication = Multiplication
web-kind-division = Long division
web-kind-root = Square root
web-kind-compose = My own phrase
web-kind-document = My own handout
web-level-easy = Easy
web-level-medium = Medium
web-level-hard = Hard
web-level-expert = Expert
web-sized-grid = { $size }×{ $size } grid
# How hard a puzzle is, from 1 to 10. It is not a school year.
web-grade = grade { $grade }
web-guided-puzzle = Guided puzzle
web-practice = Practice { $number }
web-daily-name = Daily, { $date }

## new-game.js

web-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
web-discard-question = Discard this game of “{ $name }”?
web-discard = Discard { $name }
web-unfinished = Unfinished games

## notice.js

# Ends a remark with a full stop.
web-sentence = { $text }.
web-dismiss = Dismiss

## outline.js

web-cases-with-inner =
    { $count ->
        [one] { $count } case, and { $inner } within it
       *[other] { $count } cases, and { $inner } within them
    }
web-cases =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
web-inner-cases = cases
web-cases-under = The cases under { $case }

## pad.js

web-key-used = used by { $places }
web-key-struck = struck out

## persistence.js

web-storage-at-risk = This browser may delete your games and progress if you stay away; Safari does after seven days.
web-storage-install = Installing Sumsmith keeps them: choose Install or Add to Home Screen in the browser’s menu.
web-storage-export = Keep a copy in a file
web-install = Install

## play.js

# A screen reader says this after Undo and the like.
web-move-made = Done.
# The mean number of sets of a grid's sums.
web-sets-figure = { $figure } sets
# Pencils in a number that might go in a box.
web-tool-note = Note
# Crosses out a candidate.
web-tool-strike = Strike
web-guess-count =
    { $count ->
        [1] Trying a guess
       *[other] { $count } guesses deep
    }

## recipe.js

web-group-gaps = Fill the gaps
web-group-boards = Boards
web-group-letters = Letters for digits
web-group-workings = Long calculations

## snippet.js

web-embed-frame-title = A Sumsmith puzzle
web-embed-daily = The day’s puzzle: { $kind }
web-embed-this = This puzzle
web-embed-copied = The snippet is copied.
web-embed-copy-by-hand = Copy the snippet from the box.

## solve.js

web-example-classic = a classic
web-example-product = a product
web-example-grid = a grid
web-solve-reading = Solve this
web-solving = Solving…
web-show-on-board = Show on the board
web-explanation = Explanation
web-walk-opening = Step through the reasoning, and watch the board fill.
web-not-solved = Not solved
web-cancelled = Cancelled.
web-export-is-no-puzzle = This file is an export, not a puzzle. Open it with “Import an export” in the menu.

## source.js

web-put-back = Put back what I typed
web-try-reading = Try that
web-reading-label = What was read. Add what is missing, or use it as it is.
web-error-place = Line { $line }, column { $column }:

## store.js

web-storage-refused = This browser is not keeping your game. Use “Save the game” in the menu before you leave.
web-settings-unreadable = Your settings can’t be read, so the usual ones are in use.

## walker.js

web-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
web-step-place = Step { $step } of { $count }
web-step-and-case = Step { $step } of { $count }, case { $case } of { $cases }
web-next-step = Next step

## words.js

# The signs for multiplying and dividing on a board, as textbooks print them.
web-sign-times = ×
web-sign-divide = ÷
