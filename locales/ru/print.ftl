### Russian, model-written. locales/en has the notes for translators.

print-times-sign = ·
print-division-sign = :
print-division-layout = corner
print-name-alphametics = Буквенные ребусы
print-name-missing-digits = Пропущенные цифры
print-name-grids = Числовые сетки
print-name-cross-math = Математические кроссворды
print-name-walls = Числовые пирамиды
print-name-magic-squares = Магические квадраты
print-name-magic-triangles = Магические треугольники
print-name-pictures = Примеры с картинками
print-name-missing-numbers = Пропущенные числа
print-name-signs = Пропущенные знаки
print-name-mixed = Числовые головоломки
print-puzzles = Задачи
print-hints = Подсказки
print-answers = Ответы
print-worked-solutions = Подробные решения
print-contents = Содержание
print-part-of-sheet = { $part }: { $title }
print-version = Вариант { $letter }
print-page-of = Страница { $page } из { $pages }
print-name = Фамилия, имя
print-date = Дата
print-score = Баллы
print-points =
    { $points ->
        [one] { $points } балл
        [few] { $points } балла
        [many] { $points } баллов
       *[other] { $points } баллов
    }
print-rules-of-kind = { $name }. { $rules }
print-every-row-is-right = Каждый ряд записи в столбик должен быть верным.
print-equations-hold-both-ways = Равенства в квадрате верны по горизонтали и по вертикали.
print-decode = Замени каждую цифру её буквой — и узнаешь ответ:
print-answer-prompt = Ответ:
print-find-all =
    { $count ->
        [2] Найди оба решения.
        [one] Найди все решения (их { $count }).
        [few] Найди все { $count } решения.
        [many] Найди все { $count } решений.
       *[other] Найди все { $count } решений.
    }
print-find-all-with-value =
    { $count ->
        [2] Найди оба решения и значение { $formula } для каждого.
        [one] Найди все решения (их { $count }) и значение { $formula } для каждого.
        [few] Найди все { $count } решения и значение { $formula } для каждого.
        [many] Найди все { $count } решений и значение { $formula } для каждого.
       *[other] Найди все { $count } решений и значение { $formula } для каждого.
    }
print-hint-so-far = Когда найдёшь, что { $values }:
print-hint-try-in-turn = Очевидного первого шага нет: проверяй варианты по очереди.
print-hint-find-one-first = Сначала найди любое решение. Потом ищи только те, что лучше него.
print-hint-fewest-unknowns = Посмотри, где пропущено меньше всего чисел.
print-answer-is = Ответ: { $answer }
print-in-decimal = { $equation } (в десятичной системе)
print-all-solutions =
    { $count ->
        [one] У задачи { $count } решение:
        [few] У задачи { $count } решения:
        [many] У задачи { $count } решений:
       *[other] У задачи { $count } решений:
    }
print-one-solution-follows = Вот одно из решений.
print-given = Дано: { $statement }
print-per-page-runs =
    { $most ->
        [one] на странице помещается от 1 до { $most } задачи
        [few] на странице помещается от 1 до { $most } задач
        [many] на странице помещается от 1 до { $most } задач
       *[other] на странице помещается от 1 до { $most } задач
    }
print-versions-run =
    { $most ->
        [one] у листа может быть от 1 до { $most } варианта
        [few] у листа может быть от 1 до { $most } вариантов
        [many] у листа может быть от 1 до { $most } вариантов
       *[other] у листа может быть от 1 до { $most } вариантов
    }
print-worked-needs-key = подробные решения входят в ответы, а ответы отключены
print-book-has-one-version = у книги бывает только один вариант
print-points-are-numbers = баллы — это целые числа, например 5 или 2,3,5, а не `{ $typed }`
print-points-last = чтобы баллы за задачу равнялись её ступени, поставь { $option } в конце
print-points-mismatch =
    баллы заданы для { $listed ->
        [one] { $listed } задачи
        [few] { $listed } задач
        [many] { $listed } задач
       *[other] { $listed } задач
    }, а на листе { $puzzles ->
        [one] { $puzzles } задача
        [few] { $puzzles } задачи
        [many] { $puzzles } задач
       *[other] { $puzzles } задач
    }
