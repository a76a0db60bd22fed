# A model-written translation of en.ftl into Korean.

## The frame

app-name = Hoshi
title-game = Hoshi: 바둑 두기
title-help = 바둑 두는 법: Hoshi
navigation = 주 메뉴
nav-play = 대국
nav-learn = 배우기
nav-games = 기보
new-game = 새 대국
how-to-play = 두는 법
settings = 설정
back-to-game = 대국으로 돌아가기
cancel = 취소
close = 닫기
dismiss = 닫기

## The board

board = 바둑판, { $size }줄
point = { $point }, { $stone ->
    [black] 흑돌
    [white] 백돌
   *[none] 빈 자리
}
point-dead = { $name }, 죽은 돌
point-area = { $name }, { $color ->
    [black] 흑집
   *[white] 백집
}
list-separator = {", "}

## Playing by typing. `pass` is also understood as the Pass button's own word.

type-point = 좌표 입력
type-point-hint = D4 입력: 착수. D4? 입력: 그 돌 무리 설명. ? 입력: 모든 돌 나열.
typed-unknown = “{ $text }”: 이 바둑판에 없는 자리입니다. D4처럼 영문자와 숫자를 입력하세요.
group = { color-name } { stones }로 된 무리: { $members }. { $liberties ->
    [1] 단수입니다. 마지막 활로:
   *[other] 활로 { $liberties }개:
} { $points }.
all-stones = { color-name }: { $stones ->
    [0] 돌 없음
   *[other] { $members }
}.

## The player cards

player-name = { $who ->
    [black] 흑
    [white] 백
    [computer] 컴퓨터
   *[you] 나
}
computer-name = 컴퓨터 · { level }
kyu = { $number }급
dan = { $number }단
level = { $level ->
    [easy] 초급
    [medium] 중급
    [hard] 고급
    [none] 둘이서
   *[other] { $level }
}
plays-color = { $color ->
    [black] 흑돌
   *[white] 백돌
}
card-turn = { $who ->
    [you] 내 차례
   *[other] 둘 차례
}
card-thinking = 생각 중…
card-passed = 한 수 쉼
card-resigned = 기권
captured = { $stones ->
    [0] 따낸 돌 없음
   *[other] 따낸 돌 { $stones }개
}
captures-note = 따낸 돌은 점수가 아닙니다.
sum-area = 돌 { $stones } + 집 { $area }
sum-bonus = { $handicap ->
    [0] + 덤 { $komi }
   *[other] + 덤 { $komi } + 접바둑 { $handicap }
}
sum-territory = 집 { $area } + 사석 { $stones }
prisoners-note = 따낸 돌은 하나에 한 집입니다.
total = { $points }

## Turns

to-play = { $who ->
    [computer] 컴퓨터가 생각하고 있습니다…
    [black] 흑이 둘 차례
    [white] 백이 둘 차례
   *[you] 내가 둘 차례
}
first-move-advice = 두 선이 만나는 곳에 돌을 놓으세요. 더 넓게 둘러싸면 이깁니다.
passed = { $who ->
    [black] 흑이 한 수 쉬었습니다
    [white] 백이 한 수 쉬었습니다
   *[computer] 컴퓨터가 한 수 쉬었습니다
}
passed-advice = 같이 쉬면 대국을 끝내고 계가합니다. 더 얻을 곳이 있으면 계속 두세요.
took-stones = { $who ->
    [you] 내가
    [black] 흑이
    [white] 백이
   *[computer] 컴퓨터가
} { $stones }점을 따냈습니다.
aimed = { $point } 자리를 다시 누르면 둡니다
aimed-advice = 다른 자리를 눌러 위치를 바꿀 수도 있습니다.
premove = 다음 수를 예약했습니다: { $play }.
moves = 지금까지 둔 수
no-moves = 둔 수가 여기에 나타납니다.
looking-back = 이전 장면을 보고 있습니다. 대국은 바뀌지 않습니다.
play-out-advice = { $whose ->
    [yours] 컴퓨터가 표시된 내 돌을 따내려 합니다. 지키거나 한 수 쉬세요.
    [theirs] 표시된 돌이 죽었다면 따낸 뒤 한 수 쉬세요.
    [both] 표시된 상대 돌은 따내고 내 돌은 지킨 뒤 한 수 쉬세요.
    [people] 표시된 돌을 따내거나 살린 뒤 둘 다 한 수 쉬세요.
   *[none] 생사를 다투는 돌이 없습니다. 둘 곳이 없으면 한 수 쉬세요.
}

## Moves that the rules forbid

occupied = 이미 돌이 있는 자리입니다
occupied-advice = 놓인 돌은 움직이지 않습니다. 빈 자리를 고르세요.
suicide = 착수 금지: 활로가 없습니다
suicide-advice = { $stones ->
    [1] 그 돌 옆에 빈 자리가 없고, 따내는 돌도 없습니다.
   *[other] 내 돌 { $stones }개 옆에 빈 자리가 없어지고, 따내는 돌도 없습니다.
}
ko = 패: 바로 되따낼 수 없습니다
ko-advice = 같은 모양이 반복됩니다. 먼저 다른 곳에 둔 다음에 표시된 돌을 따낼 수 있습니다.
lone-suicide-advice = 이 규칙에서는 여러 돌의 자살수는 되지만, 한 점만의 자살수는 둘 수 없습니다.
situational-advice = { $move_number }번째 수 직후와 판도 둘 차례도 같아집니다. 먼저 다른 곳에 두세요.
superko = 이전과 같은 모양이 반복됩니다
superko-advice = { $move_number }수를 둔 뒤와 똑같은 모양이 됩니다. 먼저 다른 곳에 두세요.

## The end of the game

open-borders = 경계가 아직 열려 있습니다
open-borders-advice = 열린 집은 세지 않습니다. 표시된 틈을 막으세요: { $points }.
pass-anyway = 그래도 쉼
nothing-left = 모든 자리의 주인이 정해졌습니다. 한 수 쉬면 계가할 수 있습니다.
hopeless = { $who ->
    [you] 이 판은 뒤집기 어렵겠어요. 누구에게나 있는 일입니다.
   *[computer] 잘 두었어요! 컴퓨터가 따라잡을 수 없습니다.
}
concede = 여기서 끝내기
count-steps = 차근차근 세기
count-back = 이전
count-next = 다음
count-step = { $what ->
    [area] 여기는 { color-name }의 집: { points }
    [area-dead] 죽은 돌까지 { color-name }의 집: { points }
    [stones] { color-name }의 살아 있는 돌: { points }
    [prisoners] { color-name }이 잡은 돌: { points }
    [komi] 나중에 두는 쪽의 덤: { points }
   *[handicap] 접바둑 보정: { points }
}
count-result = 흑 { $black }, 백 { $white }. { $lead }.
count-total = 지금까지 { color-name }은 { points }입니다.
estimating = 둘 다 쉬었습니다. 계가 중…
estimating-advice = 죽은 돌, 곧 잡히는 것을 피할 수 없는 돌을 찾고 있습니다.
leads = { $who ->
    [you] 내가
    [computer] 컴퓨터가
    [black] 흑이
   *[white] 백이
} { points } 앞섭니다
points = { $points }집
scoring-advice = { $dead ->
    [0] 죽은 돌은 없어 보입니다. 돌을 눌러 죽은 돌로 표시하거나 확인을 누르세요.
   *[other] × 표시는 달아날 수 없는 죽은 돌입니다. 돌을 눌러 바꾸거나 확인을 누르세요.
}
won = { $who ->
    [you] 나의 승리
    [computer] 컴퓨터 승리
    [black] 흑 승리
   *[white] 백 승리
}
won-by = { points } 차로 { won }
counted-advice = 산 돌과 둘러싼 자리가 한 집씩입니다. { $handicap ->
    [0] 나중에 두는 백은 덤 { $komi }집을 더합니다.
   *[other] 백은 덤 { $komi }집과 접바둑 보상 { $handicap }집을 더합니다.
}
resigned = { $who ->
    [you] 기권했습니다.
    [computer] 컴퓨터가 기권했습니다. 끝까지 두고 계가할 수도 있습니다.
    [black] 흑이 기권했습니다.
   *[white] 백이 기권했습니다.
}
counted-territory-advice = 둘러싼 집과 따낸 돌, 죽은 돌을 한 집씩 셉니다. 백은 덤 { $komi }집을 더합니다.
no-removal-advice = 이 규칙에서는 판 위의 돌을 모두 산 돌로 셉니다. 더 두어서 죽은 돌을 따내거나 확정하세요.
play-out-is-free = { $advice } 이 수들은 손해가 되지 않으며 계가할 때 되돌립니다.
no-result = 이 대국은 무승부(무효)입니다
long-cycle = 같은 모양이 되풀이되고 어느 쪽도 양보하지 않습니다.
out-of-time = { $who ->
    [black] 흑의 시간이 다 되었습니다.
    [white] 백의 시간이 다 되었습니다.
   *[you] 내 시간이 다 되었습니다.
}
unsettled = 생사가 정해지지 않은 돌이 있습니다
unsettled-advice = ?로 표시된 돌은 아직 살 수도 죽을 수도 있습니다. 두어서 결정하세요.

