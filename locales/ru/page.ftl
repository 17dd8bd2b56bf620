### Russian, model-written. locales/en has the notes for translators.

page-control-set-to = «{ $label }» со значением { $value }
page-control = «{ $label }»
page-file-not-whole = файл получен не полностью
page-file-is-picture = этот файл — картинка, а Sumsmith читает только текст
page-file-is-picture-help = введи задачу вручную
page-file-too-many =
    { $limit ->
        [one] страница открывает за раз не больше { $limit } задачи
        [few] страница открывает за раз не больше { $limit } задач
        [many] страница открывает за раз не больше { $limit } задач
       *[other] страница открывает за раз не больше { $limit } задач
    }
page-try = Предположи, что { $place } = { $value }, и посмотри, что получится.
page-guess-fails = Твоя проба ({ $place } = { $value }) ведёт в тупик. Видишь где?
page-told = Короткого рассуждения здесь нет, поэтому ход просто открывает ответ.
page-look-at = Посмотри на { $place }.
page-look-again = Что-то не так. Посмотри ещё раз на { $place }.
page-dead-end = Это тупик. Значит, { $place } не равняется { $value }.
page-suppose = Пусть { $place } = { $value }.
page-suppose-left = Пусть { $place } — один из оставленных тобой вариантов.
page-dead-end-struck = Это тупик. Значит, { $place } — один из вычеркнутых тобой вариантов.
page-must-differ = И { $place }, и { $other } равняются { $value }, а должны различаться.
page-breaks-rule = Проверь { $place }: твоя запись нарушает правило ({ $rule }).
page-no-candidate = Проверь { $place }: вариантов не осталось, значит, верный вычеркнут.
page-not-the-answer = Проверь { $place }: твоя запись не ведёт к ответу, хотя коротким рассуждением этого не показать.
page-no-such-lesson = урока «{ $name }» нет
page-too-large = превышен предел: 1 МиБ для задачи, 2 МиБ для списка и 8 МиБ для сохранённой игры
page-bad-request = запрос не читается: { $cause }
page-make-limit =
    { $limit ->
        [one] страница составляет за раз от 1 до { $limit } задачи
        [few] страница составляет за раз от 1 до { $limit } задач
        [many] страница составляет за раз от 1 до { $limit } задач
       *[other] страница составляет за раз от 1 до { $limit } задач
    }
page-make-limit-help = `sumsmith new` составит сколько угодно
page-all-mended = Все отмеченные ошибки исправлены.
page-print-limit =
    { $limit ->
        [one] страница печатает за раз не больше { $limit } задачи
        [few] страница печатает за раз не больше { $limit } задач
        [many] страница печатает за раз не больше { $limit } задач
       *[other] страница печатает за раз не больше { $limit } задач
    }
page-print-limit-help = `sumsmith print` напечатает сколько угодно
page-missing-glyph = во встроенном шрифте нет знака «{ $glyph }»
page-missing-glyph-help = напечатай через браузер или командой `sumsmith print`: она умеет брать другие шрифты
page-key = Ключ: { $letters }
page-largest = Наибольшее значение { $expression } равно { $value }.
page-smallest = Наименьшее значение { $expression } равно { $value }.
page-stopped = Остановлено: { $solutions }.
page-some-listed = Вот { $count } из них.
page-all-found = Все окошки заполнены. Решено!
