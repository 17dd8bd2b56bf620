### German, model-written. locales/en has the notes for translators.

boards-too-many-unknowns = dieses Spielfeld überschreitet die Grenze von { $limit } Unbekannten
boards-number-too-long = diese Zahl überschreitet die Grenze von { $limit } Ziffern für ein Spielfeld
boards-cross-math-too-large = dieses Spielfeld überschreitet die Grenze von { $limit } Zeilen und Spalten
boards-square-too-large = dieses Zauberquadrat überschreitet die Grenze von { $limit } Zeilen
boards-too-many-rows = das überschreitet die Grenze von { $limit } Zeilen
boards-too-many-gaps = das überschreitet die Grenze von { $limit } Lücken für Rechenzeichen
boards-number-due = hier fehlt eine Zahl oder eine Lücke
boards-run-without-equals = die Felderreihe mit diesem Rechenzeichen hat kein `=`
boards-stray-cell = dieses Feld gehört zu keiner Gleichung
boards-line-up = jedes Rechenzeichen braucht auf beiden Seiten eine Zahl oder Lücke, waagerecht oder senkrecht
boards-wall-misshapen = jede Reihe einer Mauer hat einen Stein mehr als die vorige, und diese Reihen haben { $lengths }
boards-square-misshapen = ein Zauberquadrat hat mindestens 3 Zeilen und in jeder ebenso viele Felder, aber diese Zeilen haben { $lengths }
boards-triangle-misshapen = ein Zauberdreieck hat einen Kreis, dann Zeilen mit zweien, dann eine volle Seite, und diese Zeilen haben { $lengths }
boards-mark-blanks = markiere jede leere Stelle mit `?`
boards-wall-not-upside-down = laut Text entsteht ein Stein aus den beiden darüber, aber bei dieser Mauer liegt der einzelne Stein oben
boards-no-equation = hier steht keine Gleichung mit ganzen Zahlen
boards-phrase-does-not-fit = das passt nicht zum Spielfeld oder widerspricht den übrigen Angaben
boards-phrase-does-not-fit-help = entferne es oder ändere die Zeichnung
boards-option-not-read = das ist weder ein Bereich noch ein Term mit den Buchstaben des Spielfelds
boards-rules-for-digits = das ist ein Spielfeld mit ganzen Zahlen, daher gelten die Optionen für Basen, Ziffern und Lücken nicht
boards-twenty-four = das ist das 24-Spiel, bei dem die Zahlen beliebig angeordnet und geklammert werden dürfen, und Sumsmith löst es nicht
boards-twenty-four-help = setze für eine feste Reihenfolge eine Lücke für jedes Rechenzeichen, etwa `(7 ? 8 ? 8) ? 4 = 24`
boards-unread = dieser Satz wurde nicht verstanden und kann die Antwort bestimmen
boards-forms = ein Spielfeld versteht `numbers 1-20`, `Numbers: 3 4 4 12`, `distinct`, `sum 15`, Gleichungen mit seinen Buchstaben und `find x + y`
boards-unread-help = { $setting } löst das Spielfeld ohne ihn
boards-read-as-numbers = mit einzelnen Ziffern gibt es keine Lösung, daher wurde es mit ganzen Zahlen gelesen
boards-read-as-signs = die Lücken zwischen den Zahlen wurden als Rechenzeichen gelesen
boards-we-have = Es gilt { $equation }.
boards-work-forwards = Rechne { $equation } Schritt für Schritt: { $work }.
boards-work-backwards = Rechne bei { $equation } rückwärts: { $work }.
boards-so = Also: { $results }.
boards-so-total = Also ist die Summe jeder Linie { $name } = { $value }.
boards-obstacle =
    Dann wäre { $name } gleich { $value }, { $obstacle ->
        [not-whole] und das ist keine ganze Zahl.
        [negative] und das ist kleiner als 0.
        [out-of-range] und das liegt außerhalb des Bereichs.
        [no-tile] und so ein Kärtchen ist nicht mehr übrig.
        [taken] und das ist schon vergeben.
       *[ruled-out] und das ist schon ausgeschlossen.
    }
boards-gather = Fasse in { $equation } Gleiches zusammen: { $left }.
boards-multiple-of-sum = { $times }-mal { $equation }
boards-add-sums = Addiere { $added }. Es bleibt { $left }.
boards-subtract-sums = Subtrahiere { $taken } von { $from }. Es bleibt { $left }.
boards-add-and-subtract-sums = Addiere { $added } und subtrahiere { $taken }. Es bleibt { $left }.
boards-counted-twice = Setze { $first } und { $second } in { $top } ein. Der mittlere Stein zählt doppelt, und es bleibt { $left }.
boards-in-terms-of = Drücke aus, was fehlt, und zwar durch { $name }.
boards-link = Aus { $equation } folgt { $result }.
boards-put-into = Dann wird { $equation } zu { $filled }, und es bleibt { $left }.
boards-middle = Die vier Linien durch die Mitte enthalten jedes Feld einmal und die Mitte noch dreimal. Die drei Zeilen enthalten jedes Feld einmal. Also ist das Dreifache der Mitte die Summe einer Linie: { $left }.
boards-from-the-bottom = Ersetze jeden leeren Stein durch die beiden darunter, so weit wie nötig: { $equations }. Aufgelöst bleibt { $left }.
boards-shared-out = Die Zeilen enthalten jede Zahl einmal, also ergeben ihre Summen zusammen die Summe aller Zahlen: { $left }.
boards-all-tiles = { $equation } (alle Kärtchen)
boards-that-is-false = Das ist falsch.
boards-only-these-fit =
    { $source ->
        [narrowed] Mit dem, was noch möglich ist, bleibt für { $equation } nur: { $ways }.
        [tiles] Mit den übrigen Kärtchen bleibt für { $equation } nur: { $ways }.
        [signs] Probiere die Rechenzeichen in { $equation } aus. Es passt nur: { $ways }.
       *[numbers] Mit den möglichen Zahlen bleibt für { $equation } nur: { $ways }.
    }
