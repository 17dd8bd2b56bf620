### Spanish, model-written. locales/en has the notes for translators.

proof-formula = { $left }{ $right }
proof-digit-range = de { $first } a { $last }
proof-name-row = fila { $letter }
proof-name-part =
    { $part ->
        [divisor] divisor
        [dividend] dividendo
        [quotient] cociente
        [square] radicando
       *[root] raíz
    }
proof-name-the-part =
    { $part ->
        [divisor] el divisor
        [dividend] el dividendo
        [quotient] el cociente
        [square] el radicando
       *[root] la raíz
    }
proof-name-cell =
    { $cell ->
        [1] arriba izquierda
        [2] arriba centro
        [3] arriba derecha
        [4] centro izquierda
        [5] centro
        [6] centro derecha
        [7] abajo izquierda
        [8] abajo centro
       *[9] abajo derecha
    }
proof-name-the-cell =
    la casilla { $cell ->
        [1] superior izquierda
        [2] superior central
        [3] superior derecha
        [4] central izquierda
        [5] central
        [6] central derecha
        [7] inferior izquierda
        [8] inferior central
       *[9] inferior derecha
    }
proof-name-carry =
    { $kind ->
        [borrow] préstamo
       *[carry] llevada
    }
proof-name-carry-out =
    { $kind ->
        [borrow] nuevo préstamo
       *[carry] nueva llevada
    }
proof-name-carry-into =
    { $kind ->
        [borrow] el préstamo de { $column }
       *[carry] la llevada a { $column }
    }
proof-name-place =
    { $place ->
        [0] unidades
        [1] decenas
        [2] centenas
        [3] unidades de millar
        [4] decenas de millar
        [5] centenas de millar
       *[6] unidades de millón
    }
proof-name-the-place =
    las { $place ->
        [0] unidades
        [1] decenas
        [2] centenas
        [3] unidades de millar
        [4] decenas de millar
        [5] centenas de millar
       *[6] unidades de millón
    }
proof-name-column = columna { $number }
proof-name-the-column = la columna { $number } por la derecha
proof-name-column-of = { $column } ({ $calculation })
proof-name-the-addition = la suma final
proof-name-long-rule = la línea que acaba en { $last }
proof-name-this-total = este total
proof-name-which = { $equation }, que
proof-claim-is = { $subject } es { $values }
proof-claim-are-each = { $subjects } valen, en cada caso, { $values }
proof-claim-is-not = { $subject } no puede ser { $values }
proof-claim-not-zero =
    { $unknowns } no { $count ->
        [1] es
       *[other] son
    } 0
proof-claim-carries =
    { $kind ->
        [borrow] la columna pide prestado { $values }
       *[carry] nos llevamos { $values }
    }
proof-claim-carries-nothing =
    { $kind ->
        [borrow] la columna no pide prestado
       *[carry] no nos llevamos nada
    }
proof-brief-carries =
    { $kind ->
        [borrow] pide prestado { $values }
       *[carry] nos llevamos { $values }
    }
proof-brief-carried-into =
    { $kind ->
        [borrow] se pide prestado { $values } ({ $column })
       *[carry] nos llevamos { $values } (a { $column })
    }
proof-claim-used-up = entre { $letters } se gastan los valores { $values }
proof-claim-used-up-in-sum = entre estas casillas debe estar: { $values }
proof-brief-used-up = ya en uso: { $values }
proof-claim-taken =
    { $values } ya { $count ->
        [1] está usado
       *[other] están usados
    }
proof-brief-taken =
    { $count ->
        [1] ya usado
        [2] ambos usados
       *[other] todos usados
    }
proof-claim-ruled-out =
    { $values } ya se { $count ->
        [1] descartó
       *[other] descartaron
    }
proof-claim-ruled-out-in =
    { $count ->
        [1] el paso { $steps } descartó { $values }
       *[other] los pasos { $steps } descartaron { $values }
    }
