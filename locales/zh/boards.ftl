### Simplified Chinese, model-written. locales/en has the notes for translators.

boards-too-many-unknowns = 盘面超过了 { $limit } 个未知数的上限
boards-number-too-long = 这个数超过了盘面中 { $limit } 位的上限
boards-cross-math-too-large = 盘面超过了 { $limit } 行、列的上限
boards-square-too-large = 幻方超过了 { $limit } 行的上限
boards-too-many-rows = 超过了 { $limit } 行的上限
boards-too-many-gaps = 超过了 { $limit } 个运算符号空位的上限
boards-number-due = 这里应有一个数或空位
boards-run-without-equals = 经过这个符号的一串格子里没有 `=`
boards-stray-cell = 这个格子不属于任何等式
boards-line-up = 每个符号的两侧（横向或纵向）都要有数或空位
boards-wall-misshapen = 数字金字塔的每一行应比上一行多一块砖，而这些行的砖数是 { $lengths }
boards-square-misshapen = 幻方至少有 3 行，每行的格数等于行数，而这些行的格数是 { $lengths }
boards-triangle-misshapen = 三角形数阵先是一个圆圈，再是每行两个，最后是完整的一边，而这些行的个数是 { $lengths }
boards-mark-blanks = 请用 `?` 标出每个空位
boards-wall-not-upside-down = 文字说每块砖由它上面的两块得出，但这座金字塔单独的那块砖在顶端
boards-no-equation = 这里没有整数等式
boards-phrase-does-not-fit = 这与盘面不符，或与其他条件矛盾
boards-phrase-does-not-fit-help = 请删去它，或修改图形
boards-option-not-read = 这无法读作范围，也无法读作由盘面字母组成的式子
boards-rules-for-digits = 这是填整数的盘面，所以关于进制、数字和空位的选项不适用
boards-twenty-four = 这是 24 点游戏，其中的数可以任意排序、任意加括号，Sumsmith 不解这类题
boards-twenty-four-help = 可以固定一种顺序，在每个运算符号处留一个空位，如 `(7 ? 8 ? 8) ? 4 = 24`
boards-unread = 这句话未能理解，而它可能决定答案
boards-forms = 盘面可以使用 `numbers 1-20`、`Numbers: 3 4 4 12`、`distinct`、`sum 15`、由其字母组成的等式，以及 `find x + y`
boards-unread-help = 用 { $setting } 可略过它来求解
boards-read-as-numbers = 按一位数字求解无解，所以按整数来读
boards-read-as-signs = 数之间的空位被读作运算符号
boards-we-have = 现在有 { $equation }。
boards-work-forwards = 逐步计算 { $equation }：{ $work }。
boards-work-backwards = 由 { $equation } 倒推：{ $work }。
boards-so = 所以 { $results }。
boards-so-total = 所以每条线上的和是 { $name } = { $value }。
boards-obstacle =
    这样 { $name } 就是 { $value }，{ $obstacle ->
        [not-whole] 不是整数。
        [negative] 小于 0。
        [out-of-range] 超出了范围。
        [no-tile] 但已没有这张卡片。
        [taken] 但它已被占用。
       *[ruled-out] 但它已被排除。
    }
boards-gather = 合并 { $equation } 中的同类项：{ $left }。
boards-multiple-of-sum = （{ $equation }）的 { $times } 倍
boards-add-sums = 把 { $added } 相加，得 { $left }。
boards-subtract-sums = 用 { $from } 减去 { $taken }，得 { $left }。
boards-add-and-subtract-sums = 把 { $added } 相加，再减去 { $taken }，得 { $left }。
boards-counted-twice = 把 { $first } 和 { $second } 代入 { $top }。中间的砖算了两次，得 { $left }。
boards-in-terms-of = 用 { $name } 表示其他未知数。
boards-link = 由 { $equation } 得 { $result }。
boards-put-into = 于是 { $equation } 变成 { $filled }，得 { $left }。
boards-middle = 经过中心的四条线把每格算了一次，中心格又多算了三次。三行把每格各算一次。所以中心数的 3 倍等于一条线上的和：{ $left }。
boards-from-the-bottom = 把每块空砖换成它下面的两块，按需要一直往下换：{ $equations }。解得 { $left }。
boards-shared-out = 各行合起来恰好包含每个数一次，所以各行的和加起来等于所有数的和：{ $left }。
boards-all-tiles = { $equation }（全部卡片）
boards-that-is-false = 这不成立。
boards-only-these-fit =
    { $source ->
        [narrowed] 根据剩下的可能
        [tiles] 用剩下的卡片
        [signs] 试一试各种符号
       *[numbers] 用可能的数
    }，{ $equation } 只能是 { $ways }。
