### French, model-written. locales/en has the notes for translators.

print-times-sign = ×
print-division-sign = ÷
print-division-layout = corner
print-name-alphametics = Cryptarithmes
print-name-missing-digits = Opérations à trous
print-name-grids = Grilles de calculs
print-name-cross-math = Calculs croisés
print-name-walls = Pyramides de nombres
print-name-magic-squares = Carrés magiques
print-name-magic-triangles = Triangles magiques
print-name-pictures = Équations en dessins
print-name-missing-numbers = Nombres manquants
print-name-signs = Signes manquants
print-name-mixed = Énigmes de nombres
print-puzzles = Énigmes
print-hints = Indices
print-answers = Réponses
print-worked-solutions = Solutions détaillées
print-contents = Sommaire
print-part-of-sheet = { $part } : { $title }
print-version = Version { $letter }
print-page-of = Page { $page } sur { $pages }
print-name = Nom
print-date = Date
print-score = Note
print-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
print-rules-of-kind = { $name } : { $rules }
print-every-row-is-right = Chaque ligne d’une opération posée doit être juste.
print-equations-hold-both-ways = Les égalités d’un carré sont vraies en ligne et en colonne.
print-decode = Écris la lettre de chaque chiffre pour trouver la réponse :
print-answer-prompt = Réponse :
print-find-all =
    Trouve les { $count ->
        [2] deux
       *[other] { $count }
    } solutions.
print-find-all-with-value =
    Trouve les { $count ->
        [2] deux
       *[other] { $count }
    } solutions, et { $formula } pour chacune.
print-hint-so-far = Quand tu as { $values } :
print-hint-try-in-turn = Il n’y a pas de première étape : essaie les possibilités tour à tour.
print-hint-find-one-first = Trouve d’abord une solution quelconque. Ensuite, cherche seulement à faire mieux.
print-hint-fewest-unknowns = Regarde où il manque le moins de nombres.
print-answer-is = Réponse : { $answer }
print-in-decimal = { $equation } (en base dix)
print-all-solutions = Il y a { $count } solutions :
print-one-solution-follows = Voici une solution.
print-given = On donne : { $statement }
print-per-page-runs = une page contient de 1 à { $most } énigmes
print-versions-run = une fiche a de 1 à { $most } versions
print-worked-needs-key = les solutions détaillées font partie du corrigé, qui doit être omis
print-book-has-one-version = un livre n’a qu’une version
print-points-are-numbers = les points sont des nombres entiers, comme 5 ou 2,3,5, et non `{ $typed }`
print-points-last = pour que chaque énigme vaille son degré, mets { $option } en dernier
print-points-mismatch = il y a des points pour { $listed } énigmes, et la fiche en a { $puzzles }
print-no-puzzle = il n’y a pas d’énigme à imprimer
print-nothing-written = aucune fiche n’a été écrite
print-puzzle-has = l’énigme { $number } a { $solutions }
print-puzzle-has-no-one-answer = la question de l’énigme { $number } n’a pas de réponse unique
print-more-are-unfair = et encore { $count } sans solution unique
print-needs-one-solution = une énigme à distribuer doit avoir exactement une solution, ou une seule réponse à sa question
print-try-find-all = { $option } pose celle qui en a jusqu’à { $most } sous la forme « trouve-les toutes »
print-try-force = { $option } l’imprime quand même
print-no-grade-to-match = seule une énigme bien posée et sans objectif a un degré que d’autres versions peuvent égaler
print-leave-puzzle-out = retire cette énigme
print-ask-for-fewer = réduis { $option }
print-puzzle-too-large = l’énigme { $number } est trop grande pour être lisible sur une page
print-too-wide-for-docx = l’énigme { $number } a trop de colonnes pour un tableau de traitement de texte
print-svg-any-size = { $option } la dessine quelle que soit sa taille
print-type-too-small = sur ce papier, le livre aurait des caractères de moins de 7 points, que les imprimeurs refusent
print-try-larger-paper = choisis un papier plus grand
print-docx-not-packed = impossible d’assembler le document : { $reason }
print-svg-draws-one = un SVG dessine une seule énigme, et il y en a { $count }
print-write-pdf-or-folder = écris un PDF, ou un SVG par énigme dans un dossier
print-svg-has-no-room = un SVG dessine une seule énigme, et n’a pas de place pour { $option }
print-write-pdf-or-docx = écris un PDF ou un DOCX
print-unknown-extension = une fiche ne peut pas être écrite en .{ $extension }
print-known-extensions = termine le nom du fichier par .pdf, .docx ou .svg, ou indique { $option }
print-not-for-terminal = un { $format } ne peut pas s’afficher dans le terminal
print-name-a-file = indique un fichier, comme dans { $example }
print-folder-not-made = impossible de créer le dossier { $path } : { $reason }
print-old-picture-stays = impossible de supprimer { $path }, une image d’une exécution précédente : { $reason }
print-not-a-font = ceci n’est pas une police
print-font-files = il faut un fichier .ttf, .otf ou .ttc
print-font-too-large = cette police dépasse la limite de { $mebibytes } Mio
print-font-unreadable = une police est illisible
print-font-not-embeddable = une police ne peut pas être incorporée au PDF
print-no-font-has = aucune police n’a `{ $letter }` ({ $codes })
print-install-font = installe une police qui a ce caractère
print-install-cjk-font = installe Noto Sans CJK : le paquet est fonts-noto-cjk sous Debian et Ubuntu, et google-noto-sans-cjk-fonts sous Fedora
print-name-a-font = indique une police avec { $option }
print-note-docx-embeds-no-font = un DOCX n’incorpore aucune police : choisis-en une dans le traitement de texte
print-new-expected = dans un bloc qui commence par `new`, chaque ligne est une telle commande
print-new-example = écris-la comme en ligne de commande, par exemple : { $example }
print-new-needs-seed = `new` demande ici un `--seed`, pour qu’un corrigé imprimé plus tard corresponde aux mêmes énigmes
print-new-reads-no-file = `--words` prend ici les mots eux-mêmes, et non un nom de fichier
print-new-stray-word = `{ $word }` n’est pas une option de `new`
print-new-number-expected = `{ $name }` prend un nombre entier
print-new-bad-option = `new` n’accepte pas ceci : { $reason }
print-note-picture-left-out = l’image `{ $name }` n’est pas imprimée ; sa description la remplace
print-note-unknown-key = `{ $key }` n’est pas utilisé dans l’en-tête ; les clés sont `title`, `author` et `instructions`