proof-claim-ruled-out-here = este caso descartó { $values }
proof-claim-not-allowed = el enunciado no permite { $values }
proof-claim-gives = { $left } da { $right }
proof-claim-needs-borrow = para { $work } hay que pedir prestado, y { $worked }
proof-claim-ends-in = { $left } acaba en { $right }
proof-claim-ends-like = { $left } acaba igual que { $right }
proof-claim-must-end-like = debe acabar igual que { $value }
proof-claim-even = { $number } es par
proof-claim-odd = { $number } es impar
proof-claim-same-parity = { $left } y { $right } son ambos pares o ambos impares
proof-claim-multiple = { $number } es múltiplo de { $divisor }
proof-claim-leaves = { $number } da resto { $remainder } al dividir entre { $divisor }
proof-claim-same-remainder = { $left } y { $right } difieren en un múltiplo de { $divisor }
proof-claim-just-the-carry = { $digit } es solo la llevada
proof-claim-just-the-carry-not-zero = { $digit } es solo la llevada y no es 0
proof-claim-right-carries = de la columna de su derecha nos llevamos { $digit }
proof-claim-bound =
    { $subject } vale { $end ->
        [most] como máximo
       *[least] al menos
    } { $value }
proof-claim-between = { $subject } vale al menos { $least } y como máximo { $most }
proof-claim-its-bound =
    { $end ->
        [most] puede valer como máximo { $value }
       *[least] debe valer al menos { $value }
    }
proof-claim-place-digit =
    su cifra de las { $place ->
        [0] unidades
        [1] decenas
        [2] centenas
        [3] unidades de millar
        [4] decenas de millar
        [5] centenas de millar
       *[6] unidades de millón
    } debe ser { $digit }
proof-claim-numbered-digit = su cifra n.º { $number } por la derecha debe ser { $digit }
proof-claim-not-both = { $unknown } no puede ser a la vez { $first } y { $second }
proof-claim-not-shared = { $first } y { $second } no pueden ser { $digit } a la vez
proof-with-notes = { $statement } ({ $notes })
proof-note-left = libres: { $values }
proof-note-candidates = candidatos: { $values }
proof-note-from = { $unknowns } entre los valores { $values }
proof-note-carry = { $carry } { $values }
proof-given = Sabemos que { $rule }.
proof-given-so = Como { $rule }, sabemos que { $statement }.
proof-then = Entonces { $claims }.
proof-so = Por tanto, { $claims }.
proof-but = Pero { $claims }.
proof-suppose = Supongamos que { $claims }.
proof-impossible = Eso no puede ser.
proof-brief-impossible = imposible
proof-brief-at = { $place }: { $fact }
proof-brief-so = { $fact } → { $result }
proof-brief-but = { $fact }, pero { $objection }
proof-brief-if = si { $supposed }, { $clash }
proof-likewise = Del mismo modo, { $claims }.
proof-brief-likewise = igualmente { $claims }
proof-brief-out-of-reach =
    { $end ->
        [most] { $fact }, muy poco para { $target }
       *[least] { $fact }, demasiado para { $target }
    }
proof-brief-must-carry =
    { $carry ->
        [0] { $fact }, pero no puede haber llevada
       *[other] { $fact }, pero hay que llevarse { $carry }
    }
proof-brief-over-digit = { $fact }, con { $digit } bajo la raya
proof-in-column = En { $column }, { $statement }.
proof-in-empty-column = En { $column }, donde no queda nada bajo la raya, { $statement }.
proof-with-column = Y en { $column }, { $statement }.
proof-brief-with-column = { $fact }, y { $column }: { $statement }
proof-try-in-column = Prueba estos valores en { $column }, donde { $statement }.
proof-ways-that-fit = Allí solo puede servir: { $ways }.
proof-ways-that-fail = Allí queda descartado: { $ways }.
proof-from-column = Según { $column }, { $statement }.
proof-in-column-cancelling = En { $column }, { $whole }, así que { $statement }.
proof-brief-cancelling = { $column }: { $letter } se cancela, { $statement }
proof-substituted = Al usar allí { $relation }, { $statement }.
proof-brief-substituted = { $column }, con { $relation }: { $statement }
proof-name-for = { $name } para { $meaning }
proof-write = Escribamos { $names }.
proof-two-columns = Según { $first_column }, { $first }. Según { $second_column }, { $second }.
proof-two-equations = Por el valor posicional, las ecuaciones son { $first } y { $second }.
proof-combined =
    { $how ->
        [subtract] Al restar la segunda de la primera
       *[add] Al sumarlas
    }, { $statement }.
proof-written-out =
    { $divisor ->
        [1] Por el valor posicional, { $equation }, así que { $statement }.
       *[other] Por el valor posicional, { $equation }. Al agrupar y dividir entre { $divisor }, { $statement }.
    }
