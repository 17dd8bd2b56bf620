### Russian, model-written. locales/en has the notes for translators.

web-pages = Разделы
web-learn = Учиться
web-play = Играть
web-solve = Решить
web-make = Создать
web-menu = Меню
web-working = Считаю…
web-cancel = Отмена
web-welcome-title = Найди спрятанные цифры
web-welcome-teaser = Сорок с чем-то плюс число с семёркой на конце равно 82
web-welcome-body = Любую задачу здесь можно решить рассуждением, не угадывая. С чего начнём?
web-welcome-course = Пройти курс
web-welcome-course-note = Короткие уроки, начиная с этого примера
web-welcome-game = Сыграть
web-welcome-game-note = Лёгкая сетка и подсказки, когда захочешь
web-time = Время
web-new-game = Новая игра
web-new-game-short = Новая
web-go-back = Вернуться
web-keep-guess = Оставить
web-pad = Панель
web-tool-undo = Отмена
web-tool-redo = Повтор
web-tool-erase = Ластик
web-tool-guess = Проба
web-tool-check = Сверка
web-tool-hint = Совет
web-tip-candidate = На варианте: щелчок вычёркивает его, правый щелчок возвращает, средний или двойной — вписывает. Щелчок с Ctrl только выбирает окошко.
web-tip-choosing = Первый щелчок только выбирает
web-tip-total = На результате: щелчок показывает наборы, средний щелчок вычёркивает то, чего нет ни в одном из них, правый — возвращает.
web-tip-number = Выбери окошко и введи число. Выбери его снова, чтобы ввести новое. «Заметка» записывает карандашом числа, которые могут подойти.
web-rules-and-keys = Правила и клавиши
web-type-in = Ввести задачу
web-puzzle = Задача
web-blank-grid = Пустая сетка
web-edit-grid = Точка — пустая клетка, число — данное, # — заполнитель. В последней строке — результаты столбцов.
web-edit-alphametic = Введи равенство или вставь сложение, умножение или деление в столбик так, как оно напечатано. Данные пишутся после точки с запятой.
web-edit-cross-math = Расположи равенства так, как они пересекаются, со знаком ? в каждом пустом окошке.
web-edit-links-title = Ссылки
web-edit-links = Вставь ссылку из любой копии Sumsmith, чтобы решать её задачу здесь.
web-solve-title = Решить задачу
web-solve-label = Вставь буквенный ребус, запись в столбик, сетку или поле с числами, можно вместе с текстом вокруг
web-other-rules = Другие правила
web-field-base = Основание
web-field-leading-zeros = Может начинаться с 0
web-zeros-single = Одиночная буква
web-zeros-never = Никакое слово
web-zeros-any = Любое слово
web-field-blank = Тоже пропуск
web-field-digits-as-letters = Цифры — это буквы
web-field-shared-digits = Разные буквы могут быть равны
web-field-distinct-blanks = Все пропуски разные
web-field-precedence = Сначала умножение и деление
web-field-fractions = Дроби по ходу
web-field-no-negatives = Без отрицательных чисел
web-further-rules = Условия и другие правила пишутся после задачи через точку с запятой:
web-play-it = Играть
web-open-file = Открыть файл
web-try-examples = Попробуй
web-equations-read = Прочитанные равенства
web-make-puzzles = Создать задачи
web-field-phrase = Твоя фраза, со знаком _ вместо любого слова
web-field-document = Твой материал в Markdown, каждая задача — в блоке кода с пометкой «puzzle»
web-field-words = Или свои слова
web-words-placeholder = Список класса, словарные слова… Чем больше, тем лучше.
web-words-unused = Эти слова не используются. Чтобы их использовать, выбери тему «Свои слова».
web-more-options = Ступень, приём и другое
web-field-grade = Ступень
web-field-technique = Приём для тренировки
web-any = Неважно
web-field-operator = Действие
web-usual = Как обычно
web-operator-add = Сложение
web-operator-subtract = Вычитание
web-operator-multiply = Умножение
web-field-digits = Длина чисел
web-digits-placeholder = 3 цифры или 3x2
web-field-letters = Разных букв
web-field-addends = Слагаемых
web-field-total = Слово для суммы
web-field-answer-phrase = Зашифрованный ответ
web-field-chosen-answer = Подобрать слово-ответ
web-field-no-other-words = Только эти слова
web-field-once = От 1 до 9 по одному разу
web-field-no-carries = Без перехода через разряд
web-field-no-digits = Без цифр, только буквы
web-field-question = С вопросом, как на олимпиаде
web-field-count = Сколько
web-make-intro = У каждой задачи ровно одно решение, а её ступень зависит от того, какие нужны рассуждения. Решай задачи здесь или скачай рабочий лист с ответами.
web-field-title = Заголовок листа
web-field-paper = Бумага
web-paper-letter = US Letter
web-paper-six-by-nine = 6 × 9 дюймов
web-paper-eight-by-ten = 8 × 10 дюймов
web-field-key = Ответы
web-key-answers = Только ответы
web-key-worked = Подробные решения
web-key-none = Нет
web-field-versions = Варианты
web-field-large-print = Крупный шрифт
web-field-hints = Подсказки
web-field-points = Баллы по ступени
web-field-book = Книгой, с титульным листом и содержанием
web-download-pdf = Скачать PDF
web-download-docx = Для Word
web-download-text = Текстом
web-print-in-browser = Печать в браузере
web-preview = Просмотр листа
web-earlier-sets = Подборки, созданные в этом браузере
web-file-to-open = Какой файл открыть
web-field-level = Уровень
web-level-reason = Ниже задана ступень, приём или число наборов, и это заменяет уровень. Очисти это поле, чтобы выбрать уровень.
web-field-theme = Тема
web-field-number-language = Язык числительных
web-field-skeleton = Пропуски вместо букв
web-field-max = Числа до
web-field-operators = Знаки
web-all-four-signs = + − · :
web-field-bank = С карточками на выбор
web-field-size = Размер
web-sets-and-rules = Наборы и другие правила
web-field-sets = Среднее число наборов, вместо уровня
web-sets-placeholder = от 4 до 40 для 3×3
web-daily-cross-math = Кроссворд дня
web-daily-grid = Сетка дня
web-daily-alphametic = Ребус дня
web-start = Начать
web-reveal = Показать решение
web-restart = Начать заново
web-edit-this = Изменить задачу
web-copy-link = Скопировать ссылку
web-save-puzzle = Сохранить задачу
web-save-game = Сохранить игру
web-print-pdf = Печать (PDF)
web-embed = Вставить на сайт
web-help = Как играть
web-settings = Настройки
web-setting-language = Язык
web-language-automatic = Как в браузере
web-translation-note = Переводы написаны языковой моделью. Чтобы исправить перевод, измени его файл в папке «locales» в исходном коде Sumsmith.
web-setting-clearing = Убирать занятые цифры из вариантов
web-setting-timer = Показывать таймер
web-setting-choosing = Первый щелчок по окошку только выбирает его
web-setting-colours = Цвета
web-colours-automatic = Автоматически
web-colours-light = Светлые
web-colours-dark = Тёмные
web-setting-address = Публичный адрес для ссылок
web-stored = Игры, успехи и настройки
web-export = Выгрузить всё
web-import = Загрузить копию
web-licences = Лицензии
web-embed-what = Что показать
web-embed-address = Адрес копии статического сайта Sumsmith
web-embed-snippet = Код для вставки в HTML твоей страницы
web-embed-copy = Скопировать код
web-help-boards = На поле с числами в каждое окошко вписывают целое число. Введи его, а если есть карточки — нажми на карточку или перетащи её. Заполненное равенство показывает, верно ли оно.
web-help-grids = В сетке расставь числа по одному разу так, чтобы в каждом ряду и столбце получился его результат. Если не сказано иное, действия выполняются слева направо: 6 − 1 · 7 = 35. Набор — это один из способов заполнить пример.
web-help-alphametics = В буквенном ребусе одинаковые буквы обозначают одинаковые цифры, а разные — разные. В маленьких окошках можно записывать переносы.
web-help-stuck = Не получается? Кнопка «Совет» подскажет, куда смотреть, потом объяснит почему, а потом сделает ход. «Проба» запоминает место, куда можно вернуться, и внутри одной пробы можно начать другую.
web-help-to = Действие
web-help-mouse = Мышь
web-help-touch = Касание
web-help-keys = Клавиши
web-help-choose = Выбрать окошко
web-help-ctrl-click = Щелчок с Ctrl
web-help-tap = Нажать
web-help-arrows = Стрелки или его буква
web-help-enter = Вписать число
web-help-middle-click = Средний или двойной щелчок
web-help-tap-pad = Нажать на панели
web-help-type = Набрать его
web-help-strike = Вычеркнуть
web-help-click = Щелчок
web-help-strike-then-pad = «Отсев», затем панель
web-help-shift = Shift и цифра; пробел включает «Отсев»
web-help-bring-back = Вернуть
web-help-right-click = Правый щелчок
web-help-again = То же ещё раз
web-help-delete = Delete
web-help-list-sets = Показать наборы
web-help-click-total = Щелчок по результату
web-help-tap-total = Нажать на результат
web-help-enter-total = Enter на результате
web-help-keep-sets = Оставить только их
web-help-middle-click-total = Средний щелчок по нему
web-help-restore = Вернуть варианты
web-help-right-click-total = Правый щелчок по нему
web-help-undo = Отмена, повтор, совет
web-help-buttons = Кнопки
web-import-not-export = Этот файл создан не командой «Выгрузить всё». Ничего не загружено.
web-import-cut-short = Эта копия повреждена или обрезана. Ничего не загружено.
web-import-later = Эта копия из более новой версии Sumsmith. Ничего не загружено.
web-import-damaged = Эта копия повреждена: одной из частей нет или она не того типа. Ничего не загружено.
web-import-question = В этом браузере есть свои настройки, введённый текст или созданная подборка. Заменить их данными из файла? Игры и галочки добавятся в любом случае.
web-import-no-room = В этом браузере не хватило места для части записей из файла ({ $lost }). Не удаляй файл.
web-import-added = Добавлено игр: { $games }. Добавлено галочек: { $ticks }.
web-import-kept-own = Настройки, текст и подборка этого браузера остались прежними.
web-import-all = Всё остальное из файла тоже здесь.
web-spoken-plus = плюс
web-spoken-minus = минус
web-spoken-times = умножить на
web-spoken-divided = разделить на
web-spoken-equals = равно
web-board = Поле
web-square-empty = пусто
web-square-candidates = варианты { $list }
web-square-no-candidates = вариантов нет
web-square-notes = заметки { $list }
web-square-given = дано
web-square-guessed = проба
web-spoken-blank = пропуск
web-sets-of = Наборы: { $sum }
web-sum-right = { $sum }, верно
web-sum-wrong = { $sum }, неверно
web-not-done = Не получилось
web-not-right-body = Что-то не сходится. «Сверка» покажет где.
web-not-right = Заполнено, но неверно
web-marked-wrong = отмечено как ошибка
web-check-good = Пока всё верно
web-check-mended = Исправлено
web-check-bad = Не совсем
web-set-ruled-out = исключён
web-sets-listed = Показаны только первые: { $count }.
web-sets-title =
    { $count ->
        [one] { $sum } = { $total }: { $count } набор
        [few] { $sum } = { $total }: { $count } набора
        [many] { $sum } = { $total }: { $count } наборов
       *[other] { $sum } = { $total }: { $count } наборов
    }
