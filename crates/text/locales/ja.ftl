# A model-written translation of en.ftl into Japanese.

## The frame

app-name = Hoshi
title-game = Hoshi：囲碁を打とう
title-help = 囲碁の遊び方：Hoshi
navigation = メイン
nav-play = 対局
nav-learn = 学ぶ
nav-games = 棋譜
new-game = 新規対局
how-to-play = 遊び方
settings = 設定
back-to-game = 対局に戻る
cancel = キャンセル
close = 閉じる
dismiss = 閉じる

## The board

board = 碁盤、{ $size }路
point = { $point }、{ $stone ->
    [black] 黒石
    [white] 白石
   *[none] 空点
}
point-dead = { $name }、死に石
point-area = { $name }、{ $color ->
    [black] 黒地
   *[white] 白地
}
list-separator = 、

## Playing by typing. `pass` is also understood as the Pass button's own word.

type-point = 座標を入力
type-point-hint = 「D4」で着手、「D4?」でその一団の説明、「?」ですべての石の一覧。
typed-unknown = 「{ $text }」はこの碁盤の点ではありません。D4のように英字と数字を入力してください。
group = { color-name }の一団、{ stones }：{ $members }。{ $liberties ->
    [1] アタリです。最後の呼吸点は
   *[other] 呼吸点は{ $liberties }個：
}{ $points }。
all-stones = { color-name }：{ $stones ->
    [0] 石はありません
   *[other] { $members }
}。

## The player cards

player-name = { $who ->
    [black] 黒
    [white] 白
    [computer] コンピュータ
   *[you] あなた
}
computer-name = コンピュータ・{ level }
kyu = { $number }級
dan = { $number }段
level = { $level ->
    [easy] 初級
    [medium] 中級
    [hard] 上級
    [none] 二人で対局
   *[other] { $level }
}
plays-color = { $color ->
    [black] 黒番
   *[white] 白番
}
card-turn = { $who ->
    [you] あなたの番
   *[other] 手番
}
card-thinking = 考え中…
card-passed = パスしました
card-resigned = 投了しました
captured = { $stones ->
    [0] 取った石なし
   *[other] 取った石 { $stones }個
}
captures-note = 取った石は得点になりません。
sum-area = 石{ $stones }＋地{ $area }
sum-bonus = { $handicap ->
    [0] ＋コミ{ $komi }
   *[other] ＋コミ{ $komi }＋置き石{ $handicap }
}
sum-territory = 地{ $area }＋アゲハマ{ $stones }
prisoners-note = 取った石は1個1目になります。
total = { $points }

## Turns

to-play = { $who ->
    [computer] コンピュータが考えています…
    [black] 黒の番です
    [white] 白の番です
   *[you] あなたの番です
}
first-move-advice = 線と線の交点に石を置きます。盤をより広く囲んだほうが勝ちです。
passed = { $who ->
    [black] 黒がパスしました
    [white] 白がパスしました
   *[computer] コンピュータがパスしました
}
passed-advice = 続けてパスすると終局して計算します。まだ得な手があれば打ち続けましょう。
took-stones = { $who ->
    [you] あなた
    [black] 黒
    [white] 白
   *[computer] コンピュータ
}が{ $stones }子取りました。
aimed = もう一度{ $point }をタップして着手
aimed-advice = 別の点をタップして選び直すこともできます。
premove = 次の手を予約しました：{ $play }。
moves = これまでの手
no-moves = 打った手がここに並びます。
looking-back = 前の局面を見ています。対局そのものは変わりません。
play-out-advice = { $whose ->
    [yours] コンピュータは印のついたあなたの石を取りにきます。守るか、パスしてください。
    [theirs] 印の石が死んでいるなら、取ってからパスしてください。
    [both] 印のついた相手の石を取り、自分の石を守ってからパスしてください。
    [people] 印の石を取るか助けるかして、二人ともパスしてください。
   *[none] 生死が未解決の石はありません。得な手がなければパスしてください。
}

## Moves that the rules forbid

occupied = そこにはもう石があります
occupied-advice = 置いた石は動かせません。空いている点を選んでください。
suicide = 着手禁止点：呼吸点がありません
suicide-advice = { $stones ->
    [1] その石の隣には空点がなく、相手の石も取れません。
   *[other] 自分の{ $stones }子の隣に空点がなくなり、相手の石も取れません。
}
ko = コウ：すぐには取り返せません
ko-advice = 同じ盤面の繰り返しになります。先にほかへ打てば、印の石を取れるようになります。
lone-suicide-advice = このルールでは2個以上の石の自殺手は打てますが、1個だけの自殺手は打てません。
situational-advice = { $move_number }手目の後と同じ盤面、同じ手番になってしまいます。先にほかの場所に打ちましょう。
superko = 前と同じ局面になってしまいます
superko-advice = { $move_number }手目の後とまったく同じ盤面になります。先にほかへ打ってください。

## The end of the game

open-borders = 境界がまだ開いています
open-borders-advice = 囲えていない地は数えません。印のすき間をふさぎましょう：{ $points }。
pass-anyway = それでもパス
nothing-left = すべての点の持ち主が決まりました。パスすれば数えられます。
hopeless = { $who ->
    [you] この対局は逆転が難しそうです。誰にでもあることです。
   *[computer] お見事！コンピューターはもう追いつけません。
}
concede = ここで終わりにする
count-steps = 順番に数える
count-back = 戻る
count-next = 次へ
count-step = { $what ->
    [area] ここは{ color-name }の地：{ points }
    [area-dead] 死んだ石も含めて{ color-name }の地：{ points }
    [stones] { color-name }の生きている石：{ points }
    [prisoners] { color-name }が取った石：{ points }
    [komi] 後から打つ側のコミ：{ points }
   *[handicap] 置き石の分：{ points }
}
count-result = 黒は{ $black }、白は{ $white }。{ $lead }。
count-total = { color-name }はここまでで{ points }です。
estimating = 両者がパスしました。計算中…
estimating-advice = 死に石（どうしても取られてしまう石）を探しています。
leads = { $who ->
    [you] あなた
    [computer] コンピュータ
    [black] 黒
   *[white] 白
}が{ points }リード
points = { $points }目
scoring-advice = { $dead ->
    [0] 死に石はなさそうです。石をタップして死に石にするか、確定してください。
   *[other] ×印は、逃げられない死に石です。石をタップして変更するか、確定してください。
}
won = { $who ->
    [you] あなたの勝ち
    [computer] コンピュータの勝ち
    [black] 黒の勝ち
   *[white] 白の勝ち
}
won-by = { points }差で{ won }
counted-advice = 生きた石と囲んだ点が各1目です。{ $handicap ->
    [0] 後手の白にはコミ{ $komi }目を足します。
   *[other] 白にはコミ{ $komi }目と置き石の分{ $handicap }目を足します。
}
resigned = { $who ->
    [you] あなたは投了しました。
    [computer] コンピュータが投了しました。最後まで打って計算することもできます。
    [black] 黒が投了しました。
   *[white] 白が投了しました。
}
counted-territory-advice = 囲んだ地と、取った石・死に石がそれぞれ1目です。白にはコミ{ $komi }目が加わります。
no-removal-advice = このルールでは盤上の石はすべて生きとして数えます。打ち続けて死に石を取るか、確定してください。
play-out-is-free = { $advice }ここで打つ手は損にならず、計算の前に戻されます。
no-result = この対局は無勝負です
long-cycle = 同じ局面がくり返され、どちらも譲りません。
out-of-time = { $who ->
    [black] 黒の時間が切れました。
    [white] 白の時間が切れました。
   *[you] あなたの時間が切れました。
}
unsettled = 生死が決まっていない石があります
unsettled-advice = ?の石はまだ生きも死にもします。対局を再開して決めましょう。

