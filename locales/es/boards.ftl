### Spanish, model-written. locales/en has the notes for translators.

boards-too-many-unknowns = este tablero supera el límite de { $limit } incógnitas
boards-number-too-long = este número supera el límite de { $limit } cifras para un tablero
boards-cross-math-too-large = este tablero supera el límite de { $limit } filas y columnas
boards-square-too-large = este cuadrado mágico supera el límite de { $limit } filas
boards-too-many-rows = esto supera el límite de { $limit } filas
boards-too-many-gaps = esto supera el límite de { $limit } huecos para signos
boards-number-due = aquí debe ir un número o un hueco
boards-run-without-equals = la línea de casillas que pasa por este signo no tiene `=`
boards-stray-cell = esta casilla no pertenece a ninguna igualdad
boards-line-up = cada signo necesita un número o un hueco a cada lado, en horizontal o en vertical
boards-wall-misshapen = cada fila de una pirámide tiene un ladrillo más que la anterior, y estas filas tienen { $lengths }
boards-square-misshapen = un cuadrado mágico tiene 3 filas o más, y otras tantas casillas en cada una, pero estas filas tienen { $lengths }
boards-triangle-misshapen = un triángulo mágico tiene un círculo, luego filas de dos y luego un lado completo, y estas filas tienen { $lengths }
boards-mark-blanks = marca cada lugar vacío con `?`
boards-wall-not-upside-down = el texto dice que un ladrillo sale de los dos de encima, pero esta pirámide tiene el vértice arriba
boards-no-equation = aquí no hay ninguna igualdad de números naturales
boards-phrase-does-not-fit = esto no encaja en el tablero, o contradice lo demás
boards-phrase-does-not-fit-help = quítalo o cambia el dibujo
boards-option-not-read = esto no se puede leer como un intervalo ni como una fórmula con las letras del tablero
boards-rules-for-digits = este es un tablero de números naturales, así que no se le aplican las opciones de bases, cifras y huecos
boards-twenty-four = este es el juego del 24, cuyos números pueden ir en cualquier orden y con cualesquiera paréntesis, y Sumsmith no lo resuelve
boards-twenty-four-help = para un orden concreto, pon un hueco por cada signo, como en `(7 ? 8 ? 8) ? 4 = 24`
boards-unread = esta frase no se ha entendido, y puede decidir la respuesta
boards-forms = un tablero admite `numbers 1-20`, `Numbers: 3 4 4 12`, `distinct`, `sum 15`, ecuaciones con sus letras y `find x + y`
boards-unread-help = { $setting } resuelve el tablero sin ella
boards-read-as-numbers = con cifras sueltas no tiene solución, así que se ha leído con números naturales
boards-read-as-signs = los huecos entre los números se han leído como signos
boards-we-have = Tenemos { $equation }.
boards-work-forwards = Calcula { $equation } paso a paso: { $work }.
boards-work-backwards = Deshaz las operaciones de { $equation }: { $work }.
boards-so = Por tanto, { $results }.
boards-so-total = Por tanto, el total de cada línea es { $name } = { $value }.
boards-obstacle =
    Entonces { $name } sería { $value }, { $obstacle ->
        [not-whole] que no es un número entero
        [negative] que es menor que 0
        [out-of-range] que queda fuera del intervalo
        [no-tile] y no queda ninguna ficha así
        [taken] que ya está usado
       *[ruled-out] que ya se descartó
    }.
boards-gather = Agrupa los términos semejantes en { $equation }: { $left }.
boards-multiple-of-sum = { $times } veces { $equation }
boards-add-sums = Suma { $added }. Queda { $left }.
boards-subtract-sums = A { $from } réstale { $taken }. Queda { $left }.
boards-add-and-subtract-sums = Suma { $added } y resta { $taken }. Queda { $left }.
boards-counted-twice = Sustituye { $first } y { $second } en { $top }. El ladrillo central cuenta dos veces, y queda { $left }.
boards-in-terms-of = Expresa lo que falta en función de { $name }.
boards-link = De { $equation }, { $result }.
boards-put-into = Entonces { $equation } se convierte en { $filled }, y queda { $left }.
boards-middle = Las cuatro líneas que pasan por el centro cubren cada casilla una vez, y el centro tres veces más. Las tres filas cubren cada casilla una vez. Así que el triple del centro es el total de una línea: { $left }.
boards-from-the-bottom = Sustituye cada ladrillo vacío por los dos de debajo, bajando cuanto haga falta: { $equations }. Al resolverlo queda { $left }.
boards-shared-out = Las filas contienen cada número una vez, así que sus totales suman lo mismo que todos los números: { $left }.
boards-all-tiles = { $equation } (todas las fichas)
boards-that-is-false = Eso es falso.
boards-only-these-fit =
    { $source ->
        [narrowed] Con lo que aún es posible, { $equation } solo puede ser { $ways }.
        [tiles] Con las fichas que quedan, { $equation } solo puede ser { $ways }.
        [signs] Prueba los signos en { $equation }: solo puede ser { $ways }.
       *[numbers] Con los números posibles, { $equation } solo puede ser { $ways }.
    }
