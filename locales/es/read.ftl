### Spanish, model-written. locales/en has the notes for translators.

read-second-goal = un acertijo solo puede tener una cosa que maximizar o minimizar
read-second-question = un acertijo solo puede tener una pregunta
read-coefficient-as-number = en la pregunta, { $word } se ha leído como un solo número; para multiplicar, escribe `*`
read-option-replaces-question = { $option } sustituye a la pregunta del texto
read-makes-it-a-blank = { $option } lo convierte en un hueco
read-box-as-letter = junto a otras figuras, □ se ha leído como una letra
read-dot-as-point = `.` se ha leído como separador decimal
read-too-many-constraints = este acertijo supera el límite de { $limit } ecuaciones y condiciones
read-if-list-use-batch = si es una lista de acertijos, usa { $option }
read-word-too-long = esta palabra tiene { $length } símbolos, y el límite es { $limit }
read-not-a-digit-in-base = { $digit } no es una cifra en base { $base }
read-quote-a-decimal = pon entre comillas un número en base diez, como en '12'
read-if-digits-are-letters = si aquí las cifras son letras, usa { $option }
read-too-many-unknowns = este acertijo supera el límite de { $limit } letras y huecos
read-blank-not-in-puzzle = un hueco no es una letra del acertijo
read-letter-not-in-puzzle = { $letter } no es una letra del acertijo
read-quote-the-digit = para la cifra { $digit }, escribe '{ $value }' con sus comillas
read-name-twice = { $name } ya es el nombre de un número
read-name-is-letter = { $name } no puede ser a la vez una letra del acertijo y el nombre de un número
read-let-comes-first = elige otro nombre y pon `let` antes de su primer uso
read-not-a-digit-list = `{ $list }` no es una lista de cifras como 2357 o 1-9
read-not-a-zero-rule = esto no es una regla para los ceros
read-expected-zero-rule = se esperaba `never`, `single` o `any`
read-not-a-base = esto no es una base
read-bases = una base es un número de 2 a 36
read-no-digit-to-decode = esto no es una cifra en base { $base }
read-only-digits-decode = solo se pueden descodificar cifras
read-empty-input = aquí no hay ningún acertijo: la entrada está vacía
read-try-an-example = prueba SEND + MORE = MONEY
read-puzzle-too-long = este acertijo supera el límite de { $mebibytes } MiB
read-condition-has-no-value = esto es una condición y no tiene valor
read-put-it-on-its-own = ponla aparte, tras un `;`
read-function-takes-several = `{ $name }` lleva dos o más números, separados por comas
read-function-takes-one = `{ $name }` lleva un solo número
read-expected-one-of = se esperaba { $names }
read-to-multiply = para multiplicar, escribe `*`
read-not-a-function = a esta palabra le sigue un paréntesis, pero no es una función
read-subscript-not-a-base = este subíndice no es una base
read-number-too-long = este número tiene { $length } cifras, y el límite es { $limit }
read-quote-without-number = estas comillas no contienen un número
read-quoted-numbers = un número entrecomillado son cifras en base diez entre dos comillas, como en '10'
read-control-character = el carácter de control { $code } no es una letra, una cifra ni un operador
read-unknown-sign = `{ $sign }` no es una letra, una cifra ni un operador
read-last-mark-as-punctuation = el último `{ $mark }` se ha leído como puntuación
read-nested-too-deep = los paréntesis, signos y potencias superan el límite de { $limit } niveles de anidamiento
read-bracket-never-closed = este paréntesis no se cierra
read-expected-closing-bracket = se esperaba un `)` que lo cerrara
read-bracket-closes-nothing = este paréntesis no cierra nada
read-remove-bracket = quítalo, o ábrelo antes
read-no-operator = `{ $word }` sigue a `{ $previous }` sin ningún operador en medio
read-expected-operator-before = se esperaba uno de + - * / = antes de esto
read-only-an-expression = aquí solo puede ir una palabra o una expresión
read-word-missing-after = falta una palabra después de `{ $sign }`
read-word-missing-before = falta una palabra antes de `{ $sign }`
read-no-expression = aquí no hay ninguna expresión
read-expected-word = se esperaba una palabra o un número
read-if-star-is-blank = si `*` es un hueco, usa { $option }
read-stray-ellipsis = solo las cifras decimales pueden continuar sin fin
read-write-every-term = escribe todos los términos
read-mark-in-number = este `{ $mark }` podría ser parte del número o un hueco
read-comma-as-thousands = una coma dentro de un número se ha leído como separador de miles
read-and-beside-or = no está claro hasta dónde llega este `or`
read-bracket-alternatives = usa paréntesis, como en `A = 1 or (B = 2 and C = 3)`, o pon `;` entre los enunciados
read-no-equals = esto no es una ecuación: no tiene `=`
read-expected-equals = se esperaba `=` y un total, como en SEND + MORE = MONEY
read-unknown-property = esto no es una propiedad conocida
read-no-divisor = aquí debe ir `when divided by` y un número
read-remainder-without-division = solo una división puede tener resto
read-figures-in-base = { $figures } se ha leído en base { $base }; para la cifra que vale { $figures }, escribe '{ $figures }' con sus comillas
read-unclear-period = no está claro cuáles de estas cifras se repiten
read-write-period-twice = escríbelas dos veces, como en 0.ABAB...
read-options-clash = { $option } no se puede usar con { $other }
read-too-many-named-blanks = se pueden declarar como huecos { $limit } caracteres como máximo
read-whole-numbers = estos nombres o dibujos parecen representar números completos, y eso es otro tipo de acertijo
read-no-digits-reach = aquí cada letra o dibujo es una cifra, y con cifras no se pueden obtener estos totales
read-give-one-at-a-time = dalos de uno en uno
read-for-larger-base = para un solo acertijo en una base mayor, usa { $option }
read-several-puzzles = parecen varios acertijos: juntos tienen { $letters } letras para { $digits } cifras
read-unknown-encoding = `{ $label }` no es el nombre de una codificación
read-expected-encoding = se esperaba un nombre como windows-1251, gbk o utf-16le
read-save-as-utf-8 = guárdalo como texto sin formato en UTF-8
read-name-encoding = o indica su codificación, como windows-1251 o utf-16le, con { $option }
read-not-in-encoding = esto no es texto en { $encoding }
read-zipped-document = es un documento de Word, de Excel u otro comprimido, que no se lee
read-old-office-document = es un documento antiguo de Word o Excel, que no se lee
read-utf-32 = es un archivo en UTF-32, que no se lee
read-pdf = es un PDF, que no se lee
read-rich-text = es un documento de texto enriquecido (RTF), que no se lee
read-hole-in-number = un número tiene aquí un lugar vacío, que puede ser una cifra oculta o solo un espacio
read-mark-the-hole = escribe □ para una cifra oculta, o quita el lugar vacío
read-state-it-or-remove-it = exprésalo con símbolos o quítalo
read-skip-unread = { $option } responde a lo que se ha leído
read-not-understood-but = esto no se ha entendido y puede cambiar la respuesta; el resto se ha leído como `{ $reading }`
read-not-understood = esto no se ha entendido y puede cambiar la respuesta
read-coefficient-as-product = en la pregunta, { $word } se ha leído como un producto
read-sharing-open = la respuesta puede depender de si dos letras pueden ser la misma cifra, y el problema no lo dice
read-add-sharing-rule = añade `distinct-letters` o `shared-digits` en una línea aparte
read-number-written-as = el número que describe el problema se escribe { $word }
read-blanks-named =
    { $count ->
        [one] el hueco se escribe
       *[other] los huecos se escriben
    } { $letters }