boards-only-these-in-some-order = 要用剩下的数使 { $equation } 成立，{ $names } 只能是 { $choices }（顺序待定）。
boards-nothing-fits =
    { $source ->
        [narrowed] 剩下的可能
        [tiles] 剩下的卡片
        [signs] 任何符号
       *[numbers] 可能的数
    }都不能使 { $equation } 成立。
boards-can-make =
    { $count ->
        [0] { $work } 得不到整数
       *[other] { $work } 得 { $results }
    }
boards-by-trying-signs =
    { $divides ->
        [yes] 把每一对符号都试一试，只看整数：{ $claims }。
       *[no] 把每一对符号都试一试：{ $claims }。
    }
boards-brief-by-trying-signs =
    { $divides ->
        [yes] 只看整数：{ $claims }；都不是 { $total }
       *[no] { $claims }；都不是 { $total }
    }
boards-total-comes-from = 只有 { $ways } 能得到所要的结果。
boards-is-one-of = { $name } 是 { $values }
boards-sign-is = { $name } 是 { $sign }
boards-last-left =
    { $name } 能用的{ $tiles ->
        [yes] 卡片
       *[no] 数
    }只剩 { $value }。
boards-none-left =
    { $name } 已没有{ $tiles ->
        [yes] 卡片
       *[no] 数
    }可用。
boards-only-place = 每张卡片都要用上，而 { $tile } 只能放在 { $name }。
boards-no-place = 每张卡片都要用上，但 { $tile } 已无处可放。
boards-too-small = 无论在 { $equation } 中填什么符号，左边最大是 { $bound }，太小了。
boards-too-large = 无论在 { $equation } 中填什么符号，左边最小是 { $bound }，太大了。
boards-fails =
    但{ $exact ->
        [yes] 按规则 { $equation } 不成立。
       *[no] 是 { $equation } 不成立。
    }
boards-try-each = { $name } 是 { $values }。逐个试一试。
boards-suppose = 假设 { $assignment }。
boards-brief-gives = { $equation }，所以 { $result }
boards-brief-obstacle =
    { $assignment }，{ $obstacle ->
        [not-whole] 不是整数
        [negative] 小于 0
        [out-of-range] 超出范围
        [no-tile] 已没有这张卡片
        [taken] 已被占用
       *[ruled-out] 已被排除
    }
boards-brief-clash = { $equations } 不能同时成立
boards-brief-nothing-fits = { $equation } 无法满足
boards-brief-last-left = { $name } 只剩 { $value }
boards-brief-none-left = { $name } 已无可填
boards-brief-only-place = { $tile } 只能放在 { $name }
boards-brief-no-place = { $tile } 无处可放
boards-brief-too-small = 最大是 { $bound }，太小
boards-brief-too-large = 最小是 { $bound }，太大
boards-brief-fails = { $equation } 不成立
boards-look-at = 看一看：{ $sums }。
boards-look-at-unknown = 看看 { $name } 还能填什么。
boards-look-at-tile = 给卡片 { $tile } 找个位置。
boards-mistake = { $name } 不是 { $value }。
boards-total-is-called = 设每条线上的和为 { $name }。
boards-total-is = 每条线上的和都是 { $total }。
boards-signs-rule = 每个字母（或方括号里的字母）代表一个要填的符号。先乘除，后加减。
boards-solved = 每一步都是必然的，所以这是唯一解。
boards-answer = 所以 { $asked } = { $value }。
boards-no-solution = 所以无解。
boards-by-search = 从这里起没有已知的简短推理，其余由搜索完成。
boards-unfinished = 证明在这里中止，所以不完整。
boards-check-fails = 第 { $number } 步推不出来
boards-check-ending-fails = 这些步骤推不出结论
boards-tiles-left = 剩下的卡片：{ $tiles }
