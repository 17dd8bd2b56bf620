### What the reader says about a text. An error starts with a small letter and has no full stop.
### "this" is the marked place in the text. Whatever stands in `backticks` is notation, and stays as it is.

## Equations, rules and options

read-second-goal = a puzzle can have only one thing to maximize or minimize
read-second-question = a puzzle can have only one question
read-coefficient-as-number = in the question, { $word } was read as one number; to multiply, write `*`
read-option-replaces-question = { $option } takes the place of the text's own question
read-makes-it-a-blank = { $option } makes it a blank
read-box-as-letter = beside other shapes, □ was read as a letter
read-dot-as-point = `.` was read as a decimal point
read-too-many-constraints = this puzzle is past the limit of { $limit } equations and conditions
read-if-list-use-batch = if it is a list of puzzles, use { $option }
read-word-too-long = this word has { $length } symbols, and the limit is { $limit }
read-not-a-digit-in-base = { $digit } is not a digit in base { $base }
read-quote-a-decimal = quote a decimal number, as in '12'
read-if-digits-are-letters = if digits are letters here, use { $option }
read-too-many-unknowns = this puzzle is past the limit of { $limit } letters and blanks
read-blank-not-in-puzzle = a blank is not a letter of the puzzle
read-letter-not-in-puzzle = { $letter } is not a letter of the puzzle
read-quote-the-digit = for the digit { $digit }, write '{ $value }' with its quotes
read-name-twice = { $name } already names a number
read-name-is-letter = { $name } can't be both a letter of the puzzle and the name of a number
read-let-comes-first = choose another name, and put `let` before its first use
read-not-a-digit-list = `{ $list }` is not a list of digits such as 2357 or 1-9
read-not-a-zero-rule = this is not a rule for zeros
read-expected-zero-rule = expected `never`, `single` or `any`
read-not-a-base = this is not a base
read-bases = a base is a number from 2 to 36
read-no-digit-to-decode = this is not a digit in base { $base }
read-only-digits-decode = only digits can be decoded
read-empty-input = there is no puzzle here: the input is empty
read-try-an-example = try SEND + MORE = MONEY
read-puzzle-too-long = this puzzle is past the limit of { $mebibytes } MiB
read-condition-has-no-value = this is a condition, and has no value
read-put-it-on-its-own = put it on its own, after a `;`
read-function-takes-several = `{ $name }` takes two or more numbers, with commas between them
read-function-takes-one = `{ $name }` takes one number
# $names is a list such as "prime, even or odd".
read-expected-one-of = expected { $names }
read-to-multiply = to multiply, write `*`
read-not-a-function = this word is followed by a bracket, but is no function
read-subscript-not-a-base = this subscript is not a base
read-number-too-long = this number has { $length } digits, and the limit is { $limit }
read-quote-without-number = this quote does not hold a number
read-quoted-numbers = a quoted number is decimal digits between two quotes, as in '10'
read-control-character = the control character { $code } is not a letter, a digit or an operator
read-unknown-sign = `{ $sign }` is not a letter, a digit or an operator
read-last-mark-as-punctuation = the last `{ $mark }` was read as punctuation
read-nested-too-deep = brackets, signs and powers are nested past the limit of { $limit } deep
read-bracket-never-closed = this bracket is never closed
read-expected-closing-bracket = expected a `)` to match it
read-bracket-closes-nothing = this bracket closes nothing
read-remove-bracket = remove it, or open it earlier
read-no-operator = `{ $word }` follows `{ $previous }` with no operator between them
read-expected-operator-before = expected one of + - * / = before this
read-only-an-expression = only a word or an expression can stand here
read-word-missing-after = a word is missing after `{ $sign }`
read-word-missing-before = a word is missing before `{ $sign }`
read-no-expression = there is no expression here
read-expected-word = expected a word or a number
read-if-star-is-blank = if `*` is a blank, use { $option }
read-stray-ellipsis = only the digits after a decimal point can go on
read-write-every-term = write out every term
read-mark-in-number = this `{ $mark }` could be part of the number, or a blank
read-comma-as-thousands = a comma inside a number was read as grouping its thousands
read-and-beside-or = it is not clear how far this `or` reaches
read-bracket-alternatives = use brackets, as in `A = 1 or (B = 2 and C = 3)`, or put `;` between statements
read-no-equals = this is not an equation: it has no `=`
read-expected-equals = expected `=` and a total, as in SEND + MORE = MONEY
read-unknown-property = this is not a known property
read-no-divisor = `when divided by` and a number are due here
read-remainder-without-division = only a division can have a remainder
read-figures-in-base = { $figures } was read in base { $base }; for the digit worth { $figures }, write '{ $figures }' with its quotes
read-unclear-period = it is not clear which of these digits repeat
read-write-period-twice = write them twice, as in 0.ABAB...
read-options-clash = { $option } can't be used with { $other }
read-too-many-named-blanks = at most { $limit } characters can be named as blanks
read-whole-numbers = these names or pictures seem to stand for whole numbers, which is another kind of puzzle
read-no-digits-reach = here each letter or picture is one digit, and no digits can give these totals
read-give-one-at-a-time = give one at a time
read-for-larger-base = for one puzzle in a larger base, use { $option }
read-several-puzzles = these seem to be several puzzles: as one, they have { $letters } letters for { $digits } digits

