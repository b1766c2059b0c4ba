action: "{action:piece} 액션을 강도 {strength:으로/로} 사용했"
action_name: "{action:piece} 액션"
x_action: "{pieces} 액션 대신 X토큰을 받았"
building: "{kind:piece}"
buildings: "{kind:piece} {count}개"
built: "{buildings:을/를} 지었"
played: "{pieces:을/를} 냈"
supported: "{pieces:을/를} 지원했"
released: "{pieces:을/를} 방사했"
took: "{pieces:을/를} 가져왔"
kept_openly: "{pieces:을/를} 손에 넣었"
took_tile: "{pieces:을/를} 가져왔"
upgraded: "{pieces} 액션을 업그레이드했"
drew: 카드 {count}장을 뽑았
kept: 카드 {count}장을 손에 넣었
sold: 카드 {count}장을 팔았
discarded: 카드 {count}장을 버렸
tucked: 카드 {count}장을 밑에 넣었
display_discarded: 공개 카드 {pieces:을/를} 버렸
discarded_openly: "{pieces:을/를} 공개하고 버렸"
marked: "{pieces}에 표시했"
rescued: "{pieces:을/를} 구조했"
sent_away: "{pieces:을/를} 탐사에 보냈"
camouflage_used: "{pieces}에 위장을 썼"
tile_kept: 타일({pieces})을 보관했
tile_spent: 타일({pieces})을 썼
area_claimed: "{pieces:을/를} 치웠"
removed: "{buildings:을/를} 철거했"
put_back: "{buildings:을/를} 옮겼"
stored: 카드 {count}장을 보관했
retrieved: 보관소에서 카드 {count}장을 꺼냈
reef: 산호초 효과를 발동했
grown: 우리를 넓혔
boosted: 액션 강도를 올렸
concealed: 강도 숫자를 가렸
worker_returned: 일꾼을 데려왔
found_nothing: 더미에서 찾는 카드를 얻지 못했
washed: 파도가 공개 카드 {pieces:을/를} 쓸어 갔습니다.
card_move: "{action:piece} 액션을 {slot}번 칸"
card_moved: "{moves:으로/로} 옮겼"
raised: 돈 {amount:을/를} 받았
donated: 기부했
reputation: 평판을 올렸
hired: 일꾼을 고용했
break_token: 휴식 마커를 {steps}칸 옮겼
called_break: "마커를 {steps}칸 옮겨 휴식을 일으켰"
end_triggered: 게임 종료 조건을 채웠
venom: "{seats}에게 독을 놓았"
constricted: "{seats:을/를} 속박했"
hypnotised: "{seats}에게 최면을 걸었"
stole_money: "{seats}에게서 돈을 훔쳤"
stole_card: "{seats}에게서 카드를 훔쳤"
figure: "{seat:player} {amount:signed}"
figure_with_points: "{figure}({points})"
break: "{number:번째} 휴식이 시작되었습니다."
break_with_income: "{number:번째} 휴식 수입: {incomes}."
sentences: "{first} {next}"
ending: 최종 점수를 계산했습니다.