## For screen readers

color-name = { $color ->
    [black] 흑
    [white] 백
   *[random] 랜덤
}
announce-move = { color-name }이 { $point }에 { $stones ->
    [0] 두었습니다
   *[other] 두어 돌 { $stones }개를 따냈습니다
}.
announce-pass = { color-name }이 한 수 쉬었습니다.
announce-undo = 수를 물렀습니다. { $prompt }
announce-toggle = { $point }의 돌 무리를 { $status ->
    [dead] 죽은
   *[alive] 산
} 돌로 표시했습니다. { $prompt }
announce-prompt = { $headline }. { $advice }

## Buttons, and the questions that they ask

pass = 한 수 쉼
undo = 무르기
resign = 기권
confirm = 확인
play-it-out = 두어서 결정
play-on = 계속 두기
rematch = 한 판 더
keep-playing = 계속 두기
ask-pass = 대국을 끝낼까요?
ask-pass-detail = 컴퓨터가 방금 한 수 쉬었습니다. 같이 쉬면 대국이 끝나고 계가합니다.
ask-pass-yes = 쉬고 계가하기
ask-resign = 기권할까요?
ask-resign-detail = { $who ->
    [black] 흑이 포기하고 백이 이깁니다.
    [white] 백이 포기하고 흑이 이깁니다.
   *[you] 대국을 포기하면 컴퓨터가 이깁니다.
}
ask-replace = 새 대국을 시작할까요?
ask-replace-detail = 진행 중인 대국이 있습니다. 그 대국은 ‘기보’에 보관됩니다.
ask-replace-yes = 새 대국 시작

## New game and settings

board-size = 바둑판 크기
size-name = { $size }줄
size-note = { $size ->
    [9] 빨리 끝나 배우기 좋습니다
    [13] 중간 크기입니다
   *[19] 정식 크기입니다
}
opponent = 상대
level-note = { $level ->
    [easy] { $rank }. 초보자처럼 둡니다.
    [medium] { $rank }. 돌을 따내고 단수에서 달아납니다.
    [hard] 5단보다 강합니다. 생각 시간을 모두 씁니다.
   *[none] 이 기기에서 번갈아 둡니다.
}
opponent-rank = 급수로 고르기
ranks-note = 급수는 대략적인 것이며 서버마다 다릅니다.
play-my-level = 내 수준으로 대국
suggestion = { $run ->
    [wins] { $games }연승입니다. { level }에 도전할까요?
   *[losses] { level } 상대라면 더 팽팽한 대국이 됩니다.
}
try-handicap = { $stones }점 깔고 두기
try-level = { level } 해 보기
your-color = 내 돌 색
handicap = 접바둑
handicap-note = 흑이 돌을 미리 놓고, 백이 먼저 둡니다.
handicap-stones = { $stones ->
    [0] 없음
   *[other] { $stones }점
}
more-options = 옵션 더 보기
any-size = 다른 크기
rules = 규칙
rule-set = { $rules ->
    [japanese] 일본
    [korean] 한국
    [aga] AGA
    [new-zealand] 뉴질랜드
    [tromp-taylor] Tromp-Taylor
   *[chinese] 중국
}
rules-name = { rule-set } 규칙
rules-note = { $rules ->
    [japanese] 집과 사석을 셉니다. 내 돌은 세지 않습니다.
    [korean] 집과 사석을 셉니다. 내 돌은 세지 않습니다.
    [aga] 돌과 집을 함께 세는 미국 바둑 협회의 규칙입니다.
    [new-zealand] 돌과 집을 함께 세며, 자살수도 됩니다.
    [tromp-taylor] 죽은 돌은 직접 따내야 하며, 자살수도 됩니다.
   *[chinese] 돌과 집을 함께 셉니다.
}
komi = 덤
free-handicap = 치석을 흑이 자유롭게 놓기
place-handicap = 놓을 치석: { $stones }개
place-handicap-advice = 흑이 원하는 곳에 놓습니다. 그다음 백이 둡니다.
clock = 시계
clock-kind = { $kind ->
    [absolute] 타임아웃제
    [fischer] 피셔
    [byo-yomi] 초읽기
    [canadian] 캐나다식
   *[none] 없음
}
clock-main = 기본 시간(분)
clock-increment = 한 수마다 추가(초)
clock-period = 초읽기 시간(초)
clock-periods = 초읽기 횟수
clock-stones = 시간 안에 둘 수
clock-note = 바둑판이 보이지 않는 동안에는 시계가 멈춥니다.
clock-sound = 소리로 알림
clock-left = { $stage ->
    [periods] 남은 시간 { $time }, 초읽기 { $count }회.
    [stones] 남은 시간 { $time } 안에 { $count }수.
   *[main] 남은 시간 { $time }.
}
clock-warning = { color-name }, { seconds } 남았습니다.
start-game = 대국 시작
think-time = 고급의 생각 시간
think-time-note = 한 수에 쓰는 시간입니다. 길수록 고급이 더 강해집니다.
seconds = { $seconds }초
language = 언어
language-automatic = 브라우저 설정대로
language-unavailable = 언어를 불러오지 못했습니다. 연결을 확인하고 다시 선택하세요.
theme = 테마
theme-name = { $theme ->
    [light] 밝게
    [dark] 어둡게
   *[system] 기기 설정대로
}
sound = 소리
vibration = 진동
coordinates = 좌표
move-numbers = 수순 번호
second-tap = 두 번 눌러 착수
second-tap-name = { $when ->
    [always] 항상
    [never] 안 함
   *[automatic] 작은 화면에서
}

## Alerts

storage-blocked = 지금은 저장할 수 없습니다. 계속 둘 수 있고, Hoshi가 다시 시도합니다.
storage-full = 저장 공간이 가득 차서 저장할 수 없습니다.
storage-damaged = 저장된 데이터 일부를 읽지 못해 따로 보관했습니다.
game-forked = 이 대국은 다른 탭에서도 진행되었습니다. 둘 다 저장했습니다.
storage-newer = 일부 데이터는 더 새로운 Hoshi의 것입니다. 그대로 둡니다.
storage-may-be-deleted = 브라우저가 기보를 지울 수 있습니다(Safari는 7일 뒤).
export = 내보내기
bad-link = 링크의 { $name } 값이 “{ $value }”인데, { $name ->
    [size] 크기는 2부터 19까지입니다
    [level] 난이도는 easy, medium, hard, 30k~5d, 1~12, none 중 하나입니다
    [rules] 규칙은 chinese, japanese, korean, aga, new-zealand, tromp-taylor 중 하나입니다
    [komi] 덤은 반집 단위이며 ±361까지입니다
   *[color] 색은 black 또는 white입니다
}.
engine-down = 컴퓨터 상대를 시작하지 못해 다시 시도합니다. 연결을 확인하세요.
engine-slow = 컴퓨터 상대를 불러오는 중입니다.
engine-no-network = 신경망을 받지 못해 컴퓨터가 약하게 둡니다. 다시 시도 중입니다.
fatal-no-wasm = Hoshi에는 WebAssembly가 필요하지만, 이 브라우저에서는 지원되지 않거나 꺼져 있습니다. 최신 Chrome, Edge, Firefox 또는 Safari를 사용하세요.
fatal-old-browser = 브라우저가 오래되어 Hoshi를 실행할 수 없습니다. Safari 16, Chrome 또는 Edge 108, Firefox 121 이상을 사용하세요.
fatal-download = Hoshi를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
fatal-crash = 죄송합니다. Hoshi에 문제가 생겼습니다. 계속하려면 페이지를 새로 고치세요. 그 전에 대국을 파일로 저장할 수 있습니다.
fatal-reload = 새로 고침
fatal-save = 대국 저장

## How to play

