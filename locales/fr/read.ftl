### French, model-written. locales/en has the notes for translators.

read-second-goal = une énigme ne peut avoir qu’une chose à maximiser ou à minimiser
read-second-question = une énigme ne peut avoir qu’une question
read-coefficient-as-number = dans la question, { $word } a été lu comme un seul nombre ; pour multiplier, écris `*`
read-option-replaces-question = { $option } remplace la question du texte
read-makes-it-a-blank = { $option } en fait un trou
read-box-as-letter = à côté d’autres formes, □ a été lu comme une lettre
read-dot-as-point = `.` a été lu comme un séparateur décimal
read-too-many-constraints = cette énigme dépasse la limite de { $limit } équations et conditions
read-if-list-use-batch = si c’est une liste d’énigmes, utilise { $option }
read-word-too-long = ce mot a { $length } symboles, et la limite est de { $limit }
read-not-a-digit-in-base = { $digit } n’est pas un chiffre en base { $base }
read-quote-a-decimal = mets un nombre en base dix entre apostrophes, comme dans '12'
read-if-digits-are-letters = si les chiffres sont ici des lettres, utilise { $option }
read-too-many-unknowns = cette énigme dépasse la limite de { $limit } lettres et trous
read-blank-not-in-puzzle = un trou n’est pas une lettre de l’énigme
read-letter-not-in-puzzle = { $letter } n’est pas une lettre de l’énigme
read-quote-the-digit = pour le chiffre { $digit }, écris '{ $value }' avec ses apostrophes
read-name-twice = { $name } désigne déjà un nombre
read-name-is-letter = { $name } ne peut pas être à la fois une lettre de l’énigme et le nom d’un nombre
read-let-comes-first = choisis un autre nom, et place `let` avant son premier emploi
read-not-a-digit-list = `{ $list }` n’est pas une liste de chiffres comme 2357 ou 1-9
read-not-a-zero-rule = ceci n’est pas une règle pour les zéros
read-expected-zero-rule = il faut `never`, `single` ou `any`
read-not-a-base = ceci n’est pas une base
read-bases = une base est un nombre de 2 à 36
read-no-digit-to-decode = ceci n’est pas un chiffre en base { $base }
read-only-digits-decode = seuls des chiffres peuvent être décodés
read-empty-input = il n’y a pas d’énigme ici : l’entrée est vide
read-try-an-example = essaie SEND + MORE = MONEY
read-puzzle-too-long = cette énigme dépasse la limite de { $mebibytes } Mio
read-condition-has-no-value = ceci est une condition, et n’a pas de valeur
read-put-it-on-its-own = mets-la à part, après un `;`
read-function-takes-several = `{ $name }` prend deux nombres ou plus, séparés par des virgules
read-function-takes-one = `{ $name }` prend un seul nombre
read-expected-one-of = il faut { $names }
read-to-multiply = pour multiplier, écris `*`
read-not-a-function = ce mot est suivi d’une parenthèse, mais n’est pas une fonction
read-subscript-not-a-base = cet indice n’est pas une base
read-number-too-long = ce nombre a { $length } chiffres, et la limite est de { $limit }
read-quote-without-number = ces apostrophes n’entourent pas un nombre
read-quoted-numbers = un nombre cité s’écrit en base dix entre deux apostrophes, comme dans '10'
read-control-character = le caractère de contrôle { $code } n’est ni une lettre, ni un chiffre, ni un opérateur
read-unknown-sign = `{ $sign }` n’est ni une lettre, ni un chiffre, ni un opérateur
read-last-mark-as-punctuation = le dernier `{ $mark }` a été lu comme une ponctuation
read-nested-too-deep = les parenthèses, signes et puissances dépassent la limite de { $limit } niveaux d’imbrication
read-bracket-never-closed = cette parenthèse n’est jamais fermée
read-expected-closing-bracket = il faut une `)` pour la fermer
read-bracket-closes-nothing = cette parenthèse ne ferme rien
read-remove-bracket = retire-la, ou ouvre-la plus tôt
read-no-operator = `{ $word }` suit `{ $previous }` sans opérateur entre les deux
read-expected-operator-before = il faut l’un des signes + - * / = avant ceci
read-only-an-expression = il ne peut y avoir ici qu’un mot ou une expression
read-word-missing-after = il manque un mot après `{ $sign }`
read-word-missing-before = il manque un mot avant `{ $sign }`
read-no-expression = il n’y a pas d’expression ici
read-expected-word = il faut un mot ou un nombre
read-if-star-is-blank = si `*` est un trou, utilise { $option }
read-stray-ellipsis = seules des décimales peuvent se poursuivre sans fin
read-write-every-term = écris tous les termes
read-mark-in-number = ce `{ $mark }` pourrait faire partie du nombre, ou être un trou
read-comma-as-thousands = une virgule dans un nombre a été lue comme un séparateur de milliers
read-and-beside-or = la portée de ce `or` n’est pas claire
read-bracket-alternatives = utilise des parenthèses, comme dans `A = 1 or (B = 2 and C = 3)`, ou mets `;` entre les énoncés
read-no-equals = ceci n’est pas une équation : il n’y a pas de `=`
read-expected-equals = il faut `=` et un total, comme dans SEND + MORE = MONEY
read-unknown-property = ceci n’est pas une propriété connue
read-no-divisor = il faut ici `when divided by` et un nombre
read-remainder-without-division = seule une division peut avoir un reste
read-figures-in-base = { $figures } a été lu en base { $base } ; pour le chiffre qui vaut { $figures }, écris '{ $figures }' avec ses apostrophes
read-unclear-period = on ne voit pas lesquels de ces chiffres se répètent
read-write-period-twice = écris-les deux fois, comme dans 0.ABAB...
read-options-clash = { $option } ne peut pas s’utiliser avec { $other }
read-too-many-named-blanks = on peut déclarer au plus { $limit } caractères comme trous
read-whole-numbers = ces noms ou dessins semblent représenter des nombres entiers, ce qui est un autre type d’énigme
read-no-digits-reach = ici chaque lettre ou dessin est un seul chiffre, et aucun choix de chiffres ne donne ces totaux
read-give-one-at-a-time = donne-les une par une
read-for-larger-base = pour une seule énigme dans une base plus grande, utilise { $option }
read-several-puzzles = il semble y avoir plusieurs énigmes : réunies, elles ont { $letters } lettres pour { $digits } chiffres
read-unknown-encoding = `{ $label }` n’est pas le nom d’un encodage
read-expected-encoding = il faut un nom comme windows-1251, gbk ou utf-16le
read-save-as-utf-8 = enregistre-le en texte brut UTF-8
read-name-encoding = ou indique son encodage, comme windows-1251 ou utf-16le, avec { $option }
read-not-in-encoding = ceci n’est pas du texte en { $encoding }
read-zipped-document = c’est un document Word, Excel ou un autre document compressé, qui n’est pas lu
read-old-office-document = c’est un ancien document Word ou Excel, qui n’est pas lu
read-utf-32 = c’est un fichier en UTF-32, qui n’est pas lu
read-pdf = c’est un PDF, qui n’est pas lu
read-rich-text = c’est un document en texte enrichi (RTF), qui n’est pas lu
read-hole-in-number = un nombre a ici une place vide, qui peut être un chiffre caché ou un simple espace
read-mark-the-hole = écris □ pour un chiffre caché, ou retire la place vide
read-state-it-or-remove-it = écris-le en symboles, ou retire-le
read-skip-unread = { $option } répond à ce qui a été lu
read-not-understood-but = ceci n’a pas été compris, et peut changer la réponse ; le reste a été lu comme `{ $reading }`
read-not-understood = ceci n’a pas été compris, et peut changer la réponse
read-coefficient-as-product = dans la question, { $word } a été lu comme un produit
read-sharing-open = la réponse peut changer selon que deux lettres peuvent ou non être le même chiffre, et l’énoncé ne le dit pas
read-add-sharing-rule = ajoute `distinct-letters` ou `shared-digits` sur une ligne à part
read-number-written-as = le nombre que décrit l’énoncé est noté { $word }
read-blanks-named =
    { $count ->
        [one] le trou est noté
       *[other] les trous sont notés
    } { $letters }
