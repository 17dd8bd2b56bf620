### German, model-written. locales/en has the notes for translators.

make-grades-run = Stufen gehen von 1 bis { $most }, und ein Bereich steigt an, wie 1..6
make-level-has-grades = Rätsel der Schwierigkeit { $level } haben die Stufen { $least } bis { $most }
make-grades-of-kind =
    Rätsel dieser Art haben nur { $count ->
        [one] die Stufe
       *[other] die Stufen
    } { $grades }
make-grades-with-usual-options = mit den üblichen Optionen haben Rätsel dieser Art nur die Stufen { $grades }
make-no-such-technique = es gibt keine Technik `{ $name }`
make-technique-not-for-kind = Rätsel der Art { $kind } lassen sich nicht zum Üben von { $technique } erstellen
make-technique-needs-options = Rätsel der Art { $kind } üben { $technique } nur mit anderen Optionen
make-techniques-are = die Techniken für { $kind } sind { $names }
make-technique-needs-grade = ein Rätsel, das { $technique } braucht, hat mindestens Stufe { $grade }
make-option-not-for-kind = { $option } gilt nicht für Rätsel der Art { $kind }
make-max-too-small = für so ein Rätsel muss { $option } mindestens { $least } sein
make-size-runs = bei dieser Rätselart geht { $option } von { $least } bis { $most }
make-no-operator = ein Rätsel braucht mindestens ein Rechenzeichen
make-no-division = so ein Rätsel kann nur addieren, subtrahieren oder multiplizieren
make-digits-run = die Zahlen eines solchen Rätsels können 1 bis { $most } Ziffern haben
make-addends-run = so ein Rätsel kann 2 bis { $most } Summanden haben
make-letters-run = so ein Rätsel hat 2 bis { $most } verschiedene Buchstaben
make-with-and-without-digits = ein Rätsel kann nicht zugleich mit und ohne Ziffern sein
make-crossword-options = ein Kreuzzahlrätsel hat mindestens ein Rechenzeichen, und seine längste Zahl hat 2 bis { $most } Ziffern
make-grid-options = ein Gitter hat die Größe 3, 4 oder 5 und mindestens ein Rechenzeichen
make-too-many-givens = bei so vielen Vorgaben bleibt zu wenig zu lösen
make-givens-run = ein Gitter mit { $cells } Feldern kann 0 bis { $most } Vorgaben haben
make-none-has-each-digit-once = keine solche Rechnung enthält die Ziffern 1 bis 9 je einmal
make-which-have-each-digit-once = das geht nur zur Basis 10: bei dreistelligen Summen und Differenzen und bei Produkten mit 4x1 oder 3x2
make-dividend-comes-first = die Stellenzahl des Dividenden steht zuerst und ist größer als die des Divisors, wie in 5x2
make-root-size = eine Wurzel hat nur eine Größe, von 2 bis 5 Ziffern
make-keyword-letters = ein Schlüsselwort braucht { $base } Buchstaben, alle verschieden, und dieses hat { $length }, davon { $different } verschiedene
make-keyword-is-chosen = { $option } ohne Wort wählt selbst eines
make-wall-operators = eine Mauer hat ein Rechenzeichen: + für Summen, - für Differenzen oder x für Produkte
make-signs-need-a-choice = ein Rätsel mit fehlenden Rechenzeichen braucht mindestens zwei zur Auswahl
make-search-addends = eine Suche ist auf { $most } Summanden begrenzt
make-no-such-theme = es gibt kein Thema `{ $name }`
make-themes-are = die Themen sind { $names }
make-no-number-names = für `{ $language }` gibt es keine Zahlwörter
make-languages-are = die Sprachen sind { $names }
make-phrase-has-no-letters = der Lösungssatz hat keine Buchstaben
make-list-too-short = ein Rätsel braucht { $needed } verschiedene Wörter, und die Liste hat { $listed }
make-too-many-named = { $words } Wörter passen nicht in ein Rätsel mit { $addends } Summanden
make-too-many-letters = { $words }: das sind { $letters } verschiedene Buchstaben, und es gibt nur { $base } Ziffern
make-every-word-too-rich = schon { $word }, das Wort mit den wenigsten, hat { $letters } verschiedene Buchstaben, und es gibt nur { $base } Ziffern
make-base-has-digits-enough = { $option } hat genug Ziffern
make-too-few =
    für diese Optionen { $found ->
        [0] kein Rätsel mit genau einer Lösung
        [one] nur { $found } Rätsel
       *[other] nur { $found } verschiedene Rätsel
    } gefunden
make-too-few-of-level =
    für diese Optionen und die Schwierigkeit { $level } { $found ->
        [0] kein Rätsel mit genau einer Lösung
        [one] nur { $found } Rätsel
       *[other] nur { $found } verschiedene Rätsel
    } gefunden
make-too-few-of-grade =
    für diese Optionen und Stufe { $grade } { $found ->
        [0] kein Rätsel mit genau einer Lösung
        [one] nur { $found } Rätsel
       *[other] nur { $found } verschiedene Rätsel
    } gefunden
