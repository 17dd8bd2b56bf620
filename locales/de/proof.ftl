### German, model-written. locales/en has the notes for translators.

proof-formula = { $left }{ $right }
proof-digit-range = { $first } bis { $last }
proof-name-row = Zeile { $letter }
proof-name-part =
    { $part ->
        [divisor] Divisor
        [dividend] Dividend
        [quotient] Quotient
        [square] Radikand
       *[root] Wurzel
    }
proof-name-the-part =
    { $part ->
        [divisor] der Divisor
        [dividend] der Dividend
        [quotient] der Quotient
        [square] der Radikand
       *[root] die Wurzel
    }
proof-name-cell =
    { $cell ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] Mitte links
        [5] Mitte
        [6] Mitte rechts
        [7] unten links
        [8] unten Mitte
       *[9] unten rechts
    }
proof-name-the-cell =
    das Feld { $cell ->
        [1] oben links
        [2] oben in der Mitte
        [3] oben rechts
        [4] links in der Mitte
        [5] in der Mitte
        [6] rechts in der Mitte
        [7] unten links
        [8] unten in der Mitte
       *[9] unten rechts
    }
proof-name-carry =
    { $kind ->
        [borrow] Übertrag
       *[carry] Übertrag
    }
proof-name-carry-out =
    { $kind ->
        [borrow] neuer Übertrag
       *[carry] neuer Übertrag
    }
proof-name-carry-into =
    { $kind ->
        [borrow] der Übertrag in { $column }
       *[carry] der Übertrag in { $column }
    }
proof-name-place =
    { $place ->
        [0] Einer
        [1] Zehner
        [2] Hunderter
        [3] Tausender
        [4] Zehntausender
        [5] Hunderttausender
       *[6] Millionen
    }
proof-name-the-place =
    die { $place ->
        [0] Einerspalte
        [1] Zehnerspalte
        [2] Hunderterspalte
        [3] Tausenderspalte
        [4] Zehntausenderspalte
        [5] Hunderttausenderspalte
       *[6] Millionenspalte
    }
proof-name-column = Spalte { $number }
proof-name-the-column = Spalte { $number } von rechts
proof-name-column-of = { $column } von { $calculation }
proof-name-the-addition = Zeilensumme
proof-name-long-rule = Gleichung „… { $last }“
proof-name-this-total = dieser Wert
proof-name-which = { $equation }, und das
proof-claim-is = { $subject } ist { $values }
proof-claim-are-each = { $subjects } sind jeweils { $values }
proof-claim-is-not = { $subject } ist nicht { $values }
proof-claim-not-zero =
    { $unknowns } { $count ->
        [1] ist
       *[other] sind
    } nicht 0
proof-claim-carries =
    { $kind ->
        [borrow] die Spalte ergibt den Übertrag { $values }
       *[carry] die Spalte ergibt den Übertrag { $values }
    }
proof-claim-carries-nothing =
    { $kind ->
        [borrow] die Spalte ergibt keinen Übertrag
       *[carry] die Spalte ergibt keinen Übertrag
    }
proof-brief-carries =
    { $kind ->
        [borrow] neuer Übertrag { $values }
       *[carry] neuer Übertrag { $values }
    }
proof-brief-carried-into =
    { $kind ->
        [borrow] Übertrag { $values } ({ $column })
       *[carry] Übertrag { $values } ({ $column })
    }
proof-claim-used-up = { $letters } belegen zusammen { $values }
proof-claim-used-up-in-sum = diese Felder belegen { $values }
proof-brief-used-up = { $values } vergeben
proof-claim-taken =
    { $values } { $count ->
        [1] ist
       *[other] sind
    } vergeben
proof-brief-taken =
    { $count ->
        [1] vergeben
        [2] beide vergeben
       *[other] alle vergeben
    }
proof-claim-ruled-out =
    { $values } { $count ->
        [1] ist
       *[other] sind
    } ausgeschlossen
proof-claim-ruled-out-in =
    { $count ->
        [1] Schritt { $steps } schließt
       *[other] die Schritte { $steps } schließen
    } { $values } aus
