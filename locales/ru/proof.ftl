### Russian, model-written. locales/en has the notes for translators.

proof-formula = { $left }{ $right }
proof-digit-range = от { $first } до { $last }
proof-name-row = ряд { $letter }
proof-name-part =
    { $part ->
        [divisor] делитель
        [dividend] делимое
        [quotient] частное
        [square] квадрат
       *[root] корень
    }
proof-name-the-part =
    { $part ->
        [divisor] делитель
        [dividend] делимое
        [quotient] частное
        [square] квадрат
       *[root] корень
    }
proof-name-cell =
    { $cell ->
        [1] левое верхнее
        [2] среднее верхнее
        [3] правое верхнее
        [4] левое среднее
        [5] центр
        [6] правое среднее
        [7] левое нижнее
        [8] среднее нижнее
       *[9] правое нижнее
    }
proof-name-the-cell =
    { $cell ->
        [1] левое верхнее окошко
        [2] среднее верхнее окошко
        [3] правое верхнее окошко
        [4] левое среднее окошко
        [5] центральное окошко
        [6] правое среднее окошко
        [7] левое нижнее окошко
        [8] среднее нижнее окошко
       *[9] правое нижнее окошко
    }
proof-name-carry =
    { $kind ->
        [borrow] заём
       *[carry] перенос
    }
proof-name-carry-out =
    { $kind ->
        [borrow] новый заём
       *[carry] новый перенос
    }
proof-name-carry-into =
    { $kind ->
        [borrow] заём, уменьшающий { $column }
       *[carry] перенос в { $column }
    }
proof-name-place =
    { $place ->
        [0] единицы
        [1] десятки
        [2] сотни
        [3] тысячи
        [4] десятки тысяч
        [5] сотни тысяч
       *[6] миллионы
    }
proof-name-the-place =
    { $place ->
        [0] разряд единиц
        [1] разряд десятков
        [2] разряд сотен
        [3] разряд тысяч
        [4] разряд десятков тысяч
        [5] разряд сотен тысяч
       *[6] разряд миллионов
    }
proof-name-column = разряд { $number }
proof-name-the-column = разряд { $number } справа
proof-name-column-of = { $column } ({ $calculation })
proof-name-the-addition = сложение строк
proof-name-long-rule = равенство с { $last } в конце
proof-name-this-total = это значение
proof-name-which = { $equation }, а это
proof-claim-is = { $subject } — { $values }
proof-claim-are-each = { $subjects } могут равняться только { $values }
proof-claim-is-not = { $subject } не может равняться { $values }
proof-claim-not-zero =
    { $count ->
        [1] { $unknowns } не равняется 0
       *[other] { $unknowns } не равняются 0
    }
proof-claim-carries =
    { $kind ->
        [borrow] в старшем разряде занимаем { $values }
       *[carry] в следующий разряд переносим { $values }
    }
proof-claim-carries-nothing =
    { $kind ->
        [borrow] в старшем разряде ничего не занимаем
       *[carry] в следующий разряд ничего не переносим
    }
proof-brief-carries =
    { $kind ->
        [borrow] занимаем { $values }
       *[carry] переносим { $values }
    }
proof-brief-carried-into =
    { $kind ->
        [borrow] заём { $values } ({ $column })
       *[carry] перенос { $values } в { $column }
    }
proof-claim-used-up = { $letters } вместе занимают { $values }
proof-claim-used-up-in-sum = эти окошки занимают { $values }
proof-brief-used-up = занято: { $values }
proof-claim-taken =
    { $count ->
        [1] { $values } уже занято
       *[other] { $values } уже заняты
    }
proof-brief-taken =
    { $count ->
        [1] занято
        [2] оба значения заняты
       *[other] все заняты
    }
proof-claim-ruled-out =
    { $count ->
        [1] { $values } уже исключено
       *[other] { $values } уже исключены
    }
proof-claim-ruled-out-in =
    { $count ->
        [1] на шаге { $steps } мы исключили { $values }
       *[other] на шагах { $steps } мы исключили { $values }
    }