boards-only-these-in-some-order = Para que se cumpla { $equation } con lo que queda, { $names } solo pueden ser { $choices } en algún orden.
boards-nothing-fits =
    { $source ->
        [narrowed] Nada de lo que aún es posible cumple { $equation }.
        [tiles] Con las fichas que quedan no se puede cumplir { $equation }.
        [signs] Con ninguna elección de signos se cumple { $equation }.
       *[numbers] Con los números posibles no se puede cumplir { $equation }.
    }
boards-can-make =
    { $count ->
        [0] { $work } no da ningún entero
       *[other] { $work } da { $results }
    }
boards-by-trying-signs =
    { $divides ->
        [yes] Prueba cada par de signos y quédate solo con los enteros: { $claims }.
       *[no] Prueba cada par de signos: { $claims }.
    }
boards-brief-by-trying-signs =
    { $divides ->
        [yes] solo los enteros: { $claims }; nunca { $total }
       *[no] { $claims }; nunca { $total }
    }
boards-total-comes-from = El total solo sale con { $ways }.
boards-is-one-of = { $name } es { $values }
boards-sign-is = { $name } es { $sign }
boards-last-left =
    { $tiles ->
        [yes] La única ficha
       *[no] El único número
    } que queda para { $name } es { $value }.
boards-none-left =
    No queda { $tiles ->
        [yes] ninguna ficha
       *[no] ningún número
    } para { $name }.
boards-only-place = Hay que usar todas las fichas, y el único lugar que queda para { $tile } es { $name }.
boards-no-place = Hay que usar todas las fichas, pero no queda lugar para { $tile }.
boards-too-small = Pongas los signos que pongas en { $equation }, el lado izquierdo vale como máximo { $bound }, que es demasiado poco.
boards-too-large = Pongas los signos que pongas en { $equation }, el lado izquierdo vale al menos { $bound }, que es demasiado.
boards-fails =
    Pero { $equation } { $exact ->
        [yes] no se cumple según las reglas
       *[no] es falso
    }.
boards-try-each = { $name } es { $values }. Prueba uno por uno.
boards-suppose = Supongamos que { $assignment }.
boards-brief-gives = { $equation }, luego { $result }
boards-brief-obstacle =
    { $assignment }, { $obstacle ->
        [not-whole] no es entero
        [negative] menor que 0
        [out-of-range] fuera del intervalo
        [no-tile] y no queda esa ficha
        [taken] ya usado
       *[ruled-out] ya descartado
    }
boards-brief-clash = { $equations } no pueden cumplirse a la vez
boards-brief-nothing-fits = nada encaja en { $equation }
boards-brief-last-left = solo queda { $value } para { $name }
boards-brief-none-left = no queda nada para { $name }
boards-brief-only-place = { $tile } solo encaja en { $name }
boards-brief-no-place = { $tile } no encaja en ningún sitio
boards-brief-too-small = lo máximo es { $bound }, muy poco
boards-brief-too-large = lo mínimo es { $bound }, demasiado
boards-brief-fails = { $equation } no se cumple
boards-look-at = Mira { $sums }.
boards-look-at-unknown = Mira qué puede ir todavía en { $name }.
boards-look-at-tile = Busca un lugar para la ficha { $tile }.
boards-mistake = { $name } no es { $value }.
boards-total-is-called = Llamemos { $name } al total de cada línea.
boards-total-is = Cada línea suma { $total }.
boards-signs-rule = Cada letra, sola o entre corchetes, marca el hueco de un signo. Haz × y ÷ antes que + y −.
boards-solved = Todos los pasos eran obligados, así que esta es la única solución.
boards-answer = Por tanto, { $asked } = { $value }.
boards-no-solution = Por tanto, no hay solución.
boards-by-search = A partir de aquí no se conoce un razonamiento corto, y una búsqueda hace el resto.
boards-unfinished = La demostración se detuvo aquí, así que está incompleta.
boards-check-fails = el paso { $number } no se deduce
boards-check-ending-fails = los pasos no llevan a la conclusión
boards-tiles-left = Fichas que quedan: { $tiles }
