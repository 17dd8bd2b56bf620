### Simplified Chinese, model-written. locales/en has the notes for translators.

read-second-goal = 一道题只能有一个求最大或最小的目标
read-second-question = 一道题只能有一个问题
read-coefficient-as-number = 问题中的 { $word } 被读作一个数；要表示相乘，请写 `*`
read-option-replaces-question = { $option } 取代了文本中原有的问题
read-makes-it-a-blank = { $option } 可把它当作空位
read-box-as-letter = 与其他图形同时出现时，□ 被读作字母
read-dot-as-point = `.` 被读作小数点
read-too-many-constraints = 这道题超过了 { $limit } 个等式和条件的上限
read-if-list-use-batch = 如果这是多道题的列表，请用 { $option }
read-word-too-long = 这个词有 { $length } 个符号，上限是 { $limit } 个
read-not-a-digit-in-base = { $digit } 不是 { $base } 进制的数字
read-quote-a-decimal = 十进制数请加引号，如 '12'
read-if-digits-are-letters = 如果这里的数字也当作字母，请用 { $option }
read-too-many-unknowns = 这道题超过了 { $limit } 个字母和空位的上限
read-blank-not-in-puzzle = 空位不是题中的字母
read-letter-not-in-puzzle = { $letter } 不是题中的字母
read-quote-the-digit = 要表示数字 { $digit }，请连同引号写成 '{ $value }'
read-name-twice = { $name } 已经是一个数的名称
read-name-is-letter = { $name } 不能既是题中的字母，又是一个数的名称
read-let-comes-first = 请换一个名称，并在首次使用前写 `let`
read-not-a-digit-list = `{ $list }` 不是 2357 或 1-9 这样的数字列表
read-not-a-zero-rule = 这不是关于零的规则
read-expected-zero-rule = 应为 `never`、`single` 或 `any`
read-not-a-base = 这不是进制
read-bases = 进制是 2 到 36 的数
read-no-digit-to-decode = 这不是 { $base } 进制的数字
read-only-digits-decode = 只有数字才能解码
read-empty-input = 这里没有题目：输入为空
read-try-an-example = 试试 SEND + MORE = MONEY
read-puzzle-too-long = 这道题超过了 { $mebibytes } MiB 的上限
read-condition-has-no-value = 这是条件，没有值
read-put-it-on-its-own = 请把它单独写在 `;` 之后
read-function-takes-several = `{ $name }` 需要两个或更多的数，用逗号隔开
read-function-takes-one = `{ $name }` 需要一个数
read-expected-one-of = 应为 { $names }
read-to-multiply = 要表示相乘，请写 `*`
read-not-a-function = 这个词后面有括号，但它不是函数
read-subscript-not-a-base = 这个下标不是进制
read-number-too-long = 这个数有 { $length } 位，上限是 { $limit } 位
read-quote-without-number = 这对引号里不是数
read-quoted-numbers = 带引号的数是两个引号之间的十进制数字，如 '10'
read-control-character = 控制字符 { $code } 不是字母、数字或运算符号
read-unknown-sign = `{ $sign }` 不是字母、数字或运算符号
read-last-mark-as-punctuation = 最后的 `{ $mark }` 被读作标点
read-nested-too-deep = 括号、正负号和幂的嵌套超过了 { $limit } 层的上限
read-bracket-never-closed = 这个括号没有闭合
read-expected-closing-bracket = 应有一个与之配对的 `)`
read-bracket-closes-nothing = 这个括号没有对应的左括号
read-remove-bracket = 请删去它，或在前面补上左括号
read-no-operator = `{ $word }` 紧跟在 `{ $previous }` 之后，中间没有运算符号
read-expected-operator-before = 这前面应有 + - * / = 之一
read-only-an-expression = 这里只能是单词或式子
read-word-missing-after = `{ $sign }` 后面缺少单词
read-word-missing-before = `{ $sign }` 前面缺少单词
read-no-expression = 这里没有式子
read-expected-word = 应为单词或数
read-if-star-is-blank = 如果 `*` 是空位，请用 { $option }
read-stray-ellipsis = 只有小数点后的数字才能无限延续
read-write-every-term = 请写出每一项
read-mark-in-number = 这个 `{ $mark }` 可能是数的一部分，也可能是空位
read-comma-as-thousands = 数中的逗号被读作千位分隔符
read-and-beside-or = 不清楚这个 `or` 管到哪里
read-bracket-alternatives = 请加括号，如 `A = 1 or (B = 2 and C = 3)`，或用 `;` 隔开各语句
read-no-equals = 这不是等式：没有 `=`
read-expected-equals = 应有 `=` 和得数，如 SEND + MORE = MONEY
read-unknown-property = 这不是已知的性质
read-no-divisor = 这里应有 `when divided by` 和一个数
read-remainder-without-division = 只有除法才有余数
read-figures-in-base = { $figures } 按 { $base } 进制读取；要表示值为 { $figures } 的数字，请连同引号写成 '{ $figures }'
read-unclear-period = 不清楚哪些数字是循环节
read-write-period-twice = 请把循环节写两遍，如 0.ABAB...
read-options-clash = { $option } 不能与 { $other } 同时使用
read-too-many-named-blanks = 最多可以把 { $limit } 个字符指定为空位
read-whole-numbers = 这些名称或图形似乎代表整数，那是另一种题型
read-no-digits-reach = 这里每个字母或图形是一个数字，而无论取什么数字都算不出这些得数
read-give-one-at-a-time = 请一次只给一道
read-for-larger-base = 如果是更大进制下的一道题，请用 { $option }
read-several-puzzles = 这似乎是几道题：合为一道会有 { $letters } 个字母，而数字只有 { $digits } 个
read-unknown-encoding = `{ $label }` 不是编码的名称
read-expected-encoding = 应为 windows-1251、gbk 或 utf-16le 这样的名称
read-save-as-utf-8 = 请另存为 UTF-8 纯文本
read-name-encoding = 或用 { $option } 指定编码，如 windows-1251 或 utf-16le
read-not-in-encoding = 这不是 { $encoding } 编码的文本
read-zipped-document = 这是 Word、Excel 或其他压缩格式的文档，无法读取
read-old-office-document = 这是旧版 Word 或 Excel 文档，无法读取
read-utf-32 = 这是 UTF-32 文件，无法读取
read-pdf = 这是 PDF，无法读取
read-rich-text = 这是富文本（RTF）文档，无法读取
read-hole-in-number = 这个数中有一处空白，可能是隐藏的数字，也可能只是间隔
read-mark-the-hole = 隐藏的数字请写 □，否则请删去空白
read-state-it-or-remove-it = 请用数学符号表述，或删去它
read-skip-unread = { $option } 可按已读取的内容作答
read-not-understood-but = 这部分未能理解，可能影响答案；其余部分读作 `{ $reading }`
read-not-understood = 这部分未能理解，可能影响答案
read-coefficient-as-product = 问题中的 { $word } 被读作乘积
read-sharing-open = 答案可能取决于两个字母能否是同一个数字，而题目没有说明
read-add-sharing-rule = 请另起一行加上 `distinct-letters` 或 `shared-digits`
read-number-written-as = 题目描述的数记作 { $word }
read-blanks-named =
    { $count ->
        [1] 空位
       *[other] 各空位
    }记作 { $letters }
