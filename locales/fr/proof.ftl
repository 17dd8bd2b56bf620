### French, model-written. locales/en has the notes for translators.

proof-formula = { $left }{ $right }
proof-digit-range = { $first } à { $last }
proof-name-row = ligne { $letter }
proof-name-part =
    { $part ->
        [divisor] diviseur
        [dividend] dividende
        [quotient] quotient
        [square] carré
       *[root] racine
    }
proof-name-the-part =
    { $part ->
        [divisor] le diviseur
        [dividend] le dividende
        [quotient] le quotient
        [square] le carré
       *[root] la racine
    }
proof-name-cell =
    { $cell ->
        [1] haut gauche
        [2] haut milieu
        [3] haut droite
        [4] milieu gauche
        [5] centre
        [6] milieu droite
        [7] bas gauche
        [8] bas milieu
       *[9] bas droite
    }
proof-name-the-cell =
    la case { $cell ->
        [1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] au milieu à gauche
        [5] du centre
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au milieu
       *[9] en bas à droite
    }
proof-name-carry =
    { $kind ->
        [borrow] emprunt
       *[carry] retenue
    }
proof-name-carry-out =
    { $kind ->
        [borrow] nouvel emprunt
       *[carry] nouvelle retenue
    }
proof-name-carry-into =
    { $kind ->
        [borrow] l’emprunt à { $column }
       *[carry] la retenue dans { $column }
    }
proof-name-place =
    { $place ->
        [0] unités
        [1] dizaines
        [2] centaines
        [3] milliers
        [4] dizaines de mille
        [5] centaines de mille
       *[6] millions
    }
proof-name-the-place =
    la colonne des { $place ->
        [0] unités
        [1] dizaines
        [2] centaines
        [3] milliers
        [4] dizaines de mille
        [5] centaines de mille
       *[6] millions
    }
proof-name-column = colonne { $number }
proof-name-the-column = la colonne { $number } depuis la droite
proof-name-column-of = { $column } ({ $calculation })
proof-name-the-addition = l’addition
proof-name-long-rule = la ligne qui se termine par { $last }
proof-name-this-total = ce total
proof-name-which = { $equation }, ce qui
proof-claim-is = { $subject } vaut { $values }
proof-claim-are-each = { $subjects } ne peuvent valoir que { $values }
proof-claim-is-not = { $subject } ne peut pas valoir { $values }
proof-claim-not-zero =
    { $unknowns } ne { $count ->
        [1] vaut
       *[other] valent
    } pas 0
proof-claim-carries =
    { $kind ->
        [borrow] on emprunte { $values }
       *[carry] on retient { $values }
    }
proof-claim-carries-nothing =
    { $kind ->
        [borrow] on n’emprunte rien
       *[carry] on ne retient rien
    }
proof-brief-carries =
    on { $kind ->
        [borrow] emprunte
       *[carry] retient
    } { $values }
proof-brief-carried-into =
    { $kind ->
        [borrow] emprunt
       *[carry] retenue
    } de { $values } ({ $column })
proof-claim-used-up = { $letters } prennent forcément { $values }
proof-claim-used-up-in-sum = ces cases prennent forcément { $values }
proof-brief-used-up = { $values } déjà pris
proof-claim-taken =
    { $values } { $count ->
        [1] est
       *[other] sont
    } déjà pris
proof-brief-taken =
    { $count ->
        [1] déjà pris
        [2] tous deux pris
       *[other] tous pris
    }
proof-claim-ruled-out =
    { $values } { $count ->
        [1] a été exclu
       *[other] ont été exclus
    }
proof-claim-ruled-out-in =
    { $count ->
        [1] l’étape { $steps } a
       *[other] les étapes { $steps } ont
    } exclu { $values }
