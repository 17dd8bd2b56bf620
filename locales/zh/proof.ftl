### Simplified Chinese, model-written. locales/en has the notes for translators.

proof-formula = { $left }{ $right }
proof-digit-range = { $first } 到 { $last }
proof-name-row = { $letter } 行
proof-name-part =
    { $part ->
        [divisor] 除数
        [dividend] 被除数
        [quotient] 商
        [square] 被开方数
       *[root] 平方根
    }
proof-name-the-part =
    { $part ->
        [divisor] 除数
        [dividend] 被除数
        [quotient] 商
        [square] 被开方数
       *[root] 平方根
    }
proof-name-cell =
    { $cell ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
        [5] 中心
        [6] 右中
        [7] 左下
        [8] 中下
       *[9] 右下
    }
proof-name-the-cell =
    { $cell ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
        [5] 中心
        [6] 右中
        [7] 左下
        [8] 中下
       *[9] 右下
    }格
proof-name-carry =
    { $kind ->
        [borrow] 借位
       *[carry] 进位
    }
proof-name-carry-out =
    { $kind ->
        [borrow] 向前借位
       *[carry] 向前进位
    }
proof-name-carry-into =
    { $column }{ $kind ->
        [borrow] 借出的数
       *[carry] 收到的进位
    }
proof-name-place =
    { $place ->
        [0] 个
        [1] 十
        [2] 百
        [3] 千
        [4] 万
        [5] 十万
       *[6] 百万
    }位
proof-name-the-place =
    { $place ->
        [0] 个
        [1] 十
        [2] 百
        [3] 千
        [4] 万
        [5] 十万
       *[6] 百万
    }位
proof-name-column = 第 { $number } 位
proof-name-the-column = 右起第 { $number } 位
proof-name-column-of = “{ $calculation }”的{ $column }
proof-name-the-addition = 各行相加
proof-name-long-rule = 以 { $last } 结尾的式子
proof-name-this-total = 这个结果
proof-name-which = { $equation }，它
proof-claim-is = { $subject } 是 { $values }
proof-claim-are-each = { $subjects } 都只能是 { $values }
proof-claim-is-not = { $subject } 不是 { $values }
proof-claim-not-zero =
    { $unknowns } { $count ->
        [1] 不是
       *[other] 都不是
    } 0
proof-claim-carries =
    这一位向前{ $kind ->
        [borrow] 借
       *[carry] 进
    } { $values }
proof-claim-carries-nothing =
    { $kind ->
        [borrow] 这一位不向前借位
       *[carry] 这一位不向前进位
    }
proof-brief-carries =
    { $kind ->
        [borrow] 借
       *[carry] 进
    } { $values }
proof-brief-carried-into =
    向{ $column }{ $kind ->
        [borrow] 借
       *[carry] 进
    } { $values }
proof-claim-used-up = { $letters } 合起来占用了 { $values }
proof-claim-used-up-in-sum = 这几格占用了 { $values }
proof-brief-used-up = { $values } 已用完
proof-claim-taken =
    { $values } { $count ->
        [1] 已
       *[other] 都已
    }被占用
proof-brief-taken =
    { $count ->
        [1] 已占用
        [2] 两个都已占用
       *[other] 全都已占用
    }
proof-claim-ruled-out =
    { $values } { $count ->
        [1] 已
       *[other] 都已
    }被排除
proof-claim-ruled-out-in =
    第 { $steps } 步{ $count ->
        [1] 排除了
       *[other] 共排除了
    } { $values }