read-no-equation = il n’y a pas d’équation ici
read-too-much-prose = le texte autour de cette énigme dépasse la limite de { $limit } mots et signes
read-state-it-like = écris-le en symboles, sous une forme comme `{ $form }`
read-state-it-in-signs = écris-le en symboles, comme dans `let N = ABC; N = 7 * digitsum(N); find N`
read-not-understood-at-all = ceci n’a pas été compris, et sans cela il n’y a pas d’équation
read-too-many-lines-above = cette opération posée a plus de { $limit } lignes au-dessus d’elle
read-seems-belong-second-working = ceci semble appartenir à une seconde opération
read-part-by-empty-lines = pour plusieurs énigmes, sépare-les par des lignes vides et utilise { $option }
read-looks-like-row-does = ceci ressemble à une ligne de l’opération, mais ne s’y intègre pas
read-mend-no-row-set = corrige-la ou, si elle n’en fait pas partie, isole-la par une ligne vide
read-stroke-for-both = `{ $stroke }` dessine ici des trous et des traits, distingués d’après leur place ; des traits faits de `=` ne laissent aucun doute
read-decimal-point-working-cannot = ce `.` pourrait être un séparateur décimal, et cette opération ne peut pas en avoir
read-write-without-mark = écris le nombre sans ce signe
read-if-blank-say-so = si c’est un trou, indique-le avec { $option }
read-every-x-same-digit = chaque { $letter } a été lu comme le même chiffre
read-makes-each-a-blank = { $option } fait de chacun un trou
read-as-typed-reads-chain = { $option } le lit comme une suite d’égalités
read-does-not-continue-working = ceci ne poursuit pas l’opération
read-expected-row-subtract-what = il faut `; -`, une ligne à soustraire, `=` et ce qui reste
read-as-long-division = ceci a été lu comme une division posée
read-as-square-root = ceci a été lu comme une racine carrée posée
read-as-long-multiplication = ceci a été lu comme une multiplication posée avec ses produits partiels
read-grid-equations-no-row = cette grille d’équations n’a pas de ligne de résultats
read-expected-rule-line-under = il faut un trait ou une ligne de `=` sous cette ligne, puis les résultats
read-column-operators-no-result = cette colonne a des opérateurs, mais pas de résultat
read-expected-word-last-row = il lui faut un mot dans la dernière ligne
read-line-grid-worked-left = chaque ligne de la grille se calcule de gauche à droite ou de haut en bas ; pour un autre ordre, tape ses équations avec des parenthèses
read-expected-words-in-row = il faut { $count } mots, comme dans AB + CD = EF
read-row-does-not-result = cette ligne n’a pas un résultat par colonne
read-row-does-not-match = cette ligne ne correspond pas aux autres lignes de la grille
read-line-operators-other-columns = cette ligne a des opérateurs pour d’autres colonnes que celle du dessus
read-expected-under-word = il en faut un sous chaque mot
read-trial-divisors-left-out = les diviseurs d’essai à gauche du calcul de la racine ont été ignorés
read-adds-a-condition = { $option } ajoute une condition
read-rows-working-do-not = les lignes de cette opération ne vont pas par deux ici
read-expected-turn-row-subtract = il faut, dans l’ordre, une ligne à soustraire, un trait, et ce qui reste avec les chiffres abaissés
read-answer-working-not-number = le résultat de cette opération n’est pas un seul nombre
read-expected-number-perhaps-remainder = il faut un nombre, et peut-être un reste, comme dans 565 R 12
read-no-answer-row =
    cette opération n’a pas de { $division ->
        [yes] quotient
       *[no] racine
    }
