### French, model-written. locales/en has the notes for translators.

course-unit-missing-digits = Opérations à trous
course-unit-number-boards = Plateaux de nombres
course-unit-letters = Lettres
course-unit-multiplication = Multiplication
course-unit-division = Division posée
course-unit-grids = Grilles
course-one-column-title = Une colonne à la fois
course-one-column-idea =
    Chaque case cache un chiffre. Commence par les unités, comme dans une addition.
    
    Regarde l’exemple. Aux unités, □ + 7 se termine par 2. Cela fait donc 12, et la case vaut 5. Le 1 de 12 est la retenue des dizaines. Tu peux noter une retenue dans la petite case au-dessus de sa colonne.
    
    Pour jouer, touche une case. Touche ensuite un chiffre du pavé pour l’y écrire. Effacer l’enlève. Dans l’énigme guidée, la case jaune est choisie pour toi.
course-borrowing-title = Soustraire et emprunter
course-borrowing-idea =
    Une soustraction se fait aussi colonne par colonne. Commence par les unités.
    
    Dans l’exemple, aux unités, □ − 5 donne 7. Seul 12 − 5 donne 7. La case vaut donc 2, et elle a emprunté une dizaine. Il y a alors 1 de moins en haut de la colonne des dizaines.
course-backwards-title = Calcule à l’envers
course-backwards-idea =
    Quand toutes les cases sont dans un même nombre, cherche ce nombre en entier.
    
    Calcule à l’envers. Dans l’exemple, 75 moins quelque chose donne 7. Le nombre caché est donc 75 − 7 = 68.
course-few-ways-title = Deux cases dans une colonne
course-few-ways-idea =
    Une colonne peut avoir deux cases. Avance depuis les unités jusqu’à elle. Compte ensuite les façons de la remplir. Parfois, il n’y en a qu’une.
    
    N’oublie pas qu’aucun nombre ne commence par 0. Pour te rappeler qu’un chiffre ne peut pas aller dans une case, barre-le : active Barrer, puis touche le chiffre. Désactive Barrer pour écrire à nouveau.
course-leading-carry-title = Un total plus long commence par 1
course-leading-carry-idea =
    Quand le total a plus de chiffres que les nombres du dessus, son premier chiffre n’est qu’une retenue.
    
    Deux chiffres et une retenue font au plus 9 + 9 + 1 = 19. Cette retenue vaut donc 0 ou 1. Aucun nombre ne commence par 0, donc elle vaut 1. Sers-t’en quand les colonnes de droite ne te font plus avancer.
course-same-letter-title = Une lettre qui revient
course-same-letter-idea =
    Maintenant, une lettre représente partout le même chiffre, et des lettres différentes des chiffres différents.
    
    Si une colonne comme A + B se termine encore par A, le A s’élimine : B et la retenue font 0 ou 10. Donc B vaut 0 sans retenue, ou 9 avec une retenue. Les unités ne reçoivent pas de retenue : là, B vaut 0.
course-different-letters-title = Autre lettre, autre chiffre
course-different-letters-idea =
    Imagine une colonne avec seulement A au-dessus du trait, et B en dessous. Sans retenue, A et B seraient le même chiffre.
    
    Ce sont des lettres différentes, donc il y a une retenue. Cela te renseigne aussi sur la colonne de droite : elle a fait 10 ou plus. Les petites cases au-dessus de l’opération servent à noter les retenues.
course-most-and-least-title = Au plus et au moins
course-most-and-least-idea =
    Mets dans une colonne les plus grands chiffres, ou les plus petits, et regarde jusqu’où elle peut aller.
    
    Dans A + 1 + retenue = B + 10, le côté gauche vaut au plus 9 + 1 + 1 = 11, donc B vaut 0 ou 1. Si 1 est déjà pris, B vaut 0. Barre les candidats hors d’atteinte.
course-must-it-carry-title = Y a-t-il une retenue ?
course-must-it-carry-idea =
    Tu peux souvent savoir si une colonne donne une retenue avant de connaître ses chiffres.
    
    Si 0 et 1 sont déjà pris, A + B vaut au moins 2 + 3 = 5. Si cette somme se termine par 1, elle vaut donc 11, et il y a une retenue. De même, une colonne qui ne peut pas atteindre 10 ne donne pas de retenue.
