### German, model-written. locales/en has the notes for translators.

course-unit-missing-digits = Fehlende Ziffern
course-unit-number-boards = Zahlenfelder
course-unit-letters = Buchstaben
course-unit-multiplication = Multiplikation
course-unit-division = Schriftliche Division
course-unit-grids = Rechengitter
course-one-column-title = Spalte für Spalte
course-one-column-idea =
    Jedes Kästchen versteckt eine Ziffer. Beginne bei den Einern, wie beim Addieren.
    
    Schau dir das Beispiel an. Bei den Einern steht □ + 7, und das endet auf 2. Es ergibt also 12, und ins Kästchen kommt 5. Die 1 von 12 ist der Übertrag zu den Zehnern. Einen Übertrag kannst du im kleinen Kästchen über seiner Spalte notieren.
    
    Tippe zum Spielen auf ein Kästchen. Tippe dann im Tastenfeld auf eine Ziffer, um sie einzutragen. „Löschen“ entfernt sie wieder. Im geführten Rätsel ist das gelbe Kästchen schon für dich gewählt.
course-borrowing-title = Subtrahieren und borgen
course-borrowing-idea =
    Auch beim Subtrahieren geht es Spalte für Spalte. Beginne bei den Einern.
    
    Im Beispiel steht bei den Einern □ − 5, und es bleibt 7. Nur 12 − 5 ergibt 7. Ins Kästchen kommt also 2, und ein Zehner wurde geborgt. Das ist der Übertrag: Bei den Zehnern ist dann oben 1 weniger.
course-backwards-title = Rückwärts rechnen
course-backwards-idea =
    Wenn alle Kästchen in einer Zahl stehen, bestimme diese Zahl auf einmal.
    
    Rechne rückwärts. Im Beispiel wird von 75 etwas abgezogen, und es bleibt 7. Die versteckte Zahl ist also 75 − 7 = 68.
course-few-ways-title = Zwei Kästchen in einer Spalte
course-few-ways-idea =
    Eine Spalte kann zwei Kästchen haben. Rechne von den Einern bis dorthin. Zähle dann, auf wie viele Arten du sie füllen kannst. Manchmal gibt es nur eine.
    
    Es hilft, dass keine Zahl mit 0 beginnt. Passt eine Ziffer nicht in ein Kästchen, streiche sie: Schalte „Streichen“ ein und tippe auf die Ziffer. Schalte „Streichen“ aus, um wieder zu schreiben.
course-leading-carry-title = Ein längeres Ergebnis beginnt mit 1
course-leading-carry-idea =
    Ist das Ergebnis länger als die Zahlen darüber, ist seine erste Ziffer nur ein Übertrag.
    
    Zwei Ziffern und ein Übertrag ergeben höchstens 9 + 9 + 1 = 19. Der Übertrag ist also 0 oder 1. Keine Zahl beginnt mit 0, also ist er 1. Nutze das, wenn du mit den rechten Spalten nicht weiterkommst.
course-same-letter-title = Ein Buchstabe kommt wieder
course-same-letter-idea =
    Jetzt stehen gleiche Buchstaben überall für gleiche Ziffern und verschiedene Buchstaben für verschiedene Ziffern.
    
    Endet eine Spalte wie A + B wieder auf A, fällt das A weg: B und der Übertrag ergeben 0 oder 10. Ohne Übertrag ist B also 0, mit Übertrag 9. Bei den Einern kommt kein Übertrag an, dort ist B also 0.
course-different-letters-title = Andere Buchstaben, andere Ziffern
course-different-letters-idea =
    Angenommen, in einer Spalte steht über dem Strich nur A und darunter B. Ohne Übertrag wären A und B dieselbe Ziffer.
    
    Es sind aber verschiedene Buchstaben, also muss es einen Übertrag geben. Das verrät auch etwas über die Spalte rechts daneben: Sie ergab 10 oder mehr. In den kleinen Kästchen über der Rechnung kannst du Überträge notieren.
course-most-and-least-title = Höchstens und mindestens
course-most-and-least-idea =
    Setze die größten oder die kleinsten Ziffern in eine Spalte ein und schau, wie weit sie kommt.
    
    In A + 1 + Übertrag = B + 10 ist die linke Seite höchstens 9 + 1 + 1 = 11, also ist B gleich 0 oder 1. Ist die 1 vergeben, ist B gleich 0. Streiche die Kandidaten, die nicht erreichbar sind.
