### French, model-written. locales/en has the notes for translators.

game-coach-so = Donc la case jaune vaut { $digit }.
game-coach-so-not-zero = Donc la case jaune ne vaut pas 0.
game-coach-zero-question = La case jaune est le premier chiffre d’un nombre. Un nombre peut-il commencer par 0 ?
game-coach-zero-answer = Aucun nombre ne commence par 0.
game-coach-equation = { $equation }.
game-coach-longer-question = Le total a plus de chiffres que les nombres du dessus. La case jaune n’est donc qu’une retenue. Combien peut-elle valoir ?
game-coach-longer-answer = Deux chiffres et une retenue font au plus 19, donc la retenue vaut 0 ou 1. Aucun nombre ne commence par 0.
game-coach-whole-number = Un nombre est caché, et c’est { $sum }. Combien cela fait-il ?
game-coach-which-digit =
    La case jaune reçoit son chiffre des { $place ->
        [0] unités
        [1] dizaines
        [2] centaines
        [3] milliers
        [4] dizaines de mille
       *[other] centaines de mille
    }.
game-coach-look =
    Regarde les { $place ->
        [0] unités
        [1] dizaines
        [2] centaines
        [3] milliers
        [4] dizaines de mille
       *[other] centaines de mille
    }.
game-coach-column-with-carry = Avec la retenue, on a { $equation }.
game-coach-column = On a { $equation }.
game-coach-one-pair = Une seule paire de chiffres convient. Lequel va dans la case jaune ?
game-coach-so-far = Avec la retenue de { $carry }, on a déjà { $known }.
game-coach-must-carry = { $known } est plus grand que { $digit }, donc cette colonne doit faire { $total }.
game-coach-goes-with = Combien faut-il ajouter à { $known } pour faire { $total } ?
game-coach-carried = N’oublie pas la retenue de { $carry }.
game-coach-what-is = Combien font { $sum } ?
game-coach-last-digit = Seul son dernier chiffre va dans la case jaune.
game-coach-lent-more = La colonne de droite a emprunté 1, donc on enlève ici { $taken } en tout.
game-coach-what-top = Quel nombre, moins { $taken }, donne { $left } ?
game-coach-ten-borrowed = Seul son dernier chiffre va dans la case jaune, car la dizaine est empruntée.
game-coach-zero-lent = Le 0 a emprunté dix et prêté 1 : il devient 9.
game-coach-lent = La colonne de droite a emprunté 1, donc le { $top } devient { $now }.
game-coach-borrow = { $top } est trop petit, alors emprunte dix. Cela fait { $more }.
game-coach-what-taken = { $top } moins combien donne { $left } ?
game-no-such-date = cette date n’existe pas
game-shared-blank = un trou de cette énigme figure dans deux équations, ce qu’une partie ne permet pas
game-shared-blank-help = écris une lettre à sa place
game-number-out-of-reach = cette énigme demande un nombre négatif ou de plus de 15 chiffres, qu’on ne peut pas taper dans une partie
game-save-bad-puzzle = cette sauvegarde est endommagée, et son énigme est illisible : { $error }
game-no-mistakes = Aucune erreur, et encore { $count } à trouver.
game-wrong-digits =
    { $count } { $count ->
        [one] chiffre faux
       *[other] chiffres faux
    }
game-wrong-entries =
    { $count } { $count ->
        [one] réponse fausse
       *[other] réponses fausses
    }
game-wrong-carries =
    { $count } { $count ->
        [one] retenue fausse
       *[other] retenues fausses
    }
game-wrong-strikes =
    { $count } { $count ->
        [one] candidat barré
       *[other] candidats barrés
    } à tort