help-intro = 바둑은 중국에서는 웨이치, 일본에서는 고라고 하며, 역사가 2,500년이 넘습니다. 목표는 간단합니다. 상대보다 바둑판을 더 넓게 둘러싸는 것입니다.
help-turns = 번갈아 두기
help-turns-text = 흑이 먼저 둡니다. 자기 차례에 두 선이 만나는 빈 자리에 돌을 하나 놓습니다. 가장자리와 모서리에도 둘 수 있습니다. 놓인 돌은 움직이지 않지만, 잡힐 수는 있습니다.
help-turns-figure = 세 수를 둔 모습입니다. 동그라미가 마지막 수입니다.
help-sizes = 바둑판 크기
help-sizes-text = 어느 바둑판이든 규칙은 같습니다. 9줄은 빨리 끝나 배우기 좋고, 19줄은 정식 크기이며, 13줄은 그 중간입니다.
help-liberties = 활로
help-liberties-text = 돌 바로 옆의 빈 자리를 활로라고 합니다. 상하좌우만 세고 대각선은 세지 않습니다. 선을 따라 맞닿은 같은 색 돌은 한 무리가 되어 활로를 함께 씁니다.
help-liberties-figure = 흑돌의 활로는 네 개입니다. 가장자리의 백돌 무리도 네 개입니다.
help-captures = 따내기
help-captures-text = 돌이나 돌 무리의 마지막 활로를 막으면 바둑판에서 따냅니다. 활로가 하나만 남은 상태를 단수라고 합니다. 바로 살리지 않으면 잡힙니다.
help-captures-figure = 백돌이 단수에 몰렸고…
help-captures-after = …흑이 따냅니다.
help-suicide = 착수 금지
help-suicide-text = 자기 돌의 활로가 없어지는 곳에는 둘 수 없습니다. 단, 상대 돌을 따낼 때는 둘 수 있습니다. 그래서 서로 떨어진 빈 자리, 곧 눈을 두 개 둘러싼 돌은 절대 잡히지 않습니다.
help-suicide-figure = 백은 어느 눈에도 둘 수 없으므로 흑은 살아 있습니다.
help-ko = 패
help-ko-text = 그 대국에서 이미 나온 모양을 다시 만드는 수는 둘 수 없습니다. 돌 하나를 서로 끝없이 따낼 수 있는 패에서 특히 중요합니다. 패에서 내 돌이 잡혔다면 먼저 다른 곳에 두세요. 그다음에는 되따낼 수 있습니다.
help-ko-figure = 흑은 백돌을 따낼 수 있고…
help-ko-after = …백은 바로 되따낼 수 없습니다.
help-passing = 한 수 쉼
help-passing-text = 경계가 모두 막히고 더 얻을 것이 없으면 한 수 쉽니다(패스). 두 사람이 연달아 쉬면 대국이 끝납니다.
help-scoring = 계가
help-scoring-text = 바둑판 위의 내 돌과 나만 둘러싼 빈 자리를 한 집씩 셉니다. 잡히는 것을 피할 수 없는 돌은 죽은 돌이며, 상대의 집으로 칩니다. 따낸 돌은 점수가 아닙니다. 죽은 것으로 보이는 돌은 Hoshi가 표시합니다. 생각이 다르면 그 돌을 누르거나, ‘두어서 결정’을 골라 직접 두어 보세요.
help-scoring-figure = 흑은 { $black }집입니다. 백은 { $white }집이고, 홀로 있는 백돌은 죽은 돌입니다.
help-komi = 덤
help-komi-text = 먼저 두는 쪽이 유리하므로, 나중에 두는 백은 보상으로 7.5집을 더 받습니다. 이것이 덤입니다. 반집이 있어 비기는 일은 없습니다. 접바둑에서는 흑이 2~9점을 미리 놓고 백이 먼저 두며, 백은 덤 0.5집에 더해 미리 놓은 돌 하나마다 한 집을 받습니다.
help-rules-text = 지금 대국은 { rules-name }이므로 이 페이지도 그에 맞춰 설명합니다. 레슨은 중국 규칙을 씁니다.
help-suicide-allowed = 자살수
help-suicide-allowed-text = 내 돌의 마지막 활로를 메울 수 있고, 그러면 그 돌들은 판에서 들어냅니다. 다만 한 점은 상대 돌을 따내지 않는 한 활로가 없는 곳에 둘 수 없습니다. 그래서 두 눈이 있는 돌은 잡히지 않습니다.
help-simple-ko-text = 패에서는 두 돌이 끝없이 서로 따낼 수 있습니다. 그래서 패를 따이면 먼저 다른 곳에 둔 뒤에 되따냅니다. 삼패처럼 더 긴 반복이 이어지면 승부 없이 끝납니다.
help-situational-ko-text = 둘 차례까지 같은 이전 판을 되풀이하는 수는 둘 수 없습니다. 두 돌이 끝없이 서로 따낼 수 있는 패에서 특히 중요합니다. 패를 따이면 먼저 다른 곳에 둔 뒤에 되따냅니다.
help-territory-text = 나만 둘러싼 빈 자리와 내가 따낸 돌을 한 집씩 셉니다. 잡히는 것을 피할 수 없는 돌은 죽은 돌이며, 따낸 돌로 칩니다. 내 돌은 세지 않으므로 내 집 안에 쓸데없이 두면 한 집 손해입니다. 빅인 돌에는 집이 없습니다. Hoshi의 표시가 틀렸다면 돌을 누르거나 ‘두어서 결정’을 고르세요. 그 수는 손해가 되지 않습니다.
help-no-removal-text = 바둑판 위의 내 돌과 나만 둘러싼 빈 자리를 한 집씩 셉니다. 따낸 돌은 점수가 아닙니다. 죽은 돌을 들어내지 않으므로, 패스하기 전에 내 집 안의 돌을 따내세요.
help-no-removal-figure = 흑은 { $black }집, 백은 { $white }집입니다.
help-other-komi-text = 먼저 두는 쪽이 유리하므로 백은 덤을 받습니다. 보통 { $komi }집입니다. 덤이 정수이면 비길 수도 있습니다. 접바둑에서는 흑이 돌 2~9개를 먼저 놓고, 백이 먼저 두며 덤은 0.5집입니다. { help-compensation }
help-compensation = { $compensation ->
    [all] 백은 치석 하나마다 한 집을 더 받습니다.
    [all-but-one] 백은 두 번째 치석부터 하나마다 한 집을 더 받습니다.
   *[none] 치석에 대한 보상은 없습니다.
}
help-levels = 난이도
help-levels-text = 초급은 초보자처럼 둡니다. 여기서 시작하세요. 중급은 따낼 수 있는 돌을 따내고 단수에서 달아납니다. 고급은 생각 시간을 모두 쓰며, 시간은 설정에서 바꿀 수 있습니다. 새 대국에서는 가장 약한 30급부터 1급, 1단을 거쳐 5단까지 고를 수 있습니다. { ranks-note }
help-tapping = 조작 방법
help-tapping-text = 자리를 누르거나 클릭하면 돌이 놓입니다. 작은 터치 화면의 13줄과 19줄에서는 두 번 누릅니다. 처음에는 위치를 고르고, 같은 자리를 다시 누르면 돌이 놓입니다. 키보드로는 방향키로 움직이고 Enter 키를 누릅니다. ? 키를 누르면 커서 아래 돌 무리의 설명을 듣고, Tab 키를 누르면 좌표를 입력할 수 있습니다.
credits = 도움 받은 곳
credits-text = 컴퓨터의 신경망은 Hoshi가 자체적으로 만든 것입니다. David J. Wu 등이 만든 오픈 소스 바둑 엔진인 KataGo의 신경망이 내린 판단을 보고 배웠습니다.
credits-notice = KataGo 라이선스

## Lessons. The player is always Black.

