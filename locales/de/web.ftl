### German, model-written. locales/en has the notes for translators.

web-pages = Seiten
web-learn = Lernen
web-play = Spielen
web-solve = Lösen
web-make = Erstellen
web-menu = Menü
web-working = Rechnet …
web-cancel = Abbrechen
web-welcome-title = Finde die versteckten Ziffern
web-welcome-teaser = Eine Zahl in den Vierzigern plus eine mit 7 am Ende ist 82
web-welcome-body = Jedes Rätsel hier lässt sich durch Nachdenken lösen, ohne Raten. Wo möchtest du anfangen?
web-welcome-course = Zum Kurs
web-welcome-course-note = Kurze Lektionen, angefangen bei dieser Rechnung
web-welcome-game = Ein Spiel spielen
web-welcome-game-note = Ein leichtes Gitter, mit Tipps, wenn du magst
web-time = Zeit
web-new-game = Neues Spiel
web-new-game-short = Neu
web-go-back = Zurückgehen
web-keep-guess = Behalten
web-pad = Tastenfeld
web-tool-undo = Zurück
web-tool-redo = Vor
web-tool-erase = Löschen
web-tool-guess = Versuch
web-tool-check = Prüfen
web-tool-hint = Tipp
web-tip-candidate = Auf einem Kandidaten: Klick streicht ihn, Rechtsklick holt ihn zurück, Mittel- oder Doppelklick trägt ihn ein. Strg und Klick wählt nur das Feld.
web-tip-choosing = Der erste Klick wählt nur
web-tip-total = Auf einem Ergebnis: Klick zeigt seine Kombinationen, Mittelklick streicht, was in keiner vorkommt, Rechtsklick holt alles zurück.
web-tip-number = Wähle ein Kästchen und tippe seine Zahl. Wähle es erneut, um neu anzufangen. „Notiz“ merkt Zahlen vor, die passen könnten.
web-rules-and-keys = Regeln und Tasten
web-type-in = Rätsel eingeben
web-puzzle = Rätsel
web-blank-grid = Leeres Gitter
web-edit-grid = Ein Punkt ist ein leeres Feld, eine Zahl eine Vorgabe und # ein Füllzeichen. Die letzte Zeile enthält die Spaltenergebnisse.
web-edit-alphametic = Tippe eine Gleichung oder füge eine schriftliche Addition, Multiplikation oder Division so ein, wie sie gedruckt ist. Vorgaben folgen nach einem Semikolon.
web-edit-cross-math = Ordne die Gleichungen so an, wie sie sich kreuzen, mit ? für jedes leere Kästchen.
web-edit-links-title = Links
web-edit-links = Füge einen Link aus einem beliebigen Sumsmith ein, um sein Rätsel hier zu spielen.
web-solve-title = Ein Rätsel lösen
web-solve-label = Füge ein Kryptogramm, eine schriftliche Rechnung, ein Gitter oder ein Zahlenfeld ein, auch mit Text dazu
web-other-rules = Andere Regeln
web-field-base = Basis
web-field-leading-zeros = Darf mit 0 beginnen
web-zeros-single = Ein Einzelbuchstabe
web-zeros-never = Kein Wort
web-zeros-any = Jedes Wort
web-field-blank = Auch eine Lücke
web-field-digits-as-letters = Ziffern sind Buchstaben
web-field-shared-digits = Buchstaben dürfen gleiche Ziffern haben
web-field-distinct-blanks = Lücken sind alle verschieden
web-field-precedence = Punkt vor Strich
web-field-fractions = Brüche als Zwischenergebnis
web-field-no-negatives = Kein Schritt unter 0
web-further-rules = Bedingungen und weitere Regeln stehen nach dem Rätsel, durch Semikolons getrennt:
web-play-it = Spielen
web-open-file = Datei öffnen
web-try-examples = Probiere
web-equations-read = Die gelesenen Gleichungen
web-make-puzzles = Rätsel erstellen
web-field-phrase = Dein Satz, mit _ für ein beliebiges Wort
web-field-document = Dein Handout in Markdown, jedes Rätsel in einem Codeblock mit „puzzle“
web-field-words = Oder eigene Wörter
web-words-placeholder = Eine Klassenliste, die Lernwörter der Woche … Je mehr, desto besser.
web-words-unused = Diese Wörter werden nicht verwendet. Wähle dafür das Thema „Eigene Wörter“.
web-more-options = Stufe, Technik und mehr
web-field-grade = Stufe
web-field-technique = Zu übende Technik
web-any = Beliebig
web-field-operator = Rechenart
web-usual = Standard
web-operator-add = Addieren
web-operator-subtract = Subtrahieren
web-operator-multiply = Multiplizieren
web-field-digits = Größe der Zahlen
web-digits-placeholder = 3 Ziffern oder 3x2
web-field-letters = Verschiedene Buchstaben
web-field-addends = Summanden
web-field-total = Wort für das Ergebnis
web-field-answer-phrase = Lösungswort
web-field-chosen-answer = Lösungswort wählen lassen
web-field-no-other-words = Nur diese Wörter
web-field-once = 1 bis 9 je einmal
web-field-no-carries = Ohne Übertrag und Borgen
web-field-no-digits = Keine Ziffern, nur Buchstaben
web-field-question = Mit Frage, wie im Wettbewerb
web-field-count = Anzahl
web-make-intro = Jedes Rätsel hat genau eine Lösung und ist nach den nötigen Denkschritten eingestuft. Spiele hier oder lade ein Arbeitsblatt mit Lösungsblatt herunter.
web-field-title = Titel des Arbeitsblatts
web-field-paper = Papier
web-paper-letter = US Letter
web-paper-six-by-nine = 6 × 9 Zoll
web-paper-eight-by-ten = 8 × 10 Zoll
web-field-key = Lösungsblatt
web-key-answers = Lösungen
web-key-worked = Lösungswege
web-key-none = Keines
web-field-versions = Versionen
web-field-large-print = Großdruck
web-field-hints = Tipps
web-field-points = Punkte, nach Stufe
web-field-book = Als Buch, mit Titelseite und Inhalt
web-download-pdf = PDF speichern
web-download-docx = Für Word
web-download-text = Als Text
web-print-in-browser = Im Browser drucken
web-preview = Vorschau
web-earlier-sets = In diesem Browser erstellte Sammlungen
web-file-to-open = Zu öffnende Datei
web-field-level = Schwierigkeit
web-level-reason = Unten ist eine Stufe, Technik oder Zahl von Kombinationen eingetragen und ersetzt die Schwierigkeit. Lösche sie, um eine Schwierigkeit zu wählen.
web-field-theme = Thema
web-field-number-language = Sprache der Zahlwörter
web-field-skeleton = Lücken statt Buchstaben
web-field-max = Zahlen bis
web-field-operators = Rechenzeichen
web-all-four-signs = + − · :
web-field-bank = Mit Kärtchen zur Auswahl
web-field-size = Größe
web-sets-and-rules = Kombinationen und andere Regeln
web-field-sets = Mittlere Zahl der Kombinationen, statt Schwierigkeit
web-sets-placeholder = 4 bis 40 bei 3×3
web-daily-cross-math = Kreuzrechnen des Tages
web-daily-grid = Gitter des Tages
web-daily-alphametic = Kryptogramm des Tages
web-start = Start
web-reveal = Lösung zeigen
web-restart = Neu beginnen
web-edit-this = Rätsel bearbeiten
web-copy-link = Link kopieren
web-save-puzzle = Rätsel speichern
web-save-game = Spiel speichern
web-print-pdf = Drucken (PDF)
web-embed = In Webseite einbetten
web-help = Spielanleitung
web-settings = Einstellungen
web-setting-language = Sprache
web-language-automatic = Wie im Browser
web-translation-note = Die Übersetzungen hat ein Sprachmodell geschrieben. Um eine zu korrigieren, bearbeite ihre Datei im Ordner „locales“ des Quelltexts von Sumsmith.
web-setting-clearing = Vergebene Ziffern bei den Kandidaten ausblenden
web-setting-timer = Zeit anzeigen
web-setting-choosing = Der erste Klick in ein Feld wählt es nur
web-setting-colours = Farben
web-colours-automatic = Automatisch
web-colours-light = Hell
web-colours-dark = Dunkel
web-setting-address = Öffentliche Adresse für Links
web-stored = Spiele, Fortschritt und Einstellungen
web-export = Alles exportieren
web-import = Export einlesen
web-licences = Lizenzen
web-embed-what = Was gezeigt wird
web-embed-address = Adresse einer Kopie der statischen Sumsmith-Website
web-embed-snippet = Code für das HTML deiner Seite
web-embed-copy = Code kopieren
web-help-boards = In einem Zahlenfeld kommt in jedes Kästchen eine ganze Zahl. Gib sie ein oder tippe oder ziehe ein Kärtchen, wenn es welche gibt. Eine fertige Gleichung zeigt, ob sie stimmt.
web-help-grids = Trage in ein Gitter jede Zahl einmal ein, sodass jede Zeile und Spalte ihr Ergebnis erreicht. Steht nichts anderes dabei, wird von links nach rechts gerechnet: 6 − 1 · 7 = 35. Eine Kombination ist eine Art, eine Rechnung zu füllen.
web-help-alphametics = In einem Kryptogramm stehen gleiche Buchstaben für gleiche Ziffern und verschiedene für verschiedene. In die kleinen Kästchen kannst du Überträge schreiben.
web-help-stuck = Kommst du nicht weiter? „Tipp“ sagt dir, wohin du schauen sollst, dann warum, und macht dann den Zug. „Versuch“ merkt sich einen Stand zum Zurückgehen, auch innerhalb eines anderen Versuchs.
web-help-to = Aktion
web-help-mouse = Maus
web-help-touch = Touch
web-help-keys = Tasten
web-help-choose = Feld wählen
web-help-ctrl-click = Strg und Klick
web-help-tap = Antippen
web-help-arrows = Pfeile oder sein Buchstabe
web-help-enter = Zahl eintragen
web-help-middle-click = Mittel- oder Doppelklick
web-help-tap-pad = Im Tastenfeld antippen
web-help-type = Eintippen
web-help-strike = Streichen
web-help-click = Klick
web-help-strike-then-pad = „Streichen“, dann Tastenfeld
web-help-shift = Umschalt und Ziffer, oder Leertaste für „Streichen“
web-help-bring-back = Zurückholen
web-help-right-click = Rechtsklick
web-help-again = Dasselbe noch mal
web-help-delete = Entf
web-help-list-sets = Kombinationen zeigen
web-help-click-total = Klick aufs Ergebnis
web-help-tap-total = Ergebnis antippen
web-help-enter-total = Enter auf dem Ergebnis
web-help-keep-sets = Nur diese behalten
web-help-middle-click-total = Mittelklick darauf
web-help-restore = Rechnung zurücksetzen
web-help-right-click-total = Rechtsklick darauf
web-help-undo = Zurück, Vor, Tipp
web-help-buttons = Knöpfe
web-import-not-export = Das ist keine Datei aus „Alles exportieren“. Nichts wurde eingelesen.
web-import-cut-short = Dieser Export ist beschädigt oder abgeschnitten. Nichts wurde eingelesen.
web-import-later = Dieser Export stammt von einem neueren Sumsmith. Nichts wurde eingelesen.
web-import-damaged = Dieser Export ist beschädigt: Ein Teil fehlt oder hat den falschen Typ. Nichts wurde eingelesen.
web-import-question = Dieser Browser hat eigene Einstellungen, Texte oder eine erstellte Sammlung. Durch die der Datei ersetzen? Spiele und Haken werden in jedem Fall ergänzt.
web-import-no-room = Dieser Browser hat für { $lost } der Einträge in der Datei keinen Platz. Behalte die Datei.
web-import-added = Ergänzte Spiele: { $games }. Ergänzte Haken: { $ticks }.
web-import-kept-own = Einstellungen, Texte und Sammlung dieses Browsers wurden behalten.
web-import-all = Alles andere aus der Datei ist auch da.
web-spoken-plus = plus
web-spoken-minus = minus
web-spoken-times = mal
web-spoken-divided = geteilt durch
web-spoken-equals = gleich
web-board = Spielfeld
web-square-empty = leer
web-square-candidates = Kandidaten { $list }
web-square-no-candidates = keine Kandidaten
web-square-notes = Notizen { $list }
web-square-given = vorgegeben
web-square-guessed = ein Versuch
web-spoken-blank = Lücke
web-sets-of = Kombinationen für { $sum }
web-sum-right = { $sum }, richtig
web-sum-wrong = { $sum }, falsch
web-not-done = Das geht nicht
web-not-right-body = Etwas geht nicht auf. „Prüfen“ zeigt, wo.
web-not-right = Voll, aber nicht richtig
web-marked-wrong = als falsch markiert
web-check-good = Bisher alles richtig
web-check-mended = Behoben
web-check-bad = Nicht ganz
web-set-ruled-out = ausgeschlossen
web-sets-listed = Die ersten { $count } sind aufgeführt.
web-sets-title =
    { $sum } = { $total }: { $count } { $count ->
        [one] Kombination
       *[other] Kombinationen
    }