proof-claim-ruled-out-here = 这种情况已排除了 { $values }
proof-claim-not-allowed = 题目不允许 { $values }
proof-claim-gives = { $left } 得 { $right }
proof-claim-needs-borrow = { $work } 不够减，要借位，{ $worked }
proof-claim-ends-in = { $left } 的末位是 { $right }
proof-claim-ends-like = { $left } 与 { $right } 的末几位相同
proof-claim-must-end-like = 它的末几位必须与 { $value } 相同
proof-claim-even = { $number } 是偶数
proof-claim-odd = { $number } 是奇数
proof-claim-same-parity = { $left } 与 { $right } 同为偶数或同为奇数
proof-claim-multiple = { $number } 是 { $divisor } 的倍数
proof-claim-leaves = { $number } 除以 { $divisor } 余 { $remainder }
proof-claim-same-remainder = { $left } 与 { $right } 的差是 { $divisor } 的倍数
proof-claim-just-the-carry = { $digit } 就是进位
proof-claim-just-the-carry-not-zero = { $digit } 就是进位，且不是 0
proof-claim-right-carries = 它右边一位向前进 { $digit }
proof-claim-bound =
    { $subject } { $end ->
        [most] 最大
       *[least] 最小
    }是 { $value }
proof-claim-between = { $subject } 最小是 { $least }，最大是 { $most }
proof-claim-its-bound =
    { $end ->
        [most] 它最大只能是 { $value }
       *[least] 它至少得是 { $value }
    }
proof-claim-place-digit =
    它的{ $place ->
        [0] 个
        [1] 十
        [2] 百
        [3] 千
        [4] 万
        [5] 十万
       *[6] 百万
    }位数字必须是 { $digit }
proof-claim-numbered-digit = 它右起第 { $number } 位的数字必须是 { $digit }
proof-claim-not-both = { $unknown } 不能既是 { $first } 又是 { $second }
proof-claim-not-shared = { $first } 和 { $second } 不能都是 { $digit }
proof-with-notes = { $statement }（{ $notes }）
proof-note-left = 还剩 { $values }
proof-note-candidates = 候选：{ $values }
proof-note-from = { $unknowns } 取自 { $values }
proof-note-carry = { $carry }为 { $values }
proof-given = 已知 { $rule }。
proof-given-so = 因为 { $rule }，所以 { $statement }。
proof-then = 那么，{ $claims }。
proof-so = 所以，{ $claims }。
proof-but = 但是，{ $claims }。
proof-suppose = 假设 { $claims }。
proof-impossible = 这不可能。
proof-brief-impossible = 不可能
proof-brief-at = { $place }：{ $fact }
proof-brief-so = { $fact } → { $result }
proof-brief-but = { $fact }，但 { $objection }
proof-brief-if = 若 { $supposed }，则 { $clash }
proof-likewise = 同理，{ $claims }。
proof-brief-likewise = 同理 { $claims }
proof-brief-out-of-reach =
    { $end ->
        [most] { $fact }，达不到 { $target }
       *[least] { $fact }，超过了 { $target }
    }
proof-brief-must-carry =
    { $carry ->
        [0] { $fact }，但这一位不能进位
       *[other] { $fact }，但这一位必须进 { $carry }
    }
proof-brief-over-digit = { $fact }，横线下是 { $digit }
proof-in-column = 看{ $column }：{ $statement }。
proof-in-empty-column = 看{ $column }，横线下没有剩下数字：{ $statement }。
proof-with-column = 同时看{ $column }：{ $statement }。
proof-brief-with-column = { $fact }，且{ $column }：{ $statement }
proof-try-in-column = 把这些值代入{ $column }：{ $statement }。
proof-ways-that-fit = 在那一位上，只有 { $ways } 可能成立。
proof-ways-that-fail = 在那一位上，{ $ways } 不成立。
proof-from-column = 由{ $column }得 { $statement }。
proof-in-column-cancelling = 看{ $column }：{ $whole }，所以 { $statement }。
proof-brief-cancelling = { $column }：{ $letter } 抵消，{ $statement }
proof-substituted = 把 { $relation } 代入，得 { $statement }。
proof-brief-substituted = { $column }，代入 { $relation }：{ $statement }
proof-name-for = { $name } 表示{ $meaning }
proof-write = 用 { $names }。
proof-two-columns = 由{ $first_column }得 { $first }。由{ $second_column }得 { $second }。
proof-two-equations = 按位值展开，两个等式是 { $first } 和 { $second }。
proof-combined =
    { $how ->
        [subtract] 第一式减第二式
       *[add] 两式相加
    }，得 { $statement }。