lessons = 두면서 배우기
lessons-text = 첫 돌부터 차례로 배웁니다. 1분 남짓한 레슨 사이에 작은 대국이 있습니다.
lessons-offer = 바둑이 처음인가요? 여기서 시작하세요
lessons-start = 레슨 시작
lessons-continue = 레슨 이어 하기
lessons-all = 모든 레슨
lesson-done = 완료
title-lesson = { $lesson }: Hoshi
lesson-place = { $lesson }/{ $lessons }단계 · 문제 { $problem }/{ $problems }
lesson-right = 정답!
lesson-wrong = 아쉽네요
next-problem = 다음 문제
next-lesson = 다음 레슨
course-play = 대국: { $game }
course-game = { $stones ->
    [0] { size-name } 대국
   *[other] { size-name }, { $stones }점 접바둑
}
course-next = 다음
course-skip = 이 대국 건너뛰기
capture-go = 따내기 바둑
capture-go-advice = 따내기 바둑: 먼저 돌 하나를 따내면 이깁니다. 내 돌도 조심!
capture-go-over = 먼저 따낸 쪽이 이깁니다.
lesson-link = 레슨: { $lesson }
first-game = 호선으로 두기
lesson-goal = 목표
lesson-goal-text = 당신은 흑입니다. 백과 번갈아 둡니다. 판을 더 많이 둘러싼 쪽이 이깁니다.
lesson-liberties = 활로
lesson-liberties-text = 선을 따라 돌 바로 옆에 있는 빈 자리가 활로입니다. 선으로 맞닿은 돌은 한 무리로 활로를 함께 씁니다.
lesson-capture = 따내기
lesson-capture-text = 활로가 하나 남은 돌은 단수입니다. 그 활로를 막으면 돌을 따냅니다.
lesson-escape = 단수에서 달아나기
lesson-escape-text = 단수에 몰린 돌은 활로를 늘려야 합니다. 돌을 이어 놓거나, 둘러싼 돌을 따내세요.
lesson-connect = 연결
lesson-connect-text = 연결된 돌은 활로를 함께 써서 잘 잡히지 않습니다. 내 돌은 잇고, 백돌은 끊으세요.
lesson-suicide = 착수 금지
lesson-suicide-text = 내 돌의 활로가 없어지는 곳에는 둘 수 없습니다. 단, 상대 돌을 따낼 때는 둘 수 있습니다.
lesson-ko = 패
lesson-ko-text = 패는 서로 끝없이 따낼 수 있는 모양입니다. 그래서 바로 되따낼 수 없고, 먼저 다른 곳에 두어야 합니다.
lesson-ladders = 축
lesson-ladders-text = 축은 계속 단수를 쳐서 돌을 가장자리로 모는 것입니다. 길목에 백돌이 있으면 축이 안 됩니다.
lesson-eyes = 두 눈
lesson-eyes-text = 눈은 돌 무리 안쪽의 빈 자리입니다. 따로 떨어진 두 눈이 있는 돌은 절대 잡히지 않습니다.
lesson-seki = 빅
lesson-seki-text = 함께 쓰는 활로를 먼저 메우는 쪽이 잡힌다면, 아무도 두지 않아 둘 다 삽니다. 이것이 빅입니다.
lesson-passing = 한 수 쉴 때
lesson-passing-text = 경계가 모두 막히고 더 얻을 것이 없으면 한 수 쉽니다. 두 사람이 연달아 쉬면 대국이 끝납니다.
lesson-dead = 죽은 돌
lesson-dead-text = 대국이 끝났을 때 달아날 수도, 두 눈을 낼 수도 없는 돌은 죽은 돌입니다. 계가 전에 들어냅니다.
lesson-counting = 계가
lesson-counting-text = 살아 있는 돌과 나만 둘러싼 자리를 한 집씩 셉니다. 백은 덤 7.5집도 받습니다.
lesson-opening = 포석
lesson-opening-text = 귀, 변, 중앙 순서입니다. 판의 가장자리가 집 짓기를 도와줍니다. 3선이나 4선에서 시작하세요.
lesson-shape = 좋은 모양과 나쁜 모양
lesson-shape-text = 좋은 모양은 적은 돌로 많은 일을 합니다. 빈삼각처럼 뭉친 돌은 활로가 적고 눈도 없습니다.
lesson-sente = 선수
lesson-sente-text = 상대가 꼭 받아야 하는 수가 선수입니다. 그다음 다시 내 차례가 됩니다.
lesson-endgame = 끝내기
lesson-endgame-text = 내가 둘 때와 백이 둘 때의 차이를 비교해서 큰 곳부터 둡니다.
task-place = 내 차례: 선이 만나는 곳을 누르세요
right-place = 그다음 백이 두었습니다. 놓은 돌은 움직이지 않습니다.
wrong-place = 판에 돌을 놓으세요.
task-surround = 벽의 틈을 막으세요
right-surround = 벽 안쪽은 내 집입니다. 백보다 많아요!
wrong-surround = 백이 { $reply }에서 들어옵니다.
task-corner = 빈 귀를 차지하세요
right-corner = 두 가장자리가 공짜 벽이 되어 줍니다.
wrong-corner = 백이 { $reply }에 두었습니다. 양쪽 끝에서 3선이나 4선에 두세요.
task-extend = 변을 따라 두 칸 벌리세요
right-extend = 이 두 돌은 끊기 어렵고 눈을 낼 자리도 있습니다.
wrong-extend = 백이 { $reply }에 다가옵니다. 3선에서 두 칸을 띄우세요.
task-mouth = 끊는 곳을 메우지 말고 지키세요
right-mouth = 호구입니다. 백이 들어오면 바로 단수가 됩니다.
wrong-mouth = { $reply ->
    [none] 그것도 안전하지만 눈 모양에는 덜 좋습니다. 그 자리를 세 방향에서 둘러싸세요.
   *[other] 백이 { $reply }에서 끊습니다.
}
task-hane = 두 점 머리를 젖히세요
right-hane = 백은 활로가 둘뿐이라 나쁜 모양으로 달아나야 합니다.
wrong-hane = 백이 { $reply }에 뻗어 한발 앞섭니다.
task-sente = 백이 꼭 받아야 하는 수를 두세요
right-sente = 백은 표시된 돌을 살려야 했고, 다시 내 차례입니다.
wrong-sente = 그 수는 아무것도 위협하지 않아, 백이 마음대로 { $reply }에 둡니다.
task-larger = 두 곳이 남았습니다. 큰 곳에 두세요
right-larger = 큰 곳을 차지하고 작은 곳을 백에게 남겼습니다.
wrong-larger = 백이 큰 곳인 { $reply }에 둡니다.
task-liberties = 표시된 돌의 활로를 모두 누르세요
liberties-found = { $found }개 찾았습니다. 더 있습니다.
right-liberties = 이 돌의 활로는 { $liberties }개입니다.
wrong-liberties = { $play } 자리는 이 돌 바로 옆의 빈 자리가 아닙니다. 대각선은 세지 않습니다.
task-capture = 표시된 돌을 따내세요
right-capture = 마지막 활로를 막았으므로 돌을 따냅니다.
wrong-capture = 마지막 활로가 그대로 남았습니다. 백이 { $reply }에 두어 살립니다.
task-save = 표시된 돌을 살리세요
right-save = 단수에서 벗어났습니다. 백은 이 돌을 잡을 수 없습니다.
wrong-save = 아직 단수입니다. 백이 { $reply }에 두어 따냅니다.
task-connect = 표시된 돌을 이으세요
right-connect = 이제 한 무리가 되었습니다.
wrong-connect = 백이 { $reply }에 두어 끊습니다.
task-cut = 표시된 돌을 끊으세요
right-cut = 이제 백은 두 무리를 따로 돌봐야 합니다.
wrong-cut = 백이 { $reply }에 두어 하나로 이어집니다.
task-forbidden = 흑이 둘 수 없는 빈 자리를 누르세요
right-forbidden = 그곳에 두면 흑은 활로가 없고, 따내는 돌도 없습니다.
wrong-forbidden = 흑은 { $play }에 둘 수 있습니다. { $captures ->
    [0] 그곳에는 활로가 있습니다.
   *[other] 상대 돌을 따내면서 활로가 생깁니다.
}
task-threat = 백이 패를 땄으니 표시된 돌을 노리세요
right-threat = 백은 단수를 받아야 합니다. 모양이 바뀌었으니 패를 되따낼 수 있습니다.
wrong-threat = 그 수는 표시된 돌을 위협하지 못합니다. 백이 { $reply }에 두어 패를 해소합니다.
task-ladder = 축이 되도록 단수를 치세요
right-ladder = 백이 갈 곳이 없을 때까지 계속 단수입니다. 숫자는 두는 순서입니다.
wrong-ladder = { $reply ->
    [none] 단수가 아니어서 백은 달아날 필요가 없습니다.
   *[other] 그쪽에서 몰면 백이 { $reply }에 두어 달아납니다.
}
task-live = 표시된 돌에 두 눈을 내세요
right-live = 백은 어느 눈에도 둘 수 없으므로 이 돌은 완전히 살았습니다.
wrong-live = 백이 급소인 { $reply }에 둡니다. 내 돌은 눈이 하나뿐이라 죽습니다.
task-kill = 표시된 돌이 두 눈을 못 내게 하세요
right-kill = 백이 그 돌을 따내도 눈은 하나뿐입니다. 이 백돌은 죽었습니다.
wrong-kill = 백이 { $reply }에 두어 두 눈을 내고 삽니다.
task-wait = 표시된 돌에 좋은 수가 없으면 쉬세요
right-wait = 그 안에 먼저 두는 쪽이 잡히므로 둘 다 삽니다.
wrong-wait = { $reply ->
    [none] 그곳은 이미 내 집이라 두어도 얻는 것이 없습니다.
   *[other] 내 돌이 스스로 단수가 됩니다. 백이 { $reply }에 두어 따냅니다.
}
task-seki = 빅을 만들어 표시된 돌을 살리세요
right-seki = 이제 백이 활로를 메우면 백돌을 모두 따낼 수 있습니다. 둘 다 삽니다.
wrong-seki = 백이 { $reply }에 두면 내 돌을 살릴 수 없습니다.
task-close = 마지막 남은 곳에 두고, 없으면 쉬세요
right-close = 경계를 막았으니 그 안은 내 집입니다. 이제 한 수 쉬어도 됩니다.
wrong-close = { $border ->
    [closed] 경계는 막았지만 한 집 손해입니다. 백이 { $reply }에 둡니다.
   *[open] 경계가 아직 열려 있습니다. 백이 빈틈인 { $reply }에 둡니다.
}
task-pass = { task-close }
right-pass = 모든 자리에 주인이 있어서 더 두어도 얻을 것이 없습니다.
wrong-pass = 경계가 모두 막혔습니다. 내 집에 두면 얻는 것이 없고, 백집에 두면 살 수 없습니다.
task-dead = 둘 다 쉬었습니다. 죽은 돌을 누르세요
right-dead = 두 눈을 낼 공간이 없으므로 그 자리는 상대의 집이 됩니다.
wrong-dead = { $stones ->
    [0] { $play } 자리는 비어 있습니다. 돌을 누르세요.
   *[other] 그 돌은 살아 있습니다. 두 눈이 있거나 두 눈을 낼 공간이 있습니다.
}
task-count = 흑은 몇 집일까요?
right-count = { sum-area }, 모두 { $total }집입니다.
wrong-count = 살아 있는 흑돌과, 작은 검은 네모나 죽은 백돌이 있는 자리를 모두 세어 보세요.
task-komi = 덤을 더하면 백은 몇 집일까요?
right-komi = { sum-area } + 덤 7.5, 모두 { $total }집입니다.
wrong-komi = 백돌과 작은 흰 네모가 있는 자리를 모두 센 다음 7.5를 더하세요.

