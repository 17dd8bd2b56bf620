### Russian, model-written. locales/en has the notes for translators.

make-grades-run = ступени бывают от 1 до { $most }, а их диапазон идёт по возрастанию, например 1..6
make-level-has-grades = уровню { $level } соответствуют ступени от { $least } до { $most }
make-grades-of-kind =
    { $count ->
        [1] у задач этого вида бывает только ступень { $grades }
       *[other] у задач этого вида бывают только ступени { $grades }
    }
make-grades-with-usual-options = с обычными параметрами у задач этого вида бывают только ступени { $grades }
make-no-such-technique = приёма `{ $name }` нет
make-technique-not-for-kind = задачи вида { $kind } нельзя составить на приём { $technique }
make-technique-needs-options = задачи вида { $kind } на приём { $technique } составляются только с другими параметрами
make-techniques-are = приёмы для вида { $kind }: { $names }
make-technique-needs-grade = у задачи на приём { $technique } ступень не ниже { $grade }
make-option-not-for-kind = { $option } не применяется к задачам вида { $kind }
make-max-too-small = для такой задачи нужно значение не меньше { $least }: { $option }
make-size-runs = для задач этого вида { $option } принимает значения от { $least } до { $most }
make-no-operator = в задаче нужен хотя бы один знак действия
make-no-division = в такой задаче возможны только сложение, вычитание и умножение
make-digits-run =
    { $most ->
        [one] в числах такой задачи может быть от 1 до { $most } цифры
        [few] в числах такой задачи может быть от 1 до { $most } цифр
        [many] в числах такой задачи может быть от 1 до { $most } цифр
       *[other] в числах такой задачи может быть от 1 до { $most } цифр
    }
make-addends-run =
    { $most ->
        [one] в такой задаче может быть от 2 до { $most } слагаемого
        [few] в такой задаче может быть от 2 до { $most } слагаемых
        [many] в такой задаче может быть от 2 до { $most } слагаемых
       *[other] в такой задаче может быть от 2 до { $most } слагаемых
    }
make-letters-run = число разных букв в такой задаче — от 2 до { $most }
make-with-and-without-digits = задача не может быть сразу и с цифрами, и без них
make-crossword-options = в кроссворде нужен хотя бы один знак действия, а в самом длинном числе — от 2 до { $most } цифр
make-grid-options = размер сетки — 3, 4 или 5, и в ней нужен хотя бы один знак действия
make-too-many-givens = при стольких данных числах решать почти нечего
make-givens-run =
    { $cells ->
        [one] в сетке из { $cells } клетки данных чисел может быть от 0 до { $most }
        [few] в сетке из { $cells } клеток данных чисел может быть от 0 до { $most }
        [many] в сетке из { $cells } клеток данных чисел может быть от 0 до { $most }
       *[other] в сетке из { $cells } клеток данных чисел может быть от 0 до { $most }
    }
make-none-has-each-digit-once = нет такого вычисления, где каждая цифра от 1 до 9 встречается один раз
make-which-have-each-digit-once = такие бывают при основании 10: суммы и разности чисел из 3 цифр и произведения 4x1 или 3x2
make-dividend-comes-first = сначала указывают число цифр делимого, и оно больше, чем у делителя, например 5x2
make-root-size = у корня один размер: от 2 до 5 цифр
make-keyword-letters =
    { $base ->
        [one] в ключевом слове нужна { $base } буква без повторов, а здесь букв — { $length }, из них разных — { $different }
        [few] в ключевом слове нужны { $base } буквы без повторов, а здесь букв — { $length }, из них разных — { $different }
        [many] в ключевом слове нужно { $base } букв без повторов, а здесь букв — { $length }, из них разных — { $different }
       *[other] в ключевом слове нужно { $base } букв без повторов, а здесь букв — { $length }, из них разных — { $different }
    }