proof-claim-ruled-out-here = в этом случае мы исключили { $values }
proof-claim-not-allowed = условие не допускает { $values }
proof-claim-gives = { $left } даёт { $right }
proof-claim-needs-borrow = для { $work } нужно занять, и { $worked }
proof-claim-ends-in = { $left } оканчивается на { $right }
proof-claim-ends-like = { $left } оканчивается так же, как { $right }
proof-claim-must-end-like = оно должно оканчиваться так же, как { $value }
proof-claim-even = { $number } — чётное число
proof-claim-odd = { $number } — нечётное число
proof-claim-same-parity = { $left } и { $right } — числа одной чётности
proof-claim-multiple = { $number } делится на { $divisor }
proof-claim-leaves = { $number } при делении на { $divisor } даёт остаток { $remainder }
proof-claim-same-remainder = { $left } и { $right } дают одинаковые остатки при делении на { $divisor }
proof-claim-just-the-carry = { $digit } — это просто перенос
proof-claim-just-the-carry-not-zero = { $digit } — это просто перенос, причём не 0
proof-claim-right-carries = из разряда справа переносим { $digit }
proof-claim-bound =
    { $end ->
        [most] { $subject } не больше чем { $value }
       *[least] { $subject } не меньше чем { $value }
    }
proof-claim-between = { $subject } не меньше чем { $least } и не больше чем { $most }
proof-claim-its-bound =
    { $end ->
        [most] это число не может быть больше чем { $value }
       *[least] это число не может быть меньше чем { $value }
    }
proof-claim-place-digit =
    { $place ->
        [0] цифра единиц этого числа должна быть { $digit }
        [1] цифра десятков этого числа должна быть { $digit }
        [2] цифра сотен этого числа должна быть { $digit }
        [3] цифра тысяч этого числа должна быть { $digit }
        [4] цифра десятков тысяч этого числа должна быть { $digit }
        [5] цифра сотен тысяч этого числа должна быть { $digit }
       *[6] цифра миллионов этого числа должна быть { $digit }
    }
proof-claim-numbered-digit = { $number }-я справа цифра этого числа должна быть { $digit }
proof-claim-not-both = { $unknown } не может равняться сразу и { $first }, и { $second }
proof-claim-not-shared = { $first } и { $second } не могут одновременно равняться { $digit }
proof-with-notes = { $statement } ({ $notes })
proof-note-left = свободно: { $values }
proof-note-candidates = кандидаты: { $values }
proof-note-from = { $unknowns } — из значений { $values }
proof-note-carry = { $carry } { $values }
proof-given = Мы знаем, что { $rule }.
proof-given-so = Так как { $rule }, то { $statement }.
proof-then = Тогда { $claims }.
proof-so = Значит, { $claims }.
proof-but = Но { $claims }.
proof-suppose = Пусть { $claims }.
proof-impossible = Так быть не может.
proof-brief-impossible = невозможно
proof-brief-at = { $place }: { $fact }
proof-brief-so = { $fact } → { $result }
proof-brief-but = { $fact }, но { $objection }
proof-brief-if = если { $supposed }, то { $clash }
proof-likewise = Аналогично, { $claims }.
proof-brief-likewise = аналогично { $claims }
proof-brief-out-of-reach =
    { $end ->
        [most] { $fact }, мало для { $target }
       *[least] { $fact }, много для { $target }
    }
proof-brief-must-carry =
    { $carry ->
        [0] { $fact }, но переноса быть не должно
       *[other] { $fact }, но нужно перенести { $carry }
    }
proof-brief-over-digit = { $fact }, а под чертой { $digit }
proof-in-column = Рассмотрим { $column }: { $statement }.
proof-in-empty-column = Рассмотрим { $column }, где под чертой ничего не остаётся: { $statement }.
proof-with-column = Одновременно рассмотрим { $column }: { $statement }.
proof-brief-with-column = { $fact }, и { $column }: { $statement }
proof-try-in-column = Подставим эти значения в { $column }: { $statement }.
proof-ways-that-fit = Там может подойти только: { $ways }.
proof-ways-that-fail = Там не подходит: { $ways }.
proof-from-column = Рассмотрим { $column }: { $statement }.
proof-in-column-cancelling = Рассмотрим { $column }: { $whole }, поэтому { $statement }.
proof-brief-cancelling = { $column }: отбросим { $letter }, тогда { $statement }
proof-substituted = Подставим туда { $relation }: { $statement }.
proof-brief-substituted = { $column }, при { $relation }: { $statement }
proof-name-for = { $name } — { $meaning }
proof-write = Обозначим: { $names }.
proof-two-columns = Рассмотрим { $first_column }: { $first }. Теперь { $second_column }: { $second }.
proof-two-equations = Разложив числа по разрядам, получим равенства { $first } и { $second }.
proof-combined =
    { $how ->
        [subtract] Вычтем второе равенство из первого: { $statement }.
       *[add] Сложим эти равенства: { $statement }.
    }