## Problems. `$certainty` is proved or likely.

problems = 문제
problems-text = 첫 따내기부터 어려운 사활까지 1,000문제가 넘습니다. 실력에 맞춰 골라 드립니다.
problems-start = 문제 풀기
problems-open = 내 문제 열기(SGF)
problems-solve = 문제로 풀기
problems-standing = 푼 문제 { $solved }개. 내 레이팅: { $rating }.
problems-loading = 문제를 불러오는 중…
problems-unavailable = 문제를 내려받지 못했습니다. 계속 시도하고 있으니 연결을 확인하세요.
problem-missing = 그 문제를 찾을 수 없어 다른 문제를 보여 드립니다.
problem-kinds = 문제 종류
problem-kind = { $kind ->
    [capture] 잡기
    [escape] 달아나기
    [ladder] 축
    [net] 장문
    [snapback] 환격
    [connect] 연결
    [cut] 끊기
    [live] 살리기
    [kill] 죽이기
    [race] 수상전
    [ko] 패
    [seki] 빅
   *[all] 모든 종류
}
problem-number = { $number }/{ $problems }번
problem-difficulty = 난이도 { $rating }
problem-rating = 내 레이팅: { $rating }
problem-goal = { $goal ->
    [capture] { color-name } 차례, 잡아 보세요
    [kill] { color-name } 차례, 죽여 보세요
    [save] { color-name } 차례, 돌을 구하세요
    [live] { color-name } 차례, 살려 보세요
    [live-ko] { color-name } 차례, 패를 만드세요
    [kill-ko] { color-name } 차례, 패를 만드세요
    [live-seki] { color-name } 차례, 빅으로 사세요
    [kill-seki] { color-name } 차례, 빅을 만드세요
   *[unknown] { color-name } 차례
}
problem-advice = { $goal ->
    [capture] 표시된 돌이 달아나지 못하게 잡으세요.
    [kill] 표시된 돌이 두 눈을 내지 못하게 하세요.
    [save] 표시된 돌이 위험합니다. 안전하게 구하세요.
    [live] 표시된 돌이 두 눈을 내게 하세요.
    [live-ko] 표시된 돌은 그냥 살 수는 없지만 패를 낼 수 있습니다.
    [kill-ko] 표시된 돌을 그냥 잡을 수는 없지만 패를 낼 수 있습니다.
    [live-seki] 표시된 돌이 상대와 활로를 함께 쓰는 길을 찾으세요.
    [kill-seki] 표시된 돌을 잡을 수는 없지만 눈을 없앨 수는 있습니다.
   *[unknown] 가장 좋은 수를 찾으세요.
}
problem-result = { $goal ->
    [capture] 이제 달아날 수 없습니다.
    [kill] 이 돌은 죽었습니다.
    [save] 돌이 안전해졌습니다.
    [live] 이 돌은 살았습니다.
    [live-ko] 이 돌의 생사는 패에 달렸습니다.
    [kill-ko] 이 돌의 생사는 패에 달렸습니다.
    [live-seki] 빅입니다. 어느 쪽도 상대를 잡을 수 없습니다.
    [kill-seki] 빅입니다. 어느 쪽도 상대를 잡을 수 없습니다.
   *[unknown] 파일에 있는 정답입니다.
}
problem-hint-one = 정답은 { $points }입니다.
problem-failure = { $goal ->
    [capture] 이제 돌이 버틸 수 있습니다.
    [kill] 이제 그냥 잡을 수 없습니다.
    [save] 이제 무사히 달아날 수 없습니다.
    [live] 이제 두 눈을 확보할 수 없습니다.
    [live-ko] 가장 좋은 패가 사라졌습니다.
    [kill-ko] 가장 좋은 패가 사라졌습니다.
    [live-seki] 빅이 되지 않습니다.
    [kill-seki] 빅이 되지 않습니다.
   *[unknown] {""}
}
problem-none = 여기서는 문제를 찾지 못했습니다
problem-none-advice = 파일에 정답 표시가 없고, 다음 한 수에 생사가 걸린 돌도 없습니다.
problem-checking = 수읽기 중…
problem-hint = 정답은 이 중 하나입니다: { $points }.
problem-answer = { color-name }이 { $point }에 응수합니다.
problem-no-answer = { color-name }은 응수할 필요도 없습니다.
problem-unlisted = 파일에서는 이 수를 정답으로 보지 않습니다.
problem-unproved = Hoshi가 증명한 것은 아닙니다.
problem-line = 수순: { $moves }.
problem-go-on = { $certainty ->
    [likely] 좋아 보입니다. 계속하세요
   *[proved] 좋습니다. 계속하세요
}
problem-solved = { $certainty ->
    [likely] 아마 정답입니다
   *[proved] 정답!
}
problem-failed = { $certainty ->
    [likely] 아마 실패입니다
   *[proved] 실패입니다
}
problem-shown = { $certainty ->
    [likely] 정답으로 보이는 수순
   *[proved] 정답 수순
}
problem-upset = { $certainty ->
    [likely] 이 돌은 살 수도 있습니다
   *[proved] 이쪽은 버틸 수 있습니다
}
problem-captured = 돌이 잡혔습니다
problem-resist = 이제 { color-name }을 두어 보세요
problem-resist-advice = 아무 수나 두고 어떻게 응수하는지 보세요.
problem-try-other = { color-name }으로 두어 보기
problem-solution = 정답
problem-skip = 건너뛰기
problem-next = 다음

## Why a group of a count is dead

why = 왜 죽은 돌일까요?
why-offer = 왜요?
why-groups = 죽은 돌
why-group = { $point }의 돌
why-dead = { $certainty ->
    [likely] 이 돌은 죽은 것으로 보입니다
   *[proved] 이 돌은 죽었습니다
}
why-dead-advice = 두 눈을 낼 수 없습니다. 어떻게 잡히는지 보세요.
why-alive-advice = 돌아가서 산 돌로 표시하거나 두어서 결정하세요.
why-try = 표시된 돌을 살려 보세요
why-save = 살려 보기
why-show = 다시 보기
why-back = 계가로 돌아가기

## A network that the player brings

network = 고급에 쓸 신경망
network-own = Hoshi의 신경망을 이 기기의 CPU에서 사용 중입니다.
network-guest = 내 신경망: { $name } (이 기기의 { $device ->
    [gpu] GPU
   *[cpu] CPU
}에서 사용 중)
network-loading = 신경망을 불러오는 중…
network-load = 파일 불러오기…
network-remove = Hoshi 신경망으로 되돌리기
network-note = 고급, 분석, 복기에는 100 MB 이하의 KataGo 신경망을 대부분 쓸 수 있습니다. 파일은 이 기기에만 남습니다.
network-refused = { $fault ->
    [not-a-network] KataGo 신경망 파일이 아닙니다.
    [too-large] 신경망이 100 MB보다 큽니다.
    [truncated] 파일이 중간에 잘렸습니다. 다시 내려받아 보세요.
    [unsupported] Hoshi에서 실행할 수 없는 종류의 신경망입니다: { $detail }.
    [memory] 이 신경망을 쓰기에는 기기의 메모리가 부족합니다.
   *[corrupt] 파일이 손상되었습니다: { $detail }.
} 고급은 계속 { $name ->
    [none] Hoshi 자체
   *[other] { $name }
} 신경망을 씁니다.

## Help during a game

