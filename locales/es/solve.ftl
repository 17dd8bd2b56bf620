### Spanish, model-written. locales/en has the notes for translators.

solve-one-value =
    { $asked } = { $value } en { $complete ->
        [no]
            { $solutions ->
                [one] la única solución hallada
               *[other] las { $solutions } soluciones halladas
            } hasta ahora
       *[yes]
            { $solutions ->
                [1] la única solución
                [2] las dos soluciones
               *[other] las { $solutions } soluciones
            }
    }.
solve-several-values =
    { $asked } toma { $count } { $count ->
        [one] valor
       *[other] valores
    } ({ $values }) en las { $solutions } { $complete ->
        [no] soluciones halladas hasta ahora
       *[yes] soluciones
    }.
solve-never-a-value =
    { $asked } no tiene valor en { $complete ->
        [no] ninguna solución hallada hasta ahora
       *[yes]
            { $solutions ->
                [1] la única solución
               *[other] ninguna de las { $solutions } soluciones
            }
    }.
solve-very-many-values = { $asked } toma más de { $count } valores, entre ellos { $values }.
solve-values-and-so-on = { $first } … { $last }
solve-sometimes-no-value = En algunas no tiene valor.
solve-in-decimal =
    { $count ->
        [1] Ese valor está
       *[other] Esos valores están
    } en base diez.
solve-how-many-solutions =
    Hay { $count } { $count ->
        [one] solución
       *[other] soluciones
    }.
solve-answer-is = La respuesta es { $answer }.
solve-total-of-values = Los valores de { $asked } suman { $total }.
solve-it-has = Tiene { $solutions }.
solve-game-needs-one-solution = este acertijo tiene { $solutions }, y una partida necesita exactamente una
solve-game-needs-one-answer = este acertijo tiene { $solutions } sin un valor único de { $asked }, y una partida necesita una sola respuesta
solve-give-one-of-them = { $name } puede ser { $first } o { $second }: indica uno de los dos
solve-no-game-without-solution = este acertijo no tiene solución: ninguna elección de valores lo cumple todo
solve-no-game-without-solution-because = este acertijo no tiene solución: { $reason }
solve-more-letters-than-digits = hay { $letters } letras para { $digits } cifras
solve-no-digit-left = las reglas y los datos no dejan ninguna cifra para { $name }
solve-too-few-digits-left = hay { $letters } letras, y el número de cifras que pueden tomar es solo { $digits }
solve-too-few-digits-for-blanks = hay { $blanks } huecos que deben ser distintos, y cifras solo para { $digits }
solve-never-holds = no puede cumplirse que { $statement }, sean cuales sean las cifras
solve-total-too-short = el total { $total } es demasiado corto: { $work } siempre es mayor
solve-total-too-long = el total { $total } es demasiado largo: { $work } siempre es menor
solve-always-more = { $work } siempre es mayor que { $total }
solve-always-less = { $work } siempre es menor que { $total }
solve-sum-has-no-set = no hay números con los que { $line } dé { $total }
solve-sum-has-no-set-with-givens = con estos datos, no hay números con los que { $line } dé { $total }
solve-several-given-as-one = cada ecuación tiene solución por separado, así que pueden ser varios acertijos dados como uno
solve-too-few-tiles =
    el banco tiene { $tiles } { $tiles ->
        [one] ficha
       *[other] fichas
    } para { $places } lugares vacíos
solve-equation-at = { $equation } ({ $line })
solve-no-numbers-fit =
    no hay números naturales que { $count ->
        [1] cumplan
       *[other] cumplan a la vez
    } { $equations }
solve-no-allowed-numbers-fit =
    no hay números permitidos por las reglas que { $count ->
        [1] cumplan
       *[other] cumplan a la vez
    } { $equations }
solve-no-tiles-fit =
    no hay fichas del banco que { $count ->
        [1] cumplan
       *[other] cumplan a la vez
    } { $equations }
solve-no-signs-fit =
    no hay signos con los que se { $count ->
        [1] cumpla
       *[other] cumplan a la vez
    } { $equations }
solve-if-left-to-right = si se opera de izquierda a derecha
solve-if-precedence = si × y ÷ van primero
solve-if-negatives = si un resultado intermedio puede ser menor que 0
solve-if-fractions = si una división puede dar una fracción
solve-if-precedence-and-fractions = si × y ÷ van primero y pueden dar una fracción
solve-if-wall-of-products = si cada ladrillo es el producto de los dos de debajo (escribe «wall; products» encima)
solve-if-wall-of-differences = si cada ladrillo es la diferencia de los dos de debajo (escribe «wall; differences» encima)
solve-as-addition = como suma
solve-as-subtraction = como resta
solve-as-multiplication = como multiplicación
solve-if-remainder = si la división puede tener resto (escribe // en lugar de /)
solve-if-partials-reversed = con los productos parciales en el orden inverso
solve-if-placed-by-length = si las filas se colocan por su longitud y no por su sangría
solve-if-lone-zero = si una palabra de una letra puede ser 0
solve-if-leading-zero = si una palabra puede empezar por 0
solve-if-blanks-reuse-digits = si un hueco puede tomar una cifra ya usada
solve-if-blanks-equal = si dos huecos pueden tener la misma cifra
solve-in-base = en base { $base }
solve-if-letters-equal = si letras distintas pueden tener la misma cifra
solve-if-letter-is-blank = si cada { $name } es un hueco
solve-if-digits-are-letters = si las cifras también son letras
solve-rows-unsettled = las filas de esta cuenta podrían alinearse de más de una forma
solve-indent-rows = alinéalas como estaban impresas
solve-strategy-too-large = este acertijo tiene { $symbols } símbolos, y el límite para una estrategia o una exportación es { $limit }
solve-strategy-needs-digits = la fuerza bruta y la búsqueda por columnas son para cifras, y este acertijo es de números o de signos
solve-order-names-stranger = { $setting } nombra `{ $name }`, que no está en el acertijo
solve-order-names-twice = { $setting } nombra { $name } dos veces
solve-order-leaves-out = { $setting } omite { $names }
solve-order-name-each-once = nombra cada una una vez, separadas por comas
solve-heading-or-puzzle = si esto es un título, quítalo e indícalo con { $setting }
solve-too-many-puzzles = una hoja admite como máximo { $puzzles } acertijos, y { $mebibytes } MiB en total