course-must-it-carry-title = Gibt es einen Übertrag?
course-must-it-carry-idea =
    Oft siehst du, ob eine Spalte einen Übertrag ergibt, bevor du ihre Ziffern kennst.
    
    Sind 0 und 1 vergeben, ist A + B mindestens 2 + 3 = 5. Endet die Summe auf 1, ist sie also 11, und es gibt einen Übertrag. Ebenso gibt es keinen Übertrag, wenn eine Spalte 10 nicht erreichen kann.
course-place-value-title = Zehner und Einer zählen
course-place-value-idea =
    Die Zahl AB ist 10A + B. Schreibe jede Zahl so und fasse die Buchstaben zusammen.
    
    Aus AB + BA wird 11A + 11B. Buchstaben auf beiden Seiten fallen weg. Übrig bleibt oft eine kleine Gleichung, zu der nur wenige Ziffern passen.
course-two-columns-title = Eine Spalte in eine andere einsetzen
course-two-columns-idea =
    Manche Spalte verrät keine Ziffer, verbindet aber zwei Buchstaben, etwa E + 1 = N.
    
    Suche eine andere Spalte mit beiden Buchstaben und schreibe E + 1 statt N. Das E steht nun auf beiden Seiten und fällt weg. So bleibt weniger zu suchen.
course-even-and-odd-title = Gerade und ungerade
course-even-and-odd-idea =
    Das Doppelte einer Ziffer ist gerade, und die 10 eines Übertrags ist es auch. Endet also B + B auf D, dann ist D gerade. Kommt ein Übertrag 1 dazu, ist D ungerade.

    Das geht auch umgekehrt: Kennst du die Ziffer unter einem doppelten Buchstaben, dann weißt du, ob ein Übertrag dazugekommen ist.
course-adding-columns-title = Zwei Spalten addieren
course-adding-columns-idea =
    Schreibe zwei Spalten als Gleichungen, jede mit ihren Überträgen. Steht ein Buchstabe in der einen links und in der anderen rechts, addiere die Gleichungen, und er fällt weg. Steht er in beiden auf derselben Seite, subtrahiere sie.

    Ist nur nach einem Wert gefragt, kann das schon genügen. AB + BA = 132 heißt 11A + 11B = 132, also A + B = 12, was auch immer A und B sind.
course-cases-title = Eine Tabelle der Fälle
course-cases-idea =
    Wenn nichts zwingend ist, suche den Buchstaben oder die Spalte mit den wenigsten Möglichkeiten. Probiere eine aus, bis sie eine Regel verletzt. Das ist eine Sackgasse und kein Fehler: Nun kannst du diesen Fall streichen.
    
    Sind alle bis auf einen gescheitert, ist dieser bewiesen. Auf Papier bekommt jeder Fall eine Tabellenzeile. Hier tippst du vor einem Fall auf „Versuch“ und auf „Zurückgehen“, wenn er scheitert.
course-times-table-title = Die Endziffer eines Produkts
course-times-table-idea =
    Die Endziffer eines Produkts hängt nur von den Endziffern der Faktoren ab. Gehe das Einmaleins durch.
    
    7 · □ endet nur bei 7 · 3 = 21 auf 1, mit Übertrag 2. Ein gerader Faktor lässt zwei Möglichkeiten: 4 · □ endet für 2 und für 7 auf 8.
course-size-title = Wie groß kann es sein?
course-size-idea =
    Auch eine Reihe leerer Kästchen hat eine Größe: □□□ liegt zwischen 100 und 999, 7□□ zwischen 700 und 799.
    
    Teile beide Grenzen durch den bekannten Faktor. Bei 240 · □ = 7□□ ist das Kästchen mindestens 700 : 240 und höchstens 799 : 240. Dazwischen liegt nur 3.
course-long-multiplication-title = Schriftliche Multiplikation
course-long-multiplication-idea =
    Jede Zeile unter dem ersten Strich ist der erste Faktor mal eine Ziffer des zweiten. Die Summe dieser Zeilen ist das Ergebnis.
    
    Die Rechnung besteht also aus kleinen Rätseln mit gemeinsamen Ziffern. Fülle alle Kästchen aus, die du schon bestimmen kannst. Ist eine Zeile oder das Ergebnis vollständig, teile durch einen bekannten Faktor, um den anderen zu finden. Kennst du beide Faktoren, multipliziere sie und trage alles Übrige ein.
course-last-digits-title = Die letzten zwei Ziffern
course-last-digits-idea =
    Die letzten zwei Ziffern eines Produkts hängen nur von den letzten zwei Ziffern der Faktoren ab, egal, was davor steht.
    
    Eine Zahl mit 36 am Ende mal eine mit 12 am Ende endet wie 36 · 12 = 432, also auf 32. Das gilt ebenso für die letzten drei.