read-no-equation = 这里没有等式
read-too-much-prose = 题目周围的文字超过了 { $limit } 个词和标点的上限
read-state-it-like = 请用数学符号表述，形如 `{ $form }`
read-state-it-in-signs = 请用数学符号表述，如 `let N = ABC; N = 7 * digitsum(N); find N`
read-not-understood-at-all = 这部分未能理解，而没有它就没有等式
read-too-many-lines-above = 这个竖式上方超过了 { $limit } 行
read-seems-belong-second-working = 这似乎属于第二个竖式
read-part-by-empty-lines = 如有多道题，请用空行隔开并使用 { $option }
read-looks-like-row-does = 这像是竖式的一行，但与竖式不符
read-mend-no-row-set = 请改正；如果它不属于竖式，请用空行隔开
read-stroke-for-both = 这里 `{ $stroke }` 既表示空位又表示横线，已按位置区分；用 `=` 画横线就不会混淆
read-decimal-point-working-cannot = 这个 `.` 可能是小数点，而这个竖式不能有小数点
read-write-without-mark = 写这个数时请去掉它
read-if-blank-say-so = 如果它是空位，请用 { $option } 说明
read-every-x-same-digit = 所有的 { $letter } 都被读作同一个数字
read-makes-each-a-blank = { $option } 可把每一个都当作空位
read-as-typed-reads-chain = { $option } 可把它读作一串等式
read-does-not-continue-working = 这与前面的竖式接不上
read-expected-row-subtract-what = 应为 `; -`、要减去的一行、`=` 和余下的数
read-as-long-division = 这被读作除法竖式
read-as-square-root = 这被读作开平方竖式
read-as-long-multiplication = 这被读作带部分积的乘法竖式
read-grid-equations-no-row = 这个等式方阵没有得数行
read-expected-rule-line-under = 这一行下面应有横线或一行 `=`，然后是得数
read-column-operators-no-result = 这一列有运算符号，却没有得数
read-expected-word-last-row = 最后一行应有与之对应的单词
read-line-grid-worked-left = 方阵的每条线从左往右或从上往下依次计算；如需其他顺序，请输入带括号的等式
read-expected-words-in-row = 应有 { $count } 个单词，如 AB + CD = EF
read-row-does-not-result = 这一行没有给出每一列的得数
read-row-does-not-match = 这一行与方阵的其他行不符
read-line-operators-other-columns = 这一行运算符号所在的列与上一行不同
read-expected-under-word = 每个单词下面应有一个
read-trial-divisors-left-out = 开平方竖式左侧的试除数已略去
read-adds-a-condition = { $option } 可添加条件
read-rows-working-do-not = 竖式的各行在这里配不成对
read-expected-turn-row-subtract = 应依次为要减去的一行、横线，以及余下的数连同落下来的数字
read-answer-working-not-number = 这个竖式的结果不是一个数
read-expected-number-perhaps-remainder = 应为一个数，也可带余数，如 565 R 12
read-no-answer-row =
    这个竖式没有{ $division ->
        [yes] 商
       *[no] 平方根
    }
