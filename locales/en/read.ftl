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
read-if-any-digit-name-it = if it stands for any digit, name it with { $option }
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
read-write-without-mark = write the number without it
read-if-blank-say-so = if it is a blank, say so with { $option }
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

## Text that was not understood

read-state-it-or-remove-it = state it in signs, or remove it
read-skip-unread = { $option } answers what was read
read-not-understood-but = this was not understood, and may change the answer; the rest was read as `{ $reading }`
read-not-understood = this was not understood, and may change the answer

## Sentences

read-coefficient-as-product = in the question, { $word } was read as a product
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
