# Every word of the site. `$who` is you, computer, black or white.

## The frame

app-name = Hoshi
title-game = Hoshi: play Go
title-help = How to play Go: Hoshi
navigation = Main
nav-play = Play
nav-learn = Learn
nav-games = Games
new-game = New game
how-to-play = How to play
settings = Settings
back-to-game = Back to the game
cancel = Cancel
close = Close
dismiss = Dismiss

## The board

board = Go board, { $size } by { $size }
point = { $point }, { $stone ->
    [black] black stone
    [white] white stone
   *[none] empty
}
point-dead = { $name }, dead
point-area = { $name }, { $color ->
    [black] Black’s area
   *[white] White’s area
}
# What goes between the items of a list.
list-separator = {", "}

## Playing by typing. `pass` is also understood as the Pass button's own word.

type-point = Type a point
type-point-hint = D4 plays there. D4? tells of its group. ? lists all stones.
typed-unknown = “{ $text }” is not a point of this board. Type a letter and a number, such as D4.
group = { color-name } group of { stones }: { $members }. { $liberties ->
    [one] It is in atari, with its last liberty at
   *[other] It has { $liberties } liberties:
} { $points }.
all-stones = { color-name }: { $stones ->
    [0] no stones
   *[other] { $members }
}.

## The player cards

player-name = { $who ->
    [black] Black
    [white] White
    [computer] Computer
   *[you] You
}
computer-name = Computer · { level }
kyu = { $number } kyu
dan = { $number } dan
level = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [none] Two people
   *[other] { $level }
}
plays-color = { $color ->
    [black] Black stones
   *[white] White stones
}
card-turn = { $who ->
    [you] Your turn
   *[other] To play
}
card-thinking = Thinking…
card-passed = Passed
card-resigned = Resigned
captured = { $stones ->
    [0] No captures yet
    [one] Captured 1 stone
   *[other] Captured { $stones } stones
}
captures-note = Captures are not points: only area counts.
sum-area = { $stones ->
    [one] 1 stone
   *[other] { $stones } stones
} + { $area } area
sum-bonus = { $handicap ->
    [0] + { $komi } komi
   *[other] + { $komi } komi + { $handicap } handicap
}
sum-territory = { $area } territory + { $stones } taken
prisoners-note = Each captured stone is a point.
total = { $points }

## Turns

to-play = { $who ->
    [computer] The computer is thinking…
    [black] Black to play
    [white] White to play
   *[you] Your move
}
first-move-advice = Place a stone where two lines cross. Surround more of the board to win.
passed = { $who ->
    [black] Black passed
    [white] White passed
   *[computer] The computer passed
}
passed-advice = Pass too to end the game and count, or play on if there is more to gain.
took-stones = { $who ->
    [you] You
    [black] Black
    [white] White
   *[computer] The computer
} captured { stones }.
aimed = Tap { $point } again to place your stone
aimed-advice = Or tap another point to aim there.
premove = Your next move is ready: { $play }.
moves = Moves so far
no-moves = The moves will be listed here.
looking-back = You are looking at an earlier move. The game itself has not changed.
play-out-advice = { $whose ->
    [yours] The computer will capture your marked stones if it can. Defend them, or pass.
    [theirs] If the marked stones are dead, capture them. Then pass.
    [both] Capture the computer’s marked stones and defend your own. Then pass.
    [people] Try to capture the marked stones, or to save them. Then both pass.
   *[none] No stones are in dispute. Pass when no move gains anything.
}

## Moves that the rules forbid

occupied = That point already has a stone
occupied-advice = Stones never move. Choose an empty point.
suicide = No liberties there
suicide-advice = { $stones ->
    [one] Your stone would have no empty point next to it, and it captures nothing.
   *[other] Your group of { $stones } stones would have no empty point next to it, and the move captures nothing.
}
ko = Ko: you can’t take back at once
ko-advice = That would repeat the board. Play elsewhere first, and then you may capture the marked stone.
lone-suicide-advice = These rules allow the suicide of a group, but not of a single stone.
situational-advice = The board would look just as it did after move { $move_number }, with the same side to move. Play elsewhere first.
superko = That would repeat an earlier position
superko-advice = The board would look just as it did after move { $move_number }. Play elsewhere first.

## The end of the game

open-borders = Your border is still open
open-borders-advice = An open area does not count. Close the marked gaps: { $points }.
pass-anyway = Pass anyway
nothing-left = Every point has an owner. Pass, and the board can be counted.
hopeless = { $who ->
    [you] This game is hard to save. That happens to everyone.
   *[computer] Well played! The computer cannot catch up.
}
concede = End the game here
count-steps = Count step by step
count-back = Back
count-next = Next
count-step = { $what ->
    [area] { color-name } surrounds { points } here
    [area-dead] { color-name } surrounds { points } here, dead stones too
    [stones] { color-name }’s living stones: { points }
    [prisoners] { color-name }’s captures: { points }
    [komi] Komi, for moving second: { points }
   *[handicap] For the handicap: { points }
}
count-result = Black has { $black } and White { $white }. { $lead }.
count-total = { color-name } has { points } so far.
estimating = Both passed. Counting…
estimating-advice = Looking for dead stones: those that could not escape capture.
leads = { $who ->
    [you] You lead
    [computer] The computer leads
    [black] Black leads
   *[white] White leads
} by { points }
points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
scoring-advice = { $dead ->
    [0] No stones look dead. Tap a group to mark it dead, or confirm.
   *[other] Crossed stones are dead: they can’t escape capture. Tap a group to change that, or confirm.
}
won = { $who ->
    [you] You won
    [computer] The computer won
    [black] Black won
   *[white] White won
}
won-by = { won } by { points }
counted-advice = Each living stone and surrounded point scores one. White adds { $handicap ->
    [0] { $komi } (komi) for moving second.
   *[other] { $komi } (komi), and { $handicap } for the handicap.
}
resigned = { $who ->
    [you] You resigned.
    [computer] The computer resigned. You may also play on to the end and count.
    [black] Black resigned.
   *[white] White resigned.
}
counted-territory-advice = Each surrounded point, and each captured or dead stone, scores one. White adds { $komi } (komi).
no-removal-advice = Under these rules every stone on the board counts. Play it out to capture dead ones, or confirm.
play-out-is-free = { $advice } These moves cost nothing, and are taken back for the count.
no-result = The game has no result
long-cycle = The same position keeps coming back, and neither side gives way.
out-of-time = { $who ->
    [black] Black’s time ran out.
    [white] White’s time ran out.
   *[you] Your time ran out.
}
unsettled = Some stones are not settled
unsettled-advice = The stones marked ? may still live or die. Play it out to decide.

