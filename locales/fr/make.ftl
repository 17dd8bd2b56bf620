### French, model-written. locales/en has the notes for translators.

make-grades-run = les degrés vont de 1 à { $most }, et un intervalle doit être croissant, comme 1..6
make-level-has-grades = les énigmes de niveau { $level } ont les degrés { $least } à { $most }
make-grades-of-kind =
    les énigmes de ce type n’ont que { $count ->
        [one] le degré
       *[other] les degrés
    } { $grades }
make-grades-with-usual-options = avec les options habituelles, les énigmes de ce type n’ont que les degrés { $grades }
make-no-such-technique = la technique `{ $name }` n’existe pas
make-technique-not-for-kind = on ne peut pas créer d’énigmes de type { $kind } pour travailler { $technique }
make-technique-needs-options = les énigmes de type { $kind } ne font travailler { $technique } qu’avec d’autres options
make-techniques-are = les techniques pour { $kind } sont { $names }
make-technique-needs-grade = une énigme qui demande { $technique } est de degré { $grade } ou plus
make-option-not-for-kind = { $option } ne s’applique pas aux énigmes de type { $kind }
make-max-too-small = pour une telle énigme, { $option } doit valoir { $least } ou plus
make-size-runs = pour ce type d’énigme, { $option } va de { $least } à { $most }
make-no-operator = une énigme demande au moins un opérateur
make-no-division = une telle énigme ne peut qu’additionner, soustraire ou multiplier
make-digits-run = les nombres d’une telle énigme peuvent avoir de 1 à { $most } chiffres
make-addends-run = une telle énigme peut avoir de 2 à { $most } termes
make-letters-run = une telle énigme a de 2 à { $most } lettres différentes
make-with-and-without-digits = une énigme ne peut pas être à la fois avec et sans chiffres
make-crossword-options = des lettres croisées ont au moins un opérateur, et leur plus long nombre a de 2 à { $most } chiffres
make-grid-options = une grille est de taille 3, 4 ou 5, et a au moins un opérateur
make-too-many-givens = avec autant de données, il reste trop peu à résoudre
make-givens-run = une grille de { $cells } cases peut avoir de 0 à { $most } données
make-none-has-each-digit-once = aucune opération de ce genre n’a une fois chacun des chiffres de 1 à 9
make-which-have-each-digit-once = celles qui les ont sont en base 10 : sommes et différences à 3 chiffres, et produits 4x1 ou 3x2
make-dividend-comes-first = les chiffres du dividende viennent d’abord, et sont plus nombreux que ceux du diviseur, comme dans 5x2
make-root-size = une racine a une seule taille, de 2 à 5 chiffres
make-keyword-letters = un mot-clé demande { $base } lettres, toutes différentes, et celui-ci en a { $length } (différentes : { $different })
make-keyword-is-chosen = avec { $option } sans mot, un mot est choisi
make-wall-operators = une pyramide a un seul opérateur : + pour les sommes, - pour les différences ou x pour les produits
make-signs-need-a-choice = une énigme de signes manquants demande au moins deux opérateurs au choix
make-search-addends = une recherche est limitée à { $most } termes
make-no-such-theme = le thème `{ $name }` n’existe pas
make-themes-are = les thèmes sont { $names }
make-no-number-names = il n’y a pas de noms de nombres pour `{ $language }`
make-languages-are = les langues sont { $names }
make-phrase-has-no-letters = la phrase réponse n’a pas de lettres
make-list-too-short = une énigme demande { $needed } mots différents, et la liste en a { $listed }
make-too-many-named = { $words } mots ne tiennent pas dans une énigme à { $addends } termes
make-too-many-letters = il y a { $letters } lettres différentes dans { $words }, et seulement { $base } chiffres
make-every-word-too-rich = il y a { $letters } lettres différentes dans { $word }, qui en a le moins, et seulement { $base } chiffres
make-base-has-digits-enough = { $option } donne assez de chiffres
make-too-few =
    { $found ->
        [0] aucune énigme à solution unique trouvée
        [one] seulement { $found } énigme trouvée
       *[other] seulement { $found } énigmes différentes trouvées
    } avec ces options
make-too-few-of-level =
    { $found ->
        [0] aucune énigme de niveau { $level } à solution unique trouvée
        [one] seulement { $found } énigme de niveau { $level } trouvée
       *[other] seulement { $found } énigmes différentes de niveau { $level } trouvées
    } avec ces options
make-too-few-of-grade =
    { $found ->
        [0] aucune énigme de degré { $grade } à solution unique trouvée
        [one] seulement { $found } énigme de degré { $grade } trouvée
       *[other] seulement { $found } énigmes différentes de degré { $grade } trouvées
    } avec ces options
