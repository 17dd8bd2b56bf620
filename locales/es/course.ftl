### Spanish, model-written. locales/en has the notes for translators.

course-unit-missing-digits = Cifras que faltan
course-unit-number-boards = Tableros de números
course-unit-letters = Letras
course-unit-multiplication = Multiplicación
course-unit-division = División
course-unit-grids = Cuadrículas
course-one-column-title = Columna a columna
course-one-column-idea =
    Cada casilla esconde una cifra. Empieza por las unidades, como cuando sumas.
    
    Mira el ejemplo. Sus unidades son □ + 7 y acaban en 2. Así que suman 12, y la casilla es 5. El 1 del 12 te lo llevas a las decenas. Puedes anotar la llevada en la casilla pequeña que hay sobre su columna.
    
    Para jugar, toca una casilla. Luego toca una cifra del teclado para escribirla. Borrar la quita. En el acertijo guiado, la casilla amarilla ya está elegida.
course-borrowing-title = Restar pidiendo prestado
course-borrowing-idea =
    Una resta también se hace columna a columna. Empieza por las unidades.
    
    En el ejemplo, las unidades son □ − 5 y dan 7. Solo 12 − 5 da 7. Así que la casilla es 2, y ha pedido prestada una decena. En las decenas queda entonces 1 menos arriba.
course-backwards-title = Ve hacia atrás
course-backwards-idea =
    Cuando todas las casillas están en un mismo número, busca el número completo.
    
    Ve hacia atrás. En el ejemplo, 75 menos algo da 7. Así que el número escondido es 75 − 7 = 68.
course-few-ways-title = Dos casillas en una columna
course-few-ways-idea =
    Una columna puede tener dos casillas. Avanza desde las unidades hasta llegar a ella. Luego cuenta las formas de rellenarla. A veces solo hay una.
    
    Ayuda saber que ningún número empieza por 0. Para recordar que una cifra no puede ir en una casilla, táchala: activa Tachar y toca la cifra. Desactiva Tachar para volver a escribir.
course-leading-carry-title = Un total más largo empieza por 1
course-leading-carry-idea =
    Cuando el total tiene más cifras que los números de encima, su primera cifra es solo una llevada.
    
    Dos cifras y una llevada suman como máximo 9 + 9 + 1 = 19. Así que esa llevada es 0 o 1. Ningún número empieza por 0, luego es 1. Úsalo cuando las columnas de la derecha no te dejen avanzar más.
course-same-letter-title = Una letra que se repite
course-same-letter-idea =
    Ahora una letra representa la misma cifra esté donde esté, y letras distintas representan cifras distintas.
    
    Si una columna como A + B acaba otra vez en A, la A se cancela: B y la llevada suman 0 o 10. Así que B es 0 sin llevada, o 9 con ella. A las unidades no llega ninguna llevada, así que allí B es 0.
course-different-letters-title = Letras distintas, cifras distintas
course-different-letters-idea =
    Imagina una columna con solo A sobre la raya y B debajo. Sin llevada, A y B serían la misma cifra.
    
    Son letras distintas, así que tiene que haber llevada. Eso también te dice algo de la columna de la derecha: sumó 10 o más. Las casillas pequeñas sobre la suma sirven para anotar las llevadas.
course-most-and-least-title = El máximo y el mínimo
course-most-and-least-idea =
    Pon en una columna las cifras más grandes, o las más pequeñas, y mira hasta dónde llega.
    
    En A + 1 + llevada = B + 10, el lado izquierdo vale como máximo 9 + 1 + 1 = 11, así que B es 0 o 1. Si el 1 ya está usado, B es 0. Tacha los candidatos que no se pueden alcanzar.
course-must-it-carry-title = ¿Hay llevada?
course-must-it-carry-idea =
    Muchas veces puedes saber si una columna da llevada antes de conocer sus cifras.
    
    Si el 0 y el 1 ya están usados, A + B vale al menos 2 + 3 = 5. Así que, si acaba en 1, es 11, y hay llevada. Del mismo modo, una columna que no puede llegar a 10 no da llevada.
course-place-value-title = Cuenta decenas y unidades
course-place-value-idea =
    El número AB es 10A + B. Escribe así cada número y agrupa las letras.
    
    AB + BA se convierte en 11A + 11B. Las letras que están en ambos lados se cancelan, y suele quedar una ecuación pequeña que pocas cifras cumplen.
course-two-columns-title = Usa una columna en otra
course-two-columns-idea =
    Una columna puede no decidir ninguna cifra y, aun así, relacionar dos letras, como en E + 1 = N.
    
    Busca otra columna con las dos letras y escribe E + 1 en lugar de N. Ahora la E está en ambos lados y se cancela, y queda menos por averiguar.
course-even-and-odd-title = Pares e impares
course-even-and-odd-idea =
    Una cifra sumada consigo misma da par, y también es par el 10 que una columna puede llevarse. Así que, si B + B acaba en D, D es par. Si llega una llevada de 1, D es impar.

    También funciona al revés: si conoces la cifra que hay bajo una letra repetida, sabes si llegó una llevada.