read-no-equation = aquí no hay ninguna ecuación
read-too-much-prose = el texto que rodea este acertijo supera el límite de { $limit } palabras y signos
read-state-it-like = exprésalo con símbolos, de una forma como `{ $form }`
read-state-it-in-signs = exprésalo con símbolos, como en `let N = ABC; N = 7 * digitsum(N); find N`
read-not-understood-at-all = esto no se ha entendido, y sin ello no hay ninguna ecuación
read-too-many-lines-above = esta cuenta tiene más de { $limit } líneas encima
read-seems-belong-second-working = esto parece pertenecer a una segunda cuenta
read-part-by-empty-lines = para varios acertijos, sepáralos con líneas vacías y usa { $option }
read-looks-like-row-does = esto parece una fila, y no encaja en la cuenta
read-mend-no-row-set = corrígelo o, si no es una fila, sepáralo con una línea vacía
read-stroke-for-both = `{ $stroke }` dibuja aquí huecos y rayas, y se han distinguido por su posición; las rayas hechas con `=` no dejan dudas
read-decimal-point-working-cannot = este `.` podría ser un separador decimal, y esta cuenta no puede tenerlo
read-write-without-mark = escribe el número sin él
read-if-blank-say-so = si es un hueco, indícalo con { $option }
read-every-x-same-digit = cada { $letter } se ha leído como la misma cifra
read-makes-each-a-blank = { $option } convierte cada una en un hueco
read-as-typed-reads-chain = { $option } lo lee como una cadena de igualdades
read-does-not-continue-working = esto no continúa la cuenta
read-expected-row-subtract-what = se esperaba `; -`, una fila que restar, `=` y lo que queda
read-as-long-division = se ha leído como una división desarrollada
read-as-square-root = se ha leído como una raíz cuadrada con su desarrollo
read-as-long-multiplication = se ha leído como una multiplicación con sus productos parciales
read-grid-equations-no-row = esta cuadrícula de ecuaciones no tiene fila de resultados
read-expected-rule-line-under = se esperaba una raya o una línea de `=` bajo esta fila, y luego los resultados
read-column-operators-no-result = esta columna tiene operadores, pero no resultado
read-expected-word-last-row = se esperaba una palabra para ella en la última fila
read-line-grid-worked-left = cada línea de la cuadrícula se opera de izquierda a derecha o de arriba abajo; para otro orden, escribe sus ecuaciones con paréntesis
read-expected-words-in-row = se esperaban { $count } palabras, como en AB + CD = EF
read-row-does-not-result = esta fila no tiene un resultado para cada columna
read-row-does-not-match = esta fila no concuerda con las demás de la cuadrícula
read-line-operators-other-columns = esta línea tiene operadores para columnas distintas que la de encima
read-expected-under-word = se esperaba uno bajo cada palabra
read-trial-divisors-left-out = se han omitido los divisores de tanteo a la izquierda del desarrollo de la raíz
read-adds-a-condition = { $option } añade una condición
read-rows-working-do-not = las filas de esta cuenta no se emparejan aquí
read-expected-turn-row-subtract = se esperaba, por orden, una fila que restar, una raya y lo que queda con las cifras bajadas
read-answer-working-not-number = el resultado de esta cuenta no es un solo número
read-expected-number-perhaps-remainder = se esperaba un número, y quizá un resto, como en 565 R 12
read-no-answer-row =
    esta cuenta no tiene { $division ->
        [yes] cociente
       *[no] raíz
    }
