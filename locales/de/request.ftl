### German, model-written. locales/en has the notes for translators.

request-options-clash = { $option } geht nicht zusammen mit { $other }
request-auto-chooses-order = auto wählt seine Reihenfolge selbst
request-order-needs-strategy = verwende { $order } mit { $brute } oder { $column }
request-strategy-left-out = { $warning }; daher ausgelassen
request-strategy-stopped =
    { $strategy } wurde durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } abgebrochen: die Werte sind unvollständig
request-proof-fails = der Beweis besteht die Prüfung nicht: { $why }
request-please-report = das ist ein Fehler in Sumsmith; bitte melde das Rätsel
request-list-of-puzzles = eine Liste von Rätseln
request-no-such-kind = es gibt keine Rätselart `{ $kind }`
request-kinds-are = die Arten sind { $kinds }
request-bad-keyword = `{ $keyword }` kann nicht `{ $value }` sein: { $cause }
request-bad-keywords = diese Schlüsselwörter sind nicht verwendbar: { $cause }
request-formats-are = `format` ist pdf, docx oder svg
request-threads-run = `threads` ist eine Zahl von 1 bis { $most }
request-timeout-in-seconds = `timeout` ist eine Zahl von Sekunden, etwa 10 oder 0.5
