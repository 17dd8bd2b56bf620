### Spanish, model-written. locales/en has the notes for translators.

cli-label-error = error
cli-label-help = ayuda
cli-note = nota: { $note }
cli-typed-puzzle = acertijo
cli-standard-input = entrada estándar
cli-standard-output = salida estándar
cli-error-in-file = { $file }: { $error }
cli-bad-line = error: línea { $line }: { $error }
cli-progress = { $bar } { $done }, tiempo restante: { $time }
cli-puzzles-done =
    { $count } { $count ->
        [one] acertijo
       *[other] acertijos
    }
cli-type-the-text =
    Escribe o pega el texto y luego pulsa { $windows ->
        [yes] Ctrl-Z e Intro
       *[no] Ctrl-D
    } en una línea nueva.
cli-unreadable = esto no se puede leer: { $cause }
cli-folder-not-file = { $name } es una carpeta, no un archivo
cli-no-such-file = no existe el archivo: { $name }
cli-check-the-path = comprueba la ruta; si los escribes en su lugar, un acertijo necesita un `=` y las palabras, comas
cli-input-cut-off =
    detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    } antes del final de la entrada
cli-empty-batch = aquí no hay ningún acertijo: la entrada está vacía
cli-batch-stopped =
    detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    }: las respuestas están incompletas y acaban antes de la línea { $line }
cli-cannot-write = no se puede escribir { $name }: { $cause }
cli-cannot-write-no-folder = no se puede escribir { $name }: la carpeta no existe
cli-cannot-write-read-only = no se puede escribir { $name }: es de solo lectura
cli-cannot-write-link-loop = no se puede escribir { $name }: sus enlaces forman un bucle
cli-two-outputs = dos salidas son el mismo archivo: { $name }
cli-input-is-output = la entrada y la salida son el mismo archivo: { $name }
cli-write-elsewhere = escribe en otro archivo
cli-read-as = Leído como:
cli-key = Clave: { $key }
cli-key-needs-letters = { $option } es para acertijos con letras, y este no tiene
cli-at-least = al menos { $count }
cli-only-solution = Esta es la única solución.
cli-first-solution = Esta es la primera solución encontrada; puede haber otras.
cli-some-listed =
    { $best ->
        [yes] { $count } soluciones alcanzan ese valor
       *[no]
            { $count ->
                [1] Exactamente una solución
               *[other] { $count } soluciones
            }
    }; en la lista: { $listed } ({ $option } las muestra todas).
cli-count-incomplete =
    detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    }: el recuento está incompleto
cli-stats =
    Estrategia { $strategy }: { $assignments } { $assignments ->
        [one] asignación probada
       *[other] asignaciones probadas
    }, { $tests } { $tests ->
        [one] comprobación
       *[other] comprobaciones
    }, { $time }.
cli-column-strategy = estrategia
cli-column-assignments = asignaciones
cli-column-tests = comprobaciones
cli-column-solutions = soluciones
cli-column-time = tiempo
cli-unique = Correcto: este acertijo está bien planteado y tiene exactamente una solución.
cli-fair = Correcto: este acertijo está bien planteado y tiene una sola respuesta. { $answer }
cli-not-fair = No es válido: { $answer }
cli-not-unique = Sin solución única: { $solutions }. Dos de ellas difieren en { $differences }.
cli-difference = { $name } ({ $first } o { $second })
cli-try-compose = `sumsmith compose` busca acertijos válidos parecidos a este.
cli-verified =
    { $steps ->
        [0] No había ningún paso que verificar.
        [1] El verificador ha confirmado el paso.
        [2] El verificador ha confirmado los dos pasos.
       *[other] El verificador ha confirmado los { $steps } pasos.
    }
cli-verified-but-for-ending = El verificador ha confirmado los pasos. La conclusión se apoya en una búsqueda, que no verifica.
cli-checker-stopped = el verificador se ha detenido: la verificación está incompleta
cli-explanation-incomplete = detenido: la explicación está incompleta
cli-mistake-in-givens = Hay un error en los datos: { $mistake }
cli-hint-stopped = Detenido antes de encontrar un paso.
cli-hint-solved = No hay paso siguiente: el acertijo está resuelto.
cli-hint-stuck = No hay paso siguiente: la lógica no llega más lejos.
cli-search-stopped =
    detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    } tras { $count } { $count ->
        [one] acertijo
       *[other] acertijos
    }: la búsqueda está incompleta
cli-search-found-nothing = estas palabras no dan ningún acertijo así; prueba con más palabras o aumenta { $option }
cli-no-set = ninguna combinación cumple esta operación
cli-census-heading = comb  oper
cli-census-total = { $sets } combinaciones en { $sums } operaciones distintas.
cli-running = Sumsmith funciona en esta dirección. Pulsa Ctrl-C para detenerlo; el navegador guarda tu partida.
cli-no-browser = no se ha podido abrir un navegador: abre tú la dirección
cli-cannot-serve = no se puede servir el juego: { $cause }
cli-port-taken = el puerto { $port } está ocupado, quizá por otro `sumsmith play`; las partidas guardadas allí no se verán aquí
cli-cannot-listen = no se puede escuchar en el puerto { $port }: { $cause }
cli-choose-port = elige otro con { $option }, o uno cualquiera con { $any }
cli-only-own-page = Sumsmith solo responde a su propia página.
cli-no-such-page = Esa página no existe.
cli-request-too-slow = la petición ha tardado demasiado en llegar
cli-request-failed = Sumsmith ha fallado en esta petición; tu partida está a salvo
