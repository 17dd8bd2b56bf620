### Russian, model-written. locales/en has the notes for translators.

read-second-goal = в задаче можно искать максимум или минимум только одной величины
read-second-question = в задаче может быть только один вопрос
read-coefficient-as-number = в вопросе { $word } прочитано как одно число; для умножения пиши `*`
read-option-replaces-question = { $option } заменяет вопрос из текста
read-makes-it-a-blank = { $option } делает этот знак пропуском
read-box-as-letter = рядом с другими фигурами знак □ прочитан как буква
read-dot-as-point = знак `.` прочитан как десятичный разделитель
read-too-many-constraints = в задаче слишком много равенств и условий: предел — { $limit }
read-if-list-use-batch = если это список задач, укажи { $option }
read-word-too-long =
    { $length ->
        [one] в этом слове { $length } символ, а предел — { $limit }
        [few] в этом слове { $length } символа, а предел — { $limit }
        [many] в этом слове { $length } символов, а предел — { $limit }
       *[other] в этом слове { $length } символов, а предел — { $limit }
    }
read-not-a-digit-in-base = { $digit } — не цифра при основании { $base }
read-quote-a-decimal = число в десятичной системе возьми в кавычки, например '12'
read-if-digits-are-letters = если цифры здесь — это буквы, укажи { $option }
read-too-many-unknowns = в задаче слишком много букв и пропусков: предел — { $limit }
read-blank-not-in-puzzle = пропуск не является буквой задачи
read-letter-not-in-puzzle = буквы { $letter } нет в задаче
read-quote-the-digit = цифру { $digit } запиши как '{ $value }', с кавычками
read-name-twice = { $name } уже обозначает число
read-name-is-letter = { $name } не может быть сразу и буквой задачи, и именем числа
read-let-comes-first = выбери другое имя и поставь `let` до его первого использования
read-not-a-digit-list = `{ $list }` — не список цифр вроде 2357 или 1-9
read-not-a-zero-rule = это не правило для нулей
read-expected-zero-rule = ожидалось `never`, `single` или `any`
read-not-a-base = это не основание системы счисления
read-bases = основание — это число от 2 до 36
read-no-digit-to-decode = это не цифра при основании { $base }
read-only-digits-decode = расшифровать можно только цифры
read-empty-input = здесь нет задачи: ввод пуст
read-try-an-example = попробуй SEND + MORE = MONEY
read-puzzle-too-long = задача превышает предел в { $mebibytes } МиБ
read-condition-has-no-value = это условие, у него нет значения
read-put-it-on-its-own = запиши его отдельно, после `;`
read-function-takes-several = `{ $name }` принимает два числа или больше, через запятую
read-function-takes-one = `{ $name }` принимает одно число
read-expected-one-of = ожидалось { $names }
read-to-multiply = для умножения пиши `*`
read-not-a-function = за этим словом идёт скобка, но это не функция
read-subscript-not-a-base = этот индекс — не основание системы счисления
read-number-too-long =
    { $length ->
        [one] в этом числе { $length } цифра, а предел — { $limit }
        [few] в этом числе { $length } цифры, а предел — { $limit }
        [many] в этом числе { $length } цифр, а предел — { $limit }
       *[other] в этом числе { $length } цифр, а предел — { $limit }
    }
