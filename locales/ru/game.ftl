### Russian, model-written. locales/en has the notes for translators.

game-coach-so = Значит, в жёлтом окошке { $digit }.
game-coach-so-not-zero = Значит, в жёлтом окошке не 0.
game-coach-zero-question = С жёлтого окошка начинается число. Может ли число начинаться с 0?
game-coach-zero-answer = Число не может начинаться с 0.
game-coach-equation = { $equation }.
game-coach-longer-question = Сумма длиннее чисел над ней. Значит, в жёлтом окошке просто перенос. Каким он может быть?
game-coach-longer-answer = Две цифры и перенос дают не больше 19, поэтому перенос равен 0 или 1. Число не начинается с 0.
game-coach-whole-number = Спрятано одно число, и оно равно { $sum }. Сколько это?
game-coach-which-digit =
    { $place ->
        [0] В жёлтое окошко идёт его цифра единиц.
        [1] В жёлтое окошко идёт его цифра десятков.
        [2] В жёлтое окошко идёт его цифра сотен.
        [3] В жёлтое окошко идёт его цифра тысяч.
        [4] В жёлтое окошко идёт его цифра десятков тысяч.
       *[other] В жёлтое окошко идёт его цифра сотен тысяч.
    }
game-coach-look =
    { $place ->
        [0] Посмотри на единицы.
        [1] Посмотри на десятки.
        [2] Посмотри на сотни.
        [3] Посмотри на тысячи.
        [4] Посмотри на десятки тысяч.
       *[other] Посмотри на сотни тысяч.
    }
game-coach-column-with-carry = С переносом получается { $equation }.
game-coach-column = Получается { $equation }.
game-coach-one-pair = Подходит только одна пара цифр. Какая из них идёт в жёлтое окошко?
game-coach-so-far = Вместе с переносом { $carry } пока выходит { $known }.
game-coach-must-carry = { $known } больше, чем { $digit }, поэтому в этом разряде должно получиться { $total }.
game-coach-goes-with = Сколько нужно прибавить к { $known }, чтобы получить { $total }?
game-coach-carried = Не забудь про перенос { $carry }.
game-coach-what-is = Сколько будет { $sum }?
game-coach-last-digit = В жёлтое окошко идёт только последняя цифра.
game-coach-lent-more = Разряд справа занял 1, поэтому всего здесь вычитаем { $taken }.
game-coach-what-top = Из какого числа нужно вычесть { $taken }, чтобы осталось { $left }?
game-coach-ten-borrowed = В жёлтое окошко идёт только последняя цифра, потому что десяток мы заняли.
game-coach-zero-lent = Здесь был 0, он занял десяток и отдал 1, поэтому теперь здесь 9.
game-coach-lent = Разряд справа занял 1, поэтому вместо { $top } теперь { $now }.
game-coach-borrow = { $top } — слишком мало, поэтому займи десяток. Теперь здесь { $more }.
game-coach-what-taken = Сколько нужно вычесть из { $top }, чтобы осталось { $left }?
game-no-such-date = такой даты нет
game-shared-blank = один пропуск этой задачи стоит в двух равенствах, а в игре так нельзя
game-shared-blank-help = напиши вместо него букву
game-number-out-of-reach = в этой задаче нужно число меньше 0 или длиннее 15 цифр, а в игре его не ввести
game-save-bad-puzzle = сохранённая игра повреждена, и её задача не читается: { $error }
game-no-mistakes = Ошибок нет. Осталось заполнить: { $count }.
game-wrong-digits =
    { $count ->
        [one] { $count } неверная цифра
        [few] { $count } неверные цифры
        [many] { $count } неверных цифр
       *[other] { $count } неверных цифр
    }
game-wrong-entries =
    { $count ->
        [one] { $count } неверная запись
        [few] { $count } неверные записи
        [many] { $count } неверных записей
       *[other] { $count } неверных записей
    }
game-wrong-carries =
    { $count ->
        [one] { $count } неверный перенос
        [few] { $count } неверных переноса
        [many] { $count } неверных переносов
       *[other] { $count } неверных переносов
    }
game-wrong-strikes =
    { $count ->
        [one] { $count } зря вычеркнутый вариант
        [few] { $count } зря вычеркнутых варианта
        [many] { $count } зря вычеркнутых вариантов
       *[other] { $count } зря вычеркнутых вариантов
    }