proof-written-out =
    { $divisor ->
        [1] Разложим числа по разрядам: { $equation }, откуда { $statement }.
       *[other] Разложим числа по разрядам: { $equation }. Приведём подобные и разделим на { $divisor }: { $statement }.
    }
proof-brief-combined =
    { $how ->
        [subtract] вычитаем { $second } из { $first }: { $statement }
       *[add] складываем { $first } и { $second }: { $statement }
    }
proof-collected =
    { $divisor ->
        [1] Разложим числа по разрядам и приведём подобные: { $statement }.
       *[other] Разложим числа по разрядам, приведём подобные и разделим на { $divisor }: { $statement }.
    }
proof-brief-collected =
    { $divisor ->
        [1] приводим подобные: { $statement }
       *[other] приводим подобные и делим на { $divisor }: { $statement }
    }
proof-collected-in =
    { $divisor ->
        [1] Возьмём { $rule }, разложим числа по разрядам и приведём подобные: { $statement }.
       *[other] Возьмём { $rule }, разложим числа по разрядам, приведём подобные и разделим на { $divisor }: { $statement }.
    }
proof-brief-collected-in =
    { $divisor ->
        [1] приводим подобные ({ $rule }): { $statement }
       *[other] приводим подобные ({ $rule }) и делим на { $divisor }: { $statement }
    }
proof-nines = Число и сумма его цифр дают одинаковые остатки при делении на { $divisor }. Сравним обе части: { $statement }.
proof-brief-nines = суммы цифр: { $statement }
proof-nines-of-all = Число и сумма его цифр дают одинаковые остатки при делении на { $divisor }. Сумма всех букв равна { $total }, поэтому { $statement }.
proof-brief-nines-of-all = суммы цифр, все буквы вместе дают { $total }: { $statement }
proof-drop-even = Отбросим чётные слагаемые: { $statement }.
proof-doubles-are-even =
    { $odd_rest ->
        [yes] Сумма двух одинаковых цифр чётна, а остальное нечётно, поэтому { $statement }.
       *[no] Сумма двух одинаковых цифр чётна, поэтому { $statement }.
    }
proof-drop-multiples = Отбросим слагаемые, кратные { $divisor }: { $statement }.
proof-capped =
    { $end ->
        [most] Рассмотрим { $rule }: здесь { $number } не больше чем { $value }. Подставим это, разложим по разрядам и приведём подобные: { $statement }.
       *[least] Рассмотрим { $rule }: здесь { $number } не меньше чем { $value }. Подставим это, разложим по разрядам и приведём подобные: { $statement }.
    }
proof-brief-capped = приводим подобные, учитывая, что { $cap }: { $statement }
proof-given-with-factor = Мы знаем, что { $rule }, а { $divisor } делится на { $factor }.
proof-test-last-digits =
    { $count ->
        [1] Для делимости на { $divisor } важна только последняя цифра: { $statement }.
        [one] Для делимости на { $divisor } важна только { $count } последняя цифра: { $statement }.
        [few] Для делимости на { $divisor } важны только { $count } последние цифры: { $statement }.
        [many] Для делимости на { $divisor } важны только { $count } последних цифр: { $statement }.
       *[other] Для делимости на { $divisor } важны только { $count } последних цифр: { $statement }.
    }
proof-test-digit-sum = По признаку делимости на { $divisor } сложим цифры: { $statement }.
proof-brief-digit-sum = сумма цифр: { $statement }
proof-test-alternating = По признаку делимости на { $divisor } сложим цифры через одну: { $statement }.
proof-brief-alternating = цифры через одну: { $statement }
proof-test-place-values = Отбросим в каждом разрядном слагаемом часть, кратную { $divisor }: { $statement }.
proof-brief-place-values = по разрядам: { $statement }
proof-must-be = Но должно получиться { $value }.
proof-brief-not = не { $value }
proof-must-end-in = Но результат должен оканчиваться на { $digit }.
proof-brief-not-ending = не …{ $digit }
proof-no-digit-fits = Проверим { $unknown }: ни одна цифра не подходит.
proof-brief-no-digit-fits = { $unknown }: нет подходящей цифры
proof-nothing-fits = Ничего не подходит.
proof-brief-nothing-fits = ничего не подходит
proof-not-both = { $first } и { $second } не могут одновременно равняться { $values }.
proof-only-fit =
    { $count ->
        [1] Подходит только { $claims }.
       *[other] Подходят только { $claims }.
    }
