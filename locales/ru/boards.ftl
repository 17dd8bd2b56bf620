### Russian, model-written. locales/en has the notes for translators.

boards-too-many-unknowns = на поле слишком много неизвестных: предел — { $limit }
boards-number-too-long = в этом числе слишком много цифр для поля: предел — { $limit }
boards-cross-math-too-large = на поле слишком много рядов и столбцов: предел — { $limit }
boards-square-too-large = в магическом квадрате слишком много рядов: предел — { $limit }
boards-too-many-rows = здесь слишком много рядов: предел — { $limit }
boards-too-many-gaps = здесь слишком много мест для знаков: предел — { $limit }
boards-number-due = здесь должно быть число или пропуск
boards-run-without-equals = в цепочке клеток с этим знаком нет `=`
boards-stray-cell = эта клетка не входит ни в одно равенство
boards-line-up = с обеих сторон от знака, по горизонтали или по вертикали, нужно число или пропуск
boards-wall-misshapen = в каждом ряду пирамиды на один кирпич больше, чем в предыдущем, а здесь длины рядов — { $lengths }
boards-square-misshapen = в магическом квадрате не меньше 3 рядов и столько же клеток в каждом, а здесь длины рядов — { $lengths }
boards-triangle-misshapen = в магическом треугольнике один кружок, затем ряды по два, затем целая сторона, а здесь длины рядов — { $lengths }
boards-mark-blanks = отметь каждое пустое место знаком `?`
boards-wall-not-upside-down = в тексте сказано, что кирпич получается из двух верхних, но у этой пирамиды один кирпич стоит наверху
boards-no-equation = здесь нет равенства с целыми числами
boards-phrase-does-not-fit = это не подходит к полю или противоречит остальному
boards-phrase-does-not-fit-help = убери это или измени рисунок
boards-option-not-read = это не читается ни как диапазон, ни как формула из букв поля
boards-rules-for-digits = это поле с целыми числами, поэтому параметры для оснований, цифр и пропусков к нему не относятся
boards-twenty-four = это игра «24», в которой числа можно ставить в любом порядке и с любыми скобками, и Sumsmith её не решает
boards-twenty-four-help = выбери один порядок и поставь пропуск вместо каждого знака, например `(7 ? 8 ? 8) ? 4 = 24`
boards-unread = это предложение не понято, а от него может зависеть ответ
boards-forms = для поля можно задать `numbers 1-20`, `Numbers: 3 4 4 12`, `distinct`, `sum 15`, равенства с его буквами и `find x + y`
boards-unread-help = { $setting } даёт ответ без этого предложения
boards-read-as-numbers = в однозначных числах решения нет, поэтому неизвестные прочитаны как целые числа
boards-read-as-signs = пропуски между числами прочитаны как знаки
boards-we-have = Имеем { $equation }.
boards-work-forwards = Вычислим { $equation } по действиям: { $work }.
boards-work-backwards = Решим { $equation } обратным ходом: { $work }.
boards-so = Значит, { $results }.
boards-so-total = Значит, сумма на каждой линии { $name } = { $value }.
boards-obstacle =
    { $obstacle ->
        [not-whole] Тогда { $name } = { $value }, а это не целое число.
        [negative] Тогда { $name } = { $value }, а это меньше 0.
        [out-of-range] Тогда { $name } = { $value }, а это вне диапазона.
        [no-tile] Тогда { $name } = { $value }, а такой карточки не осталось.
        [taken] Тогда { $name } = { $value }, а это число занято.
       *[ruled-out] Тогда { $name } = { $value }, а это число исключено.
    }
boards-gather = В равенстве { $equation } приведём подобные: { $left }.
boards-multiple-of-sum =
    { $times ->
        [one] { $equation } ({ $times } раз)
        [few] { $equation } ({ $times } раза)
        [many] { $equation } ({ $times } раз)
       *[other] { $equation } ({ $times } раз)
    }
boards-add-sums = Сложим { $added }. Получится { $left }.
boards-subtract-sums = Возьмём { $from } и вычтем { $taken }. Получится { $left }.
boards-add-and-subtract-sums = Сложим { $added } и вычтем { $taken }. Получится { $left }.
boards-counted-twice = Подставим { $first } и { $second } в { $top }. Средний кирпич считается дважды, и получается { $left }.
boards-in-terms-of = Выразим неизвестные через { $name }.
boards-link = Из { $equation } получаем { $result }.
boards-put-into = Тогда { $equation } превращается в { $filled }, откуда { $left }.
boards-middle = Четыре линии, проходящие через центр, покрывают каждое окошко один раз, а центр — ещё три раза. Три ряда покрывают каждое окошко один раз. Значит, утроенное число в центре равно сумме одной линии: { $left }.
boards-from-the-bottom = Заменим каждый пустой кирпич двумя нижними, спускаясь сколько нужно: { $equations }. Отсюда { $left }.
boards-shared-out = Каждое число входит в ряды один раз, поэтому суммы рядов вместе дают сумму всех чисел: { $left }.
boards-all-tiles = { $equation } (все карточки)
boards-that-is-false = Это неверно.
boards-only-these-fit =
    { $source ->
        [narrowed] С оставшимися вариантами для { $equation } возможно только { $ways }.
        [tiles] С оставшимися карточками для { $equation } возможно только { $ways }.
        [signs] Переберём знаки в { $equation }: возможно только { $ways }.
       *[numbers] С допустимыми числами для { $equation } возможно только { $ways }.
    }
