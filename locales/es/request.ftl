### Spanish, model-written. locales/en has the notes for translators.

request-options-clash = { $option } no se puede usar con { $other }
request-auto-chooses-order = auto elige su propio orden
request-order-needs-strategy = usa { $order } con { $brute } o { $column }
request-strategy-left-out = { $warning }, así que se ha omitido
request-strategy-stopped =
    { $strategy } se ha detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    }: sus datos están incompletos
request-proof-fails = la demostración no supera la verificación: { $why }
request-please-report = es un fallo de Sumsmith; por favor, informa de este acertijo
request-list-of-puzzles = una lista de acertijos
request-no-such-kind = no hay ningún tipo de acertijo llamado `{ $kind }`
request-kinds-are = los tipos son { $kinds }
request-bad-keyword = `{ $keyword }` no puede ser `{ $value }`: { $cause }
request-bad-keywords = estos argumentos no se pueden usar: { $cause }
request-formats-are = `format` es pdf, docx o svg
request-threads-run = `threads` es un número de 1 a { $most }
request-timeout-in-seconds = `timeout` es un número de segundos, como 10 o 0.5