## For screen readers

color-name = { $color ->
    [black] Black
    [white] White
   *[random] Random
}
announce-move = { color-name } played { $point }{ $stones ->
    [0] {""}
    [one] {" "}and captured 1 stone
   *[other] {" "}and captured { $stones } stones
}.
announce-pass = { color-name } passed.
announce-undo = Move taken back. { $prompt }
announce-toggle = The group at { $point } is marked { $status ->
    [dead] dead
   *[alive] alive
}. { $prompt }
announce-prompt = { $headline }. { $advice }

## Buttons, and the questions that they ask

pass = Pass
undo = Undo
resign = Resign
confirm = Confirm
play-it-out = Play it out
play-on = Play on
rematch = Rematch
keep-playing = Keep playing
ask-pass = End the game?
ask-pass-detail = The computer has just passed. If you pass too, the game ends and the board is counted.
ask-pass-yes = Pass and count
ask-resign = Resign this game?
ask-resign-detail = { $who ->
    [black] Black gives up, and White wins.
    [white] White gives up, and Black wins.
   *[you] You give up, and the computer wins.
}
ask-replace = Start a new game?
ask-replace-detail = You have a game in progress. It will wait for you under Games.
ask-replace-yes = Start new game

## New game and settings

board-size = Board size
size-name = { $size } × { $size }
size-note = { $size ->
    [9] Quick, and good for learning
    [13] In between
   *[19] The standard game
}
opponent = Opponent
level-note = { $level ->
    [easy] { $rank }. Plays like a beginner.
    [medium] { $rank }. Captures and escapes.
    [hard] Above 5 dan. Uses its full thinking time.
   *[none] Take turns on this device.
}
opponent-rank = Or any rank
ranks-note = Ranks are approximate, and differ between servers.
play-my-level = Play my level
suggestion = { $run ->
    [wins] That is { $games } wins in a row. Ready for { level }?
   *[losses] { level } would give you a closer game.
}
try-handicap = Start with { $stones } extra stones
try-level = Try { level }
your-color = Your colour
handicap = Handicap
handicap-note = Extra stones for Black. White then moves first.
handicap-stones = { $stones ->
    [0] None
   *[other] { $stones } stones
}
more-options = More options
any-size = Any size
rules = Rules
rule-set = { $rules ->
    [japanese] Japanese
    [korean] Korean
    [aga] AGA
    [new-zealand] New Zealand
    [tromp-taylor] Tromp-Taylor
   *[chinese] Chinese
}
rules-name = { rule-set } rules
rules-note = { $rules ->
    [japanese] Surrounded points and captures count. Your own stones do not.
    [korean] Surrounded points and captures count. Your own stones do not.
    [aga] Stones and surrounded points count, as in American clubs.
    [new-zealand] Stones and surrounded points count, and suicide is allowed.
    [tromp-taylor] Dead stones must be captured, and suicide is allowed.
   *[chinese] Stones and surrounded points count.
}
komi = Komi
free-handicap = Black places the extra stones freely
place-handicap = Handicap stones to place: { $stones }
place-handicap-advice = Black puts them on any points. Then White moves.
clock = Clock
clock-kind = { $kind ->
    [absolute] Absolute
    [fischer] Fischer
    [byo-yomi] Byo-yomi
    [canadian] Canadian
   *[none] Off
}
clock-main = Main time (minutes)
clock-increment = Added each move (seconds)
clock-period = Each period (seconds)
clock-periods = Periods
clock-stones = Moves in a period
clock-note = The clocks stop while the board is out of sight.
clock-sound = Warn with a sound
clock-left = { $stage ->
    [periods] Time left: { $time }. Periods: { $count }.
    [stones] Time left: { $time }. Moves to play in it: { $count }.
   *[main] Time left: { $time }.
}
clock-warning = { color-name } has { seconds } left.
start-game = Start game
think-time = Hard’s thinking time
think-time-note = For each move. More time makes Hard stronger.
seconds = { $seconds } s
language = Language
language-automatic = Automatic
language-unavailable = That language could not be loaded. Check your connection, and choose it again.
theme = Theme
theme-name = { $theme ->
    [light] Light
    [dark] Dark
   *[system] Automatic
}
sound = Sound
vibration = Vibration
coordinates = Coordinates
move-numbers = Move numbers
second-tap = Tap twice to place a stone
second-tap-name = { $when ->
    [always] Always
    [never] Never
   *[automatic] On small screens
}

## Alerts

storage-blocked = This browser does not let Hoshi save right now. You can play, and Hoshi keeps trying.
storage-full = This device’s storage is full, so nothing new is saved.
storage-damaged = Some saved data could not be read. It has been set aside.
game-forked = This game went on in another tab. Both versions are kept under Games.
storage-newer = Some saved data comes from a newer Hoshi. It stays as it is.
storage-may-be-deleted = Your browser may delete saved games. Safari does after 7 days away.
export = Export
bad-link = The link asks for { $name } “{ $value }”, but { $name ->
    [size] the sizes are 2 to 19
    [level] the levels are easy, medium, hard, 30k to 5d, 1 to 12 and none
    [rules] the rules are chinese, japanese, korean, aga, new-zealand and tromp-taylor
    [komi] komi is in half points, up to 361 either way
   *[color] the colours are black and white
}.
engine-down = The computer player could not start. Hoshi keeps trying: check your connection.
engine-slow = The computer player is still loading.
engine-no-network = The computer’s network did not download, so it plays weaker. Hoshi is trying again.

# These are shown where the page cannot run. Each must be one line of plain text.
fatal-no-wasm = Hoshi needs WebAssembly, which this browser lacks or has turned off. Please use a recent Chrome, Edge, Firefox or Safari.
fatal-old-browser = This browser is too old for Hoshi. Please use Safari 16, Chrome or Edge 108, Firefox 121, or a later version.
fatal-download = Hoshi could not be loaded. Check your connection, and reload the page.
fatal-crash = Sorry, something went wrong in Hoshi. Reload the page to go on. You can save your game as a file first.
fatal-reload = Reload
fatal-save = Save the game

## How to play

help-intro =
    Go, called Weiqi in China and Baduk in Korea, is more than 2,500 years old. Its goal is simple:
    surround more of the board than your opponent does.
help-turns = Taking turns
help-turns-text =
    Black moves first. On your turn, place one stone on an empty point, where two lines cross. The
    edges and corners count too. Stones never move, but they can be captured.
