### Russian, model-written. locales/en has the notes for translators.

text-letters-differ = Одинаковые буквы обозначают одинаковые цифры, разные — разные.
text-box-hides-a-digit = В каждом пустом окошке спрятана одна цифра, она может быть любой.
text-no-leading-zero = Ни одно число не начинается с 0.
text-base = Считай в системе с основанием { $base }, с цифрами от 0 до { $last }.
text-base-above-ten = Считай в системе с основанием { $base }, с цифрами от 0 до { $last }; цифра A — это десять.
text-letters-take-only = Буквы обозначают только цифры { $digits }.
text-boxes-take-only = В пустых окошках могут быть только цифры { $digits }.
text-one-to-nine-once = Каждая цифра от 1 до 9 встречается во всей записи один раз.
text-leading-zero-allowed = Число может начинаться с 0.
text-lone-letter-not-zero = Число из одной буквы не равно 0.
text-letters-may-be-equal = Разные буквы могут обозначать одну цифру.
text-boxes-take-unused-digits = В пустых окошках нет цифр, которые обозначены буквами или напечатаны.
text-boxes-differ = Во всех пустых окошках цифры разные.
text-digits-are-letters = Напечатанные здесь цифры — тоже буквы.
text-use-each-once = Расставь числа от { $least } до { $most } по одному разу.
text-work-left-to-right =
    { $fractions ->
        [yes] Выполняй действия по порядку, слева направо или сверху вниз; по ходу могут получаться дроби.
       *[no] Выполняй действия по порядку, слева направо или сверху вниз; деление всегда без остатка.
    }
text-work-by-precedence =
    { $fractions ->
        [yes] Умножение и деление выполняй раньше сложения и вычитания; по ходу могут получаться дроби.
       *[no] Умножение и деление выполняй раньше сложения и вычитания; деление всегда без остатка.
    }
text-no-negatives = Результат каждого действия не меньше 0.
text-cross-math = Заполни пустые окошки так, чтобы все равенства по горизонтали и по вертикали были верными.
text-snake = Заполни пустые окошки так, чтобы равенство вдоль пути было верным. Умножение и деление выполняй раньше сложения и вычитания.
text-wall-of-sums = Каждый кирпич равен сумме двух кирпичей под ним.
text-wall-of-products = Каждый кирпич равен произведению двух кирпичей под ним.
text-wall-of-differences = Каждый кирпич равен разности двух кирпичей под ним.
text-magic-square = Суммы в каждом ряду, в каждом столбце и на обеих диагоналях одинаковы.
text-magic-triangle = Суммы на всех трёх сторонах одинаковы.
text-magic-total = Эта сумма равна { $total }.
text-pictures = Каждая картинка или название обозначает одно целое число.
text-missing-number = В каждом окошке спрятано целое число.
text-signs = Поставь знак на место каждого пропуска, чтобы равенство стало верным. Умножение и деление выполняй раньше сложения и вычитания.
text-signs-only = Используй только знаки { $signs }.
text-use-the-tiles = Используй карточки, каждую не больше одного раза.
text-numbers-from-to = Каждое пропущенное число не меньше { $least } и не больше { $most }.
text-numbers-differ = Каждое пропущенное число отличается от всех остальных чисел.
text-make-large = Сделай значение { $formula } как можно больше.
text-make-small = Сделай значение { $formula } как можно меньше.
text-what-is = Чему равно { $formula }?
text-how-many-solutions = Сколько всего решений?
text-how-many-values = Сколько разных значений может принимать { $formula }?
text-total-of-values = Чему равна сумма всех значений, которые может принимать { $formula }?
text-what-does-it-spell = Что зашифровано цифрами { $digits }?
text-solutions =
    { $count ->
        [1] Ровно одно решение.
        [one] { $count } решение.
        [few] { $count } решения.
        [many] { $count } решений.
       *[other] { $count } решений.
    }
text-best-solutions =
    { $count ->
        [1] Все остальные решения хуже.
        [one] { $count } одинаково хорошее решение.
        [few] { $count } одинаково хороших решения.
        [many] { $count } одинаково хороших решений.
       *[other] { $count } одинаково хороших решений.
    }
text-largest-value = Наибольшее значение { $formula } равно { $value }.
text-smallest-value = Наименьшее значение { $formula } равно { $value }.
text-at-least =
    { $count ->
        [0] Пока решений нет.
        [one] Не меньше { $count } решения.
        [few] Не меньше { $count } решений.
        [many] Не меньше { $count } решений.
       *[other] Не меньше { $count } решений.
    }
text-no-solution = Решений нет.
text-no-solution-because = Решений нет: { $reason }.
text-stopped-with-best-so-far =
    { $by_user ->
        [yes] Остановлено по Ctrl-C. Это лучшее из найденного, но может быть и лучше.
       *[no] Остановлено по лимиту времени. Это лучшее из найденного, но может быть и лучше.
    }
text-stopped-with-solutions =
    Остановлено { $by_user ->
        [yes] по Ctrl-C
       *[no] по лимиту времени
    }, пока найдено { $count ->
        [one] { $count } решение
        [few] { $count } решения
        [many] { $count } решений
       *[other] { $count } решений
    }: поиск не закончен.
text-unbounded =
    { $count ->
        [0] Среди небольших чисел решений не найдено, но равенства не ограничивают { $name } сверху, поэтому поиск неполон. Задай диапазон, например `numbers 1-20`.
        [one] Не меньше { $count } решения. Равенства не ограничивают { $name } сверху, поэтому подсчёт неполон. Задай диапазон, например `numbers 1-20`.
        [few] Не меньше { $count } решений. Равенства не ограничивают { $name } сверху, поэтому подсчёт неполон. Задай диапазон, например `numbers 1-20`.
        [many] Не меньше { $count } решений. Равенства не ограничивают { $name } сверху, поэтому подсчёт неполон. Задай диапазон, например `numbers 1-20`.
       *[other] Не меньше { $count } решений. Равенства не ограничивают { $name } сверху, поэтому подсчёт неполон. Задай диапазон, например `numbers 1-20`.
    }
text-near = У задачи { $solutions }, { $difference }.
text-near-with-settings = У задачи { $solutions }, { $difference } ({ $settings }).
text-one-alignment =
    { $first ->
        [yes] либо { $equations }
       *[no] либо { $equations }
    }
text-carries = переносы
text-borrows = заём
text-gives-root = { $number } даёт корень { $root }
text-greatest =
    { $so_far ->
        [yes] Пока наибольшее значение { $formula }: { $value }
       *[no] Наибольшее значение { $formula }: { $value }
    }
text-least =
    { $so_far ->
        [yes] Пока наименьшее значение { $formula }: { $value }
       *[no] Наименьшее значение { $formula }: { $value }
    }
text-goal-has-no-value = значение { $formula } не определено