## Files and encodings

read-unknown-encoding = `{ $label }` is not the name of an encoding
read-expected-encoding = expected a name such as windows-1251, gbk or utf-16le
read-save-as-utf-8 = save it as plain text in UTF-8
read-name-encoding = or name its encoding, such as windows-1251 or utf-16le, with { $option }
read-not-in-encoding = this is not text in { $encoding }
read-zipped-document = this is a Word, Excel or other zipped document, which is not read
read-old-office-document = this is an old Word or Excel document, which is not read
read-utf-32 = this is a file in UTF-32, which is not read
read-pdf = this is a PDF, which is not read
read-rich-text = this is a rich text (RTF) document, which is not read

## Markup

read-hole-in-number = a number has an empty place here, which may be a hidden digit or only room
read-mark-the-hole = write □ for a hidden digit, or take the empty place out

## Text that was not understood

read-state-it-or-remove-it = state it in signs, or remove it
read-skip-unread = { $option } answers what was read
read-not-understood-but = this was not understood, and may change the answer; the rest was read as `{ $reading }`
read-not-understood = this was not understood, and may change the answer

## Sentences

read-coefficient-as-product = in the question, { $word } was read as a product
read-sharing-open = the answer may depend on whether two letters can be the same digit, and the problem does not say
read-add-sharing-rule = add `distinct-letters` or `shared-digits` on a line of its own
read-number-written-as = the number that the problem describes is written { $word }
read-blanks-named =
    { $count ->
        [one] the blank is written { $letters }
       *[other] the blanks are written { $letters }
    }
read-no-equation = there is no equation here
read-too-much-prose = the text round this puzzle is past the limit of { $limit } words and marks
read-state-it-like = state it in signs, in a form such as `{ $form }`
read-state-it-in-signs = state it in signs, as in `let N = ABC; N = 7 * digitsum(N); find N`
read-not-understood-at-all = this was not understood, and there is no equation without it

## Workings in columns