course-adding-columns-title = Suma dos columnas
course-adding-columns-idea =
    Escribe dos columnas como ecuaciones, cada una con sus llevadas. Si una letra está a la izquierda en una y a la derecha en la otra, suma las ecuaciones y se cancela. Si está en el mismo lado en ambas, réstalas.

    Cuando solo se pide un valor, puede que no haga falta más. AB + BA = 132 es 11A + 11B = 132, así que A + B = 12, valgan lo que valgan A y B.
course-cases-title = Una tabla de casos
course-cases-idea =
    Cuando nada es obligado, busca la letra o la columna con menos posibilidades. Prueba una y síguela hasta que incumpla una regla. Es un callejón sin salida, no un error: ya puedes tachar ese caso.
    
    Cuando han fallado todos menos uno, ese queda demostrado. En papel, dale a cada caso una fila de una tabla. Aquí, toca Suponer antes de probar un caso, y Volver cuando falle.
course-times-table-title = La última cifra de un producto
course-times-table-idea =
    La última cifra de un producto solo depende de las últimas cifras de sus factores. Repasa la tabla de multiplicar.
    
    7 × □ solo acaba en 1 con 7 × 3 = 21, y te llevas 2. Un factor par deja dos opciones: 4 × □ acaba en 8 tanto con 2 como con 7.
course-size-title = ¿Cuánto puede valer?
course-size-idea =
    Hasta una fila de casillas vacías tiene un tamaño: □□□ está entre 100 y 999, y 7□□ entre 700 y 799.
    
    Divide los dos extremos entre el factor que conoces. Si 240 × □ = 7□□, la casilla vale al menos 700 ÷ 240 y como máximo 799 ÷ 240. Entre los dos solo está el 3.
course-long-multiplication-title = Multiplicar por varias cifras
course-long-multiplication-idea =
    Cada fila bajo la primera raya es el número de arriba por una cifra del segundo. Luego esas filas se suman y dan el total.
    
    Así que la cuenta se compone de varios acertijos pequeños que comparten cifras. Rellena las casillas que puedas. Cuando una fila o el total estén completos, divide entre un factor que conozcas para hallar el otro. Cuando tengas los dos factores, multiplica para rellenar lo que falta.
course-last-digits-title = Las dos últimas cifras
course-last-digits-idea =
    Las dos últimas cifras de un producto solo dependen de las dos últimas cifras de sus factores, haya lo que haya delante.
    
    Cualquier número que acabe en 36, por cualquiera que acabe en 12, acaba como 36 × 12 = 432: en 32. Lo mismo pasa con las tres últimas.
course-factors-title = Descompón en factores
course-factors-idea =
    Si conoces el producto completo, descomponlo en factores primos. Cada número escondido se forma con algunos de ellos.
    
    222 = 2 × 3 × 37, así que un número de dos cifras por uno de una solo puede ser 37 × 6 o 74 × 3. Empieza por el primo mayor: es el que cabe en menos sitios.
course-bringing-down-title = Las cifras que se bajan
course-bringing-down-idea =
    En una división hay cosas que se repiten. Una cifra que se baja es la misma que tiene encima en el dividendo. Y si al final no sobra nada, las dos últimas filas son iguales.
    
    Copia primero esas cifras. Luego recuerda que cada fila que se resta es el divisor por una cifra del cociente.
course-division-size-title = Filas cortas y filas largas
course-division-size-idea =
    Cada fila que se resta es el divisor por una cifra del cociente, así que su longitud dice cuánto puede valer esa cifra.
    
    Si el divisor es 6□ y una fila solo tiene dos cifras, esa cifra es 1: el doble de 60 ya es demasiado largo.
course-missing-row-title = Una fila que no está
course-missing-row-idea =
    A veces se bajan dos cifras a la vez. Tras bajar la primera, el número seguía siendo menor que el divisor.
    
    Ahí va un 0 al cociente, y no se escribe ninguna fila para él. Las cifras del cociente que sí tienen fila no son 0.
course-sets-title = Las combinaciones de una operación
course-sets-idea =
    Coloca los números del 1 al 9, una vez cada uno, de modo que cada fila y cada columna den su total. Se opera de izquierda a derecha: 6 − 1 × 7 = 35.
    
    Una combinación es una forma de rellenar una operación. Empieza por una que tenga pocas; suele ser una con un total grande. Tacha los candidatos que no estén en ninguna de sus combinaciones. Toca un total para verlas.
course-divisors-title = El último número divide al total
course-divisors-idea =
    Se opera de izquierda a derecha, así que, si el último signo es ×, la última casilla multiplica todo lo demás. Esa casilla tiene que ser un divisor del total.
    
    Para un total de 35 es 1, 5 o 7. Para un primo como 13 solo puede ser 1.
course-pairs-title = Dos casillas, dos números
course-pairs-idea =
    Si dos casillas solo tienen los mismos dos candidatos, por ejemplo 6 y 9, se reparten esos dos números. No necesitas saber cuál es cuál para tachar el 6 y el 9 en todas las demás.
    
    También funciona al revés. Se usan todos los números, así que uno que solo cabe en una casilla va en ella.