game-mistakes = На поле отмечено: { $mistakes }.
game-too-many-symbols = в этой задаче слишком много символов для страницы: предел — { $limit }
game-too-many-symbols-help = её можно решить в командной строке
game-guide-dead-end = Тупик! Вариант { $value } не подходит. Видишь почему?
game-guide-learnt = Теперь ты знаешь, что в жёлтом окошке не { $value }.
game-guide-wrong-strike = Одна из вычеркнутых цифр ещё может подойти в жёлтое окошко.
game-guide-good-start = Хорошее начало.
game-guide-not-right = { $value } не подходит в жёлтое окошко.
game-guide-try = Сейчас ничего не определяется сразу, так что проверь один случай. Что будет, если в жёлтом окошке { $value }?
game-guide-what-not = Что не может стоять в жёлтом окошке?
game-guide-what-carry = Маленькое жёлтое окошко — для переноса. Сколько переносится в его разряд?
game-guide-what-letter = Какую цифру обозначает { $letter }?
game-guide-what-picture = Какое число обозначает { $picture }?
game-guide-what-sign = Какой знак стоит в жёлтом кружке?
game-guide-what-box = Что стоит в жёлтом окошке?
game-guide-look-at-sums =
    { $count ->
        [1] Посмотри на обведённый пример.
       *[other] Посмотри на обведённые примеры.
    }
game-already-solved = задача решена, подсказывать нечего
game-link-later = эта ссылка из более новой версии Sumsmith
game-link-damaged = ссылка повреждена или обрезана
game-link-damaged-help = скопируй её ещё раз целиком
game-cleared = эта цифра уже занята ({ $place }), поэтому здесь она убрана
game-cleared-help = сотри её там или выключи в меню удаление занятых цифр
game-no-such-place = в этой задаче нет такого места
game-given = эта цифра дана в условии, её менять нельзя
game-not-an-option = { $value } сюда поставить нельзя
game-erase-first = сначала сотри то, что там написано
game-no-set-left = к этому примеру больше не подходит ни один набор, значит, где-то ошибка
game-no-set-left-help = отмени ход или верни варианты этого примера
game-too-many-notes =
    { $limit ->
        [one] в окошке есть место только для { $limit } заметки
        [few] в окошке есть место только для { $limit } заметок
        [many] в окошке есть место только для { $limit } заметок
       *[other] в окошке есть место только для { $limit } заметок
    }
game-save-cut-short = сохранённая игра повреждена: файл обрезан
game-save-part-missing = сохранённая игра повреждена: одной из частей нет или она не того типа (строка { $line }, позиция { $column } или раньше)
game-save-broken = сохранённая игра повреждена: текст испорчен в строке { $line }, позиция { $column }
game-save-too-long = сохранённая игра превышает предел в 8 МиБ
game-save-foreign = это не сохранённая игра Sumsmith
game-save-later = игра сохранена более новой версией Sumsmith, в формате { $version }
game-update = обнови Sumsmith, чтобы открыть её
game-save-no-version = сохранённая игра повреждена: в ней нет версии
game-save-left-alone = она оставлена без изменений
game-save-moves-missing = сохранённая игра повреждена: не хватает некоторых ходов
game-save-bad-move = сохранённая игра повреждена: ход { $number } не подходит к её задаче
game-fault-same = то же самое уже есть: { $place }
game-fault-leading-zero = число не может начинаться с 0
game-fault-no-tile = карточки { $number } нет
game-fault-tile-overused = карточек с числом { $number } не хватает
game-fault-out-of-range = числа { $number } нет среди чисел этой задачи
game-label-carry = перенос в разряд { $number } справа
game-label-cell = ряд { $row }, столбец { $column }
game-label-blank = пропуск { $number }
game-label-box = окошко { $number }
game-label-sign = знак { $number }
game-the-carry = перенос в разряд { $number } справа
game-the-cell = окошко (ряд { $row }, столбец { $column })
game-now-is = Теперь { $place } = { $value }.
game-now-empty = Теперь { $place } снова без значения.
game-now-restored = Теперь { $place } снова со всеми вариантами.
game-now-struck = Теперь { $place } не может равняться { $values }.
game-the-carry-into-tens = перенос в десятки
game-the-carry-into-hundreds = перенос в сотни
game-the-carry-into-thousands = перенос в тысячи
game-equation = равенство { $number }
game-no-such-sum = в этой задаче нет такого примера