## For screen readers

color-name = { $color ->
    [black] 黒
    [white] 白
   *[random] ランダム
}
announce-move = { color-name }が{ $point }に{ $stones ->
    [0] 打ちました
   *[other] 打ち、{ $stones }子取りました
}。
announce-pass = { color-name }がパスしました。
announce-undo = 手を戻しました。{ $prompt }
announce-toggle = { $point }の一団を{ $status ->
    [dead] 死に石
   *[alive] 生きている石
}にしました。{ $prompt }
announce-prompt = { $headline }。{ $advice }

## Buttons, and the questions that they ask

pass = パス
undo = 待った
resign = 投了
confirm = 確定
play-it-out = 対局再開
play-on = 打ち続ける
rematch = もう一局
keep-playing = 対局を続ける
ask-pass = 終局しますか？
ask-pass-detail = コンピュータがパスしました。あなたもパスすると、終局して計算に入ります。
ask-pass-yes = パスして計算
ask-resign = 投了しますか？
ask-resign-detail = { $who ->
    [black] 黒が負けを認め、白の勝ちになります。
    [white] 白が負けを認め、黒の勝ちになります。
   *[you] あなたが負けを認め、コンピュータの勝ちになります。
}
ask-replace = 新しい対局を始めますか？
ask-replace-detail = 進行中の対局があります。その対局は「棋譜」に残ります。
ask-replace-yes = 新しく始める

## New game and settings

board-size = 碁盤の大きさ
size-name = { $size }路
size-note = { $size ->
    [9] 短時間で、入門に最適
    [13] 中間の大きさ
   *[19] 標準の大きさ
}
opponent = 対戦相手
level-note = { $level ->
    [easy] { $rank }。初心者のように打ちます。
    [medium] { $rank }。石を取り、アタリから逃げます。
    [hard] 5段より上。考慮時間をすべて使います。
   *[none] この端末で交互に打ちます。
}
opponent-rank = 段級位で選ぶ
ranks-note = 段級位はおおよその目安で、対局サイトによっても異なります。
play-my-level = 同じ強さと対局
suggestion = { $run ->
    [wins] { $games }連勝です。「{ level }」に挑戦しますか？
   *[losses] 「{ level }」なら、もっといい勝負になります。
}
try-handicap = { $stones }子置いて打つ
try-level = { level }を試す
your-color = あなたの石の色
handicap = 置き石
handicap-note = 黒があらかじめ石を置き、白から打ち始めます。
handicap-stones = { $stones ->
    [0] なし
   *[other] { $stones }子
}
more-options = 詳しい設定
any-size = ほかの大きさ
rules = ルール
rule-set = { $rules ->
    [japanese] 日本
    [korean] 韓国
    [aga] AGA
    [new-zealand] ニュージーランド
    [tromp-taylor] Tromp-Taylor
   *[chinese] 中国
}
rules-name = { rule-set }ルール
rules-note = { $rules ->
    [japanese] 地とアゲハマを数えます。自分の石は数えません。
    [korean] 地とアゲハマを数えます。自分の石は数えません。
    [aga] 石と地を数える、アメリカ囲碁協会のルールです。
    [new-zealand] 石と地を数えます。自殺手も打てます。
    [tromp-taylor] 死に石は実際に取る必要があります。自殺手も打てます。
   *[chinese] 石と地を数えます。
}
komi = コミ
free-handicap = 置き石を黒が自由に置く
place-handicap = 置き石はあと{ $stones }個
place-handicap-advice = 黒は好きな場所に置けます。そのあと白が打ちます。
clock = 対局時計
clock-kind = { $kind ->
    [absolute] 切れ負け
    [fischer] フィッシャー
    [byo-yomi] 秒読み
    [canadian] カナダ式
   *[none] なし
}
clock-main = 持ち時間（分）
clock-increment = 1手ごとの加算（秒）
clock-period = 秒読みの長さ（秒）
clock-periods = 秒読みの回数
clock-stones = 時間内に打つ手数
clock-note = 盤が見えていない間は時計が止まります。
clock-sound = 音で知らせる
clock-left = { $stage ->
    [periods] 残り{ $time }、秒読み{ $count }回。
    [stones] 残り{ $time }であと{ $count }手。
   *[main] 残り{ $time }。
}
clock-warning = { color-name }は残り{ seconds }です。
start-game = 対局開始
think-time = 上級の考慮時間
think-time-note = 1手あたりの時間です。長いほど上級は強くなります。
seconds = { $seconds }秒
language = 言語
language-automatic = ブラウザに合わせる
language-unavailable = その言語を読み込めませんでした。接続を確認して、もう一度選んでください。
theme = テーマ
theme-name = { $theme ->
    [light] ライト
    [dark] ダーク
   *[system] 自動
}
sound = 効果音
vibration = 振動
coordinates = 座標
move-numbers = 手順番号
second-tap = 2回タップで着手
second-tap-name = { $when ->
    [always] 常に
    [never] しない
   *[automatic] 小さい画面で
}

## Alerts

storage-blocked = 今は保存できません。対局は続けられ、Hoshiは再試行します。
storage-full = 端末の空き容量がなく、保存できません。
storage-damaged = 保存データの一部を読み込めず、別に保管しました。
game-forked = この対局は別のタブでも進んでいます。両方とも保存しました。
storage-newer = 一部のデータは新しいHoshiのものです。そのまま残します。
storage-may-be-deleted = ブラウザが棋譜を消すことがあります（Safariは7日後）。
export = 書き出す
bad-link = リンクの{ $name }が「{ $value }」になっていますが、{ $name ->
    [size] 大きさは2から19までです
    [level] レベルはeasy、medium、hard、30k～5d、1から12、noneのいずれかです
    [rules] ルールはchinese、japanese、korean、aga、new-zealand、tromp-taylorのいずれかです
    [komi] コミは半目単位で、±361までです
   *[color] 色はblackかwhiteです
}。
engine-down = コンピュータを起動できません。再試行中です。接続を確認してください。
engine-slow = コンピュータを読み込んでいます。
engine-no-network = ネットワークを取得できず、今は弱く打ちます。再試行中です。
fatal-no-wasm = HoshiにはWebAssemblyが必要ですが、このブラウザでは未対応か無効になっています。新しいChrome、Edge、Firefox、Safariのいずれかをお使いください。
fatal-old-browser = このブラウザは古いため、Hoshiを動かせません。Safari 16、ChromeかEdge 108、Firefox 121以降をお使いください。
fatal-download = Hoshiを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
fatal-crash = 申し訳ありません。Hoshiで問題が起きました。続けるにはページを再読み込みしてください。その前に対局をファイルに保存できます。
fatal-reload = 再読み込み
fatal-save = 対局を保存

## How to play