read-write-line-above-blanks = écris le résultat sur la ligne du dessus, avec des trous s’il est inconnu
read-answer-as-blanks =
    { $division ->
        [yes] le quotient n’est pas écrit, donc il a été lu
       *[no] la racine n’est pas écrite, donc elle a été lue
    } comme des trous
read-not-clear-where-partial = on ne voit pas où finit un produit partiel et où commence le suivant
read-put-own-line-between = mets chacun sur sa ligne, ou `+` entre eux
read-seems-crossword-snake-cells = ceci ressemble à des calculs croisés ou à un serpent, mais les cases n’ont pas pu être reconnues
read-give-square-letter-write = donne une lettre à chaque case, et écris les équations horizontales et verticales
read-two-workings-side-side = ce sont deux opérations côte à côte
read-put-one-under-other = mets-les l’une sous l’autre, séparées par une ligne vide, et utilise { $option }
read-too-many-alignments = les lignes de cette opération pourraient s’aligner de plus de { $limit } façons
read-indent-row-columns-write = aligne chaque ligne sur ses colonnes, ou écris une ligne de 0 pour chaque chiffre nul
read-rows-placed-by-lengths =
    les lignes ne sont pas alignées sur leurs colonnes, donc elles ont été placées d’après leur { $ways ->
        [1] longueur
       *[other] longueur ; elles peuvent s’aligner de { $ways } façons, et les solutions de toutes sont comptées
    }