proof-claim-ruled-out-here = ce cas a exclu { $values }
proof-claim-not-allowed = l’énoncé n’autorise pas { $values }
proof-claim-gives = { $left } donne { $right }
proof-claim-needs-borrow = pour { $work } il faut emprunter, et { $worked }
proof-claim-ends-in = { $left } se termine par { $right }
proof-claim-ends-like = { $left } se termine comme { $right }
proof-claim-must-end-like = ce nombre doit se terminer comme { $value }
proof-claim-even = { $number } est pair
proof-claim-odd = { $number } est impair
proof-claim-same-parity = { $left } et { $right } sont tous deux pairs ou tous deux impairs
proof-claim-multiple = { $number } est un multiple de { $divisor }
proof-claim-leaves = { $number } a pour reste { $remainder } dans la division par { $divisor }
proof-claim-same-remainder = { $left } et { $right } diffèrent d’un multiple de { $divisor }
proof-claim-just-the-carry = { $digit } n’est que la retenue
proof-claim-just-the-carry-not-zero = { $digit } n’est que la retenue et ne vaut pas 0
proof-claim-right-carries = la colonne de droite donne une retenue de { $digit }
proof-claim-bound =
    { $subject } vaut au { $end ->
        [most] plus
       *[least] moins
    } { $value }
proof-claim-between = { $subject } vaut au moins { $least } et au plus { $most }
proof-claim-its-bound =
    { $end ->
        [most] ce nombre peut valoir au plus { $value }
       *[least] ce nombre doit valoir au moins { $value }
    }
proof-claim-place-digit =
    son chiffre des { $place ->
        [0] unités
        [1] dizaines
        [2] centaines
        [3] milliers
        [4] dizaines de mille
        [5] centaines de mille
       *[6] millions
    } doit être { $digit }
proof-claim-numbered-digit = son chiffre n° { $number } depuis la droite doit être { $digit }
proof-claim-not-both = { $unknown } ne peut pas valoir à la fois { $first } et { $second }
proof-claim-not-shared = { $first } et { $second } ne peuvent pas valoir { $digit } en même temps
proof-with-notes = { $statement } ({ $notes })
proof-note-left = il reste { $values }
proof-note-candidates = candidats : { $values }
proof-note-from = { $unknowns } parmi { $values }
proof-note-carry = { $carry } { $values }
proof-given = On sait que { $rule }.
proof-given-so = Comme { $rule }, on sait que { $statement }.
proof-then = Alors { $claims }.
proof-so = Donc { $claims }.
proof-but = Mais { $claims }.
proof-suppose = Supposons que { $claims }.
proof-impossible = C’est impossible.
proof-brief-impossible = impossible
proof-brief-at = { $place } : { $fact }
proof-brief-so = { $fact } → { $result }
proof-brief-but = { $fact }, mais { $objection }
proof-brief-if = si { $supposed }, { $clash }
proof-likewise = De même, { $claims }.
proof-brief-likewise = de même { $claims }
proof-brief-out-of-reach =
    { $end ->
        [most] { $fact }, trop petit pour { $target }
       *[least] { $fact }, trop grand pour { $target }
    }
proof-brief-must-carry =
    { $carry ->
        [0] { $fact }, mais il ne doit pas y avoir de retenue
       *[other] { $fact }, mais il faut retenir { $carry }
    }
proof-brief-over-digit = { $fact }, avec { $digit } sous le trait
proof-in-column = Dans { $column }, { $statement }.
proof-in-empty-column = Dans { $column }, où il ne reste rien sous le trait, { $statement }.
proof-with-column = Et dans { $column }, { $statement }.
proof-brief-with-column = { $fact }, et { $column } : { $statement }
proof-try-in-column = Essaie ces valeurs dans { $column }, où { $statement }.
proof-ways-that-fit = Là, seules ces valeurs peuvent convenir : { $ways }.
proof-ways-that-fail = Là, on peut écarter { $ways }.
proof-from-column = D’après { $column }, { $statement }.
proof-in-column-cancelling = Dans { $column }, { $whole }, donc { $statement }.
proof-brief-cancelling = { $column } : { $letter } s’élimine, { $statement }
proof-substituted = En y reportant { $relation }, { $statement }.
proof-brief-substituted = { $column }, avec { $relation } : { $statement }
proof-name-for = { $name } pour { $meaning }
proof-write = Notons { $names }.
proof-two-columns = D’après { $first_column }, { $first }. D’après { $second_column }, { $second }.
proof-two-equations = En décomposant les nombres, les équations sont { $first } et { $second }.
proof-combined =
    { $how ->
        [subtract] En soustrayant la seconde de la première
       *[add] En les additionnant
    }, { $statement }.