boards-only-these-in-some-order = Damit { $equation } mit dem Übrigen stimmt, können { $names } nur { $choices } in irgendeiner Reihenfolge sein.
boards-nothing-fits =
    { $source ->
        [narrowed] Nichts, was noch möglich ist,
        [tiles] Keines der übrigen Kärtchen
        [signs] Keine Wahl der Rechenzeichen
       *[numbers] Keine der möglichen Zahlen
    } erfüllt { $equation }.
boards-can-make =
    { $count ->
        [0] { $work } ergibt keine ganze Zahl
       *[other] { $work } ergibt { $results }
    }
boards-by-trying-signs =
    { $divides ->
        [yes] Probiere jedes Paar von Rechenzeichen und behalte nur ganze Zahlen: { $claims }.
       *[no] Probiere jedes Paar von Rechenzeichen: { $claims }.
    }
boards-brief-by-trying-signs =
    { $divides ->
        [yes] nur ganze Zahlen: { $claims }; nie { $total }
       *[no] { $claims }; nie { $total }
    }
boards-total-comes-from = Das Ergebnis entsteht nur so: { $ways }.
boards-is-one-of = { $name } ist { $values }
boards-sign-is = { $name } ist { $sign }
boards-last-left =
    Für { $name } bleibt nur { $tiles ->
        [yes] das Kärtchen
       *[no] die Zahl
    } { $value }.
boards-none-left =
    Für { $name } bleibt { $tiles ->
        [yes] kein Kärtchen
       *[no] keine Zahl
    } übrig.
boards-only-place = Jedes Kärtchen wird gebraucht, und für { $tile } bleibt nur der Platz { $name }.
boards-no-place = Jedes Kärtchen wird gebraucht, aber für { $tile } bleibt kein Platz.
boards-too-small = Egal, welche Rechenzeichen in { $equation } stehen: Die linke Seite ist höchstens { $bound }, und das ist zu wenig.
boards-too-large = Egal, welche Rechenzeichen in { $equation } stehen: Die linke Seite ist mindestens { $bound }, und das ist zu viel.
boards-fails =
    Aber { $equation } { $exact ->
        [yes] gilt nach den Regeln nicht.
       *[no] ist falsch.
    }
boards-try-each = { $name } ist { $values }. Probiere der Reihe nach.
boards-suppose = Angenommen, { $assignment }.
boards-brief-gives = { $equation }, also { $result }
boards-brief-obstacle =
    { $assignment }, { $obstacle ->
        [not-whole] keine ganze Zahl
        [negative] kleiner als 0
        [out-of-range] außerhalb des Bereichs
        [no-tile] kein solches Kärtchen übrig
        [taken] schon vergeben
       *[ruled-out] schon ausgeschlossen
    }
boards-brief-clash = { $equations } können nicht zugleich gelten
boards-brief-nothing-fits = nichts passt zu { $equation }
boards-brief-last-left = für { $name } bleibt nur { $value }
boards-brief-none-left = für { $name } bleibt nichts
boards-brief-only-place = { $tile } passt nur in { $name }
boards-brief-no-place = { $tile } passt nirgends
boards-brief-too-small = höchstens { $bound }, zu wenig
boards-brief-too-large = mindestens { $bound }, zu viel
boards-brief-fails = { $equation } gilt nicht
boards-look-at = Schau hierhin: { $sums }.
boards-look-at-unknown = Überlege, was noch in { $name } passt.
boards-look-at-tile = Suche einen Platz für das Kärtchen { $tile }.
boards-mistake = { $name } ist nicht { $value }.
boards-total-is-called = Nenne die Summe jeder Linie { $name }.
boards-total-is = Jede Linie hat die Summe { $total }.
boards-signs-rule = Jeder Buchstabe, allein oder in eckigen Klammern, steht für ein Rechenzeichen. Es gilt Punkt vor Strich.
boards-solved = Jeder Schritt war zwingend, also ist das die einzige Lösung.
boards-answer = Also ist { $asked } = { $value }.
boards-no-solution = Also gibt es keine Lösung.
boards-by-search = Ab hier ist keine kurze Begründung bekannt; den Rest erledigt eine Suche.
boards-unfinished = Der Beweis wurde hier abgebrochen und ist unvollständig.
boards-check-fails = Schritt { $number } folgt nicht
boards-check-ending-fails = die Schritte führen nicht zum Schluss
boards-tiles-left = Übrige Kärtchen: { $tiles }