web-sets-title-left =
    { $count ->
        [one] { $sum } = { $total }: осталось { $left } из { $count } набора
        [few] { $sum } = { $total }: осталось { $left } из { $count } наборов
        [many] { $sum } = { $total }: осталось { $left } из { $count } наборов
       *[other] { $sum } = { $total }: осталось { $left } из { $count } наборов
    }
web-restore = Вернуть
web-narrow = Вычеркнуть лишнее
web-all-lessons = Все уроки
web-the-lesson = К уроку
web-next-lesson = Следующий урок
web-done = Готово
web-lesson-progress = { $done } из { $count }
web-intro-to-course =
    { $count ->
        [one] { $count } короткий урок. В каждом одна идея, пример, задача с помощником и тренировка.
        [few] { $count } коротких урока. В каждом одна идея, пример, задача с помощником и тренировка.
        [many] { $count } коротких уроков. В каждом одна идея, пример, задача с помощником и тренировка.
       *[other] { $count } коротких уроков. В каждом одна идея, пример, задача с помощником и тренировка.
    }
web-start-lesson = Начать: { $title }
web-lessons-done = Пройдено уроков: { $done } из { $count }.
web-carry-on = Продолжить: { $title }
web-choose-game = Выбрать игру
web-close = Закрыть
web-play-reading = Играть так
web-server-stopped = Sumsmith не отвечает. Снова запусти «sumsmith play» и продолжай: твоя игра цела.
web-not-fetched = Не удалось загрузить часть Sumsmith. Попробуй снова, когда появится интернет: твоя игра цела.
web-crashed = Sumsmith не смог выполнить запрос. Твоя игра цела.
web-encoding-western = Западноевропейская (Windows-1252)
web-encoding-central = Центральноевропейская (Windows-1250)
web-encoding-cyrillic = Кириллица (Windows-1251)
web-encoding-koi = Кириллица (KOI8-R)
web-encoding-greek = Греческая (Windows-1253)
web-encoding-turkish = Турецкая (Windows-1254)
web-encoding-hebrew = Иврит (Windows-1255)
web-encoding-arabic = Арабская (Windows-1256)
web-encoding-simplified = Китайская упрощённая (GB 18030)
web-encoding-traditional = Китайская традиционная (Big5)
web-encoding-japanese = Японская (Shift JIS)
web-encoding-korean = Корейская (EUC-KR)
web-encoding-wide = Юникод (UTF-16)
web-file-too-large = Файл превышает предел: 1 МиБ для задачи и 8 МиБ для сохранённой игры.
web-encoding = Кодировка
web-encoding-wrong = Так файл не читается.
web-encoding-question = Этот файл не в UTF-8. Выбери кодировку, в которой он выглядит правильно.
web-encoding-open = Открыть
web-next-puzzle = Ещё задача
web-try-grade = На ступень { $grade }
web-finish-hints-and-look =
    { $hints ->
        [one] Решено за { $time }, с { $hints } подсказкой и просмотром решения.
        [few] Решено за { $time }, с { $hints } подсказками и просмотром решения.
        [many] Решено за { $time }, с { $hints } подсказками и просмотром решения.
       *[other] Решено за { $time }, с { $hints } подсказками и просмотром решения.
    }
