### French, model-written. locales/en has the notes for translators.

web-pages = Pages
web-learn = Cours
web-play = Jouer
web-solve = Résoudre
web-make = Créer
web-menu = Menu
web-working = Calcul en cours…
web-cancel = Annuler
web-welcome-title = Trouve les chiffres cachés
web-welcome-teaser = Quarante et quelques plus un nombre finissant par sept font 82
web-welcome-body = Ici, chaque énigme se résout en raisonnant, sans deviner. Par où veux-tu commencer ?
web-welcome-course = Suivre le cours
web-welcome-course-note = De courtes leçons, à partir de cette addition
web-welcome-game = Faire une partie
web-welcome-game-note = Une grille facile, avec des indices si tu veux
web-time = Temps
web-new-game = Nouvelle partie
web-new-game-short = Nouveau
web-go-back = Revenir
web-keep-guess = Garder
web-pad = Pavé
web-tool-undo = Annuler
web-tool-redo = Rétablir
web-tool-erase = Effacer
web-tool-guess = Essai
web-tool-check = Vérifier
web-tool-hint = Indice
web-tip-candidate = Sur un candidat : un clic le barre, le clic droit le remet, et le clic du milieu ou le double-clic l’inscrit. Ctrl et clic ne fait que choisir la case.
web-tip-choosing = Le premier clic ne fait que choisir
web-tip-total = Sur un total : un clic liste ses combinaisons, le clic du milieu barre ce qui n’est dans aucune, et le clic droit restaure.
web-tip-number = Choisis une case et tape son nombre. Choisis-la à nouveau pour en commencer un autre. Noter inscrit en petit les nombres qui pourraient y aller.
web-rules-and-keys = Règles et touches
web-type-in = Saisir une énigme
web-puzzle = Énigme
web-blank-grid = Grille vide
web-edit-grid = Un point est une case vide, un nombre est une donnée et # sert de remplissage. La dernière ligne contient les totaux des colonnes.
web-edit-alphametic = Tape une équation, ou colle une addition, une multiplication ou une division posée telle qu’elle est imprimée. Les données suivent un point-virgule.
web-edit-cross-math = Dispose les égalités comme elles se croisent, avec ? pour chaque case vide.
web-edit-links-title = Liens
web-edit-links = Colle un lien de n’importe quelle copie de Sumsmith pour jouer ici à son énigme.
web-solve-title = Résoudre une énigme
web-solve-label = Colle un cryptarithme, une opération posée, une grille ou un plateau de nombres, avec le texte qui l’entoure
web-other-rules = Autres règles
web-field-base = Base
web-field-leading-zeros = Peut commencer par 0
web-zeros-single = Une lettre seule
web-zeros-never = Aucun mot
web-zeros-any = Tout mot
web-field-blank = Aussi un trou
web-field-digits-as-letters = Les chiffres sont des lettres
web-field-shared-digits = Des lettres peuvent partager un chiffre
web-field-distinct-blanks = Trous tous différents
web-field-precedence = × et ÷ prioritaires
web-field-fractions = Fractions en cours de calcul
web-field-no-negatives = Aucun résultat sous 0
web-further-rules = Les conditions et autres règles suivent l’énigme, séparées par des points-virgules :
web-play-it = Y jouer
web-open-file = Ouvrir un fichier
web-try-examples = Essaie
web-equations-read = Les équations lues
web-make-puzzles = Créer des énigmes
web-field-phrase = Ta phrase, avec _ pour un mot quelconque
web-field-document = Ton document en Markdown, avec chaque énigme dans un bloc marqué « puzzle »
web-field-words = Ou tes propres mots
web-words-placeholder = La liste de la classe, les mots de la semaine… Plus il y en a, mieux c’est.
web-words-unused = Ces mots ne sont pas utilisés. Choisis le thème « Tes propres mots » pour t’en servir.
web-more-options = Degré, technique, etc.
web-field-grade = Degré
web-field-technique = Technique à travailler
web-any = Peu importe
web-field-operator = Opération
web-usual = Par défaut
web-operator-add = Addition
web-operator-subtract = Soustraction
web-operator-multiply = Multiplication
web-field-digits = Taille des nombres
web-digits-placeholder = 3 chiffres, ou 3x2
web-field-letters = Lettres différentes
web-field-addends = Termes
web-field-total = Mot du total
web-field-answer-phrase = Réponse à décoder
web-field-chosen-answer = Choisir un mot à décoder
web-field-no-other-words = Seulement ces mots
web-field-once = De 1 à 9, une fois chacun
web-field-no-carries = Sans retenue
web-field-no-digits = Sans chiffres, que des lettres
web-field-question = Poser une question, comme à un concours
web-field-count = Combien
web-make-intro = Chaque énigme a exactement une solution, et son degré dépend du raisonnement qu’elle demande. Résous-les ici, ou télécharge une fiche avec son corrigé.
web-field-title = Titre de la fiche
web-field-paper = Papier
web-paper-letter = Lettre US
web-paper-six-by-nine = 6 × 9 pouces
web-paper-eight-by-ten = 8 × 10 pouces
web-field-key = Corrigé
web-key-answers = Réponses
web-key-worked = Solutions détaillées
web-key-none = Aucun
web-field-versions = Versions
web-field-large-print = Gros caractères
web-field-hints = Indices
web-field-points = Points selon le degré
web-field-book = En livre, avec page de titre et sommaire
web-download-pdf = Obtenir le PDF
web-download-docx = Pour Word
web-download-text = En texte
web-print-in-browser = Imprimer avec le navigateur
web-preview = Aperçu de la fiche
web-earlier-sets = Séries créées dans ce navigateur
web-file-to-open = Fichier à ouvrir
web-field-level = Niveau
web-level-reason = Un degré, une technique ou un nombre de combinaisons est indiqué plus bas, et remplace le niveau. Efface-le pour choisir un niveau.
web-field-theme = Thème
web-field-number-language = Langue des nombres
web-field-skeleton = Des trous au lieu des lettres
web-field-max = Nombres jusqu’à
web-field-operators = Signes
web-all-four-signs = + − × ÷
web-field-bank = Avec des jetons à choisir
web-field-size = Taille
web-sets-and-rules = Combinaisons et autres règles
web-field-sets = Nombre moyen de combinaisons, au lieu d’un niveau
web-sets-placeholder = 4 à 40 pour 3×3
web-daily-cross-math = Calculs croisés du jour
web-daily-grid = Grille du jour
web-daily-alphametic = Cryptarithme du jour
web-start = Commencer
web-reveal = Voir la solution
web-restart = Recommencer
web-edit-this = Modifier cette énigme
web-copy-link = Copier un lien
web-save-puzzle = Enregistrer l’énigme
web-save-game = Enregistrer la partie
web-print-pdf = Imprimer (PDF)
web-embed = Intégrer à une page web
web-help = Comment jouer
web-settings = Réglages
web-setting-language = Langue
web-language-automatic = Celle du navigateur
web-translation-note = Les traductions ont été écrites par un modèle de langage. Pour en corriger une, modifie son fichier dans le dossier « locales » des sources de Sumsmith.
web-setting-clearing = Retirer des candidats les chiffres utilisés
web-setting-timer = Afficher le chronomètre
web-setting-choosing = Le premier clic dans une case ne fait que la choisir
web-setting-colours = Couleurs
web-colours-automatic = Automatiques
web-colours-light = Claires
web-colours-dark = Sombres
web-setting-address = Adresse publique des liens
web-stored = Parties, progrès et réglages
web-export = Tout exporter
web-import = Importer un export
web-licences = Licences
web-embed-what = Quoi afficher
web-embed-address = Adresse d’une copie du site statique de Sumsmith
web-embed-snippet = Code à coller dans le HTML de ta page
web-embed-copy = Copier le code
web-help-boards = Sur un plateau de nombres, chaque case reçoit un nombre entier. Tape-le, ou touche ou fais glisser un jeton s’il y en a. Une égalité complète indique si elle est vraie.
web-help-grids = Dans une grille, place chaque nombre une fois, pour que chaque ligne et chaque colonne donne son total. Sauf mention contraire, un calcul se fait de gauche à droite : 6 − 1 × 7 = 35. Une combinaison est une façon de remplir un calcul.
web-help-alphametics = Dans un cryptarithme, chaque lettre est partout le même chiffre, et des lettres différentes sont des chiffres différents. Les petites cases servent aux retenues, si tu veux.
web-help-stuck = Tu bloques ? Indice dit où regarder, puis pourquoi, puis joue le coup. Essai pose un repère auquel revenir, et un essai peut en contenir un autre.
web-help-to = Pour
web-help-mouse = Souris
web-help-touch = Tactile
web-help-keys = Clavier
web-help-choose = Choisir une case
web-help-ctrl-click = Ctrl et clic
web-help-tap = Toucher
web-help-arrows = Flèches, ou sa lettre
web-help-enter = Inscrire un nombre
web-help-middle-click = Clic du milieu ou double-clic
web-help-tap-pad = Le toucher sur le pavé
web-help-type = Le taper
web-help-strike = Barrer
web-help-click = Clic
web-help-strike-then-pad = Barrer, puis le pavé
web-help-shift = Maj et le chiffre, ou Espace pour Barrer
web-help-bring-back = Remettre
web-help-right-click = Clic droit
web-help-again = Refaire pareil
web-help-delete = Suppr
web-help-list-sets = Voir les combinaisons
web-help-click-total = Clic sur le total
web-help-tap-total = Toucher le total
web-help-enter-total = Entrée sur le total
web-help-keep-sets = Ne garder qu’elles
web-help-middle-click-total = Clic du milieu dessus
web-help-restore = Restaurer un calcul
web-help-right-click-total = Clic droit dessus
web-help-undo = Annuler, rétablir, indice
web-help-buttons = Boutons
web-import-not-export = Ce fichier ne vient pas de « Tout exporter ». Rien n’a été importé.
web-import-cut-short = Cet export est endommagé ou tronqué. Rien n’a été importé.
web-import-later = Cet export vient d’une version plus récente de Sumsmith. Rien n’a été importé.
web-import-damaged = Cet export est endommagé : un élément manque ou n’est pas du bon type. Rien n’a été importé.
web-import-question = Ce navigateur a déjà des réglages, du texte saisi ou une série créée. Les remplacer par ceux du fichier ? Les parties et les coches sont ajoutées dans tous les cas.
web-import-no-room = Ce navigateur n’a pas de place pour { $lost } des enregistrements du fichier. Garde le fichier.
web-import-added = Parties ajoutées : { $games }. Coches ajoutées : { $ticks }.
web-import-kept-own = Les réglages, le texte et la série de ce navigateur ont été conservés.
web-import-all = Tout le reste du fichier est là aussi.
web-spoken-plus = plus
web-spoken-minus = moins
web-spoken-times = fois
web-spoken-divided = divisé par
web-spoken-equals = égale
web-board = Plateau
web-square-empty = vide
web-square-candidates = candidats { $list }
web-square-no-candidates = aucun candidat
web-square-notes = notes { $list }
web-square-given = donnée
web-square-guessed = un essai
web-spoken-blank = trou
web-sets-of = Combinaisons pour { $sum }
web-sum-right = { $sum }, c’est juste
web-sum-wrong = { $sum }, c’est faux
web-not-done = Non effectué
web-not-right-body = Quelque chose ne va pas. Vérifier te montre où.
web-not-right = Complet, mais pas juste
web-marked-wrong = erreur signalée
web-check-good = Jusqu’ici, tout va bien
web-check-mended = Corrigé
web-check-bad = Pas tout à fait
web-set-ruled-out = exclue
web-sets-listed = Voici les { $count } premières.
web-sets-title =
    { $sum } = { $total } : { $count } { $count ->
        [one] combinaison
       *[other] combinaisons
    }