print-no-puzzle = нет задач для печати
print-nothing-written = лист не записан
print-puzzle-has = задача { $number }: { $solutions }
print-puzzle-has-no-one-answer = на вопрос задачи { $number } нет однозначного ответа
print-more-are-unfair =
    { $count ->
        [one] и ещё у { $count } задачи не ровно одно решение
        [few] и ещё у { $count } задач не ровно одно решение
        [many] и ещё у { $count } задач не ровно одно решение
       *[other] и ещё у { $count } задач не ровно одно решение
    }
print-needs-one-solution = у задачи для раздачи должно быть ровно одно решение или один ответ на её вопрос
print-try-find-all = { $option } даёт задание «найди все», если решений не больше { $most }
print-try-force = { $option } всё равно её напечатает
print-no-grade-to-match = ступень, по которой подбираются другие варианты, есть только у корректной задачи без поиска максимума или минимума
print-leave-puzzle-out = убери эту задачу
print-ask-for-fewer = уменьши значение: { $option }
print-puzzle-too-large = задача { $number } слишком велика, чтобы читаться на одной странице
print-too-wide-for-docx = в задаче { $number } больше столбцов, чем допускает таблица текстового редактора
print-svg-any-size = { $option } рисует её в любом размере
print-type-too-small = на этой бумаге шрифт книги будет мельче 7 пунктов, а такой типографии не принимают
print-try-larger-paper = выбери бумагу побольше
print-docx-not-packed = не удаётся упаковать документ: { $reason }
print-svg-draws-one = в SVG помещается одна задача, а их { $count }
print-write-pdf-or-folder = запиши PDF или по одному SVG на задачу в папку
print-svg-has-no-room = в SVG помещается одна задача, и { $option } добавить некуда
print-write-pdf-or-docx = запиши PDF или DOCX
print-unknown-extension = рабочий лист нельзя записать как .{ $extension }
print-known-extensions = дай файлу расширение .pdf, .docx или .svg либо укажи { $option }
print-not-for-terminal = { $format } нельзя показать в терминале
print-name-a-file = укажи файл, например: { $example }
print-folder-not-made = не удаётся создать папку { $path }: { $reason }
print-old-picture-stays = не удаётся удалить { $path } — картинку от прошлого запуска: { $reason }
print-not-a-font = это не шрифт
print-font-files = ожидался файл .ttf, .otf или .ttc
print-font-too-large = шрифт превышает предел в { $mebibytes } МиБ
print-font-unreadable = не удаётся прочитать шрифт
print-font-not-embeddable = не удаётся встроить шрифт в PDF
print-no-font-has = ни в одном шрифте нет знака `{ $letter }` ({ $codes })
print-install-font = установи шрифт, в котором он есть
print-install-cjk-font = установи Noto Sans CJK: это пакет fonts-noto-cjk в Debian и Ubuntu и google-noto-sans-cjk-fonts в Fedora
print-name-a-font = укажи шрифт: { $option }
print-note-docx-embeds-no-font = в DOCX шрифт не встраивается: выбери его в текстовом редакторе
print-new-expected = в блоке, который начинается с `new`, каждая строка — одна такая команда
print-new-example = запиши как в командной строке, например: { $example }
print-new-needs-seed = здесь для `new` нужен `--seed`, чтобы напечатанные позже ответы подошли к тем же задачам
print-new-reads-no-file = здесь `--words` принимает сами слова, а не имя файла
print-new-stray-word = у `new` нет параметра `{ $word }`
print-new-number-expected = `{ $name }` принимает целое число
print-new-bad-option = `new` этого не принимает: { $reason }
print-note-picture-left-out = картинка `{ $name }` не печатается; вместо неё стоит описание
print-note-unknown-key = ключ `{ $key }` в шапке документа не используется; есть ключи `title`, `author` и `instructions`