proof-written-out =
    { $divisor ->
        [1] 按位值展开，{ $equation }，所以 { $statement }。
       *[other] 按位值展开，{ $equation }。合并后除以 { $divisor }，得 { $statement }。
    }
proof-brief-combined =
    { $how ->
        [subtract] { $first } 减 { $second }
       *[add] { $first } 加 { $second }
    }：{ $statement }
proof-collected =
    { $divisor ->
        [1] 按位值合并
       *[other] 按位值合并，再除以 { $divisor }
    }，得 { $statement }。
proof-brief-collected =
    { $divisor ->
        [1] 合并
       *[other] 合并后除以 { $divisor }
    }：{ $statement }
proof-collected-in =
    把 { $rule } { $divisor ->
        [1] 按位值合并
       *[other] 按位值合并，再除以 { $divisor }
    }，得 { $statement }。
proof-brief-collected-in =
    { $rule } { $divisor ->
        [1] 合并
       *[other] 合并后除以 { $divisor }
    }：{ $statement }
proof-nines = 一个数与它的各位数字之和除以 { $divisor } 的余数相同。比较两边，得 { $statement }。
proof-brief-nines = 数字和：{ $statement }
proof-nines-of-all = 一个数与它的各位数字之和除以 { $divisor } 的余数相同。所有字母的和是 { $total }，所以 { $statement }。
proof-brief-nines-of-all = 数字和（所有字母的和是 { $total }）：{ $statement }
proof-drop-even = 去掉偶数项，得 { $statement }。
proof-doubles-are-even =
    { $odd_rest ->
        [yes] 两个相同的数字相加是偶数，其余部分是奇数，所以 { $statement }。
       *[no] 两个相同的数字相加是偶数，所以 { $statement }。
    }
proof-drop-multiples = 去掉 { $divisor } 的倍数，得 { $statement }。
proof-capped =
    在 { $rule } 中，{ $number } { $end ->
        [most] 最大
       *[least] 最小
    }是 { $value }。代入后按位值合并，得 { $statement }。
proof-brief-capped = 由 { $cap } 合并：{ $statement }
proof-given-with-factor = 已知 { $rule }，且 { $factor } 是 { $divisor } 的因数。
proof-test-last-digits =
    判断能否被 { $divisor } 整除，只需看{ $count ->
        [1] 末位
       *[other] 末 { $count } 位
    }：{ $statement }。
proof-test-digit-sum = 判断能否被 { $divisor } 整除，要把各位数字相加：{ $statement }。
proof-brief-digit-sum = 数字和：{ $statement }
proof-test-alternating = 判断能否被 { $divisor } 整除，要把数字隔位相加：{ $statement }。
proof-brief-alternating = 隔位相加：{ $statement }
proof-test-place-values = 从每个位值中去掉 { $divisor } 的倍数，得 { $statement }。
proof-brief-place-values = 按位值：{ $statement }
proof-must-be = 但它必须得 { $value }。
proof-brief-not = 不是 { $value }
proof-must-end-in = 但它的末位必须是 { $digit }。
proof-brief-not-ending = 不是 …{ $digit }
proof-no-digit-fits = { $unknown } 取任何数字都不符合。
proof-brief-no-digit-fits = { $unknown } 取什么都不符合
proof-nothing-fits = 都不符合。
proof-brief-nothing-fits = 都不符合
proof-not-both = { $first } 和 { $second } 不能都是 { $values }。
proof-only-fit =
    { $count ->
        [1] 符合的只有
       *[other] 符合的只有
    }：{ $claims }。
proof-would-be-equal = 那么 { $first } 就会等于 { $second }。
proof-would-be-equal-if = 若 { $supposed }，{ $first } 就会等于 { $second }。
proof-work-out = 现在算出 { $calculation }。
proof-estimate =
    这里 { $equation }，它{ $end ->
        [most] 最大
       *[least] 最小
    }是 { $work }。
proof-estimate-between = 这里 { $equation }，它最小是 { $least }，最大是 { $most }。
proof-rounded =
    { $end ->
        [most] { $work }（小于 { $value }）
       *[least] { $work }（大于 { $value }）
    }