tools = 힌트와 도구
help-note = 도움을 받은 대국은 ‘기보’에 표시됩니다.
hint = 힌트
estimate = 형세 판단
aid-liberties = 단수와 활로 표시
aid-liberties-note = 활로가 하나인 돌을 표시합니다. 돌을 누르면 활로가 보입니다.
aid-coach = 코치
aid-coach-note = 손해가 큰 수를 두면 알려 주고, 무를 수 있게 해 줍니다.
finding-hints = 좋은 수를 찾는 중…
hints = 좋은 수
estimating-score = 형세 판단 중…
estimate-advice = 네모는 각 자리가 누구의 집이 될지 보여 줍니다. 클수록 확실합니다.
about-lead = { $points ->
    [0] 형세가 비슷합니다
   *[other] { color-name }이 약 { points } 앞섭니다
}
coach-checking = 코치가 수를 살펴보고 있습니다…
coach-warning = 약 { points } 손해인 수입니다
keep-move = 그대로 두기
take-back = 무르기
liberties = { $liberties ->
    [1] 이 돌은 활로가 1개, 단수입니다
   *[other] 이 돌의 활로는 { $liberties }개입니다
}
liberties-advice = 활로는 돌 바로 옆의 빈 자리입니다: { $points }.
in-atari = { $stones ->
    [1] 표시된 돌은
   *[other] 표시된 돌들은
} 단수입니다. 한 수만 더 두면 잡힙니다.
stones = 돌 { $stones }개
zone = { $zone ->
    [top-left] 좌상귀
    [top] 상변
    [top-right] 우상귀
    [left] 좌변
    [right] 우변
    [bottom-left] 좌하귀
    [bottom] 하변
    [bottom-right] 우하귀
   *[centre] 중앙
}
a-pass = 한 수 쉼
motive-nothing-left = 한 수 쉼: 더 얻을 것이 없습니다.
motive-captures = { $play }: { stones }를 따냅니다.
motive-saves = { $play }: 단수인 { stones }를 살립니다.
motive-atari = { $play }: 단수를 칩니다.
motive-connects = { $play }: 내 돌을 잇습니다.
motive-cuts = { $play }: 상대 돌을 끊습니다.
motive-takes-corner = { $play }: 빈 귀를 차지합니다.
motive-closes-border = { $play }: 내 경계를 막습니다.
motive-defends = { $play }: 약한 내 돌을 돕습니다.
motive-attacks = { $play }: 약한 상대 돌을 공격합니다.
motive-lives = { $play }: 표시된 내 돌을 살립니다.
motive-kills = { $play }: 표시된 돌을 잡습니다.
motive-invades = { $play }: { zone }의 상대 집에 침입합니다.
hint-size = 약 { points }의 가치가 있습니다.
motive-builds = { $play }: { zone }의 내 집을 넓힙니다.
motive-reduces = { $play }: { zone }의 상대 집을 삭감합니다.
motive-claims = { $play }: { zone }에 자리를 잡습니다.

## Mistakes. `$color` is the opponent of the side that made one.

mistake = { $number }수: { color-name } { $play }, 약 { points } 손해
better = { $same ->
    [yes] 그곳에 먼저 두는 편이 나았습니다.
   *[no] 더 좋은 수는 { $better }입니다.
}
reason-passed-early = 아직 끝나지 않았습니다. { $better }에 둘 가치가 있었습니다.
reason-ran-in-ladder = 달아나도 { color-name }이 축처럼 계속 단수를 쳐서 { stones }를 잡습니다. { better }
reason-chased-in-vain = 이 축은 안 됩니다. { color-name }이 { $answer }에 두어 달아납니다. { better }
reason-self-atari = 이 수로 { $stones ->
    [1] 방금 둔 돌이
   *[other] 내 돌 { $stones }개가
} 단수가 되어 { $detail ->
    [yes] { color-name }에게 잡혔습니다
   *[no] 활로가 하나뿐입니다
}. { better }
them = { $stones ->
    [1] 그 돌
   *[other] 그 돌들
}
reason-left-in-atari = 단수인 { stones }를 { $detail ->
    [yes] 내버려 두어 { color-name }에게 잡혔습니다
   *[no] 내버려 두었습니다
}. 살리는 수는 { $better }입니다.
reason-missed-capture = 잡을 기회를 놓쳤습니다. { $better }에 두면 { stones }를 잡을 수 있었습니다.
reason-two-eyes = 이제 { color-name }이 { zone }의 내 돌을 잡을 수 있습니다. { $better }에 두면 두 눈이 났습니다.
reason-group-died = { $detail ->
    [yes] 이제 { zone }의 내 돌은 어떻게 두어도 죽습니다. { $better }에 두면 살 수 있었습니다.
   *[no] 이제 { color-name }이 { zone }의 내 { stones }를 잡을 수 있습니다. { $better }에 두면 살릴 수 있었습니다.
}
reason-missed-kill = { $detail ->
    [yes] 이제 { zone }의 { color-name }돌이 삽니다. { $better }에 두면 상대가 어떻게 받아도 잡을 수 있었습니다.
   *[no] { color-name }이 { zone }의 { stones }를 살릴 수 있게 됩니다. { $better }에 두면 잡을 수 있었습니다.
}
reason-weak-group = { $detail ->
    [yes] { zone }의 약한 돌을 내버려 두었습니다. { $better }에 두면 도울 수 있었습니다.
   *[no] 이 수를 두어도 { zone }의 약한 돌은 아직 위험합니다. { $better }에 두는 편이 더 도움이 됩니다.
}
reason-missed-attack = { zone }에 { color-name }의 약한 돌이 있었습니다. { $better }에 두어 공격할 기회였습니다.
reason-useless-atari = 이 단수로는 얻는 것이 없습니다. { color-name }이 { $answer }에 두어 달아납니다. { better }
reason-atari = { $detail ->
    [yes] { $better }의 강력한 단수를 놓쳤습니다.
   *[no] 이러면 활로가 모자랍니다. { color-name }이 { $answer }에 두어 단수를 칩니다. { better }
}
reason-unanswered-contact = { color-name }이 방금 표시된 내 돌에 붙여 왔으므로 { $better }에 받아야 했습니다.
reason-needless-defence = 지킬 필요가 없었습니다. { color-name }이 먼저 두어도 표시된 내 돌은 안전합니다. { better }
reason-took-dead-stones = 표시된 돌은 이미 잡은 것과 같아서 서두를 필요가 없었습니다. { better }
reason-missed-cut = 끊을 기회를 놓쳤습니다. { $better }에 두면 표시된 { color-name }돌을 가를 수 있었습니다.
reason-overplay = 무리한 수입니다. 표시된 돌은 아마 잡힐 것입니다. { better }
reason-empty-triangle = 빈삼각이 됩니다. 느리고 활로도 적은 모양입니다. { better }
reason-dumpling = 포도송이가 됩니다. 돌이 뭉치기만 하고 눈은 나지 않습니다. { better }
reason-head-of-two = { color-name }에게 { $answer }의 두점머리 젖힘을 당하게 됩니다. { better }
reason-too-low = 초반에 두기에는 너무 낮습니다. 가장자리 가까이에서는 집을 조금밖에 짓지 못합니다. { better }
reason-small-move = { $small ->
    [0] 이 수로는 얻은 것이 거의 없습니다
    [1] 이 수는 약 1집짜리입니다
   *[other] 이 수는 약 { $small }집짜리입니다
}. { zone }에 약 { $large }집짜리인 { $better } 자리가 남아 있었습니다.
reason-lost-sente = { color-name }의 마지막 수는 아직 받을 필요가 없었습니다. 받는 바람에 선수를 넘겨주어 { color-name }이 { $answer }에 둘 수 있습니다. { better }
reason-missed-sente = { $better } 자리가 선수였습니다. { color-name }이 { $reply }에 받은 뒤에 이곳에도 둘 수 있었습니다.
reason-invasion = { $detail ->
    [yes] 침입할 기회를 놓쳤습니다. { $better }에 두면 { zone }의 { color-name }집에 들어갈 수 있었습니다.
   *[no] { zone }의 내 집에 { $answer }의 침입을 허용합니다. { better }
}
reason-reduction = { $detail ->
    [yes] 삭감할 기회를 놓쳤습니다. { $better }에 두면 { zone }의 { color-name }집을 줄일 수 있었습니다.
   *[no] { $answer }의 삭감을 허용해 { zone }의 내 집이 줄어듭니다. { better }
}
reason-key-point = { $better } 자리가 서로의 급소였는데, 이제 { color-name }이 차지합니다.
reason-too-slow = 내 돌에 너무 가깝습니다. { $better }에 두면 표시된 곳으로 더 멀리 나아갑니다.
reason-own-area = 내 집 안에 둔 수입니다. { $detail ->
    [yes] { $better } 쪽 경계가 아직 열려 있었습니다.
   *[no] 둘 필요가 없는 곳이었습니다. { better }
}
reason-allowed-cut = { color-name }이 { $answer }에 두어 내 돌을 끊을 수 있게 됐습니다. { better }
reason-cannot-live = 주변의 { color-name }이 너무 강해서 이 돌은 살 수 없습니다. { better }
reason-on-the-edge = 초반에 맨 가장자리에 둔 돌은 집을 거의 짓지 못합니다. { better }
reason-lost-ground = 이 수로 { color-name }이 { zone }에서 약 { points }을 얻었습니다. { better }
mistake-repeats = { $numbers }수에서도 같은 자리를 놓쳤습니다.
grade = { $grade ->
    [best] 가장 좋은 수입니다.
    [good] 좋은 수입니다.
    [inaccuracy] 아쉬운 수: 약 { points } 손해입니다.
    [mistake] 실수: 약 { points } 손해입니다.
   *[blunder] 큰 실수: 약 { points } 손해입니다.
}

## The summary of a review. `$who` is you, black or white.

