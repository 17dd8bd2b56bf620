### The course. A lesson is read by a child of nine; an empty line parts its paragraphs.
### Buttons are named as web.ftl names them.

## mod.rs

course-unit-missing-digits = Missing digits
course-unit-number-boards = Boards of numbers
course-unit-letters = Letters
course-unit-multiplication = Multiplication
course-unit-division = Long division
course-unit-grids = Grids

## syllabus.rs

course-one-column-title = One column at a time
course-one-column-idea =
    Each box hides one digit. Start with the ones, as you do when you add.

    Look at the example. Its ones say □ + 7, and end in 2. So they make 12, and the box is 5. The 1 of 12 is carried to the tens. You can note a carry in the small box above its column.

    To play, tap a box. Then tap a digit on the pad to write it there. Erase takes it out again. In the guided puzzle, the yellow box is chosen for you.
course-borrowing-title = Subtraction and borrowing
course-borrowing-idea =
    A subtraction goes column by column too. Start with the ones.

    In the example, the ones say □ − 5, and leave 7. Only 12 − 5 leaves 7. So the box is 2, and it borrowed a ten. The tens then have 1 less on top.
course-backwards-title = Work backwards
course-backwards-idea =
    When all the boxes are in one number, find that whole number.

    Work backwards. In the example, 75 take away something leaves 7. So the hidden number is 75 − 7 = 68.
course-few-ways-title = Two boxes in a column
course-few-ways-idea =
    A column can have two boxes. Go on from the ones until you come to it. Then count the ways to fill it. Sometimes there is only one.

    It helps that no number starts with 0. To remember that a digit can’t go in a box, strike it out: turn on Strike, then tap the digit. Turn Strike off to write again.
course-leading-carry-title = A longer total starts with 1
course-leading-carry-idea =
    When the total is longer than the numbers above it, its first digit is just a carry.

    Two digits and a carry make 9 + 9 + 1 = 19 at most. So that carry is 0 or 1. No number starts with 0, so it is 1. Use this when the columns on the right can take you no further.
course-same-letter-title = A letter that comes back
course-same-letter-idea =
    Now a letter stands for the same digit wherever it is, and different letters for different digits.

    If a column such as A + B ends in A again, the A cancels: B and the carry add up to 0 or 10. So B is 0 with no carry, or 9 with one. The ones have no carry coming in, so there B is 0.
course-different-letters-title = Different letters differ
course-different-letters-idea =
    Say a column has only A above the line, and B below it. With no carry, A and B would be the same digit.

    They are different letters, so there must be a carry. That tells you about the column to the right too: it came to 10 or more. The small boxes above the sum are for noting carries.
course-most-and-least-title = The most and the least
course-most-and-least-idea =
    Put the largest digits into a column, or the smallest, and see how far it can reach.

    In A + 1 + carry = B + 10, the left side is at most 9 + 1 + 1 = 11, so B is 0 or 1. If 1 is taken, B is 0. Strike out the candidates that are out of reach.
course-must-it-carry-title = Must it carry?
course-must-it-carry-idea =
    You can often tell whether a column carries before you know its digits.

    If 0 and 1 are taken, A + B is at least 2 + 3 = 5. So if it ends in 1, it is 11, and it carries. In the same way, a column that can't reach 10 carries nothing.
course-place-value-title = Count tens and ones
course-place-value-idea =
    The number AB is 10A + B. Write every number that way, and collect the letters.

    AB + BA becomes 11A + 11B. Letters on both sides cancel, and what is left is often a small equation that few digits fit.
course-two-columns-title = Use one column in another
course-two-columns-idea =
    A column may settle no digit, and still tie two letters together, as in E + 1 = N.

    Find another column with both letters, and write E + 1 in place of N. The E is now on both sides and cancels, which leaves less to find.