proof-would-be-equal = Тогда { $first } и { $second } совпали бы.
proof-would-be-equal-if = Если { $supposed }, то { $first } и { $second } совпадают.
proof-work-out = Вычислим: { $calculation }.
proof-estimate =
    { $end ->
        [most] Здесь { $equation }, а это не больше чем { $work }.
       *[least] Здесь { $equation }, а это не меньше чем { $work }.
    }
proof-estimate-between = Здесь { $equation }, а это не меньше чем { $least } и не больше чем { $most }.
proof-rounded =
    { $end ->
        [most] { $work } (меньше { $value })
       *[least] { $work } (больше { $value })
    }
proof-ending =
    { $count ->
        [one] Так как { $equation }, { $count } последняя цифра этого числа такая же, как у { $work }.
        [few] Так как { $equation }, { $count } последние цифры этого числа такие же, как у { $work }.
        [many] Так как { $equation }, { $count } последних цифр этого числа такие же, как у { $work }.
       *[other] Так как { $equation }, { $count } последних цифр этого числа такие же, как у { $work }.
    }
proof-brief-ending =
    { $count ->
        [one] { $number }, { $count } последняя цифра: { $work }
        [few] { $number }, { $count } последние цифры: { $work }
        [many] { $number }, { $count } последних цифр: { $work }
       *[other] { $number }, { $count } последних цифр: { $work }
    }
proof-tails =
    { $count ->
        [one] Рассмотрим { $count } последнюю цифру: { $statement }.
        [few] Рассмотрим { $count } последние цифры: { $statement }.
        [many] Рассмотрим { $count } последних цифр: { $statement }.
       *[other] Рассмотрим { $count } последних цифр: { $statement }.
    }
proof-brief-tails =
    { $count ->
        [one] { $count } последняя цифра: { $statement }
        [few] { $count } последние цифры: { $statement }
        [many] { $count } последних цифр: { $statement }
       *[other] { $count } последних цифр: { $statement }
    }
proof-not-whole = Ни одно целое число не подходит.
proof-brief-not-whole = нет целого числа
proof-negative = Это меньше 0.
proof-brief-negative = меньше 0
proof-too-long = Это число слишком длинное.
proof-brief-too-long = слишком длинное
proof-values-left = Судя по величине числа и оставшимся цифрам, { $claims }.
proof-values-in-range = Если судить только по величине, { $claims }.
proof-values-that-fit = Цифры подходят, только если { $claims }.
proof-no-value-in-range = Ни одно такое число не подходит по величине.
proof-brief-no-value-in-range = ничего не подходит по величине
proof-no-value-fits = Цифры сюда не подходят.
proof-ratio = Рассмотрим { $rule }: { $first } и { $second } относятся как { $first_part } : { $second_part }, и это отношение несократимо. Значит, они получаются из { $first_part } и { $second_part } умножением на одно и то же целое число.
proof-root-step = При любых цифрах { $number } делится на { $divisor }, поэтому корень из этого числа делится на { $step }.
proof-brief-root-step = корень делится на { $step }
proof-factor-pairs = Рассмотрим пары множителей: { $equation }.
proof-prime-divides = Так как { $whole } делится на { $multiple }, на простое число { $prime } делится { $first } или { $second }.
proof-halves-differ = Но { $number } на него делиться не может: тогда две половины этого числа совпали бы.
proof-brief-halves-differ = { $number }: половины различны
proof-square-ending = Квадрат оканчивается на { $values }.
proof-brief-square-ending = квадрат оканчивается на { $values }
proof-leading-zeros = Число не может начинаться с 0, поэтому { $claims }.
proof-brief-leading-zeros = в начале не 0: { $claims }
proof-starts-with-zero = Тогда число начиналось бы с 0.
proof-brief-starts-with-zero = число начиналось бы с 0
proof-missing-row = Цифра равна 0 тогда и только тогда, когда у неё нет своего ряда, поэтому { $claims }.
proof-brief-missing-row = судя по рядам, { $claims }
proof-rows-clash = Тогда у цифры 0 был бы свой ряд или у ненулевой цифры его бы не было.
proof-brief-rows-clash = цифра не соответствует своему ряду
proof-copies = Перепишем цифры, которые должны совпадать: { $claims }.
proof-brief-copies = переписываем: { $claims }
proof-copies-clash = Тогда цифра и её копия были бы разными.
proof-brief-copies-clash = цифра и её копия различны
proof-only-left = Проверим { $unknown }: остаётся только { $value }.
proof-brief-only-left = { $unknown }: остаётся только { $value }
proof-none-left =
    { $kind ->
        [number] Проверим { $unknown }: не остаётся ни одного числа.
       *[digit] Проверим { $unknown }: не остаётся ни одной цифры.
    }
