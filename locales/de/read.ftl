### German, model-written. locales/en has the notes for translators.

read-second-goal = ein Rätsel kann nur eine Größe maximieren oder minimieren
read-second-question = ein Rätsel kann nur eine Frage haben
read-coefficient-as-number = in der Frage wurde { $word } als eine Zahl gelesen; schreibe zum Multiplizieren `*`
read-option-replaces-question = { $option } ersetzt die Frage des Textes
read-makes-it-a-blank = { $option } macht daraus eine Lücke
read-box-as-letter = neben anderen Formen wurde □ als Buchstabe gelesen
read-dot-as-point = `.` wurde als Dezimalpunkt gelesen
read-too-many-constraints = dieses Rätsel überschreitet die Grenze von { $limit } Gleichungen und Bedingungen
read-if-list-use-batch = wenn es eine Liste von Rätseln ist, verwende { $option }
read-word-too-long = dieses Wort hat { $length } Zeichen, und die Grenze ist { $limit }
read-not-a-digit-in-base = { $digit } ist keine Ziffer zur Basis { $base }
read-quote-a-decimal = setze eine Zahl im Zehnersystem in Hochkommas, wie '12'
read-if-digits-are-letters = wenn Ziffern hier Buchstaben sind, verwende { $option }
read-too-many-unknowns = dieses Rätsel überschreitet die Grenze von { $limit } Buchstaben und Lücken
read-blank-not-in-puzzle = eine Lücke ist kein Buchstabe des Rätsels
read-letter-not-in-puzzle = { $letter } ist kein Buchstabe des Rätsels
read-quote-the-digit = die Ziffer { $digit } schreibst du als '{ $value }', mit Hochkommas
read-name-twice = { $name } bezeichnet schon eine Zahl
read-name-is-letter = { $name } kann nicht zugleich Buchstabe des Rätsels und Name einer Zahl sein
read-let-comes-first = wähle einen anderen Namen und setze `let` vor die erste Verwendung
read-not-a-digit-list = `{ $list }` ist keine Ziffernliste wie 2357 oder 1-9
read-not-a-zero-rule = das ist keine Regel für Nullen
read-expected-zero-rule = erwartet wird `never`, `single` oder `any`
read-not-a-base = das ist keine Basis
read-bases = eine Basis ist eine Zahl von 2 bis 36
read-no-digit-to-decode = das ist keine Ziffer zur Basis { $base }
read-only-digits-decode = nur Ziffern lassen sich entschlüsseln
read-empty-input = hier steht kein Rätsel: die Eingabe ist leer
read-try-an-example = versuche SEND + MORE = MONEY
read-puzzle-too-long = dieses Rätsel überschreitet die Grenze von { $mebibytes } MiB
read-condition-has-no-value = das ist eine Bedingung und hat keinen Wert
read-put-it-on-its-own = schreibe sie einzeln, nach einem `;`
read-function-takes-several = `{ $name }` nimmt zwei oder mehr Zahlen, durch Kommas getrennt
read-function-takes-one = `{ $name }` nimmt eine Zahl
read-expected-one-of = erwartet wird { $names }
read-to-multiply = schreibe zum Multiplizieren `*`
read-not-a-function = auf dieses Wort folgt eine Klammer, aber es ist keine Funktion
read-subscript-not-a-base = dieser Index ist keine Basis
read-number-too-long = diese Zahl hat { $length } Ziffern, und die Grenze ist { $limit }
read-quote-without-number = in diesen Hochkommas steht keine Zahl
read-quoted-numbers = zwischen zwei Hochkommas stehen Dezimalziffern, wie in '10'
read-control-character = das Steuerzeichen { $code } ist weder Buchstabe noch Ziffer noch Rechenzeichen
read-unknown-sign = `{ $sign }` ist weder Buchstabe noch Ziffer noch Rechenzeichen
read-last-mark-as-punctuation = das letzte `{ $mark }` wurde als Satzzeichen gelesen
read-nested-too-deep = Klammern, Vorzeichen und Potenzen sind tiefer als { $limit } Ebenen verschachtelt
read-bracket-never-closed = diese Klammer wird nie geschlossen
read-expected-closing-bracket = erwartet wird eine passende `)`
read-bracket-closes-nothing = diese Klammer schließt nichts
read-remove-bracket = entferne sie oder öffne sie vorher
read-no-operator = `{ $word }` folgt ohne Rechenzeichen auf `{ $previous }`
read-expected-operator-before = davor wird eines von + - * / = erwartet
read-only-an-expression = hier kann nur ein Wort oder ein Term stehen
read-word-missing-after = nach `{ $sign }` fehlt ein Wort
read-word-missing-before = vor `{ $sign }` fehlt ein Wort
read-no-expression = hier steht kein Term
read-expected-word = erwartet wird ein Wort oder eine Zahl
read-if-star-is-blank = wenn `*` eine Lücke ist, verwende { $option }
read-stray-ellipsis = nur Nachkommastellen können weitergehen
read-write-every-term = schreibe jedes Glied aus
read-mark-in-number = dieses `{ $mark }` könnte Teil der Zahl oder eine Lücke sein
read-comma-as-thousands = ein Komma in einer Zahl wurde als Tausendertrennzeichen gelesen
read-and-beside-or = es ist unklar, wie weit dieses `or` reicht
read-bracket-alternatives = setze Klammern, wie in `A = 1 or (B = 2 and C = 3)`, oder `;` zwischen die Aussagen
read-no-equals = das ist keine Gleichung: es fehlt `=`
read-expected-equals = erwartet werden `=` und ein Ergebnis, wie in SEND + MORE = MONEY
read-unknown-property = das ist keine bekannte Eigenschaft
read-no-divisor = hier fehlen `when divided by` und eine Zahl
read-remainder-without-division = nur eine Division kann einen Rest haben
read-figures-in-base = { $figures } wurde zur Basis { $base } gelesen; die Ziffer mit dem Wert { $figures } schreibst du als '{ $figures }', mit Hochkommas
read-unclear-period = es ist unklar, welche dieser Ziffern sich wiederholen
read-write-period-twice = schreibe sie zweimal, wie in 0.ABAB...
read-options-clash = { $option } geht nicht zusammen mit { $other }
read-too-many-named-blanks = höchstens { $limit } Zeichen lassen sich als Lücken festlegen
read-whole-numbers = diese Namen oder Bilder stehen wohl für ganze Zahlen, und das ist eine andere Rätselart
read-no-digits-reach = hier ist jeder Buchstabe und jedes Bild eine Ziffer, und keine Ziffern liefern diese Ergebnisse
read-give-one-at-a-time = gib sie einzeln an
read-for-larger-base = verwende für ein Rätsel zu einer größeren Basis { $option }
read-several-puzzles = das sind wohl mehrere Rätsel: zusammen haben sie { $letters } Buchstaben für { $digits } Ziffern
read-unknown-encoding = `{ $label }` ist nicht der Name einer Kodierung
read-expected-encoding = erwartet wird ein Name wie windows-1251, gbk oder utf-16le
read-save-as-utf-8 = speichere es als reinen Text in UTF-8
read-name-encoding = oder nenne mit { $option } die Kodierung, etwa windows-1251 oder utf-16le
read-not-in-encoding = das ist kein Text in { $encoding }
read-zipped-document = das ist ein Word-, Excel- oder anderes gezipptes Dokument und wird nicht gelesen
read-old-office-document = das ist ein altes Word- oder Excel-Dokument und wird nicht gelesen
read-utf-32 = das ist eine Datei in UTF-32 und wird nicht gelesen
read-pdf = das ist ein PDF und wird nicht gelesen
read-rich-text = das ist ein Rich-Text-Dokument (RTF) und wird nicht gelesen
read-hole-in-number = eine Zahl hat hier eine leere Stelle, die eine versteckte Ziffer oder nur Abstand sein kann
read-mark-the-hole = schreibe □ für eine versteckte Ziffer oder entferne die leere Stelle
read-state-it-or-remove-it = schreibe es als Formel oder entferne es
read-skip-unread = { $option } beantwortet das Gelesene
read-not-understood-but = das wurde nicht verstanden und kann die Antwort ändern; der Rest wurde als `{ $reading }` gelesen
read-not-understood = das wurde nicht verstanden und kann die Antwort ändern
read-coefficient-as-product = in der Frage wurde { $word } als Produkt gelesen
read-sharing-open = die Antwort kann davon abhängen, ob zwei Buchstaben dieselbe Ziffer sein dürfen, und die Aufgabe sagt es nicht
read-add-sharing-rule = ergänze `distinct-letters` oder `shared-digits` in einer eigenen Zeile
read-number-written-as = die in der Aufgabe beschriebene Zahl wird als { $word } geschrieben
read-blanks-named =
    die { $count ->
        [one] Lücke wird
       *[other] Lücken werden
    } als { $letters } geschrieben
