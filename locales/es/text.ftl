### Spanish, model-written. locales/en has the notes for translators.

text-letters-differ = Cada letra representa una cifra distinta.
text-box-hides-a-digit = Una casilla vacía esconde una cifra cualquiera.
text-no-leading-zero = Ningún número empieza por 0.
text-base = Trabaja en base { $base }, con las cifras de 0 a { $last }.
text-base-above-ten = Trabaja en base { $base }, con las cifras de 0 a { $last }; la cifra A vale diez.
text-letters-take-only = Las letras solo toman las cifras { $digits }.
text-boxes-take-only = Las casillas vacías solo toman las cifras { $digits }.
text-one-to-nine-once = Cada cifra del 1 al 9 aparece una vez en toda la operación.
text-leading-zero-allowed = Un número puede empezar por 0.
text-lone-letter-not-zero = Un número de una sola letra no es 0.
text-letters-may-be-equal = Letras distintas pueden representar la misma cifra.
text-boxes-take-unused-digits = Ninguna casilla vacía esconde la cifra de una letra ni una cifra impresa.
text-boxes-differ = No hay dos casillas vacías que escondan la misma cifra.
text-digits-are-letters = Las cifras impresas aquí también son letras.
text-use-each-once = Usa los números del { $least } al { $most }, una vez cada uno.
text-work-left-to-right =
    Opera de izquierda a derecha, o de arriba abajo; { $fractions ->
        [yes] se admiten fracciones en los pasos intermedios
       *[no] todas las divisiones son exactas
    }.
text-work-by-precedence =
    Haz × y ÷ antes que + y −; { $fractions ->
        [yes] se admiten fracciones en los pasos intermedios
       *[no] todas las divisiones son exactas
    }.
text-no-negatives = Ningún resultado intermedio es menor que 0.
text-cross-math = Rellena las casillas vacías para que se cumplan todas las igualdades, en horizontal y en vertical.
text-snake = Rellena las casillas vacías para que se cumpla la igualdad del camino. Haz × y ÷ antes que + y −.
text-wall-of-sums = Cada ladrillo es la suma de los dos de debajo.
text-wall-of-products = Cada ladrillo es el producto de los dos de debajo.
text-wall-of-differences = Cada ladrillo es la diferencia de los dos de debajo.
text-magic-square = Cada fila, cada columna y las dos diagonales suman el mismo total.
text-magic-triangle = Los tres lados suman el mismo total.
text-magic-total = Ese total es { $total }.
text-pictures = Cada dibujo o nombre representa un número natural.
text-missing-number = Cada casilla esconde un número natural.
text-signs = Pon un signo en cada hueco para que se cumpla la igualdad. Haz × y ÷ antes que + y −.
text-signs-only = Usa solo { $signs }.
text-use-the-tiles = Usa las fichas, cada una como máximo una vez.
text-numbers-from-to = Los números que faltan van del { $least } al { $most }.
text-numbers-differ = Cada número que falta es distinto de todos los demás números.
text-make-large = Haz que { $formula } sea lo mayor posible.
text-make-small = Haz que { $formula } sea lo menor posible.
text-what-is = ¿Cuánto vale { $formula }?
text-how-many-solutions = ¿Cuántas soluciones hay?
text-how-many-values = ¿Cuántos valores distintos puede tomar { $formula }?
text-total-of-values = ¿Cuánto suman todos los valores que puede tomar { $formula }?
text-what-does-it-spell = ¿Qué mensaje esconde { $digits }?
text-solutions =
    { $count ->
        [1] Exactamente una solución.
       *[other] { $count } soluciones.
    }
text-best-solutions =
    { $count ->
        [1] Ninguna otra solución es tan buena.
       *[other] Hay { $count } soluciones igual de buenas.
    }
text-largest-value = El mayor valor de { $formula } es { $value }.
text-smallest-value = El menor valor de { $formula } es { $value }.
text-at-least =
    { $count ->
        [0] Ninguna solución por ahora.
        [one] Al menos { $count } solución.
       *[other] Al menos { $count } soluciones.
    }
text-no-solution = No hay solución.
text-no-solution-because = No hay solución: { $reason }.
text-stopped-with-best-so-far =
    Detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    } con la mejor solución hasta ahora: puede haber otra mejor.
text-stopped-with-solutions =
    Detenido por { $by_user ->
        [yes] Ctrl-C
       *[no] el límite de tiempo
    } con { $count } { $count ->
        [one] solución
       *[other] soluciones
    } hasta ahora: la búsqueda está incompleta.
text-unbounded =
    { $count ->
        [0] No se ha hallado solución con números pequeños, pero las ecuaciones no dan una cota superior para { $name }, así que la búsqueda está incompleta.
        [one] Al menos { $count } solución. Las ecuaciones no dan una cota superior para { $name }, así que el recuento está incompleto.
       *[other] Al menos { $count } soluciones. Las ecuaciones no dan una cota superior para { $name }, así que el recuento está incompleto.
    } Indica un intervalo, como `numbers 1-20`.
text-near = Tiene { $solutions } { $difference }.
text-near-with-settings = Tiene { $solutions } { $difference } (con { $settings }).
text-one-alignment =
    { $first ->
        [yes] bien
       *[no] o bien
    } { $equations }
text-carries = llevadas
text-borrows = préstamos
text-gives-root = { $number } da raíz { $root }
text-greatest =
    Mayor valor de { $so_far ->
        [yes] { $formula } hasta ahora
       *[no] { $formula }
    }: { $value }
text-least =
    Menor valor de { $so_far ->
        [yes] { $formula } hasta ahora
       *[no] { $formula }
    }: { $value }
text-goal-has-no-value = { $formula } no tiene valor