read-rows-long-multiplication-added = les lignes d’une multiplication posée s’additionnent
read-expected-no-sign = il faut `+` ou aucun signe
read-more-partial-products-multiplier = il y a plus de produits partiels que de chiffres au multiplicateur
read-expected-row-digit-then = il faut une ligne par chiffre, puis un trait et le produit
read-cannot-stand-row-working = ceci ne peut pas figurer dans une ligne d’une opération posée
read-row-is-one-number = une ligne est un seul nombre
read-if-any-digit-name-it = si cela représente un chiffre quelconque, déclare-le avec { $option }
read-not-row-working = ceci n’est pas une ligne d’une opération posée
read-expected-number-at-most = il faut un seul nombre, avec au plus un signe à côté
read-row-taken-for-carries = `{ $word }` a été pris pour des retenues et ignoré ; s’il fait partie de l’opération, aligne-le avec le reste
read-row-taken-for-title = `{ $word }` a été lu comme un titre ; s’il fait partie de l’opération, aligne-le avec le reste
read-title-or-row = ceci pourrait être un titre, ou une ligne de l’opération
read-line-up-or-set-off = aligne-le avec les autres lignes, ou mets une ligne vide en dessous
read-no-total-under-rule = il n’y a pas de total sous ce trait
read-expected-total-next-line = il faut le total à la ligne suivante
read-only-row-above-rule = c’est la seule ligne au-dessus de son trait
read-expected-two-more-numbers = il faut au moins deux nombres à additionner, chacun sur sa ligne
read-too-many-subtractions =
    il y a plus de soustractions que de chiffres { $division ->
        [yes] au quotient
       *[no] à la racine
    }