proof-written-out =
    { $divisor ->
        [1] En décomposant, { $equation }, donc { $statement }.
       *[other] En décomposant, { $equation }. En regroupant et en divisant par { $divisor }, { $statement }.
    }
proof-brief-combined =
    { $how ->
        [subtract] en soustrayant { $second } de { $first }
       *[add] en additionnant { $first } et { $second }
    } : { $statement }
proof-collected =
    { $divisor ->
        [1] En décomposant et en regroupant
       *[other] En décomposant, en regroupant et en divisant par { $divisor }
    }, { $statement }.
proof-brief-collected =
    en { $divisor ->
        [1] regroupant
       *[other] regroupant et en divisant par { $divisor }
    } : { $statement }
proof-collected-in =
    En décomposant et en regroupant dans { $divisor ->
        [1] { $rule }
       *[other] { $rule }, puis en divisant par { $divisor }
    }, { $statement }.
proof-brief-collected-in =
    en regroupant dans { $divisor ->
        [1] { $rule }
       *[other] { $rule } et en divisant par { $divisor }
    } : { $statement }
proof-nines = Un nombre et la somme de ses chiffres ont le même reste dans la division par { $divisor }. En comparant les deux membres, { $statement }.
proof-brief-nines = sommes des chiffres : { $statement }
proof-nines-of-all = Un nombre et la somme de ses chiffres ont le même reste dans la division par { $divisor }. La somme de toutes les lettres est { $total }, donc { $statement }.
proof-brief-nines-of-all = sommes des chiffres, toutes les lettres faisant { $total } : { $statement }
proof-drop-even = En laissant de côté ce qui est pair, { $statement }.
proof-doubles-are-even =
    { $odd_rest ->
        [yes] Un chiffre ajouté à lui-même donne un nombre pair, et ce qui reste est impair, donc { $statement }.
       *[no] Un chiffre ajouté à lui-même donne un nombre pair, donc { $statement }.
    }
proof-drop-multiples = En laissant de côté les multiples de { $divisor }, { $statement }.
proof-capped =
    Dans { $rule }, { $number } vaut au { $end ->
        [most] plus
       *[least] moins
    } { $value }. En reportant cela, puis en décomposant et en regroupant, { $statement }.
proof-brief-capped = en regroupant avec { $cap } : { $statement }
proof-given-with-factor = On sait que { $rule }, et { $factor } divise { $divisor }.
proof-test-last-digits =
    Pour { $divisor }, { $count ->
        [1] seul le dernier chiffre compte
       *[other] seuls les { $count } derniers chiffres comptent
    } : { $statement }.
proof-test-digit-sum = Pour { $divisor }, additionne les chiffres : { $statement }.
proof-brief-digit-sum = somme des chiffres : { $statement }
proof-test-alternating = Pour { $divisor }, additionne un chiffre sur deux : { $statement }.
proof-brief-alternating = un chiffre sur deux : { $statement }
proof-test-place-values = En retirant les multiples de { $divisor } de la valeur de chaque rang, { $statement }.
proof-brief-place-values = en décomposant : { $statement }
proof-must-be = Mais cela doit donner { $value }.
proof-brief-not = pas { $value }
proof-must-end-in = Mais cela doit se terminer par { $digit }.
proof-brief-not-ending = pas …{ $digit }
proof-no-digit-fits = Aucun chiffre ne convient pour { $unknown }.
proof-brief-no-digit-fits = rien ne convient pour { $unknown }
proof-nothing-fits = Rien ne convient.
proof-brief-nothing-fits = rien ne convient
proof-not-both = { $first } et { $second } ne peuvent pas valoir { $values } en même temps.
proof-only-fit =
    { $count ->
        [1] Une seule possibilité
       *[other] Seules ces valeurs conviennent
    } : { $claims }.