read-write-line-above-blanks = 请写在上面一行，未知时用空位表示
read-answer-as-blanks =
    没有写出{ $division ->
        [yes] 商
       *[no] 平方根
    }，所以读作空位
read-not-clear-where-partial = 不清楚一个部分积在哪里结束、下一个从哪里开始
read-put-own-line-between = 请每个单独写一行，或用 `+` 隔开
read-seems-crossword-snake-cells = 这似乎是纵横数字谜或蛇形算式，但无法辨认它的格子
read-give-square-letter-write = 请给每格一个字母，并写出横向和纵向的等式
read-two-workings-side-side = 这是并排的两个竖式
read-put-one-under-other = 请上下排列，中间空一行，并使用 { $option }
read-too-many-alignments = 这个竖式各行的对齐方式超过了 { $limit } 种
read-indent-row-columns-write = 请把每行按数位对齐，或为每个是 0 的数位写一行 0
read-rows-placed-by-lengths =
    各行没有按数位对齐，所以按长度{ $ways ->
        [1] 排列
       *[other] 排列；共有 { $ways } 种对齐方式，各种方式的解都已计入
    }
read-rows-long-multiplication-added = 乘法竖式的各行是相加的
read-expected-no-sign = 应为 `+` 或不写符号
read-more-partial-products-multiplier = 部分积的个数多于乘数的位数
read-expected-row-digit-then = 应为每一位写一行，然后是横线和积
read-cannot-stand-row-working = 这不能出现在竖式的行中
read-row-is-one-number = 一行是一个数
read-if-any-digit-name-it = 如果它代表任意数字，请用 { $option } 指定
read-not-row-working = 这不是竖式的一行
read-expected-number-at-most = 应为一个数，旁边至多有一个运算符号
read-row-taken-for-carries = `{ $word }` 被当作进位略去了；如果它是算式的一部分，请与其他行对齐
read-row-taken-for-title = `{ $word }` 被读作标题；如果它是算式的一部分，请与其他行对齐
read-title-or-row = 这可能是标题，也可能是算式的一行
read-line-up-or-set-off = 请把它与其他行对齐，或在它下面空一行
read-no-total-under-rule = 这条横线下没有得数
read-expected-total-next-line = 下一行应为得数
read-only-row-above-rule = 横线上方只有这一行
read-expected-two-more-numbers = 应有两个或更多的加数，每个一行
read-too-many-subtractions =
    减法的次数多于{ $division ->
        [yes] 商
       *[no] 平方根
    }的位数
