### German, model-written. locales/en has the notes for translators.

game-coach-so = Ins gelbe Kästchen kommt also { $digit }.
game-coach-so-not-zero = Ins gelbe Kästchen kommt also keine 0.
game-coach-zero-question = Mit dem gelben Kästchen beginnt eine Zahl. Kann eine Zahl mit 0 beginnen?
game-coach-zero-answer = Keine Zahl beginnt mit 0.
game-coach-equation = { $equation }.
game-coach-longer-question = Das Ergebnis ist länger als die Zahlen darüber. Im gelben Kästchen steht also nur ein Übertrag. Wie groß kann er sein?
game-coach-longer-answer = Zwei Ziffern und ein Übertrag ergeben höchstens 19, der Übertrag ist also 0 oder 1. Keine Zahl beginnt mit 0.
game-coach-whole-number = Eine Zahl ist versteckt, und sie ist { $sum }. Wie viel ist das?
game-coach-which-digit =
    Ins gelbe Kästchen kommt ihre { $place ->
        [0] Einerziffer
        [1] Zehnerziffer
        [2] Hunderterziffer
        [3] Tausenderziffer
        [4] Zehntausenderziffer
       *[other] Hunderttausenderziffer
    }.
game-coach-look =
    Schau auf die { $place ->
        [0] Einer
        [1] Zehner
        [2] Hunderter
        [3] Tausender
        [4] Zehntausender
       *[other] Hunderttausender
    }.
game-coach-column-with-carry = Mit dem Übertrag steht dort { $equation }.
game-coach-column = Dort steht { $equation }.
game-coach-one-pair = Nur ein Ziffernpaar passt. Welche Ziffer kommt ins gelbe Kästchen?
game-coach-so-far = Mit dem Übertrag { $carry } sind es bisher { $known }.
game-coach-must-carry = { $known } ist mehr als { $digit }, also muss diese Spalte { $total } ergeben.
game-coach-goes-with = Wie viel fehlt von { $known } bis { $total }?
game-coach-carried = Vergiss den Übertrag { $carry } nicht.
game-coach-what-is = Wie viel ist { $sum }?
game-coach-last-digit = Nur die letzte Ziffer kommt ins gelbe Kästchen.
game-coach-lent-more = Die Spalte rechts hat 1 geborgt, also ziehst du hier insgesamt { $taken } ab.
game-coach-what-top = Welche Zahl minus { $taken } ergibt { $left }?
game-coach-ten-borrowed = Nur die letzte Ziffer kommt ins gelbe Kästchen, denn der Zehner ist geborgt.
game-coach-zero-lent = Die 0 hat zehn geborgt und 1 abgegeben, jetzt ist sie also 9.
game-coach-lent = Die Spalte rechts hat 1 geborgt, aus der { $top } wird also { $now }.
game-coach-borrow = { $top } ist zu klein, also borge zehn. Jetzt sind es { $more }.
game-coach-what-taken = { $top } minus wie viel ergibt { $left }?
game-no-such-date = dieses Datum gibt es nicht
game-shared-blank = eine Lücke dieses Rätsels steht in zwei Gleichungen, was im Spiel nicht geht
game-shared-blank-help = schreibe stattdessen einen Buchstaben
game-number-out-of-reach = dieses Rätsel braucht eine Zahl unter 0 oder mit mehr als 15 Ziffern, die sich im Spiel nicht eingeben lässt
game-save-bad-puzzle = dieser Spielstand ist beschädigt, und sein Rätsel ist nicht lesbar: { $error }
game-no-mistakes = Keine Fehler. Noch offen: { $count }.
game-wrong-digits =
    { $count } falsche { $count ->
        [one] Ziffer
       *[other] Ziffern
    }
game-wrong-entries =
    { $count } { $count ->
        [one] falscher Eintrag
       *[other] falsche Einträge
    }
game-wrong-carries =
    { $count } { $count ->
        [one] falscher Übertrag
       *[other] falsche Überträge
    }
game-wrong-strikes =
    { $count } falsch { $count ->
        [one] gestrichener Kandidat
       *[other] gestrichene Kandidaten
    }