read-quote-without-number = в этих кавычках нет числа
read-quoted-numbers = число в кавычках — это десятичные цифры между двумя кавычками, например '10'
read-control-character = управляющий символ { $code } — не буква, не цифра и не знак действия
read-unknown-sign = `{ $sign }` — не буква, не цифра и не знак действия
read-last-mark-as-punctuation = последний знак `{ $mark }` прочитан как знак препинания
read-nested-too-deep = скобки, знаки и степени вложены слишком глубоко: предел — { $limit }
read-bracket-never-closed = эта скобка не закрыта
read-expected-closing-bracket = ожидалась парная скобка `)`
read-bracket-closes-nothing = эта скобка ничего не закрывает
read-remove-bracket = убери её или открой скобку раньше
read-no-operator = `{ $word }` идёт за `{ $previous }` без знака действия
read-expected-operator-before = перед этим ожидался один из знаков + - * / =
read-only-an-expression = здесь может стоять только слово или выражение
read-word-missing-after = после `{ $sign }` не хватает слова
read-word-missing-before = перед `{ $sign }` не хватает слова
read-no-expression = здесь нет выражения
read-expected-word = ожидалось слово или число
read-if-star-is-blank = если `*` — это пропуск, укажи { $option }
read-stray-ellipsis = продолжаться могут только цифры дробной части
read-write-every-term = выпиши все члены
read-mark-in-number = этот знак `{ $mark }` может быть и частью числа, и пропуском
read-comma-as-thousands = запятая внутри числа прочитана как разделитель тысяч
read-and-beside-or = неясно, к чему относится это `or`
read-bracket-alternatives = поставь скобки, например `A = 1 or (B = 2 and C = 3)`, или раздели утверждения знаком `;`
read-no-equals = это не равенство: в нём нет `=`
read-expected-equals = ожидались `=` и результат, например SEND + MORE = MONEY
read-unknown-property = такое свойство неизвестно
read-no-divisor = здесь должны быть `when divided by` и число
read-remainder-without-division = остаток бывает только при делении
read-figures-in-base = запись { $figures } прочитана при основании { $base }; цифру со значением { $figures } запиши как '{ $figures }', с кавычками
read-unclear-period = неясно, какие из этих цифр повторяются
read-write-period-twice = напиши их дважды, например 0.ABAB...
read-options-clash = { $option } и { $other } нельзя использовать вместе
read-too-many-named-blanks =
    { $limit ->
        [one] пропусками можно объявить не больше { $limit } символа
        [few] пропусками можно объявить не больше { $limit } символов
        [many] пропусками можно объявить не больше { $limit } символов
       *[other] пропусками можно объявить не больше { $limit } символов
    }
read-whole-numbers = похоже, эти названия или картинки обозначают целые числа, а это другой вид задач
read-no-digits-reach = здесь каждая буква или картинка — одна цифра, а никакие цифры не дают таких результатов
read-give-one-at-a-time = вводи их по одной
read-for-larger-base = если это одна задача с основанием побольше, укажи { $option }
read-several-puzzles = похоже, это несколько задач: если считать их одной, букв в ней { $letters }, а цифр только { $digits }
read-unknown-encoding = `{ $label }` — не название кодировки
read-expected-encoding = ожидалось название вроде windows-1251, gbk или utf-16le
read-save-as-utf-8 = сохрани файл как обычный текст в UTF-8
read-name-encoding = или укажи его кодировку, например windows-1251 или utf-16le: { $option }
read-not-in-encoding = это не текст в кодировке { $encoding }
read-zipped-document = это документ Word, Excel или другой сжатый документ; такие файлы не читаются
read-old-office-document = это старый документ Word или Excel; такие файлы не читаются
read-utf-32 = это файл в UTF-32; такие файлы не читаются
read-pdf = это PDF; такие файлы не читаются
read-rich-text = это документ RTF; такие файлы не читаются
read-hole-in-number = в числе есть пустое место: это может быть и спрятанная цифра, и просто промежуток
read-mark-the-hole = напиши □ вместо спрятанной цифры или убери пустое место
read-state-it-or-remove-it = запиши это знаками или убери
read-skip-unread = { $option } даёт ответ по тому, что прочитано
read-not-understood-but = это не понято и может изменить ответ; остальное прочитано как `{ $reading }`
read-not-understood = это не понято и может изменить ответ
read-coefficient-as-product = в вопросе { $word } прочитано как произведение
read-sharing-open = ответ может зависеть от того, могут ли две буквы обозначать одну цифру, а в условии это не сказано
read-add-sharing-rule = добавь отдельной строкой `distinct-letters` или `shared-digits`
read-number-written-as = число, описанное в условии, записано как { $word }
read-blanks-named =
    { $count ->
        [1] пропуск записан как { $letters }
       *[other] пропуски записаны как { $letters }
    }