proof-brief-combined =
    { $how ->
        [subtract] restando { $second } de { $first }
       *[add] sumando { $first } y { $second }
    }: { $statement }
proof-collected =
    Al agrupar por valor { $divisor ->
        [1] posicional
       *[other] posicional y dividir entre { $divisor }
    }, { $statement }.
proof-brief-collected =
    { $divisor ->
        [1] agrupando
       *[other] agrupando y dividiendo entre { $divisor }
    }: { $statement }
proof-collected-in =
    Al agrupar por valor posicional en { $divisor ->
        [1] { $rule }
       *[other] { $rule } y dividir entre { $divisor }
    }, { $statement }.
proof-brief-collected-in =
    agrupando en { $divisor ->
        [1] { $rule }
       *[other] { $rule } y dividiendo entre { $divisor }
    }: { $statement }
proof-nines = Un número y la suma de sus cifras dan el mismo resto al dividir entre { $divisor }. Al comparar los dos miembros, { $statement }.
proof-brief-nines = sumas de cifras: { $statement }
proof-nines-of-all = Un número y la suma de sus cifras dan el mismo resto al dividir entre { $divisor }. Todas las letras suman { $total }, así que { $statement }.
proof-brief-nines-of-all = sumas de cifras, con { $total } entre todas las letras: { $statement }
proof-drop-even = Al quitar lo que es par, { $statement }.
proof-doubles-are-even =
    { $odd_rest ->
        [yes] Una cifra sumada consigo misma da par, y lo que sobra es impar, así que { $statement }.
       *[no] Una cifra sumada consigo misma da par, así que { $statement }.
    }
proof-drop-multiples = Al quitar los múltiplos de { $divisor }, { $statement }.
proof-capped =
    En { $rule }, { $number } vale { $end ->
        [most] como máximo
       *[least] al menos
    } { $value }. Al sustituirlo y agrupar por valor posicional, { $statement }.
proof-brief-capped = agrupando con { $cap }: { $statement }
proof-given-with-factor = Sabemos que { $rule }, y { $factor } es divisor de { $divisor }.
proof-test-last-digits =
    Para { $divisor }, solo { $count ->
        [1] cuenta la última cifra
       *[other] cuentan las { $count } últimas cifras
    }: { $statement }.
proof-test-digit-sum = Para { $divisor }, suma las cifras: { $statement }.
proof-brief-digit-sum = suma de cifras: { $statement }
proof-test-alternating = Para { $divisor }, suma las cifras alternas: { $statement }.
proof-brief-alternating = cifras alternas: { $statement }
proof-test-place-values = Al quitar los múltiplos de { $divisor } de cada valor posicional, { $statement }.
proof-brief-place-values = por valor posicional: { $statement }
proof-must-be = Pero debe dar { $value }.
proof-brief-not = no { $value }
proof-must-end-in = Pero debe acabar en { $digit }.
proof-brief-not-ending = no …{ $digit }
proof-no-digit-fits = Ninguna cifra sirve para { $unknown }.
proof-brief-no-digit-fits = nada encaja para { $unknown }
proof-nothing-fits = Nada encaja.
proof-brief-nothing-fits = nada encaja
proof-not-both = { $first } y { $second } no pueden ser { $values } a la vez.
proof-only-fit =
    { $count ->
        [1] Solo encaja esto
       *[other] Solo encajan estos valores
    }: { $claims }.
proof-would-be-equal = Entonces { $first } y { $second } serían iguales.
proof-would-be-equal-if = Con { $supposed }, { $first } y { $second } serían iguales.
proof-work-out = Ahora { $calculation }.
proof-estimate =
    Aquí { $equation }, que vale { $end ->
        [most] como máximo
       *[least] al menos
    } { $work }.
proof-estimate-between = Aquí { $equation }, que vale al menos { $least } y como máximo { $most }.
proof-rounded =
    { $end ->
        [most] { $work } (menos de { $value })
       *[least] { $work } (más de { $value })
    }