proof-brief-none-left =
    { $kind ->
        [number] { $unknown }: не осталось чисел
       *[digit] { $unknown }: не осталось цифр
    }
proof-candidates-taken =
    { $by_leftovers ->
        [yes] Из свободных значений { $unknown } может равняться { $among }, но { $taken }.
       *[no] Пока { $unknown } может равняться { $among }, но { $taken }.
    }
proof-only-place =
    { $kind ->
        [number] Используются все числа (их { $count }), а равняться { $value } может только { $unknown }.
       *[digit] Используются все цифры (их { $count }), а равняться { $value } может только { $unknown }.
    }
proof-brief-only-place = { $value } нужно использовать, а подходит только { $unknown }
proof-no-place =
    { $kind ->
        [number] Используются все числа (их { $count }), но для { $value } нет места.
       *[digit] Используются все цифры (их { $count }), но для { $value } нет места.
    }
proof-brief-no-place = { $value } нужно использовать, но места нет
proof-pair = Вместе { $first } и { $second } занимают { $values }, поэтому в других местах этих значений нет.
proof-brief-pair = { $first } и { $second } занимают { $values }
proof-multiply-across = Перемножим крест-накрест: { $rule }.
proof-without-points = Умножим обе части на { $times }: { $rule }.
proof-cancel = Заметим, что { $equation }, поэтому { $rule }.
proof-blocks =
    { $count ->
        [1] Цифры { $blocks } всегда стоят вместе, поэтому будем считать их одним числом. Разложим по разрядам и приведём подобные: { $equation }.
       *[other] Будем считать каждый из блоков { $blocks } одним числом. Разложим по разрядам и приведём подобные: { $equation }.
    }
proof-divide-through = Разделим на { $divisor }: { $rule }.
proof-swap = Если поменять местами { $first } и { $second }, из одного решения получится другое, поэтому будем искать только те, где { $rule }.
proof-target = Перебор находит решение, в котором { $rule }. Чтобы показать, что лучше не бывает, перечислим все решения не хуже этого.
proof-times-one = Рассмотрим { $rule }: произведение равно тому числу, которое умножают.
proof-is-false = Неверно, что { $statement }.
proof-brief-is-false = неверно, что { $statement }
proof-sides-are = Левая и правая части равны { $left } и { $right }.
proof-brief-sides-are = части равны { $left } и { $right }
proof-condition-fails = Уже известно, что { $claims }, а тогда неверно, что { $statement }.
proof-brief-condition-fails = { $claims }, поэтому неверно, что { $statement }
proof-fill-in = Вычислив { $work }, заполним остальное.
proof-brief-fill-in = { $work } даёт остальное
proof-grid-order =
    { $precedence ->
        [yes] Умножение и деление выполняются раньше сложения и вычитания.
       *[no] Действия выполняются по порядку, слева направо или сверху вниз.
    }
proof-grid-division =
    { $fractions ->
        [yes] По ходу могут получаться дроби.
       *[no] Деление всегда без остатка.
    }
proof-grid-no-negatives = Результат каждого действия не меньше 0.
proof-grid-cell-names = Окошко r1c2 стоит в ряду 1, столбце 2.
proof-in-sum = Рассмотрим { $sum }: { $statement }.
proof-sets = Возможно только { $sets }.
proof-in-some-order = { $sets } в каком-то порядке
proof-or-swapped =
    { $sets }, причём { $first ->
        [1] первое
        [2] второе
        [3] третье
       *[4] четвёртое
    } и { $second ->
        [2] второе
        [3] третье
        [4] четвёртое
       *[5] пятое
    } числа могут поменяться местами