proof-claim-ruled-out-here = dieser Fall schließt { $values } aus
proof-claim-not-allowed = das Rätsel lässt { $values } nicht zu
proof-claim-gives = { $left } ergibt { $right }
proof-claim-needs-borrow = für { $work } braucht man einen Übertrag, und { $worked }
proof-claim-ends-in = { $left } endet auf { $right }
proof-claim-ends-like = { $left } endet wie { $right }
proof-claim-must-end-like = es muss wie { $value } enden
proof-claim-even = { $number } ist gerade
proof-claim-odd = { $number } ist ungerade
proof-claim-same-parity = { $left } und { $right } sind beide gerade oder beide ungerade
proof-claim-multiple = { $number } ist ein Vielfaches von { $divisor }
proof-claim-leaves = { $number } lässt bei Division durch { $divisor } den Rest { $remainder }
proof-claim-same-remainder = { $left } und { $right } unterscheiden sich um ein Vielfaches von { $divisor }
proof-claim-just-the-carry = { $digit } ist nur der Übertrag
proof-claim-just-the-carry-not-zero = { $digit } ist nur der Übertrag und nicht 0
proof-claim-right-carries = die Spalte rechts davon ergibt den Übertrag { $digit }
proof-claim-bound =
    { $subject } ist { $end ->
        [most] höchstens
       *[least] mindestens
    } { $value }
proof-claim-between = { $subject } ist mindestens { $least } und höchstens { $most }
proof-claim-its-bound =
    { $end ->
        [most] die Zahl kann höchstens { $value } sein
       *[least] die Zahl muss mindestens { $value } sein
    }
proof-claim-place-digit =
    die { $place ->
        [0] Einerziffer
        [1] Zehnerziffer
        [2] Hunderterziffer
        [3] Tausenderziffer
        [4] Zehntausenderziffer
        [5] Hunderttausenderziffer
       *[6] Millionenziffer
    } muss { $digit } sein
proof-claim-numbered-digit = die { $number }. Ziffer von rechts muss { $digit } sein
proof-claim-not-both = { $unknown } kann nicht zugleich { $first } und { $second } sein
proof-claim-not-shared = { $first } und { $second } können nicht beide { $digit } sein
proof-with-notes = { $statement } ({ $notes })
proof-note-left = { $values } übrig
proof-note-candidates = Kandidaten: { $values }
proof-note-from = { $unknowns } aus { $values }
proof-note-carry = { $carry } { $values }
proof-given = Wir wissen: { $rule }.
proof-given-so = Wir wissen: { $rule }. Also gilt: { $statement }.
proof-then = Dann gilt: { $claims }.
proof-so = Also: { $claims }.
proof-but = Aber { $claims }.
proof-suppose = Angenommen, { $claims }.
proof-impossible = Das kann nicht sein.
proof-brief-impossible = unmöglich
proof-brief-at = { $place }: { $fact }
proof-brief-so = { $fact } → { $result }
proof-brief-but = { $fact }, aber { $objection }
proof-brief-if = angenommen, { $supposed }: { $clash }
proof-likewise = Ebenso gilt: { $claims }.
proof-brief-likewise = ebenso { $claims }
proof-brief-out-of-reach =
    { $end ->
        [most] { $fact }, zu klein für { $target }
       *[least] { $fact }, zu groß für { $target }
    }
proof-brief-must-carry =
    { $carry ->
        [0] { $fact }, aber es darf keinen Übertrag geben
       *[other] { $fact }, aber der Übertrag muss { $carry } sein
    }
proof-brief-over-digit = { $fact }, mit { $digit } unter dem Strich
proof-in-column = Betrachte { $column }: { $statement }.
proof-in-empty-column = Betrachte { $column }; unter dem Strich bleibt dort nichts: { $statement }.
proof-with-column = Betrachte zugleich { $column }: { $statement }.
proof-brief-with-column = { $fact }, und { $column }: { $statement }
proof-try-in-column = Setze diese Werte in { $column } ein: { $statement }.
proof-ways-that-fit = Dort bleibt nur: { $ways }.
proof-ways-that-fail = Dort scheidet aus: { $ways }.
proof-from-column = Betrachte { $column }: { $statement }.
proof-in-column-cancelling = Betrachte { $column }: { $whole }, also gilt: { $statement }.
proof-brief-cancelling = { $column }: { $letter } fällt weg, { $statement }
proof-substituted = Setze dort { $relation } ein: { $statement }.
proof-brief-substituted = { $column }, mit { $relation }: { $statement }
proof-name-for = { $name } ist { $meaning }
proof-write = Wir schreiben kurz: { $names }.
proof-two-columns = Betrachte { $first_column }: { $first }. Betrachte { $second_column }: { $second }.
proof-two-equations = Nach Stellenwerten lauten die Gleichungen { $first } und { $second }.
proof-combined =
    { $how ->
        [subtract] Subtrahiere die zweite von der ersten
       *[add] Addiere beide
    }: { $statement }.