proof-would-be-equal = Alors { $first } et { $second } auraient la même valeur.
proof-would-be-equal-if = Avec { $supposed }, { $first } et { $second } auraient la même valeur.
proof-work-out = On calcule : { $calculation }.
proof-estimate =
    Ici { $equation }, ce qui vaut au { $end ->
        [most] plus
       *[least] moins
    } { $work }.
proof-estimate-between = Ici { $equation }, ce qui vaut au moins { $least } et au plus { $most }.
proof-rounded =
    { $end ->
        [most] { $work } (moins de { $value })
       *[least] { $work } (plus de { $value })
    }
proof-ending = Comme { $equation }, ses { $count } derniers chiffres sont ceux de { $work }.
proof-brief-ending = { $count } derniers chiffres ({ $number }) : { $work }
proof-tails = Sur les { $count } derniers chiffres, { $statement }.
proof-brief-tails = { $count } derniers chiffres : { $statement }
proof-not-whole = Aucun nombre entier ne convient.
proof-brief-not-whole = aucun entier
proof-negative = C’est plus petit que 0.
proof-brief-negative = plus petit que 0
proof-too-long = Cela fait trop de chiffres.
proof-brief-too-long = trop de chiffres
proof-values-left = D’après sa taille et les chiffres qui restent, { $claims }.
proof-values-in-range = D’après la taille seule, { $claims }.
proof-values-that-fit = Les chiffres ne conviennent que si { $claims }.
proof-no-value-in-range = Aucun nombre de ce genre n’a la bonne taille.
proof-brief-no-value-in-range = aucun de la bonne taille
proof-no-value-fits = Les chiffres ne peuvent pas convenir.
proof-ratio = D’après { $rule }, { $first } et { $second } sont dans le rapport { $first_part } : { $second_part }, qui est irréductible. Ce sont donc { $first_part } et { $second_part } multipliés par un même entier.
proof-root-step = Quels que soient ses chiffres, { $number } est un multiple de { $divisor }, donc sa racine est un multiple de { $step }.
proof-brief-root-step = sa racine est un multiple de { $step }
proof-factor-pairs = Regarde les paires de facteurs dans { $equation }.
proof-prime-divides = Comme { $whole } est un multiple de { $multiple }, le nombre premier { $prime } divise { $first } ou { $second }.
proof-halves-differ = Il ne peut pas diviser { $number }, dont les deux moitiés seraient alors identiques.
proof-brief-halves-differ = { $number } a deux moitiés différentes
proof-square-ending = Un carré se termine par { $values }.
proof-brief-square-ending = un carré se termine par { $values }
proof-leading-zeros = Aucun nombre ne commence par 0, donc { $claims }.
proof-brief-leading-zeros = pas de 0 en tête : { $claims }
proof-starts-with-zero = Un nombre commencerait par 0.
proof-brief-starts-with-zero = un nombre commencerait par 0
proof-missing-row = Un chiffre vaut 0 si et seulement s’il n’a pas sa propre ligne, donc { $claims }.
proof-brief-missing-row = d’après leurs lignes, { $claims }
proof-rows-clash = Un chiffre vaudrait 0 et aurait une ligne, ou ne vaudrait pas 0 et n’en aurait pas.
proof-brief-rows-clash = un chiffre ne correspond pas à sa ligne
proof-copies = En recopiant les chiffres qui doivent être les mêmes, { $claims }.
proof-brief-copies = en recopiant, { $claims }
proof-copies-clash = Un chiffre et sa copie seraient différents.
proof-brief-copies-clash = un chiffre et sa copie diffèrent
proof-only-left = Il ne reste que { $value } pour { $unknown }.
proof-brief-only-left = il ne reste que { $value } pour { $unknown }
proof-none-left =
    Il ne reste aucun { $kind ->
        [number] nombre
       *[digit] chiffre
    } pour { $unknown }.