help-intro = 囲碁は、中国ではウェイチー、韓国ではパドゥクと呼ばれ、2500年以上の歴史があります。目的は単純で、相手よりも広く盤を囲むことです。
help-turns = 交互に打つ
help-turns-text = 黒が先に打ちます。自分の番になったら、線と線が交わる空いた点に石を一つ置きます。盤の端や角にも置けます。石は動かせませんが、取られることはあります。
help-turns-figure = 3手目まで進んだところ。丸印が最後の手です。
help-sizes = 碁盤の大きさ
help-sizes-text = どの碁盤でもルールは同じです。9路は短時間で打てて入門に向き、19路が標準で、13路はその中間です。
help-liberties = 呼吸点
help-liberties-text = 石の隣の空点を呼吸点（ダメ）といいます。上下左右だけで、斜めは数えません。線に沿って隣り合う同じ色の石は一団となり、呼吸点を共有します。
help-liberties-figure = 黒石の呼吸点は四つ。盤の端にある白の一団も四つです。
help-captures = 石を取る
help-captures-text = 石や一団の最後の呼吸点をふさぐと、その石を盤から取り上げます。呼吸点が残り一つの状態をアタリといい、すぐ助けないと取られてしまいます。
help-captures-figure = 白の一団はアタリです…
help-captures-after = …そして黒が取ります。
help-suicide = 着手禁止点
help-suicide-text = 自分の石や一団の呼吸点がなくなる点には打てません。ただし、相手の石を取れるときは打てます。そのため、別々の空点（眼）を二つ囲んだ一団は、決して取られません。
help-suicide-figure = 白はどちらの眼にも打てないので、黒は生きています。
help-ko = コウ
help-ko-text = その対局で前に現れた局面に戻す手は打てません。特に大事なのが、一つの石を互いにいつまでも取り合えるコウの形です。コウで石を取られたら、まずほかへ打ちます。そのあとなら取り返せます。
help-ko-figure = 黒は白石を取れますが…
help-ko-after = …白はすぐには取り返せません。
help-passing = パス
help-passing-text = 境界がすべて閉じて、得になる手がなくなったらパスします。パスが2回続くと終局です。
help-scoring = 勝敗の数え方
help-scoring-text = 盤上の自分の石と、自分だけで囲んだ空点が、それぞれ1目になります。どうしても取られてしまう石は死に石で、相手の地として数えます。取った石（アゲハマ）は得点になりません。死んでいそうな石にはHoshiが印を付けます。違うと思ったらその石をタップするか、「対局再開」を選んで盤上で決着をつけましょう。
help-scoring-figure = 黒は{ $black }目。白は{ $white }目で、一つだけ離れた白石は死に石です。
help-komi = コミ
help-komi-text = 先に打つほうが有利なので、後手の白は埋め合わせに7.5目をもらいます。これがコミです。半目があるので引き分けにはなりません。置き碁では黒が2～9子を置き、白が先に打ちます。白はコミ0.5目に加え、置き石一つにつき1目をもらいます。
help-rules-text = 今の対局は{ rules-name }なので、このページもそれに合わせています。レッスンは中国ルールです。
help-suicide-allowed = 自殺手
help-suicide-allowed-text = 自分の石の最後のダメを詰めてもかまいません。その石は取り上げられます。ただし1個だけの石は、相手を取れない限りダメのない場所には打てません。だから眼が二つある石は取られません。
help-simple-ko-text = コウでは二つの石がいつまでも取り合えてしまいます。コウを取られたら、先にほかの場所に打ってから取り返します。三コウなど、もっと長いくり返しが続くと無勝負になります。
help-situational-ko-text = 前と同じ盤面を、同じ手番でくり返す手は打てません。これが特に大事なのは、二つの石がいつまでも取り合えるコウです。コウを取られたら、先にほかの場所に打ってから取り返します。
help-territory-text = 自分だけで囲んだ空点と、取った石がそれぞれ1目になります。どうしても取られてしまう石は死に石で、取った石として数えます。自分の石は数えないので、自分の地にむだな手を打つと1目の損です。セキの石に地はありません。Hoshiの印が違うと思ったら石をタップするか、「対局再開」を選びます。その手は損になりません。
help-no-removal-text = 盤上の自分の石と、自分だけで囲んだ空点が、それぞれ1目になります。取った石は得点になりません。死に石は取り除かれないので、パスの前に自分の地の中の石を取っておきましょう。
help-no-removal-figure = 黒は{ $black }目、白は{ $white }目です。
help-other-komi-text = 先に打つほうが有利なので、白は埋め合わせにコミをもらいます。ふつうは{ $komi }目です。コミが整数だと引き分けもあります。置き碁では黒が2～9個の石を置き、白から打ち始め、コミは0.5目です。{ help-compensation }
help-compensation = { $compensation ->
    [all] 白は置き石1個につき1目ももらいます。
    [all-but-one] 白は2個目からの置き石1個につき1目ももらいます。
   *[none] 置き石の分の加算はありません。
}
help-levels = レベル
help-levels-text = 「初級」は初心者のように打ちます。まずはここから。「中級」は取れる石を取り、アタリから逃げます。「上級」は考慮時間をすべて使います（設定で変更できます）。新規対局では、いちばん弱い30級から、1級、初段を経て5段まで選べます。{ ranks-note }
help-tapping = 操作方法
help-tapping-text = 点をタップまたはクリックして石を置きます。小さなタッチ画面では、13路と19路は2回タップします。1回目で場所を選び、同じ点をもう一度タップすると着手します。キーボードでは矢印キーで移動し、Enterを押します。「?」でカーソル位置の一団の説明を聞けます。Tabを押すと座標を入力できます。
credits = クレジット
credits-text = コンピュータのニューラルネットワークはHoshi独自のものです。David J. Wu氏らによるオープンソースの囲碁エンジン、KataGoのネットワークの判断から学習しました。
credits-notice = KataGoのライセンス

## Lessons. The player is always Black.