proof-written-out =
    { $divisor ->
        [1] Nach Stellenwerten gilt { $equation }, also { $statement }.
       *[other] Nach Stellenwerten gilt { $equation }. Fasse zusammen und teile durch { $divisor }: { $statement }.
    }
proof-brief-combined =
    { $how ->
        [subtract] { $second } von { $first } subtrahiert
       *[add] { $first } und { $second } addiert
    }: { $statement }
proof-collected =
    { $divisor ->
        [1] Fasse nach Stellenwerten zusammen
       *[other] Fasse nach Stellenwerten zusammen und teile durch { $divisor }
    }: { $statement }.
proof-brief-collected =
    { $divisor ->
        [1] zusammengefasst
       *[other] zusammengefasst und durch { $divisor } geteilt
    }: { $statement }
proof-collected-in =
    Fasse { $rule } nach Stellenwerten { $divisor ->
        [1] zusammen
       *[other] zusammen und teile durch { $divisor }
    }: { $statement }.
proof-brief-collected-in =
    { $rule } { $divisor ->
        [1] zusammengefasst
       *[other] zusammengefasst und durch { $divisor } geteilt
    }: { $statement }
proof-nines = Eine Zahl und ihre Quersumme lassen bei Division durch { $divisor } denselben Rest. Vergleiche beide Seiten: { $statement }.
proof-brief-nines = Quersummen: { $statement }
proof-nines-of-all = Eine Zahl und ihre Quersumme lassen bei Division durch { $divisor } denselben Rest. Alle Buchstaben ergeben zusammen { $total }, also gilt: { $statement }.
proof-brief-nines-of-all = Quersummen, alle Buchstaben zusammen { $total }: { $statement }
proof-drop-even = Lass alles Gerade weg: { $statement }.
proof-doubles-are-even =
    { $odd_rest ->
        [yes] Das Doppelte einer Ziffer ist gerade, und der Rest ist ungerade, also gilt: { $statement }.
       *[no] Das Doppelte einer Ziffer ist gerade, also gilt: { $statement }.
    }
proof-drop-multiples = Lass Vielfache von { $divisor } weg: { $statement }.
proof-capped =
    In { $rule } ist { $number } { $end ->
        [most] höchstens
       *[least] mindestens
    } { $value }. Setze das ein und fasse nach Stellenwerten zusammen: { $statement }.
proof-brief-capped = zusammengefasst ({ $cap }): { $statement }
proof-given-with-factor = Wir wissen: { $rule }, und { $factor } teilt { $divisor }.
proof-test-last-digits =
    Für { $divisor } { $count ->
        [1] zählt nur die letzte Ziffer
       *[other] zählen nur die letzten { $count } Ziffern
    }: { $statement }.
proof-test-digit-sum = Bilde für { $divisor } die Quersumme: { $statement }.
proof-brief-digit-sum = Quersumme: { $statement }
proof-test-alternating = Addiere für { $divisor } jede zweite Ziffer: { $statement }.
proof-brief-alternating = jede zweite Ziffer: { $statement }
proof-test-place-values = Lass in jedem Stellenwert Vielfache von { $divisor } weg: { $statement }.
proof-brief-place-values = nach Stellenwerten: { $statement }
proof-must-be = Es muss aber { $value } ergeben.
proof-brief-not = nicht { $value }
proof-must-end-in = Es muss aber auf { $digit } enden.
proof-brief-not-ending = nicht …{ $digit }
proof-no-digit-fits = Dazu passt keine Ziffer für { $unknown }.
proof-brief-no-digit-fits = kein { $unknown } passt
proof-nothing-fits = Nichts passt.
proof-brief-nothing-fits = nichts passt
proof-not-both = { $first } und { $second } können nicht beide { $values } sein.
proof-only-fit =
    { $count ->
        [1] Nur das passt: { $claims }.
       *[other] Nur das passt: { $claims }.
    }