proof-brief-none-left =
    plus aucun { $kind ->
        [number] nombre
       *[digit] chiffre
    } pour { $unknown }
proof-candidates-taken =
    { $by_leftovers ->
        [yes] Pour { $unknown }, il reste { $among }, mais { $taken }.
       *[no] Jusqu’ici, { $unknown } vaut { $among }, mais { $taken }.
    }
proof-only-place =
    Les { $count } { $kind ->
        [number] nombres
       *[digit] chiffres
    } servent tous, et il n’y a que { $unknown } qui puisse valoir { $value }.
proof-brief-only-place = il faut placer { $value }, qui ne convient que pour { $unknown }
proof-no-place =
    Les { $count } { $kind ->
        [number] nombres
       *[digit] chiffres
    } servent tous, mais { $value } n’a pas de place.
proof-brief-no-place = il faut placer { $value }, mais il n’a pas de place
proof-pair = Ensemble, { $first } et { $second } prennent { $values }, qui ne peuvent donc pas aller ailleurs.
proof-brief-pair = { $first } et { $second } prennent { $values }
proof-multiply-across = Par le produit en croix, { $rule }.
proof-without-points = En multipliant les deux membres par { $times }, { $rule }.
proof-cancel = Remarque que { $equation }, donc { $rule }.
proof-blocks =
    { $count ->
        [1] Les chiffres du bloc { $blocks } vont toujours ensemble : prends-les
       *[other] Prends chacun des blocs { $blocks }
    } comme un seul nombre. En décomposant et en regroupant, { $equation }.
proof-divide-through = En divisant par { $divisor }, { $rule }.
proof-swap = Échanger { $first } et { $second } transforme une solution en une autre : cherche donc seulement celles où { $rule }.
proof-target = Une recherche trouve une solution où { $rule }. Pour montrer qu’aucune ne fait mieux, énumère toutes celles qui font au moins aussi bien.
proof-times-one = Dans { $rule }, le produit est égal au nombre que l’on multiplie.
proof-is-false = Ceci est faux : { $statement }.
proof-brief-is-false = faux : { $statement }
proof-sides-are = Les deux membres valent { $left } et { $right }.
proof-brief-sides-are = les membres valent { $left } et { $right }
proof-condition-fails = Jusqu’ici, { $claims }, et alors ceci est faux : { $statement }.
proof-brief-condition-fails = { $claims }, donc ceci est faux : { $statement }
proof-fill-in = En calculant { $work }, on complète ce qui manque.
proof-brief-fill-in = { $work } donne ce qui manque
proof-grid-order =
    { $precedence ->
        [yes] Effectue × et ÷ avant + et −.
       *[no] Effectue chaque calcul de gauche à droite, ou de haut en bas.
    }
proof-grid-division =
    { $fractions ->
        [yes] Les fractions sont permises en cours de calcul.
       *[no] Toutes les divisions tombent juste.
    }
proof-grid-no-negatives = Aucun résultat intermédiaire n’est plus petit que 0.
proof-grid-cell-names = La case r1c2 est à la ligne 1, colonne 2.
proof-in-sum = Dans { $sum }, { $statement }.
proof-sets = Ce ne peut être que { $sets }.
proof-in-some-order = { $sets } dans un certain ordre
proof-or-swapped =
    { $sets }, en échangeant peut-être le { $first ->
        [1] premier
        [2] deuxième
        [3] troisième
       *[4] quatrième
    } et le { $second ->
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    } nombre
proof-divisors =
    Dans { $sum }, { $cells } { $count ->
        [1] multiplie tout le reste, donc
       *[other] multiplient tout le reste, donc chacune
    } divise { $total } et vaut { $values }.
