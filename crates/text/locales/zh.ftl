# A model-written translation of en.ftl into Simplified Chinese.

## The frame

app-name = Hoshi
title-game = Hoshi：下围棋
title-help = 围棋怎么下：Hoshi
navigation = 主导航
nav-play = 对局
nav-learn = 学习
nav-games = 棋谱
new-game = 新对局
how-to-play = 怎么下
settings = 设置
back-to-game = 返回对局
cancel = 取消
close = 关闭
dismiss = 知道了

## The board

board = 围棋棋盘，{ $size }路
point = { $point }，{ $stone ->
    [black] 黑子
    [white] 白子
   *[none] 空点
}
point-dead = { $name }，死子
point-area = { $name }，{ $color ->
    [black] 黑方的地盘
   *[white] 白方的地盘
}
list-separator = 、

## Playing by typing. `pass` is also understood as the Pass button's own word.

type-point = 输入坐标
type-point-hint = 输入“D4”落子，“D4?”查看那块棋，“?”列出所有棋子。
typed-unknown = “{ $text }”不是这个棋盘上的点。请输入字母加数字，例如D4。
group = { color-name }的一块棋，共{ stones }：{ $members }。{ $liberties ->
    [1] 正被打吃，最后一口气在
   *[other] 有{ $liberties }口气：
}{ $points }。
all-stones = { color-name }：{ $stones ->
    [0] 没有棋子
   *[other] { $members }
}。

## The player cards

player-name = { $who ->
    [black] 黑方
    [white] 白方
    [computer] 电脑
   *[you] 你
}
computer-name = 电脑·{ level }
kyu = { $number }级
dan = { $number }段
level = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [none] 双人对弈
   *[other] { $level }
}
plays-color = { $color ->
    [black] 执黑
   *[white] 执白
}
card-turn = { $who ->
    [you] 轮到你了
   *[other] 轮到落子
}
card-thinking = 思考中…
card-passed = 停了一手
card-resigned = 已认输
captured = { $stones ->
    [0] 还没有提子
   *[other] 已提{ $stones }子
}
captures-note = 提子不计分，只算地盘。
sum-area = 棋子{ $stones }＋空{ $area }
sum-bonus = { $handicap ->
    [0] ＋贴目{ $komi }
   *[other] ＋贴目{ $komi }＋让子{ $handicap }
}
sum-territory = 空{ $area }＋提子{ $stones }
prisoners-note = 每颗提子算一目。
total = { $points }

## Turns

to-play = { $who ->
    [computer] 电脑正在思考…
    [black] 轮到黑方
    [white] 轮到白方
   *[you] 轮到你了
}
first-move-advice = 把棋子下在两条线的交叉点上。围的地盘多就能赢。
passed = { $who ->
    [black] 黑方停了一手
    [white] 白方停了一手
   *[computer] 电脑停了一手
}
passed-advice = 你也停一手就终局计分；如果还有便宜可占，就继续下。
took-stones = { $who ->
    [you] 你
    [black] 黑方
    [white] 白方
   *[computer] 电脑
}提了{ $stones }子。
aimed = 再点一下{ $point }即可落子
aimed-advice = 也可以点别处，重新选点。
premove = 你的下一手已记下：{ $play }。
moves = 已下的棋
no-moves = 每一手棋都会列在这里。
looking-back = 你正在回看之前的局面，对局本身没有改变。
play-out-advice = { $whose ->
    [yours] 电脑会设法提掉你带标记的棋子。你可以防守，或停一手。
    [theirs] 如果带标记的是死子，就把它们提掉，然后停一手。
    [both] 提掉电脑带标记的棋子，守住你自己的，然后停一手。
    [people] 试着提掉或救活带标记的棋子，然后双方各停一手。
   *[none] 没有存在争议的棋子。无棋可下时就停一手。
}

## Moves that the rules forbid

occupied = 这个点上已经有棋子了
occupied-advice = 棋子落下后不能移动。请选一个空点。
suicide = 下在那里没有气
suicide-advice = { $stones ->
    [1] 下在那里，你的棋子旁边没有空点，也提不掉对方的子。
   *[other] 下在那里，你这{ $stones }颗子旁边就没有空点了，也提不掉对方的子。
}
ko = 劫：不能马上提回
ko-advice = 那样会重复局面。先在别处下一手，之后才能提标记的棋子。
lone-suicide-advice = 这种规则允许块子自杀，但不允许单子自杀。
situational-advice = 局面会和第{ $move_number }手之后完全相同，而且轮到同一方。请先下别处。
superko = 这样会重复之前的局面
superko-advice = 棋盘会和第{ $move_number }手之后完全一样。请先下在别处。

## The end of the game

open-borders = 你的边界还没封住
open-borders-advice = 没围住的地不算数。请堵上标出的缺口：{ $points }。
pass-anyway = 仍要停一手
nothing-left = 每个点都有归属了。停一手，就可以数子了。
hopeless = { $who ->
    [you] 这局很难挽回了。谁都会遇到这种情况。
   *[computer] 下得好！电脑已经追不上了。
}
concede = 到此结束
count-steps = 一步一步数
count-back = 上一步
count-next = 下一步
count-step = { $what ->
    [area] { color-name }在这里围了 { points }
    [area-dead] { color-name }在这里连同死子围了 { points }
    [stones] { color-name }的活子：{ points }
    [prisoners] { color-name }的提子：{ points }
    [komi] 后下的一方得到贴目：{ points }
   *[handicap] 让子的补偿：{ points }
}
count-result = 黑方 { $black }，白方 { $white }。{ $lead }。
count-total = { color-name }目前共 { points }。
estimating = 双方都停了一手，正在计分…
estimating-advice = 正在找死子，也就是逃不掉、终究会被提的棋子。
leads = { $who ->
    [you] 你
    [computer] 电脑
    [black] 黑方
   *[white] 白方
}领先{ points }
points = { $points }目
scoring-advice = { $dead ->
    [0] 看起来没有死子。点一块棋可将它标为死子，或直接确认。
   *[other] 打叉的是死子，它们逃不掉了。点一块棋可更改，或直接确认。
}
won = { $who ->
    [you] 你赢了
    [computer] 电脑赢了
    [black] 黑方赢了
   *[white] 白方赢了
}
won-by = { won }{ points }
counted-advice = 每颗活子、每个围住的点各算一目。{ $handicap ->
    [0] 白方后下，另加贴目{ $komi }。
   *[other] 白方另加贴目{ $komi }和让子补偿{ $handicap }。
}
resigned = { $who ->
    [you] 你认输了。
    [computer] 电脑认输了。你也可以继续下到终局再计分。
    [black] 黑方认输了。
   *[white] 白方认输了。
}
counted-territory-advice = 围住的每个空点、每颗提子或死子各算一目。白方另加贴目{ $komi }。
no-removal-advice = 这种规则下，盘上的棋子都算活子。可以实战解决提掉死子，或者确认。
play-out-is-free = { $advice }这些棋不损目，计分时会撤回。
no-result = 本局无胜负
long-cycle = 同一局面反复出现，双方互不相让。
out-of-time = { $who ->
    [black] 黑方超时。
    [white] 白方超时。
   *[you] 你超时了。
}
unsettled = 有些棋子死活未定
unsettled-advice = 标着?的棋子还可活可死。实战解决吧。