help-turns-figure = Three moves into a game. The ring marks the last one.
help-sizes = Board sizes
help-sizes-text =
    The rules are the same on every board. 9 × 9 is quick and good for learning, 19 × 19 is the
    standard game, and 13 × 13 lies in between.
help-liberties = Liberties
help-liberties-text =
    The empty points next to a stone are its liberties: up, down, left and right, never diagonally.
    Stones of one colour that touch along a line form a group, and share their liberties.
help-liberties-figure = The black stone has four liberties. The white group, on the edge, also has four.
help-captures = Captures
help-captures-text =
    Fill the last liberty of a stone or a group, and it is captured and leaves the board. A group
    with only one liberty left is in atari: save it now, or lose it.
help-captures-figure = The white group is in atari…
help-captures-after = …and Black captures it.
help-suicide = No suicide
help-suicide-text =
    You may not play where your own stone or group would have no liberties, unless the move captures
    something. So a group that surrounds two separate empty points, called eyes, can never be captured.
help-suicide-figure = White may not play in either eye, so Black lives.
help-ko = Ko
help-ko-text =
    No move may bring back an earlier position of the game. This matters most in a ko, where two
    stones could capture each other for ever. When your stone is taken in a ko, play elsewhere first.
    Then you may take back.
help-ko-figure = Black can capture the white stone…
help-ko-after = …and White may not take back at once.
help-passing = Passing
help-passing-text =
    When your borders are closed and no move gains anything, pass. Two passes in a row end the game.
help-scoring = Scoring
help-scoring-text =
    You score a point for each of your stones on the board, and for each empty point that only you
    surround. Stones that could not escape capture are dead, and count as the other side’s area.
    Captures are not points. Hoshi marks the stones that look dead. Tap a group to disagree, or
    choose “Play it out” to settle it on the board.
help-scoring-figure = Black has { $black }. White has { $white }, and its lone stone is dead.
help-komi = Komi
help-komi-text =
    Black moves first, which is an advantage. To make the game fair, White gets 7.5 extra points,
    called komi. The half point rules out draws. In a handicap game Black starts with 2 to 9 stones,
    and White moves first and gets 0.5 komi plus one point for each of those stones.
help-rules-text = Your game has { rules-name }, so this page describes those. The lessons use Chinese rules.
help-suicide-allowed = Suicide
help-suicide-allowed-text = You may fill the last liberty of your own group, which then leaves the board. A single stone may not be played where it would have no liberties, unless it captures. So a group with two separate eyes can never be captured.
help-simple-ko-text = In a ko, two stones could capture each other for ever. So when your stone is taken in a ko, play elsewhere first. Then you may take back. If a longer cycle, such as a triple ko, keeps coming back, the game ends without a result.
help-situational-ko-text = No move may bring back an earlier position with the same side to move. This matters most in a ko, where two stones could capture each other for ever. When your stone is taken in a ko, play elsewhere first. Then you may take back.
help-territory-text = You score a point for each empty point that only you surround, and for each stone that you have captured. Stones that could not escape capture are dead, and count as captured. Your own stones are not points, so a needless move inside your area costs one. A group in seki has no points. Tap a group to disagree with Hoshi’s marks, or choose “Play it out”, which costs nothing.
help-no-removal-text = You score a point for each of your stones on the board, and for each empty point that only you surround. Captures are not points. No stone is taken off as dead, so capture those in your area before you pass.
help-no-removal-figure = Black has { $black }. White has { $white }.
help-other-komi-text = Black moves first, which is an advantage. To make the game fair, White gets extra points, called komi: usually { $komi }. A whole number allows a draw. In a handicap game Black starts with 2 to 9 stones, and White moves first and gets 0.5 komi. { help-compensation }
help-compensation = { $compensation ->
    [all] White also gets a point for each of those stones.
    [all-but-one] White also gets a point for each of those stones after the first.
   *[none] White gets no points for those stones.
}
help-levels = The levels
help-levels-text = Easy plays like a beginner: start there. Medium captures what it can and escapes from atari. Hard uses its full thinking time, which you can change in Settings. New game also has every rank from 30 kyu, the weakest, through 1 kyu and 1 dan to 5 dan. { ranks-note }
help-tapping = Tapping
help-tapping-text =
    Tap or click a point to place a stone. On a small touch screen, 13 × 13 and 19 × 19 take two taps:
    the first aims, and a second on the same point places the stone. With a keyboard, move with the
    arrow keys and press Enter. Press ? to hear of the group under the cursor, or Tab to type a point.

credits = Credits
credits-text = The computer’s neural network is Hoshi’s own. It learnt from the judgements of a network of KataGo, the open-source Go engine by David J. Wu and others.
credits-notice = KataGo’s licence

## Lessons. The player is always Black.

lessons = Learn by playing
lessons-text = One path from your first stone: lessons of about a minute, and small games between them.
lessons-offer = New to Go? Start here
lessons-start = Start the lessons
lessons-continue = Go on with the lessons
lessons-all = All lessons
lesson-done = Done
title-lesson = { $lesson }: Hoshi
lesson-place = Step { $lesson } of { $lessons } · Problem { $problem } of { $problems }
lesson-right = Yes!
lesson-wrong = Not quite
next-problem = Next problem
next-lesson = Next lesson
course-play = Play: { $game }
course-game = { $stones ->
    [0] { size-name } game
   *[other] { size-name }, { $stones } extra stones
}
course-next = Next
course-skip = Skip this game
capture-go = Capture Go
capture-go-advice = Capture Go: take one stone to win. Keep yours safe!
capture-go-over = The first capture wins.
lesson-link = Lesson: { $lesson }
first-game = Play an even game

lesson-goal = The goal
lesson-goal-text = You are Black. You and White take turns. Whoever surrounds more of the board wins.
lesson-liberties = Liberties
lesson-liberties-text = The empty points next to a stone, along the lines, are its liberties. Stones that touch along a line form a group and share them.
lesson-capture = Capturing
lesson-capture-text = A group with one liberty left is in atari. Fill that liberty, and the group leaves the board.
lesson-escape = Escaping atari
lesson-escape-text = A group in atari needs more liberties. Add a stone to it, or capture a stone that hems it in.
lesson-connect = Connecting
lesson-connect-text = Connected stones share their liberties, so they are hard to capture. Keep yours together, and cut White’s apart.
lesson-suicide = No suicide
lesson-suicide-text = You may not play where your group would have no liberties, unless the move captures something.
lesson-ko = Ko
lesson-ko-text = In a ko, two stones could capture each other for ever. So you may not take back at once: play elsewhere first.
lesson-ladders = Ladders
lesson-ladders-text = In a ladder, you give atari again and again, and drive a group to the edge. A white stone in its path breaks the ladder.
lesson-eyes = Two eyes
lesson-eyes-text = An eye is an empty point inside a group. A group with two separate eyes can never be captured.
lesson-seki = Seki
lesson-seki-text = Sometimes whoever fills a shared liberty is captured. So nobody does, and both groups live. That is seki.
lesson-passing = When to pass
lesson-passing-text = Pass when all borders are closed and no move gains anything. Two passes in a row end the game.
lesson-dead = Dead stones
lesson-dead-text = At the end, stones that can neither escape nor make two eyes are dead. They are taken off before the count.
lesson-counting = Counting
lesson-counting-text = You score a point for each living stone, and for each point that only you surround. White also gets 7.5 points of komi.