web-sets-title-left =
    { $sum } = { $total }: noch { $left } von { $count } { $count ->
        [one] Kombination
       *[other] Kombinationen
    }
web-restore = Zurückholen
web-narrow = Übrige streichen
web-all-lessons = Alle Lektionen
web-the-lesson = Die Lektion
web-next-lesson = Nächste Lektion
web-done = Fertig
web-lesson-progress = { $done } von { $count }
web-intro-to-course =
    { $count } kurze { $count ->
        [one] Lektion mit
       *[other] Lektionen, jede mit
    } einer Idee, einem Beispiel, einem geführten Rätsel und Übungen.
web-start-lesson = Start: { $title }
web-lessons-done = { $done } von { $count } Lektionen geschafft.
web-carry-on = Weiter: { $title }
web-choose-game = Spiel wählen
web-close = Schließen
web-play-reading = Das spielen
web-server-stopped = Sumsmith antwortet nicht. Starte „sumsmith play“ erneut und mach weiter: Dein Spiel bleibt erhalten.
web-not-fetched = Ein Teil von Sumsmith ließ sich nicht laden. Versuche es wieder, wenn du online bist: Dein Spiel bleibt erhalten.
web-crashed = Sumsmith ist an dieser Anfrage gescheitert. Dein Spiel bleibt erhalten.
web-encoding-western = Westeuropäisch (Windows-1252)
web-encoding-central = Mitteleuropäisch (Windows-1250)
web-encoding-cyrillic = Kyrillisch (Windows-1251)
web-encoding-koi = Kyrillisch (KOI8-R)
web-encoding-greek = Griechisch (Windows-1253)
web-encoding-turkish = Türkisch (Windows-1254)
web-encoding-hebrew = Hebräisch (Windows-1255)
web-encoding-arabic = Arabisch (Windows-1256)
web-encoding-simplified = Chinesisch, vereinfacht (GB 18030)
web-encoding-traditional = Chinesisch, traditionell (Big5)
web-encoding-japanese = Japanisch (Shift JIS)
web-encoding-korean = Koreanisch (EUC-KR)
web-encoding-wide = Unicode (UTF-16)
web-file-too-large = Diese Datei überschreitet die Grenze von 1 MiB für ein Rätsel und 8 MiB für einen Spielstand.
web-encoding = Kodierung
web-encoding-wrong = So lässt sie sich nicht lesen.
web-encoding-question = Diese Datei ist nicht in UTF-8. Wähle die Kodierung, in der sie richtig aussieht.
web-encoding-open = Öffnen
web-next-puzzle = Nächstes Rätsel
web-try-grade = Stufe { $grade } probieren
web-finish-hints-and-look =
    Geschafft in { $time }, mit { $hints } { $hints ->
        [one] Tipp
       *[other] Tipps
    } und einem Blick auf die Lösung.