proof-all-divisors = Dans { $sum }, le produit des nombres est { $total }, donc chacun le divise et vaut { $values }.
proof-brief-divisors = d’après les diviseurs de { $total }, { $claims }
proof-try-each = Essaie { $values } pour { $unknown }.
proof-brief-try = essayer { $unknown }
proof-follow-each-case = Étudie chaque cas.
proof-each-case-fails = Aucun cas ne convient.
proof-others-fail =
    { $rows ->
        [1] Le cas ci-dessous est impossible, donc { $claims }.
       *[other] Les cas ci-dessous sont impossibles, donc { $claims }.
    }
proof-best-first =
    { $end ->
        [most] Pour maximiser { $goal }, essaie { $unknown } par valeurs décroissantes.
       *[least] Pour minimiser { $goal }, essaie { $unknown } par valeurs croissantes.
    }
proof-best-value-first =
    { $end ->
        [most] Pars de la plus grande valeur envisageable de { $goal }, et descends jusqu’à la première qui convient.
       *[least] Pars de la plus petite valeur envisageable de { $goal }, et monte jusqu’à la première qui convient.
    }
proof-best-left =
    { $rows ->
        [0] Prends le premier qui reste
        [1] Le premier échoue, donc prends le suivant
       *[other] Les { $rows } premiers échouent, donc prends le suivant
    } : { $claims }.
proof-case-left = Il reste ce cas : { $case }.
proof-no-other-cases = Il n’y a pas d’autre cas.
proof-heading-case = Cas
proof-heading-then = Alors
proof-heading-dead-end = Impasse
proof-heading-outcome = Résultat
proof-row = Hypothèse : { $case }. On en déduit : { $steps }.
proof-steps-left-out =
    { $fails ->
        [yes] échoue
       *[no] se conclut
    } en { $count } { $count ->
        [one] étape de plus, non affichée
       *[other] étapes de plus, non affichées
    }
proof-brief-solution = solution : { $solution }
proof-brief-as-in = { $claim }, comme dans { $example }
proof-aligned = Les lignes sont alignées comme une recherche a montré qu’elles doivent l’être, ou sinon de la première façon.
proof-other-base = L’énigme est en base { $base }, donc une colonne donne une retenue à partir de { $base }. Dans les étapes, les nombres sont écrits en base 10.
proof-columns-from-right = Les colonnes se comptent depuis la droite.
proof-root-method = La première ligne retranchée est le carré du premier chiffre de la racine. Chacune des suivantes vaut ({ $twice_base } × la racine déjà trouvée + le chiffre suivant) × ce chiffre.
proof-brought-down = Un chiffre abaissé est le même que celui du dessus, et deux lignes dont la différence est nulle ont les mêmes chiffres. Ce qu’on trouve pour l’un vaut pour l’autre.
proof-givens = On nous dit que { $claims }, et aucune autre lettre n’a le même chiffre.
proof-side-by-side = Des symboles côte à côte sont les chiffres d’un nombre, et non un produit.
proof-how-bounds = Pour obtenir une borne, on prend chaque chiffre inconnu aussi grand, ou aussi petit, que possible.
proof-carry-below-multiplier = En multipliant par 2 on retient au plus 1, par 3 au plus 2, et ainsi de suite.
proof-what-borrow-is = Dans une colonne, « emprunt » désigne ce que la colonne de droite lui a éventuellement emprunté.
proof-what-carry-out-is =
    { $kind ->
        [borrow] « Nouvel emprunt » désigne ce que la colonne emprunte elle-même.
       *[carry] « Nouvelle retenue » désigne la retenue qui sort de la colonne.
    }
