### Simplified Chinese, model-written. locales/en has the notes for translators.

make-grades-run = 等级从 1 到 { $most }，范围要从小到大写，如 1..6
make-level-has-grades = 难度为 { $level } 的题目，等级是 { $least } 到 { $most }
make-grades-of-kind =
    这类题目只有{ $count ->
        [1] 这个
       *[other] 这些
    }等级：{ $grades }
make-grades-with-usual-options = 按默认选项，这类题目只有这些等级：{ $grades }
make-no-such-technique = 没有 `{ $name }` 这种技巧
make-technique-not-for-kind = 无法生成练习 { $technique } 的 { $kind } 题目
make-technique-needs-options = { $kind } 题目只有改用其他选项才能练习 { $technique }
make-techniques-are = { $kind } 的技巧有 { $names }
make-technique-needs-grade = 需要 { $technique } 的题目至少是 { $grade } 级
make-option-not-for-kind = { $option } 不适用于 { $kind } 题目
make-max-too-small = 这样的题目要求 { $option } 至少为 { $least }
make-size-runs = 对于这类题目，{ $option } 的范围是 { $least } 到 { $most }
make-no-operator = 题目至少需要一种运算符号
make-no-division = 这样的题目只能用加法、减法或乘法
make-digits-run = 这样的题目中，数可以有 1 到 { $most } 位
make-addends-run = 这样的题目可以有 2 到 { $most } 个加数
make-letters-run = 这样的题目有 2 到 { $most } 个不同的字母
make-with-and-without-digits = 题目不能既含数字又不含数字
make-crossword-options = 纵横数字谜至少有一种运算符号，最长的数有 2 到 { $most } 位
make-grid-options = 方阵的大小是 3、4 或 5，且至少有一种运算符号
make-too-many-givens = 已知数这么多，就没什么可解的了
make-givens-run = { $cells } 格的方阵可以有 0 到 { $most } 个已知数
make-none-has-each-digit-once = 没有这样的算式能把数字 1 到 9 各用一次
make-which-have-each-digit-once = 能做到的都是十进制：三位数的加减法，以及 4x1 或 3x2 的乘法
make-dividend-comes-first = 被除数的位数写在前面，且要多于除数的位数，如 5x2
make-root-size = 方根只有一个大小，为 2 到 5 位
make-keyword-letters = 关键词需要 { $base } 个互不相同的字母，而这个词有 { $length } 个字母，其中不同的有 { $different } 个
make-keyword-is-chosen = { $option } 后不写单词，就会自动选一个
make-wall-operators = 数字金字塔只有一种运算符号：+ 表示和，- 表示差，x 表示积
make-signs-need-a-choice = 填符号的题目至少要有两种运算符号可选
make-search-addends = 搜索最多允许 { $most } 个加数
make-no-such-theme = 没有 `{ $name }` 这个主题
make-themes-are = 主题有 { $names }
make-no-number-names = 没有 `{ $language }` 的数词
make-languages-are = 语言有 { $names }
make-phrase-has-no-letters = 谜底短语里没有字母
make-list-too-short = 一道题需要 { $needed } 个不同的单词，而词表只有 { $listed } 个
make-too-many-named = 有 { $addends } 个加数的题目放不下 { $words } 个单词
make-too-many-letters = { $words } 中有 { $letters } 个不同的字母，而数字只有 { $base } 个
make-every-word-too-rich = 不同字母最少的 { $word } 也有 { $letters } 个，而数字只有 { $base } 个
make-base-has-digits-enough = 用 { $option } 数字就够了
make-too-few =
    按这些选项，{ $found ->
        [0] 没有找到恰有一个解的题目
       *[other] 只找到 { $found } 道不同的题目
    }
make-too-few-of-level =
    按这些选项，{ $found ->
        [0] 没有找到恰有一个解的
       *[other] 只找到 { $found } 道不同的
    } { $level } 题目