read-write-line-above-blanks = escribe el resultado en la línea de encima, con huecos si no se conoce
read-answer-as-blanks =
    no hay { $division ->
        [yes] cociente escrito
       *[no] raíz escrita
    }, así que se ha leído como huecos
read-not-clear-where-partial = no está claro dónde acaba un producto parcial y empieza el siguiente
read-put-own-line-between = pon cada uno en su línea, o `+` entre ellos
read-seems-crossword-snake-cells = parece un crucigrama o una serpiente, pero no se han podido distinguir sus casillas
read-give-square-letter-write = da una letra a cada casilla y escribe las ecuaciones horizontales y verticales
read-two-workings-side-side = son dos cuentas, una al lado de la otra
read-put-one-under-other = pon una debajo de la otra, con una línea vacía en medio, y usa { $option }
read-too-many-alignments = las filas de esta cuenta podrían alinearse de más de { $limit } formas
read-indent-row-columns-write = alinea cada fila con sus columnas, o escribe una fila de 0 por cada cifra cero
read-rows-placed-by-lengths =
    las filas no están alineadas con sus columnas, así que se han colocado por su { $ways ->
        [1] longitud
       *[other] longitud; pueden alinearse de { $ways } formas, y se cuentan las soluciones de todas
    }
read-rows-long-multiplication-added = las filas de una multiplicación se suman
read-expected-no-sign = se esperaba `+` o ningún signo
read-more-partial-products-multiplier = hay más productos parciales que cifras tiene el multiplicador
read-expected-row-digit-then = se esperaba una fila por cifra, y luego una raya y el producto
read-cannot-stand-row-working = esto no puede ir en una fila de una cuenta
read-row-is-one-number = una fila es un solo número
read-if-any-digit-name-it = si representa una cifra cualquiera, decláralo con { $option }
read-not-row-working = esto no es una fila de una cuenta
read-expected-number-at-most = se esperaba un número, como mucho con un signo al lado
read-row-taken-for-carries = `{ $word }` se ha tomado por las llevadas y se ha omitido; si es parte de la operación, alinéalo con el resto
read-row-taken-for-title = `{ $word }` se ha leído como un título; si es parte de la operación, alinéalo con el resto
read-title-or-row = esto podría ser un título o una fila de la operación
read-line-up-or-set-off = alinéalo con las demás filas, o pon una línea vacía debajo
read-no-total-under-rule = no hay total bajo esta raya
read-expected-total-next-line = se esperaba el total en la línea siguiente
read-only-row-above-rule = esta es la única fila sobre su raya
read-expected-two-more-numbers = se esperaban dos o más sumandos, cada uno en su línea
read-too-many-subtractions =
    hay más restas que cifras tiene { $division ->
        [yes] el cociente
       *[no] la raíz
    }
