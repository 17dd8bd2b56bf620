### German, model-written. locales/en has the notes for translators.

print-times-sign = ·
print-division-sign = :
print-division-layout = colon
print-name-alphametics = Kryptogramme
print-name-missing-digits = Fehlende Ziffern
print-name-grids = Rechengitter
print-name-cross-math = Kreuzrechnen
print-name-walls = Zahlenmauern
print-name-magic-squares = Zauberquadrate
print-name-magic-triangles = Zauberdreiecke
print-name-pictures = Bildergleichungen
print-name-missing-numbers = Fehlende Zahlen
print-name-signs = Fehlende Rechenzeichen
print-name-mixed = Zahlenrätsel
print-puzzles = Rätsel
print-hints = Tipps
print-answers = Lösungen
print-worked-solutions = Lösungswege
print-contents = Inhalt
print-part-of-sheet = { $part }: { $title }
print-version = Version { $letter }
print-page-of = Seite { $page } von { $pages }
print-name = Name
print-date = Datum
print-score = Punkte
print-points =
    { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
print-rules-of-kind = { $name }: { $rules }
print-every-row-is-right = Jede Zeile einer schriftlichen Rechnung muss stimmen.
print-equations-hold-both-ways = Gleichungen in einem Quadrat gelten waagerecht und senkrecht.
print-decode = Schreibe zu jeder Ziffer ihren Buchstaben, um die Antwort zu finden:
print-answer-prompt = Antwort:
print-find-all =
    Finde { $count ->
        [2] beide
       *[other] alle { $count }
    } Lösungen.
print-find-all-with-value =
    Finde { $count ->
        [2] beide
       *[other] alle { $count }
    } Lösungen und zu jeder { $formula }.
print-hint-so-far = Wenn du { $values } gefunden hast:
print-hint-try-in-turn = Es gibt keinen ersten Schritt: Probiere die Möglichkeiten der Reihe nach.
print-hint-find-one-first = Finde zuerst irgendeine Lösung. Suche dann nur noch nach einer besseren.
print-hint-fewest-unknowns = Schau dorthin, wo die wenigsten Zahlen fehlen.
print-answer-is = Antwort: { $answer }
print-in-decimal = { $equation } (im Zehnersystem)
print-all-solutions = Es hat { $count } Lösungen:
print-one-solution-follows = Hier ist eine Lösung.
print-given = Gegeben: { $statement }
print-per-page-runs = auf eine Seite passen 1 bis { $most } Rätsel
print-versions-run = ein Blatt hat 1 bis { $most } Versionen
print-worked-needs-key = Lösungswege gehören zum Lösungsblatt, das weggelassen werden soll
print-book-has-one-version = ein Buch hat nur eine Version
print-points-are-numbers = Punkte sind ganze Zahlen wie 5 oder 2,3,5, nicht `{ $typed }`
print-points-last = damit jedes Rätsel so viele Punkte zählt wie seine Stufe, setze { $option } ans Ende
print-points-mismatch = es gibt Punkte für { $listed } Rätsel, und das Blatt hat { $puzzles } Rätsel
print-no-puzzle = es gibt kein Rätsel zum Drucken
print-nothing-written = es wurde kein Blatt geschrieben
print-puzzle-has = Rätsel { $number } hat { $solutions }
print-puzzle-has-no-one-answer = die Frage von Rätsel { $number } hat keine eindeutige Antwort
print-more-are-unfair = und { $count } weitere haben nicht genau eine
print-needs-one-solution = ein Rätsel zum Austeilen braucht genau eine Lösung oder genau eine Antwort auf seine Frage
print-try-find-all = { $option } stellt eines mit bis zu { $most } als „Finde alle“
print-try-force = { $option } druckt es trotzdem
print-no-grade-to-match = nur ein faires Rätsel ohne Optimierungsziel hat eine Stufe, nach der sich andere Versionen richten können
print-leave-puzzle-out = lass dieses Rätsel weg
print-ask-for-fewer = verlange weniger { $option }
print-puzzle-too-large = Rätsel { $number } ist zu groß, um auf einer Seite lesbar zu sein
print-too-wide-for-docx = Rätsel { $number } hat mehr Spalten, als eine Tabelle der Textverarbeitung haben kann
print-svg-any-size = { $option } zeichnet es in jeder Größe
print-type-too-small = auf diesem Papier wäre die Schrift des Buchs kleiner als 7 Punkt, was Druckereien ablehnen
print-try-larger-paper = wähle größeres Papier
print-docx-not-packed = das Dokument lässt sich nicht packen: { $reason }
print-svg-draws-one = ein SVG zeichnet ein Rätsel, und es sind { $count }
print-write-pdf-or-folder = schreibe ein PDF oder je ein SVG in einen Ordner
print-svg-has-no-room = ein SVG zeichnet ein Rätsel und hat keinen Platz für { $option }
print-write-pdf-or-docx = schreibe ein PDF oder DOCX
print-unknown-extension = ein Arbeitsblatt lässt sich nicht als .{ $extension } schreiben
print-known-extensions = lass den Dateinamen auf .pdf, .docx oder .svg enden oder gib { $option } an
print-not-for-terminal = ein { $format } lässt sich nicht im Terminal zeigen
print-name-a-file = nenne eine Datei, etwa { $example }
print-folder-not-made = der Ordner { $path } lässt sich nicht anlegen: { $reason }
print-old-picture-stays = { $path }, ein Bild eines früheren Laufs, lässt sich nicht entfernen: { $reason }
print-not-a-font = das ist keine Schrift
print-font-files = erwartet wird eine .ttf-, .otf- oder .ttc-Datei
print-font-too-large = diese Schrift überschreitet die Grenze von { $mebibytes } MiB
print-font-unreadable = eine Schrift ist nicht lesbar
print-font-not-embeddable = eine Schrift lässt sich nicht ins PDF einbetten
print-no-font-has = keine Schrift hat `{ $letter }` ({ $codes })
print-install-font = installiere eine Schrift, die es hat
print-install-cjk-font = installiere Noto Sans CJK: das Paket heißt fonts-noto-cjk bei Debian und Ubuntu und google-noto-sans-cjk-fonts bei Fedora
print-name-a-font = nenne eine Schrift mit { $option }
print-note-docx-embeds-no-font = ein DOCX bettet keine Schrift ein: wähle eine in der Textverarbeitung
print-new-expected = in einem Codeblock, der mit `new` beginnt, ist jede Zeile ein solcher Befehl
print-new-example = schreibe ihn wie in der Kommandozeile, etwa: { $example }
print-new-needs-seed = `new` braucht hier ein `--seed`, damit ein später gedrucktes Lösungsblatt zu denselben Rätseln passt
print-new-reads-no-file = `--words` nimmt hier die Wörter selbst und keinen Dateinamen
print-new-stray-word = `{ $word }` ist keine Option von `new`
print-new-number-expected = `{ $name }` nimmt eine ganze Zahl
print-new-bad-option = `new` kann das nicht verwenden: { $reason }
print-note-picture-left-out = das Bild `{ $name }` wird nicht gedruckt; an seiner Stelle steht seine Beschreibung
print-note-unknown-key = `{ $key }` im Vorspann wird nicht verwendet; die Schlüssel sind `title`, `author` und `instructions`
