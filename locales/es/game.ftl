### Spanish, model-written. locales/en has the notes for translators.

game-coach-so = Así que la casilla amarilla es { $digit }.
game-coach-so-not-zero = Así que la casilla amarilla no es 0.
game-coach-zero-question = La casilla amarilla es la primera cifra de un número. ¿Puede un número empezar por 0?
game-coach-zero-answer = Ningún número empieza por 0.
game-coach-equation = { $equation }.
game-coach-longer-question = El total tiene más cifras que los números de encima. Así que la casilla amarilla es solo una llevada. ¿Cuánto puede valer?
game-coach-longer-answer = Dos cifras y una llevada suman como máximo 19, así que la llevada es 0 o 1. Ningún número empieza por 0.
game-coach-whole-number = Hay un número escondido, y es { $sum }. ¿Cuánto da?
game-coach-which-digit =
    En la casilla amarilla va su cifra de las { $place ->
        [0] unidades
        [1] decenas
        [2] centenas
        [3] unidades de millar
        [4] decenas de millar
       *[other] centenas de millar
    }.
game-coach-look =
    Mira las { $place ->
        [0] unidades
        [1] decenas
        [2] centenas
        [3] unidades de millar
        [4] decenas de millar
       *[other] centenas de millar
    }.
game-coach-column-with-carry = Con la llevada, tenemos { $equation }.
game-coach-column = Tenemos { $equation }.
game-coach-one-pair = Solo encaja una pareja de cifras. ¿Cuál va en la casilla amarilla?
game-coach-so-far = Con la llevada de { $carry }, de momento hay { $known }.
game-coach-must-carry = { $known } es mayor que { $digit }, así que esta columna tiene que sumar { $total }.
game-coach-goes-with = ¿Cuánto le falta a { $known } para llegar a { $total }?
game-coach-carried = No olvides que te llevas { $carry }.
game-coach-what-is = ¿Cuánto es { $sum }?
game-coach-last-digit = En la casilla amarilla solo va su última cifra.
game-coach-lent-more = La columna de la derecha pidió 1 prestado, así que aquí se resta { $taken } en total.
game-coach-what-top = ¿Qué número menos { $taken } da { $left }?
game-coach-ten-borrowed = En la casilla amarilla solo va su última cifra, porque la decena es prestada.
game-coach-zero-lent = El 0 pidió diez y prestó 1, así que ahora es 9.
game-coach-lent = La columna de la derecha pidió 1 prestado, así que el { $top } ahora es { $now }.
game-coach-borrow = { $top } es demasiado pequeño, así que pide diez prestados. Ahora es { $more }.
game-coach-what-taken = ¿{ $top } menos cuánto da { $left }?
game-no-such-date = esa fecha no existe
game-shared-blank = un hueco de este acertijo está en dos ecuaciones, y una partida no lo admite
game-shared-blank-help = escribe una letra en su lugar
game-number-out-of-reach = este acertijo necesita un número menor que 0 o de más de 15 cifras, que no se puede escribir en una partida
game-save-bad-puzzle = esta partida guardada está dañada, y su acertijo no se puede leer: { $error }
game-no-mistakes = Sin errores. Por rellenar: { $count }.
game-wrong-digits =
    { $count } { $count ->
        [one] cifra incorrecta
       *[other] cifras incorrectas
    }
game-wrong-entries =
    { $count } { $count ->
        [one] respuesta incorrecta
       *[other] respuestas incorrectas
    }
game-wrong-carries =
    { $count } { $count ->
        [one] llevada incorrecta
       *[other] llevadas incorrectas
    }
game-wrong-strikes =
    { $count } { $count ->
        [one] candidato mal tachado
       *[other] candidatos mal tachados
    }
