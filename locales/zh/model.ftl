### Simplified Chinese, model-written. locales/en has the notes for translators.

model-list-comma = { $rest }，{ $last }
model-list-and = { $rest }，{ $last }
model-list-or = { $rest } 或 { $last }
model-list-sentences = { $rest }{ $last }
model-list-advice = { $rest }；{ $last }
model-thousands-separator = ,
model-decimal-mark = { "." }
model-option = { $name } 选项
model-option-set-to = 设为 { $value } 的 { $name } 选项
model-error-with-help = { $error }；{ $help }
model-error-at = 第 { $line } 行第 { $column } 列：{ $error }
model-error-in-option = { $option }：{ $error }
model-about-puzzle = 第 { $number } 题：{ $remark }
model-about-line = 第 { $number } 行：{ $remark }
model-not-read = 未读取：“{ $text }”
model-is-prime = { $number } 是质数
model-is-square = { $number } 是完全平方数
model-is-cube = { $number } 是完全立方数
model-is-triangular = { $number } 是三角形数
model-is-even = { $number } 是偶数
model-is-odd = { $number } 是奇数
model-is-divisible = { $number } 能被 { $divisor } 整除
model-is-not-divisible = { $number } 不能被 { $divisor } 整除
model-leaves-remainder = { $number } 除以 { $divisor } 余 { $remainder }
model-division-with-remainder = { $division } = { $quotient }……{ $remainder }
model-phrase-spells = { $digits } 拼出 { $letters }
model-line-row = 第 { $number } 行
model-line-column = 第 { $number } 列
model-line-falling-diagonal = 从左上角起的对角线
model-line-rising-diagonal = 从右上角起的对角线
model-line-across = 从第 { $row } 行第 { $column } 列起的横向算式
model-line-down = 从第 { $row } 行第 { $column } 列起的纵向算式
model-line-brick = 第 { $row } 行第 { $place } 块砖
model-line-left-side = 左边
model-line-right-side = 右边
model-line-bottom-side = 底边
model-line-path = 整条路径
model-solutions-in-all =
    { $count ->
        [0] 无解
        [1] 恰有一个解
       *[other] 有 { $count } 个解
    }
model-solutions-so-far =
    { $count ->
        [0] 尚未找到解
       *[other] 至少有 { $count } 个解
    }
model-number-too-large = 这道题中的幂或积超过了 { $bits } 个二进制位的上限，或质数超过了 24 位
model-stopped-by-user = 算出之前被 Ctrl-C 中止
model-stopped-by-time = 算出之前因超时中止
model-no-such-base = 没有 { $base } 进制
model-bases = 进制的范围是 2 到 36
model-expected-sets-figure = 应为 12 或 16.5 这样的数
model-unbounded = 没有找到这道题中各数的上限，所以无法数出全部的解
model-give-a-range = 请给出范围，如 `numbers 1-20`，或多给出几个数
model-no-such-language = Sumsmith 不支持语言 `{ $code }`
model-languages = 语言有 { $codes }
