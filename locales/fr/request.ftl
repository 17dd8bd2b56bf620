### French, model-written. locales/en has the notes for translators.

request-options-clash = { $option } ne peut pas s’utiliser avec { $other }
request-auto-chooses-order = auto choisit son propre ordre
request-order-needs-strategy = utilise { $order } avec { $brute } ou { $column }
request-strategy-left-out = { $warning }, donc cette stratégie a été écartée
request-strategy-stopped =
    la stratégie { $strategy } a été arrêtée par { $by_user ->
        [yes] Ctrl-C
       *[no] la limite de temps
    } : ses mesures sont incomplètes
request-proof-fails = la démonstration échoue à la vérification : { $why }
request-please-report = c’est un défaut de Sumsmith ; merci de signaler cette énigme
request-list-of-puzzles = une liste d’énigmes
request-no-such-kind = aucun type d’énigme ne s’appelle `{ $kind }`
request-kinds-are = les types sont { $kinds }
request-bad-keyword = `{ $keyword }` ne peut pas valoir `{ $value }` : { $cause }
request-bad-keywords = ces arguments sont inutilisables : { $cause }
request-formats-are = `format` vaut pdf, docx ou svg
request-threads-run = `threads` est un nombre de 1 à { $most }
request-timeout-in-seconds = `timeout` est un nombre de secondes, comme 10 ou 0.5