proof-ending = 因为 { $equation }，所以它的末 { $count } 位与 { $work } 的末 { $count } 位相同。
proof-brief-ending = { $number } 的末 { $count } 位：{ $work }
proof-tails = 看末 { $count } 位：{ $statement }。
proof-brief-tails = 末 { $count } 位：{ $statement }
proof-not-whole = 没有整数符合。
proof-brief-not-whole = 没有整数符合
proof-negative = 这小于 0。
proof-brief-negative = 小于 0
proof-too-long = 位数太多了。
proof-brief-too-long = 位数太多
proof-values-left = 根据它的大小和剩下的数字，{ $claims }。
proof-values-in-range = 只看大小，{ $claims }。
proof-values-that-fit = 要使数字符合，只能是：{ $claims }。
proof-no-value-in-range = 这样的数大小都不合适。
proof-brief-no-value-in-range = 大小都不合适
proof-no-value-fits = 数字无法符合。
proof-ratio = 由 { $rule }，{ $first } 与 { $second } 的比是最简整数比 { $first_part } : { $second_part }。所以它们分别是 { $first_part } 和 { $second_part } 的相同倍数。
proof-root-step = 无论各位是什么数字，{ $number } 都是 { $divisor } 的倍数，所以它的平方根是 { $step } 的倍数。
proof-brief-root-step = 它的平方根是 { $step } 的倍数
proof-factor-pairs = 看 { $equation } 中成对的因数。
proof-prime-divides = 因为 { $whole } 是 { $multiple } 的倍数，所以质数 { $prime } 能整除 { $first } 或 { $second }。
proof-halves-differ = 它不能整除 { $number }，否则这个数的前后两半就相同了。
proof-brief-halves-differ = { $number } 的前后两半不同
proof-square-ending = 完全平方数的末位是 { $values }。
proof-brief-square-ending = 平方数的末位是 { $values }
proof-leading-zeros = 首位不能是 0，所以 { $claims }。
proof-brief-leading-zeros = 首位不为 0：{ $claims }
proof-starts-with-zero = 这样会有一个数的首位是 0。
proof-brief-starts-with-zero = 首位会是 0
proof-missing-row = 某一位是 0，当且仅当它没有对应的行，所以 { $claims }。
proof-brief-missing-row = 由对应的行，{ $claims }
proof-rows-clash = 这样会有一位是 0 却有对应的行，或不是 0 却没有对应的行。
proof-brief-rows-clash = 某一位与对应的行不符
proof-copies = 抄下必定相同的数字，得 { $claims }。
proof-brief-copies = 照抄得 { $claims }
proof-copies-clash = 这样，本应相同的两个数字就不同了。
proof-brief-copies-clash = 本应相同的数字不同
proof-only-left = { $unknown } 只剩 { $value } 可取。
proof-brief-only-left = { $unknown } 只剩 { $value }
proof-none-left =
    { $unknown } 已没有{ $kind ->
        [number] 数
       *[digit] 数字
    }可取。
proof-brief-none-left =
    { $unknown } 没有{ $kind ->
        [number] 数
       *[digit] 数字
    }可取
proof-candidates-taken =
    { $by_leftovers ->
        [yes] { $unknown } 只剩 { $among } 可选，但 { $taken }。
       *[no] 目前 { $unknown } 是 { $among }，但 { $taken }。
    }
proof-only-place =
    { $count } 个{ $kind ->
        [number] 数
       *[digit] 数字
    }都要用到，而只有 { $unknown } 能是 { $value }。
proof-brief-only-place = { $value } 必须用到，只有 { $unknown } 能是它
proof-no-place =
    { $count } 个{ $kind ->
        [number] 数
       *[digit] 数字
    }都要用到，但 { $value } 无处可放。
proof-brief-no-place = { $value } 必须用到，却无处可放
proof-pair = { $first } 和 { $second } 合起来占用了 { $values }，所以别处不能再用。
proof-brief-pair = { $first } 和 { $second } 占用 { $values }
proof-multiply-across = 交叉相乘，得 { $rule }。
proof-without-points = 两边同乘 { $times }，得 { $rule }。
proof-cancel = 注意到 { $equation }，所以 { $rule }。
proof-blocks =
    { $count ->
        [1] { $blocks } 的各位总是连在一起，所以把它看作一个数。
       *[other] 把 { $blocks } 各看作一个数。
    }按位值合并，得 { $equation }。