game-mistakes = Señalado en el tablero: { $mistakes }.
game-too-many-symbols = este acertijo supera el límite de { $limit } símbolos de la página
game-too-many-symbols-help = la línea de comandos sí puede resolverlo
game-guide-dead-end = ¡Un callejón sin salida! Suponer { $value } no funciona. ¿Ves por qué?
game-guide-learnt = Ya sabes que la casilla amarilla no es { $value }.
game-guide-wrong-strike = Una cifra que has tachado aún puede ir en la casilla amarilla.
game-guide-good-start = Es un buen comienzo.
game-guide-not-right = { $value } no vale en la casilla amarilla.
game-guide-try = Ahora nada es obligado, así que prueba un caso. ¿Qué pasa si la casilla amarilla es { $value }?
game-guide-what-not = ¿Qué no puede ir en la casilla amarilla?
game-guide-what-carry = La casilla amarilla pequeña es para una llevada. ¿Cuántas te llevas a su columna?
game-guide-what-letter = ¿Qué cifra es { $letter }?
game-guide-what-picture = ¿Qué número es { $picture }?
game-guide-what-sign = ¿Qué signo va en el círculo amarillo?
game-guide-what-box = ¿Qué va en la casilla amarilla?
game-guide-look-at-sums =
    Mira { $count ->
        [one] la operación recuadrada
       *[other] las operaciones recuadradas
    }.
game-already-solved = el acertijo está resuelto, así que no hay pistas que dar
game-link-later = este enlace es de una versión posterior de Sumsmith
game-link-damaged = este enlace está dañado o cortado
game-link-damaged-help = vuelve a copiarlo entero
game-cleared = esa cifra está en otro lugar ({ $place }), y por eso se quita de aquí
game-cleared-help = bórrala allí, o desactiva en el menú que se quiten las cifras usadas
game-no-such-place = este acertijo no tiene ese lugar
game-given = esa cifra es un dato y no se cambia
game-not-an-option = { $value } no puede ir ahí
game-erase-first = borra primero lo que hay escrito
game-no-set-left = ya no encaja ninguna combinación en esta operación, así que hay un error
game-no-set-left-help = deshaz, o restaura los candidatos de la operación
game-too-many-notes = en una casilla caben { $limit } notas
game-save-cut-short = esta partida guardada está dañada: está cortada
game-save-part-missing = esta partida guardada está dañada: una parte falta o es de otro tipo, en la línea { $line }, columna { $column }, o antes
game-save-broken = esta partida guardada está dañada: su texto falla en la línea { $line }, columna { $column }
game-save-too-long = esta partida guardada supera el límite de 8 MiB
game-save-foreign = esto no es una partida guardada de Sumsmith
game-save-later = esta partida se guardó con una versión posterior de Sumsmith, en el formato { $version }
game-update = actualiza Sumsmith para abrirla
game-save-no-version = esta partida guardada está dañada: no tiene versión
game-save-left-alone = se ha dejado como estaba
game-save-moves-missing = esta partida guardada está dañada: faltan algunas jugadas
game-save-bad-move = esta partida guardada está dañada: la jugada { $number } no encaja en su acertijo
game-fault-same = ya está en otro lugar: { $place }
game-fault-leading-zero = un número no puede empezar por 0
game-fault-no-tile = no hay ninguna ficha { $number }
game-fault-tile-overused = no hay bastantes fichas { $number }
game-fault-out-of-range = { $number } no está entre los números de este acertijo
game-label-carry = llevada a la columna { $number } por la derecha
game-label-cell = fila { $row }, columna { $column }
game-label-blank = hueco { $number }
game-label-box = casilla { $number }
game-label-sign = signo { $number }
game-the-carry = la llevada a la columna { $number } por la derecha
game-the-cell = la casilla de la fila { $row }, columna { $column }
game-now-is = Ahora { $place } es { $value }.
game-now-empty = Ahora { $place } vuelve a estar en blanco.
game-now-restored = Ahora { $place } recupera sus candidatos.
game-now-struck = Ahora { $place } no puede ser { $values }.
game-the-carry-into-tens = la llevada a las decenas
game-the-carry-into-hundreds = la llevada a las centenas
game-the-carry-into-thousands = la llevada a las unidades de millar
game-equation = igualdad { $number }
game-no-such-sum = este acertijo no tiene esa operación