proof-would-be-equal = Dann wären { $first } und { $second } gleich.
proof-would-be-equal-if = Angenommen, { $supposed }: Dann wären { $first } und { $second } gleich.
proof-work-out = Nun gilt: { $calculation }.
proof-estimate =
    Hier gilt { $equation }, und das ist { $end ->
        [most] höchstens
       *[least] mindestens
    } { $work }.
proof-estimate-between = Hier gilt { $equation }, und das ist mindestens { $least } und höchstens { $most }.
proof-rounded =
    { $end ->
        [most] { $work } (weniger als { $value })
       *[least] { $work } (mehr als { $value })
    }
proof-ending = Wegen { $equation } sind die letzten { $count } Ziffern die von { $work }.
proof-brief-ending = { $number }, letzte { $count } Ziffern: { $work }
proof-tails = Für die letzten { $count } Ziffern gilt: { $statement }.
proof-brief-tails = letzte { $count } Ziffern: { $statement }
proof-not-whole = Dazu passt keine ganze Zahl.
proof-brief-not-whole = keine ganze Zahl
proof-negative = Das ist kleiner als 0.
proof-brief-negative = kleiner als 0
proof-too-long = Das ist zu lang.
proof-brief-too-long = zu lang
proof-values-left = Aus der Größe der Zahl und den noch freien Ziffern folgt: { $claims }.
proof-values-in-range = Allein der Größe nach bleibt: { $claims }.
proof-values-that-fit = Die Ziffern passen nur so: { $claims }.
proof-no-value-in-range = Keine solche Zahl hat die richtige Größe.
proof-brief-no-value-in-range = keine in der richtigen Größe
proof-no-value-fits = Dazu passen die Ziffern nicht.
proof-ratio = Wegen { $rule } stehen { $first } und { $second } im vollständig gekürzten Verhältnis { $first_part } : { $second_part }. Sie sind also dasselbe Vielfache von { $first_part } und { $second_part }.
proof-root-step = Unabhängig von den Ziffern ist { $number } ein Vielfaches von { $divisor }, die Wurzel also ein Vielfaches von { $step }.
proof-brief-root-step = die Wurzel ist ein Vielfaches von { $step }
proof-factor-pairs = Betrachte die Faktorpaare in { $equation }.
proof-prime-divides = Da { $whole } ein Vielfaches von { $multiple } ist, ist { $first } oder { $second } durch die Primzahl { $prime } teilbar.
proof-halves-differ = Diese Primzahl teilt { $number } nicht, sonst wären beide Hälften der Zahl gleich.
proof-brief-halves-differ = { $number } hat verschiedene Hälften
proof-square-ending = Eine Quadratzahl endet auf { $values }.
proof-brief-square-ending = eine Quadratzahl endet auf { $values }
proof-leading-zeros = Keine Zahl beginnt mit 0, also gilt: { $claims }.
proof-brief-leading-zeros = keine 0 am Anfang: { $claims }
proof-starts-with-zero = Eine Zahl würde mit 0 beginnen.
proof-brief-starts-with-zero = eine Zahl würde mit 0 beginnen
proof-missing-row = Eine Ziffer ist genau dann 0, wenn sie keine eigene Zeile hat, also gilt: { $claims }.
proof-brief-missing-row = nach den Zeilen: { $claims }
proof-rows-clash = Eine Ziffer wäre 0 und hätte eine Zeile, oder sie wäre nicht 0 und hätte keine.
proof-brief-rows-clash = eine Ziffer passt nicht zu ihrer Zeile
proof-copies = Schreibe Ziffern ab, die gleich sein müssen: { $claims }.
proof-brief-copies = abgeschrieben: { $claims }
proof-copies-clash = Eine Ziffer und ihre Kopie wären verschieden.
proof-brief-copies-clash = Ziffer und Kopie sind verschieden
proof-only-left = Nun kann { $unknown } nur noch { $value } sein.
proof-brief-only-left = { $unknown } kann nur noch { $value } sein
proof-none-left =
    Nun kann { $unknown } keine { $kind ->
        [number] Zahl
       *[digit] Ziffer
    } mehr sein.
