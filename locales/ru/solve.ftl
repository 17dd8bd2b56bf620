### Russian, model-written. locales/en has the notes for translators.

solve-one-value =
    { $asked } = { $value } { $complete ->
        [no]
            в { $solutions ->
                [one] { $solutions } пока найденном решении
                [few] { $solutions } пока найденных решениях
                [many] { $solutions } пока найденных решениях
               *[other] { $solutions } пока найденных решениях
            }
       *[yes]
            { $solutions ->
                [1] в единственном решении
                [2] в обоих решениях
                [one] в каждом из { $solutions } решения
                [few] во всех { $solutions } решениях
                [many] во всех { $solutions } решениях
               *[other] во всех { $solutions } решениях
            }
    }.
solve-several-values =
    { $asked } принимает { $count ->
        [one] { $count } значение
        [few] { $count } значения
        [many] { $count } значений
       *[other] { $count } значений
    } ({ $values }) в { $complete ->
        [no]
            { $solutions ->
                [one] { $solutions } пока найденном решении
                [few] { $solutions } пока найденных решениях
                [many] { $solutions } пока найденных решениях
               *[other] { $solutions } пока найденных решениях
            }
       *[yes]
            { $solutions ->
                [one] { $solutions } решении
                [few] { $solutions } решениях
                [many] { $solutions } решениях
               *[other] { $solutions } решениях
            }
    }.
solve-never-a-value =
    { $asked } не имеет значения { $complete ->
        [no] ни в одном из пока найденных решений
       *[yes]
            { $solutions ->
                [1] в единственном решении
                [one] ни в одном из { $solutions } решения
                [few] ни в одном из { $solutions } решений
                [many] ни в одном из { $solutions } решений
               *[other] ни в одном из { $solutions } решений
            }
    }.
solve-very-many-values =
    { $count ->
        [one] { $asked } принимает больше { $count } значения, в том числе { $values }.
        [few] { $asked } принимает больше { $count } значений, в том числе { $values }.
        [many] { $asked } принимает больше { $count } значений, в том числе { $values }.
       *[other] { $asked } принимает больше { $count } значений, в том числе { $values }.
    }
solve-values-and-so-on = { $first } … { $last }
solve-sometimes-no-value = В некоторых решениях значение не определено.
solve-in-decimal =
    { $count ->
        [1] Это значение записано в десятичной системе.
       *[other] Эти значения записаны в десятичной системе.
    }
solve-how-many-solutions =
    { $count ->
        [one] Всего { $count } решение.
        [few] Всего { $count } решения.
        [many] Всего { $count } решений.
       *[other] Всего { $count } решений.
    }
solve-answer-is = Ответ: { $answer }.
solve-total-of-values = Сумма значений { $asked } равна { $total }.
solve-it-has = У задачи { $solutions }.
solve-game-needs-one-solution = у этой задачи { $solutions }, а для игры нужно ровно одно
solve-game-needs-one-answer = у этой задачи { $solutions } и значение { $asked } не единственно, а для игры нужен один ответ
solve-give-one-of-them = { $name } может равняться { $first } или { $second }: задай одно из этих значений
solve-no-game-without-solution = у этой задачи нет решений: ни при каких значениях не выполняются все условия
solve-no-game-without-solution-because = у этой задачи нет решений: { $reason }
solve-more-letters-than-digits = букв { $letters }, а цифр только { $digits }
solve-no-digit-left = правила и данные не оставляют ни одной цифры для { $name }
solve-too-few-digits-left = букв { $letters }, а подходящих для них цифр только { $digits }
solve-too-few-digits-for-blanks = пропусков, которые должны различаться, { $blanks }, а цифр хватает только на { $digits }
solve-never-holds = условие «{ $statement }» не выполняется ни при каких цифрах
solve-total-too-short = результат { $total } слишком короткий: { $work } всегда больше
solve-total-too-long = результат { $total } слишком длинный: { $work } всегда меньше
solve-always-more = { $work } всегда больше, чем { $total }
solve-always-less = { $work } всегда меньше, чем { $total }
solve-sum-has-no-set = ни при каких числах { $line } не даёт { $total }
solve-sum-has-no-set-with-givens = с этими данными { $line } ни при каких числах не даёт { $total }
solve-several-given-as-one = у каждого равенства по отдельности решение есть, так что, возможно, это несколько задач, введённых как одна
solve-too-few-tiles =
    { $tiles ->
        [one] дана { $tiles } карточка, а пустых мест { $places }
        [few] даны { $tiles } карточки, а пустых мест { $places }
        [many] дано { $tiles } карточек, а пустых мест { $places }
       *[other] дано { $tiles } карточек, а пустых мест { $places }
    }
