### French, model-written. locales/en has the notes for translators.

cli-label-error = erreur
cli-label-help = aide
cli-note = note : { $note }
cli-typed-puzzle = énigme
cli-standard-input = entrée standard
cli-standard-output = sortie standard
cli-error-in-file = { $file } : { $error }
cli-bad-line = erreur : ligne { $line } : { $error }
cli-progress = { $bar } { $done }, encore { $time }
cli-puzzles-done =
    { $count } { $count ->
        [one] énigme
       *[other] énigmes
    }
cli-type-the-text =
    Tape ou colle le texte, puis appuie sur { $windows ->
        [yes] Ctrl-Z et Entrée
       *[no] Ctrl-D
    } sur une nouvelle ligne.
cli-unreadable = lecture impossible : { $cause }
cli-folder-not-file = { $name } est un dossier, pas un fichier
cli-no-such-file = ce fichier n’existe pas : { $name }
cli-check-the-path = vérifie le chemin ; si tu les tapes à sa place, il faut un `=` dans une énigme et des virgules entre des mots
cli-input-cut-off =
    arrêt par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } avant la fin de l’entrée
cli-empty-batch = il n’y a pas d’énigme ici : l’entrée est vide
cli-batch-stopped =
    arrêt par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } : les réponses sont incomplètes et s’arrêtent avant la ligne { $line }
cli-cannot-write = impossible d’écrire { $name } : { $cause }
cli-cannot-write-no-folder = impossible d’écrire { $name } : le dossier n’existe pas
cli-cannot-write-read-only = impossible d’écrire { $name } : il est en lecture seule
cli-cannot-write-link-loop = impossible d’écrire { $name } : ses liens forment une boucle
cli-two-outputs = deux sorties sont le même fichier : { $name }
cli-input-is-output = l’entrée et la sortie sont le même fichier : { $name }
cli-write-elsewhere = écris dans un autre fichier
cli-read-as = Lu ainsi :
cli-key = Clé : { $key }
cli-key-needs-letters = { $option } sert aux énigmes à lettres, et celle-ci n’en a pas
cli-at-least = au moins { $count }
cli-only-solution = C’est la seule solution.
cli-first-solution = C’est la première solution trouvée ; il peut y en avoir d’autres.
cli-some-listed =
    { $best ->
        [yes] { $count } solutions atteignent cette valeur
       *[no]
            { $count ->
                [1] Exactement une solution
               *[other] { $count } solutions
            }
    } ; la liste en donne { $listed } ({ $option } les donne toutes).
cli-count-incomplete =
    arrêt par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } : le décompte est incomplet
cli-stats =
    Stratégie { $strategy } : { $assignments } { $assignments ->
        [one] affectation essayée
       *[other] affectations essayées
    }, { $tests } { $tests ->
        [one] test
       *[other] tests
    }, { $time }.
cli-column-strategy = stratégie
cli-column-assignments = affectations
cli-column-tests = tests
cli-column-solutions = solutions
cli-column-time = temps
cli-unique = OK : cette énigme est bien formée et a exactement une solution.
cli-fair = OK : cette énigme est bien formée et a une seule réponse. { $answer }
cli-not-fair = Énigme mal posée : { $answer }
cli-not-unique = Pas de solution unique : { $solutions }. Deux d’entre elles diffèrent par { $differences }.
cli-difference = { $name } ({ $first } ou { $second })
cli-try-compose = `sumsmith compose` cherche des énigmes bien posées proches de celle-ci.
cli-verified =
    { $steps ->
        [0] Il n’y avait aucune étape à vérifier.
        [1] Le vérificateur a confirmé l’étape.
        [2] Le vérificateur a confirmé les deux étapes.
       *[other] Le vérificateur a confirmé les { $steps } étapes.
    }
cli-verified-but-for-ending = Le vérificateur a confirmé les étapes. La conclusion repose sur une recherche, qu’il ne vérifie pas.
cli-checker-stopped = le vérificateur a été arrêté : la vérification est incomplète
cli-explanation-incomplete = arrêt : l’explication est incomplète
cli-mistake-in-givens = Il y a une erreur dans les données : { $mistake }
cli-hint-stopped = Arrêt avant qu’une étape soit trouvée.
cli-hint-solved = Il n’y a pas d’étape suivante : l’énigme est résolue.
cli-hint-stuck = Il n’y a pas d’étape suivante : la logique ne va pas plus loin.
cli-search-stopped =
    arrêt par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } après { $count } { $count ->
        [one] énigme
       *[other] énigmes
    } : la recherche est incomplète
cli-search-found-nothing = ces mots ne donnent aucune énigme de ce genre ; ajoute des mots ou augmente { $option }
cli-no-set = aucune combinaison ne vérifie ce calcul
cli-census-heading = comb  calc
cli-census-total = { $sets } combinaisons pour { $sums } calculs différents.
cli-running = Sumsmith tourne à cette adresse. Appuie sur Ctrl-C pour l’arrêter ; le navigateur garde ta partie.
cli-no-browser = aucun navigateur n’a pu être lancé : ouvre l’adresse toi-même
cli-cannot-serve = impossible de servir le jeu : { $cause }
cli-port-taken = le port { $port } est pris, peut-être par un autre `sumsmith play` ; les parties enregistrées là-bas n’apparaîtront pas ici
cli-cannot-listen = impossible d’écouter sur le port { $port } : { $cause }
cli-choose-port = choisis-en un autre avec { $option }, ou n’importe lequel avec { $any }
cli-only-own-page = Sumsmith ne répond qu’à sa propre page.
cli-no-such-page = Cette page n’existe pas.
cli-request-too-slow = la requête a mis trop de temps à arriver
cli-request-failed = Sumsmith a échoué sur cette requête ; ta partie est conservée