lessons = 打って覚える
lessons-text = 最初の一手から順に進みます。1分ほどのレッスンの間に、小さな対局があります。
lessons-offer = 囲碁は初めて？ここから始めよう
lessons-start = レッスンを始める
lessons-continue = レッスンを続ける
lessons-all = レッスン一覧
lesson-done = 完了
title-lesson = { $lesson }：Hoshi
lesson-place = ステップ { $lesson }/{ $lessons } · 問題 { $problem }/{ $problems }
lesson-right = 正解！
lesson-wrong = おしい
next-problem = 次の問題
next-lesson = 次のレッスン
course-play = 対局：{ $game }
course-game = { $stones ->
    [0] { size-name } の対局
   *[other] { size-name }、{ $stones }子局
}
course-next = 次へ
course-skip = この対局をとばす
capture-go = 石取りゲーム
capture-go-advice = 石取りゲーム：先に1つ取れば勝ち。取られないように！
capture-go-over = 先に石を取ったほうの勝ちです。
lesson-link = レッスン：{ $lesson }
first-game = 互先で打つ
lesson-goal = 目的
lesson-goal-text = あなたは黒です。白と交互に打ちます。盤を多く囲んだほうの勝ちです。
lesson-liberties = 呼吸点
lesson-liberties-text = 線に沿って石の隣にある空点が呼吸点です。線でつながった石は一団となり、呼吸点を共有します。
lesson-capture = 石を取る
lesson-capture-text = 呼吸点が残り一つの石はアタリです。その呼吸点をふさぐと、盤から取り上げられます。
lesson-escape = アタリから逃げる
lesson-escape-text = アタリの石は呼吸点を増やす必要があります。石をつなげて伸びるか、囲んでいる石を取りましょう。
lesson-connect = つなぐ
lesson-connect-text = つながった石は呼吸点を共有するので、取られにくくなります。自分の石はつなぎ、白は切りましょう。
lesson-suicide = 着手禁止点
lesson-suicide-text = 自分の石の呼吸点がなくなる点には打てません。ただし、相手の石を取れるときは打てます。
lesson-ko = コウ
lesson-ko-text = コウは、石をいつまでも取り合える形です。そのため、すぐには取り返せません。先にほかへ打ちます。
lesson-ladders = シチョウ
lesson-ladders-text = アタリを続けて石を盤の端まで追うのがシチョウです。行く手に白石があると成立しません。
lesson-eyes = 二眼
lesson-eyes-text = 眼とは、一団の内側にある空点です。別々の眼が二つある石は、決して取られません。
lesson-seki = セキ
lesson-seki-text = 共有の呼吸点を先に詰めたほうが取られる形では、どちらも打たず、両方が生きます。これがセキです。
lesson-passing = パスするとき
lesson-passing-text = 境界がすべて閉じて、得になる手がなくなったらパスします。パスが2回続くと終局です。
lesson-dead = 死に石
lesson-dead-text = 終局のとき、逃げることも二眼を作ることもできない石は死に石です。数える前に取り除きます。
lesson-counting = 数え方
lesson-counting-text = 生きている石と、自分だけで囲んだ点が、それぞれ1目です。白にはコミ7.5目も加わります。
lesson-opening = 序盤
lesson-opening-text = まず隅、次に辺、それから中央。盤の端が囲いを助けます。三線か四線から始めましょう。
lesson-shape = 良い形と悪い形
lesson-shape-text = 良い形は少ない石でよく働きます。空き三角のような固まった形は、呼吸点が少なく眼もできません。
lesson-sente = 先手
lesson-sente-text = 相手が受けなければならない手が先手です。そのあと、また自分の番になります。
lesson-endgame = ヨセ
lesson-endgame-text = 自分が打つ場合と白が打つ場合の差を比べて、大きいところから打ちます。
task-place = あなたの番です。線の交点をタップ
right-place = 次に白が打ちました。置いた石は動きません。
wrong-place = 盤に石を置きましょう。
task-surround = 壁のすき間をふさごう
right-surround = 壁の内側はあなたのものです。白より多い！
wrong-surround = 白が { $reply } から入ってきました。
task-corner = 空いている隅に打とう
right-corner = 2つの盤端が、ただで壁になってくれます。
wrong-corner = 白が { $reply } に打ちました。両方の端から三線か四線に打ちましょう。
task-extend = 辺に沿って二間にヒラこう
right-extend = この2子は切られにくく、眼を作る広さもあります。
wrong-extend = 白が { $reply } に迫ってきました。三線のまま、2つ空けて打ちましょう。
task-mouth = 切れ目を埋めずに守ろう
right-mouth = カケツギです。白が入ると、すぐアタリになります。
wrong-mouth = { $reply ->
    [none] それも安全ですが、眼形に乏しい形です。その点を三方から囲みましょう。
   *[other] 白が { $reply } で切ってきます。
}
task-hane = 二目の頭をハネよう
right-hane = 白の呼吸点は2つになり、悪い形で逃げるしかありません。
wrong-hane = 白が { $reply } にノビて、一歩先に出ました。
task-sente = 白が受けるしかない手を打とう
right-sente = 白は印の石を助けるしかなく、またあなたの番です。
wrong-sente = その手は何も狙っていないので、白は自由に { $reply } に打てます。
task-larger = 残りは2か所。大きいほうに打とう
right-larger = 大きいほうを打ち、小さいほうを白に残しました。
wrong-larger = 白が大きいほうの { $reply } に打ちます。
task-liberties = 印の石の呼吸点をすべてタップ
liberties-found = これで{ $found }個。まだあります。
right-liberties = この石の呼吸点は{ $liberties }個です。
wrong-liberties = { $play }はこの石の隣の空点ではありません。斜めは数えません。
task-capture = 印の石を取りましょう
right-capture = 最後の呼吸点をふさいだので、盤から取り上げます。
wrong-capture = それでは最後の呼吸点が残ります。白は{ $reply }に打って助かります。
task-save = 印の石を助けましょう
right-save = アタリから逃げました。白はもう捕まえられません。
wrong-save = まだアタリのままです。白は{ $reply }に打って取ります。
task-connect = 印の石をつなぎましょう
right-connect = これで一団になりました。
wrong-connect = 白は{ $reply }に打って切ってきます。
task-cut = 印の石を切りましょう
right-cut = 白は二つに分かれた石を守らなければなりません。
wrong-cut = 白は{ $reply }に打ってつながります。
task-forbidden = 黒が打てない空点をタップ
right-forbidden = そこに打つと黒は呼吸点がなく、白石も取れません。
wrong-forbidden = 黒は{ $play }に打てます。{ $captures ->
    [0] そこなら呼吸点があります。
   *[other] 相手の石を取れるので、呼吸点ができます。
}
task-threat = コウを取られました。まず印の石を狙おう
right-threat = 白はアタリに応じるしかありません。盤面が変わったので、コウを取り返せます。
wrong-threat = それでは印の石を狙えていません。白は{ $reply }でコウを解消します。
task-ladder = シチョウで取れるアタリを打とう
right-ladder = 白の逃げ場がなくなるまでアタリが続きます。数字は手順です。
wrong-ladder = { $reply ->
    [none] それはアタリではないので、白は逃げる必要がありません。
   *[other] そちらからだと、白は{ $reply }に伸びて逃げ切ります。
}
task-live = 印の石に二眼を作りましょう
right-live = 白はどちらの眼にも打てないので、この石は完全に生きました。
wrong-live = 白に{ $reply }の急所を打たれます。眼が一つしかできず、死んでしまいます。
task-kill = 印の石の二眼を防ぎましょう
right-kill = 白がその石を取っても、眼は一つだけです。この白は死んでいます。
wrong-kill = 白は{ $reply }に打ち、二眼を作って生きます。
task-wait = 印の石に良い手はある？なければパス
right-wait = 先に中へ打ったほうが取られるので、どちらも生きています。
wrong-wait = { $reply ->
    [none] そこはもう自分の地なので、打っても得になりません。
   *[other] 自分の石がアタリになってしまいます。白は{ $reply }に打って取ります。
}
task-seki = セキにして印の石を助けましょう
right-seki = ここで白が呼吸点を詰めれば、白の一団を丸ごと取れます。どちらも生きです。
wrong-seki = 白に{ $reply }と打たれると、黒石は助かりません。
task-close = 最後の得な手を打とう。なければパス
right-close = 境界が閉じたので、その内側はあなたの地です。これでパスできます。
wrong-close = { $border ->
    [closed] 境界は閉じましたが、1目損です。白が{ $reply }に打ちます。
   *[open] 境界がまだ開いています。白はすき間の{ $reply }に打ってきます。
}
task-pass = { task-close }
right-pass = どの点も持ち主が決まっているので、得になる手はありません。
wrong-pass = 境界はすべて閉じています。自分の地に打っても得はなく、白地に打っても生きられません。
task-dead = 両者がパスしました。死に石をタップ
right-dead = 二眼を作る広さがないので、その場所は相手のものになります。
wrong-dead = { $stones ->
    [0] { $play }は空点です。石をタップしてください。
   *[other] その石は生きています。二眼があるか、二眼を作れる広さがあります。
}
task-count = 黒は何目ありますか？
right-count = { sum-area }で、合計{ $total }目です。
wrong-count = 生きている黒石と、小さな黒い四角や白の死に石がある点を数えましょう。
task-komi = コミを入れると白は何目ですか？
right-komi = { sum-area }＋コミ7.5で、合計{ $total }目です。
wrong-komi = 白石と、小さな白い四角がある点を数えてから、7.5を足しましょう。

## Problems. `$certainty` is proved or likely.