story-turning-point = 승부처는 { $number }수, { $play }입니다. { $who ->
    [you] 내
    [black] 흑의
   *[white] 백의
} 승률이 { $before }%에서 { $after }%로 떨어졌습니다.
story-phase = { $phase ->
    [opening] 초반
    [middle] 중반
   *[endgame] 끝내기
}: { $points ->
    [0] 어느 쪽도 이득을 보지 못했습니다
   *[other] { $who ->
        [you] 내가
        [black] 흑이
       *[white] 백이
    } 약 { points } 이득을 보았습니다
}{ $clean ->
    [yes] . 내 실수는 없었습니다. 잘했어요!
   *[no] .
}
story-good = { $whose ->
    [you] 내가 둔 좋은 수
   *[both] 좋은 수
}: { $all }수 중 { $good }수.
story-best = { $who ->
    [you] 내가 찾은 가장 멋진 수는
    [black] 가장 멋진 수는 흑이 둔
   *[white] 가장 멋진 수는 백이 둔
} { $number }수, { $play }입니다.
story-rank = { $who ->
    [you] 나
    [black] 흑
   *[white] 백
}의 수는 { $low }~{ $high } 수준이었습니다. 한 판만으로는 대략적인 짐작입니다.
story-theme = 연습할 것 한 가지: { $theme ->
    [atari] 두기 전에 주변 돌의 활로를 세어 보세요.
    [life] 다른 곳에 두기 전에 두 눈을 낼 공간이 있는지 확인하세요.
    [weak-groups] 바둑판에서 가장 약한 돌을 찾아 그 근처에 먼저 두세요.
    [cuts] 내 돌과 상대 돌 모두에서 끊을 수 있는 곳을 찾아보세요.
    [shape] 돌들이 서로 도우면서 여유도 있는 자리를 고르세요.
    [big-moves] 받기 전에 바둑판 전체를 보세요. 되도록 선수를 잡으세요.
   *[borders] 경계가 아직 열린 곳을 찾아 먼저 두세요.
}

## Looking at a record

title-study = 복기: Hoshi
review = 복기
study-players = ⚫ { $black } ⚪ { $white }
study-komi = { $handicap ->
    [0] 덤 { $komi }
   *[other] 덤 { $komi } · { $handicap }점 접바둑
}
study-game = 이 파일의 대국
study-start = 대국의 시작
study-move = { $number }수: { color-name }, { $play }
study-broken = { $fault } Hoshi가 읽을 수 있는 부분만 보여 줍니다.
study-counting = 계가 중…
study-other-rules = { $rules }에서는 { $number }번째 수를 둘 수 없습니다. 기록대로 보여 줍니다.
study-count = { $rules }에 따라 × 표시를 죽은 돌로 보고 세면:
study-sum = { color-name }: { $sum } = { $total }
study-other-result = 기보에 적힌 결과: { $result }.
study-games = { $first }~{ $last }번째 대국…
encoding = 문자 인코딩
encoding-offer = 글자가 깨졌나요?
encoding-note = 바르게 읽히는 것을 고르세요
encoding-unreadable = 그 인코딩으로는 파일을 읽을 수 없습니다.
study-missing = 그 대국은 이제 이 기기에 없습니다.
study-bad-link = 링크가 손상되었거나 잘려서 대국을 보여 줄 수 없습니다.
won-how = { won }{ $how ->
    [r] (불계승)
    [t] (시간승)
    [f] (몰수승)
   *[other] {""}
}
draw = 무승부입니다
even = 점수가 같습니다
step-first = 처음으로
step-back = 한 수 뒤로
step-forward = 한 수 앞으로
step-last = 끝으로
step-slider = 수순
main-line = 실전 수순
count = 계가
play-from-here = 여기서부터 두기
play-from-here-note = 내가 { color-name }을 잡고, 고른 난이도의 컴퓨터와 둡니다.
review-game = 대국 복기하기
review-stop = 중지
review-resume = 복기 계속하기
review-progress = 복기 중…
graph = 대국 전체의 형세 변화.
graph-point = { $number }수: { $lead }.
no-mistakes = 복기 결과, 크게 손해 본 수는 없었습니다.
show-mistakes = 실수 { $count }개 보기
explain-mistake = 이 실수 설명 보기
next-mistake = 다음 실수
done = 완료
try-again = 다시 해 보기
show-answer = 정답 보기
puzzle = { color-name }이 둘 차례
puzzle-advice = { color-name }의 더 좋은 수는 어디일까요? 바둑판에서 눌러 보세요.
puzzle-checking = 둔 수를 확인하는 중…
puzzle-solved = 정답! { $play }, 좋은 수입니다
puzzle-failed = 아쉽네요: { $play }, 약 { points } 손해
puzzle-retry = 다른 자리에 두어 보세요.
puzzle-in-game = 실전의 수는 { $play }입니다. { $reason }
exercise = { $number }수: { $play }, 약 { points } 손해
show-me = 수순
line-punishment = { $play } 뒤에 나올 수 있는 수순
line-better = { $play }부터 시작하는 더 좋은 수순
explaining = 이 수를 자세히 살펴보는 중…
summary = 요약
summary-title = 이 대국의 흐름
summary-advice = 실수한 장면마다 더 좋은 수를 두어 보고 이유를 볼 수 있습니다.
show-move = 보기
review-line = 이 변화 복기
review-again = 다른 쪽으로 복기
which-side = 어느 쪽으로 두었나요?
both-sides = 양쪽 모두 복기
score = { $points ->
    [0] 형세가 비슷합니다: { color-name } 승률 { $chance }%.
   *[other] { color-name }이 약 { points } 앞섭니다: 승률 { $chance }%.
}
point-candidate = { $best ->
    [yes] 가장 좋은 수
   *[no] 추천 수
}
point-variation = 변화 { $letter }
point-label = { $label } 표시
point-mistake = 실수한 수
point-marked = 표시됨

## The analysis board

analyse = 분석
analysis-board = 분석판에서 열기
analysing = 분석 중…
analysis-comment = { color-name }의 가장 좋은 수들과 집 차이, 승률: { $moves }
tree = 변화도 트리. 방향키로 이동합니다.
edit = 편집과 변화도
more = 더 보기
comment = 메모
promote = 이 변화를 위로
delete-variation = 이 수부터 삭제
undo-edit = 실행 취소
analysis-legend = 초록색 수에는 { color-name }의 집 차이와 승률이 나옵니다.
delete-refused = 변화도만 지울 수 있습니다. 실전 수순은 그대로 남습니다.
redo = 다시 실행
try-pass = 한 수 쉬어 보기
tool-choice = 누르면 추가할 것
tool = { $tool ->
    [triangle] 세모
    [square] 네모
    [circle] 원
    [cross] 가위표
    [letter] 글자
    [number] 숫자
   *[move] 착수
}
details = 대국 정보
detail = { $name ->
    [PB] 흑 이름
    [BR] 흑 기력
    [PW] 백 이름
    [WR] 백 기력
    [EV] 대회
    [DT] 날짜
    [PC] 장소
   *[RE] 결과(예: B+3.5)
}
editor = 장면 만들기
editor-from-here = 이 장면 편집
editor-advice = 자리를 누르면 돌이 놓이고, 다시 누르면 없어집니다.
editor-smothered = 표시된 돌에 활로가 없습니다
editor-smothered-advice = 그 돌이나 바로 옆의 돌을 지우세요.
editor-erase = 지우기
editor-tool = 누르면 놓을 것
editor-to-move = 다음에 둘 쪽
editor-options = 바둑판과 규칙
editor-clear = 모두 지우기
who-lives = 살았을까요?
who-lives-advice = 생사를 알고 싶은 무리의 돌을 누르세요.
life-reading = 수읽기 중…
life-fate = { $fate ->
    [alive] 표시된 돌은 살았습니다
    [dead] 표시된 돌은 죽었습니다
    [ko] 표시된 돌의 생사는 패에 달렸습니다
    [unsettled] 누가 먼저 두느냐에 달렸습니다
   *[open] 표시된 돌의 생사를 다 읽을 수 없습니다
}
life-first = { color-name }이 먼저 두면 이 돌은 { $certainty ->
    [likely] 아마{" "}
   *[proved] {""}
}{ $verdict ->
    [alive] 삽니다
    [seki] 빅으로 삽니다
    [ko] 패가 됩니다
   *[dead] 죽습니다
}{ $count ->
    [0] .
   *[other] : { $moves }.
}
life-open = 아직 공간이 너무 넓습니다. 둘러싸인 뒤에 다시 물어보세요.
life-show = { color-name } 먼저

## Go terms. Wherever a reason contains a term's stem, the stem can be tapped.

