### Simplified Chinese, model-written. locales/en has the notes for translators.

print-times-sign = ×
print-division-sign = ÷
print-division-layout = bracket
print-name-alphametics = 字母算式
print-name-missing-digits = 竖式填数
print-name-grids = 算式方阵
print-name-cross-math = 交叉算式
print-name-walls = 数字金字塔
print-name-magic-squares = 幻方
print-name-magic-triangles = 三角形数阵
print-name-pictures = 图形算式
print-name-missing-numbers = 算式填数
print-name-signs = 巧填符号
print-name-mixed = 数字谜
print-puzzles = 题目
print-hints = 提示
print-answers = 答案
print-worked-solutions = 解题过程
print-contents = 目录
print-part-of-sheet = { $part }：{ $title }
print-version = { $letter } 卷
print-page-of = 第 { $page } 页，共 { $pages } 页
print-name = 姓名
print-date = 日期
print-score = 得分
print-points = { $points } 分
print-rules-of-kind = { $name }：{ $rules }
print-every-row-is-right = 竖式的每一行都必须正确。
print-equations-hold-both-ways = 方阵中横、竖的等式都要成立。
print-decode = 写出每个数字对应的字母，找出谜底：
print-answer-prompt = 答：
print-find-all =
    求出{ $count ->
        [2] 两个解
       *[other] 全部 { $count } 个解
    }。
print-find-all-with-value =
    求出{ $count ->
        [2] 两个解
       *[other] 全部 { $count } 个解
    }，以及每个解中 { $formula } 的值。
print-hint-so-far = 得到 { $values } 之后：
print-hint-try-in-turn = 没有能直接确定的第一步：逐个尝试各种可能。
print-hint-find-one-first = 先任意找出一个解，再只找比它更好的解。
print-hint-fewest-unknowns = 从缺数最少的地方入手。
print-answer-is = 答：{ $answer }
print-in-decimal = { $equation }（十进制）
print-all-solutions = 它有 { $count } 个解：
print-one-solution-follows = 下面是其中一个解。
print-given = 已知：{ $statement }
print-per-page-runs = 每页可放 1 到 { $most } 道题
print-versions-run = 练习卷可以有 1 到 { $most } 个版本
print-worked-needs-key = 解题过程是参考答案的一部分，而参考答案已设为不附
print-book-has-one-version = 书只有一个版本
print-points-are-numbers = 分值应为整数，如 5 或 2,3,5，而不是 `{ $typed }`
print-points-last = 要让每题的分值等于其等级，请把 { $option } 放在最后
print-points-mismatch = 给出了 { $listed } 道题的分值，而练习卷有 { $puzzles } 道题
print-no-puzzle = 没有可打印的题目
print-nothing-written = 没有写出练习卷
print-puzzle-has = 第 { $number } 题{ $solutions }
print-puzzle-has-no-one-answer = 第 { $number } 题的问题没有唯一答案
print-more-are-unfair = 另有 { $count } 道题不是恰有一个解
print-needs-one-solution = 发给学生的题目要恰有一个解，或其问题有唯一答案
print-try-find-all = { $option } 可把至多有 { $most } 个解的题设为“求出全部解”
print-try-force = { $option } 可照样打印
print-no-grade-to-match = 只有不求最值的合格题目才有等级，供其他版本参照
print-leave-puzzle-out = 请去掉那道题
print-ask-for-fewer = 请减少 { $option }
print-puzzle-too-large = 第 { $number } 题太大，印在一页上看不清
print-too-wide-for-docx = 第 { $number } 题的列数超过了文字处理软件表格的上限
print-svg-any-size = { $option } 可按任意大小绘制
print-type-too-small = 用这种纸张，书的字号会小于 7 磅，印刷厂不接受
print-try-larger-paper = 请选择更大的纸张
print-docx-not-packed = 无法打包文档：{ $reason }
print-svg-draws-one = 一个 SVG 只画一道题，而这里有 { $count } 道
print-write-pdf-or-folder = 请输出 PDF，或每题一个 SVG 存入文件夹
print-svg-has-no-room = 一个 SVG 只画一道题，放不下 { $option }
print-write-pdf-or-docx = 请输出 PDF 或 DOCX
print-unknown-extension = 练习卷不能保存为 .{ $extension }
print-known-extensions = 文件名请以 .pdf、.docx 或 .svg 结尾，或给出 { $option }
print-not-for-terminal = { $format } 无法在终端中显示
print-name-a-file = 请指定文件，如 { $example }
print-folder-not-made = 无法创建文件夹 { $path }：{ $reason }
print-old-picture-stays = 无法删除先前生成的图片 { $path }：{ $reason }
print-not-a-font = 这不是字体
print-font-files = 应为 .ttf、.otf 或 .ttc 文件
print-font-too-large = 这个字体超过了 { $mebibytes } MiB 的上限
print-font-unreadable = 有一个字体无法读取
print-font-not-embeddable = 有一个字体无法嵌入 PDF
print-no-font-has = 没有字体含有 `{ $letter }`（{ $codes }）
print-install-font = 请安装含有它的字体
print-install-cjk-font = 请安装 Noto Sans CJK：Debian 和 Ubuntu 上的软件包是 fonts-noto-cjk，Fedora 上是 google-noto-sans-cjk-fonts
print-name-a-font = 请用 { $option } 指定字体
print-note-docx-embeds-no-font = DOCX 不嵌入字体：请在文字处理软件中选择
print-new-expected = 在以 `new` 开头的代码块中，每行都是一条这样的命令
print-new-example = 请按命令行的写法，例如：{ $example }
print-new-needs-seed = 这里的 `new` 需要 `--seed`，这样以后打印的答案才能对应同样的题目
print-new-reads-no-file = 这里的 `--words` 后面直接写单词，而不是文件名
print-new-stray-word = `{ $word }` 不是 `new` 的选项
print-new-number-expected = `{ $name }` 需要一个整数
print-new-bad-option = `new` 不接受此内容：{ $reason }
print-note-picture-left-out = 图片 `{ $name }` 不会打印，以它的说明文字代替
print-note-unknown-key = 文档头部的 `{ $key }` 未被使用；可用的键是 `title`、`author` 和 `instructions`