read-no-equation = hier steht keine Gleichung
read-too-much-prose = der Text um dieses Rätsel überschreitet die Grenze von { $limit } Wörtern und Zeichen
read-state-it-like = schreibe es als Formel, etwa `{ $form }`
read-state-it-in-signs = schreibe es als Formel, wie `let N = ABC; N = 7 * digitsum(N); find N`
read-not-understood-at-all = das wurde nicht verstanden, und ohne diesen Teil gibt es keine Gleichung
read-too-many-lines-above = über dieser Rechnung stehen mehr als { $limit } Zeilen
read-seems-belong-second-working = das gehört wohl zu einer zweiten Rechnung
read-part-by-empty-lines = trenne mehrere Rätsel durch Leerzeilen und verwende { $option }
read-looks-like-row-does = das sieht wie eine Zeile aus, passt aber nicht zur Rechnung
read-mend-no-row-set = korrigiere es oder trenne es durch eine Leerzeile ab, wenn es nicht dazugehört
read-stroke-for-both = `{ $stroke }` zeichnet hier Lücken und Striche, die nach ihrer Lage unterschieden wurden; Striche aus `=` sind eindeutig
read-decimal-point-working-cannot = dieser `.` könnte ein Dezimalpunkt sein, und diese Rechnung kann keinen haben
read-write-without-mark = schreibe die Zahl ohne ihn
read-if-blank-say-so = wenn es eine Lücke ist, gib das mit { $option } an
read-every-x-same-digit = jedes { $letter } wurde als dieselbe Ziffer gelesen
read-makes-each-a-blank = { $option } macht aus jedem eine Lücke
read-as-typed-reads-chain = { $option } liest es als Kette von Gleichungen
read-does-not-continue-working = das setzt die Rechnung nicht fort
read-expected-row-subtract-what = erwartet werden `; -`, eine abzuziehende Zeile, `=` und der Rest
read-as-long-division = das wurde als schriftliche Division gelesen
read-as-square-root = das wurde als schriftliches Wurzelziehen gelesen
read-as-long-multiplication = das wurde als schriftliche Multiplikation mit Teilprodukten gelesen
read-grid-equations-no-row = dieses Gleichungsgitter hat keine Ergebniszeile
read-expected-rule-line-under = unter dieser Zeile wird ein Strich oder eine Zeile aus `=` erwartet, dann die Ergebnisse
read-column-operators-no-result = diese Spalte hat Rechenzeichen, aber kein Ergebnis
read-expected-word-last-row = dafür wird ein Wort in der letzten Zeile erwartet
read-line-grid-worked-left = jede Linie des Gitters wird von links nach rechts oder von oben nach unten gerechnet; tippe für eine andere Reihenfolge die Gleichungen mit Klammern ein
read-expected-words-in-row = erwartet werden { $count } Wörter, wie in AB + CD = EF
read-row-does-not-result = diese Zeile hat nicht für jede Spalte ein Ergebnis
read-row-does-not-match = diese Zeile passt nicht zu den anderen des Gitters
read-line-operators-other-columns = diese Zeile hat Rechenzeichen für andere Spalten als die darüber
read-expected-under-word = erwartet wird eines unter jedem Wort
read-trial-divisors-left-out = die Probedivisoren links der Wurzelrechnung wurden weggelassen
read-adds-a-condition = { $option } fügt eine Bedingung hinzu
read-rows-working-do-not = die Zeilen dieser Rechnung bilden hier keine Paare
read-expected-turn-row-subtract = erwartet werden abwechselnd eine abzuziehende Zeile, ein Strich und der Rest mit den heruntergeholten Ziffern
read-answer-working-not-number = das Ergebnis dieser Rechnung ist keine einzelne Zahl
read-expected-number-perhaps-remainder = erwartet wird eine Zahl, eventuell mit Rest wie in 565 R 12
read-no-answer-row =
    diese Rechnung hat { $division ->
        [yes] keinen Quotienten
       *[no] keine Wurzel
    }