problems = 問題
problems-text = 初めての石取りから難しい詰碁まで1000問以上。あなたの力に合わせて出題します。
problems-start = 問題を解く
problems-open = 自分の問題を開く（SGF）
problems-solve = 問題として解く
problems-standing = 正解{ $solved }問。あなたのレート：{ $rating }。
problems-loading = 問題を読み込んでいます…
problems-unavailable = 問題をダウンロードできませんでした。再試行を続けます。接続を確認してください。
problem-missing = その問題は見つからないため、別の問題を出します。
problem-kinds = 問題の種類
problem-kind = { $kind ->
    [capture] 石を取る
    [escape] 逃げる
    [ladder] シチョウ
    [net] ゲタ
    [snapback] ウッテガエシ
    [connect] つなぐ
    [cut] 切る
    [live] 生きる
    [kill] 殺す
    [race] 攻め合い
    [ko] コウ
    [seki] セキ
   *[all] すべて
}
problem-number = { $number }/{ $problems }問目
problem-difficulty = 難易度{ $rating }
problem-rating = あなたのレート：{ $rating }
problem-goal = { $goal ->
    [capture] { color-name }先、石を取る
    [kill] { color-name }先、殺す
    [save] { color-name }先、石を助ける
    [live] { color-name }先、生きる
    [live-ko] { color-name }先、コウにする
    [kill-ko] { color-name }先、コウにする
    [live-seki] { color-name }先、セキで生きる
    [kill-seki] { color-name }先、セキにする
   *[unknown] { color-name }先
}
problem-advice = { $goal ->
    [capture] 印の石を逃げられないように捕まえましょう。
    [kill] 印の石に二眼を作らせないようにしましょう。
    [save] 印の石が危険です。助けましょう。
    [live] 印の石に二眼を確保しましょう。
    [live-ko] 印の石は無条件では生きられませんが、コウにできます。
    [kill-ko] 印の石は無条件では殺せませんが、コウにできます。
    [live-seki] 印の石が相手と呼吸点を共有する形を見つけましょう。
    [kill-seki] 印の石は殺せませんが、眼を奪うことはできます。
   *[unknown] 最善の一手を見つけましょう。
}
problem-result = { $goal ->
    [capture] もう逃げられません。
    [kill] この石は死にました。
    [save] 石は助かりました。
    [live] この石は生きました。
    [live-ko] 生死はコウで決まります。
    [kill-ko] 生死はコウで決まります。
    [live-seki] セキです。どちらも相手を取れません。
    [kill-seki] セキです。どちらも相手を取れません。
   *[unknown] ファイルにある正解です。
}
problem-hint-one = 正解は{ $points }です。
problem-failure = { $goal ->
    [capture] これでは石に抵抗されます。
    [kill] もう無条件では殺せません。
    [save] もう無事には逃げられません。
    [live] もう二眼を確保できません。
    [live-ko] 最善のコウはなくなりました。
    [kill-ko] 最善のコウはなくなりました。
    [live-seki] セキにはなりません。
    [kill-seki] セキにはなりません。
   *[unknown] {""}
}
problem-none = ここには問題が見つかりません
problem-none-advice = ファイルに正解の印がなく、次の一手で生死が決まる石もありません。
problem-checking = 読んでいます…
problem-hint = 正解はこのどれかです：{ $points }。
problem-answer = { color-name }は{ $point }に応じます。
problem-no-answer = { color-name }は応じる必要もありません。
problem-unlisted = ファイルではこの手は正解になっていません。
problem-unproved = Hoshiはこれを証明できていません。
problem-line = 手順：{ $moves }。
problem-go-on = { $certainty ->
    [likely] よさそうです。続けましょう
   *[proved] いい手です。続けましょう
}
problem-solved = { $certainty ->
    [likely] おそらく正解です
   *[proved] 正解！
}
problem-failed = { $certainty ->
    [likely] おそらく失敗です
   *[proved] 失敗です
}
problem-shown = { $certainty ->
    [likely] 正解と思われる手順
   *[proved] 正解の手順
}
problem-upset = { $certainty ->
    [likely] この石は生きるかもしれません
   *[proved] こちらは持ちこたえられます
}
problem-captured = 石が取られました
problem-resist = 今度はあなたが{ color-name }です
problem-resist-advice = 好きな手を打って、応手を見てみましょう。
problem-try-other = { color-name }を打ってみる
problem-solution = 正解
problem-skip = とばす
problem-next = 次へ

## Why a group of a count is dead

why = なぜ死に石？
why-offer = なぜ？
why-groups = 死に石
why-group = { $point }の石
why-dead = { $certainty ->
    [likely] この石は死んでいるようです
   *[proved] この石は死んでいます
}
why-dead-advice = 二眼が作れません。どう取られるか見てみましょう。
why-alive-advice = 戻って生き石にするか、対局を再開しましょう。
why-try = 印の石を助けてみましょう
why-save = 助けてみる
why-show = もう一度見る
why-back = 計算に戻る

## A network that the player brings

network = 上級で使うネットワーク
network-own = Hoshiのネットワークを、この端末のCPUで使用中。
network-guest = あなたのネットワーク：{ $name }（この端末の{ $device ->
    [gpu] GPU
   *[cpu] CPU
}で使用中）
network-loading = ネットワークを読み込み中…
network-load = ファイルを読み込む…
network-remove = Hoshiのものに戻す
network-note = 上級・分析・検討では、100 MBまでのKataGoのネットワークの多くを使えます。ファイルはこの端末の外には出ません。
network-refused = { $fault ->
    [not-a-network] そのファイルはKataGoのネットワークではありません。
    [too-large] そのネットワークは100 MBを超えています。
    [truncated] ファイルが途中で切れています。もう一度ダウンロードしてください。
    [unsupported] Hoshiはその種類のネットワークを実行できません：{ $detail }。
    [memory] そのネットワークを使うには端末のメモリが足りません。
   *[corrupt] ファイルが壊れています：{ $detail }。
}上級は引き続き{ $name ->
    [none] Hoshi独自のネットワーク
   *[other] { $name }
}を使います。

## Help during a game

tools = ヒントなど
help-note = サポートを使った対局は「棋譜」でわかります。
hint = ヒント
estimate = 形勢判断
aid-liberties = アタリと呼吸点を表示
aid-liberties-note = 呼吸点が一つの石に印を付けます。石をタップすると呼吸点が見られます。
aid-coach = コーチ
aid-coach-note = 損の大きい手を打つと知らせてくれて、打ち直せます。
finding-hints = 良い手を探しています…
hints = おすすめの手
estimating-score = 形勢判断中…
estimate-advice = 四角は、各点がどちらのものになりそうかを示します。大きいほど確実です。
about-lead = { $points ->
    [0] 形勢はほぼ互角です
   *[other] { color-name }が約{ points }リード
}
coach-checking = コーチが今の手を見ています…
coach-warning = その手は約{ points }の損です
keep-move = このまま
take-back = 打ち直す
liberties = { $liberties ->
    [1] この石の呼吸点は1個：アタリです
   *[other] この石の呼吸点は{ $liberties }個です
}
liberties-advice = 呼吸点とは石の隣の空点です：{ $points }。
in-atari = 印の石はアタリです。あと1手で取られます。
stones = { $stones }子
zone = { $zone ->
    [top-left] 左上隅
    [top] 上辺
    [top-right] 右上隅
    [left] 左辺
    [right] 右辺
    [bottom-left] 左下隅
    [bottom] 下辺
    [bottom-right] 右下隅
   *[centre] 中央
}
a-pass = パス
motive-nothing-left = パス：もう得になる手はありません。
motive-captures = { $play }は{ stones }を取る手。
motive-saves = { $play }はアタリの{ stones }を助ける手。
motive-atari = { $play }はアタリをかける手。
motive-connects = { $play }は自分の石をつなぐ手。
motive-cuts = { $play }は相手の石を切断する手。
motive-takes-corner = { $play }は空き隅を占める手。
motive-closes-border = { $play }は境界を閉じる手。
motive-defends = { $play }は弱い石を守る手。
motive-attacks = { $play }は相手の弱い石を攻める手。
motive-lives = { $play }は印のついた自分の石が生きる手。
motive-kills = { $play }は印の石を捕まえる手。
motive-invades = { $play }は{ zone }の相手の地への打ち込み。
hint-size = 約{ points }の価値があります。
motive-builds = { $play }は{ zone }の地を広げる手。
motive-reduces = { $play }は{ zone }の相手の地を減らす消しの手。
motive-claims = { $play }は{ zone }を占める手。

