### Spanish, model-written. locales/en has the notes for translators.

make-grades-run = los grados van de 1 a { $most }, y un intervalo debe ser creciente, como 1..6
make-level-has-grades = los acertijos de nivel { $level } tienen grados de { $least } a { $most }
make-grades-of-kind =
    los acertijos de este tipo solo tienen { $count ->
        [one] el grado
       *[other] los grados
    } { $grades }
make-grades-with-usual-options = con las opciones habituales, los acertijos de este tipo solo tienen los grados { $grades }
make-no-such-technique = no existe la técnica `{ $name }`
make-technique-not-for-kind = no se pueden crear acertijos de tipo { $kind } para practicar { $technique }
make-technique-needs-options = los acertijos de tipo { $kind } solo practican { $technique } con otras opciones
make-techniques-are = las técnicas para { $kind } son { $names }
make-technique-needs-grade = un acertijo que necesita { $technique } tiene grado { $grade } o más
make-option-not-for-kind = { $option } no se aplica a los acertijos de tipo { $kind }
make-max-too-small = un acertijo así necesita que { $option } sea { $least } o más
make-size-runs = para este tipo de acertijo, { $option } va de { $least } a { $most }
make-no-operator = un acertijo necesita al menos un operador
make-no-division = un acertijo así solo puede sumar, restar o multiplicar
make-digits-run = los números de un acertijo así pueden tener de 1 a { $most } cifras
make-addends-run = un acertijo así puede tener de 2 a { $most } sumandos
make-letters-run = un acertijo así tiene de 2 a { $most } letras distintas
make-with-and-without-digits = un acertijo no puede ser a la vez con cifras y sin ellas
make-crossword-options = un crucigrama tiene al menos un operador, y su número más largo tiene de 2 a { $most } cifras
make-grid-options = una cuadrícula tiene tamaño 3, 4 o 5, y al menos un operador
make-too-many-givens = con tantos datos queda demasiado poco por resolver
make-givens-run = una cuadrícula de { $cells } casillas puede tener de 0 a { $most } datos
make-none-has-each-digit-once = ninguna operación así tiene una vez cada cifra del 1 al 9
make-which-have-each-digit-once = las que sí las tienen son en base 10: sumas y restas de 3 cifras, y productos de 4x1 o 3x2
make-dividend-comes-first = las cifras del dividendo van primero, y son más que las del divisor, como en 5x2
make-root-size = una raíz tiene un solo tamaño, de 2 a 5 cifras
make-keyword-letters = una palabra clave necesita { $base } letras, todas distintas, y esta tiene { $length } (distintas: { $different })
make-keyword-is-chosen = con { $option } sin palabra, se elige una
make-wall-operators = una pirámide tiene un solo operador: + para sumas, - para diferencias o x para productos
make-signs-need-a-choice = un acertijo de signos necesita al menos dos operadores entre los que elegir
make-search-addends = una búsqueda está limitada a { $most } sumandos
make-no-such-theme = no existe el tema `{ $name }`
make-themes-are = los temas son { $names }
make-no-number-names = no hay nombres de números para `{ $language }`
make-languages-are = los idiomas son { $names }
make-phrase-has-no-letters = la frase de respuesta no tiene letras
make-list-too-short = un acertijo necesita { $needed } palabras distintas, y la lista tiene { $listed }
make-too-many-named = { $words } palabras no caben en un acertijo de { $addends } sumandos
make-too-many-letters = hay { $letters } letras distintas en { $words }, y solo { $base } cifras
make-every-word-too-rich = hay { $letters } letras distintas en { $word }, que es la que menos tiene, y solo { $base } cifras
make-base-has-digits-enough = con { $option } hay cifras suficientes
make-too-few =
    { $found ->
        [0] no se ha encontrado ningún acertijo con exactamente una solución
        [one] solo se ha encontrado { $found } acertijo
       *[other] solo se han encontrado { $found } acertijos distintos
    } con estas opciones
make-too-few-of-level =
    { $found ->
        [0] no se ha encontrado ningún acertijo de nivel { $level } con exactamente una solución
        [one] solo se ha encontrado { $found } acertijo de nivel { $level }
       *[other] solo se han encontrado { $found } acertijos distintos de nivel { $level }
    } con estas opciones
make-too-few-of-grade =
    { $found ->
        [0] no se ha encontrado ningún acertijo de grado { $grade } con exactamente una solución
        [one] solo se ha encontrado { $found } acertijo de grado { $grade }
       *[other] solo se han encontrado { $found } acertijos distintos de grado { $grade }
    } con estas opciones