proof-brief-none-left =
    { $unknown }: keine { $kind ->
        [number] Zahl
       *[digit] Ziffer
    } übrig
proof-candidates-taken =
    { $by_leftovers ->
        [yes] Frei ist noch { $among }, und eines davon ist { $unknown }, aber { $taken }.
       *[no] Bisher kann { $unknown } noch { $among } sein, aber { $taken }.
    }
proof-only-place =
    Alle { $count } { $kind ->
        [number] Zahlen
       *[digit] Ziffern
    } kommen vor, und nur { $unknown } kann { $value } sein.
proof-brief-only-place = { $value } muss vorkommen, und nur { $unknown } kann es sein
proof-no-place =
    Alle { $count } { $kind ->
        [number] Zahlen
       *[digit] Ziffern
    } kommen vor, aber { $value } hat keinen Platz.
proof-brief-no-place = { $value } muss vorkommen, hat aber keinen Platz
proof-pair = Zusammen belegen { $first } und { $second } die Werte { $values }, also können diese nirgends sonst stehen.
proof-brief-pair = { $first } und { $second } belegen { $values }
proof-multiply-across = Multipliziere über Kreuz: { $rule }.
proof-without-points = Multipliziere beide Seiten mit { $times }: { $rule }.
proof-cancel = Beachte { $equation }, also gilt: { $rule }.
proof-blocks =
    { $count ->
        [1] Die Ziffern von { $blocks } stehen immer zusammen, also nimm sie als eine Zahl.
       *[other] Nimm jeden der Blöcke { $blocks } als eine Zahl.
    } Fasse nach Stellenwerten zusammen: { $equation }.
proof-divide-through = Teile durch { $divisor }: { $rule }.
proof-swap = Vertauschen von { $first } und { $second } macht aus einer Lösung eine andere. Suche also nur die mit { $rule }.
proof-target = Eine Suche findet eine Lösung mit { $rule }. Um zu zeigen, dass keine besser ist, zähle alle auf, die mindestens so gut sind.
proof-times-one = In { $rule } ist das Produkt gleich der Zahl, die multipliziert wird.
proof-is-false = Das hier stimmt nicht: { $statement }.
proof-brief-is-false = „{ $statement }“ stimmt nicht
proof-sides-are = Die beiden Seiten sind { $left } und { $right }.
proof-brief-sides-are = die Seiten sind { $left } und { $right }
proof-condition-fails = Bisher gilt: { $claims }. Dann stimmt das hier nicht: { $statement }.
proof-brief-condition-fails = { $claims }, also stimmt nicht: { $statement }
proof-fill-in = Rechne { $work } aus und trage alles Übrige ein.
proof-brief-fill-in = { $work } liefert alles Übrige
proof-grid-order =
    { $precedence ->
        [yes] Es gilt Punkt vor Strich.
       *[no] Rechne immer von links nach rechts oder von oben nach unten.
    }
proof-grid-division =
    { $fractions ->
        [yes] Zwischenergebnisse dürfen Brüche sein.
       *[no] Jede Division geht auf.
    }
proof-grid-no-negatives = Kein Zwischenergebnis ist kleiner als 0.
proof-grid-cell-names = Das Feld r1c2 liegt in Zeile 1, Spalte 2.
proof-in-sum = Betrachte { $sum }: { $statement }.
proof-sets = Das geht nur so: { $sets }.
proof-in-some-order = { $sets } in irgendeiner Reihenfolge
proof-or-swapped =
    { $sets }, wobei die { $first ->
        [1] erste
        [2] zweite
        [3] dritte
       *[4] vierte
    } und die { $second ->
        [2] zweite
        [3] dritte
        [4] vierte
       *[5] fünfte
    } Zahl vertauscht sein können