## Mistakes. `$color` is the opponent of the side that made one.

mistake = { $number }手目：{ color-name }の{ $play }は約{ points }の損
better = { $same ->
    [yes] 先にそこへ打つほうが良い手でした。
   *[no] { $better }のほうが良い手でした。
}
reason-passed-early = まだ終局ではありません。{ $better }に打つ価値がありました。
reason-ran-in-ladder = 逃げても{ color-name }にシチョウのようにアタリを続けられ、{ stones }を取られます。{ better }
reason-chased-in-vain = このシチョウは成立しません。{ color-name }は{ $answer }で逃げ切ります。{ better }
reason-self-atari = この手で{ $stones ->
    [1] 打った石
   *[other] 自分の{ $stones }子
}がアタリになり、{ $detail ->
    [yes] { color-name }に取られました
   *[no] 呼吸点は残り一つです
}。{ better }
them = その石
reason-left-in-atari = アタリの{ stones }を{ $detail ->
    [yes] 放置して、{ color-name }に取られました
   *[no] 放置しました
}。助ける手は{ $better }でした。
reason-missed-capture = 石を取り逃しました。{ $better }なら{ stones }を取れました。
reason-two-eyes = この手の後、{ zone }の石は{ color-name }に殺されてしまいます。{ $better }なら二眼ができました。
reason-group-died = { $detail ->
    [yes] この手の後、{ zone }の自分の石はどう打っても死んでしまいます。{ $better }なら生きていました。
   *[no] この手の後、{ color-name }は{ zone }の{ stones }を取れます。{ $better }なら{ them }は生きていました。
}
reason-missed-kill = { $detail ->
    [yes] この手の後、{ zone }の{ color-name }は生きてしまいます。{ $better }なら、どう応じられても殺せました。
   *[no] これでは{ color-name }に{ zone }の{ stones }を助けられてしまいます。{ $better }なら{ them }を取れました。
}
reason-weak-group = { $detail ->
    [yes] { zone }の自分の弱い石を放置しました。{ $better }なら守れました。
   *[no] この手の後も、{ zone }の自分の弱い石は危険です。{ $better }のほうがしっかり守れます。
}
reason-missed-attack = { zone }に{ color-name }の弱い石があり、{ $better }で攻めるチャンスでした。
reason-useless-atari = このアタリは役に立ちません。{ color-name }は{ $answer }で逃げます。{ better }
reason-atari = { $detail ->
    [yes] { $better }の厳しいアタリを見逃しました。
   *[no] これでは呼吸点が足りず、{ color-name }に{ $answer }でアタリにされます。{ better }
}
reason-unanswered-contact = 印のついた自分の石に{ color-name }がくっつけてきたので、{ $better }と受ける必要がありました。
reason-needless-defence = この守りは不要でした。{ color-name }から先に打たれても、印の石は安全です。{ better }
reason-took-dead-stones = 印の石はもう取れているのと同じなので、急ぐ必要はありませんでした。{ better }
reason-missed-cut = 切断を見逃しました。{ $better }なら、印のついた{ color-name }の石を分けられました。
reason-overplay = これは無理な手です。印の石はおそらく取られてしまいます。{ better }
reason-empty-triangle = これはアキ三角です。働きが悪く、呼吸点も少ない形です。{ better }
reason-dumpling = これはダンゴです。石が固まるだけで、眼ができません。{ better }
reason-head-of-two = { color-name }に{ $answer }で二目の頭をハネられてしまいます。{ better }
reason-too-low = 序盤にしては低すぎます。盤の端の近くでは、少ししか囲えません。{ better }
reason-small-move = { $small ->
    [0] この手はほとんど得になりません
    [1] この手の価値は約1目です
   *[other] この手の価値は約{ $small }目です
}。{ zone }に、約{ $large }目の価値がある{ $better }が残っていました。
reason-lost-sente = { color-name }の直前の手には、まだ受ける必要がありませんでした。受けたので先手を渡し、{ color-name }に{ $answer }へ回られます。{ better }
reason-missed-sente = { $better }は先手でした。{ color-name }が{ $reply }と受けたあとで、ここにも打てました。
reason-invasion = { $detail ->
    [yes] 打ち込みを見逃しました。{ $better }なら{ zone }の{ color-name }の地に入れました。
   *[no] { zone }の自分の地に、{ $answer }の打ち込みを許します。{ better }
}
reason-reduction = { $detail ->
    [yes] 消しを見逃しました。{ $better }なら{ zone }の{ color-name }の地を減らせました。
   *[no] { $answer }の消しを許し、{ zone }の自分の地が減ってしまいます。{ better }
}
reason-key-point = { $better }がお互いの急所でした。これでは{ color-name }に打たれてしまいます。
reason-too-slow = 自分の石に近すぎます。{ $better }なら、印の場所へもっと進めます。
reason-own-area = 自分の地の中に打っています。{ $detail ->
    [yes] { $better }の境界がまだ開いていました。
   *[no] そこに手入れは不要でした。{ better }
}
reason-allowed-cut = { color-name }に{ $answer }で石を切断されてしまいます。{ better }
reason-cannot-live = 周りの{ color-name }が強すぎて、この石は生きられません。{ better }
reason-on-the-edge = 序盤に盤の端へ打っても、ほとんど何も囲えません。{ better }
reason-lost-ground = この手で{ color-name }に{ zone }で約{ points }の得をさせました。{ better }
mistake-repeats = { $numbers }手目でも同じ点を見逃しました。
grade = { $grade ->
    [best] 最善の手です。
    [good] 良い手です。
    [inaccuracy] 疑問手：約{ points }の損です。
    [mistake] ミス：約{ points }の損です。
   *[blunder] 大きなミス：約{ points }の損です。
}

## The summary of a review. `$who` is you, black or white.

story-turning-point = 勝負の分かれ目は{ $number }手目の{ $play }でした。{ $who ->
    [you] あなた
    [black] 黒
   *[white] 白
}の勝率が{ $before }%から{ $after }%に下がりました。
story-phase = { $phase ->
    [opening] 序盤
    [middle] 中盤
   *[endgame] ヨセ
}：{ $points ->
    [0] 差はつきませんでした
   *[other] { $who ->
        [you] あなた
        [black] 黒
       *[white] 白
    }が約{ points }得をしました
}。{ $clean ->
    [yes] あなたにミスはありません。お見事！
   *[no] {""}
}
story-good = { $whose ->
    [you] あなたの良い手
   *[both] 良い手
}：{ $all }手のうち{ $good }手。
story-best = { $who ->
    [you] あなたの一番の好手は
    [black] 一番の好手は黒の
   *[white] 一番の好手は白の
}{ $number }手目、{ $play }でした。
story-rank = { $who ->
    [you] あなた
    [black] 黒
   *[white] 白
}の打ち方は{ $low }から{ $high }くらいでした。1局だけなので、おおよその目安です。
story-theme = 次の目標：{ $theme ->
    [atari] 打つ前に、周りの石の呼吸点を数えましょう。
    [life] ほかへ打つ前に、二眼を作る広さがあるか確かめましょう。
    [weak-groups] 盤上で一番弱い石を見つけて、まずその近くに打ちましょう。
    [cuts] 自分の石にも相手の石にも、切断できる場所がないか探しましょう。
    [shape] 石どうしが助け合える、ゆとりのある点を選びましょう。
    [big-moves] 受ける前に盤全体を見ましょう。できれば先手を取りましょう。
   *[borders] 境界がまだ開いている場所を見つけて、先に打ちましょう。
}