lesson-opening = The opening
lesson-opening-text = Corners first, then sides, then the centre: the edge helps you surround. Start on the third or fourth line.
lesson-shape = Good and bad shape
lesson-shape-text = Good shape does more with fewer stones. A clump, such as an empty triangle, has few liberties and no eye.
lesson-sente = Sente
lesson-sente-text = A move that must be answered is sente: afterwards it is your turn again.
lesson-endgame = The endgame
lesson-endgame-text = Compare what each move wins with what White would win there. Play the largest first.
task-place = Your turn: tap where two lines cross
right-place = Then White took a turn. Stones never move.
wrong-place = Put a stone on the board.
task-surround = Close the gap in your wall
right-surround = The points behind your wall are yours. You have more than White!
wrong-surround = White walks in at { $reply }.
task-corner = Take the empty corner
right-corner = Two edges are walls that you get for free.
wrong-corner = White takes it at { $reply }. Play three or four lines from both edges.
task-extend = Extend along the side, leaving two points between
right-extend = These two are hard to cut, and have room for eyes.
wrong-extend = White comes close at { $reply }. Stay on the third line, and jump over two points.
task-mouth = Stop White from cutting, without filling the gap
right-mouth = A tiger’s mouth: a white stone inside would be in atari at once.
wrong-mouth = { $reply ->
    [none] That is safe too, but does less for your eyes. Surround the point on three sides instead.
   *[other] White cuts at { $reply }.
}
task-hane = Block the two marked stones at their open end
right-hane = That is a hane. White is down to two liberties, and must crawl out in bad shape.
wrong-hane = White stretches to { $reply }, and is a step ahead.
task-sente = Play a move that White must answer
right-sente = White had to save the marked stones, and it is your turn again.
wrong-sente = That threatens nothing, so White is free to play at { $reply }.
task-larger = Two moves are left. Play the larger
right-larger = You took the large one, and left White the small one.
wrong-larger = White takes the large one, at { $reply }.
task-liberties = Tap every liberty of the marked group
liberties-found = That is { $found }. There are more.
right-liberties = This group has { $liberties } liberties.
wrong-liberties = { $play } is not an empty point next to the group. Diagonals do not count.
task-capture = Capture the marked group
right-capture = You filled its last liberty, so it leaves the board.
wrong-capture = That leaves the group its last liberty. White plays at { $reply }, and saves it.
task-save = Save the marked group
right-save = Your group is out of atari, and White cannot catch it.
wrong-save = Your group is still in atari. White plays at { $reply }, and captures it.
task-connect = Connect the marked groups
right-connect = They are one group now.
wrong-connect = White plays at { $reply }, and cuts them apart.
task-cut = Cut the marked groups apart
right-cut = White now has two groups to look after.
wrong-cut = White plays at { $reply }, and they are one group.
task-forbidden = Tap the empty point where Black may not play
right-forbidden = Black would have no liberties there, and would capture nothing.
wrong-forbidden = Black may play at { $play }: { $captures ->
    [0] the stone has a liberty there.
   *[other] the move captures, which gives the stone a liberty.
}
task-threat = White took the ko. Threaten the marked group first
right-threat = White must answer your atari. The board has changed, so you may take the ko back.
wrong-threat = That does not threaten the marked group. White ends the ko at { $reply }.
task-ladder = Give the atari that starts a working ladder
right-ladder = Each move is atari, until White runs out of room. The numbers show the order.
wrong-ladder = { $reply ->
    [none] That is not atari, so White does not have to run.
   *[other] From that side, White runs at { $reply } and gets away.
}
task-live = Make two eyes for the marked group
right-live = White may not play in either eye, so the group lives for good.
wrong-live = White takes the vital point at { $reply }. Your group gets only one eye, and dies.
task-kill = Stop the marked group from making two eyes
right-kill = Even if White captures that stone, only one eye is left. The group is dead.
wrong-kill = White plays at { $reply }, makes two eyes, and lives.
task-wait = Is there a good move for the marked group? If not, pass
right-wait = Whoever plays in there first is captured, so both groups live.
wrong-wait = { $reply ->
    [none] That point is yours already, so a stone there gains nothing.
   *[other] That puts your own group in atari. White captures it at { $reply }.
}
task-seki = Save the marked stones with a seki
right-seki = If White fills a liberty now, you capture the whole white group. Both live.
wrong-seki = White plays at { $reply }, and your stones cannot be saved.
task-close = Play the last useful move, or pass if there is none
right-close = Your border is closed, so the area behind it is yours. Now you could pass.
wrong-close = { $border ->
    [closed] That closes your border, but gives up a point. White takes it at { $reply }.
   *[open] Your border is still open. White takes the open point at { $reply }.
}
task-pass = { task-close }
right-pass = Every point has an owner, so no move gains anything.
wrong-pass = All borders are closed. A stone in your own area gains nothing, and one in White’s cannot live.
task-dead = Both have passed. Tap the dead group
right-dead = It has no room for two eyes, so its points go to the other side.
wrong-dead = { $stones ->
    [0] { $play } is empty. Tap a stone.
   *[other] That group lives: it has two eyes, or room to make them.
}
task-count = How many points does Black have?
right-count = { sum-area } make { $total }.
wrong-count = Count each living black stone, and each point with a small black square or a dead white stone.
task-komi = How many points does White have, with komi?
right-komi = { sum-area } + 7.5 komi make { $total }.
wrong-komi = Count each white stone and each point with a small white square, and then add 7.5.

## Problems. `$certainty` is proved or likely.