proof-ending = Como { $equation }, sus { $count } últimas cifras son las de { $work }.
proof-brief-ending = { $count } últimas cifras ({ $number }): { $work }
proof-tails = En las { $count } últimas cifras, { $statement }.
proof-brief-tails = { $count } últimas cifras: { $statement }
proof-not-whole = Ningún número entero lo cumple.
proof-brief-not-whole = ningún entero
proof-negative = Eso es menor que 0.
proof-brief-negative = menor que 0
proof-too-long = Eso tiene demasiadas cifras.
proof-brief-too-long = demasiadas cifras
proof-values-left = Por su tamaño y las cifras que quedan, { $claims }.
proof-values-in-range = Solo por el tamaño, { $claims }.
proof-values-that-fit = Las cifras solo encajan si { $claims }.
proof-no-value-in-range = Ningún número así tiene el tamaño adecuado.
proof-brief-no-value-in-range = ninguno del tamaño adecuado
proof-no-value-fits = Las cifras no pueden cumplirlo.
proof-ratio = Según { $rule }, { $first } y { $second } están en la razón { $first_part } : { $second_part }, que es irreducible. Así que son { $first_part } y { $second_part } multiplicados por un mismo entero.
proof-root-step = Sean cuales sean sus cifras, { $number } es múltiplo de { $divisor }, así que su raíz es múltiplo de { $step }.
proof-brief-root-step = su raíz es múltiplo de { $step }
proof-factor-pairs = Mira las parejas de factores en { $equation }.
proof-prime-divides = Como { $whole } es múltiplo de { $multiple }, { $first } o { $second } es divisible por el primo { $prime }.
proof-halves-differ = No puede serlo { $number }, cuyas dos mitades serían entonces iguales.
proof-brief-halves-differ = { $number } tiene sus mitades distintas
proof-square-ending = Un cuadrado acaba en { $values }.
proof-brief-square-ending = un cuadrado acaba en { $values }
proof-leading-zeros = Ningún número empieza por 0, así que { $claims }.
proof-brief-leading-zeros = sin 0 inicial: { $claims }
proof-starts-with-zero = Un número empezaría por 0.
proof-brief-starts-with-zero = un número empezaría por 0
proof-missing-row = Una cifra es 0 si y solo si no tiene fila propia, así que { $claims }.
proof-brief-missing-row = por sus filas, { $claims }
proof-rows-clash = Una cifra sería 0 y tendría fila, o no sería 0 y no la tendría.
proof-brief-rows-clash = una cifra no concuerda con su fila
proof-copies = Al copiar las cifras que deben ser iguales, { $claims }.
proof-brief-copies = copiando, { $claims }
proof-copies-clash = Una cifra y su copia serían distintas.
proof-brief-copies-clash = una cifra y su copia difieren
proof-only-left = Solo queda { $value } para { $unknown }.
proof-brief-only-left = solo queda { $value } para { $unknown }
proof-none-left =
    No queda { $kind ->
        [number] ningún número
       *[digit] ninguna cifra
    } para { $unknown }.
proof-brief-none-left =
    no queda { $kind ->
        [number] número
       *[digit] cifra
    } para { $unknown }
proof-candidates-taken =
    { $by_leftovers ->
        [yes] Para { $unknown } queda { $among }, pero { $taken }.
       *[no] Hasta ahora { $unknown } es { $among }, pero { $taken }.
    }
proof-only-place =
    Se usan { $kind ->
        [number] los { $count } números
       *[digit] las { $count } cifras
    }, y solo { $unknown } puede ser { $value }.
proof-brief-only-place = hay que usar { $value }, y solo puede serlo { $unknown }
proof-no-place =
    Se usan { $kind ->
        [number] los { $count } números
       *[digit] las { $count } cifras
    }, pero no hay lugar para { $value }.
proof-brief-no-place = hay que usar { $value }, pero no tiene lugar
proof-pair = { $values } se reparten entre { $first } y { $second }, así que no pueden ir en otro sitio.
proof-brief-pair = { $first } y { $second } se reparten { $values }
proof-multiply-across = Al multiplicar en cruz, { $rule }.
proof-without-points = Al multiplicar ambos miembros por { $times }, { $rule }.
proof-cancel = Observa que { $equation }, así que { $rule }.
proof-blocks =
    { $count ->
        [1] Las cifras de { $blocks } siempre van juntas, así que tómalas
       *[other] Toma cada uno de los bloques { $blocks }
    } como un solo número. Al agrupar por valor posicional, { $equation }.