make-too-few-of-grade =
    按这些选项，{ $found ->
        [0] 没有找到恰有一个解的
       *[other] 只找到 { $found } 道不同的
    } { $grade } 级题目
make-too-few-for-technique =
    按这些选项，{ $found ->
        [0] 没有找到恰有一个解的
       *[other] 只找到 { $found } 道不同的
    } { $technique } 练习题
make-other-techniques = 这些选项可以生成练习 { $techniques } 的题目
make-other-grades = 这些选项可以生成 { $grades } 级的题目
make-other-levels = 这些选项可以生成难度为 { $levels } 的题目
make-stopped-by-user = 生成 { $made } 道题后被 Ctrl-C 中止：任务未完成
make-stopped-by-time = 生成 { $made } 道题后因超时中止：任务未完成
make-no-twin = 找到的同类型、同等级（{ $grade }）的其他题目太少
make-try-other = 给 { $option } 换一个值试试
make-try-larger = 把 { $option } 调大试试
make-try-value = 试试 { $option }
make-try-without = 去掉 { $option }
make-try-keyword = 试试 { $word }
make-try-phrase = 试试 { $phrase }
make-try-fewer-letters = 少用一些不同的字母
make-try-shorter-word = 指定一个更短的单词
make-try-leaner-phrase = 试试不同字母更少的短语
make-try-long-multiplication = 生成乘法竖式，题目会更难
make-try-skeleton = 去掉 { $option }，可得到方框竖式
make-try-no-givens = 去掉 { $option }，每个方阵就只给出必需的已知数
make-try-other-sets = 修改 { $option }：组合越多，方阵越难
make-nearest-sets = 这些方阵最接近的大约是 { $option }
make-try-other-words = 试试别的单词
make-try-other-list = 用 { $option } 指定另一个词表
make-try-longer-total = 为和选一个不短于 { $addend } 的词
make-note-long-proof = 这些选项下证明简短的题目太少，所以放宽到了较长的证明
make-note-letters-revealed = 只用这些单词得到的题目太少，所以有些题给出了部分字母的值
make-note-common-words = 只用这个词表得到的题目太少，所以有些题还用了常用词
make-note-total-in-digits = 有些单词组不成全由单词构成的短题，所以结果用数字写出
make-note-each-digit-once = 只用空方框得到的题目太少，所以有些题把数字 1 到 9 各用一次
make-note-bank-added = 这个等级的盘面需要备选卡片，所以已经加上
make-note-phrase-punctuation = 谜底短语的标点已略去
make-note-words-too-rich = 以下单词的不同字母比数字还多，已略去：{ $words }
make-words-unused = 这些题目都没有用到：{ $words }
make-offers-run = 可以提供 1 到 { $most } 道题
make-nothing-to-compose = 这里没有可用来编题的字母
make-too-many-gaps = 一个短语最多有 { $most } 个空位
make-note-as-it-stands = 按原样，这道题{ $solutions }
make-no-offer = 没有找到与这个短语相近的合格题目
make-no-offer-many-letters = 这个短语有 { $letters } 个不同的字母，数字却只有 { $base } 个，换更大的进制也不能使它合格
make-addend-longer-than-total = { $addend } 比和 { $total } 还长，所以无论再加什么，在任何进制下都不成立
make-change-none = 未改动
make-change-given = 已知 { $givens }
make-change-greatest = { $word } 取最大
make-change-least = { $word } 取最小
make-change-base = 用 { $base } 进制
make-change-repeated = 重复了 { $words }
make-change-added = 添加了 { $word }
make-change-filled = 填入 { $words }
make-theme-name =
    { $topic ->
        [animals] 动物
        [colours] 颜色
        [common] 常用词
        [fantasy] 奇幻
        [food] 食物
        [home] 家居
        [music] 音乐
        [nature] 自然
        [ocean] 海洋
        [phrases] 短语
        [school] 学校
        [science] 科学
        [space] 太空
        [sport] 运动
        [travel] 旅行
        [weather] 天气
       *[other] { $topic }
    }