course-even-and-odd-title = Even and odd
course-even-and-odd-idea =
    A digit added to itself is even, and so is the 10 that a column may carry. So if B + B ends in D, then D is even. With a carry of 1 coming in, D is odd.

    It works the other way too: if you know the digit under a doubled letter, you know whether a carry came in.
course-adding-columns-title = Add two columns together
course-adding-columns-idea =
    Write two columns as equations, each with its carries. If a letter is on the left in one and on the right in the other, add the equations and it cancels. If it is on the same side in both, subtract them.

    When a puzzle asks only for a value, that may be all you need. AB + BA = 132 is 11A + 11B = 132, so A + B = 12, whatever A and B are.
course-cases-title = A table of cases
course-cases-idea =
    When nothing is forced, find the letter or column with the fewest possibilities. Try one, and follow it until it breaks a rule. That is a dead end, and no mistake: now you can strike that case out.

    When all but one have failed, that one is proved. On paper, give each case a row of a table. Here, tap Guess before you try a case, and Go back when it fails.
course-times-table-title = The last digit of a product
course-times-table-idea =
    The last digit of a product comes from the last digits of its factors alone. Run through the times table.

    7 × □ ends in 1 only for 7 × 3 = 21, which carries 2. An even factor leaves two choices: 4 × □ ends in 8 for both 2 and 7.
course-size-title = How big can it be?
course-size-idea =
    Even a row of empty boxes has a size: □□□ is between 100 and 999, and 7□□ between 700 and 799.

    Divide both ends by the factor that you know. If 240 × □ = 7□□, the box is at least 700 ÷ 240 and at most 799 ÷ 240. Only 3 lies between.
course-long-multiplication-title = Long multiplication
course-long-multiplication-idea =
    Each row under the first line is the top number times one digit of the second. Those rows then add up to the total.

    So a working is several small puzzles that share digits. Fill in any box that you can. When a row or the total is whole, divide it by a factor that you know to find the other. Once both factors are known, multiply out to fill in the rest.
course-last-digits-title = The last two digits
course-last-digits-idea =
    The last two digits of a product come from the last two digits of its factors alone, whatever stands before them.

    Any number that ends in 36, times any that ends in 12, ends as 36 × 12 = 432 does: in 32. The same goes for the last three.
course-factors-title = Split it into factors
course-factors-idea =
    If the whole product is known, split it into primes. Each hidden number is made of some of them.

    222 = 2 × 3 × 37, so two digits times one digit can only be 37 × 6 or 74 × 3. Start from the largest prime: it has the fewest places to go.
course-bringing-down-title = Digits that are brought down
course-bringing-down-idea =
    A long division repeats itself. A digit that is brought down is the same as the one above it in the dividend. And if nothing remains at the end, the last two rows are equal.

    Copy those digits first. Then use that each row taken away is the divisor times one digit of the quotient.
course-division-size-title = Short rows and long rows
course-division-size-idea =
    Each row taken away is the divisor times a digit of the quotient, so its length says how large that digit can be.

    If the divisor is 6□ and a row has only two digits, that digit is 1: twice 60 is too long already.
course-missing-row-title = A row that is not there
course-missing-row-idea =
    Sometimes two digits are brought down at once. After the first, the number was still too small for the divisor.

    The quotient has a 0 there, and no row is written for it. Each digit of the quotient that does have a row is not 0.
course-sets-title = The sets of a sum
course-sets-idea =
    Put 1 to 9 in once each, so that every row and column comes to its total. A sum runs left to right: 6 − 1 × 7 = 35.

    A set is one way to fill a sum. Start with a sum that has few, which is often one with a large total. Strike out each candidate that is in none of its sets. Tap a total to see them listed.
course-divisors-title = The last number divides the total
course-divisors-idea =
    A sum runs left to right, so if its last sign is ×, the last cell multiplies all the rest. That cell must divide the total.

    For a total of 35 it is 1, 5 or 7. For a prime such as 13 it can only be 1.