proof-divisors =
    { $count ->
        [1] Рассмотрим { $sum }: всё остальное умножается на { $cells }, поэтому это число — делитель числа { $total }, то есть { $values }.
       *[other] Рассмотрим { $sum }: всё остальное умножается на { $cells }, поэтому каждое из этих чисел — делитель числа { $total }, то есть { $values }.
    }
proof-all-divisors = Рассмотрим { $sum }: произведение чисел равно { $total }, поэтому каждое из них — его делитель, то есть { $values }.
proof-brief-divisors = делители числа { $total }: { $claims }
proof-try-each = Проверим случаи, когда { $unknown } — { $values }.
proof-brief-try = перебираем { $unknown }
proof-follow-each-case = Разберём каждый случай.
proof-each-case-fails = Ни один случай не подходит.
proof-others-fail =
    { $rows ->
        [1] Случай ниже не подходит, поэтому { $claims }.
       *[other] Случаи ниже не подходят, поэтому { $claims }.
    }
proof-best-first =
    { $end ->
        [most] Чтобы значение { $goal } было наибольшим, перебираем { $unknown } по убыванию.
       *[least] Чтобы значение { $goal } было наименьшим, перебираем { $unknown } по возрастанию.
    }
proof-best-value-first =
    { $end ->
        [most] Начнём с наибольшего возможного значения { $goal } и будем спускаться до первого подходящего.
       *[least] Начнём с наименьшего возможного значения { $goal } и будем подниматься до первого подходящего.
    }
proof-best-left =
    { $rows ->
        [0] Берём первый из оставшихся вариантов: { $claims }.
        [1] Первый вариант не подходит, берём следующий: { $claims }.
        [one] Не подходит { $rows } вариант, берём следующий: { $claims }.
        [few] Первые { $rows } варианта не подходят, берём следующий: { $claims }.
        [many] Первые { $rows } вариантов не подходят, берём следующий: { $claims }.
       *[other] Первые { $rows } вариантов не подходят, берём следующий: { $claims }.
    }
proof-case-left = Остаётся такой случай: { $case }.
proof-no-other-cases = Других случаев нет.
proof-heading-case = Случай
proof-heading-then = Тогда
proof-heading-dead-end = Тупик
proof-heading-outcome = Итог
proof-row = Пусть { $case }. Вот что из этого следует: { $steps }.
proof-steps-left-out =
    { $fails ->
        [yes] тупик
       *[no] итог
    } ещё через { $count ->
        [one] { $count } шаг
        [few] { $count } шага
        [many] { $count } шагов
       *[other] { $count } шагов
    } (не показано)
proof-brief-solution = решение: { $solution }
proof-brief-as-in = { $claim }, например { $example }
proof-aligned = Ряды выровнены так, как потребовал перебор, а если он этого не решил — первым из способов.
proof-other-base = Задача записана в системе с основанием { $base }, поэтому перенос возникает, когда в разряде набирается { $base }. В шагах числа записаны в системе с основанием 10.
proof-columns-from-right = Разряды считаются справа.
proof-root-method = Сначала вычитают квадрат первой цифры корня. Каждое следующее вычитаемое равно ({ $twice_base } · найденная часть корня + следующая цифра) · эта цифра.
proof-brought-down = Снесённая цифра равна той, что стоит над ней; совпадают и цифры двух строк, разность которых равна нулю. Что найдено для одной цифры, верно и для другой.
proof-givens = Дано, что { $claims }, и у других букв таких цифр нет.
proof-side-by-side = Знаки, записанные подряд, — это цифры одного числа, а не произведение.
proof-how-bounds = Для оценки каждую неизвестную цифру берём как можно больше или как можно меньше.
proof-carry-below-multiplier = При умножении на 2 перенос не больше 1, на 3 — не больше 2 и так далее.
proof-what-borrow-is = «Заём» в разряде — это то, что у него занял разряд справа, если занимал.
proof-what-carry-out-is =
    { $kind ->
        [borrow] «Новый заём» — это то, что занимает сам разряд.
       *[carry] «Новый перенос» — это перенос из самого разряда.
    }
