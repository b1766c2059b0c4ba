zoo_icon: "{icon:ark_nova_cards.icon} 아이콘"
action_icon: "{action:ark_nova_cards.action} 액션"
as_income: 열리는 즉시, 그리고 휴식마다 받습니다.
shorthand:
  free: 무료
  bonus_times: 보너스 ×{n}
  any_zoo: 누구든
  count:
    map_full: 지도 완성
    border_covered: 가장자리 완성
    no_isolated_water: 모든 [water] 닿음
    no_isolated_rock: 모든 [rock] 닿음
    connected_water: 닿은 [water]
    connected_rock: 닿은 [rock]
    connected_border: 닿은 가장자리
    connected_bonuses: 닿은 보너스
    isolated_water: 외딴 [water]
    isolated_rock: 외딴 [rock]
    isolated_bonuses: 외딴 보너스
    empty_sixes: 빈 6칸
    entrance_neighbours: 옆 건물
    rival_kiosks: 상대 [kiosk]
    open_kiosks: 트인 [kiosk]
    tucked_cards: 넣어 둔 [card]
    bonuses_covered: 모든 보너스
    rivals_ahead: 앞선 상대
  verb:
    take_sponsor: "[sponsor] 가져오기"
    dig: "[discard]→[card] ×{n}"
    prowl: "[action_animals] 없으면 [card] 1/{n}"
    mark: "[mark] 표시"
    move_action: "[clever] 1번 칸"
    seek: "[search][{what}] 찾기"
    reef: 모든 [reef] 효과
    dive: 잠수 {n}
    grow: "[enclosure] +1"
    expedition: "[person][conservation={n}]"
    donate: "[donation] 기부"
    recall: 버린 [{what}] 찾기
    rebuild: "{n}개 이동 ·"
    lower_level: "−[level={n}]"
    take_card: "[card] 가져오기"
    hire: "[worker] 고용"
    markers: 표시 토큰 {n}개
    specialise: "[small_animals] 또는 [large_animals]"
    extra_bonus: 하나 더
    perceive: "[card] {n}장 중 1장"
    sell: "[card] {n}장 팔기"
    hunt: 사냥꾼
    pouch: 주머니 {n}
    buy_sponsor: "[sponsor] 사기"
  trigger:
    new_kind: 새 아이콘
    covered_beside: "[{what}] 옆 건설"
    border_bonus_covered: 끝 보너스
    released: 방사
    speciality_played: "[{what}_animals]"
    pavilion_built: "[pavilion] 건설"
  perk:
    larger_on_border: 가장자리 [enclosure=3] +{n}
    donation_discount: "[donation] −[money={n}]/[science]"
    no_placement_bonus: 배치 보너스 없음
    project_strength: "[project] 강도 [strength={n}]"
    project_marker: "토큰: [project] +1"
    repeat_release: "[release] 재지원"
    second_copy: "[action_build] 하나 더"
    ignore_terrain: "[rock][water] 위 건설"
    immune: "[venom][constriction] 등 면역"
    extra_small_animal: "[small_animals] 1장 더"
    small_discount: "[small_animals] −[money={n}]"
    large_discount: "[large_animals] −[money={n}]"
    large_waiver: "[large_animals] 조건 −{n}"
  extra:
    no_discard: "[discard] 없음"
    snap_from: "[strength={n}]+: [snap]"
    two_snaps_from: "[strength={n}]+: [snap=2]"
    per_animal: "동물마다"
    lone_waiver_from: "[strength={n}]+: 조건 −1"
    first_discount: 첫 [action_animals] −[money={n}]
    marked_reputation: 내면 [reputation={n}]
    from_supply: 공급처에서
    hire_from: "[strength={n}]+: [worker] 고용"
    worker_strength: "+[worker] → −[strength={n}]"
    spare_x_token: 남는 강도 → [x_token]
    x_token_discount: "[donation] −[money={n}]/[x_token]"
    other_action_from: "[strength={n}]+: 다른 액션"
    size_bonus: "[enclosure] +{n}"
    repeats_enclosures: 중복 가능
    terrain_price: "[rock][water] 위 −[money={n}]"
    terrain_money: "[rock][water] 위 +[money={n}]"
    windfall: "[money] → +[money={n}]"
action:
  break_steps: 휴식 +{n}
  calls_break: +{n}, 휴식 시작!
  build_3: {one: 건물 1개를 칸마다 돈 2에 짓습니다.}
  cards_3:
    one: 휴식 마커를 2칸 옮긴 뒤, 더미에서 뽑거나 낚아챕니다.
    two: 더 많이 뽑고, 공개 카드에서도 가져옵니다. 평판이 9를 넘을 수 있습니다.
  face_up: 현재 면
  face_down: 반대 면
  line:
    strength: 강도
    animals: 동물
    reputation: 평판
    spaces: 건물 칸
    draw: 뽑기
    discard: 버리기
    snap: 또는 낚아채기
    levels: 등급
    money: 또는 돈
    tasks: 업무
partner_zoo: "제휴 동물원: {icon:ark_nova_cards.icon}. 이 대륙 아이콘을 얻고, 동물의 비용이 이 아이콘마다 {n} 줄어듭니다."
university:
  gives: "대학: {parts}"
  science: 연구 아이콘 {n}개
  hand_limit: 손패 제한 {n}장