web-finish-look = Geschafft in { $time }, mit einem Blick auf die Lösung.
web-finish-hints =
    Geschafft in { $time }, mit { $hints } { $hints ->
        [one] Tipp
       *[other] Tipps
    }.
web-finish-guided = Gut gemacht! Probiere jetzt eins allein.
web-finish-alone = Geschafft in { $time }, ohne Tipp.
web-finish-shown = Die Lösung
web-finish-solved = Gelöst!
web-finish-shown-body = Mit „Zurück“ oder „Neu beginnen“ kannst du es noch selbst lösen.
web-more-puzzles = Mehr Rätsel
web-hint-is-stale = Das Spiel hat sich seit diesem Tipp geändert.
web-record-damaged = Das in diesem Browser gespeicherte Spiel ist beschädigt oder stammt von einem neueren Sumsmith. Es wurde nicht verändert.
web-lesson = Lektion
web-task-tile = Tippe unten auf das passende Kärtchen.
web-task-write = Tippe unten im Tastenfeld auf deine Antwort.
web-task-write-on = Weiter: Tippe auf die nächste Ziffer.
web-task-strike = Schalte „Streichen“ ein und tippe auf { $numbers }, um zu streichen, was dort nicht passt.
web-task-bring-back = Schalte „Streichen“ ein und tippe zum Zurückholen auf { $numbers }.
web-task-erase = Tippe auf „Löschen“ und probiere es noch mal.
web-task-guess = Tippe zuerst auf „Versuch“, damit du zurückgehen kannst.
web-task-try = Tippe zum Probieren im Tastenfeld auf { $numbers }.
web-task-go-back = Tippe auf „Zurückgehen“.
web-hint-your-turn = Du bist dran
web-hint-where = Wohin schauen?
web-hint-look-again = Schau noch mal
web-hint-mistake = Zuerst ein Fehler
web-hint-why = Zeig mir, warum
web-hint-reasoning = Die Begründung
web-hint-reasoning-page = Die Begründung, { $page } von { $pages }
web-hint-case = Fall { $number } von { $count }
web-back = Zurück
web-skip = Überspringen
web-next = Weiter
web-hint-mend = Verbessern
web-hint-make-move = Zug machen
web-hint-move = Der Zug
web-hint-another = Noch ein Tipp
web-new-version = Eine neue Version von Sumsmith ist bereit. Deine Spiele bleiben erhalten.
web-use-new-version = Jetzt nutzen
web-play-guided = Geführtes Rätsel spielen
web-play-practice = Übung { $number } spielen
web-back-to-puzzle = Zurück zum Rätsel der Lektion
web-back-to-game = Zurück zum Spiel
web-the-idea = Die Idee
web-an-example = Ein Beispiel
web-your-turn = Du bist dran
web-lesson-answers = Lösungen: { $title }
web-example-opening = { $rule } Drücke „Nächster Schritt“, um den Lösungsweg zu sehen.
web-all-steps = Alle Schritte
web-lesson-place = Lektion { $number } von { $count } · { $unit }
web-print-lesson = Drucken
web-link-field = Link zu diesem Rätsel
web-link-is-local = Er öffnet sich nur auf diesem Computer, aber andere können ihn bei „Rätsel eingeben“ einfügen.
web-set-address = Öffentliche Adresse festlegen
web-link-copied = Der Link ist kopiert. Er enthält das Rätsel, aber keine deiner Einträge.
web-link-copy-by-hand = Kopiere diesen Link. Er enthält das Rätsel, aber keine deiner Einträge.
web-download-record = Herunterladen
web-group-own = Mit eigenen Worten
web-own-words = Eigene Wörter
web-play-puzzle = Rätsel { $number } spielen
web-set-name = { $when }: { $count } Rätsel
web-set-printed = { $set }, gedruckt
web-set-printed-as = { $set }, gedruckt als „{ $title }“
web-made-document = Dein Handout ist bereit zum Herunterladen.
web-opened-set = Die Datei enthält { $count } Rätsel.
web-made-with-answers =
    { $count } Rätsel erstellt, { $count ->
        [one] mit
       *[other] jedes mit
    } genau einer Antwort.