web-finish-look = Решено за { $time }, с просмотром решения.
web-finish-hints =
    { $hints ->
        [one] Решено за { $time }, с { $hints } подсказкой.
        [few] Решено за { $time }, с { $hints } подсказками.
        [many] Решено за { $time }, с { $hints } подсказками.
       *[other] Решено за { $time }, с { $hints } подсказками.
    }
web-finish-guided = Молодец! Теперь попробуй самостоятельно.
web-finish-alone = Решено за { $time }, без подсказок.
web-finish-shown = Решение
web-finish-solved = Решено!
web-finish-shown-body = Нажми «Отмена» или «Начать заново», и ещё сможешь решить самостоятельно.
web-more-puzzles = Другие задачи
web-hint-is-stale = После этой подсказки игра изменилась.
web-record-damaged = Игра, сохранённая в этом браузере, повреждена или создана более новой версией Sumsmith. Она оставлена без изменений.
web-lesson = Урок
web-task-tile = Нажми внизу на нужную карточку.
web-task-write = Набери ответ на панели внизу.
web-task-write-on = Продолжай: нажми следующую цифру.
web-task-strike = Включи «Отсев» и нажми { $numbers }, чтобы вычеркнуть то, что не подходит.
web-task-bring-back = Включи «Отсев» и нажми { $numbers }, чтобы вернуть вычеркнутое.
web-task-erase = Нажми «Ластик» и попробуй ещё раз.
web-task-guess = Сначала нажми «Проба», чтобы можно было вернуться.
web-task-try = Нажми { $numbers } на панели, чтобы попробовать.
web-task-go-back = Нажми «Вернуться».
web-hint-your-turn = Твой ход
web-hint-where = Куда смотреть
web-hint-look-again = Посмотри ещё раз
web-hint-mistake = Сначала ошибка
web-hint-why = Почему?
web-hint-reasoning = Рассуждение
web-hint-reasoning-page = Рассуждение, { $page } из { $pages }
web-hint-case = Случай { $number } из { $count }
web-back = Назад
web-skip = Пропустить
web-next = Дальше
web-hint-mend = Исправить
web-hint-make-move = Сделать ход
web-hint-move = Ход
web-hint-another = Ещё подсказка
web-new-version = Готова новая версия Sumsmith. Твои игры сохранятся.
web-use-new-version = Обновить
web-play-guided = Решать с помощником
web-play-practice = Тренировка { $number }
web-back-to-puzzle = Вернуться к задаче урока
web-back-to-game = Вернуться к игре
web-the-idea = Идея
web-an-example = Пример
web-your-turn = Твоя очередь
web-lesson-answers = Ответы: { $title }
web-example-opening = { $rule } Нажимай «Следующий шаг», чтобы увидеть решение.
web-all-steps = Все шаги
web-lesson-place = Урок { $number } из { $count } · { $unit }
web-print-lesson = Печать
web-link-field = Ссылка на эту задачу
web-link-is-local = Она открывается только на этом компьютере, но другие могут вставить её в окно «Ввести задачу».
web-set-address = Задать публичный адрес
web-link-copied = Ссылка скопирована. В ней только задача, без твоих ходов.
web-link-copy-by-hand = Скопируй эту ссылку. В ней только задача, без твоих ходов.
web-download-record = Скачать
web-group-own = Из своих слов
web-own-words = Свои слова
web-play-puzzle = Решать задачу { $number }
web-set-name =
    { $count ->
        [one] { $when }: { $count } задача
        [few] { $when }: { $count } задачи
        [many] { $when }: { $count } задач
       *[other] { $when }: { $count } задач
    }
