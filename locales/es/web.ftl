### Spanish, model-written. locales/en has the notes for translators.

web-pages = Páginas
web-learn = Aprender
web-play = Jugar
web-solve = Resolver
web-make = Crear
web-menu = Menú
web-working = Calculando…
web-cancel = Cancelar
web-welcome-title = Descubre las cifras ocultas
web-welcome-teaser = Cuarenta y tantos más un número acabado en siete son 82
web-welcome-body = Aquí todos los acertijos se resuelven razonando, sin adivinar. ¿Por dónde quieres empezar?
web-welcome-course = Haz el curso
web-welcome-course-note = Lecciones cortas, a partir de esta suma
web-welcome-game = Juega una partida
web-welcome-game-note = Una cuadrícula fácil, con pistas cuando quieras
web-time = Tiempo
web-new-game = Nueva partida
web-new-game-short = Nueva
web-go-back = Volver
web-keep-guess = Conservar
web-pad = Teclado
web-tool-undo = Deshacer
web-tool-redo = Rehacer
web-tool-erase = Borrar
web-tool-guess = Suponer
web-tool-check = Revisar
web-tool-hint = Pista
web-tip-candidate = En un candidato: un clic lo tacha, el clic derecho lo recupera, y el clic central o doble lo escribe. Ctrl y clic solo elige la casilla.
web-tip-choosing = El primer clic solo elige
web-tip-total = En un total: un clic muestra sus combinaciones, el clic central tacha lo que no está en ninguna, y el clic derecho restaura.
web-tip-number = Elige una casilla y escribe su número. Elígela otra vez para empezar otro. Anotar apunta los números que podrían ir ahí.
web-rules-and-keys = Reglas y teclas
web-type-in = Escribir un acertijo
web-puzzle = Acertijo
web-blank-grid = Cuadrícula vacía
web-edit-grid = Un punto es una casilla vacía, un número es un dato y # es relleno. La última línea lleva los totales de las columnas.
web-edit-alphametic = Escribe una ecuación, o pega una suma, una multiplicación o una división tal como está impresa. Los datos van tras un punto y coma.
web-edit-cross-math = Coloca las igualdades tal como se cruzan, con ? en cada casilla vacía.
web-edit-links-title = Enlaces
web-edit-links = Pega un enlace de cualquier copia de Sumsmith para jugar aquí su acertijo.
web-solve-title = Resolver un acertijo
web-solve-label = Pega un criptograma, una cuenta, una cuadrícula o un tablero de números, con el texto que lo acompañe
web-other-rules = Otras reglas
web-field-base = Base
web-field-leading-zeros = Puede empezar por 0
web-zeros-single = Una letra sola
web-zeros-never = Ninguna palabra
web-zeros-any = Cualquier palabra
web-field-blank = También es hueco
web-field-digits-as-letters = Las cifras son letras
web-field-shared-digits = Las letras pueden compartir cifra
web-field-distinct-blanks = Huecos todos distintos
web-field-precedence = × y ÷ van primero
web-field-fractions = Fracciones intermedias
web-field-no-negatives = Sin resultados menores que 0
web-further-rules = Las condiciones y demás reglas van tras el acertijo, separadas por punto y coma:
web-play-it = Jugarlo
web-open-file = Abrir archivo
web-try-examples = Prueba
web-equations-read = Las ecuaciones leídas
web-make-puzzles = Crear acertijos
web-field-phrase = Tu frase, con _ para una palabra cualquiera
web-field-document = Tu documento en Markdown, con cada acertijo en un bloque marcado «puzzle»
web-field-words = O tus palabras
web-words-placeholder = La lista de clase, el vocabulario de la semana… Cuantas más, mejor.
web-words-unused = Estas palabras no se están usando. Elige el tema «Tus palabras» para usarlas.
web-more-options = Grado, técnica y más
web-field-grade = Grado
web-field-technique = Técnica para practicar
web-any = Cualquiera
web-field-operator = Operación
web-usual = Habitual
web-operator-add = Sumar
web-operator-subtract = Restar
web-operator-multiply = Multiplicar
web-field-digits = Tamaño de los números
web-digits-placeholder = 3 cifras, o 3x2
web-field-letters = Letras distintas
web-field-addends = Sumandos
web-field-total = Palabra del total
web-field-answer-phrase = Respuesta para descifrar
web-field-chosen-answer = Elegir una palabra para descifrar
web-field-no-other-words = Solo estas palabras
web-field-once = Del 1 al 9, una vez cada uno
web-field-no-carries = Sin llevadas
web-field-no-digits = Sin cifras, solo letras
web-field-question = Con pregunta, como en un concurso
web-field-count = Cuántos
web-make-intro = Cada acertijo tiene exactamente una solución, y su grado depende del razonamiento que exige. Juégalos aquí, o descarga una hoja de ejercicios con solucionario.
web-field-title = Título de la hoja
web-field-paper = Papel
web-paper-letter = Carta (EE. UU.)
web-paper-six-by-nine = 6 × 9 pulgadas
web-paper-eight-by-ten = 8 × 10 pulgadas
web-field-key = Solucionario
web-key-answers = Respuestas
web-key-worked = Soluciones razonadas
web-key-none = Ninguno
web-field-versions = Modelos
web-field-large-print = Letra grande
web-field-hints = Pistas
web-field-points = Puntos según el grado
web-field-book = Como libro, con portada e índice
web-download-pdf = Descargar PDF
web-download-docx = Para Word
web-download-text = Como texto
web-print-in-browser = Imprimir con el navegador
web-preview = Vista previa
web-earlier-sets = Series creadas en este navegador
web-file-to-open = Archivo que abrir
web-field-level = Nivel
web-level-reason = Abajo hay un grado, una técnica o un número de combinaciones, que sustituye al nivel. Bórralo para elegir un nivel.
web-field-theme = Tema
web-field-number-language = Idioma de los números
web-field-skeleton = Huecos en lugar de letras
web-field-max = Números hasta
web-field-operators = Signos
web-all-four-signs = + − × ÷
web-field-bank = Con fichas para elegir
web-field-size = Tamaño
web-sets-and-rules = Combinaciones y otras reglas
web-field-sets = Media de combinaciones, en lugar de un nivel
web-sets-placeholder = De 4 a 40 para 3×3
web-daily-cross-math = Crucigrama numérico de hoy
web-daily-grid = Cuadrícula de hoy
web-daily-alphametic = Criptograma de hoy
web-start = Empezar
web-reveal = Ver la solución
web-restart = Reiniciar
web-edit-this = Editar este acertijo
web-copy-link = Copiar enlace
web-save-puzzle = Guardar el acertijo
web-save-game = Guardar la partida
web-print-pdf = Imprimir (PDF)
web-embed = Insertar en una web
web-help = Cómo se juega
web-settings = Ajustes
web-setting-language = Idioma
web-language-automatic = El del navegador
web-translation-note = Las traducciones las ha escrito un modelo de lenguaje. Para corregir una, edita su archivo en la carpeta «locales» del código de Sumsmith.
web-setting-clearing = Quitar de los candidatos las cifras usadas
web-setting-timer = Mostrar el cronómetro
web-setting-choosing = El primer clic en una casilla solo la elige
web-setting-colours = Colores
web-colours-automatic = Automáticos
web-colours-light = Claros
web-colours-dark = Oscuros
web-setting-address = Dirección pública para los enlaces
web-stored = Partidas, progreso y ajustes
web-export = Exportar todo
web-import = Importar copia
web-licences = Licencias
web-embed-what = Qué mostrar
web-embed-address = Dirección de una copia del sitio estático de Sumsmith
web-embed-snippet = Código para pegar en el HTML de tu página
web-embed-copy = Copiar código
web-help-boards = En un tablero de números, cada casilla lleva un número natural. Escríbelo, o toca o arrastra una ficha si las hay. Una igualdad terminada indica si se cumple.
web-help-grids = En una cuadrícula, coloca cada número una vez, de modo que cada fila y cada columna den su total. Si el tablero no dice otra cosa, se opera de izquierda a derecha: 6 − 1 × 7 = 35. Una combinación es una forma de rellenar una operación.
web-help-alphametics = En un criptograma, cada letra es la misma cifra esté donde esté, y letras distintas son cifras distintas. Las casillas pequeñas son para las llevadas, si las quieres.
web-help-stuck = ¿Te has atascado? Pista dice dónde mirar, luego por qué, y luego hace la jugada. Suponer marca un punto al que volver, y una suposición puede ir dentro de otra.
web-help-to = Para
web-help-mouse = Ratón
web-help-touch = Táctil
web-help-keys = Teclas
web-help-choose = Elegir casilla
web-help-ctrl-click = Ctrl y clic
web-help-tap = Tocar
web-help-arrows = Flechas, o su letra
web-help-enter = Poner un número
web-help-middle-click = Clic central o doble
web-help-tap-pad = Tocarlo en el teclado
web-help-type = Teclearlo
web-help-strike = Tachar
web-help-click = Clic
web-help-strike-then-pad = Tachar y el teclado
web-help-shift = Mayús y la cifra, o Espacio para Tachar
web-help-bring-back = Recuperar
web-help-right-click = Clic derecho
web-help-again = Lo mismo otra vez
web-help-delete = Supr
web-help-list-sets = Ver combinaciones
web-help-click-total = Clic en el total
web-help-tap-total = Tocar el total
web-help-enter-total = Intro en el total
web-help-keep-sets = Dejar solo esas
web-help-middle-click-total = Clic central en él
web-help-restore = Restaurar una operación
web-help-right-click-total = Clic derecho en él
web-help-undo = Deshacer, rehacer, pista
web-help-buttons = Botones
web-import-not-export = Este archivo no procede de «Exportar todo». No se ha importado nada.
web-import-cut-short = Esta copia está dañada o cortada. No se ha importado nada.
web-import-later = Esta copia es de una versión posterior de Sumsmith. No se ha importado nada.
web-import-damaged = Esta copia está dañada: una parte falta o es de otro tipo. No se ha importado nada.
web-import-question = Este navegador ya tiene ajustes, texto escrito o una serie creada. ¿Sustituirlos por los del archivo? Las partidas y las marcas se añaden en cualquier caso.
web-import-no-room = Este navegador no tiene sitio para { $lost } de los registros del archivo. Conserva el archivo.
web-import-added = Partidas añadidas: { $games }. Marcas añadidas: { $ticks }.
web-import-kept-own = Se han conservado los ajustes, el texto y la serie de este navegador.
web-import-all = Todo lo demás del archivo también está aquí.
web-spoken-plus = más
web-spoken-minus = menos
web-spoken-times = por
web-spoken-divided = entre
web-spoken-equals = igual a
web-board = Tablero
web-square-empty = vacía
web-square-candidates = candidatos { $list }
web-square-no-candidates = sin candidatos
web-square-notes = notas { $list }
web-square-given = dato
web-square-guessed = suposición
web-spoken-blank = hueco
web-sets-of = Combinaciones para { $sum }
web-sum-right = { $sum }, bien
web-sum-wrong = { $sum }, mal
web-not-done = No se ha hecho
web-not-right-body = Algo no cuadra. Revisar te muestra dónde.
web-not-right = Completo, pero no correcto
web-marked-wrong = señalado como error
web-check-good = Por ahora, bien
web-check-mended = Corregido
web-check-bad = No del todo
web-set-ruled-out = descartada
web-sets-listed = Se muestran las { $count } primeras.
web-sets-title =
    { $sum } = { $total }: { $count } { $count ->
        [one] combinación
       *[other] combinaciones
    }