proof-divisors =
    { $count ->
        [1] In { $sum } wird alles andere mit { $cells } multipliziert. Diese Zahl ist also ein Teiler von { $total }, nämlich { $values }.
       *[other] In { $sum } wird alles andere mit { $cells } multipliziert. Jede dieser Zahlen ist also ein Teiler von { $total }, nämlich { $values }.
    }
proof-all-divisors = In { $sum } ist das Produkt aller Zahlen { $total }. Jede ist also ein Teiler davon, nämlich { $values }.
proof-brief-divisors = Teiler von { $total }: { $claims }
proof-try-each = Probiere, ob { $unknown } gleich { $values } ist.
proof-brief-try = probiere: { $unknown }
proof-follow-each-case = Verfolge jeden Fall.
proof-each-case-fails = Jeder Fall scheitert.
proof-others-fail =
    { $rows ->
        [1] Der Fall unten scheitert, also gilt: { $claims }.
       *[other] Die Fälle unten scheitern, also gilt: { $claims }.
    }
proof-best-first =
    Damit { $goal } möglichst { $end ->
        [most] groß wird, probiere { $unknown } von oben her.
       *[least] klein wird, probiere { $unknown } von unten her.
    }
proof-best-value-first =
    { $end ->
        [most] Beginne mit dem größten denkbaren Wert von { $goal } und gehe abwärts bis zum ersten, der passt.
       *[least] Beginne mit dem kleinsten denkbaren Wert von { $goal } und gehe aufwärts bis zum ersten, der passt.
    }
proof-best-left =
    { $rows ->
        [0] Nimm den ersten übrigen Fall
        [1] Der erste scheitert, also nimm
       *[other] Die ersten { $rows } scheitern, also nimm
    }: { $claims }.
proof-case-left = Es bleibt dieser Fall: { $case }.
proof-no-other-cases = Andere Fälle gibt es nicht.
proof-heading-case = Fall
proof-heading-then = Dann
proof-heading-dead-end = Sackgasse
proof-heading-outcome = Ergebnis
proof-row = Angenommen, { $case }. Daraus folgt – { $steps }.
proof-steps-left-out =
    { $fails ->
        [yes] scheitert
       *[no] entschieden
    } nach { $count } weiteren { $count ->
        [one] Schritt
       *[other] Schritten
    }, nicht gezeigt
proof-brief-solution = Lösung: { $solution }
proof-brief-as-in = { $claim }, wie in { $example }
proof-aligned = Die Zeilen sind so ausgerichtet, wie es eine Suche als nötig ergab, sonst auf die erste Art.
proof-other-base = Das Rätsel steht zur Basis { $base }, ein Übertrag entsteht also bei { $base }. Die Schritte schreiben Zahlen zur Basis 10.
proof-columns-from-right = Spalten werden von rechts gezählt.
proof-root-method = Zuerst wird das Quadrat der ersten Ziffer der Wurzel abgezogen. Jede weitere abgezogene Zeile ist ({ $twice_base } · bisherige Wurzel + nächste Ziffer) · diese Ziffer.
proof-brought-down = Eine heruntergeholte Ziffer ist dieselbe wie die darüber, und zwei Zeilen, von denen nichts übrig bleibt, haben dieselben Ziffern. Was für die eine gefunden wird, gilt auch für die andere.
proof-givens = Gegeben ist { $claims }, und kein anderer Buchstabe hat dieselbe Ziffer.
proof-side-by-side = Zeichen nebeneinander sind die Ziffern einer Zahl, kein Produkt.
proof-how-bounds = Für eine Schranke macht man jede unbekannte Ziffer so groß oder so klein wie möglich.
proof-carry-below-multiplier = Beim Multiplizieren mit 2 ist der Übertrag höchstens 1, mit 3 höchstens 2 und so weiter.
proof-what-borrow-is = Beim Subtrahieren steht „Übertrag“ für das, was die Spalte rechts daneben sich geborgt hat, falls sie das musste.
proof-what-carry-out-is =
    { $kind ->
        [borrow] „Neuer Übertrag“ ist das, was die Spalte sich selbst borgt.
       *[carry] „Neuer Übertrag“ ist das, was die Spalte selbst weitergibt.
    }