read-expected-subtraction-digit-not = se esperaba una resta por cada cifra distinta de 0
read-remainder-differs-from-last = este resto difiere de la última fila de la cuenta
read-make-them-same-leave = haz que coincidan, o quita uno
read-multiplication-columns-two-factors = una multiplicación en vertical tiene dos factores
read-write-longer-product-line = escribe un producto más largo en una línea, como en A * B * C = D
read-title-above-factors = `{ $word }`, sobre los dos factores, se ha leído como un título
read-rows-no-sign-last = estas filas no tienen signo, y la última es demasiado larga para ser su suma
read-multiplier-needs-x = una multiplicación desarrollada necesita `x` antes del multiplicador
read-row-comes-after-total = esta fila va después del total
read-write-sign-before = escribe + o - delante
read-row-follows-total-no = esta fila sigue a un total y no tiene signo
read-last-row-total-no = la última fila es el total y no lleva signo
read-expected-rule-total-under = se esperaba una raya y el total bajo el último sumando
read-working-columns-either-adds = una cuenta en vertical o bien suma, o bien multiplica dos números
read-write-line-b-c = escribe esta en una línea, como en A * B + C = D
read-first-row-nothing-subtracted = la primera fila no tiene de dónde restarse
read-put-it-lower = ponla más abajo
read-row-no-sign-another = esta fila no tiene signo, y otra se resta
read-rows-no-sign-added = las filas no tienen signo y se han sumado; escribe - o x delante de la segunda para otra lectura
read-option-not-for-grids = { $option } es para criptogramas, y esto es una cuadrícula
read-not-strict = esto no es una cuadrícula en el formato estricto
read-strict-reads-nothing-else = { $option } no lee nada más
read-remove-it = quítalo
read-for-several-use-batch = para varios acertijos, usa { $option }
read-line-after-grid = esta línea va después de los totales de las columnas
read-grid-too-large = esta cuadrícula tiene { $size } casillas de ancho, y el límite es { $limit }×{ $limit }
read-grid-ends-early =
    la cuadrícula acaba tras { $count } { $count ->
        [one] línea
       *[other] líneas
    }, y necesita { $needed }
read-expected-operators-next = se esperaba a continuación una línea de operadores
read-expected-row-next = se esperaba a continuación una fila
read-expected-totals-next = se esperaban a continuación los totales de las columnas
read-not-a-grid-rule = esto no es una regla para cuadrículas
read-expected-grid-rule = se esperaba `precedence`, `fractions` o `no-negatives`
read-strict-no-mark = el formato estricto no tiene marca de orden de bytes ni va en UTF-16
read-strict-no-crlf = el formato estricto no tiene finales de línea de Windows (CRLF)
read-strict-no-empty-lines = el formato estricto no tiene líneas vacías
read-strict-no-spaces = el formato estricto no tiene espacios
read-strict-no-title = el formato estricto no tiene título
read-strict-has = el formato estricto lleva aquí `{ $character }`
read-strict-nothing-after = el formato estricto no lleva nada tras los totales
read-without-strict = sin { $option }, esto sí se lee
read-not-a-grid-given = esto no es una casilla de la cuadrícula con su número
read-expected-grid-given = se esperaba un dato como r1c2=8
read-cell-already-holds = { $cell } ya contiene { $number }
read-sum-too-long = esta operación supera el límite de { $limit } casillas
read-given-twice = { $number } se da dos veces
read-each-number-once = cada número va una sola vez
read-cell-due = aquí debe ir una casilla
read-expected-cell = se esperaba `.` o un número de 1 a { $greatest }
read-total-too-long = este total supera el límite de { $limit } cifras
read-total-due = aquí debe ir un total
read-expected-total = se esperaba un número entero, como 14 o -5
read-expected-grid-operator = se esperaba uno de + - x /
read-expected-one-a-column = se esperaba uno por columna
read-row-operators =
    esta fila { $count ->
        [0] no tiene operadores
        [one] tiene { $count } operador
       *[other] tiene { $count } operadores
    }, y una fila necesita { $needed }