web-sets-title-left =
    { $sum } = { $total }: { $left } de { $count } { $count ->
        [one] combinación
       *[other] combinaciones
    } sin descartar
web-restore = Restaurar
web-narrow = Tachar el resto
web-all-lessons = Lecciones
web-the-lesson = La lección
web-next-lesson = Siguiente lección
web-done = Hecho
web-lesson-progress = { $done } de { $count }
web-intro-to-course =
    { $count } { $count ->
        [one] lección corta, con
       *[other] lecciones cortas. Cada una tiene
    } una idea, un ejemplo, un acertijo guiado y algo de práctica.
web-start-lesson = Empezar: { $title }
web-lessons-done = Lecciones hechas: { $done } de { $count }.
web-carry-on = Seguir: { $title }
web-choose-game = Elige un juego
web-close = Cerrar
web-play-reading = Jugar esto
web-server-stopped = Sumsmith no responde. Ejecuta otra vez «sumsmith play» y sigue: tu partida está a salvo.
web-not-fetched = No se ha podido descargar una parte de Sumsmith. Inténtalo cuando tengas conexión: tu partida está a salvo.
web-crashed = Sumsmith ha fallado en esta petición. Tu partida está a salvo.
web-encoding-western = Europa occidental (Windows-1252)
web-encoding-central = Europa central (Windows-1250)
web-encoding-cyrillic = Cirílico (Windows-1251)
web-encoding-koi = Cirílico (KOI8-R)
web-encoding-greek = Griego (Windows-1253)
web-encoding-turkish = Turco (Windows-1254)
web-encoding-hebrew = Hebreo (Windows-1255)
web-encoding-arabic = Árabe (Windows-1256)
web-encoding-simplified = Chino simplificado (GB 18030)
web-encoding-traditional = Chino tradicional (Big5)
web-encoding-japanese = Japonés (Shift JIS)
web-encoding-korean = Coreano (EUC-KR)
web-encoding-wide = Unicode (UTF-16)
web-file-too-large = Este archivo supera el límite de 1 MiB para un acertijo y 8 MiB para una partida guardada.
web-encoding = Codificación
web-encoding-wrong = Así no se puede leer.
web-encoding-question = Este archivo no está en UTF-8. Elige la codificación con la que se vea bien.
web-encoding-open = Abrirlo
web-next-puzzle = Otro acertijo
web-try-grade = Probar grado { $grade }
web-finish-hints-and-look =
    Lo has hecho en { $time }, con { $hints } { $hints ->
        [one] pista
       *[other] pistas
    } y un vistazo a la solución.