proof-divide-through = 两边同除以 { $divisor }，得 { $rule }。
proof-swap = 交换 { $first } 和 { $second } 会把一个解变成另一个解，所以只需找满足 { $rule } 的解。
proof-target = 搜索找到一个满足 { $rule } 的解。为了证明没有更好的，列出所有不比它差的解。
proof-times-one = 在 { $rule } 中，积与被乘数相同。
proof-is-false = “{ $statement }”不成立。
proof-brief-is-false = “{ $statement }”不成立
proof-sides-are = 两边分别是 { $left } 和 { $right }。
proof-brief-sides-are = 两边是 { $left } 和 { $right }
proof-condition-fails = 目前 { $claims }，于是“{ $statement }”不成立。
proof-brief-condition-fails = { $claims }，所以“{ $statement }”不成立
proof-fill-in = 算出 { $work }，就能填出其余部分。
proof-brief-fill-in = 由 { $work } 填出其余部分
proof-grid-order =
    { $precedence ->
        [yes] 先乘除，后加减。
       *[no] 每个算式从左往右或从上往下依次计算。
    }
proof-grid-division =
    { $fractions ->
        [yes] 中间结果可以是分数。
       *[no] 每次除法都要整除。
    }
proof-grid-no-negatives = 每一步的结果都不小于 0。
proof-grid-cell-names = 格子 r1c2 在第 1 行第 2 列。
proof-in-sum = 看{ $sum }：{ $statement }。
proof-sets = 只能是 { $sets }。
proof-in-some-order = { $sets }（顺序待定）
proof-or-swapped =
    { $sets }，其中第{ $first ->
        [1] 一
        [2] 二
        [3] 三
       *[4] 四
    }个数和第{ $second ->
        [2] 二
        [3] 三
        [4] 四
       *[5] 五
    }个数可以对调
proof-divisors =
    在{ $sum }中，其余部分要乘 { $cells }，所以{ $count ->
        [1] 它
       *[other] 它们每个都
    }是 { $total } 的因数，只能是 { $values }。
proof-all-divisors = 在{ $sum }中，各数的积是 { $total }，所以每个数都是它的因数，只能是 { $values }。
proof-brief-divisors = 须是 { $total } 的因数，{ $claims }
proof-try-each = 分别试 { $unknown } 为 { $values }。
proof-brief-try = 试 { $unknown }
proof-follow-each-case = 逐一讨论各种情况。
proof-each-case-fails = 每种情况都不成立。
proof-others-fail =
    { $rows ->
        [1] 下面这种情况不成立，所以 { $claims }。
       *[other] 下面这些情况都不成立，所以 { $claims }。
    }
proof-best-first =
    要使 { $goal } { $end ->
        [most] 最大，从大到小
       *[least] 最小，从小到大
    }试 { $unknown }。
proof-best-value-first =
    { $end ->
        [most] 从 { $goal } 可能的最大值开始往下试，直到第一个成立的值。
       *[least] 从 { $goal } 可能的最小值开始往上试，直到第一个成立的值。
    }
proof-best-left =
    { $rows ->
        [0] 取剩下的第一个
        [1] 第一个不成立，所以取
       *[other] 前 { $rows } 个都不成立，所以取
    }：{ $claims }。
proof-case-left = 只剩这种情况：{ $case }。
proof-no-other-cases = 没有其他情况了。
proof-heading-case = 情况
proof-heading-then = 推出
proof-heading-dead-end = 矛盾
proof-heading-outcome = 结果
proof-row = 假设 { $case }。由此推出——{ $steps }。
proof-steps-left-out =
    再经 { $count } 步{ $fails ->
        [yes] 得出矛盾
       *[no] 即可确定
    }，从略