course-place-value-title = Compte les dizaines et les unités
course-place-value-idea =
    Le nombre AB vaut 10A + B. Décompose ainsi chaque nombre, et regroupe les lettres.
    
    AB + BA devient 11A + 11B. Les lettres présentes des deux côtés s’éliminent, et il reste souvent une petite équation que peu de chiffres vérifient.
course-two-columns-title = Utilise une colonne dans une autre
course-two-columns-idea =
    Une colonne peut ne donner aucun chiffre, et pourtant relier deux lettres, comme dans E + 1 = N.
    
    Cherche une autre colonne avec ces deux lettres, et écris E + 1 à la place de N. Le E est alors des deux côtés et s’élimine : il reste moins à trouver.
course-even-and-odd-title = Pair et impair
course-even-and-odd-idea =
    Un chiffre ajouté à lui-même donne un nombre pair, et le 10 d’une retenue est pair aussi. Donc si B + B se termine par D, D est pair. Si une retenue de 1 arrive, D est impair.

    Cela marche aussi dans l’autre sens : si tu connais le chiffre sous une lettre doublée, tu sais si une retenue est arrivée.
course-adding-columns-title = Additionne deux colonnes
course-adding-columns-idea =
    Écris deux colonnes comme des équations, chacune avec ses retenues. Si une lettre est à gauche dans l’une et à droite dans l’autre, additionne les équations et elle s’élimine. Si elle est du même côté dans les deux, soustrais-les.

    Quand on ne demande qu’une valeur, cela peut suffire. AB + BA = 132 s’écrit 11A + 11B = 132, donc A + B = 12, quels que soient A et B.
course-cases-title = Un tableau de cas
course-cases-idea =
    Quand rien n’est imposé, cherche la lettre ou la colonne qui a le moins de possibilités. Essaies-en une, et suis-la jusqu’à ce qu’elle enfreigne une règle. C’est une impasse, pas une erreur : tu peux maintenant barrer ce cas.
    
    Quand tous les cas ont échoué sauf un, celui-là est démontré. Sur papier, donne à chaque cas une ligne d’un tableau. Ici, touche Essai avant de tenter un cas, et Revenir quand il échoue.
course-times-table-title = Le dernier chiffre d’un produit
course-times-table-idea =
    Le dernier chiffre d’un produit ne dépend que des derniers chiffres de ses facteurs. Récite la table de multiplication.
    
    7 × □ ne se termine par 1 que pour 7 × 3 = 21, et on retient 2. Un facteur pair laisse deux choix : 4 × □ se termine par 8 pour 2 comme pour 7.
course-size-title = Encadrer un nombre
course-size-idea =
    Même une ligne de cases vides a une taille : □□□ est entre 100 et 999, et 7□□ entre 700 et 799.
    
    Divise les deux bornes par le facteur que tu connais. Si 240 × □ = 7□□, la case vaut au moins 700 ÷ 240 et au plus 799 ÷ 240. Seul 3 est entre les deux.
course-long-multiplication-title = La multiplication posée
course-long-multiplication-idea =
    Chaque ligne sous le premier trait est le nombre du haut multiplié par un chiffre du second. La somme de ces lignes donne le total.
    
    Une opération posée, ce sont donc plusieurs petites énigmes qui partagent des chiffres. Remplis toutes les cases que tu peux. Quand une ligne ou le total est complet, divise-le par un facteur connu pour trouver l’autre. Une fois les deux facteurs connus, multiplie pour compléter ce qui manque.
course-last-digits-title = Les deux derniers chiffres
course-last-digits-idea =
    Les deux derniers chiffres d’un produit ne dépendent que des deux derniers chiffres de ses facteurs, quoi qu’il y ait devant.
    
    Un nombre qui se termine par 36, multiplié par un nombre qui se termine par 12, se termine comme 36 × 12 = 432 : par 32. C’est pareil pour les trois derniers.