web-sets-title-left =
    { $sum } = { $total } : il reste { $left } { $left ->
        [one] combinaison
       *[other] combinaisons
    } sur { $count }
web-restore = Restaurer
web-narrow = Barrer le reste
web-all-lessons = Toutes les leçons
web-the-lesson = La leçon
web-next-lesson = Leçon suivante
web-done = Terminé
web-lesson-progress = { $done } sur { $count }
web-intro-to-course =
    { $count } { $count ->
        [one] courte leçon, avec
       *[other] courtes leçons. Chacune a
    } une idée, un exemple, une énigme guidée et des exercices.
web-start-lesson = Commencer : { $title }
web-lessons-done = Leçons terminées : { $done } sur { $count }.
web-carry-on = Continuer : { $title }
web-choose-game = Choisir un jeu
web-close = Fermer
web-play-reading = Jouer ainsi
web-server-stopped = Sumsmith ne répond pas. Relance « sumsmith play » et continue : ta partie est conservée.
web-not-fetched = Un élément de Sumsmith n’a pas pu être chargé. Réessaie une fois en ligne : ta partie est conservée.
web-crashed = Sumsmith a échoué sur cette requête. Ta partie est conservée.
web-encoding-western = Europe occidentale (Windows-1252)
web-encoding-central = Europe centrale (Windows-1250)
web-encoding-cyrillic = Cyrillique (Windows-1251)
web-encoding-koi = Cyrillique (KOI8-R)
web-encoding-greek = Grec (Windows-1253)
web-encoding-turkish = Turc (Windows-1254)
web-encoding-hebrew = Hébreu (Windows-1255)
web-encoding-arabic = Arabe (Windows-1256)
web-encoding-simplified = Chinois simplifié (GB 18030)
web-encoding-traditional = Chinois traditionnel (Big5)
web-encoding-japanese = Japonais (Shift JIS)
web-encoding-korean = Coréen (EUC-KR)
web-encoding-wide = Unicode (UTF-16)
web-file-too-large = Ce fichier dépasse la limite de 1 Mio pour une énigme et 8 Mio pour une sauvegarde.
web-encoding = Encodage
web-encoding-wrong = Il est illisible ainsi.
web-encoding-question = Ce fichier n’est pas en UTF-8. Choisis l’encodage avec lequel il s’affiche bien.
web-encoding-open = L’ouvrir
web-next-puzzle = Énigme suivante
web-try-grade = Tenter le degré { $grade }
web-finish-hints-and-look =
    Tu as réussi en { $time }, avec { $hints } { $hints ->
        [one] indice
       *[other] indices
    } et un coup d’œil à la solution.
