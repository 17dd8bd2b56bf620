### French, model-written. locales/en has the notes for translators.

text-letters-differ = Chaque lettre représente un chiffre différent.
text-box-hides-a-digit = Une case vide cache un chiffre quelconque.
text-no-leading-zero = Aucun nombre ne commence par 0.
text-base = Calcule en base { $base }, avec les chiffres de 0 à { $last }.
text-base-above-ten = Calcule en base { $base }, avec les chiffres de 0 à { $last } ; le chiffre A vaut dix.
text-letters-take-only = Les lettres ne prennent que les chiffres { $digits }.
text-boxes-take-only = Les cases vides ne prennent que les chiffres { $digits }.
text-one-to-nine-once = Les chiffres de 1 à 9 figurent chacun une fois dans toute l’opération.
text-leading-zero-allowed = Un nombre peut commencer par 0.
text-lone-letter-not-zero = Un nombre d’une seule lettre ne vaut pas 0.
text-letters-may-be-equal = Des lettres différentes peuvent représenter le même chiffre.
text-boxes-take-unused-digits = Aucune case vide ne cache le chiffre d’une lettre, ni un chiffre imprimé.
text-boxes-differ = Deux cases vides ne cachent jamais le même chiffre.
text-digits-are-letters = Les chiffres imprimés ici sont aussi des lettres.
text-use-each-once = Utilise les nombres de { $least } à { $most }, une fois chacun.
text-work-left-to-right =
    Effectue chaque calcul de gauche à droite, ou de haut en bas ; { $fractions ->
        [yes] les fractions sont permises en cours de calcul
       *[no] toutes les divisions tombent juste
    }.
text-work-by-precedence =
    Effectue × et ÷ avant + et − ; { $fractions ->
        [yes] les fractions sont permises en cours de calcul
       *[no] toutes les divisions tombent juste
    }.
text-no-negatives = Aucun résultat intermédiaire n’est plus petit que 0.
text-cross-math = Complète les cases vides pour que chaque calcul soit juste, en ligne et en colonne.
text-snake = Complète les cases vides pour que le calcul le long du chemin soit juste. Effectue × et ÷ avant + et −.
text-wall-of-sums = Chaque brique est la somme des deux du dessous.
text-wall-of-products = Chaque brique est le produit des deux du dessous.
text-wall-of-differences = Chaque brique est la différence des deux du dessous.
text-magic-square = Chaque ligne, chaque colonne et les deux diagonales ont la même somme.
text-magic-triangle = Les trois côtés ont la même somme.
text-magic-total = Cette somme est { $total }.
text-pictures = Chaque dessin ou nom représente un nombre entier.
text-missing-number = Chaque case cache un nombre entier.
text-signs = Mets un signe dans chaque emplacement vide pour que l’égalité soit vraie. Effectue × et ÷ avant + et −.
text-signs-only = Utilise seulement { $signs }.
text-use-the-tiles = Utilise les jetons, chacun au plus une fois.
text-numbers-from-to = Les nombres manquants vont de { $least } à { $most }.
text-numbers-differ = Chaque nombre manquant est différent de tous les autres nombres.
text-make-large = Rends { $formula } aussi grand que possible.
text-make-small = Rends { $formula } aussi petit que possible.
text-what-is = Combien vaut { $formula } ?
text-how-many-solutions = Combien y a-t-il de solutions ?
text-how-many-values = Combien de valeurs différentes peut prendre { $formula } ?
text-total-of-values = Quelle est la somme de toutes les valeurs que peut prendre { $formula } ?
text-what-does-it-spell = Quel message se cache derrière { $digits } ?
text-solutions =
    { $count ->
        [1] Exactement une solution.
        [one] { $count } solution.
       *[other] { $count } solutions.
    }
text-best-solutions =
    { $count ->
        [1] Aucune autre solution n’est aussi bonne.
       *[other] { $count } solutions sont à égalité.
    }
text-largest-value = La plus grande valeur de { $formula } est { $value }.
text-smallest-value = La plus petite valeur de { $formula } est { $value }.
text-at-least =
    { $count ->
        [0] Aucune solution pour l’instant.
        [one] Au moins { $count } solution.
       *[other] Au moins { $count } solutions.
    }
text-no-solution = Pas de solution.
text-no-solution-because = Pas de solution : { $reason }.
text-stopped-with-best-so-far =
    Arrêt par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } avec la meilleure solution jusqu’ici : il peut y avoir mieux.
text-stopped-with-solutions =
    Arrêt par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } avec { $count } { $count ->
        [one] solution
       *[other] solutions
    } jusqu’ici : la recherche est incomplète.
text-unbounded =
    { $count ->
        [0] Aucune solution n’a été trouvée parmi les petits nombres, mais les équations ne donnent pas de borne supérieure pour { $name }, donc la recherche est incomplète.
        [one] Au moins { $count } solution. Les équations ne donnent pas de borne supérieure pour { $name }, donc le décompte est incomplet.
       *[other] Au moins { $count } solutions. Les équations ne donnent pas de borne supérieure pour { $name }, donc le décompte est incomplet.
    } Donne un intervalle, comme `numbers 1-20`.
text-near = L’énigme a { $solutions } { $difference }.
text-near-with-settings = L’énigme a { $solutions } { $difference } (avec { $settings }).
text-one-alignment =
    { $first ->
        [yes] ou bien
       *[no] ou
    } { $equations }
text-carries = retenues
text-borrows = emprunts
text-gives-root = { $number } donne la racine { $root }
text-greatest =
    Plus grande valeur de { $so_far ->
        [yes] { $formula } jusqu’ici
       *[no] { $formula }
    } : { $value }
text-least =
    Plus petite valeur de { $so_far ->
        [yes] { $formula } jusqu’ici
       *[no] { $formula }
    } : { $value }
text-goal-has-no-value = { $formula } n’a pas de valeur
