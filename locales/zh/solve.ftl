### Simplified Chinese, model-written. locales/en has the notes for translators.

solve-one-value =
    在{ $complete ->
        [no] 目前找到的 { $solutions } 个解
       *[yes]
            { $solutions ->
                [1] 唯一解
                [2] 两个解
               *[other] 全部 { $solutions } 个解
            }
    }中，{ $asked } = { $value }。
solve-several-values =
    在{ $complete ->
        [no] 目前找到的
       *[yes] 全部
    } { $solutions } 个解中，{ $asked } 取 { $count } 个值（{ $values }）。
solve-never-a-value =
    在{ $complete ->
        [no] 目前找到的所有解
       *[yes]
            { $solutions ->
                [1] 唯一解
               *[other] 全部 { $solutions } 个解
            }
    }中，{ $asked } 没有值。
solve-very-many-values = { $asked } 的取值超过 { $count } 个，其中有 { $values }。
solve-values-and-so-on = { $first } … { $last }
solve-sometimes-no-value = 在有些解中它没有值。
solve-in-decimal =
    { $count ->
        [1] 这个值
       *[other] 这些值
    }是十进制的。
solve-how-many-solutions = 共有 { $count } 个解。
solve-answer-is = 答案是 { $answer }。
solve-total-of-values = { $asked } 各个取值的和是 { $total }。
solve-it-has = 这道题{ $solutions }。
solve-game-needs-one-solution = 这道题{ $solutions }，而游戏要求恰有一个解
solve-game-needs-one-answer = 这道题{ $solutions }，且 { $asked } 的值不唯一，而游戏要求答案唯一
solve-give-one-of-them = { $name } 可以是 { $first } 或 { $second }：请给定其中一个
solve-no-game-without-solution = 这道题无解：任何取值都不能使它全部成立
solve-no-game-without-solution-because = 这道题无解：{ $reason }
solve-more-letters-than-digits = 有 { $letters } 个字母，而数字只有 { $digits } 个
solve-no-digit-left = 按规则和已知条件，{ $name } 没有数字可取
solve-too-few-digits-left = 有 { $letters } 个字母，而它们能取的数字总共只有 { $digits } 个
solve-too-few-digits-for-blanks = 有 { $blanks } 个空位必须互不相同，而数字只够填 { $digits } 个
solve-never-holds = 无论取什么数字，“{ $statement }”都不成立
solve-total-too-short = 得数 { $total } 的位数太少：{ $work } 总比它大
solve-total-too-long = 得数 { $total } 的位数太多：{ $work } 总比它小
solve-always-more = { $work } 总大于 { $total }
solve-always-less = { $work } 总小于 { $total }
solve-sum-has-no-set = 任何数都不能使{ $line }得 { $total }
solve-sum-has-no-set-with-givens = 在这些已知数下，任何数都不能使{ $line }得 { $total }
solve-several-given-as-one = 每个等式单独都有解，所以这可能是把几道题当成了一道
solve-too-few-tiles = 备选卡片有 { $tiles } 张，而空位有 { $places } 个
solve-equation-at = { $equation }（{ $line }）
solve-no-numbers-fit =
    任何整数都不能使{ $count ->
        [1] 下式成立
       *[other] 下列各式同时成立
    }：{ $equations }
solve-no-allowed-numbers-fit =
    规则允许的数都不能使{ $count ->
        [1] 下式成立
       *[other] 下列各式同时成立
    }：{ $equations }
solve-no-tiles-fit =
    备选卡片都不能使{ $count ->
        [1] 下式成立
       *[other] 下列各式同时成立
    }：{ $equations }
solve-no-signs-fit =
    任何符号都不能使{ $count ->
        [1] 下式成立
       *[other] 下列各式同时成立
    }：{ $equations }
solve-if-left-to-right = 若每个算式从左往右算
solve-if-precedence = 若先乘除后加减
solve-if-negatives = 若中间结果可以小于 0
solve-if-fractions = 若除法可以得分数
solve-if-precedence-and-fractions = 若先乘除后加减，且可以得分数
solve-if-wall-of-products = 若每块砖是它下面两块的积（在上方写 "wall; products"）
solve-if-wall-of-differences = 若每块砖是它下面两块的差（在上方写 "wall; differences"）
solve-as-addition = 若当作加法
solve-as-subtraction = 若当作减法
solve-as-multiplication = 若当作乘法
solve-if-remainder = 若除法可以有余数（把 / 写成 //）
solve-if-partials-reversed = 若部分积按相反的顺序排列
solve-if-placed-by-length = 若各行按长度而不按缩进排列
solve-if-lone-zero = 若只有一个字母的单词可以是 0
solve-if-leading-zero = 若单词的首位可以是 0
solve-if-blanks-reuse-digits = 若空位可以填已用过的数字
solve-if-blanks-equal = 若两个空位可以填相同的数字
solve-in-base = 若按 { $base } 进制计算
solve-if-letters-equal = 若不同的字母可以代表相同的数字
solve-if-letter-is-blank = 若每个 { $name } 都是空位
solve-if-digits-are-letters = 若数字也当作字母
solve-rows-unsettled = 这个竖式各行的对齐方式不止一种
solve-indent-rows = 请按原来印刷的样子缩进
solve-strategy-too-large = 这道题有 { $symbols } 个符号，而指定策略或导出时的上限是 { $limit } 个
solve-strategy-needs-digits = 穷举和逐位搜索只适用于数字，而这道题填的是整数或符号
solve-order-names-stranger = { $setting } 中的 `{ $name }` 不在题目里
solve-order-names-twice = { $setting } 中 { $name } 出现了两次
solve-order-leaves-out = { $setting } 漏掉了 { $names }
solve-order-name-each-once = 请每个写一次，用逗号隔开
solve-heading-or-puzzle = 如果这是标题，请删去它，改用 { $setting } 给出
solve-too-many-puzzles = 一份练习卷最多容纳 { $puzzles } 道题，总计不超过 { $mebibytes } MiB
