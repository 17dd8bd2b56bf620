### German, model-written. locales/en has the notes for translators.

model-list-comma = { $rest }, { $last }
model-list-and = { $rest } und { $last }
model-list-or = { $rest } oder { $last }
model-list-sentences = { $rest } { $last }
model-list-advice = { $rest }; { $last }
model-thousands-separator = { "\u202F" }
model-decimal-mark = ,
model-option = die Option { $name }
model-option-set-to = die Option { $name } mit dem Wert { $value }
model-error-with-help = { $error }; { $help }
model-error-at = Zeile { $line }, Spalte { $column }: { $error }
model-error-in-option = { $option }: { $error }
model-about-puzzle = Rätsel { $number }: { $remark }
model-about-line = Zeile { $number }: { $remark }
model-not-read = nicht gelesen: „{ $text }“
model-is-prime = { $number } ist eine Primzahl
model-is-square = { $number } ist eine Quadratzahl
model-is-cube = { $number } ist eine Kubikzahl
model-is-triangular = { $number } ist eine Dreieckszahl
model-is-even = { $number } ist gerade
model-is-odd = { $number } ist ungerade
model-is-divisible = { $number } ist durch { $divisor } teilbar
model-is-not-divisible = { $number } ist nicht durch { $divisor } teilbar
model-leaves-remainder = { $number } lässt bei Division durch { $divisor } den Rest { $remainder }
model-division-with-remainder = { $division } = { $quotient } Rest { $remainder }
model-phrase-spells = { $digits } ergibt { $letters }
model-line-row = Zeile { $number }
model-line-column = Spalte { $number }
model-line-falling-diagonal = die Diagonale von links oben
model-line-rising-diagonal = die Diagonale von rechts oben
model-line-across = die waagerechte Rechnung ab Zeile { $row }, Spalte { $column }
model-line-down = die senkrechte Rechnung ab Zeile { $row }, Spalte { $column }
model-line-brick = Stein { $place } in Reihe { $row }
model-line-left-side = die linke Seite
model-line-right-side = die rechte Seite
model-line-bottom-side = die untere Seite
model-line-path = die Rechenkette
model-solutions-in-all =
    { $count ->
        [0] keine Lösung
        [1] genau eine Lösung
       *[other] { $count } Lösungen
    }
model-solutions-so-far =
    { $count ->
        [0] bisher keine Lösung
        [one] mindestens { $count } Lösung
       *[other] mindestens { $count } Lösungen
    }
model-number-too-large = eine Potenz oder ein Produkt in diesem Rätsel überschreitet die Grenze von { $bits } Bit oder eine Primzahl 24 Ziffern
model-stopped-by-user = vor dem Ergebnis durch Strg-C abgebrochen
model-stopped-by-time = vor dem Ergebnis durch das Zeitlimit abgebrochen
model-no-such-base = es gibt keine Basis { $base }
model-bases = Basen gehen von 2 bis 36
model-expected-sets-figure = erwartet wird eine Zahl wie 12 oder 16.5
model-unbounded = für die Zahlen dieses Rätsels wurde keine Obergrenze gefunden, daher lassen sich nicht alle Lösungen zählen
model-give-a-range = gib einen Bereich wie `numbers 1-20` oder mehr seiner Zahlen an
model-no-such-language = Sumsmith schreibt die Sprache `{ $code }` nicht
model-languages = die Sprachen sind { $codes }