problems = Problems
problems-text = Over a thousand, from a first capture to hard life and death. Each is picked to suit you.
problems-start = Solve problems
problems-open = Open your own (SGF)
problems-solve = Solve as a problem
problems-standing = Solved: { $solved }. Your rating: { $rating }.
problems-loading = Loading the problems…
problems-unavailable = The problems could not be downloaded. Hoshi keeps trying: check your connection.
problem-missing = That problem was not found, so here is another.
problem-kinds = Kind of problem
problem-kind = { $kind ->
    [capture] Capture
    [escape] Escape
    [ladder] Ladder
    [net] Net
    [snapback] Snapback
    [connect] Connect
    [cut] Cut
    [live] Live
    [kill] Kill
    [race] Capturing race
    [ko] Ko
    [seki] Seki
   *[all] All kinds
}
problem-number = { $number } of { $problems }
problem-difficulty = Difficulty { $rating }
problem-rating = Your rating: { $rating }
problem-goal = { $goal ->
    [capture] { color-name } to play and capture
    [kill] { color-name } to play and kill
    [save] { color-name } to play and save the stones
    [live] { color-name } to play and live
    [live-ko] { color-name } to play and get a ko
    [kill-ko] { color-name } to play and get a ko
    [live-seki] { color-name } to play and live in seki
    [kill-seki] { color-name } to play and make a seki
   *[unknown] { color-name } to play
}
problem-advice = { $goal ->
    [capture] Catch the marked stones, so that they cannot get away.
    [kill] Stop the marked group from making two eyes.
    [save] The marked stones are in danger. Get them to safety.
    [live] Make sure of two eyes for the marked group.
    [live-ko] The marked group cannot live outright, but it can fight a ko.
    [kill-ko] The marked group cannot be killed outright, but there is a ko.
    [live-seki] Find a way for the marked group to share its liberties.
    [kill-seki] The marked group cannot be killed, but it can lose its eyes.
   *[unknown] Find the best move.
}
problem-result = { $goal ->
    [capture] The stones cannot escape.
    [kill] The group is dead.
    [save] The stones are safe.
    [live] The group is alive.
    [live-ko] The group’s life now hangs on a ko.
    [kill-ko] The group’s life now hangs on a ko.
    [live-seki] It is seki: neither side can capture the other.
    [kill-seki] It is seki: neither side can capture the other.
   *[unknown] That is the file’s answer.
}
problem-hint-one = The move is { $points }.
problem-failure = { $goal ->
    [capture] Now the stones can resist.
    [kill] Now the group cannot be killed outright.
    [save] Now the stones cannot get clean away.
    [live] Now the group cannot be sure of two eyes.
    [live-ko] The best ko is gone.
    [kill-ko] The best ko is gone.
    [live-seki] The seki is gone.
    [kill-seki] The seki is gone.
   *[unknown] {""}
}
problem-none = Hoshi finds no problem here
problem-none-advice = The file marks no right answer, and no group’s fate hangs on the next move.
problem-checking = Reading…
problem-hint = The move is one of these: { $points }.
problem-answer = { color-name } answers at { $point }.
problem-no-answer = { color-name } does not even need to answer.
problem-unlisted = The file does not count this move as right.
problem-unproved = Hoshi has not proved this.
problem-line = The moves: { $moves }.
problem-go-on = { $certainty ->
    [likely] Probably good. Go on
   *[proved] Good. Go on
}
problem-solved = { $certainty ->
    [likely] Probably right
   *[proved] Solved!
}
problem-failed = { $certainty ->
    [likely] That probably fails
   *[proved] That doesn’t work
}
problem-shown = { $certainty ->
    [likely] The likely solution
   *[proved] The solution
}
problem-upset = { $certainty ->
    [likely] These stones may survive
   *[proved] This side can hold out
}
problem-captured = The stones are captured
problem-resist = You play { color-name } now
problem-resist-advice = Try any move, and see how it is answered.
problem-try-other = Try { color-name }’s moves
problem-solution = Solution
problem-skip = Skip
problem-next = Next

## Why a group of a count is dead

why = Why are they dead?
why-offer = Why?
why-groups = Dead group
why-group = At { $point }
why-dead = { $certainty ->
    [likely] These stones look dead
   *[proved] These stones are dead
}
why-dead-advice = They cannot make two eyes. Watch how they would be captured.
why-alive-advice = Go back to mark them alive, or to play it out.
why-try = Try to save the marked stones
why-save = Try to save them
why-show = Watch again
why-back = Back to the count

## A network that the player brings

network = Network for Hard
network-own = Hoshi’s own network, on this device’s processor.
network-guest = Your network: { $name }, on this device’s { $device ->
    [gpu] graphics chip
   *[cpu] processor
}.
network-loading = Loading the network…
network-load = Load a file…
network-remove = Use Hoshi’s own
network-note = Hard, the analysis and reviews can use most KataGo networks of up to 100 MB. The file stays on this device.
network-refused = { $fault ->
    [not-a-network] That file is not a KataGo network.
    [too-large] That network is larger than 100 MB.
    [truncated] That file is cut short. Try downloading it again.
    [unsupported] Hoshi cannot run that kind of network: { $detail }.
    [memory] This device has too little memory for that network.
   *[corrupt] That file is damaged: { $detail }.
} Hard goes on with { $name ->
    [none] Hoshi’s own network
   *[other] { $name }
}.

## Help during a game

tools = Hints and more
help-note = Your list of games shows where you used help.
hint = Hint
estimate = Estimate
aid-liberties = Show atari and liberties
aid-liberties-note = Marks groups with one liberty. Tap a stone to see its liberties.
aid-coach = Coach
aid-coach-note = Speaks up after a costly move, and lets you take it back.
finding-hints = Looking for good moves…
hints = Good moves
estimating-score = Estimating…
estimate-advice = Squares show who is likely to own each point. Larger means surer.
about-lead = { $points ->
    [0] The game is about even
   *[other] { color-name } leads by about { points }
}
coach-checking = The coach is looking at your move…
coach-warning = That loses about { points }
keep-move = Keep it
take-back = Take it back
liberties = { $liberties ->
    [one] This group has 1 liberty: it is in atari
   *[other] This group has { $liberties } liberties
}
liberties-advice = Liberties are the empty points next to it: { $points }.
in-atari = { $stones ->
    [one] The marked stone is
   *[other] The marked stones are
} in atari: one more move captures.
stones = { $stones ->
    [one] 1 stone
   *[other] { $stones } stones
}
zone = { $zone ->
    [top-left] in the top left corner
    [top] on the top side
    [top-right] in the top right corner
    [left] on the left side
    [right] on the right side
    [bottom-left] in the bottom left corner
    [bottom] on the bottom side
    [bottom-right] in the bottom right corner
   *[centre] in the centre
}
a-pass = a pass
motive-nothing-left = Pass: nothing is left to gain.
motive-captures = { $play } captures { stones }.
motive-saves = { $play } saves { stones } from atari.
motive-atari = { $play } threatens to capture.
motive-connects = { $play } connects your stones.
motive-cuts = { $play } cuts their stones apart.
motive-takes-corner = { $play } takes an empty corner.
motive-closes-border = { $play } closes your border.
motive-defends = { $play } helps your weak stones.
motive-attacks = { $play } attacks their weak stones.
motive-lives = { $play } keeps your marked stones alive.
motive-kills = { $play } catches the marked stones.
motive-invades = { $play } invades their area { zone }.
hint-size = It is worth about { points }.
motive-builds = { $play } builds your area { zone }.
motive-reduces = { $play } reduces their area { zone }.
motive-claims = { $play } claims ground { zone }.

