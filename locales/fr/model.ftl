### French, model-written. locales/en has the notes for translators.

model-list-comma = { $rest }, { $last }
model-list-and = { $rest } et { $last }
model-list-or = { $rest } ou { $last }
model-list-sentences = { $rest } { $last }
model-list-advice = { $rest } ; { $last }
model-thousands-separator = { "\u202F" }
model-decimal-mark = ,
model-option = l’option { $name }
model-option-set-to = l’option { $name } réglée sur { $value }
model-error-with-help = { $error } ; { $help }
model-error-at = ligne { $line }, colonne { $column } : { $error }
model-error-in-option = { $option } : { $error }
model-about-puzzle = énigme { $number } : { $remark }
model-about-line = ligne { $number } : { $remark }
model-not-read = non lu : « { $text } »
model-is-prime = { $number } est premier
model-is-square = { $number } est un carré parfait
model-is-cube = { $number } est un cube parfait
model-is-triangular = { $number } est un nombre triangulaire
model-is-even = { $number } est pair
model-is-odd = { $number } est impair
model-is-divisible = { $number } est divisible par { $divisor }
model-is-not-divisible = { $number } n’est pas divisible par { $divisor }
model-leaves-remainder = { $number } a pour reste { $remainder } dans la division par { $divisor }
model-division-with-remainder = { $division } = { $quotient } reste { $remainder }
model-phrase-spells = { $digits } se lit { $letters }
model-line-row = la ligne { $number }
model-line-column = la colonne { $number }
model-line-falling-diagonal = la diagonale qui part d’en haut à gauche
model-line-rising-diagonal = la diagonale qui part d’en haut à droite
model-line-across = le calcul horizontal depuis la ligne { $row }, colonne { $column }
model-line-down = le calcul vertical depuis la ligne { $row }, colonne { $column }
model-line-brick = la brique { $place } de la ligne { $row }
model-line-left-side = le côté gauche
model-line-right-side = le côté droit
model-line-bottom-side = le côté du bas
model-line-path = le chemin
model-solutions-in-all =
    { $count ->
        [0] zéro solution
        [1] exactement une solution
       *[other] { $count } solutions
    }
model-solutions-so-far =
    { $count ->
        [0] zéro solution pour l’instant
        [one] au moins { $count } solution
       *[other] au moins { $count } solutions
    }
model-number-too-large = une puissance ou un produit de cette énigme dépasse la limite de { $bits } bits, ou un nombre premier dépasse 24 chiffres
model-stopped-by-user = arrêt par Ctrl-C avant la fin du calcul
model-stopped-by-time = arrêt par la limite de temps avant la fin du calcul
model-no-such-base = la base { $base } n’existe pas
model-bases = les bases vont de 2 à 36
model-expected-sets-figure = il faut un nombre comme 12 ou 16.5
model-unbounded = aucune borne supérieure n’a été trouvée pour les nombres de cette énigme, donc on ne peut pas compter toutes ses solutions
model-give-a-range = donne un intervalle, comme `numbers 1-20`, ou davantage de ses nombres
model-no-such-language = Sumsmith n’écrit pas la langue `{ $code }`
model-languages = les langues sont { $codes }