read-no-equation = здесь нет равенства
read-too-much-prose = в тексте вокруг задачи слишком много слов и знаков: предел — { $limit }
read-state-it-like = запиши это знаками, например в виде `{ $form }`
read-state-it-in-signs = запиши это знаками, например `let N = ABC; N = 7 * digitsum(N); find N`
read-not-understood-at-all = это не понято, а без этого нет равенства
read-too-many-lines-above =
    { $limit ->
        [one] над этой записью больше { $limit } строки
        [few] над этой записью больше { $limit } строк
        [many] над этой записью больше { $limit } строк
       *[other] над этой записью больше { $limit } строк
    }
read-seems-belong-second-working = похоже, это относится ко второй записи в столбик
read-part-by-empty-lines = если задач несколько, раздели их пустыми строками и укажи { $option }
read-looks-like-row-does = это похоже на ряд, но не подходит к записи
read-mend-no-row-set = исправь это, а если это не ряд, отдели пустой строкой
read-stroke-for-both = знаком `{ $stroke }` здесь нарисованы и пропуски, и черты, и они различены по месту; черта из `=` не оставляет сомнений
read-decimal-point-working-cannot = этот знак `.` может быть десятичным разделителем, а в такой записи его быть не может
read-write-without-mark = запиши число без него
read-if-blank-say-so = если это пропуск, укажи { $option }
read-every-x-same-digit = все буквы { $letter } прочитаны как одна и та же цифра
read-makes-each-a-blank = { $option } делает каждую из них пропуском
read-as-typed-reads-chain = { $option } читает это как цепочку равенств
read-does-not-continue-working = это не продолжение записи
read-expected-row-subtract-what = ожидались `; -`, вычитаемый ряд, `=` и остаток
read-as-long-division = это прочитано как деление уголком
read-as-square-root = это прочитано как извлечение квадратного корня в столбик
read-as-long-multiplication = это прочитано как умножение в столбик с неполными произведениями
read-grid-equations-no-row = в этой сетке равенств нет ряда результатов
read-expected-rule-line-under = под этим рядом ожидалась черта или строка из `=`, а затем результаты
read-column-operators-no-result = в этом столбце есть знаки действий, но нет результата
read-expected-word-last-row = для него ожидалось слово в последнем ряду
read-line-grid-worked-left = действия в каждой линии сетки выполняются слева направо или сверху вниз; для другого порядка введи равенства со скобками
read-expected-words-in-row =
    { $count ->
        [one] ожидалось { $count } слово, например AB + CD = EF
        [few] ожидалось { $count } слова, например AB + CD = EF
        [many] ожидалось { $count } слов, например AB + CD = EF
       *[other] ожидалось { $count } слов, например AB + CD = EF
    }
read-row-does-not-result = в этом ряду результат есть не для каждого столбца
read-row-does-not-match = этот ряд не соответствует остальным рядам сетки
read-line-operators-other-columns = знаки действий в этой строке стоят не в тех столбцах, что в строке выше
read-expected-under-word = ожидалось по одному под каждым словом
read-trial-divisors-left-out = пробные делители слева от записи корня пропущены
read-adds-a-condition = { $option } добавляет условие
read-rows-working-do-not = здесь ряды записи не разбиваются на пары
read-expected-turn-row-subtract = ожидались по очереди вычитаемый ряд, черта и остаток со снесёнными цифрами
read-answer-working-not-number = ответ в этой записи — не одно число
read-expected-number-perhaps-remainder = ожидалось число и, возможно, остаток, например 565 R 12
read-no-answer-row =
    { $division ->
        [yes] в этой записи нет частного
       *[no] в этой записи нет корня
    }
read-write-line-above-blanks = напиши его строкой выше, а если цифры неизвестны — пропусками
read-answer-as-blanks =
    { $division ->
        [yes] частное не записано, поэтому прочитано как пропуски
       *[no] корень не записан, поэтому прочитан как пропуски
    }