game-mistakes = Auf dem Spielfeld markiert: { $mistakes }.
game-too-many-symbols = dieses Rätsel überschreitet die Grenze der Seite von { $limit } Zeichen
game-too-many-symbols-help = die Kommandozeile kann es trotzdem lösen
game-guide-dead-end = Eine Sackgasse! Der Versuch mit { $value } geht nicht auf. Siehst du, warum?
game-guide-learnt = Jetzt weißt du, dass im gelben Kästchen nicht { $value } steht.
game-guide-wrong-strike = Eine Ziffer, die du gestrichen hast, kann noch ins gelbe Kästchen passen.
game-guide-good-start = Das ist ein guter Anfang.
game-guide-not-right = { $value } passt nicht ins gelbe Kästchen.
game-guide-try = Jetzt ist nichts zwingend, also probiere einen Fall. Was passiert, wenn im gelben Kästchen { $value } steht?
game-guide-what-not = Was passt nicht ins gelbe Kästchen?
game-guide-what-carry = Das kleine gelbe Kästchen ist für einen Übertrag. Welcher Übertrag kommt in seine Spalte?
game-guide-what-letter = Für welche Ziffer steht { $letter }?
game-guide-what-picture = Für welche Zahl steht { $picture }?
game-guide-what-sign = Welches Rechenzeichen kommt in den gelben Kreis?
game-guide-what-box = Was kommt ins gelbe Kästchen?
game-guide-look-at-sums =
    Schau auf die { $count ->
        [one] umrandete Rechnung
       *[other] umrandeten Rechnungen
    }.
game-already-solved = das Rätsel ist gelöst, also gibt es keinen Tipp mehr
game-link-later = dieser Link stammt von einem neueren Sumsmith
game-link-damaged = dieser Link ist beschädigt oder abgeschnitten
game-link-damaged-help = kopiere ihn noch einmal vollständig
game-cleared = diese Ziffer steht schon woanders ({ $place }) und ist daher hier ausgeblendet
game-cleared-help = lösche sie dort oder schalte das Ausblenden im Menü ab
game-no-such-place = diese Stelle gibt es im Rätsel nicht
game-given = diese Ziffer ist vorgegeben und bleibt
game-not-an-option = { $value } passt dort nicht
game-erase-first = lösche zuerst, was dort steht
game-no-set-left = keine Kombination passt mehr zu dieser Rechnung, also gibt es einen Fehler
game-no-set-left-help = mache Züge rückgängig oder hole die Kandidaten der Rechnung zurück
game-too-many-notes = ein Kästchen hat Platz für { $limit } Notizen
game-save-cut-short = dieser Spielstand ist beschädigt: er ist abgeschnitten
game-save-part-missing = dieser Spielstand ist beschädigt: ein Teil fehlt oder hat den falschen Typ, in oder vor Zeile { $line }, Spalte { $column }
game-save-broken = dieser Spielstand ist beschädigt: sein Text ist in Zeile { $line }, Spalte { $column } fehlerhaft
game-save-too-long = dieser Spielstand überschreitet die Grenze von 8 MiB
game-save-foreign = das ist kein Spielstand von Sumsmith
game-save-later = dieses Spiel wurde von einem neueren Sumsmith gespeichert, im Format { $version }
game-update = aktualisiere Sumsmith, um es zu öffnen
game-save-no-version = dieser Spielstand ist beschädigt: er hat keine Version
game-save-left-alone = er wurde nicht verändert
game-save-moves-missing = dieser Spielstand ist beschädigt: einige Züge fehlen
game-save-bad-move = dieser Spielstand ist beschädigt: Zug { $number } passt nicht zum Rätsel
game-fault-same = dasselbe steht auch hier: { $place }
game-fault-leading-zero = eine Zahl darf nicht mit 0 beginnen
game-fault-no-tile = es gibt kein Kärtchen { $number }
game-fault-tile-overused = es gibt zu wenige Kärtchen { $number }
game-fault-out-of-range = { $number } gehört nicht zu den Zahlen dieses Rätsels
game-label-carry = Übertrag in Spalte { $number } von rechts
game-label-cell = Zeile { $row }, Spalte { $column }
game-label-blank = Lücke { $number }
game-label-box = Kästchen { $number }
game-label-sign = Rechenzeichen { $number }
game-the-carry = der Übertrag in Spalte { $number } von rechts
game-the-cell = das Feld in Zeile { $row }, Spalte { $column }
game-now-is = Jetzt ist { $place } gleich { $value }.
game-now-empty = Jetzt ist { $place } wieder leer.
game-now-restored = Jetzt hat { $place } wieder alle Kandidaten.
game-now-struck = Jetzt kann { $place } nicht { $values } sein.
game-the-carry-into-tens = der Übertrag zu den Zehnern
game-the-carry-into-hundreds = der Übertrag zu den Hundertern
game-the-carry-into-thousands = der Übertrag zu den Tausendern
game-equation = Gleichung { $number }
game-no-such-sum = diese Rechnung gibt es im Rätsel nicht