solve-equation-at = { $equation } ({ $line })
solve-no-numbers-fit =
    { $count ->
        [1] ни при каких целых числах не выполняется { $equations }
       *[other] ни при каких целых числах не выполняются одновременно { $equations }
    }
solve-no-allowed-numbers-fit =
    { $count ->
        [1] ни при каких числах, разрешённых правилами, не выполняется { $equations }
       *[other] ни при каких числах, разрешённых правилами, не выполняются одновременно { $equations }
    }
solve-no-tiles-fit =
    { $count ->
        [1] ни с какими из данных карточек не выполняется { $equations }
       *[other] ни с какими из данных карточек не выполняются одновременно { $equations }
    }
solve-no-signs-fit =
    { $count ->
        [1] ни при каких знаках не выполняется { $equations }
       *[other] ни при каких знаках не выполняются одновременно { $equations }
    }
solve-if-left-to-right = если действия выполнять слева направо
solve-if-precedence = если умножение и деление выполнять первыми
solve-if-negatives = если промежуточный результат может быть меньше 0
solve-if-fractions = если при делении может получиться дробь
solve-if-precedence-and-fractions = если умножение и деление выполнять первыми и допускать дроби
solve-if-wall-of-products = если каждый кирпич равен произведению двух под ним (напиши сверху «wall; products»)
solve-if-wall-of-differences = если каждый кирпич равен разности двух под ним (напиши сверху «wall; differences»)
solve-as-addition = если это сложение
solve-as-subtraction = если это вычитание
solve-as-multiplication = если это умножение
solve-if-remainder = если деление может быть с остатком (напиши // вместо /)
solve-if-partials-reversed = если неполные произведения идут в обратном порядке
solve-if-placed-by-length = если расставить ряды по длине, а не по отступам
solve-if-lone-zero = если слово из одной буквы может равняться 0
solve-if-leading-zero = если слово может начинаться с 0
solve-if-blanks-reuse-digits = если в пропуске может стоять уже занятая цифра
solve-if-blanks-equal = если в двух пропусках может стоять одна и та же цифра
solve-in-base = если основание равно { $base }
solve-if-letters-equal = если разные буквы могут обозначать одну цифру
solve-if-letter-is-blank = если каждый знак { $name } — это пропуск
solve-if-digits-are-letters = если цифры тоже считать буквами
solve-rows-unsettled = ряды этой записи можно выровнять несколькими способами
solve-indent-rows = расставь отступы так, как было напечатано
solve-strategy-too-large = символов в этой задаче { $symbols }, а предел для стратегии или экспорта — { $limit }
solve-strategy-needs-digits = полный перебор и поиск по разрядам работают с цифрами, а в этой задаче ищутся целые числа или знаки
solve-order-names-stranger = { $setting } содержит `{ $name }`, а в задаче этого нет
solve-order-names-twice = { $setting } содержит { $name } дважды
solve-order-leaves-out = { $setting } не содержит { $names }
solve-order-name-each-once = перечисли их по одному разу через запятую
solve-heading-or-puzzle = если это заголовок, убери его и задай отдельно: { $setting }
solve-too-many-puzzles =
    { $puzzles ->
        [one] на листе может быть не больше { $puzzles } задачи общим объёмом до { $mebibytes } МиБ
        [few] на листе может быть не больше { $puzzles } задач общим объёмом до { $mebibytes } МиБ
        [many] на листе может быть не больше { $puzzles } задач общим объёмом до { $mebibytes } МиБ
       *[other] на листе может быть не больше { $puzzles } задач общим объёмом до { $mebibytes } МиБ
    }