## For screen readers

color-name = { $color ->
    [black] 黑方
    [white] 白方
   *[random] 随机
}
announce-move = { color-name }下在{ $point }{ $stones ->
    [0] {""}
   *[other] ，提掉了{ $stones }颗子
}。
announce-pass = { color-name }停了一手。
announce-undo = 已悔棋。{ $prompt }
announce-toggle = { $point }的那块棋已标为{ $status ->
    [dead] 死棋
   *[alive] 活棋
}。{ $prompt }
announce-prompt = { $headline }。{ $advice }

## Buttons, and the questions that they ask

pass = 停一手
undo = 悔棋
resign = 认输
confirm = 确认
play-it-out = 实战解决
play-on = 继续下
rematch = 再来一局
keep-playing = 继续对局
ask-pass = 结束对局吗？
ask-pass-detail = 电脑刚停了一手。如果你也停一手，对局就会结束并开始计分。
ask-pass-yes = 停一手并计分
ask-resign = 这局要认输吗？
ask-resign-detail = { $who ->
    [black] 黑方认输，白方获胜。
    [white] 白方认输，黑方获胜。
   *[you] 你认输，电脑获胜。
}
ask-replace = 开始新对局吗？
ask-replace-detail = 你还有一局没下完。它会保留在“棋谱”里。
ask-replace-yes = 开始新对局

## New game and settings

board-size = 棋盘大小
size-name = { $size }路
size-note = { $size ->
    [9] 下得快，适合入门
    [13] 大小适中
   *[19] 标准棋盘
}
opponent = 对手
level-note = { $level ->
    [easy] { $rank }。像初学者一样下棋。
    [medium] { $rank }。会吃子，也会逃子。
    [hard] 高于5段。用足思考时间。
   *[none] 在这台设备上轮流下。
}
opponent-rank = 或选择任意段级位
ranks-note = 段级位只是大致水平，各个平台也不相同。
play-my-level = 与同水平对局
suggestion = { $run ->
    [wins] 你已连胜 { $games } 局。要挑战“{ level }”吗？
   *[losses] 和“{ level }”下，会更势均力敌。
}
try-handicap = 先摆 { $stones } 子再下
try-level = 试试“{ level }”
your-color = 你执哪一方
handicap = 让子
handicap-note = 黑方先摆上几颗子，然后由白方先下。
handicap-stones = { $stones ->
    [0] 不让子
   *[other] { $stones }子
}
more-options = 更多选项
any-size = 任意路数
rules = 规则
rule-set = { $rules ->
    [japanese] 日本
    [korean] 韩国
    [aga] AGA
    [new-zealand] 新西兰
    [tromp-taylor] Tromp-Taylor
   *[chinese] 中国
}
rules-name = { rule-set }规则
rules-note = { $rules ->
    [japanese] 数空和提子，不数自己的棋子。
    [korean] 数空和提子，不数自己的棋子。
    [aga] 子空皆地，美国围棋协会的规则。
    [new-zealand] 子空皆地，允许自杀。
    [tromp-taylor] 死子必须提掉，允许自杀。
   *[chinese] 子空皆地。
}
komi = 贴目
free-handicap = 让子由黑方自由摆放
place-handicap = 还要摆{ $stones }颗让子
place-handicap-advice = 黑方可以摆在任何位置，然后白方先下。
clock = 计时
clock-kind = { $kind ->
    [absolute] 包干制
    [fischer] 加秒制
    [byo-yomi] 读秒
    [canadian] 加拿大读秒
   *[none] 不计时
}
clock-main = 基本用时（分钟）
clock-increment = 每手加时（秒）
clock-period = 每次读秒（秒）
clock-periods = 读秒次数
clock-stones = 每段须下手数
clock-note = 看不到棋盘时，计时会暂停。
clock-sound = 用声音提醒
clock-left = { $stage ->
    [periods] 剩余{ $time }，读秒{ $count }次。
    [stones] 剩余{ $time }，须下{ $count }手。
   *[main] 剩余{ $time }。
}
clock-warning = { color-name }还剩{ seconds }。
start-game = 开始对局
think-time = “困难”的思考时间
think-time-note = 每一手的用时。时间越长，“困难”就越强。
seconds = { $seconds }秒
language = 语言
language-automatic = 跟随浏览器
language-unavailable = 无法加载该语言。请检查网络连接，然后重新选择。
theme = 主题
theme-name = { $theme ->
    [light] 浅色
    [dark] 深色
   *[system] 跟随设备
}
sound = 声音
vibration = 振动
coordinates = 坐标
move-numbers = 手数
second-tap = 点两下才落子
second-tap-name = { $when ->
    [always] 总是
    [never] 从不
   *[automatic] 屏幕较小时
}

## Alerts

storage-blocked = 浏览器暂时不允许Hoshi保存。你可以继续下，Hoshi会继续尝试。
storage-full = 设备存储空间已满，无法保存新内容。
storage-damaged = 部分已保存的数据无法读取，已另行存放。
game-forked = 这局棋在另一个标签页里也有进展。两个版本都已保存。
storage-newer = 部分数据来自更新版本的Hoshi，将保持原样。
storage-may-be-deleted = 浏览器可能删除棋谱（Safari为7天未访问后）。
export = 导出
bad-link = 链接指定了{ $name }“{ $value }”，但{ $name ->
    [size] 路数只能是2至19
    [level] 难度只能是easy、medium、hard、30k 至 5d、1至12或none
    [rules] 规则只能是chinese、japanese、korean、aga、new-zealand或tromp-taylor
    [komi] 贴目以半目为单位，正负不超过361
   *[color] 颜色只能是black或white
}。
engine-down = 电脑对手无法启动。Hoshi会继续尝试，请检查网络连接。
engine-slow = 电脑对手还在加载。
engine-no-network = 神经网络未能下载，电脑暂时较弱。Hoshi正在重试。
fatal-no-wasm = Hoshi需要WebAssembly，但这个浏览器不支持或已将其关闭。请使用较新的Chrome、Edge、Firefox或Safari。
fatal-old-browser = 这个浏览器太旧，无法运行Hoshi。请使用Safari 16、Chrome或Edge 108、Firefox 121或更新的版本。
fatal-download = 无法加载Hoshi。请检查网络连接，然后刷新页面。
fatal-crash = 抱歉，Hoshi出错了。请刷新页面以继续。你可以先把对局保存为文件。
fatal-reload = 刷新
fatal-save = 保存对局

## How to play

