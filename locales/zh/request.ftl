### Simplified Chinese, model-written. locales/en has the notes for translators.

request-options-clash = { $option } 不能与 { $other } 同时使用
request-auto-chooses-order = auto 会自行选择顺序
request-order-needs-strategy = 请将 { $order } 与 { $brute } 或 { $column } 一起使用
request-strategy-left-out = { $warning }，所以已略过
request-strategy-stopped =
    { $strategy } { $by_user ->
        [yes] 被 Ctrl-C 中止
       *[no] 因超时中止
    }：它的数据不完整
request-proof-fails = 证明未通过校验：{ $why }
request-please-report = 这是 Sumsmith 的缺陷，请报告这道题
request-list-of-puzzles = 题目列表
request-no-such-kind = 没有名为 `{ $kind }` 的题型
request-kinds-are = 题型有 { $kinds }
request-bad-keyword = `{ $keyword }` 不能是 `{ $value }`：{ $cause }
request-bad-keywords = 这些关键字无法使用：{ $cause }
request-formats-are = `format` 是 pdf、docx、svg 之一
request-threads-run = `threads` 是 1 到 { $most } 的数
request-timeout-in-seconds = `timeout` 是秒数，如 10 或 0.5
