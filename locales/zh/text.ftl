### Simplified Chinese, model-written. locales/en has the notes for translators.

text-letters-differ = 相同的字母代表相同的数字，不同的字母代表不同的数字。
text-box-hides-a-digit = 每个空方框里可以是任意一个数字。
text-no-leading-zero = 数的首位不能是 0。
text-base = 按 { $base } 进制计算，使用数字 0 到 { $last }。
text-base-above-ten = 按 { $base } 进制计算，使用数字 0 到 { $last }；数字 A 表示十。
text-letters-take-only = 字母只能取数字 { $digits }。
text-boxes-take-only = 空方框里只能填数字 { $digits }。
text-one-to-nine-once = 数字 1 到 9 在整个算式中各出现一次。
text-leading-zero-allowed = 数的首位可以是 0。
text-lone-letter-not-zero = 只有一个字母的数不是 0。
text-letters-may-be-equal = 不同的字母可以代表相同的数字。
text-boxes-take-unused-digits = 空方框里不能填字母所代表的数字或已印出的数字。
text-boxes-differ = 各个空方框里的数字互不相同。
text-digits-are-letters = 这里印出的数字也当作字母。
text-use-each-once = { $least } 到 { $most } 各用一次。
text-work-left-to-right =
    每个算式从左往右或从上往下依次计算；{ $fractions ->
        [yes] 中间结果可以是分数。
       *[no] 每次除法都要整除。
    }
text-work-by-precedence =
    先乘除，后加减；{ $fractions ->
        [yes] 中间结果可以是分数。
       *[no] 每次除法都要整除。
    }
text-no-negatives = 每一步的结果都不小于 0。
text-cross-math = 在空方框里填数，使横、竖每个算式都成立。
text-snake = 在空方框里填数，使沿路径的算式成立。先乘除，后加减。
text-wall-of-sums = 每块砖是它下面两块的和。
text-wall-of-products = 每块砖是它下面两块的积。
text-wall-of-differences = 每块砖是它下面两块的差。
text-magic-square = 每行、每列和两条对角线的和都相等。
text-magic-triangle = 三条边的和都相等。
text-magic-total = 这个和是 { $total }。
text-pictures = 每种图形或名称代表一个整数。
text-missing-number = 每个方框里藏着一个整数。
text-signs = 在每个空里填上运算符号，使等式成立。先乘除，后加减。
text-signs-only = 只能用 { $signs }。
text-use-the-tiles = 用卡片来填，每张至多用一次。
text-numbers-from-to = 要填的数在 { $least } 到 { $most } 之间（含两端）。
text-numbers-differ = 要填的每个数都与其他所有的数不同。
text-make-large = 使 { $formula } 尽可能大。
text-make-small = 使 { $formula } 尽可能小。
text-what-is = { $formula } 是多少？
text-how-many-solutions = 一共有多少个解？
text-how-many-values = { $formula } 可以取多少个不同的值？
text-total-of-values = { $formula } 所有可能取值的和是多少？
text-what-does-it-spell = { $digits } 拼出什么？
text-solutions =
    { $count ->
        [1] 恰有一个解。
       *[other] 有 { $count } 个解。
    }
text-best-solutions =
    { $count ->
        [1] 其他解都不如它。
       *[other] 有 { $count } 个解同为最优。
    }
text-largest-value = { $formula } 的最大值是 { $value }。
text-smallest-value = { $formula } 的最小值是 { $value }。
text-at-least =
    { $count ->
        [0] 尚未找到解。
       *[other] 至少有 { $count } 个解。
    }
text-no-solution = 无解。
text-no-solution-because = 无解：{ $reason }。
text-stopped-with-best-so-far =
    { $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }，这是目前最好的解：可能还有更好的。
text-stopped-with-solutions =
    { $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }，目前找到 { $count } 个解：搜索不完整。
text-unbounded =
    { $count ->
        [0] 在较小的数中没有找到解。
       *[other] 至少有 { $count } 个解。
    }从等式看不出 { $name } 的上限，所以搜索不完整。请给出范围，如 `numbers 1-20`。
text-near = { $difference }，则{ $solutions }。
text-near-with-settings = { $difference }，则{ $solutions }（使用 { $settings }）。
text-one-alignment =
    { $first ->
        [yes] 要么
       *[no] 要么
    } { $equations }
text-carries = 进位
text-borrows = 借位
text-gives-root = { $number } 开平方得 { $root }
text-greatest =
    { $formula } { $so_far ->
        [yes] 目前的
       *[no] 的
    }最大值：{ $value }
text-least =
    { $formula } { $so_far ->
        [yes] 目前的
       *[no] 的
    }最小值：{ $value }
text-goal-has-no-value = { $formula } 没有值