course-factors-title = Décompose en facteurs
course-factors-idea =
    Si tu connais tout le produit, décompose-le en facteurs premiers. Chaque nombre caché est fait de certains d’entre eux.
    
    222 = 2 × 3 × 37, donc un nombre à deux chiffres fois un nombre à un chiffre ne peut être que 37 × 6 ou 74 × 3. Pars du plus grand facteur premier : c’est lui qui a le moins de places possibles.
course-bringing-down-title = Les chiffres qu’on abaisse
course-bringing-down-idea =
    Dans une division posée, des chiffres se répètent. Un chiffre abaissé est le même que celui du dividende au-dessus de lui. Et s’il ne reste rien à la fin, les deux dernières lignes sont égales.
    
    Recopie d’abord ces chiffres. Rappelle-toi ensuite que chaque ligne soustraite est le diviseur multiplié par un chiffre du quotient.
course-division-size-title = Lignes courtes et lignes longues
course-division-size-idea =
    Chaque ligne soustraite est le diviseur multiplié par un chiffre du quotient : sa longueur dit donc jusqu’où ce chiffre peut aller.
    
    Si le diviseur est 6□ et qu’une ligne n’a que deux chiffres, ce chiffre est 1 : deux fois 60, c’est déjà trop long.
course-missing-row-title = Une ligne absente
course-missing-row-idea =
    Parfois, on abaisse deux chiffres à la fois. Après le premier, le nombre était encore plus petit que le diviseur.
    
    Le quotient a un 0 à cet endroit, et on n’écrit pas de ligne pour lui. Un chiffre du quotient qui a une ligne n’est jamais 0.
course-sets-title = Les combinaisons d’un calcul
course-sets-idea =
    Place les nombres de 1 à 9, une fois chacun, pour que chaque ligne et chaque colonne donne son total. Un calcul se fait de gauche à droite : 6 − 1 × 7 = 35.
    
    Une combinaison est une façon de remplir un calcul. Commence par un calcul qui en a peu : il a souvent un grand total. Barre chaque candidat qui n’est dans aucune de ses combinaisons. Touche un total pour en voir la liste.
course-divisors-title = Le dernier nombre divise le total
course-divisors-idea =
    Un calcul se fait de gauche à droite : si son dernier signe est ×, la dernière case multiplie donc tout le reste. Cette case doit être un diviseur du total.
    
    Pour un total de 35, elle vaut 1, 5 ou 7. Pour un nombre premier comme 13, elle ne peut valoir que 1.
course-pairs-title = Deux cases, deux nombres
course-pairs-idea =
    Si deux cases n’ont que les deux mêmes candidats, par exemple 6 et 9, elles prennent les deux. Pas besoin de savoir lequel va où pour barrer 6 et 9 partout ailleurs.
    
    Cela marche aussi dans l’autre sens. Tous les nombres servent, donc celui qui ne convient qu’à une seule case va dans cette case.
course-grid-cases-title = Essaie chaque combinaison
course-grid-cases-idea =
    Quand aucun calcul ne décide rien à lui seul, prends celui à qui il reste le moins de combinaisons, et essaie-les tour à tour.
    
    Une mauvaise combinaison empêche vite un calcul qui la croise de donner son total. Touche Essai avant d’en tenter une, et Revenir quand elle échoue.
course-missing-numbers-title = Trouve le nombre manquant
course-missing-numbers-idea =
    Ici, une case cache un nombre entier, qui peut avoir plusieurs chiffres. Touche ses chiffres sur le pavé, l’un après l’autre.
    
    Pour le trouver, calcule à l’envers en défaisant chaque étape. Soustraire défait une addition, et diviser défait une multiplication. Si □ + 27 = 63, la case vaut 63 − 27 = 36.
course-cross-math-title = Des calculs qui se croisent
course-cross-math-idea =
    Dans les calculs croisés, chaque ligne et chaque colonne est un calcul. Quand deux calculs se croisent, ils partagent une case.
    
    Commence par un calcul qui n’a qu’une case vide. Une fois qu’elle est remplie, regarde le calcul qui la croise : il ne lui en reste peut-être qu’une. Un calcul terminé est coché s’il est juste.
