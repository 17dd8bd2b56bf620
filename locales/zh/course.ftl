### Simplified Chinese, model-written. locales/en has the notes for translators.

course-unit-missing-digits = 竖式填数
course-unit-number-boards = 数阵
course-unit-letters = 字母
course-unit-multiplication = 乘法
course-unit-division = 除法竖式
course-unit-grids = 算式方阵
course-one-column-title = 一位一位地算
course-one-column-idea =
    每个方框里藏着一个数字。和做加法一样，从个位开始。
    
    看看例题。个位是 □ + 7，末位是 2。所以它们的和是 12，方框里是 5。12 中的 1 进到十位。你可以把进位记在那一位上方的小方框里。
    
    玩的时候，先点一个方框，再点键盘上的数字，就能填进去。点“擦除”可以去掉它。在引导题里，黄色方框已经替你选好了。
course-borrowing-title = 减法与借位
course-borrowing-idea =
    减法也是一位一位地算。从个位开始。
    
    例题中，个位是 □ − 5，得 7。只有 12 − 5 才得 7。所以方框里是 2，它借了一个十。这样，被减数的十位就少了 1。
course-backwards-title = 倒着推
course-backwards-idea =
    如果所有方框都在同一个数里，就直接求出这个数。
    
    倒着推。例题中，75 减去一个数得 7。所以藏起来的数是 75 − 7 = 68。
course-few-ways-title = 同一位上有两个方框
course-few-ways-idea =
    同一位上可能有两个方框。从个位一直算到这一位，再数一数有几种填法。有时只有一种。
    
    记住，数的首位不能是 0。要记下某个数字不能填进方框，就把它划掉：打开“划掉”，再点这个数字。关掉“划掉”就能继续填写。
course-leading-carry-title = 和多出一位，首位就是 1
course-leading-carry-idea =
    如果和比上面的数位数多，它的首位就只是进位。
    
    两个数字加上进位，最大是 9 + 9 + 1 = 19。所以进位是 0 或 1。首位不能是 0，所以是 1。右边几位推不下去时，就用这个办法。
course-same-letter-title = 又出现的字母
course-same-letter-idea =
    现在，相同的字母代表相同的数字，不同的字母代表不同的数字。
    
    如果某一位是 A + B，末位又是 A，A 就抵消了：B 加进位等于 0 或 10。所以没有进位时 B 是 0，有进位时 B 是 9。个位没有进上来的数，所以在个位上 B 是 0。
course-different-letters-title = 字母不同，数字不同
course-different-letters-idea =
    假设某一位上，横线上面只有 A，下面是 B。如果没有进位，A 和 B 就是同一个数字。
    
    它们是不同的字母，所以一定有进位。这也告诉你，右边那一位满了 10。竖式上方的小方框可以用来记进位。
course-most-and-least-title = 最大与最小
course-most-and-least-idea =
    把最大或最小的数字放进某一位，看看它能到多少。
    
    在 A + 1 + 进位 = B + 10 中，左边最大是 9 + 1 + 1 = 11，所以 B 是 0 或 1。如果 1 已被占用，B 就是 0。把达不到的候选数划掉。
course-must-it-carry-title = 一定会进位吗？
course-must-it-carry-idea =
    还不知道某一位的数字时，常常就能判断它是否进位。
    
    如果 0 和 1 已被占用，A + B 最小是 2 + 3 = 5。所以如果末位是 1，它就是 11，要进位。同样，到不了 10 的那一位不会进位。
course-place-value-title = 数一数几个十、几个一
course-place-value-idea =
    两位数 AB 就是 10A + B。把每个数都这样写，再合并相同的字母。
    
    AB + BA 变成 11A + 11B。两边都有的字母可以抵消，剩下的常常是一个简单的等式，只有很少的数字符合。
course-two-columns-title = 把一位代入另一位
course-two-columns-idea =
    某一位也许定不出数字，却能把两个字母联系起来，比如 E + 1 = N。
    
    再找同时含有这两个字母的另一位，把 N 换成 E + 1。这时两边都有 E，可以抵消，要求的就少了。