read-not-clear-where-partial = неясно, где кончается одно неполное произведение и начинается следующее
read-put-own-line-between = запиши каждое на своей строке или поставь между ними `+`
read-seems-crossword-snake-cells = похоже, это кроссворд или змейка, но клетки разобрать не удалось
read-give-square-letter-write = обозначь каждую клетку буквой и выпиши равенства по горизонтали и по вертикали
read-two-workings-side-side = здесь две записи в столбик стоят рядом
read-put-one-under-other = помести одну под другой через пустую строку и укажи { $option }
read-too-many-alignments = способов выровнять ряды этой записи больше, чем { $limit }
read-indent-row-columns-write = сдвинь каждый ряд к его разрядам или напиши ряд из 0 для каждой нулевой цифры
read-rows-placed-by-lengths =
    { $ways ->
        [1] ряды не сдвинуты к своим разрядам, поэтому расставлены по длине
       *[other] ряды не сдвинуты к своим разрядам, поэтому расставлены по длине; способов выровнять их — { $ways }, и учтены решения для всех
    }
read-rows-long-multiplication-added = при умножении в столбик ряды складывают
read-expected-no-sign = здесь должен быть `+` или не должно быть знака
read-more-partial-products-multiplier = неполных произведений больше, чем цифр во втором множителе
read-expected-row-digit-then = ожидалось по одному ряду на цифру, затем черта и произведение
read-cannot-stand-row-working = это не может стоять в ряду записи в столбик
read-row-is-one-number = ряд — это одно число
read-if-any-digit-name-it = если этот знак обозначает любую цифру, объяви его так: { $option }
read-not-row-working = это не ряд записи в столбик
read-expected-number-at-most = ожидалось одно число, самое большее с одним знаком рядом
read-row-taken-for-carries = строка `{ $word }` принята за переносы и пропущена; если это часть примера, выровняй её с остальными
read-row-taken-for-title = строка `{ $word }` прочитана как заголовок; если это часть примера, выровняй её с остальными
read-title-or-row = это может быть и заголовок, и ряд примера
read-line-up-or-set-off = выровняй его с другими рядами или оставь под ним пустую строку
read-no-total-under-rule = под этой чертой нет результата
read-expected-total-next-line = на следующей строке ожидался результат
read-only-row-above-rule = это единственный ряд над чертой
read-expected-two-more-numbers = ожидалось два слагаемых или больше, каждое на своей строке
read-too-many-subtractions =
    { $division ->
        [yes] вычитаний больше, чем цифр в частном
       *[no] вычитаний больше, чем цифр в корне
    }
read-expected-subtraction-digit-not = ожидалось по одному вычитанию на каждую цифру, не равную 0
read-remainder-differs-from-last = этот остаток отличается от последнего ряда записи
read-make-them-same-leave = сделай их одинаковыми или убери один
read-multiplication-columns-two-factors = при умножении в столбик множителей два
read-write-longer-product-line = более длинное произведение запиши в строку, например A * B * C = D
read-title-above-factors = строка `{ $word }` над двумя множителями прочитана как заголовок
read-rows-no-sign-last = у этих рядов нет знака, а последний слишком длинный для их суммы
read-multiplier-needs-x = при умножении в столбик перед вторым множителем нужен `x`
read-row-comes-after-total = этот ряд стоит после результата
read-write-sign-before = поставь перед ним + или -
read-row-follows-total-no = этот ряд идёт за результатом, и у него нет знака
read-last-row-total-no = последний ряд — это результат, и знака у него не бывает
read-expected-rule-total-under = под последним слагаемым ожидались черта и результат
read-working-columns-either-adds = запись в столбик — это либо сложение, либо умножение двух чисел
read-write-line-b-c = запиши этот пример в строку, например A * B + C = D
read-first-row-nothing-subtracted = первый ряд не из чего вычитать
read-put-it-lower = поставь его ниже
read-row-no-sign-another = у этого ряда нет знака, а другой ряд вычитается
read-rows-no-sign-added = у рядов нет знака, и они сложены; чтобы прочитать иначе, поставь перед вторым - или x
read-option-not-for-grids = { $option } — для буквенных ребусов, а это сетка
read-not-strict = это не сетка в строгом формате
read-strict-reads-nothing-else = { $option } не читает ничего другого
read-remove-it = убери это
read-for-several-use-batch = если задач несколько, укажи { $option }
read-line-after-grid = эта строка стоит после результатов столбцов
read-grid-too-large =
    { $size ->
        [one] ширина этой сетки — { $size } клетка, а предел — { $limit }×{ $limit }
        [few] ширина этой сетки — { $size } клетки, а предел — { $limit }×{ $limit }
        [many] ширина этой сетки — { $size } клеток, а предел — { $limit }×{ $limit }
       *[other] ширина этой сетки — { $size } клеток, а предел — { $limit }×{ $limit }
    }