game-mistakes = Signalé sur le plateau : { $mistakes }.
game-too-many-symbols = cette énigme dépasse la limite de { $limit } symboles de la page
game-too-many-symbols-help = la ligne de commande peut quand même la résoudre
game-guide-dead-end = Une impasse ! L’essai avec { $value } ne peut pas marcher. Vois-tu pourquoi ?
game-guide-learnt = Tu sais maintenant que la case jaune ne vaut pas { $value }.
game-guide-wrong-strike = Un chiffre que tu as barré peut encore aller dans la case jaune.
game-guide-good-start = C’est un bon début.
game-guide-not-right = { $value } ne convient pas dans la case jaune.
game-guide-try = Plus rien n’est imposé, alors essaie un cas. Que se passe-t-il si la case jaune vaut { $value } ?
game-guide-what-not = Qu’est-ce qui ne peut pas aller dans la case jaune ?
game-guide-what-carry = La petite case jaune sert à une retenue. Quelle retenue arrive dans sa colonne ?
game-guide-what-letter = Quel chiffre se cache derrière { $letter } ?
game-guide-what-picture = Quel nombre se cache derrière { $picture } ?
game-guide-what-sign = Quel signe va dans le cercle jaune ?
game-guide-what-box = Que faut-il mettre dans la case jaune ?
game-guide-look-at-sums =
    Regarde { $count ->
        [one] le calcul encadré
       *[other] les calculs encadrés
    }.
game-already-solved = l’énigme est résolue, il n’y a donc pas d’indice à donner
game-link-later = ce lien vient d’une version plus récente de Sumsmith
game-link-damaged = ce lien est endommagé ou tronqué
game-link-damaged-help = recopie-le en entier
game-cleared = ce chiffre est déjà placé ({ $place }), ce qui le retire d’ici
game-cleared-help = efface-le là-bas, ou désactive ce retrait dans le menu
game-no-such-place = cette énigme n’a pas cet emplacement
game-given = ce chiffre est donné, et ne change pas
game-not-an-option = { $value } ne peut pas aller là
game-erase-first = efface d’abord ce qui y est écrit
game-no-set-left = plus aucune combinaison ne convient à ce calcul, il y a donc une erreur
game-no-set-left-help = annule, ou restaure les candidats du calcul
game-too-many-notes = une case peut contenir { $limit } notes
game-save-cut-short = cette sauvegarde est endommagée : elle est tronquée
game-save-part-missing = cette sauvegarde est endommagée : un élément manque ou n’est pas du bon type, à la ligne { $line }, colonne { $column }, ou avant
game-save-broken = cette sauvegarde est endommagée : son texte est abîmé à la ligne { $line }, colonne { $column }
game-save-too-long = cette sauvegarde dépasse la limite de 8 Mio
game-save-foreign = ceci n’est pas une sauvegarde de Sumsmith
game-save-later = cette partie a été enregistrée par une version plus récente de Sumsmith, au format { $version }
game-update = mets Sumsmith à jour pour l’ouvrir
game-save-no-version = cette sauvegarde est endommagée : elle n’a pas de version
game-save-left-alone = elle a été laissée telle quelle
game-save-moves-missing = cette sauvegarde est endommagée : il manque des coups
game-save-bad-move = cette sauvegarde est endommagée : le coup { $number } ne correspond pas à son énigme
game-fault-same = déjà placé ailleurs : { $place }
game-fault-leading-zero = un nombre ne peut pas commencer par 0
game-fault-no-tile = il n’y a pas de jeton { $number }
game-fault-tile-overused = il n’y a pas assez de jetons { $number }
game-fault-out-of-range = { $number } ne fait pas partie des nombres de cette énigme
game-label-carry = retenue de la colonne { $number } depuis la droite
game-label-cell = ligne { $row }, colonne { $column }
game-label-blank = trou { $number }
game-label-box = case { $number }
game-label-sign = signe { $number }
game-the-carry = la retenue de la colonne { $number } depuis la droite
game-the-cell = la case de la ligne { $row }, colonne { $column }
game-now-is = Maintenant, { $place } vaut { $value }.
game-now-empty = Maintenant, { $place } est de nouveau vide.
game-now-restored = Maintenant, { $place } a retrouvé ses candidats.
game-now-struck = Maintenant, { $place } ne peut pas valoir { $values }.
game-the-carry-into-tens = la retenue des dizaines
game-the-carry-into-hundreds = la retenue des centaines
game-the-carry-into-thousands = la retenue des milliers
game-equation = égalité { $number }
game-no-such-sum = cette énigme n’a pas ce calcul