web-made-with-solutions =
    { $count } Rätsel erstellt, { $count ->
        [one] mit
       *[other] jedes mit
    } genau einer Lösung.
web-set-notes =
    { $count } { $count ->
        [one] Hinweis
       *[other] Hinweise
    }
web-preview-alt = Die erste Seite des Arbeitsblatts
web-reveal-question = Die ganze Lösung zeigen? Ein Tipp würde dir nur den nächsten Schritt verraten.
web-kind-missing-digits = Fehlende Ziffern
web-kind-missing-number = Fehlende Zahl
web-kind-signs = Fehlende Rechenzeichen
web-kind-pictures = Bilder
web-kind-cross-math = Kreuzrechnen
web-kind-wall = Zahlenmauer
web-kind-magic-square = Zauberquadrat
web-kind-magic-triangle = Zauberdreieck
web-kind-grid = Gitter
web-kind-letters = Wenige Buchstaben
web-kind-alphametic = Kryptogramm
web-kind-doubly-true = Doppelt wahr
web-kind-crossword = Kreuzzahlrätsel
web-kind-multiplication = Multiplikation
web-kind-division = Schriftliche Division
web-kind-root = Quadratwurzel
web-kind-compose = Mein eigener Satz
web-kind-document = Mein eigenes Handout
web-level-easy = Leicht
web-level-medium = Mittel
web-level-hard = Schwer
web-level-expert = Sehr schwer
web-sized-grid = { $size }×{ $size }-Gitter
web-grade = Stufe { $grade }
web-guided-puzzle = Geführtes Rätsel
web-practice = Übung { $number }
web-daily-name = Tagesrätsel, { $date }
web-moves =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
web-discard-question = Dieses Spiel „{ $name }“ verwerfen?
web-discard = { $name } verwerfen
web-unfinished = Angefangene Spiele
web-sentence = { $text }.
web-dismiss = Schließen
web-cases-with-inner =
    { $count } { $count ->
        [one] Fall
       *[other] Fälle
    }, darin { $inner } weitere
