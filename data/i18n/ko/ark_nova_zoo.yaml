map:
  lodgers: "사는 동물: {cards:piece}"
  rescued: 구조한 동물입니다. 아이콘을 이 동물원의 것으로 셉니다.
  stored: 보관 중입니다. 누르거나 손패로 끌어다 놓으면 다시 가져옵니다.
  stored_unseen: 보관 중인 카드
  spend: 누르면 지금 사용합니다.
  pair: "제휴 동물원과 대학이 {n}개씩 되면: {bonus}"
power:
  areas: 동물을 같은 대륙 구역에 들이면 마커 보상
  rescue: 구조한 동물은 우리 없이 아이콘만 셉니다
  store: 보관한 카드마다 휴식 때 돈 {n}
  conceal: "칸별 강도: {strengths}"
  drawing_board: 구역을 다 덮으면 그 보너스가 수입
  lagoon: 일꾼을 고용할 때마다 인물 후원자 1장
  tournament: 맨 위 토큰을 쓰면 카드 1장에 강도 +{n}
  boosting: 카드를 액션 줄에 놓으면 강도 +{n}
area:
  north: 북쪽 구역
  east: 동쪽 구역
  south: 남쪽 구역
  west: 서쪽 구역
  marker: "이 구역에 {continent:ark_nova_cards.icon} 동물을 들이면 하나를 고릅니다: {rewards}."
  open: "{n}칸을 더 덮으면 즉시, 그리고 휴식마다 얻습니다: {bonus}"
  covered: "모두 덮었으므로 휴식마다 얻습니다: {bonus}"
shape:
  small_aquarium: 소형 수족관
  large_aquarium: 대형 수족관
  extra: 추가
  extra_tip: 건설 액션의 추가 건물입니다. 강도를 쓰지 않습니다.
  lifted: 들어낸 건물은 여기에 둡니다.
  lift_first: 먼저 위쪽 버튼으로 들어내기를 마치세요.
facts:
  terrain_fee: "바위·물: 비용에 {n} 포함"
  terrain_gain: "바위·물: 돈 {n} 획득"
  area: "구역 완성: {bonus}"
  conceals: 강도 숫자를 가림
tokens:
  tip: "{card:piece}의 토큰입니다. 다른 건물로 옮기거나 위쪽 버튼으로 확정하세요."
  no_split: 그곳에는 이 동물의 토큰을 더 놓을 수 없습니다.
  no_unhouse: 그곳에서는 이 동물의 토큰을 더 뺄 수 없습니다.
  fixed: 이 토큰은 옮길 수 없습니다.
association:
  animal_universities: "동물 대학: 연구 아이콘과 동물 아이콘을 얻고, 더미에서 그 아이콘의 카드를 찾습니다."
  open_stack: 누르면 남은 {n}개 가운데에서 고릅니다.
  pick_university: 오른쪽의 동물 대학 가운데 하나를 가져오세요.
  supply: 내 액션 카드는 공급처에서 가져옵니다. {n}개 남았습니다.
  discount: 돈 {of} 대신 {n:을/를} 냅니다.
  reputation_tile: 평판이 {n}일 때 평판을 더 얻으면 매력 1 대신 이 타일을 가질 수 있습니다.
carry:
  rescue: 구조하기
  store: 보관하기
  retrieve: 손패로 가져오기
  marker: "{markers:piece} 획득"
  cut_down: 철거하고 돈 {n} 받기
  lift: 들어내기
  recall: 이 일꾼 데려오기
  extra_workers: 일꾼 {n}명 추가
  icon_tile: 보관한 타일 사용
prompt:
  lender: 모자란 아이콘을 무엇으로 채울지 고르세요.
  split: 토큰을 옮기거나 그대로 확정하세요.
  unhouse: 가위표를 옮기거나 그대로 확정하세요.
  rescue: 버린 카드 더미나 구조 센터에 놓으세요.
  store: 지도 위쪽 자리에 놓으세요.
  cut_down: 누르거나 지도 밖으로 끌어내세요.
  lift: 누르거나 지도 밖으로 끌어내세요.
  grow: 우리를 집어 더 크게 놓으세요.
  extra_shift: 내 동물원으로 끌어오세요.
  claim_area: 지도에서 누르세요.
button:
  split: 이대로 놓기
  unhouse: 이대로 빼기
  put_back: 다시 놓기
  extra_hire: 일꾼 고용
  extra_other_action: 다른 액션
  instead_of_donation: 카드 가져오기
  fewest_workers: "일꾼: 최소"
  extra_workers: "일꾼: +{n} (강도 −{less})"
rival:
  store: 보관한 카드 {n}장
  rescue: "구조한 동물: {cards:piece}"