read-write-line-above-blanks = schreibe das Ergebnis in die Zeile darüber, als Lücken, wenn es unbekannt ist
read-answer-as-blanks =
    { $division ->
        [yes] der Quotient
       *[no] die Wurzel
    } fehlt und wurde daher als Lücken gelesen
read-not-clear-where-partial = es ist unklar, wo ein Teilprodukt endet und das nächste beginnt
read-put-own-line-between = schreibe jedes in eine eigene Zeile oder `+` dazwischen
read-seems-crossword-snake-cells = das ist wohl ein Kreuzzahlrätsel oder eine Rechenkette, aber die Felder waren nicht zu erkennen
read-give-square-letter-write = gib jedem Feld einen Buchstaben und schreibe die waagerechten und senkrechten Gleichungen aus
read-two-workings-side-side = das sind zwei Rechnungen nebeneinander
read-put-one-under-other = setze sie mit einer Leerzeile untereinander und verwende { $option }
read-too-many-alignments = die Zeilen dieser Rechnung lassen sich auf mehr als { $limit } Arten ausrichten
read-indent-row-columns-write = rücke jede Zeile stellengerecht ein oder schreibe für jede Ziffer 0 eine Zeile mit 0
read-rows-placed-by-lengths =
    die Zeilen sind nicht stellengerecht eingerückt und wurden nach ihrer Länge { $ways ->
        [1] angeordnet
       *[other] angeordnet; das geht auf { $ways } Arten, und die Lösungen aller werden gezählt
    }
