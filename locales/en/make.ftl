### Making puzzles, composing from a phrase, and searching word lists.
### Errors and notes start with a small letter and have no full stop.
### $option is the name of an option as the user sets it, perhaps with a value, such as "--base 12".
### $kind and $technique are names as they are typed, such as "cross-math", and are not translated.

## Options that can't be met

make-grades-run = grades run from 1 to { $most }, and a range of them rises, as 1..6 does
# $level is "easy", "medium", "hard" or "expert", as it is typed.
make-level-has-grades = { $level } puzzles have the grades { $least } to { $most }
make-grades-of-kind = puzzles of this kind have only { $count ->
        [one] grade
       *[other] the grades
    } { $grades }
make-grades-with-usual-options = with their usual options, puzzles of this kind have only the grades { $grades }
make-no-such-technique = there is no technique `{ $name }`
make-technique-not-for-kind = { $kind } puzzles can't be made to practise { $technique }
make-technique-needs-options = { $kind } puzzles practise { $technique } only with other options
make-techniques-are = the techniques for { $kind } are { $names }
make-technique-needs-grade = a puzzle that needs { $technique } has grade { $grade } or more
make-option-not-for-kind = { $option } does not apply to { $kind } puzzles
make-max-too-small = such a puzzle needs { $option } to be { $least } or more
make-size-runs = for this kind of puzzle, { $option } runs from { $least } to { $most }
make-no-operator = a puzzle needs at least one operator
make-no-division = such a puzzle can only add, subtract or multiply
make-digits-run = such a puzzle's numbers can have 1 to { $most } digits
make-addends-run = such a puzzle can have 2 to { $most } addends
make-letters-run = such a puzzle has 2 to { $most } different letters
make-with-and-without-digits = a puzzle can't be both with digits and without them
make-crossword-options = a crossword has at least one operator, and its longest number has 2 to { $most } digits
make-grid-options = a grid has a size of 3, 4 or 5, and at least one operator
make-too-many-givens = that many givens leave too little to solve
make-givens-run = a grid of { $cells } cells can have 0 to { $most } givens
make-none-has-each-digit-once = no such calculation has each of the digits 1 to 9 once
make-which-have-each-digit-once = those that do are in base 10: sums and differences of 3 digits, and products of 4x1 or 3x2
make-dividend-comes-first = the dividend's digits come first, and are more than the divisor's, as in 5x2
make-root-size = a root has one size, of 2 to 5 digits
make-keyword-letters = a keyword needs { $base } letters, all different, and this has { $length }, of which { $different } differ
make-keyword-is-chosen = { $option } with no word has one chosen
make-wall-operators = a wall has one operator: + for sums, - for differences or x for products
make-signs-need-a-choice = a puzzle of missing signs needs at least two operators to choose from
make-search-addends = a search is limited to { $most } addends

## Words

make-no-such-theme = there is no theme `{ $name }`
make-themes-are = the themes are { $names }
make-no-number-names = there are no number names for `{ $language }`
make-languages-are = the languages are { $names }
make-phrase-has-no-letters = the answer phrase has no letters
make-list-too-short = a puzzle needs { $needed } different words, and the list has { $listed }
make-too-many-named = { $words } words don't fit in a puzzle of { $addends } addends
# $words is a list of words, and $base is how many digits there are.
make-too-many-letters = there are { $letters } different letters in { $words }, and only { $base } digits
make-every-word-too-rich = there are { $letters } different letters in { $word }, which has the fewest, and only { $base } digits
make-base-has-digits-enough = { $option } has digits enough

## A run that ends early. $found is how many different puzzles were made.

make-too-few =
    { $found ->
        [0] found no puzzle with exactly one solution for these options
        [one] found only { $found } puzzle for these options
       *[other] found only { $found } different puzzles for these options
    }
# $level is "easy", "medium", "hard" or "expert", as it is typed.
make-too-few-of-level =
    { $found ->
        [0] found no { $level } puzzle with exactly one solution for these options
        [one] found only { $found } { $level } puzzle for these options
       *[other] found only { $found } different { $level } puzzles for these options
    }