## Mistakes. `$color` is the opponent of the side that made one.

mistake = Move { $number }: { color-name } lost about { points } with { $play }
better = { $same ->
    [yes] It was better to play there first.
   *[no] Better was { $better }.
}
reason-passed-early = The game was not over yet: { $better } was still worth playing.
reason-ran-in-ladder = Running does not work here: { color-name } keeps giving atari, as in a ladder, and captures the { stones }. { better }
reason-chased-in-vain = This ladder does not work: { color-name } runs at { $answer } and gets away. { better }
reason-self-atari = This put { $stones ->
    [one] the new stone
   *[other] { $stones } of your own stones
} in atari{ $detail ->
    [yes] , and { color-name } captured { them }
   *[no] , with only one liberty
}. { better }
them = { $stones ->
    [one] it
   *[other] them
}
reason-left-in-atari = This left { stones } in atari{ $detail ->
    [yes] , and { color-name } captured { them }
   *[no] {""}
}. The way out was { $better }.
reason-missed-capture = This missed a capture: { $better } would have taken { stones }.
reason-two-eyes = After this, { color-name } can kill your group { zone }. { $better } would have made two eyes.
reason-group-died = { $detail ->
    [yes] After this your group { zone } dies, whatever you try. With { $better } it lives.
   *[no] After this, { color-name } can capture your { stones } { zone }. { $better } would have kept { them } alive.
}
reason-missed-kill = { $detail ->
    [yes] After this { color-name }’s group { zone } lives. { $better } would have killed it, whatever it tried.
   *[no] This lets { color-name } save { stones } { zone }. { $better } would have caught { them }.
}
reason-weak-group = { $detail ->
    [yes] This left your weak group { zone } alone. { $better } would have helped it.
   *[no] Your weak group { zone } is still in danger after this. { $better } helps it more.
}
reason-missed-attack = { color-name } had a weak group { zone }, and { $better } was the way to attack it.
reason-useless-atari = This atari achieves nothing: { color-name } gets out at { $answer }. { better }
reason-atari = { $detail ->
    [yes] This missed a strong atari at { $better }.
   *[no] This leaves you short of liberties: { color-name } gives atari at { $answer }. { better }
}
reason-unanswered-contact = { color-name } had just played against your marked { $stones ->
    [one] stone
   *[other] stones
}, and that needed an answer, at { $better }.
reason-needless-defence = This defence was not needed: your marked stones are safe even if { color-name } plays first. { better }
reason-took-dead-stones = The marked { $stones ->
    [one] stone was
   *[other] stones were
} as good as captured already, so this could wait. { better }
reason-missed-cut = This missed a cut: { $better } would have split { color-name }’s marked stones.
reason-overplay = This asks too much: the marked { $stones ->
    [one] stone
   *[other] stones
} will probably be lost. { better }
reason-empty-triangle = This makes an empty triangle, a slow shape that is short of liberties. { better }
reason-dumpling = This makes a dumpling, a lump of stones that gives no eyes. { better }
reason-head-of-two = This lets { color-name } play hane at the head of your two stones, at { $answer }. { better }
reason-too-low = This is too low so early: near the edge, a stone surrounds little. { better }
reason-small-move = { $small ->
    [0] This move gained almost nothing
    [1] This move was worth about 1 point
   *[other] This move was worth about { $small } points
}, while { $better } { zone } was open and worth about { $large }.
reason-lost-sente = { color-name }’s last move needed no answer yet. Answering gave away sente, and { color-name } is free to play { $answer }. { better }
reason-missed-sente = { $better } was sente: { color-name } answers at { $reply }, and you still get to play here.
reason-invasion = { $detail ->
    [yes] This missed an invasion: { $better } breaks into { color-name }’s area { zone }.
   *[no] This allows an invasion of your area { zone }, at { $answer }. { better }
}
reason-reduction = { $detail ->
    [yes] This missed a reduction: { $better } makes { color-name }’s area { zone } smaller.
   *[no] This allows a reduction: { $answer } makes your area { zone } smaller. { better }
}
reason-key-point = { $better } was the key point for both sides, and now { color-name } gets it.
reason-too-slow = This stays too close to your own stones. { $better } goes further, toward the marked area.
reason-own-area = This was inside your own area{ $detail ->
    [yes] . The border at { $better } was still open.
   *[no] , which needed no move. { better }
}
reason-allowed-cut = This allows a cut: { color-name } splits your stones at { $answer }. { better }
reason-cannot-live = This stone cannot live there: { color-name } is too strong around it. { better }
reason-on-the-edge = This early, a stone on the edge surrounds almost nothing. { better }
reason-lost-ground = This let { color-name } gain about { points } { zone }. { better }
mistake-repeats = { $count ->
    [one] Move { $numbers } missed the same point.
   *[other] Moves { $numbers } missed the same point.
}
grade = { $grade ->
    [best] The best move.
    [good] A good move.
    [inaccuracy] An inaccuracy: it lost about { points }.
    [mistake] A mistake: it lost about { points }.
   *[blunder] A big mistake: it lost about { points }.
}

## The summary of a review. `$who` is you, black or white.