proof-divide-through = Al dividir entre { $divisor }, { $rule }.
proof-swap = Intercambiar { $first } y { $second } convierte una solución en otra, así que busca solo aquellas en que { $rule }.
proof-target = Una búsqueda encuentra una solución en que { $rule }. Para demostrar que ninguna la mejora, enumera todas las que sean al menos igual de buenas.
proof-times-one = En { $rule }, el producto es igual al número que se multiplica.
proof-is-false = No se cumple que { $statement }.
proof-brief-is-false = no se cumple que { $statement }
proof-sides-are = Los dos miembros valen { $left } y { $right }.
proof-brief-sides-are = los miembros valen { $left } y { $right }
proof-condition-fails = Hasta ahora { $claims }, y entonces no se cumple que { $statement }.
proof-brief-condition-fails = { $claims }, luego no se cumple que { $statement }
proof-fill-in = Al calcular { $work } se completa lo que falta.
proof-brief-fill-in = { $work } completa lo que falta
proof-grid-order =
    { $precedence ->
        [yes] Haz × y ÷ antes que + y −.
       *[no] Opera de izquierda a derecha, o de arriba abajo.
    }
proof-grid-division =
    { $fractions ->
        [yes] Se admiten fracciones en los pasos intermedios.
       *[no] Todas las divisiones son exactas.
    }
proof-grid-no-negatives = Ningún resultado intermedio es menor que 0.
proof-grid-cell-names = La casilla r1c2 está en la fila 1, columna 2.
proof-in-sum = En { $sum }, { $statement }.
proof-sets = Solo puede ser { $sets }.
proof-in-some-order = { $sets } en algún orden
proof-or-swapped =
    { $sets }, quizá intercambiando el { $first ->
        [1] primer
        [2] segundo
        [3] tercer
       *[4] cuarto
    } y el { $second ->
        [2] segundo
        [3] tercer
        [4] cuarto
       *[5] quinto
    } número
proof-divisors =
    En { $sum }, { $cells } { $count ->
        [1] multiplica lo demás, así que
       *[other] multiplican lo demás, así que cada una
    } es divisor de { $total } y vale { $values }.
proof-all-divisors = En { $sum }, el producto de los números es { $total }, así que cada uno es divisor suyo y vale { $values }.
proof-brief-divisors = por los divisores de { $total }, { $claims }
proof-try-each = Prueba { $values } para { $unknown }.
proof-brief-try = probar { $unknown }
proof-follow-each-case = Sigue cada caso.
proof-each-case-fails = Todos los casos fallan.
proof-others-fail =
    { $rows ->
        [1] El caso de abajo falla, así que { $claims }.
       *[other] Los casos de abajo fallan, así que { $claims }.
    }
proof-best-first =
    { $end ->
        [most] Para el mayor valor de { $goal }, prueba { $unknown } de mayor a menor.
       *[least] Para el menor valor de { $goal }, prueba { $unknown } de menor a mayor.
    }
proof-best-value-first =
    { $end ->
        [most] Empieza por lo máximo que podría valer { $goal } y baja hasta el primer valor que sirva.
       *[least] Empieza por lo mínimo que podría valer { $goal } y sube hasta el primer valor que sirva.
    }
proof-best-left =
    { $rows ->
        [0] Toma el primero que queda
        [1] El primero falla, así que toma el siguiente
       *[other] Los { $rows } primeros fallan, así que toma el siguiente
    }: { $claims }.
proof-case-left = Queda este caso: { $case }.
proof-no-other-cases = No hay más casos.
proof-heading-case = Caso
proof-heading-then = Entonces
proof-heading-dead-end = Sin salida
proof-heading-outcome = Resultado
proof-row = Supongamos que { $case }. Eso lleva a lo siguiente: { $steps }.
proof-steps-left-out =
    { $fails ->
        [yes] falla
       *[no] se resuelve
    } en { $count } { $count ->
        [one] paso más, que no se muestra
       *[other] pasos más, que no se muestran
    }
