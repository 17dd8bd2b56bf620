### German, model-written. locales/en has the notes for translators.

cli-label-error = Fehler
cli-label-help = Hilfe
cli-note = Hinweis: { $note }
cli-typed-puzzle = Rätsel
cli-standard-input = Standardeingabe
cli-standard-output = Standardausgabe
cli-error-in-file = { $file }: { $error }
cli-bad-line = Fehler: Zeile { $line }: { $error }
cli-progress = { $bar } { $done }, noch { $time }
cli-puzzles-done = { $count } Rätsel
cli-type-the-text =
    Tippe oder füge den Text ein und drücke dann in einer neuen Zeile { $windows ->
        [yes] Strg-Z und Enter.
       *[no] Strg-D.
    }
cli-unreadable = das lässt sich nicht lesen: { $cause }
cli-folder-not-file = { $name } ist ein Ordner, keine Datei
cli-no-such-file = diese Datei gibt es nicht: { $name }
cli-check-the-path = prüfe den Pfad; ein direkt getipptes Rätsel braucht ein `=`, und Wörter brauchen Kommas
cli-input-cut-off =
    vor dem Ende der Eingabe durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } abgebrochen
cli-empty-batch = hier steht kein Rätsel: die Eingabe ist leer
cli-batch-stopped =
    durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } abgebrochen: die Antworten sind unvollständig und enden vor Zeile { $line }
cli-cannot-write = { $name } lässt sich nicht schreiben: { $cause }
cli-cannot-write-no-folder = { $name } lässt sich nicht schreiben: den Ordner gibt es nicht
cli-cannot-write-read-only = { $name } lässt sich nicht schreiben: schreibgeschützt
cli-cannot-write-link-loop = { $name } lässt sich nicht schreiben: die Verknüpfungen führen im Kreis
cli-two-outputs = zwei Ausgaben sind dieselbe Datei: { $name }
cli-input-is-output = Eingabe und Ausgabe sind dieselbe Datei: { $name }
cli-write-elsewhere = schreibe in eine andere Datei
cli-read-as = Gelesen als:
cli-key = Schlüssel: { $key }
cli-key-needs-letters = { $option } ist für Rätsel mit Buchstaben, und dieses hat keine
cli-at-least = mindestens { $count }
cli-only-solution = Das ist die einzige Lösung.
cli-first-solution = Das ist die erste gefundene Lösung; es kann weitere geben.
cli-some-listed =
    { $best ->
        [yes] { $count } Lösungen erreichen diesen Wert
       *[no]
            { $count ->
                [1] Genau eine Lösung
               *[other] { $count } Lösungen
            }
    }; { $listed } aufgeführt ({ $option } zeigt alle).
cli-count-incomplete =
    durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } abgebrochen: die Zählung ist unvollständig
cli-stats =
    Strategie { $strategy }: { $assignments } { $assignments ->
        [one] Belegung
       *[other] Belegungen
    } probiert, { $tests } { $tests ->
        [one] Test
       *[other] Tests
    }, { $time }.
cli-column-strategy = Strategie
cli-column-assignments = Belegungen
cli-column-tests = Tests
cli-column-solutions = Lösungen
cli-column-time = Zeit
cli-unique = OK: Dieses Rätsel ist korrekt aufgebaut und hat genau eine Lösung.
cli-fair = OK: Dieses Rätsel ist korrekt aufgebaut und hat genau eine Antwort. { $answer }
cli-not-fair = Nicht fair: { $answer }
cli-not-unique = Nicht eindeutig: { $solutions }. Zwei davon unterscheiden sich hier: { $differences }.
cli-difference = { $name } ({ $first } oder { $second })
cli-try-compose = `sumsmith compose` sucht ähnliche faire Rätsel.
cli-verified =
    { $steps ->
        [0] Es gab keinen Schritt zu prüfen.
        [1] Die Prüfung hat den Schritt bestätigt.
        [2] Die Prüfung hat beide Schritte bestätigt.
       *[other] Die Prüfung hat alle { $steps } Schritte bestätigt.
    }
cli-verified-but-for-ending = Die Prüfung hat die Schritte bestätigt. Der Schluss beruht auf einer Suche, die nicht geprüft wird.
cli-checker-stopped = die Prüfung wurde abgebrochen und ist unvollständig
cli-explanation-incomplete = abgebrochen: die Erklärung ist unvollständig
cli-mistake-in-givens = Die Vorgaben enthalten einen Fehler: { $mistake }
cli-hint-stopped = Abgebrochen, bevor ein Schritt gefunden wurde.
cli-hint-solved = Es gibt keinen nächsten Schritt: Das Rätsel ist gelöst.
cli-hint-stuck = Es gibt keinen nächsten Schritt: Logik führt nicht weiter.
cli-search-stopped =
    nach { $count } { $count ->
        [one] Rätsel
       *[other] Rätseln
    } durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } abgebrochen: die Suche ist unvollständig
cli-search-found-nothing = diese Wörter ergeben kein solches Rätsel; vielleicht mit mehr Wörtern oder mehr { $option }
cli-no-set = keine Kombination erfüllt diese Rechnung
cli-census-heading = Komb. Rechnungen
cli-census-total = { $sets } Kombinationen bei { $sums } verschiedenen Rechnungen.
cli-running = Sumsmith läuft unter dieser Adresse. Beende es mit Strg-C; der Browser behält dein Spiel.
cli-no-browser = es ließ sich kein Browser starten: öffne die Adresse selbst
cli-cannot-serve = das Spiel lässt sich nicht bereitstellen: { $cause }
cli-port-taken = Port { $port } ist belegt, vielleicht von einem anderen `sumsmith play`; dort gespeicherte Spiele erscheinen hier nicht
cli-cannot-listen = Port { $port } lässt sich nicht öffnen: { $cause }
cli-choose-port = wähle einen anderen mit { $option } oder einen beliebigen mit { $any }
cli-only-own-page = Sumsmith antwortet nur seiner eigenen Seite.
cli-no-such-page = Diese Seite gibt es nicht.
cli-request-too-slow = die Anfrage kam zu langsam an
cli-request-failed = Sumsmith ist an dieser Anfrage gescheitert; dein Spiel bleibt erhalten