proof-tall-sum = Avec { $count } nombres à ajouter, on retient au plus { $carry } dans une colonne.
proof-shorter-column = Pour trouver la plus grande retenue d’une colonne plus courte, remplace chacun de ses chiffres par { $digit } et ajoute la plus grande retenue qu’elle reçoit.
proof-printed-digits = Une lettre peut valoir un chiffre qui est déjà écrit.
proof-inner-rows = Les lignes marquées › sont des cas à l’intérieur d’un cas.
proof-solved-division = { $division }, de quotient { $quotient }
proof-solved-root = √{ $square }, de racine { $root }
proof-no-solution = L’énigme n’a donc pas de solution.
proof-forced = C’est donc la seule solution.
proof-best-value =
    Donc la plus { $end ->
        [most] grande
       *[least] petite
    } valeur de { $goal } est { $value }.
proof-only-solution =
    { $best ->
        [yes] La seule solution qui l’atteint
       *[no] Donc la seule solution
    } est { $solution }.
proof-phrase = Avec ces chiffres, { $statement }.
proof-solutions =
    { $best ->
        [yes] Il y a { $count } solutions qui l’atteignent
       *[no] Il y a donc { $count } solutions
    } : { $solutions }.
proof-solutions-with-swaps =
    { $best ->
        [yes] Il y a { $count } solutions qui l’atteignent
       *[no] Il y a donc { $count } solutions
    } : { $solutions }, et ce qu’on obtient en échangeant { $swaps }.
proof-one-value =
    Donc { $claim } dans toute { $best ->
        [yes] solution optimale
       *[no] solution
    }, par exemple { $example }.
proof-value-with-example = { $value } ({ $example })
proof-several-values =
    { $best ->
        [yes] Donc, dans les solutions optimales,
       *[no] Donc
    } { $asked } vaut { $values }.
proof-count-of-values =
    Cela fait { $count } { $count ->
        [one] valeur
       *[other] valeurs
    }.
proof-total-of-values = La somme de ses valeurs est { $total }.
proof-rest-is-free = Tout le reste est libre : on peut choisir { $choices } comme on veut, en respectant les règles sur les chiffres. Cela fait { $solutions }.
proof-too-many =
    Une recherche trouve { $best ->
        [yes] { $solutions } avec la meilleure valeur
       *[no] { $solutions }
    } : c’est trop pour les énumérer.
proof-they-have = À elles toutes, elles ont { $choices }.
proof-needs-search = Aucune démonstration trouvée n’est assez courte pour être lue : à partir d’ici, il faut une recherche.
proof-search-turning =
    { $first ->
        [yes] La recherche essaie
       *[no] Puis elle essaie
    } { $values } pour { $unknown }, et seul { $right } mène à la solution.
proof-search-starts = La recherche commence par essayer { $values } pour { $unknown }.
proof-unaligned = Les lignes peuvent s’aligner de plusieurs façons, et rien ne permet de trancher.
proof-unfinished = L’explication est incomplète : elle a été arrêtée avant la fin.
proof-shortened = Cette démonstration est trop longue pour être lue en entier, donc ses tableaux ont été abrégés.
proof-shortened-with-advice = Cette démonstration est trop longue pour être lue en entier, donc ses tableaux ont été abrégés ; { $option } montre toutes les étapes.
proof-rating =
    Degré { $grade } : { $level } (score { $score } ; { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }).
proof-rating-with-sets =
    Degré { $grade } : { $level } (score { $score } ; { $steps } { $steps ->
        [one] étape
       *[other] étapes
    } ; { $sets } combinaisons par calcul).