proof-brief-solution = solución: { $solution }
proof-brief-as-in = { $claim }, como en { $example }
proof-aligned = Las filas se han alineado de la única forma que admite una búsqueda o, si hay varias, de la primera.
proof-other-base = El acertijo está en base { $base }, así que una columna da llevada al llegar a { $base }. En los pasos, los números se escriben en base 10.
proof-columns-from-right = Las columnas se cuentan desde la derecha.
proof-root-method = La primera fila que se resta es el cuadrado de la primera cifra de la raíz. Cada una de las siguientes es ({ $twice_base } × la raíz hallada + la cifra siguiente) × esa cifra.
proof-brought-down = Una cifra que se baja es igual a la de encima, y también lo son las cifras de dos filas cuya resta no deja nada. Lo que se halla para una vale para la otra.
proof-givens = Nos dicen que { $claims }, y ninguna otra letra tiene la misma cifra.
proof-side-by-side = Los símbolos escritos juntos son las cifras de un número, no un producto.
proof-how-bounds = Una cota se obtiene haciendo cada cifra desconocida lo más grande, o lo más pequeña, que pueda ser.
proof-carry-below-multiplier = Al multiplicar por 2 nos llevamos como máximo 1, por 3 como máximo 2, y así sucesivamente.
proof-what-borrow-is = En una columna, «préstamo» es lo que le ha pedido la columna de su derecha, si le ha pedido algo.
proof-what-carry-out-is =
    { $kind ->
        [borrow] «Nuevo préstamo» es lo que pide la propia columna.
       *[carry] «Nueva llevada» es lo que nos llevamos de la propia columna.
    }
proof-tall-sum = Con { $count } sumandos, en una columna nos llevamos como máximo { $carry }.
proof-shorter-column = Para saber cuánto nos llevamos como máximo en una columna más corta, toma cada una de sus cifras como { $digit } y suma la mayor llevada que recibe.
proof-printed-digits = Una letra puede valer una cifra que también esté escrita.
proof-inner-rows = Las filas marcadas con › son casos dentro de un caso.
proof-solved-division = { $division }, con cociente { $quotient }
proof-solved-root = √{ $square }, con raíz { $root }
proof-no-solution = Por tanto, el acertijo no tiene solución.
proof-forced = Por tanto, esta es la única solución.
proof-best-value =
    Por tanto, el { $end ->
        [most] mayor
       *[least] menor
    } valor de { $goal } es { $value }.
proof-only-solution =
    { $best ->
        [yes] La única solución que lo alcanza
       *[no] Por tanto, la única solución
    } es { $solution }.
proof-phrase = Con esas cifras, { $statement }.
proof-solutions =
    { $best ->
        [yes] Hay { $count } soluciones que lo alcanzan
       *[no] Por tanto, hay { $count } soluciones
    }: { $solutions }.
proof-solutions-with-swaps =
    { $best ->
        [yes] Hay { $count } soluciones que lo alcanzan
       *[no] Por tanto, hay { $count } soluciones
    }: { $solutions }, y lo que se obtiene al intercambiar { $swaps }.
proof-one-value =
    Por tanto, { $claim } en todas las { $best ->
        [yes] soluciones óptimas
       *[no] soluciones
    }, como { $example }.
proof-value-with-example = { $value } ({ $example })
proof-several-values =
    { $best ->
        [yes] Por tanto, en las soluciones óptimas
       *[no] Por tanto,
    } { $asked } es { $values }.
proof-count-of-values =
    En total, { $count } { $count ->
        [one] valor
       *[other] valores
    }.
proof-total-of-values = Sus valores suman { $total }.
proof-rest-is-free = Lo demás es libre: vale cualquier elección de { $choices } que respete las reglas sobre las cifras. En total, { $solutions }.
proof-too-many =
    Una búsqueda encuentra { $best ->
        [yes] { $solutions } con el mejor valor
       *[no] { $solutions }
    }, demasiadas para enumerarlas.
proof-they-have = Entre todas tienen { $choices }.
proof-needs-search = Ninguna demostración encontrada es lo bastante corta para leerla, así que desde aquí hace falta una búsqueda.
proof-search-turning =
    { $first ->
        [yes] La búsqueda
       *[no] Luego
    } prueba { $values } para { $unknown }, y solo { $right } lleva a la solución.
proof-search-starts = La búsqueda empieza probando { $values } para { $unknown }.
proof-unaligned = Las filas se pueden alinear de más de una forma, y nada decide cuál.
proof-unfinished = La explicación está incompleta: se detuvo antes de terminar.
proof-shortened = Esta demostración es demasiado larga para leerla entera, así que se han abreviado sus tablas.
proof-shortened-with-advice = Esta demostración es demasiado larga para leerla entera, así que se han abreviado sus tablas; { $option } muestra todos los pasos.
proof-rating =
    Grado { $grade }: { $level } (puntuación { $score }; { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }).