web-finish-look = Tu as réussi en { $time }, avec un coup d’œil à la solution.
web-finish-hints =
    Tu as réussi en { $time }, avec { $hints } { $hints ->
        [one] indice
       *[other] indices
    }.
web-finish-guided = Bravo ! Maintenant, essaies-en une sans aide.
web-finish-alone = Tu as réussi en { $time }, sans indice.
web-finish-shown = La solution
web-finish-solved = Résolu !
web-finish-shown-body = Avec Annuler ou Recommencer, tu peux encore la résoudre toi-même.
web-more-puzzles = Autres énigmes
web-hint-is-stale = La partie a changé depuis cet indice.
web-record-damaged = La partie gardée par ce navigateur est endommagée, ou vient d’une version plus récente de Sumsmith. Elle a été laissée telle quelle.
web-lesson = Leçon
web-task-tile = Touche son jeton ci-dessous.
web-task-write = Touche ta réponse sur le pavé ci-dessous.
web-task-write-on = Continue : touche son chiffre suivant.
web-task-strike = Active Barrer, puis touche { $numbers } pour barrer ce qui ne peut pas aller là.
web-task-bring-back = Active Barrer, puis touche { $numbers } pour remettre ce qui est barré.
web-task-erase = Touche Effacer, et réessaie.
web-task-guess = Touche d’abord Essai, pour pouvoir revenir.
web-task-try = Touche { $numbers } sur le pavé pour essayer.
web-task-go-back = Touche Revenir.
web-hint-your-turn = À toi
web-hint-where = Où regarder
web-hint-look-again = Regarde encore
web-hint-mistake = D’abord, une erreur
web-hint-why = Voir pourquoi
web-hint-reasoning = Le raisonnement
web-hint-reasoning-page = Le raisonnement, { $page } sur { $pages }
web-hint-case = Cas { $number } sur { $count }
web-back = Retour
web-skip = Passer
web-next = Suivant
web-hint-mend = Corriger
web-hint-make-move = Jouer le coup
web-hint-move = Le coup
web-hint-another = Autre indice
web-new-version = Une nouvelle version de Sumsmith est prête. Tes parties sont conservées.
web-use-new-version = L’utiliser
web-play-guided = Faire l’énigme guidée
web-play-practice = Faire l’exercice { $number }
web-back-to-puzzle = Retour à l’énigme de la leçon
web-back-to-game = Retour à ta partie
web-the-idea = L’idée
web-an-example = Un exemple
web-your-turn = À toi
web-lesson-answers = Réponses : { $title }
web-example-opening = { $rule } Appuie sur « Étape suivante » pour voir la résolution.
web-all-steps = Toutes les étapes
web-lesson-place = Leçon { $number } sur { $count } · { $unit }
web-print-lesson = Imprimer
web-link-field = Lien vers cette énigme
web-link-is-local = Il ne s’ouvre que sur cet ordinateur, mais d’autres peuvent le coller dans « Saisir une énigme ».
web-set-address = Définir une adresse publique
web-link-copied = Le lien est copié. Il contient l’énigme, et rien de ton travail.
web-link-copy-by-hand = Copie ce lien. Il contient l’énigme, et rien de ton travail.
web-download-record = La télécharger
web-group-own = Avec tes mots
web-own-words = Tes propres mots
web-play-puzzle = Jouer à l’énigme { $number }
web-set-name =
    { $when } : { $count } { $count ->
        [one] énigme
       *[other] énigmes
    }
