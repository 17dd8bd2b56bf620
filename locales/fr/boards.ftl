### French, model-written. locales/en has the notes for translators.

boards-too-many-unknowns = ce plateau dépasse la limite de { $limit } inconnues
boards-number-too-long = ce nombre dépasse la limite de { $limit } chiffres pour un plateau
boards-cross-math-too-large = ce plateau dépasse la limite de { $limit } lignes et colonnes
boards-square-too-large = ce carré magique dépasse la limite de { $limit } lignes
boards-too-many-rows = ceci dépasse la limite de { $limit } lignes
boards-too-many-gaps = ceci dépasse la limite de { $limit } emplacements de signes
boards-number-due = il faut ici un nombre ou un trou
boards-run-without-equals = la suite de cases qui passe par ce signe n’a pas de `=`
boards-stray-cell = cette case n’appartient à aucune égalité
boards-line-up = chaque signe demande un nombre ou un trou de chaque côté, en ligne ou en colonne
boards-wall-misshapen = chaque étage d’une pyramide a une brique de plus que le précédent, et ceux-ci en ont { $lengths }
boards-square-misshapen = un carré magique a 3 lignes ou plus, et autant de cases dans chacune, mais ces lignes en ont { $lengths }
boards-triangle-misshapen = un triangle magique a un cercle, puis des lignes de deux, puis un côté complet, et ces lignes en ont { $lengths }
boards-mark-blanks = marque chaque place vide par `?`
boards-wall-not-upside-down = le texte dit qu’une brique vient des deux du dessus, mais cette pyramide a sa pointe en haut
boards-no-equation = il n’y a ici aucune égalité de nombres entiers
boards-phrase-does-not-fit = ceci ne convient pas au plateau, ou contredit le reste
boards-phrase-does-not-fit-help = retire-le, ou modifie le dessin
boards-option-not-read = ceci ne se lit ni comme un intervalle, ni comme une formule avec les lettres du plateau
boards-rules-for-digits = c’est un plateau de nombres entiers, donc les options de bases, de chiffres et de trous ne s’y appliquent pas
boards-twenty-four = c’est le jeu du 24, où l’ordre des nombres et les parenthèses sont libres, et Sumsmith ne le résout pas
boards-twenty-four-help = pour un ordre donné, mets un trou à la place de chaque signe, comme dans `(7 ? 8 ? 8) ? 4 = 24`
boards-unread = cette phrase n’a pas été comprise, et elle peut décider de la réponse
boards-forms = un plateau accepte `numbers 1-20`, `Numbers: 3 4 4 12`, `distinct`, `sum 15`, des équations avec ses lettres, et `find x + y`
boards-unread-help = { $setting } résout le plateau sans elle
boards-read-as-numbers = avec de simples chiffres il n’y a pas de solution, donc la lecture s’est faite en nombres entiers
boards-read-as-signs = les trous entre les nombres ont été lus comme des signes
boards-we-have = On a { $equation }.
boards-work-forwards = Calcule { $equation } pas à pas : { $work }.
boards-work-backwards = Calcule à l’envers à partir de { $equation } : { $work }.
boards-so = Donc { $results }.
boards-so-total = Donc le total de chaque alignement est { $name } = { $value }.
boards-obstacle =
    Alors { $name } vaudrait { $value }, { $obstacle ->
        [not-whole] qui n’est pas un nombre entier
        [negative] qui est plus petit que 0
        [out-of-range] qui est hors de l’intervalle
        [no-tile] et il ne reste pas de tel jeton
        [taken] qui est déjà pris
       *[ruled-out] qui a été exclu
    }.
boards-gather = Regroupe les termes semblables dans { $equation } : { $left }.
boards-multiple-of-sum = { $times } fois { $equation }
boards-add-sums = Additionne { $added }. Il reste { $left }.
boards-subtract-sums = Pars de { $from } et soustrais { $taken }. Il reste { $left }.
boards-add-and-subtract-sums = Additionne { $added }, et soustrais { $taken }. Il reste { $left }.
boards-counted-twice = Reporte { $first } et { $second } dans { $top }. La brique du milieu compte deux fois, et il reste { $left }.
boards-in-terms-of = Exprime ce qui manque en fonction de { $name }.
boards-link = D’après { $equation }, { $result }.
boards-put-into = Alors { $equation } devient { $filled }, et il reste { $left }.
boards-middle = Les quatre alignements qui passent par le centre couvrent chaque case une fois, et le centre trois fois de plus. Les trois lignes couvrent chaque case une fois. Donc le triple du centre est le total d’une ligne : { $left }.
boards-from-the-bottom = Remplace chaque brique vide par les deux du dessous, en descendant autant qu’il le faut : { $equations }. En résolvant, il reste { $left }.
boards-shared-out = Les lignes contiennent chaque nombre une fois, donc la somme de leurs totaux est celle de tous les nombres : { $left }.
boards-all-tiles = { $equation } (tous les jetons)
boards-that-is-false = C’est faux.
boards-only-these-fit =
    { $source ->
        [narrowed] Avec ce qui est encore possible, { $equation } ne peut être que { $ways }.
        [tiles] Avec les jetons qui restent, { $equation } ne peut être que { $ways }.
        [signs] Essaie les signes dans { $equation } : ce ne peut être que { $ways }.
       *[numbers] Avec les nombres possibles, { $equation } ne peut être que { $ways }.
    }