read-expected-subtraction-digit-not = 每个不是 0 的数位应对应一次减法
read-remainder-differs-from-last = 这个余数与竖式的最后一行不同
read-make-them-same-leave = 请改成一致，或去掉其中一个
read-multiplication-columns-two-factors = 乘法竖式有两个因数
read-write-longer-product-line = 更长的乘积请写成一行，如 A * B * C = D
read-title-above-factors = 两个因数上方的 `{ $word }` 被读作标题
read-rows-no-sign-last = 这些行没有运算符号，而最后一行太长，不可能是它们的和
read-multiplier-needs-x = 乘法竖式的乘数前要有 `x`
read-row-comes-after-total = 这一行在得数之后
read-write-sign-before = 请在它前面写 + 或 -
read-row-follows-total-no = 这一行跟在得数之后，却没有运算符号
read-last-row-total-no = 最后一行是得数，不带运算符号
read-expected-rule-total-under = 最后一个加数下面应有横线和得数
read-working-columns-either-adds = 竖式要么做加法，要么把两个数相乘
read-write-line-b-c = 请把它写成一行，如 A * B + C = D
read-first-row-nothing-subtracted = 第一行前面没有被减数
read-put-it-lower = 请把它往下放
read-row-no-sign-another = 这一行没有运算符号，而另有一行是减去的
read-rows-no-sign-added = 各行没有运算符号，已按加法处理；如需别的读法，请在第二行前写 - 或 x
read-option-not-for-grids = { $option } 用于字母算式，而这是方阵
read-not-strict = 这不是严格格式的方阵
read-strict-reads-nothing-else = { $option } 不读取其他格式
read-remove-it = 请删去它
read-for-several-use-batch = 如有多道题，请用 { $option }
read-line-after-grid = 这一行在方阵各列的得数之后
read-grid-too-large = 这个方阵每行 { $size } 格，上限是 { $limit }×{ $limit }
read-grid-ends-early = 方阵在 { $count } 行后就结束了，而它需要 { $needed } 行
read-expected-operators-next = 接下来应为一行运算符号
read-expected-row-next = 接下来应为方阵的一行
read-expected-totals-next = 接下来应为各列的得数
read-not-a-grid-rule = 这不是方阵的规则
read-expected-grid-rule = 应为 `precedence`、`fractions` 或 `no-negatives`
read-strict-no-mark = 严格格式没有字节顺序标记，也不用 UTF-16
read-strict-no-crlf = 严格格式不用 Windows 换行符（CRLF）
read-strict-no-empty-lines = 严格格式没有空行
read-strict-no-spaces = 严格格式没有空白字符
read-strict-no-title = 严格格式没有标题
read-strict-has = 严格格式在这里应为 `{ $character }`
read-strict-nothing-after = 严格格式在得数之后没有其他内容
read-without-strict = 去掉 { $option } 就可以读取
read-not-a-grid-given = 这不是方阵的一个格子及其中的数
read-expected-grid-given = 应为 r1c2=8 这样的已知数
read-cell-already-holds = { $cell } 中已有 { $number }
read-sum-too-long = 这个算式超过了 { $limit } 格的上限
read-given-twice = { $number } 给出了两次
read-each-number-once = 每个数只填一次
read-cell-due = 这里应有一个格子
read-expected-cell = 应为 `.` 或 1 到 { $greatest } 的数
read-total-too-long = 这个得数超过了 { $limit } 位的上限
read-total-due = 这里应有得数
read-expected-total = 应为整数，如 14 或 -5
read-expected-grid-operator = 应为 + - x / 之一
read-expected-one-a-column = 每列应有一个
read-row-operators =
    这一行{ $count ->
        [0] 没有
       *[other] 有 { $count } 个
    }运算符号，而每行需要 { $needed } 个