make-too-few-of-grade =
    { $found ->
        [0] found no grade { $grade } puzzle with exactly one solution for these options
        [one] found only { $found } grade { $grade } puzzle for these options
       *[other] found only { $found } different grade { $grade } puzzles for these options
    }
make-too-few-for-technique =
    { $found ->
        [0] found no puzzle for practising { $technique } with exactly one solution for these options
        [one] found only { $found } puzzle for practising { $technique } for these options
       *[other] found only { $found } different puzzles for practising { $technique } for these options
    }
# "They" are the options.
make-other-techniques = they do give puzzles for { $techniques }
make-other-grades = they do give puzzles of grade { $grades }
make-other-levels = they do give { $levels } puzzles
make-stopped-by-user =
    { $made ->
        [one] stopped by Ctrl-C with { $made } puzzle made: the run is incomplete
       *[other] stopped by Ctrl-C with { $made } puzzles made: the run is incomplete
    }
make-stopped-by-time =
    { $made ->
        [one] stopped by the time limit with { $made } puzzle made: the run is incomplete
       *[other] stopped by the time limit with { $made } puzzles made: the run is incomplete
    }
make-no-twin = found too few other puzzles of its kind and grade ({ $grade })

## Things to try. Several may stand in a list, and each is complete in itself.

make-try-other = try another value for { $option }
make-try-larger = try a larger { $option }
make-try-value = try { $option }
make-try-without = leave out { $option }
make-try-keyword = try { $word }
make-try-phrase = try { $phrase }
make-try-fewer-letters = use fewer different letters
make-try-shorter-word = name a shorter word
make-try-leaner-phrase = try a phrase of fewer different letters
make-try-long-multiplication = make a long multiplication, for harder puzzles
make-try-skeleton = leave out { $option }, for a skeleton
make-try-no-givens = leave out { $option }, and each grid gets as few as it needs
make-try-other-sets = change { $option }: the more sets, the harder the grid
make-nearest-sets = the nearest that these grids come is about { $option }
make-try-other-words = try other words
make-try-other-list = give another list in { $option }
make-try-longer-total = choose a total that is at least as long as { $addend }

## Notes on what had to be settled for

make-note-long-proof = these options give too few puzzles with a short proof, so a longer one was let through
make-note-letters-revealed = the words alone give too few such puzzles, so some have letters revealed
make-note-common-words = the list alone gives too few such puzzles, so some hold common words too
make-note-total-in-digits = some words gave no short puzzle of words alone, so their result is written in digits
make-note-each-digit-once = plain boxes give too few such puzzles, so some use each of the digits 1 to 9 once
make-note-bank-added = boards of this grade need a bank of tiles, so they have one
make-note-phrase-punctuation = the answer phrase is written without its punctuation
make-note-words-too-rich = left out for having more different letters than there are digits: { $words }
make-words-unused = not in any of these puzzles: { $words }

## Composing from a phrase

make-offers-run = 1 to { $most } puzzles can be offered
make-nothing-to-compose = there are no letters here to compose with
make-too-many-gaps = a phrase can have at most { $most } gaps
# $solutions is such as "no solution" or "3 solutions".
make-note-as-it-stands = as it stands, this has { $solutions }
make-no-offer = found no fair puzzle close to this phrase
make-no-offer-many-letters = this phrase has { $letters } different letters for { $base } digits, and no larger base makes it fair
make-addend-longer-than-total = { $addend } is longer than the total { $total }, so this can't add up in any base, whatever is added

## What was done to a phrase. Several may stand in a list.

make-change-none = unchanged
# $givens is such as "E = 4, S = 9".
make-change-given = given { $givens }
make-change-greatest = the greatest { $word }
make-change-least = the least { $word }
make-change-base = in base { $base }
make-change-repeated = { $words } repeated
make-change-added = { $word } added
# $words fill the phrase's gaps.
make-change-filled = with { $words }

## The names of themes, for a menu

make-theme-name =
    { $topic ->
        [animals] Animals
        [colours] Colours
        [common] Common words
        [fantasy] Fantasy
        [food] Food
        [home] Home
        [music] Music
        [nature] Nature
        [ocean] Ocean
        [phrases] Phrases
        [school] School
        [science] Science
        [space] Space
        [sport] Sport
        [travel] Travel
        [weather] Weather
       *[other] { $topic }
    }