web-set-printed = { $set }, напечатано
web-set-printed-as = { $set }, напечатано как «{ $title }»
web-made-document = Твой материал готов, его можно скачать.
web-opened-set =
    { $count ->
        [one] В файле { $count } задача.
        [few] В файле { $count } задачи.
        [many] В файле { $count } задач.
       *[other] В файле { $count } задач.
    }
web-made-with-answers =
    { $count ->
        [1] Создана { $count } задача, у неё ровно один ответ.
        [one] Создана { $count } задача, у каждой ровно один ответ.
        [few] Созданы { $count } задачи, у каждой ровно один ответ.
        [many] Создано { $count } задач, у каждой ровно один ответ.
       *[other] Создано { $count } задач, у каждой ровно один ответ.
    }
web-made-with-solutions =
    { $count ->
        [1] Создана { $count } задача, у неё ровно одно решение.
        [one] Создана { $count } задача, у каждой ровно одно решение.
        [few] Созданы { $count } задачи, у каждой ровно одно решение.
        [many] Создано { $count } задач, у каждой ровно одно решение.
       *[other] Создано { $count } задач, у каждой ровно одно решение.
    }
web-set-notes =
    { $count ->
        [one] { $count } примечание
        [few] { $count } примечания
        [many] { $count } примечаний
       *[other] { $count } примечаний
    }