proof-level-easy = facile
proof-level-medium = moyen
proof-level-hard = difficile
proof-level-expert = expert
proof-technique =
    { $name ->
        [no-leading-zero] Pas de zéro en tête
        [copies] Chiffres recopiés
        [single] Dernier candidat
        [last-unknown] Dernière inconnue d’une colonne
        [leading-carry] Retenue en tête
        [work-out] Calculer un nombre
        [fill-in] Compléter ce qui manque
        [backwards] Calculer à l’envers
        [condition] Tester une condition
        [times-table] Table de multiplication
        [times-one] Multiplier par un
        [missing-row] Ligne absente
        [few-ways] Peu de possibilités
        [different-letters] Lettres différentes
        [carry-bounds] Y a-t-il une retenue ?
        [column-range] Maximum et minimum d’une colonne
        [sets] Combinaisons d’un calcul
        [divisors] Diviseurs
        [only-place] Seule place possible
        [multiply-across] Produit en croix
        [divisibility] Critères de divisibilité
        [parity] Pair et impair
        [one-tile] Un seul jeton convient
        [bank] Dernier jeton
        [gather] Regrouper les dessins identiques
        [reach] Hors d’atteinte
        [two-lines] Comparer deux calculs
        [size] Ordre de grandeur
        [last-digits] Derniers chiffres
        [place-value] Décomposer les nombres
        [read-off] Lire la réponse
        [squares] Carrés et cubes
        [pair] Paire
        [swap] Échanger des lettres
        [target] Meilleure valeur
        [relation] Une colonne dans une autre
        [combine] Additionner des équations
        [cases] Tableau de cas
        [cancel] Simplifier par un facteur
        [blocks] Blocs de lettres
        [ratio] Rapport
        [factors] Facteurs
        [remainders] Restes
        [counted-twice] Coins comptés deux fois
        [middle] Le centre
       *[casting-out-nines] Preuve par neuf
    }
proof-look-at = Regarde { $place }.
proof-look-at-both = Regarde à la fois { $first } et { $second }.
proof-look-at-two-equations = Regarde deux des équations à la fois.
proof-look-at-starts = Regarde comment les nombres commencent.
proof-look-for-copies = Cherche des chiffres qui doivent être les mêmes que d’autres.
proof-look-for-missing-row = Cherche un chiffre qui n’a pas sa propre ligne.
proof-look-for-same-row = Cherche un produit égal au nombre que l’on multiplie.
proof-look-for-simpler = Cherche une façon plus simple d’écrire l’équation.
proof-look-at-candidates = Regarde ce qui reste pour { $unknown }.
proof-look-for-place = Regarde où { $value } peut aller.
proof-look-work-out = Tu peux calculer { $number }.
proof-look-at-size = Regarde entre quelles valeurs peut se trouver { $number }.
proof-look-at-last-digits =
    Regarde { $count ->
        [1] le dernier chiffre
       *[other] les { $count } derniers chiffres
    }.
proof-look-at-rule = Utilise ceci : { $rule }.
proof-look-at-factors = Regarde les facteurs dans { $rule }.
proof-look-fill-in =
    Tu peux calculer { $count ->
        [1] le dernier chiffre
       *[other] les { $count } derniers chiffres
    }.
proof-look-at-place-values = Regarde ce que vaut chaque inconnue en comptant tous ses rangs.
proof-look-at-digit-sums = Additionne les chiffres de chaque membre.
proof-mistake-letter = { $name } ne vaut pas { $value }.
proof-mistake-in = Aucune solution n’a { $value } pour { $place }.
proof-mistake-struck =
    Le bon { $kind ->
        [number] nombre
       *[digit] chiffre
    } pour { $unknown } a été barré.
proof-check-step = à l’étape { $number }, { $flaw } : { $step }
proof-check-ending = à la fin, { $flaw }
proof-flaw =
    { $flaw ->
        [not-the-puzzles] elle utilise ce que l’énigme ne dit pas
        [arithmetic] ses calculs sont faux
        [candidates] elle se trompe sur ce qui est pris, exclu ou restant
        [list] sa liste de possibilités est fausse
        [bound] sa borne est fausse
        [cases] ses cas ne permettent pas de conclure
        [board] elle montre ce qu’elle n’a pas trouvé
       *[conclusion] sa conclusion n’est pas justifiée
    }