read-too-many-lines-above = this working has more than { $limit } lines above it
read-seems-belong-second-working = this seems to belong to a second working
read-part-by-empty-lines = for several puzzles, part them by empty lines and use { $option }
read-looks-like-row-does = this looks like a row, and does not fit the working
read-mend-no-row-set = mend it or, if it is no row, set it off by an empty line
read-stroke-for-both = `{ $stroke }` draws both blanks and rules here, and they were told apart by their places; rules drawn with `=` leave no doubt
read-decimal-point-working-cannot = this `.` could be a decimal point, and this working can't have one
read-write-without-mark = write the number without it
read-if-blank-say-so = if it is a blank, say so with { $option }
read-every-x-same-digit = every { $letter } was read as the same digit
read-makes-each-a-blank = { $option } makes each a blank
read-as-typed-reads-chain = { $option } reads it as a chain of equations
read-does-not-continue-working = this does not continue the working
read-expected-row-subtract-what = expected `; -`, a row to subtract, `=` and what is left
read-as-long-division = this was read as a long division
read-as-square-root = this was read as a square root with its working
read-as-long-multiplication = this was read as a long multiplication with its partial products
read-grid-equations-no-row = this grid of equations has no row of results
read-expected-rule-line-under = expected a rule or a line of `=` under this row, then the results
read-column-operators-no-result = this column has operators, and no result
read-expected-word-last-row = expected a word for it in the last row
read-line-grid-worked-left = each line of the grid is worked left to right or top to bottom; for another order, type its equations with brackets
read-expected-words-in-row = expected { $count } words, as in AB + CD = EF
read-row-does-not-result = this row does not have a result for each column
read-row-does-not-match = this row does not match the others of the grid
read-line-operators-other-columns = this line has operators for other columns than the one above it
read-expected-under-word = expected one under each word
read-trial-divisors-left-out = the trial divisors left of the root's working were left out
read-adds-a-condition = { $option } adds a condition
read-rows-working-do-not = the rows of this working don't pair up here
read-expected-turn-row-subtract = expected, in turn, a row to subtract, a rule, and what is left with the digits brought down
read-answer-working-not-number = the answer of this working is not one number
read-expected-number-perhaps-remainder = expected a number, and perhaps a remainder as in 565 R 12
read-no-answer-row =
    { $division ->
        [yes] this working has no quotient
       *[no] this working has no root
    }
read-write-line-above-blanks = write it on the line above, in blanks if it is not known
read-answer-as-blanks =
    { $division ->
        [yes] no quotient is written, so it was read as blanks
       *[no] no root is written, so it was read as blanks
    }
read-not-clear-where-partial = it is not clear where one partial product ends and the next starts
read-put-own-line-between = put each on its own line, or `+` between them
read-seems-crossword-snake-cells = this seems to be a crossword or a snake, but its cells could not be made out
read-give-square-letter-write = give each square a letter, and write out the equations across and down
read-two-workings-side-side = these are two workings side by side
read-put-one-under-other = put one under the other, with an empty line between, and use { $option }
read-too-many-alignments = the rows of this working could line up in more than { $limit } ways
read-indent-row-columns-write = indent each row to its columns, or write a row of 0 for each zero digit
read-rows-placed-by-lengths =
    { $ways ->
        [1] the rows are not indented to their columns, so they were placed by their lengths
       *[other] the rows are not indented to their columns, so they were placed by their lengths; they can line up in { $ways } ways, and the solutions of all are counted
    }
read-rows-long-multiplication-added = the rows of a long multiplication are added
read-expected-no-sign = expected `+` or no sign
read-more-partial-products-multiplier = there are more partial products than the multiplier has digits
read-expected-row-digit-then = expected one row for each digit, then a rule and the product
read-cannot-stand-row-working = this can't stand in a row of a working
read-row-is-one-number = a row is one number
read-if-any-digit-name-it = if it stands for any digit, name it with { $option }
read-not-row-working = this is not a row of a working
read-expected-number-at-most = expected one number, with at most a sign beside it
read-row-taken-for-carries = `{ $word }` was taken for carries and left out; if it is part of the sum, line it up with the rest
read-row-taken-for-title = `{ $word }` was read as a title; if it is part of the sum, line it up with the rest
read-title-or-row = this could be a title, or a row of the sum
read-line-up-or-set-off = line it up with the other rows, or put an empty line under it
read-no-total-under-rule = there is no total under this rule
read-expected-total-next-line = expected the total on the next line
read-only-row-above-rule = this is the only row above its rule
read-expected-two-more-numbers = expected two or more numbers to add, each on its own line
read-too-many-subtractions =
    { $division ->
        [yes] there are more subtractions than the quotient has digits
       *[no] there are more subtractions than the root has digits
    }
