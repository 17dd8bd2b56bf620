### Simplified Chinese, model-written. locales/en has the notes for translators.

cli-label-error = 错误
cli-label-help = 帮助
cli-note = 注意：{ $note }
cli-typed-puzzle = 题目
cli-standard-input = 标准输入
cli-standard-output = 标准输出
cli-error-in-file = { $file }：{ $error }
cli-bad-line = 错误：第 { $line } 行：{ $error }
cli-progress = { $bar } { $done }，还剩 { $time }
cli-puzzles-done = { $count } 道题
cli-type-the-text =
    输入或粘贴文本，然后另起一行按 { $windows ->
        [yes] Ctrl-Z 和 Enter。
       *[no] Ctrl-D。
    }
cli-unreadable = 无法读取：{ $cause }
cli-folder-not-file = { $name } 是文件夹，不是文件
cli-no-such-file = 没有这个文件：{ $name }
cli-check-the-path = 请检查路径；若直接输入，题目要有 `=`，单词之间要有逗号
cli-input-cut-off =
    输入结束前{ $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }
cli-empty-batch = 这里没有题目：输入为空
cli-batch-stopped =
    { $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }：答案不完整，止于第 { $line } 行之前
cli-cannot-write = 无法写入 { $name }：{ $cause }
cli-cannot-write-no-folder = 无法写入 { $name }：没有这个文件夹
cli-cannot-write-read-only = 无法写入 { $name }：它是只读的
cli-cannot-write-link-loop = 无法写入 { $name }：它的链接形成了循环
cli-two-outputs = 两个输出是同一个文件：{ $name }
cli-input-is-output = 输入和输出是同一个文件：{ $name }
cli-write-elsewhere = 请写入另一个文件
cli-read-as = 读作：
cli-key = 关键词：{ $key }
cli-key-needs-letters = { $option } 用于含字母的题目，而这道题没有字母
cli-at-least = 至少 { $count }
cli-only-solution = 这是唯一解。
cli-first-solution = 这是找到的第一个解，可能还有别的解。
cli-some-listed =
    { $best ->
        [yes] 有 { $count } 个解达到该值
       *[no]
            { $count ->
                [1] 恰有一个解
               *[other] 有 { $count } 个解
            }
    }；已列出 { $listed } 个（{ $option } 可列出全部）。
cli-count-incomplete =
    { $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }：计数不完整
cli-stats = 策略 { $strategy }：尝试了 { $assignments } 种赋值，检验了 { $tests } 次，用时 { $time }。
cli-column-strategy = 策略
cli-column-assignments = 赋值数
cli-column-tests = 检验数
cli-column-solutions = 解数
cli-column-time = 用时
cli-unique = 通过：这道题格式正确，且恰有一个解。
cli-fair = 通过：这道题格式正确，且答案唯一。{ $answer }
cli-not-fair = 不合格：{ $answer }
cli-not-unique = 解不唯一，{ $solutions }。其中两个解的区别在于 { $differences }。
cli-difference = { $name }（{ $first } 或 { $second }）
cli-try-compose = `sumsmith compose` 可寻找与此相近的合格题目。
cli-verified =
    { $steps ->
        [0] 没有需要校验的步骤。
        [1] 校验器确认了这一步。
        [2] 校验器确认了这两步。
       *[other] 校验器确认了全部 { $steps } 步。
    }
cli-verified-but-for-ending = 校验器确认了各步骤。结论依赖搜索，搜索不在校验之列。
cli-checker-stopped = 校验器被中止：校验不完整
cli-explanation-incomplete = 已中止：讲解不完整
cli-mistake-in-givens = 已知条件有误：{ $mistake }
cli-hint-stopped = 还没找到下一步就中止了。
cli-hint-solved = 没有下一步：题目已解出。
cli-hint-stuck = 没有下一步：推理无法继续。
cli-search-stopped =
    找到 { $count } 道题后{ $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }：搜索不完整
cli-search-found-nothing = 这些单词组不成这样的题目；可以增加单词或增大 { $option }
cli-no-set = 没有组合满足这个算式
cli-census-heading = 组合  算式
cli-census-total = { $sums } 个不同的算式共有 { $sets } 种组合。
cli-running = Sumsmith 正在此地址运行。按 Ctrl-C 停止；浏览器会保留你的游戏。
cli-no-browser = 无法启动浏览器：请自行打开该地址
cli-cannot-serve = 无法提供游戏服务：{ $cause }
cli-port-taken = 端口 { $port } 已被占用，也许是另一个 `sumsmith play`；保存在那里的游戏不会在这里显示
cli-cannot-listen = 无法监听端口 { $port }：{ $cause }
cli-choose-port = 用 { $option } 另选一个，或用 { $any } 任选一个
cli-only-own-page = Sumsmith 只响应自己的页面。
cli-no-such-page = 没有这个页面。
cli-request-too-slow = 请求传送的时间太长
cli-request-failed = Sumsmith 处理此请求时出错；你的游戏没有丢失