read-rows-long-multiplication-added = die Zeilen einer schriftlichen Multiplikation werden addiert
read-expected-no-sign = erwartet wird `+` oder kein Zeichen
read-more-partial-products-multiplier = es gibt mehr Teilprodukte, als der zweite Faktor Ziffern hat
read-expected-row-digit-then = erwartet wird eine Zeile je Ziffer, dann ein Strich und das Produkt
read-cannot-stand-row-working = das kann nicht in einer Zeile einer Rechnung stehen
read-row-is-one-number = eine Zeile ist eine Zahl
read-if-any-digit-name-it = wenn es für eine beliebige Ziffer steht, gib es mit { $option } an
read-not-row-working = das ist keine Zeile einer Rechnung
read-expected-number-at-most = erwartet wird eine Zahl mit höchstens einem Rechenzeichen daneben
read-row-taken-for-carries = `{ $word }` wurde als Zeile mit Überträgen gelesen und weggelassen; wenn es zur Rechnung gehört, richte es an den anderen Zeilen aus
read-row-taken-for-title = `{ $word }` wurde als Titel gelesen; wenn es zur Rechnung gehört, richte es an den anderen Zeilen aus
read-title-or-row = das könnte ein Titel oder eine Zeile der Rechnung sein
read-line-up-or-set-off = richte es an den anderen Zeilen aus oder setze eine Leerzeile darunter
read-no-total-under-rule = unter diesem Strich steht kein Ergebnis
read-expected-total-next-line = das Ergebnis wird in der nächsten Zeile erwartet
read-only-row-above-rule = das ist die einzige Zeile über ihrem Strich
read-expected-two-more-numbers = erwartet werden zwei oder mehr Summanden, jeder in einer eigenen Zeile
read-too-many-subtractions =
    es gibt mehr Subtraktionen, als { $division ->
        [yes] der Quotient
       *[no] die Wurzel
    } Ziffern hat