help-intro = 围棋在日本叫Go，在韩国叫Baduk，已有2500多年的历史。它的目标很简单：在棋盘上围出比对手更大的地盘。
help-turns = 轮流落子
help-turns-text = 黑方先下。轮到你时，把一颗棋子下在空的交叉点上，边上和角上的点也可以下。棋子落下后不能移动，但可能被提掉。
help-turns-figure = 开局下了三手。圆圈标出的是最后一手。
help-sizes = 棋盘大小
help-sizes-text = 各种棋盘的规则都一样。9路下得快，适合入门；19路是标准棋盘；13路介于两者之间。
help-liberties = 气
help-liberties-text = 紧挨着棋子的空点就是它的气：只算上下左右，不算斜向。沿线相连的同色棋子组成一块棋，共用它们的气。
help-liberties-figure = 黑子有四口气。边上的那块白棋也有四口气。
help-captures = 提子
help-captures-text = 堵住一颗子或一块棋的最后一口气，就能把它从棋盘上提掉。一块棋只剩一口气，叫作被打吃：不马上救，就会被提。
help-captures-figure = 这块白棋正被打吃……
help-captures-after = ……黑方把它提掉了。
help-suicide = 禁入点
help-suicide-text = 如果落子后自己的棋没有气，就不能下在那里，除非这一手能提子。所以，一块棋只要围住两个分开的空点（叫作眼），就永远不会被提。
help-suicide-figure = 两只眼白方都不能下，所以黑棋活了。
help-ko = 劫
help-ko-text = 任何一手都不能让本局之前的局面重现。这在打劫时最要紧，否则双方会没完没了地互提一子。你的子在劫中被提后，要先在别处下一手，之后才能提回。
help-ko-figure = 黑方可以提掉这颗白子……
help-ko-after = ……白方不能马上提回。
help-passing = 停一手
help-passing-text = 当你的边界都已封好，再下也得不到好处时，就停一手。双方接连停一手，对局就结束。
help-scoring = 计算胜负
help-scoring-text = 你在棋盘上的每颗棋子，以及只被你围住的每个空点，各算一目。逃不掉的棋子是死子，算作对方的地盘。提掉的子不计分。Hoshi会标出看起来已死的棋子。如有异议，可以点那块棋来更改，或选“实战解决”在棋盘上见分晓。
help-scoring-figure = 黑方有{ $black }目。白方有{ $white }目，那颗孤零零的白子是死子。
help-komi = 贴目
help-komi-text = 先下的一方占优，所以白方额外得到7.5目作为后下的补偿，叫作贴目。有了这半目，就不会出现和棋。让子棋中，黑方先摆2至9颗子，白方先下，得到0.5目贴目，每让一子再加一目。
help-rules-text = 你的对局采用{ rules-name }，本页按这种规则讲解。课程采用中国规则。
help-suicide-allowed = 自杀
help-suicide-allowed-text = 你可以填掉自己一块棋的最后一口气，这块棋随即被提走。但单独一颗子不能下在没有气的地方，除非能提子。所以有两只眼的棋永远不会被提。
help-simple-ko-text = 打劫时，两颗子可以无休止地互相提。所以你的子在劫中被提后，要先下别处，才能提回。如果三劫等更长的循环反复出现，本局无胜负。
help-situational-ko-text = 任何一手棋都不能重现轮到同一方下的先前局面。这在打劫时最重要：两颗子可以无休止地互相提。你的子在劫中被提后，要先下别处，才能提回。
help-territory-text = 只被你围住的每个空点，以及你提掉的每颗子，各算一目。逃不掉的棋子是死子，算作提子。自己的棋子不算目，所以在自己的空里多下一手就损一目。双活的棋没有目。不同意Hoshi的标记，可以点那块棋，或者选“实战解决”，这不会损目。
help-no-removal-text = 你在棋盘上的每颗棋子，以及只被你围住的每个空点，各算一目。提掉的子不计分。终局时不拿走死子，所以停一手之前要把自己地盘里的死子提掉。
help-no-removal-figure = 黑方有{ $black }目。白方有{ $white }目。
help-other-komi-text = 先下的一方占优，所以白方得到补偿，叫作贴目，通常是{ $komi }目。贴目是整数时可能和棋。让子棋中，黑方先摆2至9颗子，白方先下，贴目0.5。{ help-compensation }
help-compensation = { $compensation ->
    [all] 每颗让子白方另得一目。
    [all-but-one] 从第二颗让子起，每颗白方另得一目。
   *[none] 白方不因让子另得目数。
}
help-levels = 难度
help-levels-text = “简单”像初学者一样下棋，可以从它开始。“中等”会吃子，被打吃时也会逃。“困难”会用足思考时间，时间可在设置中修改。“新对局”里还有从最弱的30级，经1级、1段，直到5段的所有段级位。{ ranks-note }
help-tapping = 落子操作
help-tapping-text = 轻点或单击一个点即可落子。在小触摸屏上，13路和19路需要点两下：第一下选点，再点同一处才落子。使用键盘时，用方向键移动，按Enter落子。按“?”可听取光标处那块棋的情况，按Tab可输入坐标。
credits = 致谢
credits-text = 电脑使用的神经网络是Hoshi自己的。它学习了KataGo的一个网络所作的判断。KataGo是David J. Wu等人开发的开源围棋引擎。
credits-notice = KataGo的许可证

## Lessons. The player is always Black.