web-finish-look = Lo has hecho en { $time }, con un vistazo a la solución.
web-finish-hints =
    Lo has hecho en { $time }, con { $hints } { $hints ->
        [one] pista
       *[other] pistas
    }.
web-finish-guided = ¡Muy bien! Ahora prueba uno sin ayuda.
web-finish-alone = Lo has hecho en { $time }, sin pistas.
web-finish-shown = La solución
web-finish-solved = ¡Resuelto!
web-finish-shown-body = Con Deshacer o Reiniciar aún puedes resolverlo tú.
web-more-puzzles = Más acertijos
web-hint-is-stale = La partida ha cambiado desde esa pista.
web-record-damaged = La partida que guardó este navegador está dañada, o es de una versión posterior de Sumsmith. Se ha dejado como estaba.
web-lesson = Lección
web-task-tile = Toca su ficha abajo.
web-task-write = Toca tu respuesta en el teclado de abajo.
web-task-write-on = Sigue: toca su siguiente cifra.
web-task-strike = Activa Tachar y toca { $numbers } para tachar lo que no puede ir ahí.
web-task-bring-back = Activa Tachar y toca { $numbers } para recuperar lo tachado.
web-task-erase = Toca Borrar e inténtalo otra vez.
web-task-guess = Toca primero Suponer, para poder volver.
web-task-try = Toca { $numbers } en el teclado para probarlo.
web-task-go-back = Toca Volver.
web-hint-your-turn = Te toca
web-hint-where = Dónde mirar
web-hint-look-again = Mira otra vez
web-hint-mistake = Antes, un error
web-hint-why = Ver por qué
web-hint-reasoning = El razonamiento
web-hint-reasoning-page = El razonamiento, { $page } de { $pages }
web-hint-case = Caso { $number } de { $count }
web-back = Atrás
web-skip = Saltar
web-next = Siguiente
web-hint-mend = Corregirlo
web-hint-make-move = Hacer la jugada
web-hint-move = La jugada
web-hint-another = Otra pista
web-new-version = Hay una nueva versión de Sumsmith. Tus partidas se conservan.
web-use-new-version = Usarla ya
web-play-guided = Jugar el acertijo guiado
web-play-practice = Jugar la práctica { $number }
web-back-to-puzzle = Volver al acertijo de la lección
web-back-to-game = Volver a tu partida
web-the-idea = La idea
web-an-example = Un ejemplo
web-your-turn = Te toca
web-lesson-answers = Respuestas: { $title }
web-example-opening = { $rule } Pulsa «Siguiente paso» para ver cómo se resuelve.
web-all-steps = Todos los pasos
web-lesson-place = Lección { $number } de { $count } · { $unit }
web-print-lesson = Imprimir
web-link-field = Enlace a este acertijo
web-link-is-local = Solo se abre en este ordenador, aunque otros pueden pegarlo en «Escribir un acertijo».
web-set-address = Poner una dirección pública
web-link-copied = Enlace copiado. Contiene el acertijo, y nada de lo que has hecho.
web-link-copy-by-hand = Copia este enlace. Contiene el acertijo, y nada de lo que has hecho.
web-download-record = Descargarla
web-group-own = Con tus palabras
web-own-words = Tus palabras
web-play-puzzle = Jugar el acertijo { $number }
web-set-name =
    { $when }: { $count } { $count ->
        [one] acertijo
       *[other] acertijos
    }