web-preview-alt = Первая страница рабочего листа
web-reveal-question = Показать всё решение? Подсказка открыла бы только следующий шаг.
web-kind-missing-digits = Пропущенные цифры
web-kind-missing-number = Пропущенное число
web-kind-signs = Пропущенные знаки
web-kind-pictures = Картинки
web-kind-cross-math = Математический кроссворд
web-kind-wall = Числовая пирамида
web-kind-magic-square = Магический квадрат
web-kind-magic-triangle = Магический треугольник
web-kind-grid = Сетка
web-kind-letters = Несколько букв
web-kind-alphametic = Буквенный ребус
web-kind-doubly-true = Дважды верный ребус
web-kind-crossword = Ребус-кроссворд
web-kind-multiplication = Умножение
web-kind-division = Деление уголком
web-kind-root = Квадратный корень
web-kind-compose = Своя фраза
web-kind-document = Свой материал
web-level-easy = Легко
web-level-medium = Средне
web-level-hard = Трудно
web-level-expert = Очень трудно
web-sized-grid = Сетка { $size }×{ $size }
web-grade = ступень { $grade }
web-guided-puzzle = Задача с помощником
web-practice = Тренировка { $number }
web-daily-name = Задача дня, { $date }
web-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    }
web-discard-question = Удалить игру «{ $name }»?
web-discard = Удалить: { $name }
web-unfinished = Незаконченные игры
web-sentence = { $text }.
web-dismiss = Скрыть
web-cases-with-inner =
    { $count ->
        [one] { $count } случай и ещё { $inner } внутри
        [few] { $count } случая и ещё { $inner } внутри
        [many] { $count } случаев и ещё { $inner } внутри
       *[other] { $count } случаев и ещё { $inner } внутри
    }