read-expected-subtraction-digit-not = expected one subtraction for each digit that is not 0
read-remainder-differs-from-last = this remainder differs from the last row of the working
read-make-them-same-leave = make them the same, or leave one out
read-multiplication-columns-two-factors = a multiplication in columns has two factors
read-write-longer-product-line = write a longer product on one line, as in A * B * C = D
read-title-above-factors = `{ $word }`, above the two factors, was read as a title
read-rows-no-sign-last = these rows have no sign, and the last is too long to be their sum
read-multiplier-needs-x = a long multiplication needs `x` before its multiplier
read-row-comes-after-total = this row comes after the total
read-write-sign-before = write + or - before it
read-row-follows-total-no = this row follows a total, and has no sign
read-last-row-total-no = the last row is the total, and has no sign
read-expected-rule-total-under = expected a rule and the total under the last row that is added
read-working-columns-either-adds = a working in columns either adds or multiplies two numbers
read-write-line-b-c = write this one on one line, as in A * B + C = D
read-first-row-nothing-subtracted = the first row has nothing to be subtracted from
read-put-it-lower = put it lower
read-row-no-sign-another = this row has no sign, and another is subtracted
read-rows-no-sign-added = the rows have no sign, and were added; write - or x before the second for another reading

## Grids

read-option-not-for-grids = { $option } is for alphametics, and this is a grid
read-not-strict = this is not a grid in the strict format
read-strict-reads-nothing-else = { $option } reads nothing else
read-remove-it = remove it
read-for-several-use-batch = for several puzzles, use { $option }
read-line-after-grid = this line comes after the grid's column totals
read-grid-too-large = this grid is { $size } cells across, and the limit is { $limit }×{ $limit }
read-grid-ends-early =
    { $count ->
        [one] the grid ends after { $count } line, and needs { $needed }
       *[other] the grid ends after { $count } lines, and needs { $needed }
    }
read-expected-operators-next = expected a line of operators next
read-expected-row-next = expected a row next
read-expected-totals-next = expected the column totals next
read-not-a-grid-rule = this is not a rule for grids
read-expected-grid-rule = expected `precedence`, `fractions` or `no-negatives`
read-strict-no-mark = the strict format has no byte order mark, and is not in UTF-16
read-strict-no-crlf = the strict format has no Windows line ends (CRLF)
read-strict-no-empty-lines = the strict format has no empty lines
read-strict-no-spaces = the strict format has no spaces
read-strict-no-title = the strict format has no title
read-strict-has = the strict format has `{ $character }` here
read-strict-nothing-after = the strict format has nothing after the totals
read-without-strict = without { $option }, this is read
read-not-a-grid-given = this is not a cell of the grid and a number for it
read-expected-grid-given = expected a given such as r1c2=8
read-cell-already-holds = { $cell } already holds { $number }
read-sum-too-long = this sum is past the limit of { $limit } cells
read-given-twice = { $number } is given twice
read-each-number-once = each number goes in once
read-cell-due = a cell is due here
read-expected-cell = expected `.` or a number from 1 to { $greatest }
read-total-too-long = this total is past the limit of { $limit } digits
read-total-due = a total is due here
read-expected-total = expected a whole number, such as 14 or -5
read-expected-grid-operator = expected one of + - x /
read-expected-one-a-column = expected one for each column
read-row-operators =
    { $count ->
        [0] this row has no operator, and a row needs { $needed }
        [one] this row has { $count } operator, and a row needs { $needed }
       *[other] this row has { $count } operators, and a row needs { $needed }
    }