read-expected-subtraction-digit-not = il faut une soustraction par chiffre différent de 0
read-remainder-differs-from-last = ce reste diffère de la dernière ligne de l’opération
read-make-them-same-leave = rends-les identiques, ou retire l’un des deux
read-multiplication-columns-two-factors = une multiplication posée a deux facteurs
read-write-longer-product-line = écris un produit plus long en ligne, comme dans A * B * C = D
read-title-above-factors = `{ $word }`, au-dessus des deux facteurs, a été lu comme un titre
read-rows-no-sign-last = ces lignes n’ont pas de signe, et la dernière est trop longue pour être leur somme
read-multiplier-needs-x = une multiplication posée demande `x` devant son multiplicateur
read-row-comes-after-total = cette ligne vient après le total
read-write-sign-before = écris + ou - devant
read-row-follows-total-no = cette ligne suit un total, et n’a pas de signe
read-last-row-total-no = la dernière ligne est le total, et n’a pas de signe
read-expected-rule-total-under = il faut un trait et le total sous la dernière ligne additionnée
read-working-columns-either-adds = une opération posée est soit une addition, soit une multiplication de deux nombres
read-write-line-b-c = écris celle-ci en ligne, comme dans A * B + C = D
read-first-row-nothing-subtracted = il n’y a rien dont soustraire la première ligne
read-put-it-lower = mets-la plus bas
read-row-no-sign-another = cette ligne n’a pas de signe, et une autre est soustraite
read-rows-no-sign-added = les lignes n’ont pas de signe, et ont été additionnées ; écris - ou x devant la deuxième pour une autre lecture
read-option-not-for-grids = { $option } sert aux cryptarithmes, et ceci est une grille
read-not-strict = ceci n’est pas une grille au format strict
read-strict-reads-nothing-else = { $option } ne lit rien d’autre
read-remove-it = retire cela
read-for-several-use-batch = pour plusieurs énigmes, utilise { $option }
read-line-after-grid = cette ligne vient après les totaux des colonnes de la grille
read-grid-too-large = cette grille a { $size } cases de large, et la limite est de { $limit }×{ $limit }
read-grid-ends-early =
    la grille s’arrête après { $count } { $count ->
        [one] ligne
       *[other] lignes
    }, et il en faut { $needed }
read-expected-operators-next = il faut ensuite une ligne d’opérateurs
read-expected-row-next = il faut ensuite une ligne de cases
read-expected-totals-next = il faut ensuite les totaux des colonnes
read-not-a-grid-rule = ceci n’est pas une règle pour les grilles
read-expected-grid-rule = il faut `precedence`, `fractions` ou `no-negatives`
read-strict-no-mark = le format strict n’a pas d’indicateur d’ordre des octets, et n’est pas en UTF-16
read-strict-no-crlf = le format strict n’a pas de fins de ligne Windows (CRLF)
read-strict-no-empty-lines = le format strict n’a pas de lignes vides
read-strict-no-spaces = le format strict n’a pas d’espaces
read-strict-no-title = le format strict n’a pas de titre
read-strict-has = le format strict a ici `{ $character }`
read-strict-nothing-after = le format strict n’a rien après les totaux
read-without-strict = sans { $option }, ceci se lit
read-not-a-grid-given = ceci n’est pas une case de la grille avec son nombre
read-expected-grid-given = il faut une donnée comme r1c2=8
read-cell-already-holds = { $cell } contient déjà { $number }
read-sum-too-long = ce calcul dépasse la limite de { $limit } cases
read-given-twice = { $number } est donné deux fois
read-each-number-once = chaque nombre se place une seule fois
read-cell-due = il faut ici une case
read-expected-cell = il faut `.` ou un nombre de 1 à { $greatest }
read-total-too-long = ce total dépasse la limite de { $limit } chiffres
read-total-due = il faut ici un total
read-expected-total = il faut un nombre entier, comme 14 ou -5
read-expected-grid-operator = il faut l’un des signes + - x /
read-expected-one-a-column = il en faut un par colonne
read-row-operators =
    cette ligne { $count ->
        [0] n’a pas d’opérateur
        [one] a { $count } opérateur
       *[other] a { $count } opérateurs
    }, et il en faut { $needed }
read-operator-due = il faut ici un opérateur
read-row-too-long = une ligne s’arrête après { $size } cases
read-expected-row-total = il faut `=` et le total
read-after-row-total = ceci vient après le total de la ligne
read-total-is-one-number = un total est un seul nombre entier
read-only-operators = entre deux lignes de cases, il n’y a que les opérateurs des colonnes
read-line-operators =
    cette ligne a { $count } { $count ->
        [one] opérateur
       *[other] opérateurs
    }, et il en faut { $needed }