course-pairs-title = Two cells, two numbers
course-pairs-idea =
    If two cells have only the same two candidates, say 6 and 9, they use up both. You need not know which is which to strike 6 and 9 out everywhere else.

    It works the other way round too. Every number is used, so one that fits in only one cell goes there.
course-grid-cases-title = Try each set
course-grid-cases-idea =
    When no sum settles anything by itself, take the one with the fewest sets left, and try each in turn.

    A wrong set soon leaves a crossing sum with no way to make its total. Tap Guess before you try one, and Go back when it fails.
course-missing-numbers-title = Find the missing number
course-missing-numbers-idea =
    Here a box hides a whole number, which may have more than one digit. Tap its digits on the pad, one after the other.

    To find it, work backwards and undo each step. Taking away undoes adding, and dividing undoes multiplying. If □ + 27 = 63, the box is 63 − 27 = 36.
course-cross-math-title = Sums that cross
course-cross-math-idea =
    Every line of a cross-math board is a sum, across or down. Where two sums cross, they share a box.

    Start with a sum that has only one empty box. When you fill it, look at the sum that crosses it: that one may have only one left now. A finished sum gets a tick if it is right.
course-tiles-title = Choose from the tiles
course-tiles-idea =
    Some boards come with tiles, and each tile can be used only once. Tap a tile to put it in the chosen box, or drag it there.

    When every sum has two empty boxes, look through the tiles. Often only one pair makes a sum true. Use those, and then fewer tiles are left for the rest.
course-walls-title = The brick that counts twice
course-walls-idea =
    In a number wall, each brick is the sum of the two beneath it. With two of those three, you can find the third.

    Sometimes no brick has both of the others. Then look at three bricks in a row. The middle one goes into both bricks above it, so it counts twice at the top. With 3 and 5 at the ends and 20 on top, twice the middle is 20 − 3 − 5 = 12. So it is 6.
course-magic-squares-title = Find the magic total
course-magic-squares-idea =
    In a magic square, every row, every column and both diagonals have the same total. In a magic triangle, the three sides do.

    Look for a line that is full, and add it up: that is the total. Then find a line with only one empty box, and see what it still needs.
course-pictures-title = Pictures that repeat
course-pictures-idea =
    Each picture stands for one number, the same wherever it is.

    Start with a line that has only one kind of picture. If three stars make 18, one star is 18 ÷ 3 = 6. Then put that number into the other lines.
course-signs-title = Which sign?
course-signs-idea =
    Each circle hides one of + − × ÷. Remember that × and ÷ are done before + and −.

    Look at the size of the answer first. If it is much larger than the numbers, you need ×. Then try the signs until the sum is true.
course-divisibility-title = Tests of divisibility
course-divisibility-idea =
    You can tell what divides a number without dividing. For 2 and 5 look at the last digit, for 4 at the last two, and for 8 at the last three. For 3 and 9, add up the digits. For 11, add up every other digit, and compare that with the sum of the rest.

    Split a larger divisor into parts that share no factor: a number is divisible by 72 just if it is divisible by 8 and by 9.
course-squares-title = Squares and cubes
course-squares-idea =
    Squares are rare: only nine lie between 3000 and 4000. Find the least and the greatest root that could fit, list the squares between, and keep those that match the letters. Cubes are rarer still.

    A square ends in 0, 1, 4, 5, 6 or 9. And if a prime divides a square, it divides the root too, which makes the list much shorter.
course-blocks-title = Letters that stay together
course-blocks-idea =
    When the same run of letters stands on both sides, take the whole run as one number. ABC1 is 10 × ABC + 1, and 2ABC is 2000 + ABC.

    Collect the run on one side and the plain numbers on the other, and one division gives all its digits at once.
course-ratio-title = The same multiple
course-ratio-idea =
    If 17 × AB = 19 × CD, then 19 divides AB, since 17 and 19 share no factor. So AB is 19 times some number, and CD is 17 times the same number.

    List those pairs while both have two digits, and keep the one that fits the letters. If the two multipliers share a factor, divide it out first.