proof-rating-with-sets =
    Grado { $grade }: { $level } (puntuación { $score }; { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }; { $sets } combinaciones por operación).
proof-level-easy = fácil
proof-level-medium = medio
proof-level-hard = difícil
proof-level-expert = experto
proof-technique =
    { $name ->
        [no-leading-zero] Sin cero inicial
        [copies] Cifras copiadas
        [single] Último candidato
        [last-unknown] Última incógnita de una columna
        [leading-carry] Llevada como primera cifra
        [work-out] Calcular un número
        [fill-in] Completar lo demás
        [backwards] Ir hacia atrás
        [condition] Probar una condición
        [times-table] Tabla de multiplicar
        [times-one] Multiplicar por uno
        [missing-row] Fila que falta
        [few-ways] Pocas posibilidades
        [different-letters] Letras distintas
        [carry-bounds] ¿Hay llevada?
        [column-range] Máximo y mínimo de una columna
        [sets] Combinaciones de una operación
        [divisors] Divisores
        [only-place] Único lugar
        [multiply-across] Multiplicar en cruz
        [divisibility] Criterios de divisibilidad
        [parity] Pares e impares
        [one-tile] Solo encaja una ficha
        [bank] Última ficha
        [gather] Agrupar dibujos iguales
        [reach] Fuera de alcance
        [two-lines] Comparar dos operaciones
        [size] Tamaño
        [last-digits] Últimas cifras
        [place-value] Valor posicional
        [read-off] Leer la respuesta
        [squares] Cuadrados y cubos
        [pair] Pareja
        [swap] Intercambiar letras
        [target] Mejor valor
        [relation] Una columna en otra
        [combine] Sumar ecuaciones
        [cases] Tabla de casos
        [cancel] Simplificar un factor
        [blocks] Bloques de letras
        [ratio] Razón
        [factors] Factores
        [remainders] Restos
        [counted-twice] Esquinas contadas dos veces
        [middle] El centro
       *[casting-out-nines] Prueba del nueve
    }
proof-look-at = Mira { $place }.
proof-look-at-both = Mira a la vez { $first } y { $second }.
proof-look-at-two-equations = Mira a la vez dos de las ecuaciones.
proof-look-at-starts = Mira cómo empiezan los números.
proof-look-for-copies = Busca cifras que deban ser iguales a otras.
proof-look-for-missing-row = Busca una cifra que no tenga fila propia.
proof-look-for-same-row = Busca un producto igual al número que se multiplica.
proof-look-for-simpler = Busca una forma más sencilla de escribir la ecuación.
proof-look-at-candidates = Mira qué queda para { $unknown }.
proof-look-for-place = Mira dónde puede ir { $value }.
proof-look-work-out = Puedes calcular { $number }.
proof-look-at-size = Mira cuánto puede valer { $number }.
proof-look-at-last-digits =
    Mira { $count ->
        [1] la última cifra
       *[other] las { $count } últimas cifras
    }.
proof-look-at-rule = Usa esto: { $rule }.
proof-look-at-factors = Mira los factores en { $rule }.
proof-look-fill-in =
    Puedes calcular { $count ->
        [1] la última cifra
       *[other] las { $count } últimas cifras
    }.
proof-look-at-place-values = Mira cuánto vale cada incógnita entre todas sus posiciones.
proof-look-at-digit-sums = Suma las cifras de cada miembro.
proof-mistake-letter = { $name } no es { $value }.
proof-mistake-in = En ninguna solución { $place } vale { $value }.
proof-mistake-struck =
    Se ha tachado { $kind ->
        [number] el número correcto
       *[digit] la cifra correcta
    } para { $unknown }.
proof-check-step = en el paso { $number }, { $flaw }: { $step }
proof-check-ending = al final, { $flaw }
proof-flaw =
    { $flaw ->
        [not-the-puzzles] usa algo que el acertijo no dice
        [arithmetic] sus cálculos están mal
        [candidates] indica mal lo usado, lo descartado o lo que queda
        [list] su lista de posibilidades está mal
        [bound] su cota no se cumple
        [cases] sus casos no lo deciden
        [board] muestra lo que no ha hallado
       *[conclusion] su conclusión no se deduce
    }