read-line-totals =
    cette ligne a { $count } { $count ->
        [one] total
       *[other] totaux
    }, et il en faut { $needed }
read-after-totals = ceci vient après les { $size } totaux des colonnes
read-list-title = `{ $title }`, à la ligne { $line } de la liste de mots, a été pris pour un titre
read-dictionary-barred =
    { $count } { $count ->
        [one] entrée écartée, que le dictionnaire marque comme taboue ou incomplète
       *[other] entrées écartées, que le dictionnaire marque comme taboues ou incomplètes
    }
read-flaw =
    l’entrée { $flaw ->
        [digit] contient un chiffre
        [hyphen] contient un trait d’union
        [apostrophe] contient une apostrophe
        [space] contient une espace
        [empty] est vide
        [too-long] est trop longue
       *[sign] contient un signe
    }
read-list-too-long = cette liste de mots dépasse la limite de { $mebibytes } Mio
read-list-empty = il n’y a pas de mots ici : la liste est vide
read-list-without-words = il n’y a pas de mots ici, et `{ $entry }`, à la ligne { $line }, n’en est pas un : { $flaw }
read-one-word-a-line = mets un mot par ligne, ou des virgules entre eux
read-list-skipped = `{ $entry }` a été ignoré, à la ligne { $line } de la liste de mots : { $flaw }
read-list-skipped-more = autres entrées ignorées : { $count }
read-list-repeats =
    { $count } { $count ->
        [one] doublon écarté
       *[other] doublons écartés
    }
read-not-a-word = `{ $entry }` n’est pas un mot : { $flaw }
read-list-under-heading = les mots ont été pris sous `{ $heading }`, à la ligne { $line } de la liste
read-list-in-columns =
    les mots ont été pris dans { $count ->
        [one] la colonne
       *[other] les colonnes
    } { $columns } de la liste
read-permute-not-a-condition = ceci n’est pas une condition sur les noms
read-permute-atoms-compare = les atomes ne se comparent qu’avec = et !=
read-permute-unknown-name =
    `{ $name }` ne fait pas partie des { $atoms ->
        [yes] noms ni des valeurs
       *[no] noms
    }
read-permute-form = la forme est : `dsl permute for "pro" domain v values 0 1 2 names A B end`
read-permute-control = ceci contient le caractère de contrôle { $code }
read-permute-missing = il manque `{ $keyword }`
read-permute-expected = il faut `{ $keyword }`, et non `{ $found }`
read-permute-repeated =
    { $item ->
        [value] la valeur `{ $text }` est répétée
       *[name] le nom `{ $text }` est répété
    }
read-permute-list-once = écris chaque élément une seule fois
read-permute-no-target = il manque la cible
read-permute-unknown-target = cible inconnue : { $target }
read-permute-targets = il faut "pro", "mzn" ou "py"
read-permute-no-domain = il manque le nom du domaine
read-permute-too-few-values = il y a plus de noms que de valeurs : { $names } pour { $values }
read-permute-no-value-left = il ne reste aucune valeur pour ce nom
read-permute-after-end = rien ne peut suivre `end`
read-permute-empty-list =
    il n’y a pas de { $item ->
        [value] valeur
       *[name] nom
    } avant ceci
read-permute-missing-before = il manque `{ $keyword }` avant ceci
read-permute-not-one =
    `{ $text }` n’est pas { $item ->
        [value] une seule valeur
       *[name] un seul nom
    }
read-permute-write-each = écris chaque élément, en les séparant seulement par des espaces
read-permute-too-many =
    ceci dépasse la limite de { $limit } { $item ->
        [value] valeurs
       *[name] noms
    }
read-permute-integer-too-long = cet entier dépasse la limite de { $limit } chiffres
read-permute-too-long = ce programme dépasse la limite de { $mebibytes } Mio