course-even-and-odd-title = 奇数与偶数
course-even-and-odd-idea =
    两个相同的数字相加是偶数，进位时拿走的 10 也是偶数。所以，如果 B + B 的末位是 D，D 就是偶数；如果后一位进来 1，D 就是奇数。

    反过来也行：知道了两个相同字母下面的数字，就知道后一位有没有进位。
course-adding-columns-title = 把两列加起来
course-adding-columns-idea =
    把两列各写成一个等式，进位也写进去。如果某个字母在一个等式的左边、另一个等式的右边，两式相加它就抵消了；如果在同一边，就两式相减。

    题目只问一个值时，这样往往就够了。AB + BA = 132 就是 11A + 11B = 132，所以不论 A、B 各是几，A + B = 12。
course-cases-title = 列表分情况
course-cases-idea =
    没有能确定的了，就找可能性最少的字母或数位。试一种情况，往下推，直到违反规则。这叫走不通，并不是做错了：现在你可以划掉这种情况。
    
    其他情况都不行，剩下的那一种就得到了证明。在纸上，每种情况写成表格的一行。在这里，试之前先点“假设”，走不通就点“退回”。
course-times-table-title = 积的末位
course-times-table-idea =
    积的末位只由各因数的末位决定。想一想乘法口诀。
    
    7 × □ 的末位是 1，只有 7 × 3 = 21，进 2。因数是偶数时有两种可能：填 2 或 7，4 × □ 的末位都是 8。
course-size-title = 它能有多大？
course-size-idea =
    一排空方框也有大小：□□□ 在 100 到 999 之间，7□□ 在 700 到 799 之间。
    
    用两端的数分别除以已知的因数。如果 240 × □ = 7□□，方框里的数不小于 700 ÷ 240，不大于 799 ÷ 240。这中间只有 3。
course-long-multiplication-title = 乘法竖式
course-long-multiplication-idea =
    第一条横线下的每一行，都是上面的数乘第二个数的某一位。这些行加起来就是积。
    
    所以一个竖式就是几道共用数字的小题。能填的方框先填上。某一行或积填完整后，用它除以已知的因数，就得到另一个因数。两个因数都知道了，乘一乘就能填出其余部分。
course-last-digits-title = 末两位
course-last-digits-idea =
    积的末两位只由各因数的末两位决定，与前面的数字无关。
    
    末两位是 36 的数乘末两位是 12 的数，积的末两位和 36 × 12 = 432 一样，都是 32。末三位也是这个道理。
course-factors-title = 分解因数
course-factors-idea =
    如果知道整个积，就把它分解质因数。每个藏起来的数都由其中一些质因数相乘得到。
    
    222 = 2 × 3 × 37，所以两位数乘一位数只能是 37 × 6 或 74 × 3。从最大的质数入手：它能去的地方最少。
course-bringing-down-title = 落下来的数字
course-bringing-down-idea =
    除法竖式里有许多重复。落下来的数字和它上方被除数里的数字相同。如果最后没有余数，最后两行就相等。
    
    先把这些数字抄下来。再想：减去的每一行，都是除数乘商的某一位。
course-division-size-title = 短的行与长的行
course-division-size-idea =
    减去的每一行都是除数乘商的某一位，所以从它的位数能看出这一位可以有多大。
    
    如果除数是 6□，而某一行只有两位，商的这一位就是 1：60 的 2 倍已经是三位数了。
course-missing-row-title = 少了的那一行
course-missing-row-idea =
    有时会一次落下两个数字。这是因为落下第一个以后，还不够除。
    
    商的这一位是 0，不用为它写一行。商里有对应行的每一位都不是 0。
course-sets-title = 算式的组合
course-sets-idea =
    把 1 到 9 各填一次，使每行、每列都得到给出的得数。算式从左往右算：6 − 1 × 7 = 35。
    
    一个算式的一种填法叫作一种组合。从组合少的算式入手，它的得数往往比较大。把不在任何组合里的候选数划掉。点一下得数，就能看到所有组合。
course-divisors-title = 最后一个数是得数的因数
course-divisors-idea =
    算式从左往右算，所以如果最后一个符号是 ×，前面的结果就要乘最后一格。这一格一定是得数的因数。
    
    得数是 35，它就是 1、5 或 7。得数是 13 这样的质数，它就只能是 1。