web-set-printed = { $set }, serie impresa
web-set-printed-as = { $set }, serie impresa como «{ $title }»
web-made-document = Tu documento está listo para descargar.
web-opened-set =
    El archivo tiene { $count } { $count ->
        [one] acertijo
       *[other] acertijos
    }.
web-made-with-answers =
    { $count ->
        [one] Se ha creado { $count } acertijo
       *[other] Se han creado { $count } acertijos, cada uno
    } con exactamente una respuesta.
web-made-with-solutions =
    { $count ->
        [one] Se ha creado { $count } acertijo
       *[other] Se han creado { $count } acertijos, cada uno
    } con exactamente una solución.
web-set-notes =
    { $count } { $count ->
        [one] nota
       *[other] notas
    }
web-preview-alt = La primera página de la hoja de ejercicios
web-reveal-question = ¿Ver toda la solución? Una pista te daría solo el siguiente paso.
web-kind-missing-digits = Cifras que faltan
web-kind-missing-number = Número que falta
web-kind-signs = Signos que faltan
web-kind-pictures = Dibujos
web-kind-cross-math = Crucigrama numérico
web-kind-wall = Pirámide numérica
web-kind-magic-square = Cuadrado mágico
web-kind-magic-triangle = Triángulo mágico
web-kind-grid = Cuadrícula
web-kind-letters = Pocas letras
web-kind-alphametic = Criptograma
web-kind-doubly-true = Doblemente cierto
web-kind-crossword = Crucigrama de letras
web-kind-multiplication = Multiplicación
web-kind-division = División
web-kind-root = Raíz cuadrada
web-kind-compose = Mi frase
web-kind-document = Mi documento
web-level-easy = Fácil
web-level-medium = Medio
web-level-hard = Difícil
web-level-expert = Experto
web-sized-grid = Cuadrícula { $size }×{ $size }
web-grade = grado { $grade }
web-guided-puzzle = Acertijo guiado
web-practice = Práctica { $number }
web-daily-name = Del día, { $date }
web-moves =
    { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
web-discard-question = ¿Descartar esta partida de «{ $name }»?
web-discard = Descartar { $name }
web-unfinished = Partidas sin terminar
web-sentence = { $text }.
web-dismiss = Cerrar
web-cases-with-inner =
    { $count ->
        [one] { $count } caso, y { $inner } dentro de él
       *[other] { $count } casos, y { $inner } dentro de ellos
    }
web-cases =
    { $count } { $count ->
        [one] caso
       *[other] casos
    }
web-inner-cases = casos
web-cases-under = Los casos dentro de { $case }
web-key-used = en uso: { $places }
web-key-struck = tachado
web-storage-at-risk = Este navegador puede borrar tus partidas y tu progreso si tardas en volver; Safari lo hace a los siete días.
web-storage-install = Si instalas Sumsmith, se conservan: elige Instalar o Añadir a pantalla de inicio en el menú del navegador.
web-storage-export = Guardar una copia en un archivo
web-install = Instalar
web-move-made = Hecho.
web-sets-figure = { $figure } combinaciones
web-tool-note = Anotar
web-tool-strike = Tachar
web-guess-count =
    { $count ->
        [1] Probando una suposición
       *[other] { $count } suposiciones abiertas
    }
web-group-gaps = Completa los huecos
web-group-boards = Tableros
web-group-letters = Letras por cifras
web-group-workings = Cuentas largas
web-embed-frame-title = Un acertijo de Sumsmith
web-embed-daily = El acertijo del día: { $kind }
web-embed-this = Este acertijo
web-embed-copied = Código copiado.
web-embed-copy-by-hand = Copia el código del recuadro.
web-example-classic = un clásico
web-example-product = un producto
web-example-grid = una cuadrícula
web-solve-reading = Resolver esto
web-solving = Resolviendo…
web-show-on-board = Ver en el tablero
web-explanation = Explicación
web-walk-opening = Sigue el razonamiento paso a paso y mira cómo se llena el tablero.
web-not-solved = Sin resolver
web-cancelled = Cancelado.
web-export-is-no-puzzle = Este archivo es una copia exportada, no un acertijo. Ábrelo con «Importar copia» en el menú.
web-put-back = Recuperar lo que escribí
web-try-reading = Probar así
web-reading-label = Lo que se ha leído. Añade lo que falte, o úsalo tal cual.
web-error-place = Línea { $line }, columna { $column }:
web-storage-refused = Este navegador no está guardando tu partida. Usa «Guardar la partida» en el menú antes de salir.
web-settings-unreadable = Tus ajustes no se pueden leer, así que se usan los habituales.
web-steps =
    { $count } { $count ->
        [one] paso
       *[other] pasos
    }
web-step-place = Paso { $step } de { $count }
web-step-and-case = Paso { $step } de { $count }, caso { $case } de { $cases }
web-next-step = Siguiente paso
web-sign-times = ×
web-sign-divide = ÷
