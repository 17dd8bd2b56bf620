### Errors and notes that every front end shares. $option, $other and the like name options.

request-options-clash = { $option } can't be used with { $other }
# "auto", "brute" and "column" are the names of search strategies, and stay in English.
request-auto-chooses-order = auto chooses its own order
request-order-needs-strategy = use { $order } with { $brute } or { $column }
request-strategy-left-out = { $warning }, so it was left out
request-strategy-stopped =
    { $by_user ->
        [yes] { $strategy } was stopped by Ctrl-C: its figures are incomplete
       *[no] { $strategy } was stopped by the time limit: its figures are incomplete
    }
request-proof-fails = the proof fails the checker: { $why }
request-please-report = this is a fault in Sumsmith; please report the puzzle

## Python. What stands between backquotes is a keyword, and stays in English, as does $cause.

request-list-of-puzzles = a list of puzzles
request-no-such-kind = there is no kind of puzzle called `{ $kind }`
request-kinds-are = the kinds are { $kinds }
request-bad-keyword = `{ $keyword }` can't be `{ $value }`: { $cause }
request-bad-keywords = these keywords can't be used: { $cause }
request-formats-are = `format` is one of pdf, docx, svg
request-threads-run = `threads` is a number from 1 to { $most }
request-timeout-in-seconds = `timeout` is a number of seconds, such as 10 or 0.5