read-grid-ends-early =
    { $count ->
        [one] сетка кончается после { $count } строки, а нужно { $needed }
        [few] сетка кончается после { $count } строк, а нужно { $needed }
        [many] сетка кончается после { $count } строк, а нужно { $needed }
       *[other] сетка кончается после { $count } строк, а нужно { $needed }
    }
read-expected-operators-next = дальше ожидалась строка знаков действий
read-expected-row-next = дальше ожидался ряд
read-expected-totals-next = дальше ожидались результаты столбцов
read-not-a-grid-rule = это не правило для сеток
read-expected-grid-rule = ожидалось `precedence`, `fractions` или `no-negatives`
read-strict-no-mark = в строгом формате нет метки порядка байтов, и он не бывает в UTF-16
read-strict-no-crlf = в строгом формате нет концов строк Windows (CRLF)
read-strict-no-empty-lines = в строгом формате нет пустых строк
read-strict-no-spaces = в строгом формате нет пробелов
read-strict-no-title = в строгом формате нет заголовка
read-strict-has = в строгом формате здесь стоит `{ $character }`
read-strict-nothing-after = в строгом формате после результатов ничего нет
read-without-strict = это читается, если убрать { $option }
read-not-a-grid-given = это не клетка сетки с числом для неё
read-expected-grid-given = ожидалась запись вроде r1c2=8
read-cell-already-holds = в клетке { $cell } уже стоит { $number }
read-sum-too-long = в этом примере слишком много клеток: предел — { $limit }
read-given-twice = число { $number } дано дважды
read-each-number-once = каждое число ставится один раз
read-cell-due = здесь должна быть клетка
read-expected-cell = ожидался знак `.` или число от 1 до { $greatest }
read-total-too-long = в этом результате слишком много цифр: предел — { $limit }
read-total-due = здесь должен быть результат
read-expected-total = ожидалось целое число, например 14 или -5
read-expected-grid-operator = ожидался один из знаков + - x /
read-expected-one-a-column = ожидалось по одному на каждый столбец
read-row-operators =
    { $count ->
        [0] в этом ряду нет знаков действий, а нужно { $needed }
        [one] в этом ряду { $count } знак действия, а нужно { $needed }
        [few] в этом ряду { $count } знака действий, а нужно { $needed }
        [many] в этом ряду { $count } знаков действий, а нужно { $needed }
       *[other] в этом ряду { $count } знаков действий, а нужно { $needed }
    }
read-operator-due = здесь должен быть знак действия
read-row-too-long =
    { $size ->
        [one] ряд кончается после { $size } клетки
        [few] ряд кончается после { $size } клеток
        [many] ряд кончается после { $size } клеток
       *[other] ряд кончается после { $size } клеток
    }
read-expected-row-total = ожидались `=` и результат
read-after-row-total = это стоит после результата ряда
read-total-is-one-number = результат — это одно целое число
read-only-operators = в строке между двумя рядами стоят только знаки действий для столбцов
read-line-operators =
    { $count ->
        [one] в этой строке { $count } знак действия, а нужно { $needed }
        [few] в этой строке { $count } знака действий, а нужно { $needed }
        [many] в этой строке { $count } знаков действий, а нужно { $needed }
       *[other] в этой строке { $count } знаков действий, а нужно { $needed }
    }