course-tiles-title = Choisis parmi les jetons
course-tiles-idea =
    Certains plateaux ont des jetons, et chaque jeton ne peut servir qu’une fois. Touche un jeton pour le mettre dans la case choisie, ou fais-le glisser.
    
    Quand chaque calcul a deux cases vides, passe les jetons en revue. Souvent, une seule paire rend un calcul juste. Place-la : il restera moins de jetons pour la suite.
course-walls-title = La brique qui compte deux fois
course-walls-idea =
    Dans une pyramide de nombres, chaque brique est la somme des deux du dessous. Avec deux de ces trois briques, tu trouves la troisième.
    
    Parfois, il en manque au moins deux dans chaque groupe de trois. Regarde alors trois briques côte à côte. Celle du milieu entre dans les deux briques du dessus : elle compte donc deux fois au sommet. Avec 3 et 5 aux bouts et 20 au sommet, le double de la brique du milieu est 20 − 3 − 5 = 12. Elle vaut donc 6.
course-magic-squares-title = Trouve la somme magique
course-magic-squares-idea =
    Dans un carré magique, chaque ligne, chaque colonne et les deux diagonales ont le même total. Dans un triangle magique, ce sont les trois côtés.
    
    Cherche une ligne complète et additionne ses nombres : c’est le total. Cherche ensuite une ligne qui n’a qu’une case vide, et regarde ce qui lui manque.
course-pictures-title = Des dessins qui se répètent
course-pictures-idea =
    Chaque dessin représente un nombre, le même partout.
    
    Commence par une ligne qui n’a qu’une sorte de dessin. Si trois étoiles font 18, une étoile vaut 18 ÷ 3 = 6. Reporte ensuite ce nombre dans les autres lignes.
course-signs-title = Quel signe ?
course-signs-idea =
    Chaque cercle cache l’un des signes + − × ÷. Rappelle-toi que × et ÷ passent avant + et −.
    
    Regarde d’abord la taille du résultat. S’il est bien plus grand que les nombres, il te faut ×. Essaie ensuite les signes jusqu’à ce que le calcul soit juste.
course-divisibility-title = Critères de divisibilité
course-divisibility-idea =
    Tu peux savoir ce qui divise un nombre sans faire la division. Pour 2 et 5, regarde le dernier chiffre ; pour 4, les deux derniers ; pour 8, les trois derniers. Pour 3 et 9, additionne les chiffres. Pour 11, additionne un chiffre sur deux, et compare avec la somme des autres.
    
    Décompose un diviseur plus grand en parties sans facteur commun : un nombre est divisible par 72 s’il est divisible par 8 et par 9, et seulement dans ce cas.
course-squares-title = Carrés et cubes
course-squares-idea =
    Les carrés sont rares : il n’y en a que neuf entre 3000 et 4000. Cherche la plus petite et la plus grande racine possibles, écris les carrés entre les deux, et garde ceux qui correspondent aux lettres. Les cubes sont plus rares encore.

    Un carré se termine par 0, 1, 4, 5, 6 ou 9. Et si un nombre premier divise un carré, il divise aussi sa racine, ce qui raccourcit beaucoup la liste.
course-blocks-title = Des lettres qui restent ensemble
course-blocks-idea =
    Quand le même bloc de lettres figure des deux côtés, prends tout le bloc comme un seul nombre. ABC1 vaut 10 × ABC + 1, et 2ABC vaut 2000 + ABC.
    
    Regroupe le bloc d’un côté et les nombres de l’autre : une seule division donne tous ses chiffres d’un coup.
course-ratio-title = Le même multiple
course-ratio-idea =
    Si 17 × AB = 19 × CD, alors 19 divise AB, car 17 et 19 n’ont pas de facteur commun. Donc AB vaut 19 fois un certain nombre, et CD vaut 17 fois ce même nombre.

    Écris ces couples tant que les deux nombres ont deux chiffres, et garde celui qui correspond aux lettres. Si les deux multiplicateurs ont un facteur commun, simplifie d’abord.