lessons = 边下边学
lessons-text = 从第一颗棋子开始的一条路：每课约一分钟，中间穿插小对局。
lessons-offer = 第一次下围棋？从这里开始
lessons-start = 开始学习
lessons-continue = 继续学习
lessons-all = 全部课程
lesson-done = 已完成
title-lesson = { $lesson }：Hoshi
lesson-place = 第 { $lesson }/{ $lessons } 步 · 第 { $problem }/{ $problems } 题
lesson-right = 对了！
lesson-wrong = 还不对
next-problem = 下一题
next-lesson = 下一课
course-play = 对局：{ $game }
course-game = { $stones ->
    [0] { size-name } 对局
   *[other] { size-name }，让 { $stones } 子
}
course-next = 下一步
course-skip = 跳过这一局
capture-go = 吃子棋
capture-go-advice = 吃子棋：先吃到一颗子就赢。小心别被吃！
capture-go-over = 先吃到子的一方获胜。
lesson-link = 课程：{ $lesson }
first-game = 下一盘分先棋
lesson-goal = 目标
lesson-goal-text = 你执黑，和白方轮流下。围得多的一方获胜。
lesson-liberties = 气
lesson-liberties-text = 沿线紧挨着棋子的空点就是它的气。沿线相连的棋子组成一块棋，共用这些气。
lesson-capture = 提子
lesson-capture-text = 一块棋只剩一口气，就是被打吃。堵住这口气，就能把它提掉。
lesson-escape = 逃出打吃
lesson-escape-text = 被打吃的棋需要更多的气。接着它长出一子，或者提掉围住它的棋子。
lesson-connect = 连接
lesson-connect-text = 连在一起的棋子共用气，不容易被吃。连好自己的棋，切断白棋。
lesson-suicide = 禁入点
lesson-suicide-text = 如果落子后自己的棋没有气，就不能下在那里，除非这一手能提子。
lesson-ko = 劫
lesson-ko-text = 在劫里，双方可以没完没了地互提一子。所以不能马上提回，要先在别处下一手。
lesson-ladders = 征子
lesson-ladders-text = 征子就是连续打吃，把对方一路赶到棋盘边上。如果路上有白子，征子就不成立。
lesson-eyes = 两只眼
lesson-eyes-text = 眼是一块棋内部的空点。有两只分开的眼，这块棋就永远不会被提。
lesson-seki = 双活
lesson-seki-text = 有时谁先紧公气，谁就会被提。于是谁也不下，两块棋都活了。这就是双活。
lesson-passing = 何时停一手
lesson-passing-text = 边界都已封好，再下也得不到好处时，就停一手。双方接连停一手，对局就结束。
lesson-dead = 死子
lesson-dead-text = 终局时，既逃不掉又做不出两只眼的棋子是死子。计分前要先把它们拿掉。
lesson-counting = 计算胜负
lesson-counting-text = 每颗活子，以及只被你围住的每个点，各算一目。白方另有7.5目贴目。
lesson-opening = 布局
lesson-opening-text = 先角，后边，再中腹：棋盘的边能帮你围地。从三线或四线下起。
lesson-shape = 好形与愚形
lesson-shape-text = 好形用更少的子做更多的事。像空三角这样挤成一团的棋，气少，也没有眼。
lesson-sente = 先手
lesson-sente-text = 对方必须应的一手叫先手：应完之后又轮到你。
lesson-endgame = 官子
lesson-endgame-text = 比一比每个地方自己下和白方下差多少，先下最大的。
task-place = 轮到你了：点一个交叉点
right-place = 接着白方也下了一手。棋子落下后不能移动。
wrong-place = 请在棋盘上放一颗子。
task-surround = 堵上你墙上的缺口
right-surround = 墙后面的点都是你的。你比白方多！
wrong-surround = 白方从 { $reply } 进来了。
task-corner = 占据空角
right-corner = 两条边就是现成的墙。
wrong-corner = 白方在 { $reply } 占了角。请下在离两边都是三线或四线的地方。
task-extend = 沿边拆二：中间空两路
right-extend = 这两颗子很难被切断，也有做眼的空间。
wrong-extend = 白方在 { $reply } 逼了过来。请留在三线，跳过两个点。
task-mouth = 不用粘，护住断点
right-mouth = 这是虎口：白子一进去就被打吃。
wrong-mouth = { $reply ->
    [none] 这样也安全，但对做眼帮助较小。试试从三面围住这个点。
   *[other] 白方在 { $reply } 切断。
}
task-hane = 扳住二子头
right-hane = 白棋只剩两口气，只能走成愚形。
wrong-hane = 白方在 { $reply } 长出，领先了一步。
task-sente = 下一手白方必须应的棋
right-sente = 白方必须救标记的子，于是又轮到你了。
wrong-sente = 这手没有威胁，白方可以自由地下在 { $reply }。
task-larger = 还剩两处，下大的那个
right-larger = 你下了大的，把小的留给了白方。
wrong-larger = 白方下到了大的：{ $reply }。
task-liberties = 点出标记棋子的每一口气
liberties-found = 找到{ $found }口了，还有。
right-liberties = 这块棋有{ $liberties }口气。
wrong-liberties = { $play }不是紧挨着这块棋的空点。斜向的不算。
task-capture = 提掉标记的棋子
right-capture = 你堵住了它的最后一口气，把它提掉了。
wrong-capture = 它的最后一口气还在。白方下在{ $reply }，就把它救走了。
task-save = 救出标记的棋子
right-save = 你的棋逃出了打吃，白方吃不到它了。
wrong-save = 你的棋仍被打吃。白方下在{ $reply }，就把它提掉了。
task-connect = 把标记的棋子连起来
right-connect = 现在它们连成一块了。
wrong-connect = 白方下在{ $reply }，把它们切断了。
task-cut = 切断标记的棋子
right-cut = 现在白方得照顾两块棋了。
wrong-cut = 白方下在{ $reply }，就连成一块了。
task-forbidden = 点出黑方不能下的空点
right-forbidden = 黑子下在那里没有气，也提不掉任何子。
wrong-forbidden = 黑方可以下在{ $play }：{ $captures ->
    [0] 棋子在那里有气。
   *[other] 这一手能提子，提完就有气了。
}
task-threat = 白方提了劫。先威胁标记的棋子
right-threat = 白方必须应你的打吃。局面变了，你就可以把劫提回来。
wrong-threat = 这一手威胁不到标记的棋子。白方在{ $reply }消劫。
task-ladder = 找准打吃的方向，用征子吃棋
right-ladder = 每一手都是打吃，直到白棋无路可逃。数字表示落子顺序。
wrong-ladder = { $reply ->
    [none] 这不是打吃，白棋不必逃。
   *[other] 从那边打吃，白方在{ $reply }长出，就逃掉了。
}
task-live = 给标记的棋做出两只眼
right-live = 两只眼白方都不能下，这块棋彻底活了。
wrong-live = 白方抢到{ $reply }的要点。你的棋只有一只眼，死了。
task-kill = 别让标记的棋做出两只眼
right-kill = 即使白方提掉那颗子，也只剩一只眼。这块棋死了。
wrong-kill = 白方下在{ $reply }，做出两只眼，活了。
task-wait = 标记的棋有好棋可下吗？没有就停一手
right-wait = 谁先下在里面，谁就会被提，所以两块棋都活。
wrong-wait = { $reply ->
    [none] 那个点已经是你的了，下在那里没有好处。
   *[other] 这样你自己的棋就被打吃了。白方在{ $reply }把它提掉。
}
task-seki = 用双活救出标记的棋子
right-seki = 现在白方如果紧气，你就能提掉整块白棋。双方都活了。
wrong-seki = 白方下在{ $reply }，你的棋就救不活了。
task-close = 下最后一手有用的棋，没有就停一手
right-close = 你的边界封好了，里面的地盘都是你的。现在可以停一手了。
wrong-close = { $border ->
    [closed] 边界是封好了，但少了一目。白方占了{ $reply }。
   *[open] 你的边界还没封好。白方占了{ $reply }的缺口。
}
task-pass = { task-close }
right-pass = 每个点都有了归属，再下也没有好处。
wrong-pass = 边界都封好了。下在自己的地盘里没有好处，下在白方的地盘里又活不了。
task-dead = 双方都停了一手。点出死棋
right-dead = 它没有空间做两只眼，所以它占的点都归对方。
wrong-dead = { $stones ->
    [0] { $play }是空点。请点一颗棋子。
   *[other] 那块棋是活的：它有两只眼，或者有空间做出两只眼。
}
task-count = 黑方有多少目？
right-count = { sum-area }，共{ $total }目。
wrong-count = 数一数每颗活的黑子，再加上每个有黑色小方块或白方死子的点。
task-komi = 算上贴目，白方有多少目？
right-komi = { sum-area }＋贴目7.5，共{ $total }目。
wrong-komi = 数一数每颗白子和每个有白色小方块的点，再加上7.5。

## Problems. `$certainty` is proved or likely.