term-stem = { $term ->
    [liberty] 활로
    [ladder] 축
    [eye] 눈
    [cut] 끊
    [sente] 선수
    [invasion] 침입
    [reduction] 삭감
    [empty-triangle] 빈삼각
    [dumpling] 포도송이
    [hane] 젖힘
    [weak-group] 약한
    [key-point] 급소
   *[atari] 단수
}
term-title = { $term ->
    [liberty] 활로
    [ladder] 축
    [eye] 눈
    [cut] 끊기
    [sente] 선수
    [invasion] 침입
    [reduction] 삭감
    [empty-triangle] 빈삼각
    [dumpling] 포도송이
    [hane] 젖힘
    [weak-group] 약한 돌
    [key-point] 급소
   *[atari] 단수
}
term-meaning = { $term ->
    [liberty] 돌 바로 옆의 빈 자리입니다. 이 돌에는 네 개가 있습니다. 활로가 하나도 없는 돌은 잡힙니다.
    [ladder] 계속 단수를 치며 지그재그로 모는 것입니다. 백은 가장자리까지 달아나다 그곳에서 잡힙니다.
    [eye] 돌 무리 안쪽의 빈 자리입니다. 이 흑돌처럼 두 눈이 있으면 절대 잡히지 않습니다.
    [cut] 돌이 이어지지 못하게 하는 수입니다. 동그라미가 있는 흑돌이 백을 둘로 가릅니다.
    [sente] 상대가 꼭 받아야 하는 수입니다. 그래서 다음에 둘 곳도 내가 고릅니다. 여기서 백은 점이 찍힌 자리로 달아나지 않으면 돌 두 개를 잃습니다.
    [invasion] 상대 집 깊숙이 들어가는 수입니다. 그 안에서 살거나 밖으로 달아나려고 합니다.
    [reduction] 상대 집의 경계에 두는 수입니다. 내 돌에서 멀어지지 않으면서 상대 집을 줄입니다.
    [empty-triangle] 돌 세 개가 ㄴ자로 놓이고 네 번째 자리가 빈 모양입니다. 나란히 놓인 세 개보다 활로가 적고, 얻는 것도 적습니다.
    [dumpling] 돌이 한 덩어리로 뭉친 모양입니다. 수는 많이 들지만 활로가 적고 눈도 없습니다.
    [hane] 상대 돌을 대각선으로 감싸며 두는 수입니다. 두점머리를 젖히면 상대의 활로를 줄이고 앞길을 막습니다.
    [weak-group] 아직 두 눈도 넉넉한 공간도 없는 돌입니다. 쫓기다가 죽을 수도 있습니다.
    [key-point] 양쪽 모두에게 가장 중요한 자리입니다. 여기서는 흑이 차지해 백을 잡습니다. 백이 두었다면 두 눈이 났습니다.
   *[atari] 돌이나 돌 무리의 활로가 하나만 남은 상태입니다. 흑이 다음에 점이 찍힌 자리에 두면 따냅니다.
}

## Keeping and sharing

title-library = 내 대국: Hoshi
library = 내 대국
library-empty = 내 대국은 이 기기에 저장되어 여기에 나타납니다. SGF, GIB, NGF, UGF 파일이나 그 zip도 열 수 있습니다. 파일을 고르거나, 이 페이지에 끌어다 놓거나, 붙여 넣으세요.
library-searching = 찾는 중…
library-found = { library-count } 중 { $found }개
filter-player = 대국자로 찾기
filters = 필터
filter-any = 전체
filter-result = 결과
filter-results = { $result ->
    [won] 내가 이김
    [lost] 내가 짐
    [black] 흑 승
    [white] 백 승
    [draw] 무승부
   *[unfinished] 끝나지 않음
}
filter-files = 연 파일
filter-from = 시작일
filter-to = 종료일
filter-clear = 모든 대국 보기
opening-files = 파일 여는 중: { $done }/{ $all }
opening-failed = 열지 못한 파일: { $count }개
library-loading = 기보를 읽는 중…
library-unavailable = 저장된 기보를 지금은 읽을 수 없습니다. Hoshi가 계속 시도합니다.
library-may-be-deleted = 브라우저가 공간을 비우려고 기보를 지울 수 있습니다. Safari는 7일 동안 방문하지 않으면 지웁니다. ‘{ export-all }’로 사본을 저장하세요.
library-count = 대국 { $count }개
library-opponent = { $size }줄 · { level }
library-unfinished = 진행 중, { $moves }수까지
library-helped = 도움 받음
library-unreadable = 이 대국은 읽을 수 없습니다. 그대로 보관되며 내보내기에도 포함됩니다.
library-more = 더 보기
open = 열기
resume = 이어 두기
delete = 삭제
deleted = 대국을 삭제했습니다.
restored = 대국을 되살렸습니다.
open-file = 파일 열기…
paste-here = 또는 여기에 SGF 붙여 넣기
export-all = 모두 내보내기
export-partial = 저장된 기보를 읽을 수 없어, 열려 있던 대국만 내보냈습니다.
imported = 대국 { $new }개를 가져왔습니다.{ $known ->
    [0] {""}
   *[other] {" "}{ $known }개는 이미 있었습니다.
}{ $unreadable ->
    [0] {""}
   *[other] {" "}{ $unreadable }개는 읽지 못했습니다.
}
import-unsaved = 가져온 내용(대국 { $new }개)을 아직 저장하지 못했습니다. 계속 시도하니 파일은 보관해 두세요.
import-damaged = 내보낸 파일이 손상되어 아무것도 가져오지 않았습니다: { $detail }.
import-newer = 더 새로운 버전의 Hoshi에서 내보낸 파일이라 아무것도 가져오지 않았습니다.
export-too-large = 내보낸 파일이 100 MB를 넘어 다시 가져올 수 없습니다. 대국을 몇 개 지우고 다시 내보내세요.
file-fault = { $fault ->
    [large-file] 파일이 너무 큽니다. 기보는 50 MB, 압축 파일은 100 MB까지입니다.
    [large-export] 내보낸 파일이 너무 큽니다. 100 MB까지입니다.
    [too-large] 압축 파일이 너무 큽니다. 풀었을 때 50,000개, 200 MB(한 파일 100 MB)까지입니다.
    [truncated] 파일이 중간에 끊겼습니다. 다시 내려받아 보세요.
    [damaged] 압축 파일이 손상되었습니다.
    [unsupported] 암호가 있거나 드문 방식으로 압축된 파일입니다. 먼저 압축을 푸세요.
    [no-decoder] 이런 파일을 읽는 데 필요한 부분을 내려받지 못했습니다. 연결을 확인하고 다시 해 보세요.
   *[unreadable] 파일을 읽지 못했습니다.
}
save-and-share = 저장과 공유
share = 공유
share-note = SGF는 바둑 프로그램이 읽는 기보 형식입니다. 링크에는 지금 보는 수순이 담기며, 서버로 보내지지 않습니다.
save-sgf = SGF 저장
save-picture = 그림 저장
copy-link = 링크 복사
link-copied = 링크를 복사했습니다.
link-not-copied = 이 링크를 복사하세요:
link-too-long = 대국이 너무 길어 링크로 만들 수 없습니다. 대신 SGF로 저장하세요.
sgf-computer = Hoshi ({ level })
sgf-player = 대국자
sgf-fault = { $line ->
    [0] {""}
   *[other] { $line }번째 줄:{" "}
}{ $cause ->
    [too-large] 파일이 { $detail } MB보다 큽니다.
    [too-many-nodes] 파일의 노드가 { $detail }개를 넘습니다.
    [too-deep] 변화도가 { $detail }단계보다 깊게 중첩되어 있습니다.
    [other-game] 바둑이 아닌 { $detail } 기록입니다.
    [unsupported-board] 판 크기가 { $detail }입니다. Hoshi는 19줄 이하의 정사각형 판만 보여 줍니다.
    [ends-early] 파일이 대국 중간에 끝납니다.
    [unclosed-value] { $detail } 값에 닫는 대괄호가 없습니다.
    [unexpected] 여기에 올 수 없는 내용입니다: “{ $detail }”.
    [bad-point] 이 바둑판에 없는 자리입니다: { $detail }.
   *[not-sgf] SGF, GIB, NGF, UGF 형식의 바둑 기보가 아닙니다.
}

## Practice and progress

practice = 오늘의 연습
practice-start = 연습하기
practice-left = { $left ->
    [0] 오늘 연습을 모두 마쳤습니다.
   *[other] 오늘 { $left }문제 남았습니다. 내 실수가 새 문제와 함께 다시 나옵니다.
}
practice-place = { $done }/{ $all } 완료
practice-mistake = 내 대국에서 ? 자리에 두어 약 { points } 손해
practice-turned = 방향이나 흑백을 바꾸었습니다
progress = 나의 성장
rank-title = 나의 급수
rank-none = 아직 없습니다
rank-about = 약 { $rank }
rank-yours = 나의 급수: 약 { $rank }
rank-placing = 컴퓨터와 { $games }판 더 두면 급수가 정해집니다. 도움이나 무르기를 쓴 대국은 세지 않습니다.
rank-games = 도움이나 무르기 없이 컴퓨터와 둔 { $games }판을 바탕으로 합니다.
chart = { $count }번의 결과, { $first }에서 { $last }까지
mistakes-title = 나의 실수
mistakes-none = 대국을 복기하면 실수가 여기에 나타납니다.
mistakes-text = 복기에서 찾은 실수를 종류별로 모았습니다.
mistakes-kind = 종류
mistakes-period = { $period ->
    [week] 최근 7일
    [month] 8~30일
   *[earlier] 그 이전
}
mistake-kind = { $theme ->
    [atari] 단수
    [life] 사활
    [weak-groups] 약한 돌
    [cuts] 끊음
    [shape] 모양
    [big-moves] 작은 수
    [borders] 경계
   *[other] 기타
}