story-turning-point = The turning point was move { $number }, { $play }: { $who ->
    [you] your
    [black] Black’s
   *[white] White’s
} chance fell from { $before }% to { $after }%.
story-phase = { $phase ->
    [opening] Opening
    [middle] Middle game
   *[endgame] Endgame
}: { $points ->
    [0] neither side gained
   *[other] { $who ->
        [you] you
        [black] Black
       *[white] White
    } gained about { points }
}{ $clean ->
    [yes] , and you made no mistake. Well done!
   *[no] .
}
story-good = { $whose ->
    [you] Your good moves
   *[both] Good moves
}: { $good } of { $all }.
story-best = { $who ->
    [you] Your best find
    [black] Black had the best find. It
   *[white] White had the best find. It
} was move { $number }, { $play }.
story-rank = { $who ->
    [you] Your
    [black] Black’s
   *[white] White’s
} moves look like a rank between { $low } and { $high }. One game is only a rough guide.
story-theme = One thing to work on: { $theme ->
    [atari] before each move, count the liberties of the stones around it.
    [life] check whether a group has room for two eyes before you play elsewhere.
    [weak-groups] find the weakest group on the board, and play near it first.
    [cuts] look for each place where a cut is possible, on both sides.
    [shape] choose the point that makes your stones work together, with room to breathe.
    [big-moves] look at the whole board before you answer. Keep sente if you can.
   *[borders] see where an area is still open, and get there first.
}

## Looking at a record

title-study = Review: Hoshi
review = Review
study-players = ⚫ { $black } ⚪ { $white }
study-komi = { $handicap ->
    [0] Komi { $komi }
   *[other] Komi { $komi } · Handicap { $handicap }
}
study-game = Game in this file
study-start = The start of the game
study-move = Move { $number }: { color-name }, { $play }
study-broken = { $fault } Hoshi shows what it could read.
study-counting = Counting…
study-other-rules = Move { $number } is forbidden under { $rules }. It is shown as it was played.
study-count = By { $rules }, with the crossed stones dead:
study-sum = { color-name }: { $sum } = { $total }
study-other-result = The record says: { $result }.
study-games = Games { $first } to { $last }…
encoding = Text encoding
encoding-offer = Text looks wrong?
encoding-note = Choose the one that reads right
encoding-unreadable = The file cannot be read in that encoding.
study-missing = That game is no longer on this device.
study-bad-link = This link is damaged or cut short, so its game cannot be shown.
won-how = { won }{ $how ->
    [r] {" "}by resignation
    [t] {" "}on time
    [f] {" "}by forfeit
   *[other] {""}
}
draw = The game is a draw
even = The score is even
step-first = To the start
step-back = One move back
step-forward = One move forward
step-last = To the end
step-slider = Move
main-line = Main line
count = Count
play-from-here = Play from here
play-from-here-note = You play { color-name }, against the computer. Choose its level.
review-game = Review the game
review-stop = Stop
review-resume = Go on reviewing
review-progress = Reviewing…
graph = The score through the game.
graph-point = Move { $number }: { $lead }.
no-mistakes = The review found no move that lost much.
show-mistakes = { $count ->
    [one] See the mistake
   *[other] See { $count } mistakes
}
explain-mistake = Explain this mistake
next-mistake = Next mistake
done = Done
try-again = Try again
show-answer = Show answer
puzzle = { color-name } to play
puzzle-advice = Can you find a better move for { color-name }? Tap it on the board.
puzzle-checking = Checking your move…
puzzle-solved = Yes, { $play } is a good move
puzzle-failed = Not yet: { $play } loses about { points }
puzzle-retry = Try another point.
puzzle-in-game = The game had { $play }. { $reason }
exercise = Move { $number }: { $play } lost about { points }
show-me = Show me
line-punishment = What can follow { $play }
line-better = The better line, from { $play }
explaining = Looking closer at this move…
summary = Summary
summary-title = The story of the game
summary-advice = At each mistake you can try a better move, and then see why.
show-move = Show
review-line = Review this line
review-again = Review for another side
which-side = Which side did you play?
both-sides = Review both sides
score = { $points ->
    [0] About even: { color-name } has a { $chance }% chance.
   *[other] { color-name } leads by about { points }: { $chance }% to win.
}
point-candidate = { $best ->
    [yes] the best move
   *[no] a suggested move
}
point-variation = variation { $letter }
point-label = marked { $label }
point-mistake = the mistake
point-marked = marked

## The analysis board

analyse = Analyse
analysis-board = Open on the analysis board
analysing = Analysing…
analysis-comment = The best moves for { color-name }, with the lead and the chance: { $moves }
tree = Variation tree. The arrow keys move through it.
edit = Edit and variations
more = More
comment = Comment
promote = Move this variation up
delete-variation = Delete from this move
undo-edit = Undo
analysis-legend = Each green move shows { color-name }’s lead in points, and the chance to win.
delete-refused = Only variations can be deleted. The game’s own moves stay.
redo = Redo
try-pass = Try a pass
tool-choice = What a tap adds
tool = { $tool ->
    [triangle] Triangle
    [square] Square
    [circle] Circle
    [cross] Cross
    [letter] Letter
    [number] Number
   *[move] Move
}
details = Game details
detail = { $name ->
    [PB] Black’s name
    [BR] Black’s rank
    [PW] White’s name
    [WR] White’s rank
    [EV] Event
    [DT] Date
    [PC] Place
   *[RE] Result, like B+3.5
}
editor = Set up a position
editor-from-here = Edit this position
editor-advice = Tap a point to add a stone, and again to remove it.
editor-smothered = The marked stones have no liberties
editor-smothered-advice = Remove them, or a stone next to them.
editor-erase = Erase
editor-tool = What a tap places
editor-to-move = Who moves next
editor-options = Board and rules
editor-clear = Clear the board
who-lives = Who lives?
who-lives-advice = Tap a stone of the group that you want to know about.
life-reading = Reading it out…
life-fate = { $fate ->
    [alive] The marked group lives
    [dead] The marked group is dead
    [ko] The marked group depends on a ko
    [unsettled] It depends on who plays first
   *[open] The marked group cannot be read out
}
life-first = { color-name } first: it { $certainty ->
    [likely] probably{" "}
   *[proved] {""}
}{ $verdict ->
    [alive] lives
    [seki] lives in seki
    [ko] comes to a ko
   *[dead] dies
}{ $count ->
    [0] .
   *[other] , with { $moves }.
}
life-open = It has too much room. Ask again once it is closed in.
life-show = { color-name } first

## Go terms. Wherever a reason has a word that begins with a term's stem, that word can be tapped.