course-pairs-title = 两个格子，两个数
course-pairs-idea =
    如果两个格子都只剩相同的两个候选数，比如 6 和 9，这两个数就被它们占了。不必知道谁是谁，就可以把别处的 6 和 9 都划掉。
    
    反过来也行。每个数都要用到，所以只能放进一个格子的数，就填在那里。
course-grid-cases-title = 逐个试组合
course-grid-cases-idea =
    如果哪个算式都不能单独确定什么，就选剩下组合最少的那个，逐个试。
    
    错误的组合很快会让与它交叉的算式凑不出得数。试之前先点“假设”，走不通就点“退回”。
course-missing-numbers-title = 求缺少的数
course-missing-numbers-idea =
    这里，一个方框藏着一个整数，它可能不止一位。在键盘上依次点出它的各位数字。
    
    要求出它，就倒着推，把每一步还原。加了的用减法还原，乘了的用除法还原。如果 □ + 27 = 63，方框里就是 63 − 27 = 36。
course-cross-math-title = 交叉的算式
course-cross-math-idea =
    交叉算式里，横着、竖着的每条线都是一个算式。两个算式交叉的地方共用一个方框。
    
    从只有一个空方框的算式入手。填好后，看看与它交叉的算式：也许它现在也只剩一个空了。填完的算式如果正确，就会打上对钩。
course-tiles-title = 从卡片里选
course-tiles-idea =
    有些题带有卡片，每张只能用一次。点一张卡片就能把它放进选中的方框，也可以拖过去。
    
    如果每个算式都有两个空，就看看卡片。常常只有一对能使算式成立。用上它们，剩下的卡片就更少了。
course-walls-title = 算两次的砖
course-walls-idea =
    数字金字塔里，每块砖都是它下面两块的和。知道这三块中的两块，就能求出第三块。
    
    有时哪里都凑不齐两块。那就看同一行相邻的三块砖。中间那块加进了上面的两块，所以在顶上算了两次。两端是 3 和 5，顶上是 20，中间数的 2 倍就是 20 − 3 − 5 = 12。所以它是 6。
course-magic-squares-title = 求幻和
course-magic-squares-idea =
    幻方的每行、每列和两条对角线的和都相等。三角形数阵的三条边的和都相等。
    
    找一条填满的线，加起来就是这个和。再找只有一个空方框的线，看看它还差多少。
course-pictures-title = 重复的图形
course-pictures-idea =
    每种图形代表一个数，在哪里都一样。
    
    从只有一种图形的那一行入手。如果三颗星是 18，一颗星就是 18 ÷ 3 = 6。再把这个数代入其他各行。
course-signs-title = 填什么符号？
course-signs-idea =
    每个圆圈里藏着 + − × ÷ 中的一个。记住：先乘除，后加减。
    
    先看得数的大小。如果它比那些数大得多，就要用 ×。然后试着填符号，直到算式成立。
course-divisibility-title = 整除的特征
course-divisibility-idea =
    不做除法，也能看出一个数能被几整除。2 和 5 看末位，4 看末两位，8 看末三位。3 和 9 看各位数字之和。11 则把数字隔位相加，再与其余数字的和比较。
    
    较大的除数可以拆成互质的因数：一个数能被 72 整除，就等于说它既能被 8 整除，又能被 9 整除。
course-squares-title = 平方数与立方数
course-squares-idea =
    平方数很少：3000 到 4000 之间只有九个。找出可能的最小根和最大根，列出其间的平方数，留下与字母相符的。立方数就更少了。

    平方数的末位只能是 0、1、4、5、6 或 9。如果一个质数能整除平方数，它也能整除平方根，这样要列的数就少多了。
course-blocks-title = 连在一起的字母
course-blocks-idea =
    如果两边有同一串字母，就把整串看作一个数。ABC1 是 10 × ABC + 1，2ABC 是 2000 + ABC。
    
    把这串字母移到一边，已知的数移到另一边，做一次除法就能得到它的所有数字。
course-ratio-title = 相同的倍数
course-ratio-idea =
    如果 17 × AB = 19 × CD，因为 17 和 19 互质，AB 一定是 19 的倍数。所以 AB 是 19 乘某个数，CD 是 17 乘同一个数。

    把两个都是两位数的各对列出来，留下与字母相符的一对。如果两个乘数有公因数，先约去它。