proof-tall-sum = Bei { $count } Summanden ist ein Übertrag höchstens { $carry }.
proof-shorter-column = Den größten Übertrag einer kürzeren Spalte findest du, wenn du für jede ihrer Ziffern { $digit } einsetzt und den größten ankommenden Übertrag addierst.
proof-printed-digits = Ein Buchstabe darf für eine Ziffer stehen, die auch gedruckt ist.
proof-inner-rows = Zeilen mit › sind Fälle innerhalb eines Falls.
proof-solved-division = { $division }, mit dem Quotienten { $quotient }
proof-solved-root = √{ $square }, mit { $root } darüber
proof-no-solution = Also hat das Rätsel keine Lösung.
proof-forced = Also ist das die einzige Lösung.
proof-best-value =
    Also ist der { $end ->
        [most] größte
       *[least] kleinste
    } Wert von { $goal } gleich { $value }.
proof-only-solution =
    { $best ->
        [yes] Die einzige Lösung, die ihn erreicht, ist
       *[no] Die einzige Lösung ist also
    } { $solution }.
proof-phrase = Mit diesen Ziffern gilt: { $statement }.
proof-solutions =
    { $best ->
        [yes] { $count } Lösungen erreichen ihn
       *[no] Also gibt es { $count } Lösungen
    }: { $solutions }.
proof-solutions-with-swaps =
    { $best ->
        [yes] { $count } Lösungen erreichen ihn
       *[no] Also gibt es { $count } Lösungen
    }: { $solutions } sowie das, was durch Vertauschen ({ $swaps }) entsteht.
proof-one-value =
    Also gilt in jeder { $best ->
        [yes] besten Lösung
       *[no] Lösung
    }: { $claim }, etwa in { $example }.
proof-value-with-example = { $value } ({ $example })
proof-several-values =
    { $best ->
        [yes] In den besten Lösungen ist also
       *[no] Also ist
    } { $asked } gleich { $values }.
proof-count-of-values =
    Das { $count ->
        [one] ist { $count } Wert
       *[other] sind { $count } Werte
    }.
proof-total-of-values = Die Werte ergeben zusammen { $total }.
proof-rest-is-free = Alles Übrige ist frei: Jede Wahl ({ $choices }), die die Ziffernregeln einhält, passt. Das ergibt { $solutions }.
proof-too-many =
    Eine Suche findet { $best ->
        [yes] { $solutions } mit dem besten Wert
       *[no] { $solutions }
    }, zu viele für eine Liste.
proof-they-have = Darin kommen vor: { $choices }.
proof-needs-search = Kein gefundener Beweis ist kurz genug zum Lesen, daher braucht es ab hier eine Suche.
proof-search-turning =
    { $first ->
        [yes] Die Suche probiert
       *[no] Dann probiert sie
    }, ob { $unknown } gleich { $values } ist, und nur { $right } führt zur Lösung.
proof-search-starts = Die Suche probiert zuerst, ob { $unknown } gleich { $values } ist.
proof-unaligned = Die Zeilen lassen sich auf mehrere Arten ausrichten, und nichts entscheidet, auf welche.
proof-unfinished = Die Erklärung ist unvollständig: Sie wurde vor dem Ende abgebrochen.
proof-shortened = Dieser Beweis ist zu lang zum Lesen, daher wurden seine Tabellen gekürzt.
proof-shortened-with-advice = Dieser Beweis ist zu lang zum Lesen, daher wurden seine Tabellen gekürzt; { $option } zeigt jeden Schritt.
proof-rating =
    Stufe { $grade }: { $level } (Wertung { $score }, { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    }).
proof-rating-with-sets =
    Stufe { $grade }: { $level } (Wertung { $score }, { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    }, { $sets } Kombinationen je Rechnung).