course-grid-cases-title = Prueba cada combinación
course-grid-cases-idea =
    Cuando ninguna operación decide nada por sí sola, elige la que tenga menos combinaciones y pruébalas una por una.
    
    Una combinación equivocada pronto deja a una operación que la cruza sin forma de dar su total. Toca Suponer antes de probar una, y Volver cuando falle.
course-missing-numbers-title = Halla el número que falta
course-missing-numbers-idea =
    Aquí una casilla esconde un número completo, que puede tener más de una cifra. Toca sus cifras en el teclado, una tras otra.
    
    Para hallarlo, ve hacia atrás y deshaz cada paso. Restar deshace una suma, y dividir deshace una multiplicación. Si □ + 27 = 63, la casilla es 63 − 27 = 36.
course-cross-math-title = Operaciones que se cruzan
course-cross-math-idea =
    Cada línea de un crucigrama numérico es una operación, horizontal o vertical. Donde dos se cruzan, comparten una casilla.
    
    Empieza por una operación con una sola casilla vacía. Al rellenarla, mira la que la cruza: puede que ya solo le quede una. Una operación terminada recibe una marca si está bien.
course-tiles-title = Elige entre las fichas
course-tiles-idea =
    Algunos tableros traen fichas, y cada ficha solo se puede usar una vez. Toca una ficha para ponerla en la casilla elegida, o arrástrala hasta ella.
    
    Cuando todas las operaciones tengan dos casillas vacías, repasa las fichas. A menudo solo una pareja cumple una operación. Úsala, y quedarán menos fichas para las demás.
course-walls-title = El ladrillo que cuenta dos veces
course-walls-idea =
    En una pirámide numérica, cada ladrillo es la suma de los dos de debajo. Con dos de esos tres puedes hallar el tercero.
    
    A veces, en cada grupo de tres faltan al menos dos. Mira entonces tres ladrillos seguidos. El central entra en los dos de encima, así que arriba cuenta dos veces. Con 3 y 5 en los extremos y 20 arriba, el doble del central es 20 − 3 − 5 = 12. Así que es 6.
course-magic-squares-title = Halla la suma mágica
course-magic-squares-idea =
    En un cuadrado mágico, cada fila, cada columna y las dos diagonales suman lo mismo. En un triángulo mágico, los tres lados.
    
    Busca una línea completa y súmala: ese es el total. Luego busca una línea con una sola casilla vacía y mira cuánto le falta.
course-pictures-title = Dibujos que se repiten
course-pictures-idea =
    Cada dibujo representa un número, el mismo esté donde esté.
    
    Empieza por una línea con un solo tipo de dibujo. Si tres estrellas suman 18, una estrella es 18 ÷ 3 = 6. Luego pon ese número en las demás líneas.
course-signs-title = ¿Qué signo?
course-signs-idea =
    Cada círculo esconde uno de los signos + − × ÷. Recuerda que × y ÷ se hacen antes que + y −.
    
    Mira primero el tamaño del resultado. Si es mucho mayor que los números, necesitas ×. Luego prueba signos hasta que se cumpla la igualdad.
course-divisibility-title = Criterios de divisibilidad
course-divisibility-idea =
    Puedes saber por qué números es divisible un número sin dividir. Para 2 y 5, mira la última cifra; para 4, las dos últimas; y para 8, las tres últimas. Para 3 y 9, suma las cifras. Para 11, suma una cifra sí y otra no, y compara el resultado con la suma de las demás.
    
    Descompón un divisor mayor en partes sin factores comunes: un número es divisible por 72 si es divisible por 8 y por 9, y solo entonces.
course-squares-title = Cuadrados y cubos
course-squares-idea =
    Los cuadrados son escasos: solo hay nueve entre 3000 y 4000. Busca la menor y la mayor raíz que podrían servir, escribe los cuadrados intermedios y quédate con los que encajen con las letras. Los cubos son aún más escasos.

    Un cuadrado acaba en 0, 1, 4, 5, 6 o 9. Y si un primo divide a un cuadrado, también divide a su raíz, lo que acorta mucho la lista.
course-blocks-title = Letras que van juntas
course-blocks-idea =
    Cuando el mismo bloque de letras está en ambos lados, toma todo el bloque como un solo número. ABC1 es 10 × ABC + 1, y 2ABC es 2000 + ABC.
    
    Agrupa el bloque en un lado y los números en el otro, y una sola división te dará todas sus cifras a la vez.
course-ratio-title = El mismo múltiplo
course-ratio-idea =
    Si 17 × AB = 19 × CD, entonces 19 divide a AB, porque 17 y 19 no tienen factores comunes. Así que AB es 19 por cierto número, y CD es 17 por ese mismo número.

    Escribe esas parejas mientras ambos tengan dos cifras y quédate con la que encaje con las letras. Si los dos multiplicadores tienen un factor común, divide antes entre él.