problems = 练习题
problems-text = 一千多道题，从第一次吃子到高难死活，按你的水平挑选。
problems-start = 开始做题
problems-open = 打开自己的题（SGF）
problems-solve = 当作题目来做
problems-standing = 已解出{ $solved }题。你的等级分：{ $rating }。
problems-loading = 正在加载题目…
problems-unavailable = 题目下载失败。Hoshi会继续尝试，请检查网络连接。
problem-missing = 找不到那道题，换一道给你。
problem-kinds = 题目类型
problem-kind = { $kind ->
    [capture] 吃子
    [escape] 逃子
    [ladder] 征子
    [net] 枷吃
    [snapback] 倒扑
    [connect] 连接
    [cut] 切断
    [live] 做活
    [kill] 杀棋
    [race] 对杀
    [ko] 打劫
    [seki] 双活
   *[all] 全部类型
}
problem-number = 第{ $number }/{ $problems }题
problem-difficulty = 难度{ $rating }
problem-rating = 你的等级分：{ $rating }
problem-goal = { $goal ->
    [capture] { color-name }先，吃掉对方
    [kill] { color-name }先，杀棋
    [save] { color-name }先，救出棋子
    [live] { color-name }先，做活
    [live-ko] { color-name }先，劫活
    [kill-ko] { color-name }先，劫杀
    [live-seki] { color-name }先，双活
    [kill-seki] { color-name }先，做成双活
   *[unknown] { color-name }先
}
problem-advice = { $goal ->
    [capture] 吃住带标记的棋子，别让它们逃掉。
    [kill] 不让带标记的棋做出两只眼。
    [save] 带标记的棋子有危险，把它们救出来。
    [live] 确保带标记的棋有两只眼。
    [live-ko] 带标记的棋不能净活，但可以打劫。
    [kill-ko] 带标记的棋不能净杀，但可以打劫。
    [live-seki] 想办法让带标记的棋与对方共用公气。
    [kill-seki] 带标记的棋杀不死，但可以破掉它的眼。
   *[unknown] 找出最佳的一手。
}
problem-result = { $goal ->
    [capture] 这些棋子逃不掉了。
    [kill] 这块棋死了。
    [save] 棋子安全了。
    [live] 这块棋活了。
    [live-ko] 这块棋的死活取决于打劫。
    [kill-ko] 这块棋的死活取决于打劫。
    [live-seki] 双活：谁也吃不掉谁。
    [kill-seki] 双活：谁也吃不掉谁。
   *[unknown] 这是文件给出的答案。
}
problem-hint-one = 正解是{ $points }。
problem-failure = { $goal ->
    [capture] 现在这些棋子有办法抵抗了。
    [kill] 现在这块棋不能净杀了。
    [save] 现在这些棋子不能安全逃出了。
    [live] 现在这块棋不能确保两只眼了。
    [live-ko] 最好的劫没有了。
    [kill-ko] 最好的劫没有了。
    [live-seki] 双活不成了。
    [kill-seki] 双活不成了。
   *[unknown] {""}
}
problem-none = Hoshi在这里找不到题目
problem-none-advice = 文件没有标出正解，也没有哪块棋的死活取决于下一手。
problem-checking = 计算中…
problem-hint = 正解是其中之一：{ $points }。
problem-answer = { color-name }应在{ $point }。
problem-no-answer = { color-name }甚至不必应。
problem-unlisted = 文件没有把这一手列为正解。
problem-unproved = Hoshi没有证明这一点。
problem-line = 手顺：{ $moves }。
problem-go-on = { $certainty ->
    [likely] 大概没错，继续
   *[proved] 不错，继续
}
problem-solved = { $certainty ->
    [likely] 大概是对的
   *[proved] 解出来了！
}
problem-failed = { $certainty ->
    [likely] 这手大概不行
   *[proved] 这手不行
}
problem-shown = { $certainty ->
    [likely] 可能的正解
   *[proved] 正解
}
problem-upset = { $certainty ->
    [likely] 这些棋子也许能活
   *[proved] 这一方撑得住
}
problem-captured = 棋子被提掉了
problem-resist = 现在你来下{ color-name }
problem-resist-advice = 随便试一手，看看对方怎么应。
problem-try-other = 试下{ color-name }
problem-solution = 正解
problem-skip = 跳过
problem-next = 下一题

## Why a group of a count is dead

why = 为什么是死子？
why-offer = 为什么？
why-groups = 死棋
why-group = { $point }处
why-dead = { $certainty ->
    [likely] 这些棋子看来是死的
   *[proved] 这些棋子是死的
}
why-dead-advice = 它们做不出两只眼。看看它们会怎样被提掉。
why-alive-advice = 回去把它们标为活棋，或者实战解决。
why-try = 试着救活带标记的棋子
why-save = 试着救活
why-show = 再看一遍
why-back = 回到数子

## A network that the player brings

network = “困难”使用的神经网络
network-own = 正在这台设备的处理器上使用Hoshi自带的神经网络。
network-guest = 你的神经网络：{ $name }（在这台设备的{ $device ->
    [gpu] 显卡
   *[cpu] 处理器
}上运行）
network-loading = 正在加载神经网络…
network-load = 加载文件…
network-remove = 改用Hoshi自带的
network-note = “困难”、分析和复盘可以使用大多数不超过100 MB的KataGo神经网络。文件只保存在这台设备上。
network-refused = { $fault ->
    [not-a-network] 该文件不是KataGo神经网络。
    [too-large] 该神经网络超过了100 MB。
    [truncated] 该文件不完整，请重新下载。
    [unsupported] Hoshi无法运行这种神经网络：{ $detail }。
    [memory] 这台设备的内存不足以运行该神经网络。
   *[corrupt] 该文件已损坏：{ $detail }。
}“困难”将继续使用{ $name ->
    [none] Hoshi自带的神经网络
   *[other] { $name }
}。

## Help during a game

tools = 提示及更多
help-note = “棋谱”会标明你在哪些对局用过辅助。
hint = 提示
estimate = 形势判断
aid-liberties = 显示打吃和气
aid-liberties-note = 标出只剩一口气的棋。点一颗棋子可查看它的气。
aid-coach = 教练
aid-coach-note = 在你下出损失大的棋时提醒你，并让你悔棋。
finding-hints = 正在寻找好棋…
hints = 推荐下法
estimating-score = 正在判断形势…
estimate-advice = 方块表示每个点可能归谁。方块越大，把握越大。
about-lead = { $points ->
    [0] 双方形势接近
   *[other] { color-name }领先约{ points }
}
coach-checking = 教练正在看你这手棋…
coach-warning = 这手棋大约亏{ points }
keep-move = 就这样下
take-back = 悔棋重下
liberties = { $liberties ->
    [1] 这块棋只有1口气：正被打吃
   *[other] 这块棋有{ $liberties }口气
}
liberties-advice = 气就是紧挨着它的空点：{ $points }。
in-atari = { $stones ->
    [1] 标记的这颗子
   *[other] 标记的这些棋子
}正被打吃：再下一手就能提掉。
stones = { $stones }颗子
zone = { $zone ->
    [top-left] 左上角
    [top] 上边
    [top-right] 右上角
    [left] 左边
    [right] 右边
    [bottom-left] 左下角
    [bottom] 下边
    [bottom-right] 右下角
   *[centre] 中腹
}
a-pass = 停一手
motive-nothing-left = 停一手：已经没有便宜可占了。
motive-captures = { $play }提掉{ stones }。
motive-saves = { $play }救出被打吃的{ stones }。
motive-atari = { $play }打吃，威胁提子。
motive-connects = { $play }连接你的棋子。
motive-cuts = { $play }切断对方的棋子。
motive-takes-corner = { $play }占据空角。
motive-closes-border = { $play }封好你的边界。
motive-defends = { $play }补强你的弱棋。
motive-attacks = { $play }攻击对方的弱棋。
motive-lives = { $play }保住你带标记的棋子。
motive-kills = { $play }吃住带标记的棋子。
motive-invades = { $play }打入对方在{ zone }的地盘。
hint-size = 这手棋约值{ points }。
motive-builds = { $play }扩大你在{ zone }的地盘。
motive-reduces = { $play }侵消对方在{ zone }的地盘。
motive-claims = { $play }抢占{ zone }的地盘。

