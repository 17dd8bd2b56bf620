### French, model-written. locales/en has the notes for translators.

solve-one-value =
    { $asked } = { $value } dans { $complete ->
        [no]
            { $solutions ->
                [one] la seule solution trouvée
               *[other] les { $solutions } solutions trouvées
            } jusqu’ici
       *[yes]
            { $solutions ->
                [1] la seule solution
                [2] les deux solutions
               *[other] les { $solutions } solutions
            }
    }.
solve-several-values =
    { $asked } prend { $count } { $count ->
        [one] valeur
       *[other] valeurs
    } ({ $values }) dans les { $solutions } { $complete ->
        [no] solutions trouvées jusqu’ici
       *[yes] solutions
    }.
solve-never-a-value =
    { $asked } { $complete ->
        [no] n’a de valeur dans aucune solution trouvée jusqu’ici
       *[yes]
            { $solutions ->
                [1] n’a pas de valeur dans la seule solution
               *[other] n’a de valeur dans aucune des { $solutions } solutions
            }
    }.
solve-very-many-values = { $asked } prend plus de { $count } valeurs, dont { $values }.
solve-values-and-so-on = { $first } … { $last }
solve-sometimes-no-value = Dans certaines, cette expression n’a pas de valeur.
solve-in-decimal =
    { $count ->
        [1] Cette valeur est
       *[other] Ces valeurs sont
    } en base dix.
solve-how-many-solutions =
    Il y a { $count } { $count ->
        [one] solution
       *[other] solutions
    }.
solve-answer-is = La réponse est { $answer }.
solve-total-of-values = La somme des valeurs de { $asked } est { $total }.
solve-it-has = L’énigme a { $solutions }.
solve-game-needs-one-solution = cette énigme a { $solutions }, et il en faut exactement une pour jouer
solve-game-needs-one-answer = cette énigme a { $solutions } sans valeur unique pour { $asked }, et il faut une seule réponse pour jouer
solve-give-one-of-them = { $name } peut valoir { $first } ou { $second } : donne l’une de ces valeurs
solve-no-game-without-solution = cette énigme n’a pas de solution : aucun choix de valeurs ne la vérifie en entier
solve-no-game-without-solution-because = cette énigme n’a pas de solution : { $reason }
solve-more-letters-than-digits = il y a { $letters } lettres pour { $digits } chiffres
solve-no-digit-left = les règles et les données ne laissent aucun chiffre pour { $name }
solve-too-few-digits-left = il y a { $letters } lettres, et le nombre de chiffres qu’elles peuvent prendre n’est que de { $digits }
solve-too-few-digits-for-blanks = il y a { $blanks } trous qui doivent différer, et des chiffres pour { $digits } seulement
solve-never-holds = « { $statement } » est impossible, quels que soient les chiffres
solve-total-too-short = le total { $total } est trop court : { $work } est toujours plus grand
solve-total-too-long = le total { $total } est trop long : { $work } est toujours plus petit
solve-always-more = { $work } est toujours plus grand que { $total }
solve-always-less = { $work } est toujours plus petit que { $total }
solve-sum-has-no-set = aucun choix de nombres ne donne { $total } dans { $line }
solve-sum-has-no-set-with-givens = avec ces données, aucun choix de nombres ne donne { $total } dans { $line }
solve-several-given-as-one = chaque équation en a une à elle seule, donc il s’agit peut-être de plusieurs énigmes données comme une seule
solve-too-few-tiles =
    la réserve a { $tiles } { $tiles ->
        [one] jeton
       *[other] jetons
    } pour { $places } places vides
solve-equation-at = { $equation } ({ $line })
solve-no-numbers-fit =
    aucun choix de nombres entiers ne { $count ->
        [1] vérifie
       *[other] vérifie à la fois
    } { $equations }
solve-no-allowed-numbers-fit =
    aucun choix de nombres permis par les règles ne { $count ->
        [1] vérifie
       *[other] vérifie à la fois
    } { $equations }
solve-no-tiles-fit =
    aucun choix de jetons de la réserve ne { $count ->
        [1] vérifie
       *[other] vérifie à la fois
    } { $equations }
solve-no-signs-fit =
    aucun choix de signes ne { $count ->
        [1] vérifie
       *[other] vérifie à la fois
    } { $equations }
solve-if-left-to-right = si chaque calcul se fait de gauche à droite
solve-if-precedence = si × et ÷ sont prioritaires
solve-if-negatives = si un résultat intermédiaire peut être plus petit que 0
solve-if-fractions = si une division peut donner une fraction
solve-if-precedence-and-fractions = si × et ÷ sont prioritaires et peuvent donner une fraction
solve-if-wall-of-products = si chaque brique est le produit des deux du dessous (écris « wall; products » au-dessus)
solve-if-wall-of-differences = si chaque brique est la différence des deux du dessous (écris « wall; differences » au-dessus)
solve-as-addition = en tant qu’addition
solve-as-subtraction = en tant que soustraction
solve-as-multiplication = en tant que multiplication
solve-if-remainder = si la division peut avoir un reste (écris // au lieu de /)
solve-if-partials-reversed = avec les produits partiels dans l’ordre inverse
solve-if-placed-by-length = si les lignes sont placées d’après leur longueur et non leur décalage
solve-if-lone-zero = si un mot d’une lettre peut valoir 0
solve-if-leading-zero = si un mot peut commencer par 0
solve-if-blanks-reuse-digits = si un trou peut prendre un chiffre déjà utilisé
solve-if-blanks-equal = si deux trous peuvent avoir le même chiffre
solve-in-base = en base { $base }
solve-if-letters-equal = si des lettres différentes peuvent avoir le même chiffre
solve-if-letter-is-blank = si chaque { $name } est un trou
solve-if-digits-are-letters = si les chiffres sont aussi des lettres
solve-rows-unsettled = les lignes de cette opération pourraient s’aligner de plusieurs façons
solve-indent-rows = décale-les comme elles étaient imprimées
solve-strategy-too-large = cette énigme a { $symbols } symboles, et la limite pour une stratégie ou un export est de { $limit }
solve-strategy-needs-digits = la force brute et la recherche par colonnes portent sur des chiffres, et cette énigme porte sur des nombres entiers ou des signes
solve-order-names-stranger = { $setting } cite `{ $name }`, qui n’est pas dans l’énigme
solve-order-names-twice = { $setting } cite { $name } deux fois
solve-order-leaves-out = { $setting } omet { $names }
solve-order-name-each-once = cite chacune une fois, en les séparant par des virgules
solve-heading-or-puzzle = si c’est un titre, retire-le et donne-le avec { $setting }
solve-too-many-puzzles = une fiche contient au plus { $puzzles } énigmes, et { $mebibytes } Mio en tout