make-too-few-for-technique =
    { $found ->
        [0] no se ha encontrado ningún acertijo con exactamente una solución
        [one] solo se ha encontrado { $found } acertijo
       *[other] solo se han encontrado { $found } acertijos distintos
    } para practicar { $technique } con estas opciones
make-other-techniques = sí dan acertijos para { $techniques }
make-other-grades = sí dan acertijos de grado { $grades }
make-other-levels = sí dan acertijos de nivel { $levels }
make-stopped-by-user =
    detenido por Ctrl-C con { $made } { $made ->
        [one] acertijo creado
       *[other] acertijos creados
    }: la serie está incompleta
make-stopped-by-time =
    detenido por el límite de tiempo con { $made } { $made ->
        [one] acertijo creado
       *[other] acertijos creados
    }: la serie está incompleta
make-no-twin = no se han encontrado bastantes acertijos de su mismo tipo y grado ({ $grade })
make-try-other = prueba otro valor para { $option }
make-try-larger = prueba un valor mayor para { $option }
make-try-value = prueba { $option }
make-try-without = quita { $option }
make-try-keyword = prueba { $word }
make-try-phrase = prueba { $phrase }
make-try-fewer-letters = usa menos letras distintas
make-try-shorter-word = indica una palabra más corta
make-try-leaner-phrase = prueba una frase con menos letras distintas
make-try-long-multiplication = crea una multiplicación por varias cifras, para acertijos más difíciles
make-try-skeleton = quita { $option }, para obtener un esqueleto
make-try-no-givens = quita { $option }, y cada cuadrícula tendrá solo los datos que necesite
make-try-other-sets = cambia { $option }: cuantas más combinaciones, más difícil es la cuadrícula
make-nearest-sets = lo más que se acercan estas cuadrículas es aproximadamente { $option }
make-try-other-words = prueba otras palabras
make-try-other-list = indica otra lista en { $option }
make-try-longer-total = elige un total al menos tan largo como { $addend }
make-note-long-proof = estas opciones dan muy pocos acertijos con demostración corta, así que se ha admitido una más larga
make-note-letters-revealed = las palabras solas dan muy pocos acertijos así, por lo que algunos tienen letras reveladas
make-note-common-words = la lista sola da muy pocos acertijos así, por lo que algunos llevan también palabras comunes
make-note-total-in-digits = algunas palabras no han dado un acertijo corto solo con palabras, así que su resultado va en cifras
make-note-each-digit-once = las casillas vacías dan muy pocos acertijos así, por lo que algunos usan una vez cada cifra del 1 al 9
make-note-bank-added = los tableros de este grado necesitan un banco de fichas, así que lo llevan
make-note-phrase-punctuation = la frase de respuesta se escribe sin su puntuación
make-note-words-too-rich = se omite, por tener más letras distintas que cifras hay: { $words }
make-words-unused = sin usar en estos acertijos: { $words }
make-offers-run = se pueden proponer de 1 a { $most } acertijos
make-nothing-to-compose = aquí no hay letras con las que componer
make-too-many-gaps = una frase puede tener como máximo { $most } huecos
make-note-as-it-stands = tal como está, tiene { $solutions }
make-no-offer = no se ha encontrado ningún acertijo válido parecido a esta frase
make-no-offer-many-letters = esta frase tiene { $letters } letras distintas para { $base } cifras, y ninguna base mayor la hace válida
make-addend-longer-than-total = { $addend } tiene más letras que el total { $total }, así que la suma no sale en ninguna base, se añada lo que se añada
make-change-none = sin cambios
make-change-given = sabiendo que { $givens }
make-change-greatest = el mayor valor de { $word }
make-change-least = el menor valor de { $word }
make-change-base = en base { $base }
make-change-repeated = repitiendo { $words }
make-change-added = añadiendo { $word }
make-change-filled = con { $words }
make-theme-name =
    { $topic ->
        [animals] Animales
        [colours] Colores
        [common] Palabras comunes
        [fantasy] Fantasía
        [food] Comida
        [home] Casa
        [music] Música
        [nature] Naturaleza
        [ocean] Océano
        [phrases] Frases
        [school] Colegio
        [science] Ciencia
        [space] Espacio
        [sport] Deporte
        [travel] Viajes
        [weather] El tiempo
       *[other] { $topic }
    }