## Looking at a record

title-study = 検討：Hoshi
review = 検討
study-players = ⚫{ $black } ⚪{ $white }
study-komi = { $handicap ->
    [0] コミ{ $komi }
   *[other] コミ{ $komi }・{ $handicap }子局
}
study-game = ファイル内の対局
study-start = 対局の開始時点
study-move = { $number }手目：{ color-name }、{ $play }
study-broken = { $fault }Hoshiが読み取れた部分を表示しています。
study-counting = 計算中…
study-other-rules = { $rules }では{ $number }手目は打てません。記録どおりに表示します。
study-count = { $rules }で、×印を死に石として数えると：
study-sum = { color-name }：{ $sum }＝{ $total }
study-other-result = 棋譜に記録された結果：{ $result }。
study-games = { $first }～{ $last }局目…
encoding = 文字コード
encoding-offer = 文字化けしていますか？
encoding-note = 正しく読めるものを選んでください
encoding-unreadable = その文字コードではファイルを読めません。
study-missing = その対局はもうこの端末にありません。
study-bad-link = リンクが壊れているか途中で切れているため、対局を表示できません。
won-how = { won }{ $how ->
    [r] （中押し）
    [t] （時間切れ）
    [f] （反則・不戦）
   *[other] {""}
}
draw = 引き分け（持碁）です
even = 同点です
step-first = 最初へ
step-back = 1手戻る
step-forward = 1手進む
step-last = 最後へ
step-slider = 手数
main-line = 本譜
count = 計算
play-from-here = ここから打つ
play-from-here-note = あなたが{ color-name }を持ち、選んだレベルのコンピュータと対局します。
review-game = 対局を検討
review-stop = 停止
review-resume = 検討を続ける
review-progress = 検討中…
graph = 対局を通じた形勢の推移。
graph-point = { $number }手目：{ $lead }。
no-mistakes = 検討の結果、大きく損をした手はありませんでした。
show-mistakes = ミスを見る（{ $count }件）
explain-mistake = このミスの解説
next-mistake = 次のミス
done = 完了
try-again = もう一度
show-answer = 答えを見る
puzzle = { color-name }の番です
puzzle-advice = { color-name }のもっと良い手はどこでしょう？盤をタップしてください。
puzzle-checking = その手を確認しています…
puzzle-solved = 正解！{ $play }は良い手です
puzzle-failed = おしい：{ $play }は約{ points }の損です
puzzle-retry = 別の点を試してみましょう。
puzzle-in-game = 実戦は{ $play }でした。{ $reason }
exercise = { $number }手目：{ $play }で約{ points }の損
show-me = 手順
line-punishment = { $play }の後に起こりうる手順
line-better = { $play }からの、より良い手順
explaining = この手を詳しく調べています…
summary = まとめ
summary-title = この対局の流れ
summary-advice = ミスの場面ごとに、もっと良い手を試してから理由を見られます。
show-move = 見る
review-line = この変化を検討
review-again = 別の側で検討
which-side = どちらを持って打ちましたか？
both-sides = 両方を検討
score = { $points ->
    [0] ほぼ互角：{ color-name }の勝率は{ $chance }%。
   *[other] { color-name }が約{ points }リード：勝率{ $chance }%。
}
point-candidate = { $best ->
    [yes] 最善の手
   *[no] 候補の手
}
point-variation = 変化{ $letter }
point-label = { $label }の印
point-mistake = ミスの手
point-marked = 印あり

## The analysis board

analyse = 分析
analysis-board = 分析盤で開く
analysing = 分析中…
analysis-comment = { color-name }の有力な手と、そのリード・勝率：{ $moves }
tree = 変化のツリー。矢印キーで移動できます。
edit = 編集と変化
more = その他
comment = コメント
promote = この変化を上へ移動
delete-variation = この手から先を削除
undo-edit = 元に戻す
analysis-legend = 緑の手には、{ color-name }のリード（目）と勝率が出ます。
delete-refused = 消せるのは変化だけです。実戦の手は残ります。
redo = やり直す
try-pass = パスしてみる
tool-choice = タップで加えるもの
tool = { $tool ->
    [triangle] 三角
    [square] 四角
    [circle] 丸
    [cross] バツ
    [letter] 文字
    [number] 数字
   *[move] 着手
}
details = 対局の情報
detail = { $name ->
    [PB] 黒の名前
    [BR] 黒の段級位
    [PW] 白の名前
    [WR] 白の段級位
    [EV] 大会
    [DT] 日付
    [PC] 場所
   *[RE] 結果（例：B+3.5）
}
editor = 局面を作る
editor-from-here = この局面を編集
editor-advice = 点をタップすると石を置き、もう一度タップすると取り除きます。
editor-smothered = 印の石には呼吸点がありません
editor-smothered-advice = その石か、隣の石を取り除いてください。
editor-erase = 消す
editor-tool = タップで置くもの
editor-to-move = 次の手番
editor-options = 碁盤とルール
editor-clear = 石をすべて消す
who-lives = 生きている？
who-lives-advice = 生死を知りたい一団の石をタップしてください。
life-reading = 読んでいます…
life-fate = { $fate ->
    [alive] 印の石は生きています
    [dead] 印の石は死んでいます
    [ko] 印の石の生死はコウで決まります
    [unsettled] どちらが先に打つかで決まります
   *[open] 印の石の生死は読み切れません
}
life-first = { color-name }先：この石は{ $certainty ->
    [likely] おそらく
   *[proved] {""}
}{ $verdict ->
    [alive] 生きます
    [seki] セキで生きます
    [ko] コウになります
   *[dead] 死にます
}{ $count ->
    [0] 。
   *[other] （{ $moves }）。
}
life-open = まだ広すぎます。囲まれてから、もう一度調べてください。
life-show = { color-name }先

## Go terms. Wherever a reason contains a term's stem, the stem can be tapped.

