### Russian, model-written. locales/en has the notes for translators.

cli-label-error = ошибка
cli-label-help = совет
cli-note = примечание: { $note }
cli-typed-puzzle = задача
cli-standard-input = стандартный ввод
cli-standard-output = стандартный вывод
cli-error-in-file = { $file }: { $error }
cli-bad-line = ошибка: строка { $line }: { $error }
cli-progress = { $bar } { $done }, осталось { $time }
cli-puzzles-done =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
        [many] { $count } задач
       *[other] { $count } задач
    }
cli-type-the-text =
    { $windows ->
        [yes] Введи или вставь текст, затем с новой строки нажми Ctrl-Z и Enter.
       *[no] Введи или вставь текст, затем с новой строки нажми Ctrl-D.
    }
cli-unreadable = не удаётся прочитать: { $cause }
cli-folder-not-file = { $name } — папка, а не файл
cli-no-such-file = нет такого файла: { $name }
cli-check-the-path = проверь путь; если вместо него введена задача, в ней нужен знак `=`, а между словами списка — запятые
cli-input-cut-off =
    { $by_user ->
        [yes] остановлено по Ctrl-C до конца ввода
       *[no] остановлено по лимиту времени до конца ввода
    }
cli-empty-batch = здесь нет задачи: ввод пуст
cli-batch-stopped =
    { $by_user ->
        [yes] остановлено по Ctrl-C: ответы неполны и кончаются перед строкой { $line }
       *[no] остановлено по лимиту времени: ответы неполны и кончаются перед строкой { $line }
    }
cli-cannot-write = не удаётся записать { $name }: { $cause }
cli-cannot-write-no-folder = не удаётся записать { $name }: нет такой папки
cli-cannot-write-read-only = не удаётся записать { $name }: доступ только для чтения
cli-cannot-write-link-loop = не удаётся записать { $name }: ссылки образуют цикл
cli-two-outputs = два результата выводятся в один файл: { $name }
cli-input-is-output = для ввода и вывода указан один файл: { $name }
cli-write-elsewhere = запиши в другой файл
cli-read-as = Прочитано так:
cli-key = Ключ: { $key }
cli-key-needs-letters = { $option } — для задач с буквами, а в этой их нет
cli-at-least = не меньше { $count }
cli-only-solution = Это единственное решение.
cli-first-solution = Это первое найденное решение; могут быть и другие.
cli-some-listed =
    { $best ->
        [yes]
            Это значение достигается в { $count ->
                [one] { $count } решении
                [few] { $count } решениях
                [many] { $count } решениях
               *[other] { $count } решениях
            }
       *[no]
            { $count ->
                [1] Ровно одно решение
                [one] { $count } решение
                [few] { $count } решения
                [many] { $count } решений
               *[other] { $count } решений
            }
    }; показано: { $listed } ({ $option } выводит все).
cli-count-incomplete =
    { $by_user ->
        [yes] остановлено по Ctrl-C: подсчёт не закончен
       *[no] остановлено по лимиту времени: подсчёт не закончен
    }
cli-stats =
    Стратегия { $strategy }: { $assignments ->
        [one] { $assignments } подстановка
        [few] { $assignments } подстановки
        [many] { $assignments } подстановок
       *[other] { $assignments } подстановок
    }, { $tests ->
        [one] { $tests } проверка
        [few] { $tests } проверки
        [many] { $tests } проверок
       *[other] { $tests } проверок
    }, { $time }.
cli-column-strategy = стратегия
cli-column-assignments = подстановки
cli-column-tests = проверки
cli-column-solutions = решения
cli-column-time = время
cli-unique = OK: задача составлена верно и имеет ровно одно решение.
cli-fair = OK: задача составлена верно и имеет один ответ. { $answer }
cli-not-fair = Задача некорректна: { $answer }
cli-not-unique = Решение не единственно: { $solutions }. Два из них различаются так: { $differences }.
cli-difference = { $name } ({ $first } или { $second })
cli-try-compose = `sumsmith compose` ищет корректные задачи, близкие к этой.
cli-verified =
    { $steps ->
        [0] Шагов для проверки не было.
        [1] Проверка подтвердила этот шаг.
        [2] Проверка подтвердила оба шага.
        [one] Проверка подтвердила { $steps } шаг — все без исключения.
        [few] Проверка подтвердила все { $steps } шага.
        [many] Проверка подтвердила все { $steps } шагов.
       *[other] Проверка подтвердила все { $steps } шагов.
    }
cli-verified-but-for-ending = Проверка подтвердила шаги. Вывод опирается на перебор, который она не охватывает.
cli-checker-stopped = проверка остановлена и не закончена
cli-explanation-incomplete = остановлено: объяснение неполное
cli-mistake-in-givens = В известных данных есть ошибка: { $mistake }
cli-hint-stopped = Остановлено раньше, чем нашёлся шаг.
cli-hint-solved = Следующего шага нет: задача решена.
cli-hint-stuck = Следующего шага нет: рассуждения дальше не ведут.
cli-search-stopped =
    остановлено { $by_user ->
        [yes] по Ctrl-C
       *[no] по лимиту времени
    } после { $count ->
        [one] { $count } задачи
        [few] { $count } задач
        [many] { $count } задач
       *[other] { $count } задач
    }: поиск не закончен
cli-search-found-nothing = из этих слов такая задача не получается; возможно, стоит добавить слов или увеличить { $option }
cli-no-set = к этому примеру не подходит ни один набор
cli-census-heading = наборы  примеры
cli-census-total = Наборов: { $sets }; разных примеров: { $sums }.
cli-running = Sumsmith работает по этому адресу. Чтобы остановить, нажми Ctrl-C; игра сохранится в браузере.
cli-no-browser = не удалось запустить браузер: открой адрес вручную
cli-cannot-serve = не удаётся запустить сервер игры: { $cause }
cli-port-taken = порт { $port } занят, возможно, другим `sumsmith play`; сохранённых там игр здесь не будет
cli-cannot-listen = не удаётся открыть порт { $port }: { $cause }
cli-choose-port = выбери другой ({ $option }) или любой свободный ({ $any })
cli-only-own-page = Sumsmith отвечает только своей странице.
cli-no-such-page = Такой страницы нет.
cli-request-too-slow = запрос шёл слишком долго
cli-request-failed = Sumsmith не смог выполнить запрос; твоя игра цела
