### Simplified Chinese, model-written. locales/en has the notes for translators.

game-coach-so = 所以黄色方框里是 { $digit }。
game-coach-so-not-zero = 所以黄色方框里不是 0。
game-coach-zero-question = 黄色方框是一个数的首位。首位能是 0 吗？
game-coach-zero-answer = 首位不能是 0。
game-coach-equation = { $equation }。
game-coach-longer-question = 和比上面的数位数多，所以黄色方框里只是进位。它可能是几？
game-coach-longer-answer = 两个数字加上进位最大是 19，所以进位是 0 或 1。首位不能是 0。
game-coach-whole-number = 有一个数藏起来了，它是 { $sum }。等于多少？
game-coach-which-digit =
    黄色方框里填它{ $place ->
        [0] 个
        [1] 十
        [2] 百
        [3] 千
        [4] 万
       *[other] 十万
    }位上的数字。
game-coach-look =
    看{ $place ->
        [0] 个
        [1] 十
        [2] 百
        [3] 千
        [4] 万
       *[other] 十万
    }位。
game-coach-column-with-carry = 算上进位，这一位是 { $equation }。
game-coach-column = 这一位是 { $equation }。
game-coach-one-pair = 只有一对数字合适。黄色方框里填哪个？
game-coach-so-far = 加上进位的 { $carry }，现在已有 { $known }。
game-coach-must-carry = { $known } 比 { $digit } 大，所以这一位必须得 { $total }。
game-coach-goes-with = { $known } 加几得 { $total }？
game-coach-carried = 别忘了进位的 { $carry }。
game-coach-what-is = { $sum } 等于多少？
game-coach-last-digit = 黄色方框里只填它的末位。
game-coach-lent-more = 右边一位借走了 1，所以这里一共要减 { $taken }。
game-coach-what-top = 几减 { $taken } 得 { $left }？
game-coach-ten-borrowed = 黄色方框里只填它的末位，因为那个十是借来的。
game-coach-zero-lent = 0 借来十，又借出 1，所以现在是 9。
game-coach-lent = 右边一位借走了 1，所以 { $top } 现在是 { $now }。
game-coach-borrow = { $top } 不够减，借一当十，现在是 { $more }。
game-coach-what-taken = { $top } 减几得 { $left }？
game-no-such-date = 没有这个日期
game-shared-blank = 这道题有一个空位同时出现在两个等式中，游戏不支持
game-shared-blank-help = 请把它换成字母
game-number-out-of-reach = 这道题需要小于 0 或超过 15 位的数，游戏中无法输入
game-save-bad-puzzle = 存档已损坏，无法读取其中的题目：{ $error }
game-no-mistakes = 没有错误，还剩 { $count } 处。
game-wrong-digits = { $count } 个错误的数字
game-wrong-entries = { $count } 处填错
game-wrong-carries = { $count } 个错误的进位标记
game-wrong-strikes = { $count } 个划错的候选数
game-mistakes = 已在盘面上标出：{ $mistakes }。
game-too-many-symbols = 这道题超过了页面 { $limit } 个符号的上限
game-too-many-symbols-help = 命令行仍然可以求解
game-guide-dead-end = 走不通！这里不能是 { $value }。你看出为什么了吗？
game-guide-learnt = 现在你知道黄色方框里不是 { $value } 了。
game-guide-wrong-strike = 你划掉的数字里，有一个仍可能填进黄色方框。
game-guide-good-start = 这个头开得不错。
game-guide-not-right = 黄色方框里不能填 { $value }。
game-guide-try = 现在没有能确定的了，试一种情况吧。如果黄色方框里是 { $value }，会怎样？
game-guide-what-not = 黄色方框里不能填什么？
game-guide-what-carry = 黄色小方框是记进位的。进到这一位的是几？
game-guide-what-letter = { $letter } 是哪个数字？
game-guide-what-picture = { $picture } 是几？
game-guide-what-sign = 黄色圆圈里填什么符号？
game-guide-what-box = 黄色方框里填什么？
game-guide-look-at-sums =
    看看框出来的{ $count ->
        [1] 算式
       *[other] 这些算式
    }。
game-already-solved = 题目已经解出，不需要提示了
game-link-later = 这个链接来自更新版本的 Sumsmith
game-link-damaged = 这个链接已损坏或不完整
game-link-damaged-help = 请重新复制完整的链接
game-cleared = 这个数字已填在别处（{ $place }），所以在这里被清除了
game-cleared-help = 请在那里擦除它，或在菜单中关闭自动清除
game-no-such-place = 这道题没有这个位置
game-given = 这个数字是已知的，不能改
game-not-an-option = 那里不能填 { $value }
game-erase-first = 请先擦除那里已填的内容
game-no-set-left = 这个算式已没有合适的组合，说明有错
game-no-set-left-help = 请撤销，或恢复这个算式的候选数
game-too-many-notes = 一个方框最多记 { $limit } 个笔记
game-save-cut-short = 存档已损坏：内容不完整
game-save-part-missing = 存档已损坏：在第 { $line } 行第 { $column } 列或之前，有一部分缺失或类型不对
game-save-broken = 存档已损坏：第 { $line } 行第 { $column } 列的文本有误
game-save-too-long = 存档超过了 8 MiB 的上限
game-save-foreign = 这不是 Sumsmith 的存档
game-save-later = 这个存档由更新版本的 Sumsmith 保存，格式为 { $version }
game-update = 请更新 Sumsmith 后再打开
game-save-no-version = 存档已损坏：没有版本号
game-save-left-alone = 它已保持原样
game-save-moves-missing = 存档已损坏：缺少部分操作
game-save-bad-move = 存档已损坏：第 { $number } 步操作与题目不符
game-fault-same = 与此处重复：{ $place }
game-fault-leading-zero = 首位不能是 0
game-fault-no-tile = 没有卡片 { $number }
game-fault-tile-overused = 卡片 { $number } 不够用
game-fault-out-of-range = { $number } 不在这道题可用的数之中
game-label-carry = 右起第 { $number } 位收到的进位
game-label-cell = 第 { $row } 行第 { $column } 列
game-label-blank = 第 { $number } 个空位
game-label-box = 第 { $number } 个方框
game-label-sign = 第 { $number } 个符号
game-the-carry = 右起第 { $number } 位收到的进位
game-the-cell = 第 { $row } 行第 { $column } 列的格子
game-now-is = 现在，{ $place } 是 { $value }。
game-now-empty = 现在，{ $place } 又空了。
game-now-restored = 现在，{ $place } 的候选数恢复了。
game-now-struck = 现在，{ $place } 不能是 { $values }。
game-the-carry-into-tens = 十位收到的进位
game-the-carry-into-hundreds = 百位收到的进位
game-the-carry-into-thousands = 千位收到的进位
game-equation = 第 { $number } 个等式
game-no-such-sum = 这道题没有这个算式