card:
  icons: "아이콘: {icons}"
  gains: "획득: {gains}"
  needs: "조건: {needs}"
  level: "{kind} · 등급 {n}"
  usual_price: 원래 비용 {n}
  breaks_after: 오스트레일리아 알락꼬리 호스필드 북부평원 파나마 볼리비아 에콰도르 아프리카
  size: 크기 {n}
  person: 인물 후원자
  plan: 관리 계획
  played_as_first_level: 카드를 내면 1단계의 효과만 얻습니다.
  small: 소형
  large: 대형
cell:
  rock: "바위: 바위 옆의 우리가 필요한 동물이 있습니다."
  water: "물: 물 옆의 우리가 필요한 동물이 있습니다."
  bonus: "덮으면: {bonus}"
icon:
  money: "{name}: 건물과 동물의 비용을 냅니다."
  appeal: "{name}: 수입을 정하고 점수가 됩니다."
  conservation: "{name}: 필요한 매력을 낮춥니다."
  reputation: "{name}: 높을수록 쓸 수 있는 공개 카드가 늘어납니다."
  x_token: "{name}: 하나마다 액션의 강도가 1 오릅니다."
  worker: "협회 일꾼: 협회 업무를 합니다."
  card: 카드
  snap: "낚아채기: 원하는 공개 카드 1장을 가져옵니다."
  discard: 카드를 버립니다.
  hand_limit: "손패 제한: 휴식 때 남길 수 있는 카드 수입니다."
  break: "휴식: 손패를 줄이고, 일꾼이 돌아오고, 수입을 받습니다."
  upgrade: "업그레이드: 액션 카드를 II면으로 뒤집습니다."
  build_2: 여기에 지으려면 건설 액션이 II면이어야 합니다.
  multiplier: "배수: 이 액션을 연달아 두 번 할 수 있습니다."
  venom: "독: 이 카드를 쓰면 없어집니다. 독을 없애지 않은 차례마다 돈 {money:을/를} 냅니다."
  constriction: "속박: 이 카드를 쓸 때까지 강도가 {weaker} 줄어듭니다."
  partner_zoo: 제휴 동물원
  university: 대학
  enclosure: 일반 우리와 그 크기
  space_reptile_house: 파충류관의 자리
  space_large_bird_aviary: 대형 조류관의 자리
  space_petting_zoo: 체험 동물원의 자리
  kiosk: "매점: 휴식마다 맞닿은 건물에 따라 돈을 법니다."
  pavilion: "파빌리온: 지으면 매력을 얻습니다."
  level: "등급: 후원자를 내는 데 필요한 강도입니다."
  strength: "강도: 카드가 놓인 칸 번호에, 사용한 X토큰 수를 더한 값입니다."
  clever: 액션 카드를 1번 칸으로 옮깁니다.
  extra_action: 추가 액션
  pouch: "주머니: 손패를 넣고 매력을 얻습니다."
  sponsor: 후원자
  project: 보전 프로젝트
  release: 방사 프로젝트
  breeding: 번식 프로젝트
  management: 관리 계획
  donation: "기부: 돈을 내고 보전 점수를 얻습니다."
  immediate: 즉시 효과
  after: 액션 후 효과
  lasting: 지속 효과
  income: 휴식 수입
  end: 게임 종료 효과
  small_animals: "소형 동물: 크기 1~2인 동물과 체험 동물원 동물"
  large_animals: "대형 동물: 크기 4~5인 동물"
  category_kinds: 서로 다른 동물 분류
  continent_kinds: 서로 다른 대륙
  met: 조건 충족
  unmet: 조건 미충족
  tower: 전망대
  gate: 야외 구역 출입문
  harbor: 항구
  restaurant: 식당
  institute: 연구소
  parlors: 아이스크림 가게
  hills: 할리우드 힐스
  aquarium: 수족관
  size: 일반 우리에 살지 않는 동물의 크기
  space_aquarium: 수족관의 자리
  wave: "파도: 이 카드가 공개 카드로 놓이면 1번 자리의 카드가 쓸려 나갑니다."
  reef: "산호초 동물: 산호초 동물을 낼 때마다 산호초 효과를 받습니다."
  mark: "표시: 공개된 동물 하나에 내 표시 토큰을 놓습니다."
  shark: "상어 공격: 공개된 동물을 버리고 매력을 얻습니다."
  trade: "교환: X토큰을 돈으로, 또는 돈을 X토큰으로 바꿉니다."
  person: 인물 후원자
  search: "탐색: 더미에서 조건에 맞는 첫 카드를 가져옵니다."
  cut_down: "철거: 빈 일반 우리 하나를 없애고 돈을 받습니다."
  camouflage: "위장: 이번 차례에 이어서 내는 동물 하나는 조건 하나를 무시할 수 있습니다."
  extra_shift: "추가 근무: 협회판에서 일꾼 1명을 데려옵니다."
  rescue: 구조 센터
  store: "보관소: 카드를 손패와 따로 보관하고, 카드마다 돈을 받습니다."
  conceal: "가리기: 강도 숫자 하나를 가려 그 칸을 더 강하게 합니다."
  areas: 대륙 구역
  drawing_board: 설계판
  lagoon: 석호
  tournament: 토너먼트