## Mistakes. `$color` is the opponent of the side that made one.

mistake = 第{ $number }手：{ color-name }{ $play }，约亏{ points }
better = { $same ->
    [yes] 自己先下在那里更好。
   *[no] 更好的下法是{ $better }。
}
reason-passed-early = 棋还没下完：{ $better }仍然值得下。
reason-ran-in-ladder = 这里逃不掉：{ color-name }会像征子那样连续打吃，提掉这{ stones }。{ better }
reason-chased-in-vain = 这个征子不成立：{ color-name }在{ $answer }长出就逃掉了。{ better }
reason-self-atari = 这手棋让{ $stones ->
    [1] 刚下的子
   *[other] 自己的{ $stones }颗子
}陷入打吃{ $detail ->
    [yes] ，{ color-name }把{ them }提掉了
   *[no] ，只剩一口气
}。{ better }
them = { $stones ->
    [1] 它
   *[other] 它们
}
reason-left-in-atari = 这手棋没管被打吃的{ stones }{ $detail ->
    [yes] ，{ color-name }把{ them }提掉了
   *[no] {""}
}。解救的办法是{ $better }。
reason-missed-capture = 错过了吃子的机会：下{ $better }本可以吃掉{ stones }。
reason-two-eyes = 这手之后，{ color-name }可以杀死你在{ zone }的棋。下{ $better }本可以做出两只眼。
reason-group-died = { $detail ->
    [yes] 这手之后，你在{ zone }的棋怎么下都活不了。下{ $better }就能活。
   *[no] 这手之后，{ color-name }可以吃掉你在{ zone }的{ stones }。下{ $better }本可以保住{ them }。
}
reason-missed-kill = { $detail ->
    [yes] 这手之后，{ color-name }在{ zone }的棋就活了。下{ $better }的话，对方怎么应都是死棋。
   *[no] 这让{ color-name }有机会救出{ zone }的{ stones }。下{ $better }本可以吃掉{ them }。
}
reason-weak-group = { $detail ->
    [yes] 这手棋没管你在{ zone }的弱棋。下{ $better }本可以补强它。
   *[no] 这手之后，你在{ zone }的弱棋仍有危险。下{ $better }对它帮助更大。
}
reason-missed-attack = { color-name }在{ zone }有一块弱棋，本该下{ $better }攻击它。
reason-useless-atari = 这手打吃没有用：{ color-name }下在{ $answer }就逃掉了。{ better }
reason-atari = { $detail ->
    [yes] 错过了{ $better }这手严厉的打吃。
   *[no] 这样你的气太紧：{ color-name }会在{ $answer }打吃。{ better }
}
reason-unanswered-contact = { color-name }刚刚紧贴着你带标记的棋子下了一手，你需要在{ $better }应。
reason-needless-defence = 这里不需要补棋：即使{ color-name }先下，你带标记的棋子也很安全。{ better }
reason-took-dead-stones = 带标记的棋子已经逃不掉了，不必急着吃。{ better }
reason-missed-cut = 错过了切断的机会：下{ $better }本可以分开{ color-name }带标记的棋子。
reason-overplay = 这手棋太过分了：带标记的棋子多半会被吃掉。{ better }
reason-empty-triangle = 这手棋下成了空三角，这种棋形效率低，气也少。{ better }
reason-dumpling = 这手棋下成了团子：棋子挤成一堆，做不出眼。{ better }
reason-head-of-two = 这让{ color-name }可以在{ $answer }扳你的二子头。{ better }
reason-too-low = 这么早下在这里太低了：靠近边线的棋子围不到多少地。{ better }
reason-small-move = { $small ->
    [0] 这手棋几乎没有得到好处
    [1] 这手棋约值1目
   *[other] 这手棋约值{ $small }目
}，而{ zone }的{ $better }还空着，约值{ $large }目。
reason-lost-sente = { color-name }的上一手暂时不用应。应了就让出了先手，{ color-name }可以抢到{ $answer }。{ better }
reason-missed-sente = { $better }是先手：{ color-name }在{ $reply }应了之后，你仍然可以下这里。
reason-invasion = { $detail ->
    [yes] 错过了打入的机会：下{ $better }可以闯进{ color-name }在{ zone }的地盘。
   *[no] 这让对方可以在{ $answer }打入你在{ zone }的地盘。{ better }
}
reason-reduction = { $detail ->
    [yes] 错过了侵消的机会：下{ $better }可以缩小{ color-name }在{ zone }的地盘。
   *[no] 这让对方可以在{ $answer }侵消，缩小你在{ zone }的地盘。{ better }
}
reason-key-point = { $better }是双方必争的要点，现在{ color-name }可以抢到了。
reason-too-slow = 这手棋离自己的棋子太近了。{ $better }朝标记的地方走得更远。
reason-own-area = 这手棋下在了自己的地盘里{ $detail ->
    [yes] 。{ $better }处的边界还没封好。
   *[no] ，那里不需要补棋。{ better }
}
reason-allowed-cut = 这让{ color-name }可以在{ $answer }切断你的棋。{ better }
reason-cannot-live = 这颗子在那里活不了：周围{ color-name }的棋太强了。{ better }
reason-on-the-edge = 这么早就下在棋盘边线上，几乎围不到地。{ better }
reason-lost-ground = 这让{ color-name }在{ zone }多得了约{ points }。{ better }
mistake-repeats = 第{ $numbers }手也错过了同一个点。
grade = { $grade ->
    [best] 最佳的一手。
    [good] 好棋。
    [inaccuracy] 小失误：约亏{ points }。
    [mistake] 失误：约亏{ points }。
   *[blunder] 大失误：约亏{ points }。
}

## The summary of a review. `$who` is you, black or white.

story-turning-point = 转折点是第{ $number }手{ $play }：{ $who ->
    [you] 你
    [black] 黑方
   *[white] 白方
}的胜率从{ $before }%降到了{ $after }%。
story-phase = { $phase ->
    [opening] 布局
    [middle] 中盘
   *[endgame] 官子
}：{ $points ->
    [0] 双方都没占到便宜
   *[other] { $who ->
        [you] 你
        [black] 黑方
       *[white] 白方
    }赚了约{ points }
}{ $clean ->
    [yes] ，你没有失误。真棒！
   *[no] 。
}
story-good = { $whose ->
    [you] 你的好棋
   *[both] 好棋
}：{ $all }手中有{ $good }手。
story-best = { $who ->
    [you] 你最精彩的一手是
    [black] 最精彩的一手是黑方的
   *[white] 最精彩的一手是白方的
}第{ $number }手{ $play }。
story-rank = { $who ->
    [you] 你
    [black] 黑方
   *[white] 白方
}下出了{ $low }到{ $high }的水平。一盘棋只能作大致参考。
story-theme = 接下来可以练一练：{ $theme ->
    [atari] 每次落子前，数一数周围棋子的气。
    [life] 下别处之前，先看看这块棋有没有空间做两只眼。
    [weak-groups] 找出棋盘上最危险的弱棋，先在它附近下。
    [cuts] 找出双方每一处可以切断的地方。
    [shape] 选择能让棋子互相配合、又不拥挤的点。
    [big-moves] 应棋之前先看看全盘，尽量保持先手。
   *[borders] 看看哪里的边界还没封好，抢先下到那里。
}

