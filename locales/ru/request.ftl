### Russian, model-written. locales/en has the notes for translators.

request-options-clash = { $option } и { $other } нельзя использовать вместе
request-auto-chooses-order = стратегия auto сама выбирает порядок
request-order-needs-strategy = чтобы использовать { $order }, задай { $brute } или { $column }
request-strategy-left-out = { $warning }, поэтому эта стратегия пропущена
request-strategy-stopped =
    { $by_user ->
        [yes] стратегия { $strategy } остановлена по Ctrl-C: её данные неполны
       *[no] стратегия { $strategy } остановлена по лимиту времени: её данные неполны
    }
request-proof-fails = доказательство не прошло проверку: { $why }
request-please-report = это ошибка в Sumsmith; пожалуйста, сообщи об этой задаче
request-list-of-puzzles = список задач
request-no-such-kind = вида задач `{ $kind }` нет
request-kinds-are = есть виды: { $kinds }
request-bad-keyword = `{ $keyword }` не может иметь значение `{ $value }`: { $cause }
request-bad-keywords = эти именованные аргументы использовать нельзя: { $cause }
request-formats-are = `format` — одно из значений pdf, docx, svg
request-threads-run = `threads` — число от 1 до { $most }
request-timeout-in-seconds = `timeout` — число секунд, например 10 или 0.5