course-factors-title = In Faktoren zerlegen
course-factors-idea =
    Kennst du das ganze Produkt, zerlege es in Primfaktoren. Jede versteckte Zahl besteht aus einigen davon.
    
    222 = 2 · 3 · 37. Zweistellig mal einstellig geht also nur als 37 · 6 oder 74 · 3. Beginne mit der größten Primzahl: Für sie gibt es die wenigsten Plätze.
course-bringing-down-title = Heruntergeholte Ziffern
course-bringing-down-idea =
    Bei der schriftlichen Division wiederholt sich vieles. Eine heruntergeholte Ziffer ist dieselbe wie darüber im Dividenden. Und bleibt am Ende kein Rest, sind die letzten beiden Zeilen gleich.
    
    Schreibe zuerst diese Ziffern ab. Nutze dann, dass jede abgezogene Zeile der Divisor mal eine Ziffer des Quotienten ist.
course-division-size-title = Kurze und lange Zeilen
course-division-size-idea =
    Jede abgezogene Zeile ist der Divisor mal eine Ziffer des Quotienten. Ihre Länge zeigt also, wie groß diese Ziffer sein kann.
    
    Ist der Divisor 6□ und hat eine Zeile nur zwei Ziffern, ist diese Ziffer 1: Zweimal 60 ist schon zu lang.
course-missing-row-title = Eine Zeile, die fehlt
course-missing-row-idea =
    Manchmal werden zwei Ziffern auf einmal heruntergeholt. Nach der ersten war die Zahl noch zu klein für den Divisor.
    
    Der Quotient hat dort eine 0, und dafür wird keine Zeile geschrieben. Jede Ziffer des Quotienten, die eine Zeile hat, ist nicht 0.
course-sets-title = Die Kombinationen einer Rechnung
course-sets-idea =
    Trage 1 bis 9 je einmal ein, sodass jede Zeile und Spalte ihr Ergebnis erreicht. Gerechnet wird von links nach rechts: 6 − 1 · 7 = 35.
    
    Eine Kombination ist eine Art, eine Rechnung zu füllen. Beginne mit einer Rechnung, die wenige hat, oft eine mit großem Ergebnis. Streiche jeden Kandidaten, der in keiner ihrer Kombinationen vorkommt. Tippe auf ein Ergebnis, um sie zu sehen.
course-divisors-title = Die letzte Zahl teilt das Ergebnis
course-divisors-idea =
    Gerechnet wird von links nach rechts. Ist das letzte Zeichen ein Malpunkt, wird alles davor mit dem letzten Feld multipliziert. Dieses Feld muss ein Teiler des Ergebnisses sein.
    
    Beim Ergebnis 35 ist es 1, 5 oder 7. Bei einer Primzahl wie 13 kann es nur 1 sein.
course-pairs-title = Zwei Felder, zwei Zahlen
course-pairs-idea =
    Haben zwei Felder nur dieselben zwei Kandidaten, etwa 6 und 9, brauchen sie beide auf. Du kannst 6 und 9 überall sonst streichen, ohne zu wissen, welche wohin gehört.
    
    Es geht auch umgekehrt. Jede Zahl kommt vor. Passt eine nur in ein Feld, gehört sie dorthin.
course-grid-cases-title = Jede Kombination probieren
course-grid-cases-idea =
    Wenn keine Rechnung allein etwas entscheidet, nimm die mit den wenigsten übrigen Kombinationen und probiere sie der Reihe nach.
    
    Bei einer falschen Kombination geht bald eine kreuzende Rechnung nicht mehr auf. Tippe vorher auf „Versuch“ und auf „Zurückgehen“, wenn sie scheitert.
course-missing-numbers-title = Finde die fehlende Zahl
course-missing-numbers-idea =
    Hier versteckt ein Kästchen eine ganze Zahl, die mehrere Ziffern haben kann. Tippe ihre Ziffern nacheinander im Tastenfeld an.
    
    Rechne rückwärts und kehre jeden Schritt um. Minus kehrt Plus um, Geteilt kehrt Mal um. Bei □ + 27 = 63 ist das Kästchen 63 − 27 = 36.
course-cross-math-title = Rechnungen über Kreuz
course-cross-math-idea =
    Jede Linie in einem Kreuzrechenrätsel ist eine Rechnung, waagerecht oder senkrecht. Wo sich zwei kreuzen, teilen sie sich ein Kästchen.
    
    Beginne mit einer Rechnung, die nur ein leeres Kästchen hat. Fülle es aus und schau auf die kreuzende Rechnung: Vielleicht fehlt dort jetzt nur noch eins. Eine fertige Rechnung bekommt einen Haken, wenn sie stimmt.