web-set-printed = { $set }, série imprimée
web-set-printed-as = { $set }, série imprimée sous le titre « { $title } »
web-made-document = Ton document est prêt à être téléchargé.
web-opened-set =
    Le fichier contient { $count } { $count ->
        [one] énigme
       *[other] énigmes
    }.
web-made-with-answers =
    { $count } { $count ->
        [one] énigme créée,
       *[other] énigmes créées, chacune
    } avec exactement une réponse.
web-made-with-solutions =
    { $count } { $count ->
        [one] énigme créée,
       *[other] énigmes créées, chacune
    } avec exactement une solution.
web-set-notes =
    { $count } { $count ->
        [one] remarque
       *[other] remarques
    }
web-preview-alt = La première page de la fiche
web-reveal-question = Voir toute la solution ? Un indice te donnerait seulement l’étape suivante.
web-kind-missing-digits = Opération à trous
web-kind-missing-number = Nombre manquant
web-kind-signs = Signes manquants
web-kind-pictures = Dessins
web-kind-cross-math = Calculs croisés
web-kind-wall = Pyramide de nombres
web-kind-magic-square = Carré magique
web-kind-magic-triangle = Triangle magique
web-kind-grid = Grille
web-kind-letters = Quelques lettres
web-kind-alphametic = Cryptarithme
web-kind-doubly-true = Doublement vrai
web-kind-crossword = Lettres croisées
web-kind-multiplication = Multiplication
web-kind-division = Division posée
web-kind-root = Racine carrée
web-kind-compose = Ma phrase
web-kind-document = Mon document
web-level-easy = Facile
web-level-medium = Moyen
web-level-hard = Difficile
web-level-expert = Expert
web-sized-grid = Grille { $size }×{ $size }
web-grade = degré { $grade }
web-guided-puzzle = Énigme guidée
web-practice = Exercice { $number }
web-daily-name = Énigme du jour, { $date }
web-moves =
    { $count } { $count ->
        [one] coup
       *[other] coups
    }