read-operator-due = aquí debe ir un operador
read-row-too-long = una fila acaba tras { $size } casillas
read-expected-row-total = se esperaba `=` y el total
read-after-row-total = esto va después del total de la fila
read-total-is-one-number = un total es un solo número entero
read-only-operators = la línea entre dos filas solo lleva los operadores de las columnas
read-line-operators =
    esta línea tiene { $count } { $count ->
        [one] operador
       *[other] operadores
    }, y necesita { $needed }
read-line-totals =
    esta línea tiene { $count } { $count ->
        [one] total
       *[other] totales
    }, y necesita { $needed }
read-after-totals = esto va después de los { $size } totales de las columnas
read-list-title = `{ $title }`, en la línea { $line } de la lista de palabras, se ha tomado por un título
read-dictionary-barred =
    se { $count ->
        [one] ha omitido { $count } entrada
       *[other] han omitido { $count } entradas
    } que el diccionario marca como tabú o como palabra incompleta
read-flaw =
    { $flaw ->
        [digit] contiene una cifra
        [hyphen] contiene un guion
        [apostrophe] contiene un apóstrofo
        [space] contiene un espacio
        [empty] está vacía
        [too-long] es demasiado larga
       *[sign] contiene un signo
    }
read-list-too-long = esta lista de palabras supera el límite de { $mebibytes } MiB
read-list-empty = aquí no hay palabras: la lista está vacía
read-list-without-words = aquí no hay palabras, y `{ $entry }`, en la línea { $line }, no lo es: { $flaw }
read-one-word-a-line = pon una palabra en cada línea, o comas entre ellas
read-list-skipped = se ha omitido `{ $entry }`, en la línea { $line } de la lista de palabras: { $flaw }
read-list-skipped-more = otras entradas omitidas: { $count }
read-list-repeats =
    se { $count ->
        [one] ha omitido { $count } repetición
       *[other] han omitido { $count } repeticiones
    } de una palabra anterior
read-not-a-word = `{ $entry }` no es una palabra: { $flaw }
read-list-under-heading = las palabras se han tomado de debajo de `{ $heading }`, en la línea { $line } de la lista
read-list-in-columns =
    las palabras se han tomado de { $count ->
        [one] la columna
       *[other] las columnas
    } { $columns } de la lista
read-permute-not-a-condition = esto no es una condición sobre los nombres
read-permute-atoms-compare = los átomos solo se pueden comparar con = y !=
read-permute-unknown-name =
    `{ $name }` no es uno de los { $atoms ->
        [yes] nombres o valores
       *[no] nombres
    }
read-permute-form = la forma es: `dsl permute for "pro" domain v values 0 1 2 names A B end`
read-permute-control = esto contiene el carácter de control { $code }
read-permute-missing = falta `{ $keyword }`
read-permute-expected = se esperaba `{ $keyword }` y se ha encontrado `{ $found }`
read-permute-repeated =
    el { $item ->
        [value] valor
       *[name] nombre
    } `{ $text }` está repetido
read-permute-list-once = escribe cada uno una sola vez
read-permute-no-target = falta el destino
read-permute-unknown-target = destino desconocido: { $target }
read-permute-targets = se esperaba "pro", "mzn" o "py"
read-permute-no-domain = falta el nombre del dominio
read-permute-too-few-values = hay más nombres que valores: { $names } para { $values }
read-permute-no-value-left = no queda ningún valor para este nombre
read-permute-after-end = no puede ir nada después de `end`
read-permute-empty-list =
    no hay ningún { $item ->
        [value] valor
       *[name] nombre
    } antes de esto
read-permute-missing-before = falta `{ $keyword }` antes de esto
read-permute-not-one =
    `{ $text }` no es un solo { $item ->
        [value] valor
       *[name] nombre
    }
read-permute-write-each = escríbelos uno a uno, separados solo por espacios
read-permute-too-many =
    esto supera el límite de { $limit } { $item ->
        [value] valores
       *[name] nombres
    }
read-permute-integer-too-long = este entero supera el límite de { $limit } cifras
read-permute-too-long = este programa supera el límite de { $mebibytes } MiB