term-stem = { $term ->
    [liberty] libert
    [ladder] ladder
    [eye] eye
    [cut] cut
    [sente] sente
    [invasion] inva
    [reduction] reduc
    [empty-triangle] empty triangle
    [dumpling] dumpling
    [hane] hane
    [weak-group] weak
    [key-point] key point
   *[atari] atari
}
term-title = { $term ->
    [liberty] Liberty
    [ladder] Ladder
    [eye] Eye
    [cut] Cut
    [sente] Sente
    [invasion] Invasion
    [reduction] Reduction
    [empty-triangle] Empty triangle
    [dumpling] Dumpling
    [hane] Hane
    [weak-group] Weak group
    [key-point] Key point
   *[atari] Atari
}
term-meaning = { $term ->
    [liberty] An empty point next to a stone. This stone has four, and a group with none is captured.
    [ladder] A chase in a zigzag, with atari at every step. White runs to the edge and is captured there.
    [eye] An empty point inside a group. With two eyes, like Black here, a group can never be captured.
    [cut] A move that keeps stones from joining. Black’s ringed stone splits White in two.
    [sente] A move that must be answered, so that you get to choose the next place too. Here White must run at the dot, or lose two stones.
    [invasion] A stone deep inside the other side’s area, which tries to live there or to run out.
    [reduction] A move at the border of the other side’s area. It makes the area smaller, and stays close to its friends.
    [empty-triangle] Three stones in an L, with the fourth point empty. They have fewer liberties than three in a row, and gain little.
    [dumpling] A solid lump of stones. It takes many moves, and has few liberties and no eyes.
    [hane] A move that bends around the other side’s stone. At the head of two stones, it takes their liberties and their way forward.
    [weak-group] Stones that do not have two eyes or much room yet. They can be chased, and may die.
    [key-point] The point that matters most to both sides. Here Black takes it and kills. White would have made two eyes there.
   *[atari] A stone or group with one liberty left. Black’s next move, at the dot, would capture it.
}

## Keeping and sharing

title-library = Your games: Hoshi
library = Your games
library-empty = Your games will be kept here, on this device. You can also open SGF, GIB, NGF and UGF files, or a zip of them: choose them, drop them on this page, or paste one.
library-searching = Searching…
library-found = { $found } of { library-count }
filter-player = Search by player
filters = Filters
filter-any = Any
filter-result = Result
filter-results = { $result ->
    [won] I won
    [lost] I lost
    [black] Black won
    [white] White won
    [draw] No winner
   *[unfinished] Unfinished
}
filter-files = Opened files
filter-from = From
filter-to = To
filter-clear = Show all games
opening-files = Opening files: { $done } of { $all }
opening-failed = Files that could not be opened: { $count }
library-loading = Reading your games…
library-unavailable = Your saved games cannot be read right now. Hoshi keeps trying.
library-may-be-deleted = This browser may delete your games to free space. Safari does so after seven days without a visit. “Export all” saves a copy.
library-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
library-opponent = { $size } × { $size } · { level }
library-unfinished = { $moves ->
    [one] Unfinished, after 1 move
   *[other] Unfinished, after { $moves } moves
}
library-helped = With help
library-unreadable = This game cannot be read. It is kept, and is part of an export.
library-more = Show more
open = Open
resume = Resume
delete = Delete
deleted = The game is deleted.
restored = The game is back.
open-file = Open a file…
paste-here = Or paste SGF here
export-all = Export all
export-partial = Saved games cannot be read right now, so this export holds only those that were open.
imported = { $new ->
    [one] 1 game was imported.
   *[other] { $new } games were imported.
}{ $known ->
    [0] {""}
    [one] {" "}1 was here already.
   *[other] {" "}{ $known } were here already.
}{ $unreadable ->
    [0] {""}
   *[other] {" "}{ $unreadable } could not be read.
}
import-unsaved = The import could not be saved yet (games: { $new }). Keep its file: Hoshi keeps trying.
import-damaged = That export is damaged, so nothing was imported: { $detail }.
import-newer = That export comes from a newer Hoshi, so nothing was imported.
export-too-large = This export has over 100 MB, which is too much to import again. Delete some games, and export once more.
file-fault = { $fault ->
    [large-file] That file is too large. A game file may have 50 MB, and an archive 100 MB.
    [large-export] That export is too large. It may have 100 MB.
    [too-large] That archive is too large. It may unpack to 50,000 files and 200 MB, with 100 MB in one file.
    [truncated] That file is cut short. Try downloading it again.
    [damaged] That archive is damaged.
    [unsupported] That archive has a password, or an unusual kind of compression. Unpack it first.
    [no-decoder] The part of Hoshi that reads such files did not download. Check your connection, and try again.
   *[unreadable] That file could not be read.
}
save-and-share = Save and share
share = Share
share-note = SGF is the file format that Go programs read. A link holds the moves of the line that is shown, and no server sees it.
save-sgf = Save SGF
save-picture = Save picture
copy-link = Copy link
link-copied = The link is copied.
link-not-copied = Copy this link:
link-too-long = This game is too long for a link. Save it as SGF instead.
sgf-computer = Hoshi ({ level })
sgf-player = Player
sgf-fault = { $line ->
    [0] {""}
   *[other] Line { $line }:{" "}
}{ $cause ->
    [too-large] The file is larger than { $detail } MB.
    [too-many-nodes] The file has more than { $detail } nodes.
    [too-deep] Variations are nested more than { $detail } deep.
    [other-game] This is a record of { $detail }, not of Go.
    [unsupported-board] The board is { $detail }. Hoshi shows square boards of up to 19 × 19.
    [ends-early] The file ends in the middle of a game.
    [unclosed-value] The value of { $detail } has no closing bracket.
    [unexpected] “{ $detail }” does not belong here.
    [bad-point] { $detail } is not a point of this board.
   *[not-sgf] That is not a Go game in SGF, GIB, NGF or UGF.
}

## Practice and progress

practice = Daily practice
practice-start = Practise
practice-left = { $left ->
    [0] All done for today.
   *[other] { $left } to go today. Your mistakes come back here, with new problems.
}
practice-place = { $done } of { $all } done
practice-mistake = In your game, the move at ? lost about { points }
practice-turned = Board and colours may be turned round
progress = Your progress
rank-title = Your rank
rank-none = No rank yet
rank-about = About { $rank }
rank-yours = Your rank: about { $rank }
rank-placing = { $games ->
    [one] One more game against the computer places you.
   *[other] { $games } more games against the computer place you.
} Games with help or Undo do not count.
rank-games = From { $games } games against the computer, without help or Undo.
chart = From { $first } to { $last }, over { $count } results
mistakes-title = Your mistakes
mistakes-none = Review a game, and its mistakes will show here.
mistakes-text = What your reviews found, by kind.
mistakes-kind = Kind
mistakes-period = { $period ->
    [week] Last 7 days
    [month] 8 to 30 days ago
   *[earlier] Earlier
}
mistake-kind = { $theme ->
    [atari] Ataris
    [life] Life and death
    [weak-groups] Weak groups
    [cuts] Cuts
    [shape] Shape
    [big-moves] Small moves
    [borders] Borders
   *[other] Other
}
