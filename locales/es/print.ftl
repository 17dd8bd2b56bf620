### Spanish, model-written. locales/en has the notes for translators.

print-times-sign = ×
print-division-sign = ÷
print-division-layout = corner
print-name-alphametics = Criptogramas
print-name-missing-digits = Cifras que faltan
print-name-grids = Cuadrículas de operaciones
print-name-cross-math = Crucigramas numéricos
print-name-walls = Pirámides numéricas
print-name-magic-squares = Cuadrados mágicos
print-name-magic-triangles = Triángulos mágicos
print-name-pictures = Ecuaciones con dibujos
print-name-missing-numbers = Números que faltan
print-name-signs = Signos que faltan
print-name-mixed = Acertijos numéricos
print-puzzles = Acertijos
print-hints = Pistas
print-answers = Respuestas
print-worked-solutions = Soluciones razonadas
print-contents = Índice
print-part-of-sheet = { $part }: { $title }
print-version = Modelo { $letter }
print-page-of = Página { $page } de { $pages }
print-name = Nombre
print-date = Fecha
print-score = Nota
print-points =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    }
print-rules-of-kind = { $name }: { $rules }
print-every-row-is-right = Todas las filas de una cuenta desarrollada deben ser correctas.
print-equations-hold-both-ways = Las igualdades de un cuadrado se cumplen en horizontal y en vertical.
print-decode = Escribe la letra de cada cifra para hallar la respuesta:
print-answer-prompt = Respuesta:
print-find-all =
    Halla las { $count ->
        [2] dos
       *[other] { $count }
    } soluciones.
print-find-all-with-value =
    Halla las { $count ->
        [2] dos
       *[other] { $count }
    } soluciones, y { $formula } en cada una.
print-hint-so-far = Cuando tengas { $values }:
print-hint-try-in-turn = No hay un primer paso: prueba las posibilidades una por una.
print-hint-find-one-first = Halla primero una solución cualquiera. Luego busca solo una que la mejore.
print-hint-fewest-unknowns = Mira dónde faltan menos números.
print-answer-is = Respuesta: { $answer }
print-in-decimal = { $equation } (en base diez)
print-all-solutions = Tiene { $count } soluciones:
print-one-solution-follows = Esta es una solución.
print-given = Dato: { $statement }
print-per-page-runs = en una página caben de 1 a { $most } acertijos
print-versions-run = una hoja tiene de 1 a { $most } modelos
print-worked-needs-key = las soluciones razonadas son parte del solucionario, que se ha pedido omitir
print-book-has-one-version = un libro tiene un solo modelo
print-points-are-numbers = los puntos son números enteros, como 5 o 2,3,5, y no `{ $typed }`
print-points-last = para que cada acertijo valga su grado, pon { $option } al final
print-points-mismatch = hay puntos para { $listed } acertijos, y la hoja tiene { $puzzles }
print-no-puzzle = no hay ningún acertijo que imprimir
print-nothing-written = no se ha escrito ninguna hoja
print-puzzle-has = el acertijo { $number } tiene { $solutions }
print-puzzle-has-no-one-answer = la pregunta del acertijo { $number } no tiene respuesta única
print-more-are-unfair = y hay { $count } más sin solución única
print-needs-one-solution = un acertijo para repartir necesita exactamente una solución, o una sola respuesta a su pregunta
print-try-find-all = { $option } plantea uno que tenga hasta { $most } como «hállalas todas»
print-try-force = { $option } lo imprime de todos modos
print-no-grade-to-match = solo un acertijo válido y sin objetivo tiene un grado que los otros modelos puedan igualar
print-leave-puzzle-out = quita ese acertijo
print-ask-for-fewer = reduce { $option }
print-puzzle-too-large = el acertijo { $number } es demasiado grande para leerse en una página
print-too-wide-for-docx = el acertijo { $number } tiene más columnas de las que admite una tabla de un procesador de textos
print-svg-any-size = { $option } lo dibuja a cualquier tamaño
print-type-too-small = en este papel el libro tendría letra de menos de 7 puntos, que las imprentas rechazan
print-try-larger-paper = elige un papel más grande
print-docx-not-packed = no se puede empaquetar el documento: { $reason }
print-svg-draws-one = un SVG dibuja un solo acertijo, y hay { $count }
print-write-pdf-or-folder = genera un PDF, o un SVG por acertijo en una carpeta
print-svg-has-no-room = un SVG dibuja un solo acertijo, y no tiene sitio para { $option }
print-write-pdf-or-docx = genera un PDF o un DOCX
print-unknown-extension = una hoja de ejercicios no se puede guardar como .{ $extension }
print-known-extensions = termina el nombre del archivo en .pdf, .docx o .svg, o indica { $option }
print-not-for-terminal = un { $format } no se puede mostrar en el terminal
print-name-a-file = indica un archivo, como en { $example }
print-folder-not-made = no se puede crear la carpeta { $path }: { $reason }
print-old-picture-stays = no se puede borrar { $path }, una imagen de una ejecución anterior: { $reason }
print-not-a-font = esto no es una fuente
print-font-files = se esperaba un archivo .ttf, .otf o .ttc
print-font-too-large = esta fuente supera el límite de { $mebibytes } MiB
print-font-unreadable = una fuente no se puede leer
print-font-not-embeddable = una fuente no se puede incrustar en el PDF
print-no-font-has = ninguna fuente tiene `{ $letter }` ({ $codes })
print-install-font = instala una fuente que lo tenga
print-install-cjk-font = instala Noto Sans CJK: el paquete es fonts-noto-cjk en Debian y Ubuntu, y google-noto-sans-cjk-fonts en Fedora
print-name-a-font = indica una fuente con { $option }
print-note-docx-embeds-no-font = un DOCX no incrusta fuentes: elige una en el procesador de textos
print-new-expected = en un bloque que empieza por `new`, cada línea es un comando así
print-new-example = escríbelo como en la línea de comandos, por ejemplo: { $example }
print-new-needs-seed = aquí `new` necesita `--seed`, para que un solucionario impreso después corresponda a los mismos acertijos
print-new-reads-no-file = aquí `--words` lleva las propias palabras, no el nombre de un archivo
print-new-stray-word = `{ $word }` no es una opción de `new`
print-new-number-expected = `{ $name }` lleva un número entero
print-new-bad-option = `new` no admite esto: { $reason }
print-note-picture-left-out = la imagen `{ $name }` no se imprime; en su lugar va su descripción
print-note-unknown-key = `{ $key }` no se usa en la cabecera; las claves son `title`, `author` e `instructions`