make-keyword-is-chosen = { $option } без слова подбирает его автоматически
make-wall-operators = у пирамиды один знак действия: + для сумм, - для разностей или x для произведений
make-signs-need-a-choice = в задаче с пропущенными знаками нужно хотя бы два знака на выбор
make-search-addends = предельное число слагаемых при поиске — { $most }
make-no-such-theme = темы `{ $name }` нет
make-themes-are = есть темы: { $names }
make-no-number-names = для языка `{ $language }` нет названий чисел
make-languages-are = есть языки: { $names }
make-phrase-has-no-letters = во фразе-ответе нет букв
make-list-too-short =
    { $needed ->
        [one] для задачи нужно { $needed } слово без повторов, а в списке их { $listed }
        [few] для задачи нужны { $needed } слова без повторов, а в списке их { $listed }
        [many] для задачи нужно { $needed } слов без повторов, а в списке их { $listed }
       *[other] для задачи нужно { $needed } слов без повторов, а в списке их { $listed }
    }
make-too-many-named =
    { $addends ->
        [one] слов слишком много ({ $words }) для задачи из { $addends } слагаемого
        [few] слов слишком много ({ $words }) для задачи из { $addends } слагаемых
        [many] слов слишком много ({ $words }) для задачи из { $addends } слагаемых
       *[other] слов слишком много ({ $words }) для задачи из { $addends } слагаемых
    }
make-too-many-letters = разных букв здесь { $letters }, а цифр только { $base }: { $words }
make-every-word-too-rich = даже в слове { $word }, где разных букв меньше всего, их { $letters }, а цифр только { $base }
make-base-has-digits-enough = цифр хватит, если задать { $option }
make-too-few =
    { $found ->
        [0] с этими параметрами не найдено задач ровно с одним решением
        [one] с этими параметрами найдена только { $found } задача
        [few] с этими параметрами найдены только { $found } разные задачи
        [many] с этими параметрами найдено только { $found } разных задач
       *[other] с этими параметрами найдено только { $found } разных задач
    }
make-too-few-of-level =
    { $found ->
        [0] с этими параметрами для уровня { $level } не найдено задач ровно с одним решением
        [one] с этими параметрами для уровня { $level } найдена только { $found } задача
        [few] с этими параметрами для уровня { $level } найдены только { $found } разные задачи
        [many] с этими параметрами для уровня { $level } найдено только { $found } разных задач
       *[other] с этими параметрами для уровня { $level } найдено только { $found } разных задач
    }
make-too-few-of-grade =
    { $found ->
        [0] с этими параметрами для ступени { $grade } не найдено задач ровно с одним решением
        [one] с этими параметрами для ступени { $grade } найдена только { $found } задача
        [few] с этими параметрами для ступени { $grade } найдены только { $found } разные задачи
        [many] с этими параметрами для ступени { $grade } найдено только { $found } разных задач
       *[other] с этими параметрами для ступени { $grade } найдено только { $found } разных задач
    }
make-too-few-for-technique =
    { $found ->
        [0] с этими параметрами на приём { $technique } не найдено задач ровно с одним решением
        [one] с этими параметрами на приём { $technique } найдена только { $found } задача
        [few] с этими параметрами на приём { $technique } найдены только { $found } разные задачи
        [many] с этими параметрами на приём { $technique } найдено только { $found } разных задач
       *[other] с этими параметрами на приём { $technique } найдено только { $found } разных задач
    }
make-other-techniques = зато они дают задачи на другие приёмы: { $techniques }
make-other-grades = зато они дают задачи других ступеней: { $grades }
make-other-levels = зато они дают задачи других уровней: { $levels }
make-stopped-by-user =
    { $made ->
        [one] остановлено по Ctrl-C, составлена { $made } задача: работа не закончена
        [few] остановлено по Ctrl-C, составлены { $made } задачи: работа не закончена
        [many] остановлено по Ctrl-C, составлено { $made } задач: работа не закончена
       *[other] остановлено по Ctrl-C, составлено { $made } задач: работа не закончена
    }
