### Russian, model-written. locales/en has the notes for translators.

model-list-comma = { $rest }, { $last }
model-list-and = { $rest } и { $last }
model-list-or = { $rest } или { $last }
model-list-sentences = { $rest } { $last }
model-list-advice = { $rest }; { $last }
model-thousands-separator = { "\u00A0" }
model-decimal-mark = ,
model-option = параметр { $name }
model-option-set-to = параметр { $name } со значением { $value }
model-error-with-help = { $error }; { $help }
model-error-at = строка { $line }, позиция { $column }: { $error }
model-error-in-option = { $option }: { $error }
model-about-puzzle = задача { $number }: { $remark }
model-about-line = строка { $number }: { $remark }
model-not-read = не прочитано: «{ $text }»
model-is-prime = { $number } — простое число
model-is-square = { $number } — точный квадрат
model-is-cube = { $number } — точный куб
model-is-triangular = { $number } — треугольное число
model-is-even = { $number } — чётное число
model-is-odd = { $number } — нечётное число
model-is-divisible = { $number } делится на { $divisor }
model-is-not-divisible = { $number } не делится на { $divisor }
model-leaves-remainder = { $number } при делении на { $divisor } даёт остаток { $remainder }
model-division-with-remainder = { $division } = { $quotient } (ост. { $remainder })
model-phrase-spells = { $digits } читается как { $letters }
model-line-row = ряд { $number }
model-line-column = столбец { $number }
model-line-falling-diagonal = диагональ из левого верхнего угла
model-line-rising-diagonal = диагональ из правого верхнего угла
model-line-across = пример по горизонтали от ряда { $row }, столбца { $column }
model-line-down = пример по вертикали от ряда { $row }, столбца { $column }
model-line-brick = кирпич { $place } в ряду { $row }
model-line-left-side = левый край
model-line-right-side = правый край
model-line-bottom-side = нижний край
model-line-path = путь
model-solutions-in-all =
    { $count ->
        [0] нет решений
        [1] ровно одно решение
        [one] { $count } решение
        [few] { $count } решения
        [many] { $count } решений
       *[other] { $count } решений
    }
model-solutions-so-far =
    { $count ->
        [0] пока нет решений
        [one] не меньше { $count } решения
        [few] не меньше { $count } решений
        [many] не меньше { $count } решений
       *[other] не меньше { $count } решений
    }
model-number-too-large =
    { $bits ->
        [one] степень или произведение в этой задаче превышает предел в { $bits } бит либо простое число длиннее 24 цифр
        [few] степень или произведение в этой задаче превышает предел в { $bits } бита либо простое число длиннее 24 цифр
        [many] степень или произведение в этой задаче превышает предел в { $bits } бит либо простое число длиннее 24 цифр
       *[other] степень или произведение в этой задаче превышает предел в { $bits } бит либо простое число длиннее 24 цифр
    }
model-stopped-by-user = остановлено по Ctrl-C до конца вычислений
model-stopped-by-time = остановлено по лимиту времени до конца вычислений
model-no-such-base = основания { $base } не бывает
model-bases = основания бывают от 2 до 36
model-expected-sets-figure = ожидалось число, например 12 или 16.5
model-unbounded = для чисел этой задачи не найдена верхняя граница, поэтому все решения сосчитать нельзя
model-give-a-range = задай диапазон, например `numbers 1-20`, или больше чисел
model-no-such-language = Sumsmith не пишет на языке `{ $code }`
model-languages = есть языки: { $codes }