read-expected-subtraction-digit-not = erwartet wird eine Subtraktion für jede Ziffer, die nicht 0 ist
read-remainder-differs-from-last = dieser Rest weicht von der letzten Zeile der Rechnung ab
read-make-them-same-leave = gleiche beide an oder lass eines weg
read-multiplication-columns-two-factors = eine schriftliche Multiplikation hat zwei Faktoren
read-write-longer-product-line = schreibe ein längeres Produkt in eine Zeile, wie A * B * C = D
read-title-above-factors = `{ $word }` über den beiden Faktoren wurde als Titel gelesen
read-rows-no-sign-last = diese Zeilen haben kein Rechenzeichen, und die letzte ist zu lang für ihre Summe
read-multiplier-needs-x = eine schriftliche Multiplikation braucht `x` vor dem zweiten Faktor
read-row-comes-after-total = diese Zeile steht nach dem Ergebnis
read-write-sign-before = schreibe + oder - davor
read-row-follows-total-no = diese Zeile folgt auf ein Ergebnis und hat kein Rechenzeichen
read-last-row-total-no = die letzte Zeile ist das Ergebnis und hat kein Rechenzeichen
read-expected-rule-total-under = unter dem letzten Summanden werden ein Strich und das Ergebnis erwartet
read-working-columns-either-adds = eine schriftliche Rechnung addiert entweder oder multipliziert zwei Zahlen
read-write-line-b-c = schreibe diese in eine Zeile, wie A * B + C = D
read-first-row-nothing-subtracted = die erste Zeile kann von nichts abgezogen werden
read-put-it-lower = setze sie weiter nach unten
read-row-no-sign-another = diese Zeile hat kein Rechenzeichen, und eine andere wird abgezogen
read-rows-no-sign-added = die Zeilen haben kein Rechenzeichen und wurden addiert; schreibe für eine andere Lesart - oder x vor die zweite
read-option-not-for-grids = { $option } ist für Kryptogramme, und das ist ein Gitter
read-not-strict = das ist kein Gitter im strengen Format
read-strict-reads-nothing-else = { $option } liest nichts anderes
read-remove-it = entferne es
read-for-several-use-batch = verwende für mehrere Rätsel { $option }
read-line-after-grid = diese Zeile steht nach den Spaltenergebnissen des Gitters
read-grid-too-large = dieses Gitter ist { $size } Felder breit, und die Grenze ist { $limit }×{ $limit }
read-grid-ends-early =
    das Gitter endet nach { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } und braucht { $needed }
read-expected-operators-next = als Nächstes wird eine Zeile mit Rechenzeichen erwartet
read-expected-row-next = als Nächstes wird eine Gitterzeile erwartet
read-expected-totals-next = als Nächstes werden die Spaltenergebnisse erwartet
read-not-a-grid-rule = das ist keine Regel für Gitter
read-expected-grid-rule = erwartet wird `precedence`, `fractions` oder `no-negatives`
read-strict-no-mark = das strenge Format hat keine Byte-Order-Mark und ist nicht in UTF-16
read-strict-no-crlf = das strenge Format hat keine Windows-Zeilenenden (CRLF)
read-strict-no-empty-lines = das strenge Format hat keine Leerzeilen
read-strict-no-spaces = das strenge Format hat keine Leerzeichen
read-strict-no-title = das strenge Format hat keinen Titel
read-strict-has = das strenge Format hat hier `{ $character }`
read-strict-nothing-after = im strengen Format steht nichts nach den Ergebnissen
read-without-strict = ohne { $option } wird das gelesen
read-not-a-grid-given = das ist kein Feld des Gitters mit einer Zahl dafür
read-expected-grid-given = erwartet wird eine Vorgabe wie r1c2=8
read-cell-already-holds = { $cell } enthält schon { $number }
read-sum-too-long = diese Rechnung überschreitet die Grenze von { $limit } Feldern
read-given-twice = { $number } ist zweimal vorgegeben
read-each-number-once = jede Zahl kommt einmal vor
read-cell-due = hier fehlt ein Feld
read-expected-cell = erwartet wird `.` oder eine Zahl von 1 bis { $greatest }
read-total-too-long = dieses Ergebnis überschreitet die Grenze von { $limit } Ziffern
read-total-due = hier fehlt ein Ergebnis
read-expected-total = erwartet wird eine ganze Zahl wie 14 oder -5
read-expected-grid-operator = erwartet wird eines von + - x /
read-expected-one-a-column = erwartet wird eines je Spalte
read-row-operators =
    diese Zeile hat { $count ->
        [0] kein
       *[other] { $count }
    } Rechenzeichen, und eine Zeile braucht { $needed }