web-discard-question = Abandonner la partie « { $name } » ?
web-discard = Abandonner { $name }
web-unfinished = Parties en cours
web-sentence = { $text }.
web-dismiss = Fermer
web-cases-with-inner = { $count } cas, et { $inner } sous-cas
web-cases = { $count } cas
web-inner-cases = cas
web-cases-under = Les sous-cas de { $case }
web-key-used = déjà pris : { $places }
web-key-struck = barré
web-storage-at-risk = Ce navigateur peut effacer tes parties et tes progrès si tu ne reviens pas ; Safari le fait au bout de sept jours.
web-storage-install = Installer Sumsmith les conserve : choisis Installer ou Ajouter à l’écran d’accueil dans le menu du navigateur.
web-storage-export = Garder une copie dans un fichier
web-install = Installer
web-move-made = C’est fait.
web-sets-figure = { $figure } combinaisons
web-tool-note = Noter
web-tool-strike = Barrer
web-guess-count =
    { $count ->
        [1] Essai en cours
       *[other] { $count } essais imbriqués
    }
web-group-gaps = À compléter
web-group-boards = Plateaux
web-group-letters = Des lettres pour des chiffres
web-group-workings = Opérations posées
web-embed-frame-title = Une énigme Sumsmith
web-embed-daily = L’énigme du jour : { $kind }
web-embed-this = Cette énigme
web-embed-copied = Le code est copié.
web-embed-copy-by-hand = Copie le code dans le cadre.
web-example-classic = un classique
web-example-product = un produit
web-example-grid = une grille
web-solve-reading = Résoudre ceci
web-solving = Résolution…
web-show-on-board = Voir sur le plateau
web-explanation = Explication
web-walk-opening = Suis le raisonnement pas à pas, et regarde le plateau se remplir.
web-not-solved = Non résolu
web-cancelled = Annulé.
web-export-is-no-puzzle = Ce fichier est un export, pas une énigme. Ouvre-le avec « Importer un export » dans le menu.
web-put-back = Remettre ce que j’ai tapé
web-try-reading = Essayer ainsi
web-reading-label = Ce qui a été lu. Ajoute ce qui manque, ou utilise-le tel quel.
web-error-place = Ligne { $line }, colonne { $column } :
web-storage-refused = Ce navigateur ne conserve pas ta partie. Utilise « Enregistrer la partie » dans le menu avant de partir.
web-settings-unreadable = Tes réglages sont illisibles : ceux par défaut sont utilisés.
web-steps =
    { $count } { $count ->
        [one] étape
       *[other] étapes
    }
web-step-place = Étape { $step } sur { $count }
web-step-and-case = Étape { $step } sur { $count }, cas { $case } sur { $cases }
web-next-step = Étape suivante
web-sign-times = ×
web-sign-divide = ÷