boards-only-these-in-some-order = Pour avoir { $equation } avec ce qui reste, { $names } ne peuvent être que { $choices }, dans un certain ordre.
boards-nothing-fits =
    { $source ->
        [narrowed] Rien de ce qui est encore possible ne vérifie
        [tiles] Aucun choix parmi les jetons qui restent ne vérifie
        [signs] Aucun choix de signes ne vérifie
       *[numbers] Aucun choix parmi les nombres possibles ne vérifie
    } { $equation }.
boards-can-make =
    { $count ->
        [0] { $work } ne donne aucun entier
       *[other] { $work } donne { $results }
    }
boards-by-trying-signs =
    { $divides ->
        [yes] Essaie chaque paire de signes et ne garde que les entiers : { $claims }.
       *[no] Essaie chaque paire de signes : { $claims }.
    }
boards-brief-by-trying-signs =
    { $divides ->
        [yes] en ne gardant que les entiers : { $claims } ; jamais { $total }
       *[no] { $claims } ; jamais { $total }
    }
boards-total-comes-from = Le total ne s’obtient qu’avec { $ways }.
boards-is-one-of = { $name } vaut { $values }
boards-sign-is = { $name } est { $sign }
boards-last-left =
    Le seul { $tiles ->
        [yes] jeton
       *[no] nombre
    } qui reste pour { $name } est { $value }.
boards-none-left =
    Il ne reste aucun { $tiles ->
        [yes] jeton
       *[no] nombre
    } pour { $name }.
boards-only-place = Tous les jetons doivent servir, et la seule place qui reste pour { $tile } est { $name }.
boards-no-place = Tous les jetons doivent servir, mais il ne reste aucune place pour { $tile }.
boards-too-small = Quels que soient les signes dans { $equation }, le côté gauche vaut au plus { $bound }, ce qui est trop peu.
boards-too-large = Quels que soient les signes dans { $equation }, le côté gauche vaut au moins { $bound }, ce qui est trop.
boards-fails =
    Mais { $equation } { $exact ->
        [yes] n’est pas vrai selon les règles
       *[no] est faux
    }.
boards-try-each = Possibilités pour { $name } : { $values }. Essaie-les tour à tour.
boards-suppose = Supposons { $assignment }.
boards-brief-gives = { $equation }, donc { $result }
boards-brief-obstacle =
    { $assignment }, { $obstacle ->
        [not-whole] pas un entier
        [negative] plus petit que 0
        [out-of-range] hors de l’intervalle
        [no-tile] et ce jeton manque
        [taken] déjà pris
       *[ruled-out] déjà exclu
    }
boards-brief-clash = { $equations } sont incompatibles
boards-brief-nothing-fits = rien ne vérifie { $equation }
boards-brief-last-left = il ne reste que { $value } pour { $name }
boards-brief-none-left = il ne reste rien pour { $name }
boards-brief-only-place = { $tile } ne convient que pour { $name }
boards-brief-no-place = { $tile } ne va nulle part
boards-brief-too-small = au plus { $bound }, trop peu
boards-brief-too-large = au moins { $bound }, trop
boards-brief-fails = { $equation } est faux
boards-look-at = Regarde { $sums }.
boards-look-at-unknown = Regarde ce qui peut encore aller dans { $name }.
boards-look-at-tile = Cherche une place pour le jeton { $tile }.
boards-mistake = { $name } ne vaut pas { $value }.
boards-total-is-called = Appelons { $name } le total de chaque alignement.
boards-total-is = Chaque alignement a pour total { $total }.
boards-signs-rule = Chaque lettre, seule ou entre crochets, marque la place d’un signe. Fais × et ÷ avant + et −.
boards-solved = Chaque étape était imposée, donc c’est la seule solution.
boards-answer = Donc { $asked } = { $value }.
boards-no-solution = Il n’y a donc pas de solution.
boards-by-search = À partir d’ici, aucun raisonnement court n’est connu, et une recherche fait le reste.
boards-unfinished = La démonstration a été arrêtée ici : elle est incomplète.
boards-check-fails = l’étape { $number } n’est pas justifiée
boards-check-ending-fails = les étapes ne mènent pas à la conclusion
boards-tiles-left = Jetons restants : { $tiles }