course-tiles-title = Wähle aus den Kärtchen
course-tiles-idea =
    Zu manchen Rätseln gehören Kärtchen, und jedes darfst du nur einmal verwenden. Tippe auf ein Kärtchen, um es ins gewählte Kästchen zu legen, oder ziehe es dorthin.
    
    Hat jede Rechnung zwei leere Kästchen, sieh die Kärtchen durch. Oft passt nur ein Paar. Verwende es, dann bleiben weniger Kärtchen für den Rest.
course-walls-title = Der Stein, der doppelt zählt
course-walls-idea =
    In einer Zahlenmauer ist jeder Stein die Summe der beiden darunter. Kennst du zwei dieser drei, findest du den dritten.
    
    Manchmal kennst du nirgends zwei. Schau dann auf drei Steine in einer Reihe. Der mittlere steckt in beiden Steinen darüber, zählt oben also doppelt. Mit 3 und 5 außen und 20 oben ist das Doppelte der Mitte 20 − 3 − 5 = 12. Sie ist also 6.
course-magic-squares-title = Finde die Zaubersumme
course-magic-squares-idea =
    Im Zauberquadrat haben alle Zeilen, alle Spalten und beide Diagonalen dieselbe Summe. Im Zauberdreieck gilt das für die drei Seiten.
    
    Suche eine volle Linie und addiere: Das ist die Summe. Suche dann eine Linie mit nur einem leeren Kästchen und schau, was ihr noch fehlt.
course-pictures-title = Bilder, die sich wiederholen
course-pictures-idea =
    Jedes Bild steht für eine Zahl, und zwar überall für dieselbe.
    
    Beginne mit einer Zeile, in der nur eine Sorte Bild vorkommt. Ergeben drei Sterne 18, ist ein Stern 18 : 3 = 6. Setze diese Zahl dann in die anderen Zeilen ein.
course-signs-title = Welches Rechenzeichen?
course-signs-idea =
    Jeder Kreis versteckt ein Rechenzeichen: „+“, „−“, „·“ oder „:“. Denke an Punkt vor Strich: Mal und Geteilt kommen vor Plus und Minus.
    
    Schau zuerst auf die Größe des Ergebnisses. Ist es viel größer als die Zahlen, brauchst du den Malpunkt. Probiere dann die Zeichen, bis die Rechnung stimmt.
course-divisibility-title = Teilbarkeitsregeln
course-divisibility-idea =
    Teiler einer Zahl erkennst du auch ohne Dividieren. Schau für 2 und 5 auf die letzte Ziffer, für 4 auf die letzten zwei und für 8 auf die letzten drei. Bilde für 3 und 9 die Quersumme. Addiere für 11 jede zweite Ziffer und vergleiche mit der Summe der übrigen.
    
    Zerlege einen größeren Teiler in teilerfremde Faktoren: Eine Zahl ist genau dann durch 72 teilbar, wenn sie durch 8 und durch 9 teilbar ist.
course-squares-title = Quadrat- und Kubikzahlen
course-squares-idea =
    Quadratzahlen sind selten: Zwischen 3000 und 4000 liegen nur neun. Suche die kleinste und die größte Wurzel, die passen könnte, schreibe die Quadratzahlen dazwischen auf und behalte die, die zu den Buchstaben passen. Kubikzahlen sind noch seltener.

    Eine Quadratzahl endet auf 0, 1, 4, 5, 6 oder 9. Und teilt eine Primzahl die Quadratzahl, dann teilt sie auch die Wurzel. Das macht die Liste viel kürzer.
course-blocks-title = Buchstaben, die zusammenbleiben
course-blocks-idea =
    Steht auf beiden Seiten dieselbe Buchstabenfolge, nimm den ganzen Block als eine Zahl. ABC1 ist 10 · ABC + 1, und 2ABC ist 2000 + ABC.
    
    Bringe den Block auf eine Seite und die reinen Zahlen auf die andere. Eine einzige Division liefert dann alle seine Ziffern.
course-ratio-title = Dasselbe Vielfache
course-ratio-idea =
    Ist 17 · AB = 19 · CD, dann ist AB durch 19 teilbar, denn 17 und 19 sind teilerfremd. Also ist AB das 19-Fache einer Zahl und CD das 17-Fache derselben Zahl.

    Schreibe diese Paare auf, solange beide zweistellig sind, und behalte das, das zu den Buchstaben passt. Haben die beiden Faktoren einen gemeinsamen Teiler, kürze zuerst.