proof-brief-solution = 解：{ $solution }
proof-brief-as-in = { $claim }，如 { $example }
proof-aligned = 各行按搜索确定的必然方式对齐；若不能确定，则按第一种方式对齐。
proof-other-base = 这道题是 { $base } 进制，所以每一位满 { $base } 进一。步骤中的数用十进制书写。
proof-columns-from-right = 数位从右往左数。
proof-root-method = 第一次减去的是根的首位数字的平方。以后每次减去（{ $twice_base } × 已求出的根 + 下一位数字）× 这位数字。
proof-brought-down = 落下来的数字与它上方的数字相同；相减后没有剩余的两行，数字也相同。求出其中一个，另一个也就知道了。
proof-givens = 已知 { $claims }，其他字母不能再是这些数字。
proof-side-by-side = 连写的符号表示一个数的各位数字，不是相乘。
proof-how-bounds = 估计范围时，让每个未知数字尽量大或尽量小。
proof-carry-below-multiplier = 乘 2 最多进 1，乘 3 最多进 2，依此类推。
proof-what-borrow-is = 某一位中的“借位”，指它右边一位从这一位借走的数（可能没有借）。
proof-what-carry-out-is =
    { $kind ->
        [borrow] “向前借位”指这一位自己向前一位借的数。
       *[carry] “向前进位”指这一位自己向前一位进的数。
    }
proof-tall-sum = { $count } 个数相加，每一位最多进 { $carry }。
proof-shorter-column = 某一位上的数字较少时，把每个数字都看作 { $digit }，再加上最大的进位，就知道它最多进几。
proof-printed-digits = 字母可以代表算式中已经写出的数字。
proof-inner-rows = 标有 › 的行是某种情况下的再分情况。
proof-solved-division = { $division }，商是 { $quotient }
proof-solved-root = √{ $square }，上方是 { $root }
proof-no-solution = 所以这道题无解。
proof-forced = 所以这是唯一解。
proof-best-value =
    所以 { $goal } 的{ $end ->
        [most] 最大
       *[least] 最小
    }值是 { $value }。
proof-only-solution =
    { $best ->
        [yes] 达到该值的唯一解是
       *[no] 所以唯一解是
    } { $solution }。
proof-phrase = 按这些数字，{ $statement }。
proof-solutions =
    { $best ->
        [yes] 达到该值的解有 { $count } 个
       *[no] 所以共有 { $count } 个解
    }：{ $solutions }。
proof-solutions-with-swaps =
    { $best ->
        [yes] 达到该值的解有 { $count } 个
       *[no] 所以共有 { $count } 个解
    }：{ $solutions }，以及交换 { $swaps } 得到的解。
proof-one-value =
    所以在每个{ $best ->
        [yes] 最优解
       *[no] 解
    }中，{ $claim }，例如 { $example }。
proof-value-with-example = { $value }（{ $example }）
proof-several-values =
    { $best ->
        [yes] 所以在最优解中
       *[no] 所以
    }，{ $asked } 是 { $values }。
proof-count-of-values = 共有 { $count } 个值。
proof-total-of-values = 这些值的和是 { $total }。
proof-rest-is-free = 其余可以任取（{ $choices }），只要符合数字规则都成立。这样，{ $solutions }。
proof-too-many =
    经搜索，{ $best ->
        [yes] 达到最优值时
       *[no] 这道题
    }{ $solutions }，太多了，无法一一列出。
proof-they-have = 在这些解中，{ $choices }。
proof-needs-search = 找到的证明都太长，不便阅读，所以从这里起需要搜索。
proof-search-turning =
    { $first ->
        [yes] 搜索时
       *[no] 接着
    }分别试 { $unknown } 为 { $values }，只有 { $right } 能得到解。