proof-tall-sum = Если слагаемых { $count }, перенос не больше { $carry }.
proof-shorter-column = Чтобы найти наибольший перенос из более короткого столбца, прими каждую его цифру за { $digit } и прибавь наибольший входящий перенос.
proof-printed-digits = Буква может обозначать и цифру, которая уже напечатана.
proof-inner-rows = Строки со знаком › — это случаи внутри случая.
proof-solved-division = { $division }, частное { $quotient }
proof-solved-root = √{ $square }, корень { $root }
proof-no-solution = Значит, у задачи нет решений.
proof-forced = Значит, это единственное решение.
proof-best-value =
    { $end ->
        [most] Значит, наибольшее значение { $goal } равно { $value }.
       *[least] Значит, наименьшее значение { $goal } равно { $value }.
    }
proof-only-solution =
    { $best ->
        [yes] Единственное решение, в котором оно достигается: { $solution }.
       *[no] Значит, решение единственно: { $solution }.
    }
proof-phrase = С этими цифрами { $statement }.
proof-solutions =
    { $best ->
        [yes]
            Оно достигается в { $count ->
                [one] { $count } решении
                [few] { $count } решениях
                [many] { $count } решениях
               *[other] { $count } решениях
            }
       *[no]
            Значит, всего { $count ->
                [one] { $count } решение
                [few] { $count } решения
                [many] { $count } решений
               *[other] { $count } решений
            }
    }: { $solutions }.
proof-solutions-with-swaps =
    { $best ->
        [yes]
            Оно достигается в { $count ->
                [one] { $count } решении
                [few] { $count } решениях
                [many] { $count } решениях
               *[other] { $count } решениях
            }
       *[no]
            Значит, всего { $count ->
                [one] { $count } решение
                [few] { $count } решения
                [many] { $count } решений
               *[other] { $count } решений
            }
    }: { $solutions }, а также то, что получается перестановкой { $swaps }.
proof-one-value =
    { $best ->
        [yes] Значит, { $claim } в каждом лучшем решении, например: { $example }.
       *[no] Значит, { $claim } в каждом решении, например: { $example }.
    }
proof-value-with-example = { $value } ({ $example })
proof-several-values =
    { $best ->
        [yes] Значит, в лучших решениях { $asked } равняется { $values }.
       *[no] Значит, { $asked } равняется { $values }.
    }
proof-count-of-values =
    { $count ->
        [one] Всего { $count } значение.
        [few] Всего { $count } значения.
        [many] Всего { $count } значений.
       *[other] Всего { $count } значений.
    }
proof-total-of-values = Сумма этих значений равна { $total }.
proof-rest-is-free = Остальное произвольно: годится любой выбор ({ $choices }), не нарушающий правил о цифрах. Итого { $solutions }.
proof-too-many =
    { $best ->
        [yes] Итог перебора — { $solutions } с лучшим значением; это слишком много, чтобы перечислять.
       *[no] Итог перебора — { $solutions }; это слишком много, чтобы перечислять.
    }
proof-they-have = В них встречаются такие значения: { $choices }.
proof-needs-search = Все найденные доказательства слишком длинны для чтения, поэтому дальше нужен перебор.
proof-search-turning =
    { $first ->
        [yes] Перебор проверяет случаи { $unknown } = { $values }, и к решению ведёт только { $right }.
       *[no] Затем он проверяет случаи { $unknown } = { $values }, и к решению ведёт только { $right }.
    }
proof-search-starts = Перебор начинается со случаев { $unknown } = { $values }.
proof-unaligned = Ряды можно выровнять несколькими способами, и выбрать один из них не удаётся.
proof-unfinished = Объяснение неполное: оно было остановлено раньше времени.
proof-shortened = Доказательство слишком длинное, чтобы читать его целиком, поэтому таблицы сокращены.
proof-shortened-with-advice = Доказательство слишком длинное, чтобы читать его целиком, поэтому таблицы сокращены; { $option } показывает все шаги.
proof-rating =
    { $steps ->
        [one] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шаг).
        [few] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шага).
        [many] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шагов).
       *[other] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шагов).
    }
proof-rating-with-sets =
    { $steps ->
        [one] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шаг, наборов на пример: { $sets }).
        [few] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шага, наборов на пример: { $sets }).
        [many] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шагов, наборов на пример: { $sets }).
       *[other] Ступень { $grade }: { $level } (оценка { $score }, { $steps } шагов, наборов на пример: { $sets }).
    }
