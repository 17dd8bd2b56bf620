### German, model-written. locales/en has the notes for translators.

solve-one-value =
    { $asked } = { $value } in { $complete ->
        [no]
            { $solutions ->
                [one] der { $solutions } bisher gefundenen Lösung
               *[other] den { $solutions } bisher gefundenen Lösungen
            }
       *[yes]
            { $solutions ->
                [1] der einzigen Lösung
                [2] beiden Lösungen
               *[other] allen { $solutions } Lösungen
            }
    }.
solve-several-values =
    { $asked } nimmt in den { $solutions } { $complete ->
        [no] bisher gefundenen Lösungen
       *[yes] Lösungen
    } { $count } { $count ->
        [one] Wert
       *[other] Werte
    } an ({ $values }).
solve-never-a-value =
    { $asked } hat in { $complete ->
        [no] keiner bisher gefundenen Lösung einen
       *[yes]
            { $solutions ->
                [1] der einzigen Lösung keinen
               *[other] keiner der { $solutions } Lösungen einen
            }
    } Wert.
solve-very-many-values = { $asked } nimmt mehr als { $count } Werte an, darunter { $values }.
solve-values-and-so-on = { $first } … { $last }
solve-sometimes-no-value = In manchen hat es keinen Wert.
solve-in-decimal =
    { $count ->
        [1] Dieser Wert ist
       *[other] Diese Werte sind
    } im Zehnersystem angegeben.
solve-how-many-solutions =
    Es gibt { $count } { $count ->
        [one] Lösung
       *[other] Lösungen
    }.
solve-answer-is = Die Antwort ist { $answer }.
solve-total-of-values = Die Werte von { $asked } ergeben zusammen { $total }.
solve-it-has = Es hat { $solutions }.
solve-game-needs-one-solution = dieses Rätsel hat { $solutions }, und ein Spiel braucht genau eine
solve-game-needs-one-answer = dieses Rätsel hat { $solutions } und keinen eindeutigen Wert von { $asked }, und ein Spiel braucht genau eine Antwort
solve-give-one-of-them = { $name } kann { $first } oder { $second } sein: gib eines davon vor
solve-no-game-without-solution = dieses Rätsel hat keine Lösung: keine Wahl der Werte erfüllt alles
solve-no-game-without-solution-because = dieses Rätsel hat keine Lösung: { $reason }
solve-more-letters-than-digits = es gibt { $letters } Buchstaben für { $digits } Ziffern
solve-no-digit-left = Regeln und Vorgaben lassen keine Ziffer für { $name } übrig
solve-too-few-digits-left = es gibt { $letters } Buchstaben, aber die Zahl der dafür möglichen Ziffern ist nur { $digits }
solve-too-few-digits-for-blanks = { $blanks } Lücken müssen verschieden sein, aber die Ziffern reichen nur für { $digits }
solve-never-holds = „{ $statement }“ gilt für keine Wahl der Ziffern
solve-total-too-short = das Ergebnis { $total } ist zu kurz: { $work } ist immer größer
solve-total-too-long = das Ergebnis { $total } ist zu lang: { $work } ist immer kleiner
solve-always-more = { $work } ist immer größer als { $total }
solve-always-less = { $work } ist immer kleiner als { $total }
solve-sum-has-no-set = mit keinen Zahlen ergibt { $line } den Wert { $total }
solve-sum-has-no-set-with-givens = bei diesen Vorgaben ergibt { $line } mit keinen Zahlen den Wert { $total }
solve-several-given-as-one = jede Gleichung allein hat eine, also sind das vielleicht mehrere Rätsel
solve-too-few-tiles = der Vorrat hat { $tiles } Kärtchen für { $places } leere Stellen
solve-equation-at = { $equation } ({ $line })
solve-no-numbers-fit =
    keine ganzen Zahlen erfüllen { $count ->
        [1] { $equations }
       *[other] all das zugleich: { $equations }
    }
solve-no-allowed-numbers-fit =
    keine erlaubten Zahlen erfüllen { $count ->
        [1] { $equations }
       *[other] all das zugleich: { $equations }
    }
solve-no-tiles-fit =
    keine Kärtchen des Vorrats erfüllen { $count ->
        [1] { $equations }
       *[other] all das zugleich: { $equations }
    }
solve-no-signs-fit =
    keine Rechenzeichen erfüllen { $count ->
        [1] { $equations }
       *[other] all das zugleich: { $equations }
    }
solve-if-left-to-right = wenn immer von links nach rechts gerechnet wird
solve-if-precedence = wenn Punkt vor Strich gilt
solve-if-negatives = wenn ein Zwischenergebnis kleiner als 0 sein darf
solve-if-fractions = wenn eine Division einen Bruch ergeben darf
solve-if-precedence-and-fractions = wenn Punkt vor Strich gilt und Brüche entstehen dürfen
solve-if-wall-of-products = wenn jeder Stein das Produkt der beiden darunter ist (schreibe "wall; products" darüber)
solve-if-wall-of-differences = wenn jeder Stein die Differenz der beiden darunter ist (schreibe "wall; differences" darüber)
solve-as-addition = wenn addiert wird
solve-as-subtraction = wenn subtrahiert wird
solve-as-multiplication = wenn multipliziert wird
solve-if-remainder = wenn die Division einen Rest lassen darf (schreibe // statt /)
solve-if-partials-reversed = wenn die Teilprodukte in umgekehrter Reihenfolge stehen
solve-if-placed-by-length = wenn die Zeilen nach Länge statt nach Einrückung angeordnet werden
solve-if-lone-zero = wenn ein Wort aus einem Buchstaben 0 sein darf
solve-if-leading-zero = wenn ein Wort mit 0 beginnen darf
solve-if-blanks-reuse-digits = wenn eine Lücke eine schon verwendete Ziffer haben darf
solve-if-blanks-equal = wenn zwei Lücken dieselbe Ziffer haben dürfen
solve-in-base = wenn zur Basis { $base } gerechnet wird
solve-if-letters-equal = wenn verschiedene Buchstaben dieselbe Ziffer haben dürfen
solve-if-letter-is-blank = wenn jedes { $name } eine Lücke ist
solve-if-digits-are-letters = wenn auch die Ziffern Buchstaben sind
solve-rows-unsettled = die Zeilen dieser Rechnung lassen sich auf mehrere Arten ausrichten
solve-indent-rows = rücke sie so ein, wie sie gedruckt waren
solve-strategy-too-large = dieses Rätsel hat { $symbols } Zeichen, und die Grenze für eine Strategie oder einen Export ist { $limit }
solve-strategy-needs-digits = Brute Force und die spaltenweise Suche sind für Ziffern, und dieses Rätsel hat ganze Zahlen oder Rechenzeichen
solve-order-names-stranger = { $setting } nennt `{ $name }`, was im Rätsel nicht vorkommt
solve-order-names-twice = { $setting } nennt { $name } zweimal
solve-order-leaves-out = { $setting } lässt { $names } aus
solve-order-name-each-once = nenne jeden einmal, durch Kommas getrennt
solve-heading-or-puzzle = wenn das eine Überschrift ist, entferne sie und gib sie mit { $setting } an
solve-too-many-puzzles = ein Blatt fasst höchstens { $puzzles } Rätsel mit zusammen { $mebibytes } MiB