read-operator-due = 这里应有运算符号
read-row-too-long = 一行在 { $size } 格后结束
read-expected-row-total = 应为 `=` 和得数
read-after-row-total = 这在该行的得数之后
read-total-is-one-number = 得数是一个整数
read-only-operators = 两行之间只写各列的运算符号
read-line-operators = 这一行有 { $count } 个运算符号，而需要 { $needed } 个
read-line-totals = 这一行有 { $count } 个得数，而需要 { $needed } 个
read-after-totals = 这在 { $size } 列的得数之后
read-list-title = 词表第 { $line } 行的 `{ $title }` 被当作标题
read-dictionary-barred = 已略去 { $count } 个被词典标为禁忌词或非完整单词的词条
read-flaw =
    它{ $flaw ->
        [digit] 含有数字
        [hyphen] 含有连字符
        [apostrophe] 含有撇号
        [space] 含有空白字符
        [empty] 是空的
        [too-long] 太长
       *[sign] 含有符号
    }
read-list-too-long = 这个词表超过了 { $mebibytes } MiB 的上限
read-list-empty = 这里没有单词：词表为空
read-list-without-words = 这里没有单词，第 { $line } 行的 `{ $entry }` 也不是单词：{ $flaw }
read-one-word-a-line = 请每行写一个单词，或用逗号隔开
read-list-skipped = 已跳过词表第 { $line } 行的 `{ $entry }`：{ $flaw }
read-list-skipped-more = 另外跳过了 { $count } 个
read-list-repeats = 已略去 { $count } 个重复的单词
read-not-a-word = `{ $entry }` 不是单词：{ $flaw }
read-list-under-heading = 单词取自词表第 { $line } 行的 `{ $heading }` 之下
read-list-in-columns =
    单词取自词表的第 { $columns } { $count ->
        [1] 列
       *[other] 列
    }
read-permute-not-a-condition = 这不是关于这些名称的条件
read-permute-atoms-compare = 原子只能用 = 和 != 比较
read-permute-unknown-name =
    `{ $name }` 不是已列出的{ $atoms ->
        [yes] 名称或值
       *[no] 名称
    }
read-permute-form = 格式为：`dsl permute for "pro" domain v values 0 1 2 names A B end`
read-permute-control = 其中含有控制字符 { $code }
read-permute-missing = 缺少 `{ $keyword }`
read-permute-expected = 应为 `{ $keyword }`，实际是 `{ $found }`
read-permute-repeated =
    { $item ->
        [value] 值
       *[name] 名称
    } `{ $text }` 重复了
read-permute-list-once = 每个只列一次
read-permute-no-target = 缺少目标
read-permute-unknown-target = 未知的目标 { $target }
read-permute-targets = 应为 "pro"、"mzn" 或 "py"
read-permute-no-domain = 缺少值域的名称
read-permute-too-few-values = 名称比值多：{ $names } 个名称，{ $values } 个值
read-permute-no-value-left = 这个名称已没有值可取
read-permute-after-end = `end` 之后不能有任何内容
read-permute-empty-list =
    这前面没有{ $item ->
        [value] 值
       *[name] 名称
    }
read-permute-missing-before = 这前面缺少 `{ $keyword }`
read-permute-not-one =
    `{ $text }` 不是单个{ $item ->
        [value] 值
       *[name] 名称
    }
read-permute-write-each = 请逐个写出，中间只用空白隔开
read-permute-too-many =
    超过了 { $limit } 个{ $item ->
        [value] 值
       *[name] 名称
    }的上限
read-permute-integer-too-long = 这个整数超过了 { $limit } 位的上限
read-permute-too-long = 这个程序超过了 { $mebibytes } MiB 的上限