proof-level-easy = leicht
proof-level-medium = mittel
proof-level-hard = schwer
proof-level-expert = sehr schwer
proof-technique =
    { $name ->
        [no-leading-zero] Keine 0 am Anfang
        [copies] Abgeschriebene Ziffern
        [single] Letzter Kandidat
        [last-unknown] Letzte Unbekannte einer Spalte
        [leading-carry] Übertrag am Anfang
        [work-out] Eine Zahl ausrechnen
        [fill-in] Alles Übrige eintragen
        [backwards] Rückwärts rechnen
        [condition] Eine Bedingung prüfen
        [times-table] Einmaleins
        [times-one] Mal eins
        [missing-row] Fehlende Zeile
        [few-ways] Wenige Möglichkeiten
        [different-letters] Verschiedene Buchstaben
        [carry-bounds] Gibt es einen Übertrag?
        [column-range] Höchstens und mindestens
        [sets] Kombinationen einer Rechnung
        [divisors] Teiler
        [only-place] Einziger Platz
        [multiply-across] Über Kreuz multiplizieren
        [divisibility] Teilbarkeitsregeln
        [parity] Gerade und ungerade
        [one-tile] Nur ein Kärtchen passt
        [bank] Letztes Kärtchen
        [gather] Gleiche Bilder zusammenfassen
        [reach] Nicht erreichbar
        [two-lines] Zwei Rechnungen vergleichen
        [size] Größe abschätzen
        [last-digits] Endziffern
        [place-value] Stellenwerte
        [read-off] Die Antwort ablesen
        [squares] Quadrat- und Kubikzahlen
        [pair] Paar
        [swap] Buchstaben vertauschen
        [target] Bester Wert
        [relation] Eine Spalte in eine andere einsetzen
        [combine] Gleichungen addieren
        [cases] Tabelle der Fälle
        [cancel] Einen Faktor kürzen
        [blocks] Buchstabenblöcke
        [ratio] Verhältnis
        [factors] Faktoren
        [remainders] Reste
        [counted-twice] Ecken zählen doppelt
        [middle] Die Mitte
       *[casting-out-nines] Neunerprobe
    }
proof-look-at = Schau hierhin: { $place }.
proof-look-at-both = Schau auf beides zusammen: { $first } und { $second }.
proof-look-at-two-equations = Betrachte zwei der Gleichungen zusammen.
proof-look-at-starts = Schau, wie die Zahlen beginnen.
proof-look-for-copies = Suche Ziffern, die gleich sein müssen.
proof-look-for-missing-row = Suche eine Ziffer ohne eigene Zeile.
proof-look-for-same-row = Suche ein Produkt, das gleich der multiplizierten Zahl ist.
proof-look-for-simpler = Suche eine einfachere Schreibweise für die Gleichung.
proof-look-at-candidates = Überlege, was { $unknown } noch sein kann.
proof-look-for-place = Überlege, wohin { $value } passt.
proof-look-work-out = Hier lässt sich { $number } ausrechnen.
proof-look-at-size = Überlege, wie groß { $number } sein kann.
proof-look-at-last-digits =
    Schau auf die { $count ->
        [1] letzte Ziffer
       *[other] letzten { $count } Ziffern
    }.
proof-look-at-rule = Nutze das: { $rule }.
proof-look-at-factors = Schau auf die Faktoren in { $rule }.
proof-look-fill-in =
    Die { $count ->
        [1] letzte Ziffer lässt
       *[other] letzten { $count } Ziffern lassen
    } sich ausrechnen.
proof-look-at-place-values = Überlege, was jede Unbekannte an all ihren Stellen zusammen wert ist.
proof-look-at-digit-sums = Addiere auf jeder Seite die Ziffern.
proof-mistake-letter = { $name } ist nicht { $value }.
proof-mistake-in = In keiner Lösung ist { $place } gleich { $value }.
proof-mistake-struck =
    Die richtige { $kind ->
        [number] Zahl
       *[digit] Ziffer
    } für { $unknown } wurde gestrichen.
proof-check-step = in Schritt { $number }: { $flaw }: { $step }
proof-check-ending = am Ende: { $flaw }
proof-flaw =
    { $flaw ->
        [not-the-puzzles] es wird verwendet, was das Rätsel nicht sagt
        [arithmetic] die Rechnung ist falsch
        [candidates] was vergeben, ausgeschlossen oder übrig ist, ist falsch angegeben
        [list] die Liste der Möglichkeiten ist falsch
        [bound] die Schranke gilt nicht
        [cases] die Fälle entscheiden es nicht
        [board] es wird gezeigt, was nicht gefunden wurde
       *[conclusion] der Schluss folgt nicht
    }