read-line-totals =
    { $count ->
        [one] в этой строке { $count } результат, а нужно { $needed }
        [few] в этой строке { $count } результата, а нужно { $needed }
        [many] в этой строке { $count } результатов, а нужно { $needed }
       *[other] в этой строке { $count } результатов, а нужно { $needed }
    }
read-after-totals = это стоит после результатов всех { $size } столбцов
read-list-title = запись `{ $title }` в строке { $line } списка слов принята за заголовок
read-dictionary-barred = пропущены записи, помеченные в словаре как запретные или как части слов: { $count }
read-flaw =
    { $flaw ->
        [digit] в записи есть цифра
        [hyphen] в записи есть дефис
        [apostrophe] в записи есть апостроф
        [space] в записи есть пробел
        [empty] запись пуста
        [too-long] запись слишком длинная
       *[sign] в записи есть посторонний знак
    }
read-list-too-long = список слов превышает предел в { $mebibytes } МиБ
read-list-empty = здесь нет слов: список пуст
read-list-without-words = здесь нет слов, и `{ $entry }` в строке { $line } — тоже не слово: { $flaw }
read-one-word-a-line = пиши по одному слову в строке или через запятую
read-list-skipped = пропущена запись `{ $entry }` в строке { $line } списка слов: { $flaw }
read-list-skipped-more = пропущено ещё { $count }
read-list-repeats =
    { $count ->
        [one] пропущен { $count } повтор уже встречавшихся слов
        [few] пропущены { $count } повтора уже встречавшихся слов
        [many] пропущено { $count } повторов уже встречавшихся слов
       *[other] пропущено { $count } повторов уже встречавшихся слов
    }
read-not-a-word = `{ $entry }` — не слово: { $flaw }
read-list-under-heading = слова взяты из-под заголовка `{ $heading }` в строке { $line } списка слов
read-list-in-columns =
    { $count ->
        [1] слова взяты из столбца { $columns } списка слов
       *[other] слова взяты из столбцов { $columns } списка слов
    }
read-permute-not-a-condition = это не условие на имена
read-permute-atoms-compare = атомы можно сравнивать только через = и !=
read-permute-unknown-name =
    { $atoms ->
        [yes] `{ $name }` нет среди имён и значений
       *[no] `{ $name }` нет среди имён
    }
read-permute-form = форма записи: `dsl permute for "pro" domain v values 0 1 2 names A B end`
read-permute-control = здесь есть управляющий символ { $code }
read-permute-missing = не хватает `{ $keyword }`
read-permute-expected = ожидалось `{ $keyword }`, а найдено `{ $found }`
read-permute-repeated =
    { $item ->
        [value] значение `{ $text }` повторяется
       *[name] имя `{ $text }` повторяется
    }
read-permute-list-once = укажи каждое один раз
read-permute-no-target = не указан целевой язык
read-permute-unknown-target = неизвестный целевой язык { $target }
read-permute-targets = ожидалось "pro", "mzn" или "py"
read-permute-no-domain = не указано имя области значений
read-permute-too-few-values = имён больше, чем значений: { $names } против { $values }
read-permute-no-value-left = для этого имени не осталось значения
read-permute-after-end = после `end` ничего быть не должно
read-permute-empty-list =
    { $item ->
        [value] перед этим нет ни одного значения
       *[name] перед этим нет ни одного имени
    }
read-permute-missing-before = перед этим не хватает `{ $keyword }`
read-permute-not-one =
    { $item ->
        [value] `{ $text }` — не одно значение
       *[name] `{ $text }` — не одно имя
    }
read-permute-write-each = выпиши каждое отдельно, разделяя только пробелами
read-permute-too-many =
    { $item ->
        [value] здесь слишком много значений: предел — { $limit }
       *[name] здесь слишком много имён: предел — { $limit }
    }
read-permute-integer-too-long = в этом целом числе слишком много цифр: предел — { $limit }
read-permute-too-long = программа превышает предел в { $mebibytes } МиБ