make-too-few-for-technique =
    für diese Optionen zum Üben von { $technique } { $found ->
        [0] kein Rätsel mit genau einer Lösung
        [one] nur { $found } Rätsel
       *[other] nur { $found } verschiedene Rätsel
    } gefunden
make-other-techniques = sie ergeben aber Rätsel für { $techniques }
make-other-grades = sie ergeben aber Rätsel der Stufe { $grades }
make-other-levels = sie ergeben aber Rätsel der Schwierigkeit { $levels }
make-stopped-by-user =
    nach { $made } { $made ->
        [one] Rätsel
       *[other] Rätseln
    } durch Strg-C abgebrochen: der Lauf ist unvollständig
make-stopped-by-time =
    nach { $made } { $made ->
        [one] Rätsel
       *[other] Rätseln
    } durch das Zeitlimit abgebrochen: der Lauf ist unvollständig
make-no-twin = zu wenige andere Rätsel derselben Art und Stufe ({ $grade }) gefunden
make-try-other = versuche einen anderen Wert für { $option }
make-try-larger = versuche einen größeren Wert für { $option }
make-try-value = versuche { $option }
make-try-without = lass { $option } weg
make-try-keyword = versuche { $word }
make-try-phrase = versuche { $phrase }
make-try-fewer-letters = verwende weniger verschiedene Buchstaben
make-try-shorter-word = nenne ein kürzeres Wort
make-try-leaner-phrase = versuche einen Satz mit weniger verschiedenen Buchstaben
make-try-long-multiplication = erstelle für schwerere Rätsel eine schriftliche Multiplikation
make-try-skeleton = lass { $option } weg, um ein Skelett zu erhalten
make-try-no-givens = lass { $option } weg, dann bekommt jedes Gitter nur so viele wie nötig
make-try-other-sets = ändere { $option }: je mehr Kombinationen, desto schwerer das Gitter
make-nearest-sets = am nächsten kommen diese Gitter mit etwa { $option }
make-try-other-words = versuche andere Wörter
make-try-other-list = gib mit { $option } eine andere Liste an
make-try-longer-total = wähle ein Ergebnis, das mindestens so lang ist wie { $addend }
make-note-long-proof = diese Optionen ergeben zu wenige Rätsel mit kurzem Beweis, daher wurde ein längerer zugelassen
make-note-letters-revealed = die Wörter allein ergeben zu wenige solche Rätsel, daher sind bei manchen Rätseln Buchstaben vorgegeben
make-note-common-words = die Liste allein ergibt zu wenige solche Rätsel, daher enthalten manche auch häufige Wörter
make-note-total-in-digits = manche Wörter ergaben kein kurzes Rätsel nur aus Wörtern, daher steht ihr Ergebnis in Ziffern
make-note-each-digit-once = leere Kästchen ergeben zu wenige solche Rätsel, daher verwenden manche die Ziffern 1 bis 9 je einmal
make-note-bank-added = Spielfelder dieser Stufe brauchen einen Vorrat an Kärtchen und haben daher einen
make-note-phrase-punctuation = der Lösungssatz wird ohne Satzzeichen geschrieben
make-note-words-too-rich = weggelassen, da mit mehr verschiedenen Buchstaben, als es Ziffern gibt: { $words }
make-words-unused = in keinem dieser Rätsel: { $words }
make-offers-run = es können 1 bis { $most } Rätsel vorgeschlagen werden
make-nothing-to-compose = hier gibt es keine Buchstaben für ein Rätsel
make-too-many-gaps = ein Satz kann höchstens { $most } Lücken haben
make-note-as-it-stands = unverändert hat das { $solutions }
make-no-offer = kein faires Rätsel nahe an diesem Satz gefunden
make-no-offer-many-letters = dieser Satz hat { $letters } verschiedene Buchstaben für { $base } Ziffern, und keine größere Basis macht ihn fair
make-addend-longer-than-total = { $addend } ist länger als das Ergebnis { $total }, daher geht das in keiner Basis auf, egal, was hinzukommt
make-change-none = unverändert
make-change-given = mit Vorgabe { $givens }
make-change-greatest = { $word } möglichst groß
make-change-least = { $word } möglichst klein
make-change-base = zur Basis { $base }
make-change-repeated = { $words } wiederholt
make-change-added = { $word } ergänzt
make-change-filled = mit { $words }
make-theme-name =
    { $topic ->
        [animals] Tiere
        [colours] Farben
        [common] Häufige Wörter
        [fantasy] Fantasy
        [food] Essen
        [home] Zuhause
        [music] Musik
        [nature] Natur
        [ocean] Meer
        [phrases] Wendungen
        [school] Schule
        [science] Wissenschaft
        [space] Weltall
        [sport] Sport
        [travel] Reisen
        [weather] Wetter
       *[other] { $topic }
    }