make-too-few-for-technique =
    { $found ->
        [0] aucune énigme à solution unique trouvée
        [one] seulement { $found } énigme trouvée
       *[other] seulement { $found } énigmes différentes trouvées
    } pour travailler { $technique } avec ces options
make-other-techniques = elles donnent en revanche des énigmes pour { $techniques }
make-other-grades = elles donnent en revanche des énigmes de degré { $grades }
make-other-levels = elles donnent en revanche des énigmes de niveau { $levels }
make-stopped-by-user =
    arrêt par Ctrl-C après { $made } { $made ->
        [one] énigme créée
       *[other] énigmes créées
    } : la série est incomplète
make-stopped-by-time =
    arrêt par la limite de temps après { $made } { $made ->
        [one] énigme créée
       *[other] énigmes créées
    } : la série est incomplète
make-no-twin = trop peu d’autres énigmes trouvées du même type et du même degré ({ $grade })
make-try-other = essaie une autre valeur pour { $option }
make-try-larger = essaie une plus grande valeur pour { $option }
make-try-value = essaie { $option }
make-try-without = retire { $option }
make-try-keyword = essaie { $word }
make-try-phrase = essaie { $phrase }
make-try-fewer-letters = utilise moins de lettres différentes
make-try-shorter-word = indique un mot plus court
make-try-leaner-phrase = essaie une phrase avec moins de lettres différentes
make-try-long-multiplication = crée une multiplication posée, pour des énigmes plus difficiles
make-try-skeleton = retire { $option }, pour obtenir un squelette
make-try-no-givens = retire { $option }, et chaque grille n’aura que les données nécessaires
make-try-other-sets = modifie { $option } : plus il y a de combinaisons, plus la grille est difficile
make-nearest-sets = au plus près, ces grilles donnent environ { $option }
make-try-other-words = essaie d’autres mots
make-try-other-list = donne une autre liste dans { $option }
make-try-longer-total = choisis un total au moins aussi long que le mot { $addend }
make-note-long-proof = ces options donnent trop peu d’énigmes à démonstration courte, donc une plus longue a été acceptée
make-note-letters-revealed = les mots seuls donnent trop peu d’énigmes de ce genre, donc certaines ont des lettres dévoilées
make-note-common-words = la liste seule donne trop peu d’énigmes de ce genre, donc certaines ont aussi des mots courants
make-note-total-in-digits = certains mots n’ont donné aucune énigme courte faite de mots seuls, donc leur résultat est écrit en chiffres
make-note-each-digit-once = les cases vides donnent trop peu d’énigmes de ce genre, donc certaines utilisent une fois chacun des chiffres de 1 à 9
make-note-bank-added = les plateaux de ce degré demandent une réserve de jetons, donc ils en ont une
make-note-phrase-punctuation = la phrase réponse est écrite sans sa ponctuation
make-note-words-too-rich = mots écartés, car ils ont plus de lettres différentes qu’il n’y a de chiffres : { $words }
make-words-unused = dans aucune de ces énigmes : { $words }
make-offers-run = de 1 à { $most } énigmes peuvent être proposées
make-nothing-to-compose = il n’y a pas ici de lettres avec lesquelles composer
make-too-many-gaps = une phrase peut avoir au plus { $most } trous
make-note-as-it-stands = telle quelle, cette énigme a { $solutions }
make-no-offer = aucune énigme bien posée proche de cette phrase n’a été trouvée
make-no-offer-many-letters = cette phrase a { $letters } lettres différentes pour { $base } chiffres, et aucune base plus grande n’en fait une énigme bien posée
make-addend-longer-than-total = { $addend } est plus long que le total { $total }, donc l’addition est impossible dans toute base, quoi qu’on ajoute
make-change-none = sans changement
make-change-given = sachant { $givens }
make-change-greatest = { $word } le plus grand possible
make-change-least = { $word } le plus petit possible
make-change-base = en base { $base }
make-change-repeated = en répétant { $words }
make-change-added = en ajoutant { $word }
make-change-filled = avec { $words }
make-theme-name =
    { $topic ->
        [animals] Animaux
        [colours] Couleurs
        [common] Mots courants
        [fantasy] Imaginaire
        [food] Nourriture
        [home] Maison
        [music] Musique
        [nature] Nature
        [ocean] Océan
        [phrases] Expressions
        [school] École
        [science] Sciences
        [space] Espace
        [sport] Sport
        [travel] Voyages
        [weather] Météo
       *[other] { $topic }
    }