boards-only-these-in-some-order = Чтобы из оставшегося получилось { $equation }, { $names } могут быть только { $choices } в каком-то порядке.
boards-nothing-fits =
    { $source ->
        [narrowed] Равенство { $equation } не выполняется ни при каких оставшихся вариантах.
        [tiles] Равенство { $equation } не выполняется ни с какими из оставшихся карточек.
        [signs] Равенство { $equation } не выполняется ни при каких знаках.
       *[numbers] Равенство { $equation } не выполняется ни при каких допустимых числах.
    }
boards-can-make =
    { $count ->
        [0] { $work } не даёт целого числа
       *[other] { $work } даёт { $results }
    }
boards-by-trying-signs =
    { $divides ->
        [yes] Переберём все пары знаков и оставим только целые числа: { $claims }.
       *[no] Переберём все пары знаков: { $claims }.
    }
boards-brief-by-trying-signs =
    { $divides ->
        [yes] только целые числа: { $claims }; { $total } не получается
       *[no] { $claims }; { $total } не получается
    }
boards-total-comes-from = Нужный результат даёт только { $ways }.
boards-is-one-of = { $name } — это { $values }
boards-sign-is = { $name } — это знак { $sign }
boards-last-left =
    { $tiles ->
        [yes] Для { $name } осталась только карточка { $value }.
       *[no] Для { $name } осталось только число { $value }.
    }
boards-none-left =
    { $tiles ->
        [yes] Для { $name } не осталось карточек.
       *[no] Для { $name } не осталось чисел.
    }
boards-only-place = Нужно использовать все карточки, а для карточки { $tile } осталось только одно место: { $name }.
boards-no-place = Нужно использовать все карточки, но для карточки { $tile } не осталось места.
boards-too-small = Какие бы знаки ни поставить в { $equation }, левая часть не больше { $bound }, а этого мало.
boards-too-large = Какие бы знаки ни поставить в { $equation }, левая часть не меньше { $bound }, а это слишком много.
boards-fails =
    { $exact ->
        [yes] Но равенство { $equation } по правилам не выполняется.
       *[no] Но равенство { $equation } неверно.
    }
boards-try-each = { $name } — это { $values }. Проверим по очереди.
boards-suppose = Пусть { $assignment }.
boards-brief-gives = { $equation }, значит, { $result }
boards-brief-obstacle =
    { $obstacle ->
        [not-whole] { $assignment }, не целое
        [negative] { $assignment }, меньше 0
        [out-of-range] { $assignment }, вне диапазона
        [no-tile] { $assignment }, а такой карточки не осталось
        [taken] { $assignment }, уже занято
       *[ruled-out] { $assignment }, уже исключено
    }
boards-brief-clash = { $equations } не выполняются одновременно
boards-brief-nothing-fits = для { $equation } ничего не подходит
boards-brief-last-left = для { $name } остаётся только { $value }
boards-brief-none-left = для { $name } ничего не осталось
boards-brief-only-place = { $tile } подходит только для { $name }
boards-brief-no-place = { $tile } никуда не подходит
boards-brief-too-small = самое большее { $bound }, мало
boards-brief-too-large = самое меньшее { $bound }, много
boards-brief-fails = { $equation } не выполняется
boards-look-at = Посмотри на { $sums }.
boards-look-at-unknown = Посмотри, чему ещё может равняться { $name }.
boards-look-at-tile = Поищи место для карточки { $tile }.
boards-mistake = { $name } не равняется { $value }.
boards-total-is-called = Обозначим сумму на каждой линии через { $name }.
boards-total-is = Сумма на каждой линии равна { $total }.
boards-signs-rule = Каждая буква, отдельно или в квадратных скобках, обозначает место для знака. Умножение и деление выполняй раньше сложения и вычитания.
boards-solved = Каждый вывод был однозначным, поэтому других решений нет.
boards-answer = Значит, { $asked } = { $value }.
boards-no-solution = Значит, решений нет.
boards-by-search = Дальше короткое рассуждение неизвестно, и остальное находит перебор.
boards-unfinished = Здесь доказательство было остановлено, поэтому оно неполное.
boards-check-fails = шаг { $number } не следует из предыдущих
boards-check-ending-fails = шаги не приводят к выводу
boards-tiles-left = Остались карточки: { $tiles }
