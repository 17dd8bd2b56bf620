### Spanish, model-written. locales/en has the notes for translators.

model-list-comma = { $rest }, { $last }
model-list-and = { $rest } y { $last }
model-list-or = { $rest } o { $last }
model-list-sentences = { $rest } { $last }
model-list-advice = { $rest }; { $last }
model-thousands-separator = { "\u202F" }
model-decimal-mark = ,
model-option = la opción { $name }
model-option-set-to = la opción { $name } con el valor { $value }
model-error-with-help = { $error }; { $help }
model-error-at = línea { $line }, columna { $column }: { $error }
model-error-in-option = { $option }: { $error }
model-about-puzzle = acertijo { $number }: { $remark }
model-about-line = línea { $number }: { $remark }
model-not-read = sin leer: «{ $text }»
model-is-prime = { $number } es primo
model-is-square = { $number } es un cuadrado perfecto
model-is-cube = { $number } es un cubo perfecto
model-is-triangular = { $number } es un número triangular
model-is-even = { $number } es par
model-is-odd = { $number } es impar
model-is-divisible = { $number } es divisible por { $divisor }
model-is-not-divisible = { $number } no es divisible por { $divisor }
model-leaves-remainder = { $number } da resto { $remainder } al dividirlo entre { $divisor }
model-division-with-remainder = { $division } = { $quotient }, resto { $remainder }
model-phrase-spells = { $digits } se lee { $letters }
model-line-row = la fila { $number }
model-line-column = la columna { $number }
model-line-falling-diagonal = la diagonal que baja desde la izquierda
model-line-rising-diagonal = la diagonal que baja desde la derecha
model-line-across = la operación horizontal desde la fila { $row }, columna { $column }
model-line-down = la operación vertical desde la fila { $row }, columna { $column }
model-line-brick = el ladrillo { $place } de la fila { $row }
model-line-left-side = el lado izquierdo
model-line-right-side = el lado derecho
model-line-bottom-side = el lado inferior
model-line-path = el camino
model-solutions-in-all =
    { $count ->
        [0] cero soluciones
        [1] exactamente una solución
       *[other] { $count } soluciones
    }
model-solutions-so-far =
    { $count ->
        [0] cero soluciones por ahora
        [one] al menos { $count } solución
       *[other] al menos { $count } soluciones
    }
model-number-too-large = una potencia o un producto de este acertijo supera el límite de { $bits } bits, o un primo supera las 24 cifras
model-stopped-by-user = detenido por Ctrl-C antes de terminar el cálculo
model-stopped-by-time = detenido por el límite de tiempo antes de terminar el cálculo
model-no-such-base = no existe la base { $base }
model-bases = las bases van de 2 a 36
model-expected-sets-figure = se esperaba un número como 12 o 16.5
model-unbounded = no se ha encontrado una cota superior para los números de este acertijo, así que no se pueden contar todas sus soluciones
model-give-a-range = indica un intervalo, como `numbers 1-20`, o más números suyos
model-no-such-language = Sumsmith no escribe en el idioma `{ $code }`
model-languages = los idiomas son { $codes }