web-cases =
    { $count } { $count ->
        [one] Fall
       *[other] Fälle
    }
web-inner-cases = Fälle
web-cases-under = Die Fälle unter { $case }
web-key-used = vergeben: { $places }
web-key-struck = gestrichen
web-storage-at-risk = Dieser Browser kann deine Spiele und deinen Fortschritt löschen, wenn du länger wegbleibst; Safari tut das nach sieben Tagen.
web-storage-install = Installierst du Sumsmith, bleiben sie erhalten: Wähle im Browsermenü „Installieren“ oder „Zum Home-Bildschirm“.
web-storage-export = Kopie in Datei sichern
web-install = Installieren
web-move-made = Erledigt.
web-sets-figure = { $figure } Kombinationen
web-tool-note = Notiz
web-tool-strike = Streichen
web-guess-count =
    { $count ->
        [1] Versuch läuft
       *[other] { $count } Versuche ineinander
    }
web-group-gaps = Lücken füllen
web-group-boards = Zahlenfelder
web-group-letters = Buchstaben für Ziffern
web-group-workings = Schriftlich rechnen
web-embed-frame-title = Ein Sumsmith-Rätsel
web-embed-daily = Rätsel des Tages: { $kind }
web-embed-this = Dieses Rätsel
web-embed-copied = Der Code ist kopiert.
web-embed-copy-by-hand = Kopiere den Code aus dem Feld.
web-example-classic = einen Klassiker
web-example-product = ein Produkt
web-example-grid = ein Gitter
web-solve-reading = Das lösen
web-solving = Wird gelöst …
web-show-on-board = Im Spielfeld zeigen
web-explanation = Erklärung
web-walk-opening = Gehe die Begründung Schritt für Schritt durch und sieh zu, wie sich das Spielfeld füllt.
web-not-solved = Nicht gelöst
web-cancelled = Abgebrochen.
web-export-is-no-puzzle = Diese Datei ist ein Export, kein Rätsel. Öffne sie im Menü mit „Export einlesen“.
web-put-back = Meine Eingabe zurückholen
web-try-reading = Das probieren
web-reading-label = Das wurde gelesen. Ergänze, was fehlt, oder verwende es so.
web-error-place = Zeile { $line }, Spalte { $column }:
web-storage-refused = Dieser Browser speichert dein Spiel nicht. Wähle im Menü „Spiel speichern“, bevor du gehst.
web-settings-unreadable = Deine Einstellungen sind nicht lesbar, daher gelten die üblichen.
web-steps =
    { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    }
web-step-place = Schritt { $step } von { $count }
web-step-and-case = Schritt { $step } von { $count }, Fall { $case } von { $cases }
web-next-step = Nächster Schritt
web-sign-times = ·
web-sign-divide = :
