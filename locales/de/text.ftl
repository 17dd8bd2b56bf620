### German, model-written. locales/en has the notes for translators.

text-letters-differ = Jeder Buchstabe steht für eine andere Ziffer.
text-box-hides-a-digit = In jedes leere Kästchen gehört eine beliebige Ziffer.
text-no-leading-zero = Keine Zahl beginnt mit 0.
text-base = Rechne zur Basis { $base }, mit den Ziffern 0 bis { $last }.
text-base-above-ten = Rechne zur Basis { $base }, mit den Ziffern 0 bis { $last }; die Ziffer A ist zehn.
text-letters-take-only = Buchstaben stehen nur für die Ziffern { $digits }.
text-boxes-take-only = In leere Kästchen kommen nur die Ziffern { $digits }.
text-one-to-nine-once = Die Ziffern 1 bis 9 kommen in der ganzen Rechnung je einmal vor.
text-leading-zero-allowed = Eine Zahl darf mit 0 beginnen.
text-lone-letter-not-zero = Eine Zahl aus einem Buchstaben ist nicht 0.
text-letters-may-be-equal = Verschiedene Buchstaben dürfen für dieselbe Ziffer stehen.
text-boxes-take-unused-digits = In kein leeres Kästchen gehört eine Ziffer, für die ein Buchstabe steht oder die schon dasteht.
text-boxes-differ = In die leeren Kästchen gehören lauter verschiedene Ziffern.
text-digits-are-letters = Auch die gedruckten Ziffern sind hier Buchstaben.
text-use-each-once = Verwende die Zahlen { $least } bis { $most } je einmal.
text-work-left-to-right =
    Rechne immer von links nach rechts oder von oben nach unten; { $fractions ->
        [yes] Zwischenergebnisse dürfen Brüche sein.
       *[no] jede Division geht auf.
    }
text-work-by-precedence =
    Es gilt Punkt vor Strich; { $fractions ->
        [yes] Zwischenergebnisse dürfen Brüche sein.
       *[no] jede Division geht auf.
    }
text-no-negatives = Kein Zwischenergebnis ist kleiner als 0.
text-cross-math = Fülle die leeren Kästchen so, dass jede Rechnung stimmt, waagerecht und senkrecht.
text-snake = Fülle die leeren Kästchen so, dass die Rechenkette stimmt. Es gilt Punkt vor Strich.
text-wall-of-sums = Jeder Stein ist die Summe der beiden darunter.
text-wall-of-products = Jeder Stein ist das Produkt der beiden darunter.
text-wall-of-differences = Jeder Stein ist die Differenz der beiden darunter.
text-magic-square = Alle Zeilen, alle Spalten und beide Diagonalen haben dieselbe Summe.
text-magic-triangle = Alle drei Seiten haben dieselbe Summe.
text-magic-total = Diese Summe ist { $total }.
text-pictures = Jedes Bild und jeder Name steht für eine ganze Zahl.
text-missing-number = In jedes Kästchen gehört eine ganze Zahl.
text-signs = Setze in jede Lücke ein Rechenzeichen, sodass die Rechnung stimmt. Es gilt Punkt vor Strich.
text-signs-only = Verwende nur { $signs }.
text-use-the-tiles = Verwende die Kärtchen, jedes höchstens einmal.
text-numbers-from-to = Die fehlenden Zahlen liegen im Bereich von { $least } bis { $most }.
text-numbers-differ = Jede fehlende Zahl ist von allen anderen Zahlen verschieden.
text-make-large = Mache { $formula } so groß wie möglich.
text-make-small = Mache { $formula } so klein wie möglich.
text-what-is = Wie viel ist { $formula }?
text-how-many-solutions = Wie viele Lösungen gibt es?
text-how-many-values = Wie viele verschiedene Werte kann { $formula } annehmen?
text-total-of-values = Wie groß ist die Summe aller Werte, die { $formula } annehmen kann?
text-what-does-it-spell = Welches Wort ergibt { $digits }?
text-solutions =
    { $count ->
        [1] Genau eine Lösung.
       *[other] { $count } Lösungen.
    }
text-best-solutions =
    { $count ->
        [1] Keine andere Lösung ist so gut.
       *[other] { $count } Lösungen sind gleich gut.
    }
text-largest-value = Der größte Wert von { $formula } ist { $value }.
text-smallest-value = Der kleinste Wert von { $formula } ist { $value }.
text-at-least =
    { $count ->
        [0] Bisher keine Lösung.
        [one] Mindestens { $count } Lösung.
       *[other] Mindestens { $count } Lösungen.
    }
text-no-solution = Keine Lösung.
text-no-solution-because = Keine Lösung: { $reason }.
text-stopped-with-best-so-far =
    Durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } mit der bisher besten Lösung abgebrochen: Es kann eine bessere geben.
text-stopped-with-solutions =
    Durch { $by_user ->
        [yes] Strg-C
       *[no] das Zeitlimit
    } nach { $count } { $count ->
        [one] Lösung
       *[other] Lösungen
    } abgebrochen: Die Suche ist unvollständig.
text-unbounded =
    { $count ->
        [0] Unter kleinen Zahlen wurde keine Lösung gefunden.
        [one] Mindestens { $count } Lösung.
       *[other] Mindestens { $count } Lösungen.
    } Die Gleichungen zeigen keine Obergrenze für { $name }, daher ist die Suche unvollständig. Gib einen Bereich an, etwa `numbers 1-20`.
text-near = Es hätte { $solutions }, { $difference }.
text-near-with-settings = Es hätte { $solutions }, { $difference } (dazu: { $settings }).
text-one-alignment =
    { $first ->
        [yes] entweder
       *[no] oder
    } { $equations }
text-carries = Überträge
text-borrows = Überträge
text-gives-root = { $number } ergibt die Wurzel { $root }
text-greatest =
    { $so_far ->
        [yes] Bisher größter
       *[no] Größter
    } Wert von { $formula }: { $value }
text-least =
    { $so_far ->
        [yes] Bisher kleinster
       *[no] Kleinster
    } Wert von { $formula }: { $value }
text-goal-has-no-value = { $formula } hat keinen Wert