read-operator-due = hier fehlt ein Rechenzeichen
read-row-too-long = eine Zeile endet nach { $size } Feldern
read-expected-row-total = erwartet werden `=` und das Ergebnis
read-after-row-total = das steht nach dem Ergebnis der Zeile
read-total-is-one-number = ein Ergebnis ist eine ganze Zahl
read-only-operators = zwischen zwei Gitterzeilen stehen nur die Rechenzeichen der Spalten
read-line-operators = diese Zeile hat { $count } Rechenzeichen und braucht { $needed }
read-line-totals =
    diese Zeile hat { $count } { $count ->
        [one] Ergebnis
       *[other] Ergebnisse
    } und braucht { $needed }
read-after-totals = das steht nach den { $size } Spaltenergebnissen
read-list-title = `{ $title }` in Zeile { $line } der Wortliste wurde als Titel gelesen
read-dictionary-barred =
    { $count } { $count ->
        [one] Eintrag weggelassen, den
       *[other] Einträge weggelassen, die
    } das Wörterbuch als tabu oder als kein ganzes Wort markiert
read-flaw =
    es { $flaw ->
        [digit] enthält eine Ziffer
        [hyphen] enthält einen Bindestrich
        [apostrophe] enthält einen Apostroph
        [space] enthält ein Leerzeichen
        [empty] ist leer
        [too-long] ist zu lang
       *[sign] enthält ein Sonderzeichen
    }
read-list-too-long = diese Wortliste überschreitet die Grenze von { $mebibytes } MiB
read-list-empty = hier stehen keine Wörter: die Liste ist leer
read-list-without-words = hier stehen keine Wörter, und `{ $entry }` in Zeile { $line } ist keines: { $flaw }
read-one-word-a-line = schreibe ein Wort je Zeile oder Kommas dazwischen
read-list-skipped = `{ $entry }` in Zeile { $line } der Wortliste übersprungen: { $flaw }
read-list-skipped-more = { $count } weitere übersprungen
read-list-repeats =
    { $count } { $count ->
        [one] Wiederholung
       *[other] Wiederholungen
    } eines früheren Wortes weggelassen
read-not-a-word = `{ $entry }` ist kein Wort: { $flaw }
read-list-under-heading = die Wörter stammen aus dem Abschnitt `{ $heading }` in Zeile { $line } der Wortliste
read-list-in-columns =
    die Wörter stammen aus { $count ->
        [one] Spalte
       *[other] den Spalten
    } { $columns } der Wortliste
read-permute-not-a-condition = das ist keine Bedingung an die Namen
read-permute-atoms-compare = Atome lassen sich nur mit = und != vergleichen
read-permute-unknown-name =
    `{ $name }` ist keiner der { $atoms ->
        [yes] Namen oder Werte
       *[no] Namen
    }
read-permute-form = die Form ist: `dsl permute for "pro" domain v values 0 1 2 names A B end`
read-permute-control = das enthält das Steuerzeichen { $code }
read-permute-missing = `{ $keyword }` fehlt
read-permute-expected = `{ $keyword }` erwartet, aber `{ $found }` gefunden
read-permute-repeated =
    der { $item ->
        [value] Wert
       *[name] Name
    } `{ $text }` kommt mehrfach vor
read-permute-list-once = nenne jeden nur einmal
read-permute-no-target = das Ziel fehlt
read-permute-unknown-target = unbekanntes Ziel { $target }
read-permute-targets = erwartet wird "pro", "mzn" oder "py"
read-permute-no-domain = der Name des Wertebereichs fehlt
read-permute-too-few-values = es gibt mehr Namen als Werte: { $names } für { $values }
read-permute-no-value-left = für diesen Namen bleibt kein Wert
read-permute-after-end = nach `end` darf nichts folgen
read-permute-empty-list =
    davor steht kein { $item ->
        [value] Wert
       *[name] Name
    }
read-permute-missing-before = davor fehlt `{ $keyword }`
read-permute-not-one =
    `{ $text }` ist kein einzelner { $item ->
        [value] Wert
       *[name] Name
    }
read-permute-write-each = schreibe jeden aus, nur mit Leerraum dazwischen
read-permute-too-many =
    das überschreitet die Grenze von { $limit } { $item ->
        [value] Werten
       *[name] Namen
    }
read-permute-integer-too-long = diese ganze Zahl überschreitet die Grenze von { $limit } Ziffern
read-permute-too-long = dieses Programm überschreitet die Grenze von { $mebibytes } MiB