proof-level-easy = легко
proof-level-medium = средне
proof-level-hard = трудно
proof-level-expert = очень трудно
proof-technique =
    { $name ->
        [no-leading-zero] В начале не ноль
        [copies] Переписанные цифры
        [single] Последний вариант
        [last-unknown] Последнее неизвестное в разряде
        [leading-carry] Перенос в старший разряд
        [work-out] Вычисление числа
        [fill-in] Заполнение остального
        [backwards] Решение с конца
        [condition] Проверка условия
        [times-table] Таблица умножения
        [times-one] Умножение на единицу
        [missing-row] Пропущенный ряд
        [few-ways] Мало способов
        [different-letters] Разные буквы
        [carry-bounds] Будет ли перенос?
        [column-range] Наибольшее и наименьшее в разряде
        [sets] Наборы для примера
        [divisors] Делители
        [only-place] Единственное место
        [multiply-across] Умножение крест-накрест
        [divisibility] Признаки делимости
        [parity] Чётность
        [one-tile] Подходит одна карточка
        [bank] Последняя карточка
        [gather] Одинаковые картинки вместе
        [reach] Недостижимый результат
        [two-lines] Сравнение двух примеров
        [size] Оценка величины
        [last-digits] Последние цифры
        [place-value] Разложение по разрядам
        [read-off] Готовый ответ
        [squares] Квадраты и кубы
        [pair] Пара
        [swap] Перестановка букв
        [target] Лучшее значение
        [relation] Подстановка разряда в разряд
        [combine] Сложение равенств
        [cases] Таблица случаев
        [cancel] Сокращение на множитель
        [blocks] Блоки букв
        [ratio] Отношение
        [factors] Множители
        [remainders] Остатки
        [counted-twice] Углы считаются дважды
        [middle] Центр
       *[casting-out-nines] Остатки от деления на девять
    }
proof-look-at = Посмотри на { $place }.
proof-look-at-both = Посмотри сразу на { $first } и { $second }.
proof-look-at-two-equations = Посмотри сразу на два равенства.
proof-look-at-starts = Посмотри, с чего начинаются числа.
proof-look-for-copies = Поищи цифры, которые должны совпадать с другими.
proof-look-for-missing-row = Поищи цифру, у которой нет своего ряда.
proof-look-for-same-row = Поищи произведение, равное тому числу, которое умножают.
proof-look-for-simpler = Подумай, как записать равенство проще.
proof-look-at-candidates = Посмотри, чему ещё может равняться { $unknown }.
proof-look-for-place = Посмотри, куда можно поставить { $value }.
proof-look-work-out = Можно вычислить { $number }.
proof-look-at-size = Посмотри, какой величины может быть { $number }.
proof-look-at-last-digits =
    { $count ->
        [1] Посмотри на последнюю цифру.
        [one] Посмотри на { $count } последнюю цифру.
        [few] Посмотри на { $count } последние цифры.
        [many] Посмотри на { $count } последних цифр.
       *[other] Посмотри на { $count } последних цифр.
    }
proof-look-at-rule = Воспользуйся этим: { $rule }.
proof-look-at-factors = Посмотри на множители: { $rule }.
proof-look-fill-in =
    { $count ->
        [1] Можно вычислить последнюю цифру.
        [one] Можно вычислить { $count } последнюю цифру.
        [few] Можно вычислить { $count } последние цифры.
        [many] Можно вычислить { $count } последних цифр.
       *[other] Можно вычислить { $count } последних цифр.
    }
proof-look-at-place-values = Посмотри, сколько даёт каждое неизвестное во всех своих разрядах.
proof-look-at-digit-sums = Сложи цифры в каждой части.
proof-mistake-letter = { $name } не равняется { $value }.
proof-mistake-in = Ни в одном решении { $place } не равняется { $value }.
proof-mistake-struck =
    { $kind ->
        [number] Проверь { $unknown }: верное число вычеркнуто.
       *[digit] Проверь { $unknown }: верная цифра вычеркнута.
    }
proof-check-step = на шаге { $number } { $flaw }: { $step }
proof-check-ending = в конце { $flaw }
proof-flaw =
    { $flaw ->
        [not-the-puzzles] используется то, чего нет в условии
        [arithmetic] есть ошибка в вычислениях
        [candidates] неверно указано, что занято, исключено или осталось
        [list] список возможностей неверен
        [bound] оценка не выполняется
        [cases] разбор случаев не решает вопроса
        [board] показано то, что не найдено
       *[conclusion] вывод не следует из сказанного
    }