term-stem = { $term ->
    [liberty] 呼吸点
    [ladder] シチョウ
    [eye] 眼
    [cut] 切断
    [sente] 先手
    [invasion] 打ち込み
    [reduction] 消し
    [empty-triangle] アキ三角
    [dumpling] ダンゴ
    [hane] ハネ
    [weak-group] 弱い石
    [key-point] 急所
   *[atari] アタリ
}
term-title = { $term ->
    [liberty] 呼吸点
    [ladder] シチョウ
    [eye] 眼
    [cut] 切断（キリ）
    [sente] 先手
    [invasion] 打ち込み
    [reduction] 消し
    [empty-triangle] アキ三角
    [dumpling] ダンゴ
    [hane] ハネ
    [weak-group] 弱い石
    [key-point] 急所
   *[atari] アタリ
}
term-meaning = { $term ->
    [liberty] 石の隣の空点です。この石には四つあります。一つもなくなった石は取られます。
    [ladder] アタリを続けて、ジグザグに追いかける取り方です。白は盤の端まで逃げて、そこで取られます。
    [eye] 一団の内側にある空点です。この黒のように眼が二つあれば、決して取られません。
    [cut] 石がつながるのを防ぐ手です。丸印の黒石が、白を二つに分けています。
    [sente] 相手が受けなければならない手です。次に打つ場所も自分で選べます。ここでは、白は印の点に逃げないと2子を取られます。
    [invasion] 相手の地の奥深くに入る手です。そこで生きるか、外へ逃げ出すことを目指します。
    [reduction] 相手の地の境界あたりに打つ手です。味方の石から離れずに、相手の地を減らします。
    [empty-triangle] 三つの石がL字に並び、四つ目の点が空いている形です。まっすぐ三つ並ぶより呼吸点が少なく、あまり得になりません。
    [dumpling] 石がぎっしり固まった形です。手数がかかるのに、呼吸点が少なく、眼もありません。
    [hane] 相手の石に沿って斜めに回り込む手です。二目の頭をハネると、相手の呼吸点を減らし、行く手をふさげます。
    [weak-group] まだ二眼も十分な広さもない石です。追いかけられて、死んでしまうこともあります。
    [key-point] お互いにとって一番大事な点です。ここでは黒が打って白を殺します。白が打てば二眼ができていました。
   *[atari] 石や一団の呼吸点が残り一つの状態です。黒が次に印の点に打てば取れます。
}

## Keeping and sharing

title-library = 対局の記録：Hoshi
library = 対局の記録
library-empty = 対局はこの端末に保存され、ここに並びます。SGF、GIB、NGF、UGFのファイルや、そのzipも開けます。ファイルを選ぶか、このページにドロップするか、貼り付けてください。
library-searching = 検索しています…
library-found = { library-count }のうち{ $found }局
filter-player = 対局者で検索
filters = 絞り込み
filter-any = すべて
filter-result = 結果
filter-results = { $result ->
    [won] 自分の勝ち
    [lost] 自分の負け
    [black] 黒の勝ち
    [white] 白の勝ち
    [draw] 引き分け・無勝負
   *[unfinished] 打ち掛け
}
filter-files = 開いたファイル
filter-from = 開始日
filter-to = 終了日
filter-clear = すべての対局を表示
opening-files = ファイルを開いています：{ $done }/{ $all }
opening-failed = 開けなかったファイル：{ $count }件
library-loading = 棋譜を読み込んでいます…
library-unavailable = 保存した棋譜を今は読み込めません。Hoshiは再試行を続けます。
library-may-be-deleted = ブラウザが容量を空けるために棋譜を消すことがあります。Safariは7日間訪問がないと消します。「{ export-all }」で控えを保存できます。
library-count = { $count }局
library-opponent = { $size }路・{ level }
library-unfinished = 打ち掛け、{ $moves }手まで
library-helped = サポートあり
library-unreadable = この対局は読み込めません。データは残してあり、エクスポートにも含まれます。
library-more = もっと見る
open = 開く
resume = 再開
delete = 削除
deleted = 対局を削除しました。
restored = 対局を元に戻しました。
open-file = ファイルを開く…
paste-here = またはここにSGFを貼り付け
export-all = すべてエクスポート
export-partial = 保存した棋譜を読み込めないため、開いていた対局だけを書き出しました。
imported = { $new }局をインポートしました。{ $known ->
    [0] {""}
   *[other] { $known }局はすでにありました。
}{ $unreadable ->
    [0] {""}
   *[other] { $unreadable }局は読み込めませんでした。
}
import-unsaved = インポートした内容（{ $new }局）をまだ保存できません。再試行しますが、ファイルは残しておいてください。
import-damaged = エクスポートファイルが壊れているため、何もインポートしませんでした：{ $detail }。
import-newer = 新しいバージョンのHoshiのエクスポートファイルなので、何もインポートしませんでした。
export-too-large = このエクスポートは100 MBを超えていて、読み込み直せません。対局をいくつか削除して、もう一度エクスポートしてください。
file-fault = { $fault ->
    [large-file] ファイルが大きすぎます。棋譜は50 MB、圧縮ファイルは100 MBまでです。
    [large-export] エクスポートが大きすぎます。100 MBまでです。
    [too-large] 圧縮ファイルが大きすぎます。展開後は50,000件、200 MB（1件100 MB）までです。
    [truncated] ファイルが途中で切れています。もう一度ダウンロードしてください。
    [damaged] 圧縮ファイルが壊れています。
    [unsupported] パスワード付きか、特殊な方式の圧縮ファイルです。先に展開してください。
    [no-decoder] このファイルを読むための部品をダウンロードできませんでした。接続を確かめて、もう一度試してください。
   *[unreadable] ファイルを読み込めませんでした。
}
save-and-share = 保存と共有
share = 共有
share-note = SGFは囲碁ソフトで読める棋譜の形式です。リンクには表示中の手順が入っていて、サーバーには送られません。
save-sgf = SGFを保存
save-picture = 画像を保存
copy-link = リンクをコピー
link-copied = リンクをコピーしました。
link-not-copied = このリンクをコピーしてください：
link-too-long = この対局はリンクにするには長すぎます。SGFで保存してください。
sgf-computer = Hoshi（{ level }）
sgf-player = プレイヤー
sgf-fault = { $line ->
    [0] {""}
   *[other] { $line }行目：
}{ $cause ->
    [too-large] ファイルが{ $detail } MBを超えています。
    [too-many-nodes] ファイルのノード数が{ $detail }を超えています。
    [too-deep] 変化の入れ子が{ $detail }段を超えています。
    [other-game] これは囲碁ではなく{ $detail }の記録です。
    [unsupported-board] 盤の大きさが{ $detail }です。Hoshiが表示できるのは19路までの正方形の盤です。
    [ends-early] ファイルが対局の途中で終わっています。
    [unclosed-value] { $detail }の値に閉じかっこがありません。
    [unexpected] 「{ $detail }」はここには書けません。
    [bad-point] { $detail }はこの碁盤の点ではありません。
   *[not-sgf] SGF、GIB、NGF、UGF形式の囲碁の棋譜ではありません。
}

## Practice and progress

practice = 今日の練習
practice-start = 練習する
practice-left = { $left ->
    [0] 今日の練習は終わりです。お疲れさま！
   *[other] 今日はあと{ $left }問。あなたのミスが、新しい問題と一緒に出てきます。
}
practice-place = { $done }/{ $all } 完了
practice-mistake = あなたの対局では、「?」の手で約{ points }の損でした
practice-turned = 向きや白黒を変えてあります
progress = あなたの上達
rank-title = あなたの段級位
rank-none = まだありません
rank-about = およそ{ $rank }
rank-yours = あなたの段級位：およそ{ $rank }
rank-placing = コンピューターとあと{ $games }局打つと決まります。ヒントや待ったを使った対局は数えません。
rank-games = ヒントや待ったを使わなかった、コンピューターとの{ $games }局によるものです。
chart = { $count }回の結果で、{ $first }から{ $last }へ
mistakes-title = あなたのミス
mistakes-none = 対局を検討すると、そのミスがここに出ます。
mistakes-text = 検討で見つかったミスを、種類ごとに数えています。
mistakes-kind = 種類
mistakes-period = { $period ->
    [week] この7日
    [month] 8–30日
   *[earlier] それ以前
}
mistake-kind = { $theme ->
    [atari] アタリ
    [life] 死活
    [weak-groups] 弱い石
    [cuts] 切り
    [shape] 形
    [big-moves] 小さい手
    [borders] 境界
   *[other] その他
}