proof-search-starts = 搜索先分别试 { $unknown } 为 { $values }。
proof-unaligned = 各行的对齐方式不止一种，无法确定是哪一种。
proof-unfinished = 讲解不完整：还没完成就被中止了。
proof-shortened = 这个证明太长，不便通读，所以表格已缩短。
proof-shortened-with-advice = 这个证明太长，不便通读，所以表格已缩短；{ $option } 可显示每一步。
proof-rating = { $grade } 级：{ $level }（评分 { $score }，{ $steps } 步）。
proof-rating-with-sets = { $grade } 级：{ $level }（评分 { $score }，{ $steps } 步，平均每个算式 { $sets } 种组合）。
proof-level-easy = 简单
proof-level-medium = 中等
proof-level-hard = 困难
proof-level-expert = 极难
proof-technique =
    { $name ->
        [no-leading-zero] 首位不为零
        [copies] 照抄数字
        [single] 唯一候选数
        [last-unknown] 某一位上最后的未知数
        [leading-carry] 首位进位
        [work-out] 算出一个数
        [fill-in] 填出其余部分
        [backwards] 倒推
        [condition] 检验条件
        [times-table] 乘法口诀
        [times-one] 乘一
        [missing-row] 少了的一行
        [few-ways] 填法很少
        [different-letters] 字母不同
        [carry-bounds] 一定会进位吗？
        [column-range] 某一位的最大与最小
        [sets] 算式的组合
        [divisors] 得数的因数
        [only-place] 唯一位置
        [multiply-across] 交叉相乘
        [divisibility] 整除的特征
        [parity] 奇偶分析
        [one-tile] 只有一张卡片合适
        [bank] 最后一张卡片
        [gather] 合并相同图形
        [reach] 达不到得数
        [two-lines] 比较两个算式
        [size] 估算大小
        [last-digits] 末位分析
        [place-value] 位值原理
        [read-off] 直接读出答案
        [squares] 平方数与立方数
        [pair] 数对
        [swap] 交换字母
        [target] 最值
        [relation] 把一位代入另一位
        [combine] 等式相加
        [cases] 列表分情况
        [cancel] 约去因数
        [blocks] 字母串看作整体
        [ratio] 比
        [factors] 分解因数
        [remainders] 余数
        [counted-twice] 顶点算两次
        [middle] 中心数
       *[casting-out-nines] 弃九法
    }
proof-look-at = 看一看：{ $place }。
proof-look-at-both = 把这两处合起来看：{ $first } 和 { $second }。
proof-look-at-two-equations = 把其中两个等式合起来看。
proof-look-at-starts = 看看各数的首位。
proof-look-for-copies = 找找必定与别处相同的数字。
proof-look-for-missing-row = 找找没有对应行的那一位。
proof-look-for-same-row = 找找与被乘数相同的积。
proof-look-for-simpler = 想想怎样把等式写得更简单。
proof-look-at-candidates = 看看 { $unknown } 还能取什么。
proof-look-for-place = 看看 { $value } 能放在哪里。
proof-look-work-out = 你可以算出 { $number }。
proof-look-at-size = 看看 { $number } 能有多大。
proof-look-at-last-digits =
    看{ $count ->
        [1] 末位
       *[other] 末 { $count } 位
    }。
proof-look-at-rule = 用这个条件：{ $rule }。
proof-look-at-factors = 看看 { $rule } 中的因数。
proof-look-fill-in =
    { $count ->
        [1] 末位
       *[other] 末 { $count } 位
    }可以算出来。
proof-look-at-place-values = 看看每个未知数在各个数位上一共表示多少。
proof-look-at-digit-sums = 把两边的各位数字分别加起来。
proof-mistake-letter = { $name } 不是 { $value }。
proof-mistake-in = 在任何解中，{ $place } 都不是 { $value }。
proof-mistake-struck =
    { $unknown } 的正确{ $kind ->
        [number] 数值
       *[digit] 数字
    }被划掉了。
proof-check-step = 第 { $number } 步，{ $flaw }：{ $step }
proof-check-ending = 在结尾处，{ $flaw }
proof-flaw =
    { $flaw ->
        [not-the-puzzles] 用了题目没有给出的条件
        [arithmetic] 计算有误
        [candidates] 对已占用、已排除或剩余的数表述有误
        [list] 列出的可能情况有误
        [bound] 所给的界不成立
        [cases] 所分的情况不足以确定结论
        [board] 显示了尚未求出的内容
       *[conclusion] 结论推不出来
    }