make-stopped-by-time =
    { $made ->
        [one] остановлено по лимиту времени, составлена { $made } задача: работа не закончена
        [few] остановлено по лимиту времени, составлены { $made } задачи: работа не закончена
        [many] остановлено по лимиту времени, составлено { $made } задач: работа не закончена
       *[other] остановлено по лимиту времени, составлено { $made } задач: работа не закончена
    }
make-no-twin = найдено слишком мало других задач того же вида и той же ступени ({ $grade })
make-try-other = попробуй другое значение: { $option }
make-try-larger = попробуй значение побольше: { $option }
make-try-value = попробуй: { $option }
make-try-without = убери { $option }
make-try-keyword = попробуй { $word }
make-try-phrase = попробуй { $phrase }
make-try-fewer-letters = возьми меньше разных букв
make-try-shorter-word = укажи слово покороче
make-try-leaner-phrase = попробуй фразу, где меньше разных букв
make-try-long-multiplication = выбери умножение в столбик, чтобы задачи были труднее
make-try-skeleton = убери { $option }, чтобы получить ребус из одних окошек
make-try-no-givens = убери { $option }, и в каждой сетке будет дано лишь столько чисел, сколько нужно
make-try-other-sets = измени { $option }: чем больше наборов, тем труднее сетка
make-nearest-sets = ближайшее, что дают такие сетки, — примерно { $option }
make-try-other-words = попробуй другие слова
make-try-other-list = задай другой список: { $option }
make-try-longer-total = выбери для суммы слово не короче, чем { $addend }
make-note-long-proof = с этими параметрами слишком мало задач с коротким доказательством, поэтому допущено и более длинное
make-note-letters-revealed = из одних слов таких задач выходит слишком мало, поэтому в некоторых открыты буквы
make-note-common-words = из одного списка таких задач выходит слишком мало, поэтому в некоторых есть и обычные слова
make-note-total-in-digits = из некоторых слов не вышло короткой задачи без цифр, поэтому результат в ней записан цифрами
make-note-each-digit-once = с простыми окошками таких задач слишком мало, поэтому в некоторых каждая цифра от 1 до 9 встречается один раз
make-note-bank-added = задачам этой ступени нужны карточки, поэтому они добавлены
make-note-phrase-punctuation = фраза-ответ записана без знаков препинания
make-note-words-too-rich = пропущены слова, где разных букв больше, чем цифр: { $words }
make-words-unused = нет ни в одной из этих задач: { $words }
make-offers-run = число предлагаемых задач — от 1 до { $most }
make-nothing-to-compose = здесь нет букв, из которых можно составить задачу
make-too-many-gaps =
    { $most ->
        [one] во фразе может быть не больше { $most } пропуска
        [few] во фразе может быть не больше { $most } пропусков
        [many] во фразе может быть не больше { $most } пропусков
       *[other] во фразе может быть не больше { $most } пропусков
    }
make-note-as-it-stands = в исходном виде у задачи { $solutions }
make-no-offer = не найдено корректной задачи, близкой к этой фразе
make-no-offer-many-letters = разных букв в этой фразе { $letters }, а цифр { $base }, и ни при каком большем основании задача не становится корректной
make-addend-longer-than-total = { $addend } длиннее суммы { $total }, поэтому равенство невозможно ни при каком основании, что бы ни прибавить
make-change-none = без изменений
make-change-given = дано: { $givens }
make-change-greatest = наибольшее { $word }
make-change-least = наименьшее { $word }
make-change-base = при основании { $base }
make-change-repeated = повторено: { $words }
make-change-added = добавлено: { $word }
make-change-filled = вставлено: { $words }
make-theme-name =
    { $topic ->
        [animals] Животные
        [colours] Цвета
        [common] Обычные слова
        [fantasy] Сказки
        [food] Еда
        [home] Дом
        [music] Музыка
        [nature] Природа
        [ocean] Океан
        [phrases] Фразы
        [school] Школа
        [science] Наука
        [space] Космос
        [sport] Спорт
        [travel] Путешествия
        [weather] Погода
       *[other] { $topic }
    }