## Looking at a record

title-study = 复盘：Hoshi
review = 复盘
study-players = ⚫{ $black } ⚪{ $white }
study-komi = { $handicap ->
    [0] 贴目{ $komi }
   *[other] 贴目{ $komi }·让{ $handicap }子
}
study-game = 文件中的对局
study-start = 对局开始
study-move = 第{ $number }手：{ color-name }，{ $play }
study-broken = { $fault }Hoshi显示的是能读出的部分。
study-counting = 正在计分…
study-other-rules = 按{ $rules }，第{ $number }手是不允许的。这里照原样显示。
study-count = 按{ $rules }计算，打叉的算死子：
study-sum = { color-name }：{ $sum }＝{ $total }
study-other-result = 棋谱记录的结果：{ $result }。
study-games = 第{ $first }至{ $last }局…
encoding = 文字编码
encoding-offer = 文字是乱码？
encoding-note = 请选择显示正确的一项
encoding-unreadable = 用这种编码无法读取该文件。
study-missing = 这台设备上已经没有那局棋了。
study-bad-link = 这个链接已损坏或不完整，无法显示其中的对局。
won-how = { won }{ $how ->
    [r] （对方认输）
    [t] （对方超时）
    [f] （对方判负）
   *[other] {""}
}
draw = 本局和棋
even = 双方目数相同
step-first = 回到开头
step-back = 后退一手
step-forward = 前进一手
step-last = 跳到最后
step-slider = 手数
main-line = 主线
count = 计分
play-from-here = 从这里接着下
play-from-here-note = 你作为{ color-name }，与所选难度的电脑对弈。
review-game = 复盘本局
review-stop = 停止
review-resume = 继续复盘
review-progress = 正在复盘…
graph = 全局的形势变化。
graph-point = 第{ $number }手：{ $lead }。
no-mistakes = 复盘没有发现损失很大的棋。
show-mistakes = 查看{ $count }处失误
explain-mistake = 讲解这处失误
next-mistake = 下一处失误
done = 完成
try-again = 再试一次
show-answer = 看答案
puzzle = 轮到{ color-name }
puzzle-advice = 你能帮{ color-name }找到更好的一手吗？在棋盘上点出来。
puzzle-checking = 正在检查你这手棋…
puzzle-solved = 对了，{ $play }是好棋
puzzle-failed = 还不对：{ $play }大约亏{ points }
puzzle-retry = 换一个点试试。
puzzle-in-game = 实战下的是{ $play }。{ $reason }
exercise = 第 { $number } 手：{ $play } 损失约 { points }
show-me = 演示
line-punishment = { $play }之后可能的变化
line-better = 从{ $play }开始的更好变化
explaining = 正在细看这手棋…
summary = 总结
summary-title = 本局回顾
summary-advice = 每处失误都可以先试下更好的一手，再看原因。
show-move = 查看
review-line = 复盘此变化
review-again = 换一方复盘
which-side = 你执哪一方？
both-sides = 双方都复盘
score = { $points ->
    [0] 形势接近：{ color-name }胜率{ $chance }%。
   *[other] { color-name }领先约{ points }：胜率{ $chance }%。
}
point-candidate = { $best ->
    [yes] 最佳的一手
   *[no] 推荐下法
}
point-variation = 变化{ $letter }
point-label = 标记为{ $label }
point-mistake = 失误的一手
point-marked = 有标记

## The analysis board

analyse = 分析
analysis-board = 在分析棋盘中打开
analysing = 正在分析…
analysis-comment = { color-name }的最佳下法，以及领先目数和胜率：{ $moves }
tree = 变化树。可用方向键移动。
edit = 编辑与变化
more = 更多
comment = 评注
promote = 上移此变化
delete-variation = 从这一手起删除
undo-edit = 撤销
analysis-legend = 每个绿色的点显示{ color-name }领先的目数和胜率。
delete-refused = 只能删除变化，实战的着手会保留。
redo = 重做
try-pass = 试试停一手
tool-choice = 轻点时添加什么
tool = { $tool ->
    [triangle] 三角
    [square] 方块
    [circle] 圆圈
    [cross] 叉号
    [letter] 字母
    [number] 数字
   *[move] 落子
}
details = 对局信息
detail = { $name ->
    [PB] 黑方姓名
    [BR] 黑方段级位
    [PW] 白方姓名
    [WR] 白方段级位
    [EV] 赛事
    [DT] 日期
    [PC] 地点
   *[RE] 结果，例如B+3.5
}
editor = 摆一个局面
editor-from-here = 编辑此局面
editor-advice = 点一下摆上棋子，再点一下拿掉。
editor-smothered = 带标记的棋子没有气
editor-smothered-advice = 请拿掉它们，或拿掉紧挨着的一颗子。
editor-erase = 擦除
editor-tool = 轻点时摆什么
editor-to-move = 轮到谁下
editor-options = 棋盘与规则
editor-clear = 清空棋盘
who-lives = 是死是活？
who-lives-advice = 想知道哪块棋的死活，就点它的一颗子。
life-reading = 计算中…
life-fate = { $fate ->
    [alive] 带标记的棋是活棋
    [dead] 带标记的棋是死棋
    [ko] 带标记的棋死活取决于打劫
    [unsettled] 死活取决于谁先下
   *[open] 带标记的棋算不清死活
}
life-first = { color-name }先下：这块棋{ $certainty ->
    [likely] 大概
   *[proved] {""}
}{ $verdict ->
    [alive] 能活
    [seki] 是双活
    [ko] 会成劫
   *[dead] 会死
}{ $count ->
    [0] 。
   *[other] ，下法是{ $moves }。
}
life-open = 它的空间还太大。等它被围住后再问吧。
life-show = { color-name }先

## Go terms. Wherever a reason contains a term's stem, the stem can be tapped.

