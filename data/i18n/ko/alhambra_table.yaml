market: 건물 시장
display: 돈 카드 진열대
take_rule: 한 장, 또는 합계 {limit} 이하의 여러 장
bag: 주머니 {count}
pile: 더미 {count}
discards: 버린 카드 {count}
unseen_tip: 누르면 주머니에 남은 타일을 보여 줍니다.
unseen: 주머니에 남은 타일 {count}개
unseen_kind: "{kind:alhambra.kind} × {count}"
scoring_when: 카드를 {least}~{most}장 더 뽑으면 {number:alhambra_table.scoring}입니다
scoring_exactly: 다음 카드를 뽑으면 {number:alhambra_table.scoring}입니다
final_when: 건물 시장을 채울 타일이 모자라면 마지막 정산입니다
last_turn: 게임의 마지막 차례입니다
in_last_turn: "{prompt} 시장을 채울 타일이 모자라 이번이 마지막 차례입니다."
leftovers:
  title: 마지막 시장
  rule: 남은 타일은 그 통화를 가장 많이 가진 사람이 받습니다.
  won: "{seat:player|이/가} 받습니다"
  tied: 동률이라 아무도 받지 못합니다
offer:
  exact: 딱 맞게 지불 가능
  over: "구매 가능 ({amount} 초과)"
  short: "{amount} 부족"
  fits: 놓을 수 있음
  does_not_fit: 놓을 곳 없음
palace_of: "{seat:player}의 궁전"
bought: 놓을 타일
bought_note: 자리를 나중에 정하려면 구매할 타일을 여기에 놓으세요
reserve: 예비 공간
reserve_note: 여기 둔 타일은 점수가 없지만 재배치로 궁전에 넣을 수 있습니다
ghost_tip: "{tile:piece|은/는} 마지막 행동 뒤에 여기에 놓입니다. 끌어서 자리를 바꿀 수 있습니다."
hand_hidden: 손에 든 카드는 가려져 있습니다
purse: "{name}: 합계 {total}"
no_turning: 타일은 돌릴 수 없습니다. 언제나 분수와 같은 방향입니다.
collector: 디르크
collector_tip: 중립 수집가는 보유 순위를 함께 다투지만 승자가 되지는 않습니다. 방금 구매한 타일을 디르크에게 줄 수 있습니다.
rival_tip: "{seat:player}: 카드 {cards}장, 예비 공간에 타일 {reserve}개. 누르면 크게 보입니다."
majorities: 보유 순위
would_pay:
  1: 지금 1차 정산을 하면 얻는 점수
  2: 지금 2차 정산을 하면 얻는 점수
  3: 지금 마지막 정산을 하면 얻는 점수
at_scoring: {1: 1차 정산 기준, 2: 2차 정산 기준, 3: 마지막 정산 기준}
scoring: {1: 1차 정산, 2: 2차 정산, 3: 마지막 정산}
column: {pays: 정산, before: 기존, total: 합계}
prizes: "{name}. 순위별 점수: {prizes}"
wall_prize: "가장 긴 외벽: 벽당 {points}점"
holding: "{name}: {count}개, {points}점"
scored_so_far: 지금까지 얻은 점수
scorings: 지난 정산
scorings_tip: 지금까지의 정산을 다시 보여 줍니다.
cuts_off: 그러면 분수에서 {tiles:piece|으로/로} 가는 길이 끊깁니다.
go_on: 계속
taking: "{cards:piece|을/를} 가져올까요?"
cards_first: "{paid}{currency:alhambra.currency|을/를} 골랐습니다. 이제 구매할 타일을 끌어오세요."
paying:
  face_down: "{tile:piece}: 가장 알맞은 카드로 내거나, 내 카드를 보고 직접 고르세요."
  exact: "{paid}{currency:alhambra.currency|을/를} 딱 맞게 내고 {tile:piece|을/를} 산 뒤 추가 행동을 합니다. 카드를 눌러 바꿀 수 있습니다."
  over: "{paid}{currency:alhambra.currency|을/를} 내고 {tile:piece|을/를} 삽니다. 초과한 {amount:은/는} 돌려받지 못합니다. 카드를 눌러 바꿀 수 있습니다."
  short: "{tile:piece}: {currency:alhambra.currency} 카드를 {amount}만큼 더 고르세요."
as_planned: 계획대로 놓거나, 타일을 끌어 자리를 바꾸세요.
plan_spoilt: "{tiles:piece|을/를} 정해 둔 자리에 놓을 수 없게 되었습니다. 다른 자리를 고르세요."
last_button:
  take_and_end: 가져오고 게임 끝내기
  build_and_end: 놓고 게임 끝내기
  end_turn: 게임 끝내기
button:
  cancel: 취소
  pay: 지불
  take: 가져오기
  take_and_end: 가져오고 차례 마치기
  build: 계획대로 놓기
  build_and_end: 놓고 차례 마치기
  end_turn: 차례 마치기