web-cases =
    { $count ->
        [one] { $count } случай
        [few] { $count } случая
        [many] { $count } случаев
       *[other] { $count } случаев
    }
web-inner-cases = случаи
web-cases-under = Случаи внутри: { $case }
web-key-used = занято: { $places }
web-key-struck = вычеркнуто
web-storage-at-risk = Этот браузер может удалить твои игры и успехи, если долго не заходить; Safari делает это через семь дней.
web-storage-install = Чтобы сохранить их, установи Sumsmith: выбери в меню браузера «Установить» или «На экран „Домой“».
web-storage-export = Сохранить копию в файл
web-install = Установить
web-move-made = Готово.
web-sets-figure = наборов: { $figure }
web-tool-note = Заметка
web-tool-strike = Отсев
web-guess-count =
    { $count ->
        [1] Идёт проба
       *[other] Вложенных проб: { $count }
    }
web-group-gaps = Заполни пропуски
web-group-boards = Поля с числами
web-group-letters = Буквы вместо цифр
web-group-workings = Вычисления в столбик
web-embed-frame-title = Задача Sumsmith
web-embed-daily = Задача дня: { $kind }
web-embed-this = Эта задача
web-embed-copied = Код скопирован.
web-embed-copy-by-hand = Скопируй код из поля.
web-example-classic = классику
web-example-product = произведение
web-example-grid = сетку
web-solve-reading = Решить так
web-solving = Решаю…
web-show-on-board = Показать на поле
web-explanation = Объяснение
web-walk-opening = Проходи рассуждение по шагам и смотри, как заполняется поле.
web-not-solved = Не решено
web-cancelled = Отменено.
web-export-is-no-puzzle = Это не задача, а выгруженная копия данных. Открой её через «Загрузить копию» в меню.
web-put-back = Вернуть мой текст
web-try-reading = Попробовать
web-reading-label = Вот что прочитано. Допиши недостающее или оставь как есть.
web-error-place = Строка { $line }, позиция { $column }:
web-storage-refused = Этот браузер не сохраняет твою игру. Перед уходом выбери в меню «Сохранить игру».
web-settings-unreadable = Твои настройки не читаются, поэтому действуют обычные.
web-steps =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
        [many] { $count } шагов
       *[other] { $count } шагов
    }
web-step-place = Шаг { $step } из { $count }
web-step-and-case = Шаг { $step } из { $count }, случай { $case } из { $cases }
web-next-step = Следующий шаг
web-sign-times = ·
web-sign-divide = :