read-operator-due = an operator is due here
read-row-too-long = a row ends after { $size } cells
read-expected-row-total = expected `=` and the total
read-after-row-total = this comes after the row's total
read-total-is-one-number = a total is one whole number
read-only-operators = the line between two rows holds only the columns' operators
read-line-operators =
    { $count ->
        [one] this line has { $count } operator, and needs { $needed }
       *[other] this line has { $count } operators, and needs { $needed }
    }
read-line-totals =
    { $count ->
        [one] this line has { $count } total, and needs { $needed }
       *[other] this line has { $count } totals, and needs { $needed }
    }
read-after-totals = this comes after the { $size } column totals

## Word lists

read-list-title = `{ $title }` on line { $line } of the word list was taken for a title
read-dictionary-barred =
    { $count ->
        [one] left out { $count } entry that the dictionary marks as taboo or as no whole word
       *[other] left out { $count } entries that the dictionary marks as taboo or as no whole word
    }
# Why an entry is no word. It follows a colon.
read-flaw =
    { $flaw ->
        [digit] it holds a digit
        [hyphen] it holds a hyphen
        [apostrophe] it holds an apostrophe
        [space] it holds a space
        [empty] it is empty
        [too-long] it is too long
       *[sign] it holds a sign
    }
read-list-too-long = this word list is past the limit of { $mebibytes } MiB
read-list-empty = there are no words here: the list is empty
read-list-without-words = there are no words here, and `{ $entry }` on line { $line } is not one: { $flaw }
read-one-word-a-line = put one word on each line, or commas between them
read-list-skipped = skipped `{ $entry }` on line { $line } of the word list: { $flaw }
read-list-skipped-more = skipped { $count } more
read-list-repeats =
    { $count ->
        [one] left out { $count } repeat of an earlier word
       *[other] left out { $count } repeats of an earlier word
    }
read-not-a-word = `{ $entry }` is not a word: { $flaw }
read-list-under-heading = the words were taken from under `{ $heading }`, on line { $line } of the word list
read-list-in-columns =
    { $count ->
        [one] the words were taken from column { $columns } of the word list
       *[other] the words were taken from columns { $columns } of the word list
    }

## The permutation language

read-permute-not-a-condition = this is not a condition on the names
read-permute-atoms-compare = atoms can only be compared with = and !=
read-permute-unknown-name =
    { $atoms ->
        [yes] `{ $name }` is not one of the names or values
       *[no] `{ $name }` is not one of the names
    }
read-permute-form = the form is: `dsl permute for "pro" domain v values 0 1 2 names A B end`
read-permute-control = this holds the control character { $code }
read-permute-missing = `{ $keyword }` is missing
read-permute-expected = expected `{ $keyword }`, and found `{ $found }`
read-permute-repeated =
    { $item ->
        [value] the value `{ $text }` is repeated
       *[name] the name `{ $text }` is repeated
    }
read-permute-list-once = list each one once
read-permute-no-target = the target is missing
read-permute-unknown-target = unknown target { $target }
read-permute-targets = expected "pro", "mzn" or "py"
read-permute-no-domain = the domain's name is missing
read-permute-too-few-values = there are more names than values: { $names } for { $values }
read-permute-no-value-left = no value is left for this name
read-permute-after-end = nothing may follow `end`
read-permute-empty-list =
    { $item ->
        [value] there is no value before this
       *[name] there is no name before this
    }
read-permute-missing-before = `{ $keyword }` is missing before this
read-permute-not-one =
    { $item ->
        [value] `{ $text }` is not one value
       *[name] `{ $text }` is not one name
    }
read-permute-write-each = write each one out, with only white space between them
read-permute-too-many =
    { $item ->
        [value] this is past the limit of { $limit } values
       *[name] this is past the limit of { $limit } names
    }
read-permute-integer-too-long = this integer is past the limit of { $limit } digits
read-permute-too-long = this program is past the limit of { $mebibytes } MiB