term-stem = { $term ->
    [liberty] 气
    [ladder] 征子
    [eye] 眼
    [cut] 切断
    [sente] 先手
    [invasion] 打入
    [reduction] 侵消
    [empty-triangle] 空三角
    [dumpling] 团子
    [hane] 扳
    [weak-group] 弱棋
    [key-point] 要点
   *[atari] 打吃
}
term-title = { $term ->
    [liberty] 气
    [ladder] 征子
    [eye] 眼
    [cut] 切断
    [sente] 先手
    [invasion] 打入
    [reduction] 侵消
    [empty-triangle] 空三角
    [dumpling] 团子
    [hane] 扳
    [weak-group] 弱棋
    [key-point] 要点
   *[atari] 打吃
}
term-meaning = { $term ->
    [liberty] 紧挨着棋子的空点。这颗子有四口气。一块棋没有气就会被提掉。
    [ladder] 每一手都打吃，一左一右地追赶对方。白棋逃到棋盘边上，就被提掉了。
    [eye] 一块棋内部的空点。像这块黑棋一样有两只眼，就永远不会被提。
    [cut] 不让对方棋子连起来的一手。带圆圈的黑子把白棋分成了两块。
    [sente] 对方必须应的一手，所以下一处下在哪里还是由你选。这里白方必须在小圆点处逃出，否则会丢掉两颗子。
    [invasion] 深入对方地盘的一手，想在里面做活，或者逃出来。
    [reduction] 下在对方地盘边界上的一手。它能缩小对方的地盘，又不远离自己的棋子。
    [empty-triangle] 三颗子摆成L形，第四个点空着。它比三颗子排成一行的气少，作用也小。
    [dumpling] 挤成一团的棋子。花了很多手，气却很少，也没有眼。
    [hane] 贴着对方棋子斜着绕过去的一手。扳在二子头上，既紧对方的气，又挡住去路。
    [weak-group] 还没有两只眼、空间也不大的棋。它会被追赶，还可能死掉。
    [key-point] 对双方都最重要的点。这里黑方抢到它，杀死了白棋。如果白方下在那里，就能做出两只眼。
   *[atari] 一颗子或一块棋只剩一口气，就是被打吃。黑方下一手下在小圆点处，就能提掉它。
}

## Keeping and sharing

title-library = 我的对局：Hoshi
library = 我的对局
library-empty = 你的对局会保存在这里，只存于这台设备。你也可以打开SGF、GIB、NGF、UGF文件或它们的zip压缩包：选择文件、拖到本页，或直接粘贴。
library-searching = 正在搜索…
library-found = { library-count }，找到{ $found }局
filter-player = 按棋手搜索
filters = 筛选
filter-any = 不限
filter-result = 结果
filter-results = { $result ->
    [won] 我赢了
    [lost] 我输了
    [black] 黑胜
    [white] 白胜
    [draw] 和棋或无胜负
   *[unfinished] 未下完
}
filter-files = 打开的文件
filter-from = 开始日期
filter-to = 结束日期
filter-clear = 显示全部对局
opening-files = 正在打开文件：{ $done }/{ $all }
opening-failed = 无法打开的文件：{ $count }个
library-loading = 正在读取棋谱…
library-unavailable = 暂时无法读取已保存的棋谱。Hoshi会继续尝试。
library-may-be-deleted = 浏览器可能为腾出空间而删除你的棋谱，Safari会在七天未访问后删除。“{ export-all }”可以保存一份副本。
library-count = { $count }局
library-opponent = { $size }路·{ level }
library-unfinished = 未下完，已下{ $moves }手
library-helped = 用过辅助
library-unreadable = 这局棋无法读取。它仍会保留，导出时也会包含在内。
library-more = 显示更多
open = 打开
resume = 继续
delete = 删除
deleted = 对局已删除。
restored = 对局已恢复。
open-file = 打开文件…
paste-here = 或在此粘贴SGF
export-all = 全部导出
export-partial = 暂时无法读取已保存的棋谱，这次只导出了已打开的对局。
imported = 已导入{ $new }局。{ $known ->
    [0] {""}
   *[other] 有{ $known }局原本就在。
}{ $unreadable ->
    [0] {""}
   *[other] 有{ $unreadable }局无法读取。
}
import-unsaved = 导入的内容（{ $new }局）暂时无法保存。请保留该文件，Hoshi会继续尝试。
import-damaged = 该导出文件已损坏，没有导入任何内容：{ $detail }。
import-newer = 该导出文件来自更新版本的Hoshi，没有导入任何内容。
export-too-large = 导出的文件超过100 MB，无法再导入。请删除一些对局后重新导出。
file-fault = { $fault ->
    [large-file] 文件太大。棋谱最大50 MB，压缩包最大100 MB。
    [large-export] 导出文件太大，最大100 MB。
    [too-large] 压缩包太大。解压后最多50,000个文件、200 MB，单个文件最大100 MB。
    [truncated] 文件不完整，请重新下载。
    [damaged] 压缩包已损坏。
    [unsupported] 压缩包有密码，或用了不常见的压缩方式。请先解压。
    [no-decoder] 读取这类文件所需的组件没有下载成功。请检查网络后重试。
   *[unreadable] 无法读取该文件。
}
save-and-share = 保存与分享
share = 分享
share-note = SGF是围棋软件通用的棋谱格式。链接里包含当前显示的着法，不经过任何服务器。
save-sgf = 保存SGF
save-picture = 保存图片
copy-link = 复制链接
link-copied = 链接已复制。
link-not-copied = 请复制这个链接：
link-too-long = 这局棋太长，无法生成链接。请改存为SGF。
sgf-computer = Hoshi（{ level }）
sgf-player = 棋手
sgf-fault = { $line ->
    [0] {""}
   *[other] 第{ $line }行：
}{ $cause ->
    [too-large] 文件超过了{ $detail } MB。
    [too-many-nodes] 文件的节点超过了{ $detail }个。
    [too-deep] 变化图嵌套超过了{ $detail }层。
    [other-game] 这是{ $detail }的记录，不是围棋棋谱。
    [unsupported-board] 棋盘大小是{ $detail }。Hoshi只能显示19路以内的正方形棋盘。
    [ends-early] 文件在对局中途就结束了。
    [unclosed-value] { $detail }的值缺少右方括号。
    [unexpected] “{ $detail }”不应出现在这里。
    [bad-point] { $detail }不是这个棋盘上的点。
   *[not-sgf] 这不是SGF、GIB、NGF、UGF格式的围棋棋谱。
}

## Practice and progress

practice = 每日练习
practice-start = 开始练习
practice-left = { $left ->
    [0] 今天的练习完成了。
   *[other] 今天还有 { $left } 题。你的失误会和新题一起回到这里。
}
practice-place = 已完成 { $done }/{ $all }
practice-mistake = 你的对局中，“?”处的一手损失了约 { points }
practice-turned = 棋盘已旋转，或黑白互换
progress = 我的进步
rank-title = 你的段级位
rank-none = 还没有段级位
rank-about = 大约{ $rank }
rank-yours = 你的段级位：大约{ $rank }
rank-placing = 再和电脑下 { $games } 局就能定级。用了帮助或悔棋的对局不计。
rank-games = 根据与电脑的 { $games } 局棋，不含用了帮助或悔棋的对局。
chart = { $count } 次结果，从{ $first }到{ $last }
mistakes-title = 你的失误
mistakes-none = 复盘一局棋，其中的失误就会显示在这里。
mistakes-text = 复盘发现的失误，按类型统计。
mistakes-kind = 类型
mistakes-period = { $period ->
    [week] 最近7天
    [month] 8–30天
   *[earlier] 更早
}
mistake-kind = { $theme ->
    [atari] 打吃
    [life] 死活
    [weak-groups] 弱棋
    [cuts] 切断
    [shape] 棋形
    [big-moves] 缓手
    [borders] 边界
   *[other] 其他
}
